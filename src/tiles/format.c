#include "tiles/format.h"

const gp_format gp_tiles_format = {
    .symbols = ".#",
    .limits = {.cases = UINT64_MAX, .side = 1000000, .cells = (uint64_t)1 << 32},
    .strict = {{.name = "contest", .cases = 50, .side = 50, .cells = 2500},
               {.name = "small", .cases = 20, .side = 6, .cells = 36}},
};
