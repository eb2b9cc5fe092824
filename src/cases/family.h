/* A family is one way to make inputs, aimed at one way in which solutions fail. */
#ifndef GP_CASES_FAMILY_H
#define GP_CASES_FAMILY_H

#include "base/random.h"
#include "text/writer.h"

typedef struct gp_generator {
    gp_size size;
    uint64_t cases; /* 0 leaves it to the family */
    gp_random random;
    gp_writer *out;
    gp_error *error;
} gp_generator;

/* A family works at every size; where its idea needs more room, it does the nearest thing. */
typedef struct gp_family {
    const char *name, *summary;
    void (*write)(gp_generator *generator);
} gp_family;

static inline gp_cell gp_random_cell(gp_random *random, gp_size size) {
    uint32_t row = gp_random_below(random, size.rows);
    return gp_cell_at(row, gp_random_below(random, size.columns));
}

/*
 * Appends the grid numbered *index among all grids of the `sizes` over the `symbols`. Past the last
 * one it returns false, and has taken their number off *index.
 */
bool gp_nth_grid(uint64_t *index, const gp_size *sizes, size_t size_count, const char *symbols,
                 gp_grids *grids, gp_error *error);

#endif
