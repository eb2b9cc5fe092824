/* What the mosaic's two scenes, the answer and a game in progress, have in common. */
#ifndef GP_MOSAIC_LOOKS_H
#define GP_MOSAIC_LOOKS_H

#include "mosaic/solve.h"
#include "scene/subject.h"

enum {
    GP_OPEN,
    GP_CLUE_S,
    GP_CLUE_G,
    GP_FILLED_S,
    GP_FILLED_G,
    GP_TIE_FALLING,
    GP_TIE_RISING,
    GP_HALVING_CELL,
    GP_HINTED_CELL,
    GP_CONFLICTING_CLUE,
    GP_BROKEN_CELL,
    GP_FAULTY_CELL,
};

/* Solves a grid of clues. Free the mosaic even if this fails. */
bool gp_mosaic_solve_grid(gp_mosaic *mosaic, const gp_grid *grid, gp_error *error);

/* Fills a cell that has no clue, if `symbol` is a colour. */
void gp_mosaic_show(gp_scene *scene, size_t cell, char symbol);

/* Adds a person's entries to a scene of the clues, with the broken cells and perhaps a hint. */
void gp_mosaic_play(const gp_subject *subject, gp_scene *scene);

#endif
