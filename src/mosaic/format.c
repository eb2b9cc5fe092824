#include "mosaic/format.h"

const gp_format gp_mosaic_format = {
    .symbols = ".SG",
    .side_alone = true,
    .limits = {.cases = 1, .side = 1000000, .cells = (uint64_t)1 << 32},
    .strict = {{.name = "contest", .cases = 1, .side = 2000, .cells = 4000000, .square = true}},
};
