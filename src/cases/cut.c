#include "cases/cut.h"

#include "base/numbers.h"

#include <string.h>

typedef struct dropped_lines {
    size_t first, count;
} dropped_lines;

static dropped_lines take_lines(gp_range *range, size_t lines) {
    size_t first = gp_max(range->first, range->met) - range->met;
    size_t end = gp_min(gp_max(range->end, range->met) - range->met, lines);
    range->met += lines;
    return first < end ? (dropped_lines){first, gp_min(end - first, lines - 1)}
                       : (dropped_lines){0, 0};
}

void gp_drop_rows(gp_grid *grid, gp_range *range) {
    dropped_lines drop = take_lines(range, grid->size.rows);
    grid->size.rows -= (uint32_t)drop.count;
    memmove(gp_grid_row(grid, drop.first), gp_grid_row(grid, drop.first + drop.count),
            (grid->size.rows - drop.first) * grid->size.columns);
}

void gp_drop_columns(gp_grid *grid, gp_range *range) {
    gp_grid wide = *grid;
    dropped_lines drop = take_lines(range, grid->size.columns);
    grid->size.columns -= (uint32_t)drop.count;
    for (size_t row = 0; row < grid->size.rows; row++) {
        char *to = gp_grid_row(grid, row), *from = gp_grid_row(&wide, row);
        memmove(to, from, drop.first);
        memmove(to + drop.first, from + drop.first + drop.count, grid->size.columns - drop.first);
    }
}

void gp_clear_cells(gp_grid *grid, const char *symbols, gp_range *range) {
    for (size_t i = 0; i < gp_area(grid->size); i++)
        if (grid->cells[i] != '.' && strchr(symbols, grid->cells[i]) && gp_range_takes(range))
            grid->cells[i] = '.';
}

bool gp_grids_copy(gp_grids *copy, const gp_grids *grids, gp_error *error) {
    *copy = (gp_grids){0};
    for (size_t i = 0; i < grids->count; i++) {
        gp_grid *grid = gp_grids_add_filled(copy, grids->items[i].size, '.', error);
        if (!grid)
            return false;
        memcpy(grid->cells, grids->items[i].cells, (size_t)gp_area(grid->size));
    }
    return true;
}
