/*
 * The one reader of puzzle inputs: headers of numbers, and grids of symbols.
 *
 * Clean rows are handed over where they lie in the stream's buffer. Only a row that turns out to
 * hold something else is read again, one character at a time.
 */
#ifndef GP_TEXT_READER_H
#define GP_TEXT_READER_H

#include "base/grid.h"
#include "simd/kernels.h"
#include "text/places.h"
#include "text/stream.h"

typedef struct gp_limits {
    const char *name;
    uint64_t cases, side, cells;
    bool square;
} gp_limits;

/* What the reader must know of a puzzle's input. */
typedef struct gp_format {
    const char *symbols; /* '.' first, then one or two more */
    bool side_alone;     /* a square grid's size may be one number */
    gp_limits limits;    /* gridproof's own */
    gp_limits strict[2]; /* the contest's, and a smaller set where it has one */
} gp_format;

typedef struct gp_reader {
    gp_stream stream;
    gp_error *error;
    const gp_kernels *kernels;
    const gp_format *format;
    const gp_limits *limits;
    const gp_options *options; /* for its notes; may be NULL */
    bool strict;               /* tolerate nothing */
    char *tidy;                /* the last row that needed cleaning */
    size_t tidy_capacity;
    gp_places *places; /* if set, learns where in the file each cell stood */
} gp_reader;

/* `strict` is one of the format's strict limits, or NULL. Close the reader even if this fails. */
bool gp_reader_open(gp_reader *reader, gp_source source, const gp_format *format,
                    const gp_limits *strict, gp_error *error);
void gp_reader_close(gp_reader *reader);

/* An input starts with its preamble: any title lines and an opening code fence. */
bool gp_read_preamble(gp_reader *reader);
bool gp_read_case_count(gp_reader *reader, uint64_t *count);
bool gp_read_size(gp_reader *reader, gp_size *size);

/* The next row, valid until the next call. `index` counts from 0, and is for messages. */
const char *gp_read_row(gp_reader *reader, gp_size size, size_t index);

/*
 * Takes rows that have the right length but may hold any bytes, and returns how many leading rows
 * held only symbols. It is given the first other row again, cleaned; the bytes before the first
 * stray one stay the same.
 */
typedef size_t gp_row_taker(void *context, const gp_rows *rows);
bool gp_read_rows(gp_reader *reader, gp_size size, gp_row_taker *take, void *context);

bool gp_read_grid(gp_reader *reader, gp_size size, gp_grids *grids);

/* What follows a grid: an empty line, another case, or nothing. */
bool gp_read_separator(gp_reader *reader, gp_size size);
bool gp_read_case_end(gp_reader *reader, gp_size size, bool last);
bool gp_read_end(gp_reader *reader, gp_size size);

/* After a failure: is the text around it made of another format's symbols? */
bool gp_reader_resembles(const gp_reader *reader, const gp_format *other);

#endif
