/* What a stress run found, for a person or as JSON, and as files. */
#ifndef CLI_STRESS_REPORT_H
#define CLI_STRESS_REPORT_H

#include "call.h"
#include "stress/schedule.h"
#include "stress/trial.h"

typedef struct report {
    const call *call;
    const schedule *schedule;
    char *const *command; /* NULL if the reader could not run it */
    uint64_t passed;

    trial *failure; /* NULL for a pass */
    bool flaky;
    size_t first_size, shrink_runs;
    gp_writer answer;
    char saved[PATH_MAX]; /* the files' path without an extension, or empty */
} report;

/* These return exit statuses. */
int print_report(report *r);
int save_counterexample(report *r, const char *folder);

#endif
