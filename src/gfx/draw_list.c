#include "gfx/draw_list.h"

#include "base/hash.h"
#include "gfx/vec.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 512 };

static uint64_t digest_of(const DrawCommand *command) {
    struct {
        Transform transform;
        Rect bounds;
    } geometry = {command->transform, command->bounds};
    int64_t words[sizeof geometry / sizeof(int64_t)];
    _Static_assert(sizeof words == sizeof(Transform) + sizeof(Rect),
                   "no padding, and no remainder");
    memcpy(words, &geometry, sizeof words);
    const uint64_t digest =
        digest_add_all(command->sprite ? command->sprite->key : 0, words, COUNT_OF(words));
    return digest_add(digest,
                      (int64_t)command->tint << 2 | command->additive << 1 | command->stretched);
}

void draw_list_add(DrawList *list, const DrawCommand *command) {
    if (list->count == list->capacity) {
        const int32_t capacity = max_i32(FIRST_CAPACITY, 2 * list->capacity);
        DrawCommand *items = realloc(list->items, (size_t)capacity * sizeof *items);
        if (!items) {
            return;
        }
        list->items = items;
        list->capacity = capacity;
    }
    list->items[list->count] = *command;
    list->items[list->count++].digest = digest_of(command);
}

void draw_list_free(DrawList *list) {
    free(list->items);
    *list = (DrawList){0};
}

enum {
    AREA_OVERHEAD = 1024, // one more area costs about as much as painting this many pixels
    LOOK_AHEAD = 256,     // commands that may vanish in a row before those after them count as new
};

static int64_t cost_of_joining(Rect a, Rect b) {
    return area_size(area_union(a, b)) - area_size(a) - area_size(b);
}

void damage_add(Damage *damage, Rect area) {
    while (damage->count > 0) {
        int32_t best = 0;
        int64_t min = INT64_MAX;
        for (int32_t i = 0; i < damage->count; i++) {
            const int64_t cost = cost_of_joining(area, damage->areas[i]);
            if (cost < min) {
                min = cost;
                best = i;
            }
        }
        if (min > AREA_OVERHEAD && damage->count < DAMAGE_CAPACITY) {
            break;
        }
        area = area_union(area, damage->areas[best]);
        damage->areas[best] = damage->areas[--damage->count];
    }
    damage->areas[damage->count++] = area;
}

int64_t damage_size(const Damage *damage) {
    int64_t pixels = 0;
    for (int32_t i = 0; i < damage->count; i++) {
        pixels += area_size(damage->areas[i]);
    }
    return pixels;
}

static int32_t find(const DrawList *list, int32_t from, uint64_t digest) {
    const int32_t end = min_i32(list->count, from + LOOK_AHEAD);
    for (int32_t i = from; i < end; i++) {
        if (list->items[i].digest == digest) {
            return i;
        }
    }
    return -1;
}

static void add_commands(Damage *damage, const DrawList *list, int32_t from, int32_t end) {
    for (int32_t i = from; i < end; i++) {
        damage_add(damage, list->items[i].bounds);
    }
}

// Commands that both frames hold, in the same order, leave the same pixels. The rest is damage.
void damage_compare(Damage *damage, const DrawList *before, const DrawList *now) {
    int32_t next = 0;
    for (int32_t i = 0; i < now->count; i++) {
        const int32_t same = find(before, next, now->items[i].digest);
        if (same < 0) {
            damage_add(damage, now->items[i].bounds);
        } else {
            add_commands(damage, before, next, same);
            next = same + 1;
        }
    }
    add_commands(damage, before, next, before->count);
}
