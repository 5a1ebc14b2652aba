#include "sim/visitor.h"

#include "base/random.h"

#include <inttypes.h>
#include <stdio.h>

static void show(Visitor *visitor, const char *name, Field field) {
    field.group = visitor->group;
    field.name = name;
    visitor->see(visitor, &field);
}

void visit_integer(Visitor *visitor, const char *name, int64_t value) {
    visit_decimal(visitor, name, value, 0);
}

void visit_decimal(Visitor *visitor, const char *name, int64_t value, int32_t decimals) {
    show(visitor, name, (Field){.kind = FIELD_DECIMAL, .number = value, .decimals = decimals});
}

void visit_fixed(Visitor *visitor, const char *name, int64_t value, int32_t decimals) {
    show(visitor, name, (Field){.kind = FIELD_FIXED, .number = value, .decimals = decimals});
}

void visit_bits(Visitor *visitor, const char *name, uint64_t bits) {
    show(visitor, name, (Field){.kind = FIELD_BITS, .bits = bits});
}

void visit_flag(Visitor *visitor, const char *name, bool flag) {
    visit_text(visitor, name, flag ? "true" : "false");
}

void visit_text(Visitor *visitor, const char *name, const char *text) {
    show(visitor, name, (Field){.kind = FIELD_TEXT, .text = text[0] ? text : "-"});
}

void visit_ids(Visitor *visitor, const char *name, const int32_t *ids, int32_t count) {
    char list[FIELD_TEXT_CAPACITY];
    list[0] = '\0';
    size_t used = 0;
    for (int32_t i = 0; i < count && used < sizeof list; i++) {
        used +=
            (size_t)snprintf(list + used, sizeof list - used, "%s%" PRId32, i ? "," : "", ids[i]);
    }
    visit_text(visitor, name, list);
}

uint64_t digest_add_field(uint64_t digest, const Field *field) {
    return field->kind == FIELD_TEXT ? digest_add_text(digest, field->text)
                                     : digest_add(digest, field->number) ^ field->bits;
}
