/* The promises of the public header. */
#include "support.h"

#include <pthread.h>

static void wrong_calls_are_errors(void **state) {
    const char *ragged[] = {"##", "#"}, *stray[] = {"S.", ".s"}, *split[] = {"*.*"},
               *missing[] = {"..", NULL};
    gp_tiles_result *tiles;
    gp_mosaic_result *mosaic;
    gp_amoeba_result *amoeba;
    gp_error error;
    assert_int_equal(gp_solve_tiles(ragged, 2, &tiles, &error), GP_BAD_INPUT);
    assert_true(tiles == NULL && error.line == 2 && error.column == 2);
    assert_int_equal(gp_solve_mosaic(stray, 2, NULL, &mosaic, &error), GP_BAD_INPUT);
    assert_true(mosaic == NULL && error.line == 2 && error.column == 2);
    assert_int_equal(gp_solve_amoeba((const char *[]){"**."}, split, 1, NULL, &amoeba, &error),
                     GP_BAD_INPUT);
    assert_true(amoeba == NULL && error.line == 2 && error.column == 3);

    assert_int_equal(gp_solve_tiles(ragged, 0, &tiles, NULL), GP_BAD_INPUT);
    assert_int_equal(gp_solve_tiles((const char *[]){""}, 1, &tiles, NULL), GP_BAD_INPUT);
    assert_int_equal(gp_solve_tiles(missing, 2, &tiles, NULL), GP_BAD_ARGUMENT);
    assert_int_equal(gp_solve_tiles(NULL, 2, &tiles, NULL), GP_BAD_ARGUMENT);
    assert_int_equal(gp_solve_tiles(ragged, 1, NULL, NULL), GP_BAD_ARGUMENT);
    assert_int_equal(gp_solve_mosaic(stray, 1, &(gp_options){0}, &mosaic, NULL), GP_BAD_ARGUMENT);
    assert_int_equal(gp_validate("chess", gp_file_source(stdin), NULL, NULL), GP_BAD_ARGUMENT);
    assert_int_equal(gp_validate(NULL, gp_file_source(stdin), NULL, NULL), GP_BAD_ARGUMENT);
    assert_int_equal(gp_validate("mosaic", gp_file_source(stdin), "small", NULL), GP_BAD_ARGUMENT);
    assert_int_equal(gp_validate("mosaic", gp_file_source(NULL), NULL, NULL), GP_BAD_ARGUMENT);
    assert_string_equal(gp_version(), GP_VERSION);
}

static ptrdiff_t read_then_fail(void *text, void *buffer, size_t size) {
    ptrdiff_t count = gp_text_source(text).read(text, buffer, size);
    return count ? count : -1;
}

static bool refuse_bytes(void *calls, const void *bytes, size_t size) {
    ++*(int *)calls;
    return false;
}

static void failed_streams_are_errors(void **state) {
    int writes = 0;
    gp_text input = text_of("2\nS.\n..\n"), again = input, output = text_of("UNIQUE SS SS");
    gp_sink full = {refuse_bytes, &writes};
    assert_int_equal(gp_solve("mosaic", (gp_source){read_then_fail, &input}, full, NULL, NULL),
                     GP_IO_FAILED);
    assert_int_equal(writes, 0);
    input = again;
    assert_int_equal(gp_solve("mosaic", gp_text_source(&input), full, NULL, NULL), GP_IO_FAILED);
    assert_int_equal(writes, 1);

    gp_judgement judgement;
    assert_int_equal(gp_check("mosaic", gp_text_source(&again),
                              (gp_source){read_then_fail, &output}, NULL, NULL, &judgement, NULL),
                     GP_IO_FAILED);
    assert_int_not_equal(judgement.outcome, GP_ACCEPTED);
}

typedef struct task {
    const char *puzzle;
    char *input, *expected;
    int mistakes;
} task;

static void *solve_repeatedly(void *context) {
    task *t = context;
    for (int round = 0; round < 50; round++) {
        gp_text input = text_of(t->input);
        gp_writer output = {.error = &(gp_error){0}};
        gp_solve(t->puzzle, gp_text_source(&input), gp_writer_sink(&output), NULL, NULL);
        t->mistakes += output.used != strlen(t->expected) ||
                       memcmp(output.buffer, t->expected, output.used) != 0;
        gp_writer_close(&output);
    }
    return NULL;
}

static void threads_solve_separate_puzzles(void **state) {
    static const char *const kinds[][2] = {
        {"tiles", "most-cases"}, {"mosaic", "fewest"}, {"amoeba", "mazes"}};
    task tasks[6];
    pthread_t threads[6];
    for (size_t i = 0; i < 6; i++) {
        tasks[i] =
            (task){kinds[i % 3][0],
                   generated(kinds[i % 3][0], kinds[i % 3][1], (gp_size){40, 40}, i), NULL, 0};
        tasks[i].expected = solved(tasks[i].puzzle, tasks[i].input, NULL);
        assert_int_equal(pthread_create(&threads[i], NULL, solve_repeatedly, &tasks[i]), 0);
    }
    for (size_t i = 0; i < 6; i++) {
        pthread_join(threads[i], NULL);
        assert_int_equal(tasks[i].mistakes, 0);
        free(tasks[i].input);
        free(tasks[i].expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wrong_calls_are_errors),
        cmocka_unit_test(failed_streams_are_errors),
        cmocka_unit_test(threads_solve_separate_puzzles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
