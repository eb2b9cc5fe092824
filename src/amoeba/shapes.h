/* Drawing bodies on a board, for the generator and the shrinker. A shape is GP_BODY or GP_TARGET.
 */
#ifndef GP_AMOEBA_SHAPES_H
#define GP_AMOEBA_SHAPES_H

#include "amoeba/board.h"
#include "base/random.h"

typedef struct gp_easel {
    gp_board board;
    uint32_t *scratch; /* room for every cell */
    gp_random *random;
} gp_easel;

/* A random open cell, or 0 if there is none. */
uint32_t gp_any_open_cell(gp_easel *easel);

/* Grows up to `count` cells at random; a `thin` shape is a tree that never touches itself. */
size_t gp_grow_shape(gp_easel *easel, uint8_t shape, uint32_t seed, size_t count, bool thin);

/*
 * Wanders depth first without touching its own trail, `pace` cells at a time. With a `length` it
 * leaves one path of at most that many cells; without, the whole maze.
 */
void gp_wander(gp_easel *easel, uint8_t shape, uint32_t seed, uint32_t pace, size_t length);

/* Takes the `count` open cells nearest to `seed`, and returns the farthest that could be reached.
 */
uint32_t gp_fill_from(gp_easel *easel, uint8_t shape, uint32_t seed, size_t count);

void gp_erase(gp_board *board, uint8_t flags);

/* Trims both shapes until they are connected and equally large. False if that leaves under 2 cells.
 */
bool gp_mend_shapes(gp_easel *easel);

#endif
