#include "formats/state_text.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

FieldPath field_path(const Field *field) {
    FieldPath path;
    snprintf(path.text, sizeof path.text, "%s%s%s", field->group ? field->group : "",
             field->group ? "." : "", field->name);
    return path;
}

bool field_is_at(const Field *field, const char *path) {
    if (field->group) {
        path = text_after(path, field->group);
        if (!path || *path++ != '.') {
            return false;
        }
    }
    return text_equal(path, field->name);
}

const char *field_text(const Field *field, NumberText *room) {
    switch (field->kind) {
    case FIELD_TEXT: return field->text;
    case FIELD_DECIMAL: *room = text_from_decimal(field->number, field->decimals); break;
    case FIELD_FIXED: *room = text_from_fixed(field->number, field->decimals); break;
    case FIELD_BITS: snprintf(room->text, sizeof room->text, "%016" PRIx64, field->bits); break;
    }
    return room->text;
}

// A comma here only separates a list, and an "e" is a gem or a hexadecimal digit.
static bool to_number(const char *text, int64_t *value) {
    enum { FINER_THAN_ANY_FIELD = 7 };
    return !strpbrk(text, ",eE") && text_to_decimal(text, FINER_THAN_ANY_FIELD, value);
}

bool field_values_agree(const char *a, const char *b) {
    int64_t first = 0;
    int64_t second = 0;
    if (to_number(a, &first) && to_number(b, &second)) {
        return first == second;
    }
    for (; *a && text_equal((char[]){*a, '\0'}, (char[]){*b, '\0'}); a++, b++) {
        a += *a == ',' ? strspn(a + 1, " ") : 0;
        b += *b == ',' ? strspn(b + 1, " ") : 0;
    }
    return !*a && !*b;
}
