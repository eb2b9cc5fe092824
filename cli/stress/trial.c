#include "stress/trial.h"

#include <inttypes.h>

/* The judges' usual limit, and room for answers to inputs past the contest's sizes. */
enum { USUAL_OUTPUT = 8 << 20, OUTPUT_PER_INPUT_BYTE = 8 };

trial *new_trial(void) {
    trial *t = calloc(1, sizeof *t);
    if (t)
        t->input.error = t->output.error = &t->error;
    return t;
}

void free_trial(trial *t) {
    if (!t)
        return;
    gp_writer_close(&t->input);
    gp_writer_close(&t->output);
    free(t);
}

static finding judge_output(const suspect *s, trial *t) {
    gp_text input = gp_writer_text(&t->input), output = gp_writer_text(&t->output);
    if (gp_check(s->puzzle->name, gp_text_source(&input), gp_text_source(&output), NULL, NULL,
                 &t->judgement, &t->error) != GP_OK)
        return NO_FINDING;
    snprintf(t->reason, sizeof t->reason, "%s", t->judgement.message);
    if (t->judgement.outcome == GP_ACCEPTED)
        return PASSED;
    return t->judgement.outcome == GP_WRONG_ANSWER ? WRONG_ANSWER : BAD_FORMAT;
}

/* A JVM keeps to its heap by itself, and exits when that is full. */
static bool has_exhausted_heap(const run *result) {
    static const char sign[] = "java.lang.OutOfMemoryError";
    return memmem(result->errors, result->error_size, sign, sizeof sign - 1) != NULL;
}

static finding judge_run(const suspect *s, trial *t, run_limits limits) {
    char *reason = t->reason;
    size_t size = sizeof t->reason;
    int code = t->run.code;
    switch (t->run.ending) {
    case RUN_EXITED:
        if (code && has_exhausted_heap(&t->run)) {
            snprintf(reason, size, "the program ran out of Java heap");
            return MEMORY_LIMIT;
        }
        snprintf(reason, size, "the program exited with status %d", code);
        return code ? CRASH : judge_output(s, t);
    case RUN_SIGNALLED:
        snprintf(reason, size, "the program was ended by signal %d (%s)", code, strsignal(code));
        return CRASH;
    case RUN_OUT_OF_TIME:
        snprintf(reason, size, "the program was still running after %g s", limits.seconds);
        return TIME_LIMIT;
    case RUN_OUT_OF_MEMORY:
        snprintf(reason, size, "the program held more than %" PRIu64 " MiB", limits.memory >> 20);
        return MEMORY_LIMIT;
    case RUN_OUT_OF_OUTPUT:
        snprintf(reason, size, "the program printed more than %zu MiB", limits.output >> 20);
        return OUTPUT_LIMIT;
    case RUN_NOT_STARTED:
        gp_fail(&t->error, GP_BAD_ARGUMENT, "cannot start %.160s: %s", s->command[0],
                strerror(code));
        break;
    case RUN_ABANDONED:
        break;
    }
    return NO_FINDING;
}

finding run_trial(const suspect *s, trial *t) {
    t->judgement = (gp_judgement){0};
    run_limits limits = s->limits;
    limits.output = USUAL_OUTPUT + OUTPUT_PER_INPUT_BYTE * t->input.used;
    if (gp_ok(&t->error))
        run_program(s->command, gp_writer_text(&t->input), limits, &t->output, &t->run);
    t->finding = gp_ok(&t->error) ? judge_run(s, t, limits) : NO_FINDING;
    return t->finding;
}
