/* An input as a list of grids: the start, then the target. */
#include "amoeba/amoeba.h"

bool gp_board_from_grids(gp_board *board, const gp_grids *grids, gp_error *error) {
    if (!gp_board_empty(board, grids->items[0].size, error))
        return false;
    for (size_t i = 0; i < board->size.rows; i++) {
        const char *start = gp_grid_row(&grids->items[0], i),
                   *target = gp_grid_row(&grids->items[1], i);
        uint8_t *cells = board->cells + gp_board_index(board, gp_cell_at(i, 0));
        for (size_t j = 0; j < board->size.columns; j++) {
            cells[j] = (uint8_t)((start[j] == 'X') * GP_WALL | (start[j] == '*') * GP_BODY |
                                 (target[j] == '*') * GP_TARGET);
            board->body_size += start[j] == '*';
        }
    }
    return true;
}

bool gp_board_to_grids(const gp_board *board, gp_grids *grids, gp_error *error) {
    for (int which = 0; which < 2; which++) {
        uint8_t shape = which == 0 ? GP_BODY : GP_TARGET;
        gp_grid *grid = gp_grids_add_filled(grids, board->size, '.', error);
        if (!grid)
            return false;
        for (size_t i = 0; i < board->size.rows; i++)
            for (size_t j = 0; j < board->size.columns; j++)
                gp_grid_row(grid, i)[j] =
                    gp_board_symbol(board->cells[gp_board_index(board, gp_cell_at(i, j))], shape);
    }
    return true;
}

bool gp_amoeba_load(gp_reader *input, gp_grids *grids) {
    gp_board board;
    bool loaded =
        gp_board_read_input(&board, input) && gp_board_to_grids(&board, grids, input->error);
    free(board.cells);
    return loaded;
}

void gp_amoeba_save(const gp_grids *grids, gp_writer *out) {
    gp_put_size(out, grids->items[0].size);
    gp_put_grid(out, &grids->items[0]);
    gp_put_char(out, '\n');
    gp_put_grid(out, &grids->items[1]);
}
