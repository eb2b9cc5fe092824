#include "amoeba/solve.h"

#include "text/excerpt.h"

void gp_solution_reason(const gp_solution *solution, gp_writer *out) {
    size_t moves = gp_move_count(&solution->plan), wall = solution->wall.count;
    if (!solution->reachable) {
        gp_putf(out, "A wall of %zu blocked cell%s shuts the start off from the target.", wall,
                gp_plural(wall));
        return;
    }
    if (moves == 0) {
        gp_put_text(out, "The start is the target, so no move is needed.");
        return;
    }
    gp_putf(out, "The plan has %zu move%s, and no plan ", moves, gp_plural(moves));
    if (moves == solution->lower_bound)
        gp_put_text(out, "is shorter");
    else
        gp_putf(out, "has fewer than %zu", solution->lower_bound);
    gp_putf(out, ": the start lacks %zu cell%s of the target", solution->missing,
            gp_plural(solution->missing));
    size_t gap = solution->plain_bound - solution->missing;
    size_t forced = solution->lower_bound - solution->plain_bound;
    if (gap)
        gp_putf(out, ", and must cross a gap of %zu", gap);
    if (forced)
        gp_putf(out, ", and staying connected costs at least %zu more move%s", forced,
                gp_plural(forced));
    gp_put_char(out, '.');
}

static char symbol_of_both(const void *context, gp_cell cell) {
    const gp_board *board = context;
    uint8_t flags = board->cells[gp_board_index(board, cell)];
    return (char)(flags == GP_TARGET ? 'o' : gp_board_symbol(flags, GP_BODY));
}

void gp_solution_explain(const gp_board *board, const gp_solution *solution, gp_writer *out) {
    gp_solution_reason(solution, out);
    gp_put_char(out, '\n');
    const gp_list *cells = solution->reachable ? &solution->plan : &solution->wall;
    if (cells->count == 0)
        return;

    /* Both cells of the first move, or as much of the wall as an excerpt can hold. */
    gp_cell marks[4 * GP_EXCERPT_ROWS * GP_EXCERPT_COLUMNS];
    gp_cell focus = gp_board_cell(board, cells->items[0]);
    marks[0] = focus;
    size_t count = 1;
    for (size_t i = 1; i < (solution->reachable ? 2 : cells->count); i++) {
        gp_cell cell = gp_board_cell(board, cells->items[i]);
        if (gp_excerpt_holds(focus, cell))
            marks[count++] = cell;
    }
    gp_putf(out, "In brackets is %s; o is a target cell that the start lacks.\n",
            !solution->reachable ? "the wall"
            : count == 2         ? "the first move"
                                 : "the first cell to go");
    gp_excerpt excerpt = {
        {1, 1}, {board->size.rows, board->size.columns}, symbol_of_both, board, marks, count,
    };
    gp_put_excerpt(out, &excerpt, focus, marks[count - 1]);
}
