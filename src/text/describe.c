/* Users' bytes as they appear in messages: always printable ASCII. */
#include "text/stream.h"

#include "base/memory.h"

gp_phrase gp_describe(int32_t character) {
    static const struct {
        int32_t character;
        const char *name;
    } names[] = {
        {GP_END, "the end of the file"},
        {'\n', "the end of the line"},
        {'\r', "a carriage return"},
        {' ', "a blank"},
        {'\t', "a tab"},
        {'`', "a backquote"},
        {0, "a NUL byte (a binary file, or UTF-16 with no byte-order mark)"},
        {0x1A, "Ctrl-Z"},
        {0xA0, "a no-break space"},
        {0xFEFF, "a byte-order mark"},
    };
    gp_phrase phrase;
    for (size_t i = 0; i < GP_COUNT(names); i++) {
        if (names[i].character == character) {
            snprintf(phrase.text, sizeof phrase.text, "%s", names[i].name);
            return phrase;
        }
    }
    unsigned code = (unsigned)character;
    if (character >= GP_BAD_BYTE)
        snprintf(phrase.text, sizeof phrase.text, "the byte 0x%02X", code - GP_BAD_BYTE);
    else if (character > ' ' && character <= '~')
        snprintf(phrase.text, sizeof phrase.text, "`%c`", (char)character);
    else
        snprintf(phrase.text, sizeof phrase.text, "the character U+%04X", code);
    return phrase;
}

gp_phrase gp_quote(const char *bytes, size_t size) {
    enum { SHOWN = 40 };
    gp_phrase phrase = {"`"};
    size_t used = 1, i = 0;
    for (; i < size && used <= SHOWN; i++) {
        unsigned char byte = (unsigned char)bytes[i];
        if (byte >= ' ' && byte <= '~')
            phrase.text[used++] = (char)byte;
        else
            used +=
                (size_t)snprintf(phrase.text + used, sizeof phrase.text - used, "\\x%02x", byte);
    }
    snprintf(phrase.text + used, sizeof phrase.text - used, "`%s", i < size ? " and more" : "");
    return phrase;
}
