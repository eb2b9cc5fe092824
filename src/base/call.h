/* What the public functions have in common: their options, and results that free as one block. */
#ifndef GP_BASE_CALL_H
#define GP_BASE_CALL_H

#include "base/grid.h"

/* Reads a caller's options, which may be NULL or from another version of the header. */
bool gp_adopt_options(gp_options *options, const gp_options *callers, gp_error *error);

/* Ends a call that was given NULL for the argument `name`. */
gp_status gp_refuse_null(const char *name, gp_error *callers);

/* A zeroed result of `result_size` bytes, followed by the strings that *rows points to, and slack.
 */
void *gp_allocate_with_rows(size_t result_size, gp_size size, char ***rows, gp_error *error);

#endif
