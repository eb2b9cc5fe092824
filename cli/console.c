#include "console.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

gp_text take_line(gp_text *text) {
    const char *end = memchr(text->bytes, '\n', text->size);
    gp_text line = {text->bytes, end ? (size_t)(end - text->bytes) : text->size};
    size_t taken = line.size + (end != NULL);
    *text = (gp_text){text->bytes + taken, text->size - taken};
    return line;
}

static bool is_safe_to_show(int32_t c) {
    return (c >= ' ' && c <= '~') || (c >= 0xA0 && c < GP_BAD_BYTE);
}

void put_escaped(gp_writer *out, const char *bytes, size_t size) {
    for (size_t i = 0, length = 0; i < size; i += length) {
        int32_t c = gp_decode(bytes + i, size - i, &length);
        if (is_safe_to_show(c)) {
            gp_put(out, bytes + i, length);
            continue;
        }
        for (size_t k = 0; k < length; k++)
            gp_putf(out, "\\x%02x", (unsigned char)bytes[i + k]);
    }
}

static bool needs_no_escape(const char *word) {
    for (size_t left = strlen(word), length = 0; left > 0; left -= length, word += length) {
        if (!is_safe_to_show(gp_decode(word, left, &length)))
            return false;
    }
    return true;
}

void put_shell_word(gp_writer *out, const char *word) {
    static const char harmless[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:,@%";
    if (*word && word[strspn(word, harmless)] == '\0') {
        gp_put_text(out, word);
        return;
    }
    bool plain = needs_no_escape(word);
    gp_put_text(out, plain ? "'" : "$'");
    for (; *word; word++) {
        if (plain && *word == '\'')
            gp_put_text(out, "'\\''");
        else if (plain || strchr(harmless, *word))
            gp_put_char(out, *word);
        else
            gp_putf(out, "\\%03o", (unsigned char)*word);
    }
    gp_put_char(out, '\'');
}

static void say_line(const char *prefix, const char *format, va_list arguments) GP_PRINTF(2, 0);

static void say_line(const char *prefix, const char *format, va_list arguments) {
    char line[4096];
    vsnprintf(line, sizeof line, format, arguments);
    gp_error error = {0};
    gp_writer escaped = {.error = &error};
    put_escaped(&escaped, line, strlen(line));
    gp_text text =
        gp_ok(&error) ? gp_writer_text(&escaped) : (gp_text){error.message, strlen(error.message)};
    clear_progress();
    fprintf(stderr, "%s%.*s\n", prefix, (int)text.size, text.bytes);
    gp_writer_close(&escaped);
}

void say(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say_line("", format, arguments);
    va_end(arguments);
}

int complain(int status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say_line("gridproof: ", format, arguments);
    va_end(arguments);
    return status;
}

int complain_of(const gp_error *error, const char *name) {
    if (error->status != GP_BAD_INPUT)
        return complain(error->status == GP_BAD_ARGUMENT ? EXIT_BAD_USE : EXIT_SYSTEM, "%s",
                        error->message);
    say("%s:%" PRIu64 ":%" PRIu64 ": %s", name, error->line, error->column, error->message);
    return EXIT_BAD_USE;
}

void say_note(void *name, uint64_t line, const char *message) {
    say("%s:%" PRIu64 ": note: %s", (const char *)name, line, message);
}

static bool is_capable_terminal(int descriptor) {
    const char *kind = getenv("TERM");
    return isatty(descriptor) && !(kind && strcmp(kind, "dumb") == 0);
}

bool wants_colour(int descriptor) {
    const char *refusal = getenv("NO_COLOR");
    return is_capable_terminal(descriptor) && !(refusal && *refusal);
}

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool progress_shown;

void show_progress(const char *format, ...) {
    static double due;
    double now = seconds_now();
    if (now < due)
        return;
    /* The first call only starts the clock, so that quick work shows nothing. */
    bool first = due == 0;
    due = now + 0.1;
    if (first || !is_capable_terminal(STDERR_FILENO))
        return;
    char line[80];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    fprintf(stderr, "\r%s\033[K", line);
    progress_shown = true;
}

void clear_progress(void) {
    if (progress_shown)
        fputs("\r\033[K", stderr);
    progress_shown = false;
}

static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static struct sigaction usual_actions[GP_COUNT(ENDING_SIGNALS)];
static atomic_int last_signal;

static void remember_signal(int number) {
    last_signal = number;
}

int caught_signal(void) {
    return last_signal;
}

void catch_signals(void) {
    for (size_t i = 0; i < GP_COUNT(ENDING_SIGNALS); i++) {
        sigaction(ENDING_SIGNALS[i], NULL, &usual_actions[i]);
        /* nohup ignores SIGHUP on purpose. */
        if (ENDING_SIGNALS[i] != SIGHUP || usual_actions[i].sa_handler != SIG_IGN)
            sigaction(ENDING_SIGNALS[i], &(struct sigaction){.sa_handler = remember_signal}, NULL);
    }
}

void release_signals(bool obey) {
    for (size_t i = 0; i < GP_COUNT(ENDING_SIGNALS); i++)
        sigaction(ENDING_SIGNALS[i], &usual_actions[i], NULL);
    if (obey && last_signal) {
        signal(last_signal, SIG_DFL);
        raise(last_signal);
    }
}
