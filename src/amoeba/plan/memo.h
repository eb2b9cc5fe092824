/* The bodies that a search has met, each with the fewest moves in which it was reached. */
#ifndef GP_AMOEBA_PLAN_MEMO_H
#define GP_AMOEBA_PLAN_MEMO_H

#include "base/error.h"

/* Start from {.words = ...}. Whole bodies are kept, since a clash of hashes would fake a proof. */
typedef struct gp_memo {
    size_t words;      /* in a body */
    uint64_t *entries; /* the owner frees these; each is moves + 1, or 0 if empty, and a body */
    size_t slots, count;
} gp_memo;

/* Is this the shortest way to `body` so far? A full memo forgets, which costs only time. */
bool gp_memo_improves(gp_memo *memo, const uint64_t *body, size_t moves, gp_error *error);

#endif
