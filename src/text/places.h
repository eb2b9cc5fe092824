/*
 * Where in the file each cell stood, for faults that show only once a whole grid is read.
 * Evenly spaced cells share one entry, and clean rows that follow each other need none.
 */
#ifndef GP_TEXT_PLACES_H
#define GP_TEXT_PLACES_H

#include "base/error.h"

typedef struct gp_place_run {
    uint64_t first_cell;
    gp_place place;
    uint64_t spacing;
} gp_place_run;

typedef struct gp_places {
    uint32_t width;
    uint64_t cell_count;
    gp_place_run *runs; /* the owner frees this */
    size_t count, capacity;
} gp_places;

/* Adds the next cell, or the next row of adjacent cells. */
bool gp_places_add(gp_places *places, gp_place place, gp_error *error);
bool gp_places_add_row(gp_places *places, gp_place first, gp_error *error);

/* Cells count from 0, in the order in which they were added. */
gp_place gp_places_find(const gp_places *places, uint64_t cell);

/* If empty lines came between the rows at just one place: the row after them, and their first line.
 */
bool gp_places_lone_gap(const gp_places *places, uint64_t *row, uint64_t *line);

#endif
