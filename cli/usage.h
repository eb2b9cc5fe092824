/* The verbs and their options: the one table behind parsing, --help, the manual and completions. */
#ifndef CLI_USAGE_H
#define CLI_USAGE_H

#include "text/writer.h"

typedef enum verb_id { SOLVE, CHECK, VALIDATE, GEN, STRESS, DRAW, PACKAGE, VERB_COUNT } verb_id;

typedef enum option_id {
    OPT_ANSWER,
    OPT_CASE,
    OPT_CASES,
    OPT_EFFORT,
    OPT_EXPLAIN,
    OPT_FAMILY,
    OPT_FILL,
    OPT_FORMAT,
    OPT_GROUP,
    OPT_HELP,
    OPT_JOBS,
    OPT_JSON,
    OPT_JUDGE,
    OPT_LIMITS,
    OPT_LIST,
    OPT_MAX_SIZE,
    OPT_MEMORY_LIMIT,
    OPT_OUTPUT,
    OPT_PLAY,
    OPT_SAVE,
    OPT_SEED,
    OPT_SIZE,
    OPT_STEP,
    OPT_TESTS,
    OPT_TESTSET,
    OPT_TIME_LIMIT,
    OPT_UNSOLVED,
    OPTION_COUNT
} option_id;

typedef struct option_usage {
    option_id id;
    const char *name;
    const char *value; /* NULL for none; FILE and DIR complete as paths; a|b lists the choices */
    const char *help;
    char letter;
} option_usage;

enum { MOST_OPTIONS = 12 };

typedef struct verb_usage {
    const char *name, *summary;
    const char *forms[4]; /* what follows the puzzle; like the lists below, ends with NULL */
    const char *about;
    option_usage options[MOST_OPTIONS];
    const char *examples[4];
} verb_usage;

extern const verb_usage verbs[VERB_COUNT];

/* A judge calls these verbs, and reads their messages and exit codes in its own way. */
static inline bool serves_a_judge(const verb_usage *verb) {
    return verb == &verbs[CHECK] || verb == &verbs[VALIDATE];
}

extern const char *const program_summary, *const exit_statuses;

void put_general_help(gp_writer *out);
void put_verb_help(const verb_usage *verb, gp_writer *out);

#endif
