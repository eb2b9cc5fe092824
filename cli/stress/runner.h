/* Runs a program on one input, within limits, and leaves none of its process group behind. */
#ifndef CLI_STRESS_RUNNER_H
#define CLI_STRESS_RUNNER_H

#include "text/writer.h"

typedef struct run_limits {
    double seconds;
    uint64_t memory; /* resident bytes; an address-space limit would break a JVM or a sanitizer */
    size_t output;
    bool first_errors; /* keep the start of standard error, as for a compiler, and not the end */
} run_limits;

typedef enum run_ending {
    RUN_EXITED,
    RUN_SIGNALLED,
    RUN_OUT_OF_TIME,
    RUN_OUT_OF_MEMORY,
    RUN_OUT_OF_OUTPUT,
    RUN_NOT_STARTED,
    RUN_ABANDONED /* we were interrupted, or the output's error says what failed */
} run_ending;

enum { KEPT_ERRORS = 4096 };

typedef struct run {
    run_ending ending;
    int code; /* the exit status, the signal, or why it did not start */
    double seconds;
    char errors[KEPT_ERRORS]; /* part of its standard error */
    size_t error_size;
} run;

/* `command` ends with NULL. Its standard output replaces the text in `output`, which has no sink.
 */
void run_program(char *const *command, gp_text input, run_limits limits, gp_writer *output,
                 run *result);

#endif
