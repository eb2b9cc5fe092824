/*
 * A body that always knows which of its cells it can give up.
 *
 * A spanning tree holds its shared cells together. Cells that the target lacks are pruned from
 * the tree's leaves, and wait as spares in an order in which they can go. An added cell that
 * closes a loop cuts the loop's longest corridor, which turns that into spares.
 */
#ifndef GP_AMOEBA_PLAN_BODY_H
#define GP_AMOEBA_PLAN_BODY_H

#include "amoeba/plan/linkcut.h"
#include "amoeba/solve.h"
#include "base/random.h"

enum {
    GP_IN_TREE = GP_FIRST_MARK,
    GP_USED = GP_FIRST_MARK << 1 /* is or was in the body; no cell is added twice */
};

typedef struct gp_body {
    gp_board board;
    gp_error *error;
    gp_random *noise;
    uint8_t *links; /* a bit for each side on which a cell has a tree edge */
    gp_node *tree;  /* NULL while loops are not being followed */
    gp_list spares;
    size_t spares_used;
    gp_list leaves[2]; /* to borrow: [0] are leaves of the target too, and [1] are not */
} gp_body;

/* The board's body and target must share a cell. Free the body even if this fails. */
bool gp_body_start(gp_body *body, const gp_board *board, gp_random *noise, gp_error *error);
void gp_body_free(gp_body *body);

/* Following loops costs time, and is needless while the spares will last. Start it first. */
bool gp_body_follow_loops(gp_body *body);
void gp_body_ignore_loops(gp_body *body);

static inline size_t gp_body_spares(const gp_body *body) {
    return body->spares.count - body->spares_used;
}

/* Moves a spare, or else a borrowed leaf, to a cell that was never used. False if it cannot. */
bool gp_body_grow(gp_body *body, uint32_t cell, gp_list *plan);

/* About how many spares a new path between two of the tree's cells would free. */
uint32_t gp_body_gain(gp_body *body, uint32_t from, uint32_t to);

#endif
