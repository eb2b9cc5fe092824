#include "oracles.h"

static sheet picture, work;

/* The definition of the stuck cell, one cell at a time. */
static gp_cell first_uncoverable(sheet *s) {
    for (int i = 0; i < s->rows; i++) {
        for (int j = 0; j < s->columns; j++) {
            for (int k = s->cells[i][j] == '#' ? 0 : 4; k < 4; k++) {
                if (sheet_at(s, i + k / 2, j + k % 2) != '#')
                    return gp_cell_at((size_t)i, (size_t)j);
                s->cells[i + k / 2][j + k % 2] = '+';
            }
        }
    }
    return (gp_cell){0, 0};
}

static void copy_picture(void) {
    start_sheet(&work, picture.rows, picture.columns, '.');
    memcpy(work.cells, picture.cells, (size_t)picture.rows * sizeof work.cells[0]);
}

static bool compare_with_backtracking(void) {
    gp_tiles_result *result;
    assert_int_equal(gp_solve_tiles(picture.lines, (size_t)picture.rows, &result, NULL), GP_OK);
    copy_picture();
    bool tiled = tile_by_backtracking(&work);
    assert_int_equal(result->tiled, tiled);
    for (int i = 0; tiled && i < picture.rows; i++)
        assert_string_equal(result->grid[i], work.cells[i]);
    copy_picture();
    gp_cell stuck = first_uncoverable(&work);
    assert_memory_equal(&result->stuck, &stuck, sizeof stuck);
    gp_result_free(result);
    return tiled;
}

static void every_picture_to_4x4(void **state) {
    int tileable = 0;
    for (int size = 0; size < 16; size++) {
        int rows = size / 4 + 1, columns = size % 4 + 1;
        start_sheet(&picture, rows, columns, '.');
        for (int bits = 0; bits < 1 << rows * columns; bits++) {
            for (int at = 0; at < rows * columns; at++)
                picture.cells[at / columns][at % columns] = ".#"[bits >> at & 1];
            tileable += compare_with_backtracking() && size == 15;
        }
    }
    /* The ways to place kings that do not attack each other on a 3x3 board. */
    assert_int_equal(tileable, 35);
}

static void every_width_around_the_words(void **state) {
    static const char *const families[] = {"tileable", "one-off", "overhanging",
                                           "full",     "borders", "even-runs"};
    for (uint32_t width = 1; width <= MOST_SIDE; width++) {
        for (uint64_t seed = 0; seed < 30; seed++) {
            char *input =
                generated("tiles", families[seed % GP_COUNT(families)],
                          (gp_size){2 + (uint32_t)seed % 5, width}, seed + 100 * (uint64_t)width);
            load_sheet(&picture, "tiles", input, 0);
            compare_with_backtracking();
            free(input);
        }
    }
}

static void reasons_name_what_is_in_the_way(void **state) {
    static const char *const cases[][2] = {
        {"1\n2 3\n###\n###\n", "(1,3) cannot be covered. With the forced tiles laid it must be a "
                               "top-left corner, but it is in the last column."},
        {"1\n1 2\n##\n", "it is in the last row"},
        {"1\n2 2\n##\n#.\n", "(2,2) is not blue"},
        {"1\n3 3\n.##\n###\n##.\n", "  2 [#][\\] /\n"},
        {"1\n2 4\n####\n####\n", "has 2 tiles"},
        /* The tile straddles two words, and only its last quarter is missing. */
        {"1\n2 65\n...............................................................##\n"
         "...............................................................#.\n",
         "(1,64) cannot be covered. With the forced tiles laid it must be a top-left corner, but "
         "(2,65) is not blue"},
    };
    for (size_t i = 0; i < GP_COUNT(cases); i++) {
        gp_writer reasons = {.error = &(gp_error){0}};
        gp_options options = GP_DEFAULT_OPTIONS;
        options.explain = gp_writer_sink(&reasons);
        free(solved("tiles", cases[i][0], &options));
        assert_contains(finish_string(&reasons), cases[i][1]);
        gp_writer_close(&reasons);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_picture_to_4x4),
        cmocka_unit_test(every_width_around_the_words),
        cmocka_unit_test(reasons_name_what_is_in_the_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
