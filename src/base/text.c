#include "base/text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char no_break_space[] = "\xC2\xA0";
static const char minus_sign[] = "\xE2\x88\x92";

static bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

// The length in bytes of the blank at `text`, or 0.
static size_t blank_at(const char *text) {
    if (*text == ' ' || *text == '\t' || *text == '\r' || *text == '\n') {
        return 1;
    }
    return text[0] == no_break_space[0] && text[1] == no_break_space[1] ? 2 : 0;
}

static char *skip_blanks(char *text) {
    while (blank_at(text)) {
        text += blank_at(text);
    }
    return text;
}

const char *text_after(const char *text, const char *prefix) {
    while (*prefix && lower_case(*text) == lower_case(*prefix)) {
        text++;
        prefix++;
    }
    return *prefix ? NULL : text;
}

bool text_equal(const char *a, const char *b) {
    const char *rest = text_after(a, b);
    return rest && !*rest;
}

int32_t text_compare_naturally(const char *a, const char *b) {
    const int32_t plainly = strcmp(a, b);
    while (*a && *b) {
        if (is_digit(*a) && is_digit(*b)) {
            a += strspn(a, "0");
            b += strspn(b, "0");
            const size_t a_digits = strspn(a, "0123456789");
            const size_t b_digits = strspn(b, "0123456789");
            const int32_t order =
                a_digits != b_digits ? (a_digits < b_digits ? -1 : 1) : strncmp(a, b, a_digits);
            if (order != 0) {
                return order;
            }
            a += a_digits;
            b += b_digits;
        } else if (lower_case(*a) != lower_case(*b)) {
            break;
        } else {
            a++;
            b++;
        }
    }
    return *a || *b ? lower_case(*a) - lower_case(*b) : plainly;
}

bool text_take(char **rest, const char *words) {
    char *at = skip_blanks(*rest);
    for (; *words; words++) {
        if (*words == ' ' ? !blank_at(at) : lower_case(*at) != lower_case(*words)) {
            return false;
        }
        at = *words == ' ' ? skip_blanks(at) : at + 1;
    }
    if (*at && !blank_at(at)) {
        return false;
    }
    *rest = skip_blanks(at);
    return true;
}

char *text_trim(char *text) {
    text = skip_blanks(text);
    char *end = text + strlen(text);
    while (end > text && (blank_at(end - 1) == 1 || (end - text > 1 && blank_at(end - 2) == 2))) {
        end -= blank_at(end - 1) == 1 ? 1 : 2;
    }
    *end = '\0';
    return text;
}

char *text_without_comment(char *text) {
    char *mark = strchr(text, '#');
    while (mark && mark != text && !(strchr(" \t", mark[-1]) && strspn(mark + 1, " \t") > 0)) {
        mark = strchr(mark + 1, '#');
    }
    if (mark) {
        *mark = '\0';
    }
    return mark ? text_trim(text) : text;
}

char *text_next_word(char **rest) {
    char *word = skip_blanks(*rest);
    char *end = word;
    while (*end && !blank_at(end)) {
        end++;
    }
    *rest = skip_blanks(end);
    *end = '\0';
    return word;
}

char *text_next_line(char **rest) {
    char *line = *rest;
    char *end = line + strcspn(line, "\r\n");
    *rest = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0');
    *end = '\0';
    return line;
}

static const char *read_sign(const char *text, bool *negative) {
    if (strncmp(text, minus_sign, strlen(minus_sign)) == 0) {
        *negative = true;
        return text + strlen(minus_sign);
    }
    *negative = *text == '-';
    return *text == '-' || *text == '+' ? text + 1 : text;
}

// strtod would follow the locale and round in binary; files must read the same everywhere.
bool text_to_decimal(const char *text, int32_t decimals, int64_t *value) {
    bool negative = false;
    text = read_sign(text, &negative);
    int64_t digits = 0;
    int64_t power = decimals;
    bool any_digit = false;
    bool in_fraction = false;
    for (; is_digit(*text) || (!in_fraction && (*text == '.' || *text == ',')); text++) {
        if (!is_digit(*text)) {
            in_fraction = true;
        } else if (digits < INT64_MAX / 10 - 1) {
            digits = digits * 10 + (*text - '0');
            power -= in_fraction;
            any_digit = true;
        } else {
            power += !in_fraction;
        }
    }
    if (lower_case(*text) == 'e' && is_digit(text[1 + (text[1] == '-' || text[1] == '+')])) {
        char *end = NULL;
        const long exponent = strtol(text + 1, &end, 10);
        power += exponent < -99 ? -99 : exponent > 99 ? 99 : exponent;
        text = end;
    }
    for (; power > 0 && digits <= INT64_MAX / 10; power--) {
        digits *= 10;
    }
    for (; power < 0; power++) {
        digits = (digits + (power == -1 ? 5 : 0)) / 10;
    }
    *value = negative ? -digits : digits;
    return any_digit && !*text && power == 0;
}

bool text_could_be_thousands(const char *text) {
    const char *mark = strpbrk(text, ".,");
    return mark && strlen(mark + 1) == 3 && text[0] != '0';
}

bool text_to_integer(const char *text, int64_t *value) {
    const char *mark = strpbrk(text, ".,");
    const bool whole = !mark || strspn(mark + 1, "0") == strlen(mark + 1);
    return whole && !strpbrk(text, "eE") && !text_could_be_thousands(text) &&
           text_to_decimal(text, 0, value);
}

static bool to_bits(const char *text, const char *digits, int base, uint64_t *value) {
    errno = 0;
    *value = strtoull(text, NULL, base);
    return text[0] && !text[strspn(text, digits)] && errno == 0;
}

bool text_to_hex(const char *text, uint64_t *value) {
    return to_bits(text, "0123456789abcdefABCDEF", 16, value);
}

bool text_to_switch(const char *text, bool *value) {
    static const char *const names[] = {"off", "on", "false", "true", "no", "yes", "0", "1"};
    int32_t index = 0;
    const bool known = text_to_word(text, &(Words){names, COUNT_OF(names)}, &index);
    *value = index % 2 == 1;
    return known;
}

bool text_to_word(const char *text, const Words *words, int32_t *index) {
    for (int32_t i = 0; i < words->count; i++) {
        if (text_equal(text, words->names[i])) {
            *index = i;
            return true;
        }
    }
    return false;
}

bool read_number(const char *text, NumberRule rule, int64_t *value, FileLocation where,
                 Errors *errors) {
    const int32_t decimals = rule.decimal ? MILLI_DECIMALS : 0;
    const bool read =
        rule.decimal ? text_to_decimal(text, decimals, value) : text_to_integer(text, value);
    if (read && *value >= rule.min && *value <= rule.max) {
        return true;
    }
    const bool ambiguous = !rule.decimal && text_could_be_thousands(text);
    return error_at(errors, where, "%s must be a %snumber from %s to %s, not '%.60s'%s", rule.name,
                    rule.decimal ? "" : "whole ", text_from_decimal(rule.min, decimals).text,
                    text_from_decimal(rule.max, decimals).text, text,
                    ambiguous ? " (write it without a separator)" : "");
}

bool read_int32(const char *text, NumberRule rule, int32_t *value, FileLocation where,
                Errors *errors) {
    int64_t number = 0;
    const bool read = read_number(text, rule, &number, where, errors);
    *value = read ? (int32_t)number : *value;
    return read;
}

bool line_take_number(WordLine *line, const char *name, int32_t min, int32_t max, int32_t *value) {
    return read_int32(text_next_word(&line->rest), (NumberRule){name, false, min, max}, value,
                      line->where, line->errors);
}

bool line_take_int64(WordLine *line, const char *name, int64_t min, int64_t max, int64_t *value) {
    return read_number(text_next_word(&line->rest), (NumberRule){name, false, min, max}, value,
                       line->where, line->errors);
}

bool line_take_word(WordLine *line, const char *name, const Words *words, int32_t *index) {
    return read_word(text_next_word(&line->rest), name, words, index, line->where, line->errors);
}

bool line_is_over(const WordLine *line) {
    return expect_no_more(line->rest, line->where, line->errors);
}

bool expect_no_more(const char *rest, FileLocation where, Errors *errors) {
    return !rest[0] || error_at(errors, where, "'%.60s' is more than this line takes", rest);
}

bool read_signature(char *text, const char *kind, int32_t newest, FileLocation where,
                    Errors *errors) {
    const char *named = text_after(text_next_word(&text), "gemreel-");
    int64_t format = 0;
    if (!named || !text_equal(named, kind) || !text_to_integer(text, &format) || format < 1) {
        return error_at(errors, where, "not a %s: the first line must be 'gemreel-%s %d'", kind,
                        kind, (int)newest);
    }
    return format <= newest ||
           error_at(errors, where,
                    "%s format %" PRId64 " is newer than this Gemreel, which reads format %d", kind,
                    format, (int)newest);
}

bool read_word(const char *text, const char *name, const Words *words, int32_t *index,
               FileLocation where, Errors *errors) {
    return text_to_word(text, words, index) || error_at(errors, where, "%s must be %s, not '%.60s'",
                                                        name, text_from_words(words).text, text);
}

bool read_seed(const char *text, uint64_t *seed, FileLocation where, Errors *errors) {
    return to_bits(text, "0123456789", 10, seed) ||
           error_at(errors, where, "a seed is a whole number from 0 to %" PRIu64 ", not '%.60s'",
                    UINT64_MAX, text);
}

bool text_ends_with(const char *text, const char *ending) {
    const size_t length = strlen(text);
    return length >= strlen(ending) && text_equal(text + length - strlen(ending), ending);
}

NumberText text_from_fixed(int64_t value, int32_t decimals) {
    NumberText number;
    char *const end = number.text + sizeof number.text;
    char *start = end;
    *--start = '\0';
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    for (int32_t digit = 0; digit <= decimals || rest > 0; digit++, rest /= 10) {
        if (digit == decimals && digit > 0) {
            *--start = '.';
        }
        *--start = (char)('0' + rest % 10);
    }
    if (value < 0) {
        *--start = '-';
    }
    memmove(number.text, start, (size_t)(end - start));
    return number;
}

NumberText text_from_decimal(int64_t value, int32_t decimals) {
    for (; decimals > 0 && value % 10 == 0; decimals--) {
        value /= 10;
    }
    return text_from_fixed(value, decimals);
}

WordList text_from_words(const Words *words) {
    WordList list = {""};
    size_t used = 0;
    for (int32_t i = 0; i < words->count && used < sizeof list.text; i++) {
        const char *joint = i == 0 ? "" : i == words->count - 1 ? " or " : ", ";
        used += (size_t)snprintf(list.text + used, sizeof list.text - used, "%s%s", joint,
                                 words->names[i]);
    }
    return list;
}

int32_t text_distance(const char *a, const char *b) {
    enum { LONGEST = 64 }; // longer than any name
    int32_t rows[3][LONGEST + 1] = {{0}};
    int32_t width = 0;
    for (; width < LONGEST && b[width]; width++) {
        rows[0][width + 1] = width + 1;
    }
    int32_t i = 0;
    for (; i < LONGEST && a[i]; i++) {
        const int32_t *above = rows[i % 3];
        int32_t *row = rows[(i + 1) % 3];
        row[0] = i + 1;
        for (int32_t j = 0; j < width; j++) {
            const int32_t changed = above[j] + (lower_case(a[i]) != lower_case(b[j]));
            row[j + 1] = min_i32(changed, min_i32(row[j], above[j + 1]) + 1);
            if (i > 0 && j > 0 && lower_case(a[i]) == lower_case(b[j - 1]) &&
                lower_case(a[i - 1]) == lower_case(b[j])) {
                row[j + 1] = min_i32(row[j + 1], rows[(i + 2) % 3][j - 1] + 1);
            }
        }
    }
    return rows[i % 3][width];
}

// With ASCII for its full-width forms, U+FF01 to U+FF5E, which an input method types unasked.
static WordList narrowed(const char *text) {
    WordList plain = {""};
    for (size_t used = 0; *text && used + 1 < sizeof plain.text; used++, text++) {
        const uint8_t *bytes = (const uint8_t *)text;
        const bool wide = bytes[0] == 0xEF && (bytes[1] & 0xFE) == 0xBC && bytes[2];
        plain.text[used] = (char)(wide ? ' ' + (bytes[1] & 1) * 64 + (bytes[2] & 63) : bytes[0]);
        text += wide ? 2 : 0;
    }
    return plain;
}

bool text_is_near(const char *text, const char *name) {
    const WordList plain[] = {narrowed(text), narrowed(name)};
    text = plain[0].text;
    name = plain[1].text;
    const size_t slips = strlen(name) > 4 ? 2 : strlen(name) > 2;
    return strlen(text) <= strlen(name) + slips && strlen(name) <= strlen(text) + slips &&
           text_distance(text, name) <= (int32_t)slips;
}

const char *text_nearest(const char *text, const Words *words) {
    const char *best = NULL;
    for (int32_t i = 0; i < words->count; i++) {
        const char *name = words->names[i];
        if (text_is_near(text, name) &&
            (!best || text_distance(text, name) < text_distance(text, best))) {
            best = name;
        }
    }
    return best;
}

WordList text_suggestion(const char *name) {
    WordList list = {""};
    if (name) {
        snprintf(list.text, sizeof list.text, "; did you mean %s?", name);
    }
    return list;
}

// In bytes; 0 for what is cut, overlong, a surrogate or past U+10FFFF.
static size_t character_length(const char *text) {
    static const uint32_t min[] = {0, 0, 0x80, 0x800, 0x10000};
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
    return code >= min[length] && code <= 0x10FFFF && !surrogate ? length : 0;
}

const char *utf8_find_invalid(const char *text) {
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
