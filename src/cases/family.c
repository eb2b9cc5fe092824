#include "cases/family.h"

bool gp_nth_grid(uint64_t *index, const gp_size *sizes, size_t size_count, const char *symbols,
                 gp_grids *grids, gp_error *error) {
    size_t base = strlen(symbols);
    for (const gp_size *size = sizes; size < sizes + size_count; size++) {
        uint64_t count = 1;
        for (size_t i = 0; i < gp_area(*size); i++)
            count *= base;
        if (*index >= count) {
            *index -= count;
            continue;
        }
        gp_grid *grid = gp_grids_add_filled(grids, *size, '.', error);
        uint64_t digits = *index;
        for (size_t i = 0; grid && i < gp_area(*size); i++, digits /= base)
            grid->cells[i] = symbols[digits % base];
        return grid != NULL;
    }
    return false;
}
