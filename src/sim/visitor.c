#include "sim/visitor.h"

#include "base/random.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

bool visit_skips_unchanged(Visitor *visitor, const void *source, size_t size) {
    if (visit_skips(visitor)) {
        return true;
    }
    if (!visitor->memo || size > VISIT_MEMO_CAPACITY) {
        return false;
    }
    const bool same = memcmp(visitor->memo, source, size) == 0;
    memcpy(visitor->memo, source, same ? 0 : size);
    visitor->index += same;
    return same;
}

void visit_field(Visitor *visitor, Field *field) {
    field->group = visitor->group;
    if (field->kind == FIELD_TEXT && !field->text[0]) {
        field->text = "-";
    }
    visitor->see(visitor, field);
    visitor->index++;
}

void visit_extra(Visitor *visitor, const char *name, int64_t value, int32_t decimals) {
    const bool unused = visitor->unused;
    visitor->unused |= value == 0;
    visit_decimal(visitor, name, value, decimals);
    visitor->unused = unused;
}

void visit_ids(Visitor *visitor, const char *name, const int32_t *ids, int32_t count) {
    if (visit_skips(visitor)) {
        return;
    }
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
