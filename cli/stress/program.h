/* From a source file to the command that runs it. */
#ifndef CLI_STRESS_PROGRAM_H
#define CLI_STRESS_PROGRAM_H

#include "files.h"

enum { MOST_WORDS = 12 };

typedef struct program {
    char *const *command; /* ends with NULL */
    bool is_built;        /* the command needs the workspace, and is of no use to a reader */
    uint64_t overhead;    /* memory that its language's runtime may take beyond the limit */

    char workspace[PATH_MAX]; /* also TMPDIR for the compiler and the program */
    char source[PATH_MAX], binary[PATH_MAX], main_class[NAME_MAX + 1], heap[32];
    char *words[MOST_WORDS];
} program;

/* These return exit statuses. Close the program even if they fail. */
int open_workspace(program *p);
int build_program(program *p, const char *source, uint64_t memory);
void close_program(program *p);

/* Java names its files and its entry after classes. Sets `source` and `main_class`. */
int place_java_source(program *p, const char *source);

#endif
