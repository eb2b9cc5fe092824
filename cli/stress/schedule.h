/* The inputs of a stress run, in order: the user's files, the tiny ones, then growing sizes. */
#ifndef CLI_STRESS_SCHEDULE_H
#define CLI_STRESS_SCHEDULE_H

#include "puzzle.h"

typedef struct entry {
    const char *path; /* of a user's file; or else */
    gp_origin origin; /* with no family, the seed is the number of a tiny input */
} entry;

/* Start from {0} and the first four fields. */
typedef struct schedule {
    const gp_puzzle *puzzle;
    uint64_t seed;
    uint32_t max_side;
    uint64_t wanted; /* generated inputs; 0 for the list once */

    char **paths;
    size_t path_count;
    gp_origin *list;
    size_t count, capacity, tiny_count;
} schedule;

/* `folder` may be NULL. Returns an exit status. Free the schedule even if this fails. */
int plan_schedule(schedule *s, const char *folder);
void free_schedule(schedule *s);

uint64_t schedule_length(const schedule *s);
entry schedule_entry(const schedule *s, uint64_t index);

/* Replaces the text in `input`. */
bool write_entry(const schedule *s, entry e, gp_writer *input);

#endif
