/* When does a changing graph first fall apart? For the checker, which knows all changes ahead. */
#ifndef GP_AMOEBA_CONNECTIVITY_H
#define GP_AMOEBA_CONNECTIVITY_H

#include "base/error.h"

/* An edge that exists from time `from` up to, but not at, time `until`. */
typedef struct gp_timed_edge {
    uint32_t a, b, from, until;
} gp_timed_edge;

/* Start from {0}; the owner frees the edges. */
typedef struct gp_history {
    gp_timed_edge *edges;
    size_t count, capacity;
} gp_history;

bool gp_history_add(gp_history *history, gp_timed_edge edge, gp_error *error);

/*
 * The first time below `times` at which the `alive` nodes are not connected, or else `times`.
 * Nodes are numbered below `nodes`, and edges join only nodes that are alive.
 */
uint32_t gp_history_first_split(gp_history *history, uint32_t nodes, uint32_t alive, uint32_t times,
                                gp_error *error);

#endif
