/* A second opinion from CaDiCaL, which is told the rules and nothing else. */
#include "support.h"

#include <ccadical.h>

enum { SATISFIABLE = 10 };

static sheet grid;

/* 0 for a cell outside the grid. */
static int variable(int row, int column) {
    return sheet_at(&grid, row, column) ? row * grid.columns + column + 1 : 0;
}

static void add_clause(CCaDiCaL *solver, const int *literals, int count) {
    for (int i = 0; i < count; i++)
        ccadical_add(solver, literals[i]);
    ccadical_add(solver, 0);
}

/* A variable says that a tile has its top-left corner in that cell. */
static bool can_be_tiled(void) {
    CCaDiCaL *solver = ccadical_init();
    for (int i = 0; i <= grid.rows; i++) {
        for (int j = 0; j <= grid.columns; j++) {
            int over[4], count = 0;
            for (int k = 0; k < 4; k++)
                if (variable(i - k / 2, j - k % 2))
                    over[count++] = variable(i - k / 2, j - k % 2);
            bool blue = sheet_at(&grid, i, j) == '#';
            if (blue)
                add_clause(solver, over, count);
            for (int a = 0; a < count; a++)
                for (int b = a + blue; b < (blue ? count : a + 1); b++)
                    add_clause(solver, (int[]){-over[a], -over[b]}, 2);
        }
    }
    bool possible = ccadical_solve(solver) == SATISFIABLE;
    ccadical_release(solver);
    return possible;
}

/* Forbids each colouring of the cell and its neighbours in which not exactly two match it. */
static void add_mosaic_rule(CCaDiCaL *solver, int i, int j) {
    int all[] = {variable(i, j), variable(i - 1, j), variable(i + 1, j), variable(i, j - 1),
                 variable(i, j + 1)};
    int cells[5], count = 0;
    for (int k = 0; k < 5; k++)
        if (all[k])
            cells[count++] = all[k];
    for (int colours = 0; colours < 1 << count; colours++) {
        int alike = -1, clause[5];
        for (int k = 0; k < count; k++) {
            alike += (colours >> k & 1) == (colours & 1);
            clause[k] = colours >> k & 1 ? -cells[k] : cells[k];
        }
        if (alike != 2)
            add_clause(solver, clause, count);
    }
}

/* A variable says that its cell is S. */
static void compare_mosaic(const gp_mosaic_result *result) {
    static int differs[MOST_SIDE * MOST_SIDE];
    CCaDiCaL *solver = ccadical_init();
    int cells = grid.rows * grid.columns;
    for (int at = 0; at < cells; at++) {
        char clue = grid.cells[at / grid.columns][at % grid.columns];
        add_mosaic_rule(solver, at / grid.columns, at % grid.columns);
        if (clue != '.')
            add_clause(solver, &(int){clue == 'S' ? at + 1 : -at - 1}, 1);
    }
    bool exists = ccadical_solve(solver) == SATISFIABLE;
    assert_int_equal(exists, result->verdict != GP_MOSAIC_NONE);
    for (int at = 0; exists && at < cells; at++) {
        bool is_s = ccadical_val(solver, at + 1) > 0;
        differs[at] = is_s ? -at - 1 : at + 1;
        if (result->grid)
            assert_int_equal(result->grid[at / grid.columns][at % grid.columns] == 'S', is_s);
    }
    if (exists) {
        add_clause(solver, differs, cells);
        assert_int_equal(ccadical_solve(solver) == SATISFIABLE,
                         result->verdict == GP_MOSAIC_MULTIPLE);
    }
    ccadical_release(solver);
}

static void tiles_verdicts(void **state) {
    gp_random random = {3};
    for (const gp_family *family = gp_find_puzzle("tiles", NULL)->families; family->name;
         family++) {
        for (uint64_t seed = 0; seed < 40; seed++) {
            gp_cell corner = gp_random_cell(&random, (gp_size){30, 30});
            char *input =
                generated("tiles", family->name, (gp_size){corner.row, corner.column}, seed);
            load_sheet(&grid, "tiles", input, 0);
            gp_tiles_result *result;
            assert_int_equal(gp_solve_tiles(grid.lines, (size_t)grid.rows, &result, NULL), GP_OK);
            assert_int_equal(result->tiled, can_be_tiled());
            gp_result_free(result);
            free(input);
        }
    }
}

static void mosaic_verdicts_and_uniqueness(void **state) {
    static const gp_size sizes[] = {{10, 10}, {12, 18}, {20, 8},  {6, 30},  {15, 9},
                                    {14, 13}, {16, 16}, {16, 24}, {30, 20}, {30, 30}};
    for (const gp_family *family = gp_find_puzzle("mosaic", NULL)->families; family->name;
         family++) {
        for (size_t i = 0; i < GP_COUNT(sizes); i++) {
            char *input = generated("mosaic", family->name, sizes[i], i);
            load_sheet(&grid, "mosaic", input, 0);
            gp_mosaic_result *result;
            assert_int_equal(gp_solve_mosaic(grid.lines, (size_t)grid.rows, NULL, &result, NULL),
                             GP_OK);
            compare_mosaic(result);
            gp_result_free(result);
            free(input);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_verdicts),
        cmocka_unit_test(mosaic_verdicts_and_uniqueness),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
