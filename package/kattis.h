/* How Kattis, DOMjudge and BAPCtools call a validator. The command and the packages share this. */
#ifndef PACKAGE_KATTIS_H
#define PACKAGE_KATTIS_H

#include "gridproof.h"

#include <string.h>

enum { KATTIS_FAILURE = 3, KATTIS_ACCEPT = 42, KATTIS_REJECT = 43 };

#define KATTIS_MESSAGE_FILE "judgemessage.txt"

/* Sets the options from flags that end with NULL. Returns the first unknown one, if there is one.
 */
static inline const char *read_kattis_flags(char *const *flags, gp_options *options) {
    options->ignore_case = true;
    for (; *flags; flags++) {
        if (strcmp(*flags, "case_sensitive") == 0)
            options->ignore_case = false;
        else if (strcmp(*flags, "space_change_sensitive") == 0)
            options->exact_space = true;
        else
            return *flags;
    }
    return NULL;
}

static inline int kattis_status(gp_outcome outcome) {
    if (outcome == GP_JURY_WRONG)
        return KATTIS_FAILURE;
    return outcome == GP_ACCEPTED ? KATTIS_ACCEPT : KATTIS_REJECT;
}

#endif
