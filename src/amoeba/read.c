#include "amoeba/board.h"

#include <inttypes.h>
#include <string.h>

static gp_place place_of(const gp_board *board, const gp_reader *reader, uint32_t index,
                         uint8_t shape) {
    gp_cell cell = gp_board_cell(board, index);
    uint64_t row = cell.row - 1 + (shape == GP_TARGET ? board->size.rows : 0);
    return gp_places_find(reader->places, row * board->size.columns + cell.column - 1);
}

static bool read_start(gp_board *board, gp_reader *reader) {
    size_t capacity = 0, stride = board->stride;
    for (size_t row = 1; row <= board->size.rows; row++) {
        const char *text = gp_read_row(reader, board->size, row - 1);
        uint8_t *cells =
            text ? gp_grow(board->cells, &capacity, (row + 2) * stride, 1, reader->error) : NULL;
        if (!cells)
            return false;
        board->cells = cells;
        cells += row * stride;
        *cells++ = GP_WALL;
        for (size_t j = 0; j < stride - 1; j++)
            cells[j] = (uint8_t)((text[j] == '*' ? GP_BODY : 0) | (text[j] == 'X' ? GP_WALL : 0));
    }
    memset(board->cells, GP_WALL, stride);
    memset(board->cells + board->area - stride, GP_WALL, stride);
    return true;
}

static bool read_target(gp_board *board, gp_reader *reader) {
    for (uint32_t row = 1; row <= board->size.rows; row++) {
        const char *text = gp_read_row(reader, board->size, row - 1);
        if (!text)
            return false;
        uint32_t first = row * board->stride + 1, width = board->size.columns;
        uint8_t *cells = board->cells + first;
        for (uint32_t j = 0; j < width; j++) {
            if ((text[j] == 'X') != (cells[j] == GP_WALL))
                return gp_fail_at(reader->error, place_of(board, reader, first + j, GP_TARGET),
                                  "found `%c`, expected %s: the start's walls must be the target's",
                                  text[j], text[j] == 'X' ? "`*` or `.`" : "`X`");
            cells[j] |= text[j] == '*' ? GP_TARGET : 0;
        }
    }
    return true;
}

/* The size of a body that is whole and large enough, or 0. */
static uint32_t measure_body(gp_board *board, gp_reader *reader, uint8_t shape, uint32_t *queue) {
    const char *name = shape == GP_BODY ? "start" : "target";
    uint32_t first = queue[0] = gp_board_find(board, shape);
    size_t size = first ? gp_flood(board, queue, 1, shape, GP_FIRST_MARK) : 0;
    for (uint32_t cell = first; first && cell < board->area; cell++) {
        if ((board->cells[cell] & (shape | GP_FIRST_MARK)) == shape) {
            gp_cell a = gp_board_cell(board, first), b = gp_board_cell(board, cell);
            gp_fail_at(reader->error, place_of(board, reader, cell, shape),
                       "found the %s split, with (%" PRIu32 ",%" PRIu32 ") cut off from (%" PRIu32
                       ",%" PRIu32 "), expected one connected body",
                       name, b.row, b.column, a.row, a.column);
            return 0;
        }
        board->cells[cell] &= GP_FIRST_MARK - 1;
    }
    if (size >= 2)
        return (uint32_t)size;
    gp_fail_at(reader->error, place_of(board, reader, first ? first : board->stride + 1, shape),
               "found a %s of %zu cell%s, expected at least 2", name, size, gp_plural(size));
    return 0;
}

static bool check_bodies(gp_board *board, gp_reader *reader) {
    uint32_t *queue = gp_allocate(board->area, sizeof *queue, reader->error);
    if (!queue)
        return false;
    board->body_size = measure_body(board, reader, GP_BODY, queue);
    uint32_t target_size = board->body_size ? measure_body(board, reader, GP_TARGET, queue) : 0;
    if (target_size && target_size != board->body_size)
        gp_fail_at(reader->error, place_of(board, reader, queue[0], GP_TARGET),
                   "found a target of %" PRIu32 " cells, expected %" PRIu32 " as in the start",
                   target_size, board->body_size);
    free(queue);
    return gp_ok(reader->error);
}

bool gp_board_read(gp_board *board, gp_reader *reader, gp_size size) {
    gp_places places = {.width = size.columns};
    *board = gp_board_outline(size);
    reader->places = &places;
    bool read = read_start(board, reader) && gp_read_separator(reader, size) &&
                read_target(board, reader) && gp_read_end(reader, size) &&
                check_bodies(board, reader);
    reader->places = NULL;
    free(places.runs);
    return read;
}

bool gp_board_read_input(gp_board *board, gp_reader *reader) {
    gp_size size;
    *board = (gp_board){0};
    return gp_read_preamble(reader) && gp_read_size(reader, &size) &&
           gp_board_read(board, reader, size);
}
