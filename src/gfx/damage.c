#include "gfx/damage.h"

#include "gfx/area.h"

enum {
    AREA_OVERHEAD = 1024, // one more area costs about as much as painting this many pixels
    LOOK_AHEAD = 256,     // marks that may vanish in a row before those after them count as new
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

static int32_t find(const Marks *marks, int32_t from, uint64_t digest) {
    const int32_t end = min_i32(marks->count, from + LOOK_AHEAD);
    for (int32_t i = from; i < end; i++) {
        if (marks->items[i].digest == digest) {
            return i;
        }
    }
    return -1;
}

static void add_marks(Damage *damage, const Marks *marks, int32_t from, int32_t end) {
    for (int32_t i = from; i < end; i++) {
        damage_add(damage, marks->items[i].bounds);
    }
}

// Marks that both frames hold, in the same order, leave the same pixels. The rest is damage.
void damage_compare(Damage *damage, const Marks *before, const Marks *now) {
    int32_t next = 0;
    for (int32_t i = 0; i < now->count; i++) {
        const int32_t same = find(before, next, now->items[i].digest);
        if (same < 0) {
            damage_add(damage, now->items[i].bounds);
        } else {
            add_marks(damage, before, next, same);
            next = same + 1;
        }
    }
    add_marks(damage, before, next, before->count);
}
