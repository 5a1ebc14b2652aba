#include "formats/utf8.h"

#include <string.h>

// In bytes; 0 for what is cut, overlong, a surrogate or past U+10FFFF.
static size_t character_length(const char *text) {
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t lead = (uint8_t)text[0];
    if (lead < 0xC0 || lead > 0xF4) {
        return lead < 0x80;
    }
    const size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    uint32_t code = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (((uint8_t)text[i] & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | ((uint8_t)text[i] & 0x3FU);
    }
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= least[length] && code <= 0x10FFFF && !surrogate ? length : 0;
}

const char *utf8_find_stray(const char *text) {
    for (size_t length = 0; *text; text += length) {
        length = character_length(text);
        if (length == 0) {
            return text;
        }
    }
    return NULL;
}

typedef struct Shown {
    char text[sizeof "\\xNN"];
} Shown;

// The second byte of a C1 code is a stray by the time that its turn comes.
static Shown show_next(const char **text) {
    const uint8_t lead = (uint8_t)(*text)[0];
    const bool control = lead < ' ' || lead == 0x7F || (lead == 0xC2 && (uint8_t)(*text)[1] < 0xA0);
    const size_t length = control ? 0 : character_length(*text);
    Shown shown = {""};
    if (length > 0) {
        memcpy(shown.text, *text, length);
    } else {
        snprintf(shown.text, sizeof shown.text, "\\x%02X", lead);
    }
    *text += length > 0 ? length : 1;
    return shown;
}

void utf8_escape(const char *text, char *out, size_t room) {
    size_t used = 0;
    while (*text) {
        const Shown shown = show_next(&text);
        const size_t length = strlen(shown.text);
        if (used + length >= room) {
            break;
        }
        memcpy(out + used, shown.text, length);
        used += length;
    }
    out[used] = '\0';
}

void utf8_print(const char *text, FILE *out) {
    while (*text) {
        fputs(show_next(&text).text, out);
    }
}

void utf8_print_line(const char *start, const char *text, FILE *out) {
    fputs(start, out);
    utf8_print(text, out);
    fputc('\n', out);
}
