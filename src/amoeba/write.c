#include "amoeba/solve.h"

void gp_solution_write(const gp_board *board, const gp_solution *solution, gp_writer *output) {
    if (!solution->reachable) {
        gp_put_text(output, "NO\n");
        return;
    }
    gp_put_text(output, "YES\n");
    gp_put_number(output, gp_move_count(&solution->plan));
    gp_put_char(output, '\n');
    for (size_t i = 0; i < solution->plan.count; i++) {
        gp_cell cell = gp_board_cell(board, solution->plan.items[i]);
        gp_put_number(output, cell.row);
        gp_put_char(output, ' ');
        gp_put_number(output, cell.column);
        gp_put_char(output, i % 2 ? '\n' : ' ');
    }
}
