/*
 * Inside the library a function that can fail returns false or NULL, and the call's one gp_error
 * says why. The first failure is kept, since later ones are its consequences.
 */
#ifndef GP_BASE_ERROR_H
#define GP_BASE_ERROR_H

#include "gridproof.h"

#if defined(__MINGW32__) && !defined(__clang__)
#define GP_PRINTF(text, first) __attribute__((format(gnu_printf, text, first)))
#elif defined(__GNUC__)
#define GP_PRINTF(text, first) __attribute__((format(printf, text, first)))
#else
#define GP_PRINTF(text, first)
#endif

typedef struct gp_place {
    uint64_t line, column;
} gp_place;

/* Both return false, for `return gp_fail(...)`. */
bool gp_fail(gp_error *error, gp_status status, const char *format, ...) GP_PRINTF(3, 4);
bool gp_fail_at(gp_error *error, gp_place place, const char *format, ...) GP_PRINTF(3, 4);

static inline bool gp_ok(const gp_error *error) {
    return error->status == GP_OK;
}

/* Replaces each byte that is not printable ASCII with '?'. */
void gp_make_printable(char *text);

/* Ends a public call: copies its error to the caller's, if there is one. */
gp_status gp_hand_over(const gp_error *error, gp_error *callers);

static inline const char *gp_plural(uint64_t count) {
    return count == 1 ? "" : "s";
}

#endif
