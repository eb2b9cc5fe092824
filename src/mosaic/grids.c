/* An input as a list of grids, here just the one. */
#include "mosaic/mosaic.h"

#include <inttypes.h>

bool gp_mosaic_load(gp_reader *input, gp_grids *grids) {
    gp_size size;
    return gp_read_preamble(input) && gp_read_size(input, &size) &&
           gp_read_grid(input, size, grids) && gp_read_end(input, size);
}

void gp_mosaic_put_header(gp_writer *out, gp_size size) {
    if (size.rows == size.columns)
        gp_putf(out, "%" PRIu32 "\n", size.rows);
    else
        gp_put_size(out, size);
}

void gp_mosaic_save(const gp_grids *grids, gp_writer *out) {
    gp_mosaic_put_header(out, grids->items[0].size);
    gp_put_grid(out, &grids->items[0]);
}
