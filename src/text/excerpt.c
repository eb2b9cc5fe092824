#include "text/excerpt.h"

#include "base/numbers.h"

#include <inttypes.h>

typedef struct extent {
    uint32_t first, last;
} extent;

/* Up to `length` positions of `known`, centred between `a` and `b` as far as they can be. */
static extent window(extent known, uint32_t a, uint32_t b, uint32_t length) {
    uint32_t last =
        (uint32_t)gp_min(known.last, gp_max((a + b + length) / 2, known.first + length - 1));
    return (extent){last - known.first < length ? known.first : last - length + 1, last};
}

static bool is_marked(const gp_excerpt *excerpt, gp_cell cell) {
    for (size_t i = 0; i < excerpt->mark_count; i++)
        if (gp_same_cell(excerpt->marks[i], cell))
            return true;
    return false;
}

static int digit_count(uint32_t number) {
    return snprintf(NULL, 0, "%" PRIu32, number);
}

bool gp_excerpt_holds(gp_cell from, gp_cell to) {
    return gp_distance(from.row, to.row) < GP_EXCERPT_ROWS &&
           gp_distance(from.column, to.column) < GP_EXCERPT_COLUMNS;
}

void gp_put_excerpt(gp_writer *writer, const gp_excerpt *excerpt, gp_cell from, gp_cell to) {
    extent rows =
        window((extent){excerpt->first.row, excerpt->last.row}, from.row, to.row, GP_EXCERPT_ROWS);
    extent columns = window((extent){excerpt->first.column, excerpt->last.column}, from.column,
                            to.column, GP_EXCERPT_COLUMNS);
    int margin = 2 + digit_count(rows.last);

    /* A cell is three characters wide, so long numbers label only some of the columns. */
    uint32_t every = (uint32_t)digit_count(columns.last) / 3 + 1;
    gp_putf(writer, "%*s", margin, "");
    for (uint32_t column = columns.first + every - 1; column <= columns.last; column += every)
        gp_putf(writer, "%*" PRIu32, (int)(3 * every), column);
    gp_put_char(writer, '\n');

    for (uint32_t row = rows.first; row <= rows.last; row++) {
        gp_putf(writer, "%*" PRIu32 " ", margin, row);
        for (uint32_t column = columns.first; column <= columns.last; column++) {
            gp_cell cell = {row, column};
            char symbol = excerpt->symbol(excerpt->context, cell);
            if (is_marked(excerpt, cell))
                gp_putf(writer, "[%c]", symbol);
            else
                gp_putf(writer, " %c%s", symbol, column < columns.last ? " " : "");
        }
        gp_put_char(writer, '\n');
    }
}
