#include "gfx/marks.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 512 };

static uint64_t digest_of(const Mark *mark) {
    uint64_t digest = mark->sprite ? mark->sprite->key : 0;
    digest = key_add_bytes(digest, (const char *)&mark->placing, sizeof mark->placing);
    digest = key_add_pair(digest, mark->bounds.x, mark->bounds.y);
    digest = key_add_pair(digest, mark->bounds.w, mark->bounds.h);
    return key_add(digest, mark->tint, (mark->additive ? 1U : 0U) | (mark->streak ? 2U : 0U));
}

void marks_add(Marks *marks, const Mark *mark) {
    if (marks->count == marks->capacity) {
        const int32_t capacity = max_i32(FIRST_CAPACITY, 2 * marks->capacity);
        Mark *items = realloc(marks->items, (size_t)capacity * sizeof *items);
        if (!items) {
            return;
        }
        marks->items = items;
        marks->capacity = capacity;
    }
    marks->items[marks->count] = *mark;
    marks->items[marks->count++].digest = digest_of(mark);
}

void marks_free(Marks *marks) {
    free(marks->items);
    *marks = (Marks){0};
}
