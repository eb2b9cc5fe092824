/* The moves that a body must waste before it can free its first pinned cell: see docs/amoeba.md. */
#ifndef GP_AMOEBA_PLAN_BOUND_H
#define GP_AMOEBA_PLAN_BOUND_H

#include "amoeba/board.h"

enum {
    GP_CUT = GP_FIRST_MARK,        /* removing it splits the body */
    GP_PINNED = GP_FIRST_MARK << 1 /* the target lacks it, and removing it parts two shared cells */
};

typedef struct gp_visit gp_visit;

/* Room for surveying one body after another on the same board. */
typedef struct gp_survey {
    gp_board board; /* the last body, with the marks above */
    uint32_t *labels, *distances, *queue;
    gp_visit *visits;
} gp_survey;

/* Free the survey even if this fails. */
bool gp_survey_start(gp_survey *survey, const gp_board *board, gp_error *error);
void gp_survey_free(gp_survey *survey);

/* How many moves every plan needs beyond one for each missing cell of the target. */
size_t gp_forced_waste(gp_survey *survey, const gp_board *board);

/* The same, from both ends of the plan. It is 0 on failure. */
size_t gp_forced_waste_at_ends(const gp_board *board, gp_error *error);

#endif
