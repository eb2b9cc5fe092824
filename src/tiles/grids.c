/* An input as a list of grids, one for each case. */
#include "tiles/tiles.h"

bool gp_tiles_load(gp_reader *input, gp_grids *grids) {
    uint64_t count;
    if (!gp_read_preamble(input) || !gp_read_case_count(input, &count))
        return false;
    for (uint64_t done = 0; done < count; done++) {
        gp_size size;
        if (!gp_read_size(input, &size) || !gp_read_grid(input, size, grids) ||
            !gp_read_case_end(input, size, done + 1 == count))
            return false;
    }
    return true;
}

void gp_tiles_save(const gp_grids *grids, gp_writer *out) {
    gp_putf(out, "%zu\n", grids->count);
    for (size_t i = 0; i < grids->count; i++) {
        gp_put_size(out, grids->items[i].size);
        gp_put_grid(out, &grids->items[i]);
    }
}
