/* The rules, by brute force. Nothing here uses the library or knows its methods. */
#ifndef TESTS_ORACLES_H
#define TESTS_ORACLES_H

#include "support.h"

/* Tries every way to cover the blue cells, and leaves the tiling in the sheet if there is one. */
bool tile_by_backtracking(sheet *picture);

/* How many completions there are. `shared` gets the cells on which they all agree, else '.'. */
long count_mosaics(const sheet *clues, sheet *shared);

/* The fewest moves, by breadth-first search over all bodies, or -1. At most 24 cells. */
int fewest_moves(const sheet *start, const sheet *target);

/* Makes one move, if the rules allow it, flooding the body to find out. Cells count from 1. */
bool move_by_the_rules(sheet *body, gp_move move);

bool is_one_body(const sheet *body);
bool sheets_agree(const sheet *a, const sheet *b);

/* Marks with '+' all that can be reached from a cell over the given symbols. */
void paint_region(sheet *s, int row, int column, const char *over);

#endif
