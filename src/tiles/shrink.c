#include "tiles/tiles.h"

static void drop_cases(gp_grids *grids, gp_range *range, gp_error *error) {
    (void)error;
    size_t kept = 0;
    for (size_t i = 0; i < grids->count; i++) {
        if (gp_range_takes(range))
            free(grids->items[i].cells);
        else
            grids->items[kept++] = grids->items[i];
    }
    grids->count = kept;
}

static void drop_picture_rows(gp_grids *grids, gp_range *range, gp_error *error) {
    (void)error;
    for (size_t i = 0; i < grids->count; i++)
        gp_drop_rows(&grids->items[i], range);
}

static void drop_picture_columns(gp_grids *grids, gp_range *range, gp_error *error) {
    (void)error;
    for (size_t i = 0; i < grids->count; i++)
        gp_drop_columns(&grids->items[i], range);
}

/* Whole squares, so that a picture with a tiling can keep one. */
static void clear_squares(gp_grids *grids, gp_range *range, gp_error *error) {
    (void)error;
    for (gp_grid *grid = grids->items; grid < grids->items + grids->count; grid++) {
        size_t width = grid->size.columns;
        for (size_t at = 0; at + width + 1 < gp_area(grid->size); at++) {
            char *top = grid->cells + at, *bottom = top + width;
            if ((at + 1) % width == 0 || memcmp(top, "##", 2) != 0 || memcmp(bottom, "##", 2) != 0)
                continue;
            /* A square that stays is hidden for now, so that no other overlaps it. */
            top[0] = top[1] = bottom[0] = bottom[1] = gp_range_takes(range) ? '.' : '+';
        }
        for (size_t at = 0; at < gp_area(grid->size); at++)
            if (grid->cells[at] == '+')
                grid->cells[at] = '#';
    }
}

static void clear_blue_cells(gp_grids *grids, gp_range *range, gp_error *error) {
    (void)error;
    for (size_t i = 0; i < grids->count; i++)
        gp_clear_cells(&grids->items[i], "#", range);
}

gp_cut *const gp_tiles_cuts[] = {
    drop_cases, drop_picture_rows, drop_picture_columns, clear_squares, clear_blue_cells, NULL,
};
