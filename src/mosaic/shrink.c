#include "mosaic/mosaic.h"

/* A row and a column together, so that a square stays one. */
static void drop_crosses(gp_grids *grids, gp_range *range, gp_error *error) {
    (void)error;
    gp_range columns = *range;
    gp_drop_columns(grids->items, &columns);
    gp_drop_rows(grids->items, range);
}

static void clear_clues(gp_grids *grids, gp_range *range, gp_error *error) {
    (void)error;
    gp_clear_cells(grids->items, "SG", range);
}

gp_cut *const gp_mosaic_cuts[] = {drop_crosses, clear_clues, NULL};
