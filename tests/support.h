/* What the unit tests share: the library's verbs on strings. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include "puzzle.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

/* Each returned string is the caller's to free. Any failure of the library fails the test. */
char *solved(const char *puzzle, const char *input, const gp_options *options);
char *generated(const char *puzzle, const char *family, gp_size size, uint64_t seed);
gp_judgement judged(const char *puzzle, const char *input, const char *output);

/* Solves bytes that arrive at most `chunk` at a time. The output is returned even on failure. */
char *try_solving(const char *puzzle, gp_text input, size_t chunk, const gp_options *options,
                  gp_error *error);

char *finish_string(gp_writer *writer);
gp_text text_of(const char *string);

void assert_contains(const char *text, const char *part);

/* A small grid whose rows can be passed to the typed functions. */
enum { MOST_SIDE = 200 };

typedef struct sheet {
    int rows, columns;
    char cells[MOST_SIDE][MOST_SIDE + 1];
    const char *lines[MOST_SIDE];
} sheet;

void start_sheet(sheet *s, int rows, int columns, char symbol);
void load_sheet(sheet *s, const char *puzzle, const char *input, size_t index);

static inline char sheet_at(const sheet *s, int row, int column) {
    bool inside = row >= 0 && row < s->rows && column >= 0 && column < s->columns;
    return (char)(inside ? s->cells[row][column] : 0);
}

static inline int random_int(gp_random *random, int least, int most) {
    return least + (int)gp_random_below(random, (uint32_t)(most - least + 1));
}

#endif
