/* The table of puzzles, through which every verb reaches them, and the verbs' common steps. */
#ifndef GP_PUZZLE_H
#define GP_PUZZLE_H

#include "cases/cut.h"
#include "cases/family.h"
#include "scene/subject.h"
#include "text/job.h"

typedef struct gp_puzzle {
    const char *name, *summary;
    const gp_format *format;
    bool fills, searches; /* do the options `fill` and `effort` mean anything? */

    /* Reads a whole input and writes its answer, and the reasons if they are wanted. */
    bool (*answer)(const gp_job *job);
    gp_checker *check;

    /* A whole input to its grids, and back. */
    bool (*load)(gp_reader *input, gp_grids *grids);
    void (*save)(const gp_grids *grids, gp_writer *out);
    size_t grids_per_case;

    const gp_family *families; /* ends with a NULL name */
    /* The tiny inputs one by one, some of them illegal. False past the last. */
    bool (*tiny)(uint64_t index, gp_grids *grids, gp_error *error);
    gp_cut *const *cuts; /* ends with NULL */

    void (*draw)(const gp_subject *subject, gp_scene *scene);
} gp_puzzle;

/* Ends with a NULL name. */
extern const gp_puzzle gp_puzzles[];

const gp_puzzle *gp_find_puzzle(const char *name, gp_error *error);

/* Closes a reader. If its input was bad and looks like another puzzle's, the error says so. */
void gp_finish_reading(gp_reader *reader);

/* `strict` is as for gp_reader_open; `options` may be NULL. Free the grids even if this fails. */
bool gp_load(const gp_puzzle *puzzle, gp_source input, const gp_limits *strict,
             const gp_options *options, gp_grids *grids, gp_error *error);

size_t gp_family_count(const gp_puzzle *puzzle);
const gp_family *gp_find_family(const gp_puzzle *puzzle, const char *name, gp_error *error);

/* All that decides a generated input. */
typedef struct gp_origin {
    const gp_family *family;
    gp_size size;
    uint64_t seed;
    uint64_t cases; /* 0 leaves it to the family */
} gp_origin;

bool gp_generate(const gp_puzzle *puzzle, gp_origin origin, gp_writer *out);

/* What to draw of an input. The fields are as in gp_subject. */
typedef struct gp_view {
    uint64_t case_number; /* 0 for the one with the answer's first fault, or else the first */
    const gp_options *options;
    bool unsolved;
    const gp_text *answer;
    const char *entries;
    bool wants_hint;
} gp_view;

/* Free the scene even if this fails. */
bool gp_draw(const gp_puzzle *puzzle, gp_text input, const gp_view *view, gp_scene *scene,
             gp_error *error);

#endif
