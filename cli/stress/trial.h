/* One input, the program's run on it, and the checker's word on that. */
#ifndef CLI_STRESS_TRIAL_H
#define CLI_STRESS_TRIAL_H

#include "puzzle.h"
#include "stress/runner.h"

typedef enum finding {
    PASSED,
    WRONG_ANSWER,
    BAD_FORMAT,
    CRASH,
    TIME_LIMIT,
    MEMORY_LIMIT,
    OUTPUT_LIMIT,
    NO_FINDING /* the run did not start or was abandoned; the trial's error may say why */
} finding;

typedef struct suspect {
    const gp_puzzle *puzzle;
    char *const *command;
    run_limits limits; /* the limit on output grows with each input */
} suspect;

/* Its writers point to its error, so it is passed around and swapped by pointer only. */
typedef struct trial {
    gp_error error;
    gp_writer input, output;
    run run;
    finding finding;
    gp_judgement judgement; /* zero unless the output was judged */
    char reason[320];
} trial;

/* NULL if memory has run out. */
trial *new_trial(void);
void free_trial(trial *t);

finding run_trial(const suspect *s, trial *t);

static inline void swap_trials(trial **a, trial **b) {
    trial *held = *a;
    *a = *b;
    *b = held;
}

/*
 * Replaces *failure with ever smaller ones of the same kind, until none is found or the budget
 * runs out, and returns how many runs that took. `origin.family` may be NULL.
 */
size_t shrink_failure(const suspect *s, gp_origin origin, trial **failure);

#endif
