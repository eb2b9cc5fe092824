#include "oracles.h"

static sheet clues, shared, other;

static gp_mosaic_result *solve_clues(gp_fill fill, uint64_t seed) {
    gp_options options = GP_DEFAULT_OPTIONS;
    options.fill = fill;
    options.seed = seed;
    gp_mosaic_result *result;
    assert_int_equal(gp_solve_mosaic(clues.lines, (size_t)clues.rows, &options, &result, NULL),
                     GP_OK);
    return result;
}

static void confirm_conflict(const gp_mosaic_result *result) {
    start_sheet(&other, clues.rows, clues.columns, '.');
    for (int i = 0; i < 2 && !result->odd_side; i++) {
        gp_cell cell = result->conflict[i];
        assert_true(count_mosaics(&other, &shared) > 0);
        other.cells[cell.row - 1][cell.column - 1] = clues.cells[cell.row - 1][cell.column - 1];
    }
    assert_int_equal(count_mosaics(&other, &shared), 0);
    assert_int_equal(result->odd_side, clues.rows % 2 || clues.columns % 2);
}

static void confirm_any_fill(uint64_t seed) {
    gp_mosaic_result *result = solve_clues(GP_FILL_ANY, seed);
    start_sheet(&other, clues.rows, clues.columns, '.');
    for (int i = 0; i < clues.rows; i++) {
        for (int j = 0; j < clues.columns; j++) {
            other.cells[i][j] = result->grid[i][j];
            assert_true(other.cells[i][j] != '.' &&
                        (clues.cells[i][j] == '.' || clues.cells[i][j] == other.cells[i][j]));
        }
    }
    assert_int_equal(count_mosaics(&other, &shared), 1);
    gp_result_free(result);
}

static char *clues_as_input(void) {
    gp_writer input = {.error = &(gp_error){0}};
    gp_putf(&input, "%d %d\n", clues.rows, clues.columns);
    for (int i = 0; i < clues.rows; i++)
        gp_putf(&input, "%s\n", clues.cells[i]);
    return finish_string(&input);
}

static void confirm_halving_cell(const char *input, long count) {
    gp_options options = GP_DEFAULT_OPTIONS;
    options.json = true;
    char *json = solved("mosaic", input, &options), *end;
    long row = strtol(strstr(json, "\"open_cell\":[") + 13, &end, 10),
         column = strtol(end + 1, NULL, 10);
    clues.cells[row - 1][column - 1] = 'G';
    assert_int_equal(count_mosaics(&clues, &shared), count / 2);
    free(json);
}

static gp_mosaic_verdict compare_with_enumeration(uint64_t seed) {
    long count = count_mosaics(&clues, &shared);
    gp_mosaic_result *result = solve_clues(GP_FILL_FORCED, 0);
    gp_mosaic_verdict verdict = result->verdict;
    assert_int_equal(verdict, count < 2 ? count : GP_MOSAIC_MULTIPLE);
    if (count == 0) {
        confirm_conflict(result);
    } else {
        assert_int_equal(1L << result->free_classes, count);
        for (int i = 0; i < clues.rows; i++)
            assert_string_equal(result->grid[i], shared.cells[i]);
        confirm_any_fill(seed);
    }
    gp_result_free(result);

    char *input = clues_as_input(), *output = solved("mosaic", input, NULL);
    assert_int_equal(judged("mosaic", input, output).outcome, GP_ACCEPTED);
    if (count > 1)
        confirm_halving_cell(input, count);
    free(input);
    free(output);
    return verdict;
}

static void random_clues_on_every_shape_to_12x8(void **state) {
    gp_random random = {1};
    int seen[3] = {0};
    for (int shape = 0; shape < 12 * 8; shape++) {
        for (int round = 0; round < 60; round++) {
            start_sheet(&clues, shape / 8 + 1, shape % 8 + 1, '.');
            for (int left = round % 10; left > 0; left--) {
                int at = random_int(&random, 0, clues.rows * clues.columns - 1);
                clues.cells[at / clues.columns][at % clues.columns] =
                    "SG"[random_int(&random, 0, 1)];
            }
            seen[compare_with_enumeration((uint64_t)round)]++;
        }
    }
    for (int verdict = 0; verdict < 3; verdict++)
        assert_true(seen[verdict] > 100);
}

static void the_seed_picks_among_all_completions(void **state) {
    bool seen[8] = {false};
    start_sheet(&clues, 6, 6, '.');
    for (uint64_t seed = 0; seed < 60; seed++) {
        gp_mosaic_result *result = solve_clues(GP_FILL_ANY, seed);
        const char *top = result->grid[0];
        seen[(top[0] == 'S') + 2 * (top[2] == 'S') + 4 * (top[4] == 'S')] = true;
        gp_result_free(result);
    }
    assert_null(memchr(seen, false, sizeof seen));
}

/* The solver keeps no clues, and yet an excerpt must show them wherever they are. */
static void a_far_conflict_is_shown_in_two_excerpts(void **state) {
    char *input = generated("mosaic", "far-conflict", (gp_size){1200, 1200}, 5);
    gp_writer reasons = {.error = &(gp_error){0}};
    gp_options options = GP_DEFAULT_OPTIONS;
    options.explain = gp_writer_sink(&reasons);
    free(solved("mosaic", input, &options));
    const char *text = finish_string(&reasons), *last_row = strstr(text, "\n  1200 ");
    assert_contains(text, "at (1200,");
    assert_non_null(last_row);
    assert_true(strchr(text, '[') < last_row && strchr(last_row, '[') != NULL);
    gp_writer_close(&reasons);
    free(input);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_clues_on_every_shape_to_12x8),
        cmocka_unit_test(the_seed_picks_among_all_completions),
        cmocka_unit_test(a_far_conflict_is_shown_in_two_excerpts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
