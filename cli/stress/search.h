/* Runs a schedule on several threads, to the same first failure that one thread would find. */
#ifndef CLI_STRESS_SEARCH_H
#define CLI_STRESS_SEARCH_H

#include "stress/schedule.h"
#include "stress/trial.h"

enum { MOST_JOBS = 256 };

/*
 * Returns how many inputs passed before the first that did not, whose trial is left in *failure.
 * That stays NULL if all passed, or if memory ran out.
 */
uint64_t search_schedule(const suspect *who, const schedule *plan, size_t jobs, trial **failure);

#endif
