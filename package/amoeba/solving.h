#include "amoeba/board.c"
#include "amoeba/format.c"
#include "amoeba/read.c"
#include "amoeba/solve.c"
#include "amoeba/write.c"

#define FORMAT gp_amoeba_format

/* Any legal plan is accepted, so the linear one will do. */
static void solve_input(gp_reader *input, gp_writer *output) {
    gp_board board;
    gp_solution solution = {0};
    if (gp_board_read_input(&board, input) && gp_solve_linearly(&board, &solution, input->error))
        gp_solution_write(&board, &solution, output);
    gp_solution_free(&solution);
    free(board.cells);
}
