/* Talking to the person at the terminal. Whatever came from outside is escaped on the way. */
#ifndef CLI_CONSOLE_H
#define CLI_CONSOLE_H

#include "text/writer.h"

#include <signal.h>

enum { EXIT_DONE, EXIT_FOUND, EXIT_BAD_USE, EXIT_SYSTEM };

/* One line on standard error. */
void say(const char *format, ...) GP_PRINTF(1, 2);

/* Says "gridproof: ..." and returns `status`. */
int complain(int status, const char *format, ...) GP_PRINTF(2, 3);

/* Says what went wrong with the input called `name`, and returns the exit status for that. */
int complain_of(const gp_error *error, const char *name);

/* For gp_options.note; the context is the input's name. */
void say_note(void *name, uint64_t line, const char *message);

/* Takes the first line off *text, and returns it without its end. */
gp_text take_line(gp_text *text);

/* Text with its control characters, and any bytes that are not UTF-8, as \xNN. */
void put_escaped(gp_writer *out, const char *bytes, size_t size);

/* One word of a command, such that a shell reads it back as it is. */
void put_shell_word(gp_writer *out, const char *word);

bool wants_colour(int descriptor);

/* A line of progress that rewrites itself, on a terminal only, and at most ten times a second. */
void show_progress(const char *format, ...) GP_PRINTF(1, 2);
void clear_progress(void);

double seconds_now(void);

/* After catch_signals, the signal that asked us to end, or 0. */
int caught_signal(void);
void catch_signals(void);

/* Restores the signals' usual effect, and with `obey` lets a caught one have it. */
void release_signals(bool obey);

#endif
