/* The files that packages are made of, built into the command so that it needs no source tree. */
#ifndef CLI_PACKAGE_EMBEDDED_H
#define CLI_PACKAGE_EMBEDDED_H

#include "text/writer.h"

/* For each file its path and then its text, both ending in NUL. An empty path ends the list. */
extern const unsigned char embedded_files[];

/* The text of the file at FOLDER/NAME, or NULL. */
const char *find_embedded(const char *folder, const char *name);

/*
 * Writes one C file that holds package/NAME and all that it includes from the project. Names are
 * looked up in the puzzle's folder first. `out` must have no sink.
 * Comments are dropped, to fit what online judges accept.
 */
void put_amalgamation(gp_writer *out, const char *puzzle_folder, const char *name);

#endif
