/* The pool of tweens. An id names a slot, which stays put and says where the tween now lives: in
 * a row if it is plain, or else in the array of detailed ones. */
#pragma once

#include "motion/table.h"
#include "motion/timeline.h"

/* The index of a row must fit in a slot's 24 bits. */
enum { MAX_TWEENS = 1 << 23 };

typedef enum Storage {
    STORAGE_SILENT,
    STORAGE_WAITING,
    STORAGE_PAUSED,
    STORAGE_RUNNING,
    STORAGE_DETAILED
} Storage;

typedef union Address {
    struct {
        unsigned index : SLOT_BITS; /* or the next free slot */
        unsigned easing : 5;
        unsigned storage : 3;
    };
    uint32_t word;
} Address;

typedef struct Slot {
    uint32_t serial; /* 0 while it is free */
    uint32_t tag;
    gr_owner owner;
    Address at;
} Slot;

typedef struct Tweens {
    Slot *slots;
    uint32_t capacity, slots_used, slots_free, free_slot;
    Timeline *detailed;
    uint32_t detailed_capacity, detailed_count;
    gr_finished *finished;
    uint32_t finished_capacity, finished_count;
    bool handlers_due;
    Table table;
} Tweens;

static inline uint32_t tweens_count(const Tweens *tweens) {
    return tweens->slots_used - tweens->slots_free;
}

/* How many 64-bit words that many items of the finished list reach into. */
static inline size_t finished_words(size_t items) {
    return (items * sizeof(gr_finished) + sizeof(uint64_t) - 1) / sizeof(uint64_t);
}

/* With one to spare, each item that is still free is worth a full word and a half. */
static inline size_t tweens_list_words(const Tweens *tweens) {
    return finished_words(tweens->finished_capacity) + 1;
}

/* NULL for a stale id. */
static inline Slot *tweens_find(const Tweens *tweens, gr_tween id) {
    const bool live = id.serial != 0 && id.index < tweens->slots_used &&
                      tweens->slots[id.index].serial == id.serial;
    return live ? &tweens->slots[id.index] : NULL;
}

/* The first three kinds of storage are in the order of their groups. */
static inline GroupName group_of(Storage storage, gr_easing easing) {
    return (GroupName)(storage == STORAGE_RUNNING ? (unsigned)easing & 31u
                                                  : GROUP_SILENT + (unsigned)storage);
}

static inline Storage storage_for(const float *target, bool waiting) {
    if (target == NULL) {
        return STORAGE_SILENT;
    }
    return waiting ? STORAGE_WAITING : STORAGE_RUNNING;
}

static inline void slot_set_index(Slot *slot, uint32_t index) {
    slot->at.index = index & SLOT_MASK;
}

static inline Address address_of(uint32_t index, Storage storage, gr_easing easing) {
    return (Address){{index & SLOT_MASK, (unsigned)easing & 31u, (unsigned)storage & 7u}};
}

ALWAYS_INLINE void tweens_enter_row(Tweens *tweens, Storage storage, gr_easing easing, Row row) {
    const GroupName name = group_of(storage, easing);
    const uint32_t index = table_lengthen(&tweens->table, name);
    table_put(&tweens->table, name, index, row);
    tweens->slots[slot_in(row.end_and_slot)].at = address_of(index, storage, easing);
}

/* The last tween of the group moves into the hole. Returns the index that it left. */
ALWAYS_INLINE uint32_t tweens_leave_row(Tweens *tweens, GroupName name, uint32_t index) {
    const uint32_t last = table_shorten(&tweens->table, name);
    if (last != index) {
        const Row moved = table_get(&tweens->table, last);
        table_put(&tweens->table, name, index, moved);
        slot_set_index(&tweens->slots[slot_in(moved.end_and_slot)], index);
    }
    return last;
}

static inline void tweens_leave_storage(Tweens *tweens, const Slot *slot) {
    const uint32_t index = slot->at.index;
    if (slot->at.storage == STORAGE_DETAILED) {
        tweens->detailed[index] = tweens->detailed[--tweens->detailed_count];
        slot_set_index(&tweens->slots[tweens->detailed[index].slot], index);
    } else {
        tweens_leave_row(tweens, group_of((Storage)slot->at.storage, (gr_easing)slot->at.easing),
                         index);
    }
}

static inline void tweens_free_slot(Tweens *tweens, Slot *slot) {
    slot->serial = 0;
    slot->at = (Address){.index = tweens->free_slot & SLOT_MASK};
    tweens->free_slot = (uint32_t)(slot - tweens->slots);
    if (++tweens->slots_free == tweens->slots_used) {
        /* Slots are handed out in order again, which is kinder to the cache. */
        tweens->slots_used = tweens->slots_free = 0;
    }
}

static inline void tweens_release(Tweens *tweens, Slot *slot) {
    tweens_leave_storage(tweens, slot);
    tweens_free_slot(tweens, slot);
}

/* When it ends by the clock, or NEVER. */
static inline int64_t tweens_end(const Tweens *tweens, const Slot *slot) {
    if (slot->at.storage == STORAGE_DETAILED) {
        return gr_timeline_end(&tweens->detailed[slot->at.index]);
    }
    const Table *table = &tweens->table;
    return slot->at.storage == STORAGE_PAUSED ? NEVER
                                              : row_end(table, table_get(table, slot->at.index));
}

static inline bool fits_a_row(const Timeline *timeline) {
    return timeline->kind == VALUE_FLOAT && timeline->shape == GR_SHAPE_EASING &&
           timeline->repeat == 0 && timeline->on_finish == NULL && timeline->time_scale == 1 &&
           !timeline->backwards && timeline->duration - timeline->position < ROW_SPAN;
}

static inline bool tweens_can_store(const Tweens *tweens, const Timeline *timeline) {
    return fits_a_row(timeline) || tweens->detailed_count < tweens->detailed_capacity;
}

Timeline gr_tweens_unpack(const Tweens *tweens, const Slot *slot);

/* Writes the value of a tween that has no storage, and gives it the cheapest one that can hold it.
 */
void gr_tweens_store(Tweens *tweens, Timeline *timeline);

void gr_tweens_clear(Tweens *tweens);

/* The time at which one next changes, or NEVER. */
int64_t gr_tweens_next_change(const Tweens *tweens);

/* Brings every tween to `now`, and adds those that have ended to the finished list. */
void gr_tweens_advance(Tweens *tweens, int64_t now, uint32_t last_serial);
