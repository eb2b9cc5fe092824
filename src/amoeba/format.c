#include "amoeba/format.h"

const gp_format gp_amoeba_format = {
    .symbols = ".*X",
    .limits = {.cases = 1, .side = 1 << 26, .cells = 1 << 26},
    .strict = {{.name = "contest", .cases = 1, .side = 50, .cells = 2500}},
};
