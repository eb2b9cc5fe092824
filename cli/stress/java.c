/* Finds a Java source's public class and its class with `main`, so that any file name will do. */
#include "stress/program.h"

#include "console.h"

#include <ctype.h>

typedef struct java_names {
    gp_text package, public_class, main_class;
} java_names;

static bool is_name_part(char c) {
    return isalnum((unsigned char)c) || c == '_' || c == '$' || c == '.' ||
           (unsigned char)c >= 0x80;
}

/* The end of the comment, literal, name or single character that starts at `at`. */
static const char *end_of_token(const char *at) {
    if (at[0] == '/' && at[1] == '/')
        return at + strcspn(at, "\n");
    if (at[0] == '/' && at[1] == '*') {
        const char *end = strstr(at + 2, "*/");
        return end ? end + 2 : at + strlen(at);
    }
    const char *end = at + 1;
    if (*at == '"' || *at == '\'') {
        while (*end && *end != *at)
            end += end[0] == '\\' && end[1] ? 2 : 1;
        return end + (*end != '\0');
    }
    while (is_name_part(*at) && is_name_part(*end))
        end++;
    return end;
}

static bool spelled(gp_text token, const char *word) {
    return token.size == strlen(word) && memcmp(token.bytes, word, token.size) == 0;
}

static java_names find_names(const char *source) {
    gp_text none = {"", 0}, previous = none, outer_class = none;
    java_names names = {none, none, none};
    bool is_public = false;
    long depth = 0;
    for (const char *at = source, *end; *at; at = end) {
        end = end_of_token(at);
        gp_text token = {at, (size_t)(end - at)};
        depth += (*at == '{') - (*at == '}');
        if (!is_name_part(*at))
            continue;
        if (depth == 0 && spelled(previous, "package"))
            names.package = token;
        if (depth == 0 && spelled(previous, "class")) {
            outer_class = token;
            names.public_class = is_public ? token : names.public_class;
            is_public = false;
        }
        if (depth == 1 && spelled(previous, "void") && spelled(token, "main"))
            names.main_class = outer_class;
        is_public = is_public || (depth == 0 && spelled(token, "public"));
        previous = token;
    }
    return names;
}

int place_java_source(program *p, const char *source) {
    gp_error error = {0};
    gp_writer text = {.error = &error};
    int status = read_whole(source, &text);
    gp_put_char(&text, '\0');
    if (status == EXIT_DONE && !gp_ok(&error))
        status = complain_of(&error, source);
    if (status == EXIT_DONE) {
        java_names names = find_names(text.buffer);
        snprintf(p->main_class, sizeof p->main_class, "%.*s%s%.*s", (int)names.package.size,
                 names.package.bytes, names.package.size ? "." : "", (int)names.main_class.size,
                 names.main_class.bytes);
        if (names.main_class.size == 0)
            status = complain(EXIT_BAD_USE, "%s has no top-level class with `void main`", source);
        else if (names.public_class.size &&
                 make_path(p->source, "%s/%.*s.java", p->workspace, (int)names.public_class.size,
                           names.public_class.bytes))
            status = write_whole(p->source, (gp_text){text.buffer, text.used - 1});
    }
    gp_writer_close(&text);
    return status;
}
