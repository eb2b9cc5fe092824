#include "support.h"

#include "base/numbers.h"

gp_text text_of(const char *string) {
    return (gp_text){string, strlen(string)};
}

char *finish_string(gp_writer *writer) {
    gp_put_char(writer, '\0');
    assert_false(writer->failed);
    return writer->buffer;
}

typedef struct trickle {
    gp_text text;
    size_t chunk;
} trickle;

static ptrdiff_t read_trickle(void *context, void *buffer, size_t size) {
    trickle *t = context;
    return gp_text_source(&t->text).read(&t->text, buffer, gp_min(size, t->chunk));
}

char *try_solving(const char *puzzle, gp_text input, size_t chunk, const gp_options *options,
                  gp_error *error) {
    gp_error writing = {0};
    gp_writer output = {.error = &writing};
    trickle t = {input, chunk};
    gp_solve(puzzle, (gp_source){read_trickle, &t}, gp_writer_sink(&output), options, error);
    return finish_string(&output);
}

char *solved(const char *puzzle, const char *input, const gp_options *options) {
    gp_error error;
    char *output = try_solving(puzzle, text_of(input), SIZE_MAX, options, &error);
    assert_string_equal(error.message, "");
    return output;
}

char *generated(const char *name, const char *family, gp_size size, uint64_t seed) {
    gp_error error = {0};
    gp_writer input = {.error = &error};
    const gp_puzzle *puzzle = gp_find_puzzle(name, &error);
    gp_origin origin = {gp_find_family(puzzle, family, &error), size, seed, 0};
    assert_string_equal(error.message, "");
    assert_true(gp_generate(puzzle, origin, &input));
    return finish_string(&input);
}

gp_judgement judged(const char *puzzle, const char *input, const char *output) {
    gp_text in = text_of(input), out = text_of(output);
    gp_judgement judgement;
    gp_error error;
    gp_check(puzzle, gp_text_source(&in), gp_text_source(&out), NULL, NULL, &judgement, &error);
    assert_string_equal(error.message, "");
    return judgement;
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("\"%s\" lacks \"%s\"", text, part);
}

void start_sheet(sheet *s, int rows, int columns, char symbol) {
    s->rows = rows;
    s->columns = columns;
    for (int i = 0; i < rows; i++) {
        s->lines[i] = memset(s->cells[i], symbol, (size_t)columns);
        s->cells[i][columns] = '\0';
    }
}

void load_sheet(sheet *s, const char *puzzle, const char *input, size_t index) {
    gp_error error = {0};
    gp_text text = text_of(input);
    gp_grids grids;
    assert_true(
        gp_load(gp_find_puzzle(puzzle, &error), gp_text_source(&text), NULL, NULL, &grids, &error));
    const gp_grid *grid = &grids.items[index];
    start_sheet(s, (int)grid->size.rows, (int)grid->size.columns, '.');
    for (size_t i = 0; i < grid->size.rows; i++)
        memcpy(s->cells[i], gp_grid_row(grid, i), grid->size.columns);
    gp_grids_free(&grids);
}
