/*
 * An amoeba's board: one byte of flags a cell, inside a frame of walls so that every real cell has
 * four neighbours. A cell is known by its index. Index 0 is in the frame, and stands for none.
 */
#ifndef GP_AMOEBA_BOARD_H
#define GP_AMOEBA_BOARD_H

#include "amoeba/format.h"
#include "base/memory.h"

enum {
    GP_WALL = 1,
    GP_BODY = 2,
    GP_TARGET = 4,
    GP_SHARED = GP_BODY | GP_TARGET,
    GP_FIRST_MARK = 8 /* this bit and those above it are for whoever owns a copy of the board */
};

typedef struct gp_board {
    gp_size size;
    uint32_t stride, area; /* with the frame */
    uint32_t body_size;
    uint32_t sides[4]; /* what to add to reach a neighbour; side ^ 1 is the opposite side */
    uint8_t *cells;    /* the owner frees this */
} gp_board;

/* Sets all but the cells and the body's size. */
gp_board gp_board_outline(gp_size size);

/* A board with nothing on it. */
bool gp_board_empty(gp_board *board, gp_size size, gp_error *error);

bool gp_board_copy(gp_board *copy, const gp_board *board, gp_error *error);

static inline uint32_t gp_board_index(const gp_board *board, gp_cell cell) {
    return cell.row * board->stride + cell.column;
}

static inline gp_cell gp_board_cell(const gp_board *board, uint32_t index) {
    return (gp_cell){index / board->stride, index % board->stride};
}

static inline bool gp_is_shared(uint8_t flags) {
    return (flags & GP_SHARED) == GP_SHARED;
}

void gp_board_clear_marks(gp_board *board);

/* Exchanges the body and the target, and clears the marks. */
void gp_board_turn_round(gp_board *board);

/* The first cell that has all of `flags`, or 0. */
uint32_t gp_board_find(const gp_board *board, uint8_t flags);

/*
 * Spreads breadth first from the `count` cells in `queue`, over the open cells that have all of
 * `flags` and lack `mark`. Marks them, appends them to the queue, and returns its new length.
 */
size_t gp_flood(gp_board *board, uint32_t *queue, size_t count, uint8_t flags, uint8_t mark);

/* Reads both grids, and refuses bodies that the rules do not allow. Free the cells even so. */
bool gp_board_read(gp_board *board, gp_reader *reader, gp_size size);

/* The same for a whole input. */
bool gp_board_read_input(gp_board *board, gp_reader *reader);

/* A board from its start and target grids, which are not checked, and back. */
bool gp_board_from_grids(gp_board *board, const gp_grids *grids, gp_error *error);
bool gp_board_to_grids(const gp_board *board, gp_grids *grids, gp_error *error);

/* The input's symbol for a cell, in the grid of the GP_BODY or of the GP_TARGET. */
static inline char gp_board_symbol(uint8_t flags, uint8_t shape) {
    return (char)(flags & GP_WALL ? 'X' : flags & shape ? '*' : '.');
}

#endif
