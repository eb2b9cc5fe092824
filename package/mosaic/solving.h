#include "mosaic/format.c"
#include "mosaic/solve.c"
#include "mosaic/write.c"

#define FORMAT gp_mosaic_format

static void solve_input(gp_reader *input, gp_writer *output) {
    gp_size size;
    gp_mosaic mosaic = {0};
    if (gp_read_size(input, &size) && gp_mosaic_read(&mosaic, input, size))
        gp_mosaic_write(&mosaic, false, output);
    gp_mosaic_free(&mosaic);
}
