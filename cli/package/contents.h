/* What goes into a problem package. */
#ifndef CLI_PACKAGE_CONTENTS_H
#define CLI_PACKAGE_CONTENTS_H

#include "puzzle.h"

typedef struct package_order {
    const gp_puzzle *puzzle;
    bool legacy;
    uint64_t seed;
} package_order;

/* Fills an empty folder, and returns an exit status. */
int write_contents(package_order order, const char *folder);

#endif
