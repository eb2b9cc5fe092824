#ifndef GP_TILES_EXPLAIN_H
#define GP_TILES_EXPLAIN_H

#include "tiles/solve.h"

/* Why the answer is what it is, in a sentence or two. */
void gp_tiling_reason(const gp_tiling *tiling, gp_writer *out);

/* The reason, and an excerpt of the picture. */
void gp_tiling_explain(const gp_tiling *tiling, uint64_t case_number, gp_writer *out);

/* What keeps a tile from the stuck cell. It may lie outside the picture. */
gp_cell gp_tiling_obstacle(const gp_tiling *tiling);

#endif
