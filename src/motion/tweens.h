/* The pool of tweens. An id names a slot, which stays put and says where the tween now lives: in
 * a lane if it is plain, or else in the array of detailed ones. */
#ifndef MOTION_TWEENS_H
#define MOTION_TWEENS_H

#include "motion/lanes.h"
#include "motion/timeline.h"

/* The place of a lane must fit in a slot's 24 bits. */
enum { MAX_TWEENS = 1 << 23 };

typedef enum Home { HOME_SILENT, HOME_WAITING, HOME_PAUSED, HOME_RUNNING, HOME_DETAILED } Home;

typedef struct Address {
    unsigned place : SLOT_BITS; /* or the next free slot */
    unsigned easing : 5;
    unsigned home : 3;
} Address;

typedef struct Slot {
    uint32_t serial; /* 0 while it is free */
    uint32_t tag;
    gr_owner owner;
    Address at;
} Slot;

typedef struct Tweens {
    Slot *slots;
    uint32_t capacity, count, slots_used, free_slot;
    Timeline *detailed;
    uint32_t detailed_capacity, detailed_count;
    gr_finished *finished;
    uint32_t finished_capacity, finished_count;
    bool handlers_due;
    Lanes lanes;
} Tweens;

/* NULL for a stale id. */
static inline Slot *tweens_find(const Tweens *tweens, gr_tween id) {
    const bool live = id.serial != 0 && id.index < tweens->slots_used &&
                      tweens->slots[id.index].serial == id.serial;
    return live ? &tweens->slots[id.index] : NULL;
}

/* The first three homes are in the order of their groups. */
static inline GroupName group_of(Home home, gr_easing easing) {
    return (GroupName)(home == HOME_RUNNING ? (unsigned)easing & 31u
                                            : GROUP_SILENT + (unsigned)home);
}

static inline Home home_for(const float *target, bool waiting) {
    if (target == NULL) {
        return HOME_SILENT;
    }
    return waiting ? HOME_WAITING : HOME_RUNNING;
}

static inline void slot_set_place(Slot *slot, uint32_t place) {
    slot->at.place = place & SLOT_MASK;
}

ALWAYS_INLINE void tweens_enter_lane(Tweens *tweens, Home home, gr_easing easing, Lane lane) {
    const uint32_t place = lanes_add(&tweens->lanes, group_of(home, easing), lane);
    tweens->slots[slot_in(lane.end_and_slot)].at =
        (Address){place & SLOT_MASK, (unsigned)easing & 31u, (unsigned)home & 7u};
}

/* The last tween of the group moves into the hole. */
ALWAYS_INLINE void tweens_leave_lane(Tweens *tweens, GroupName name, uint32_t place) {
    const uint32_t last = lanes_shorten(&tweens->lanes, name);
    if (last != place) {
        const Lane moved = lanes_get(&tweens->lanes, last);
        lanes_put(&tweens->lanes, name, place, moved);
        slot_set_place(&tweens->slots[slot_in(moved.end_and_slot)], place);
    }
}

static inline void tweens_leave_home(Tweens *tweens, const Slot *slot) {
    const uint32_t place = slot->at.place;
    if (slot->at.home == HOME_DETAILED) {
        tweens->detailed[place] = tweens->detailed[--tweens->detailed_count];
        slot_set_place(&tweens->slots[tweens->detailed[place].slot], place);
    } else {
        tweens_leave_lane(tweens, group_of((Home)slot->at.home, (gr_easing)slot->at.easing), place);
    }
}

static inline void tweens_free_slot(Tweens *tweens, Slot *slot) {
    slot->serial = 0;
    slot->at = (Address){.place = tweens->free_slot & SLOT_MASK};
    tweens->free_slot = (uint32_t)(slot - tweens->slots);
    if (--tweens->count == 0) {
        /* Slots are handed out in order again, which is kinder to the cache. */
        tweens->slots_used = 0;
    }
}

static inline void tweens_release(Tweens *tweens, Slot *slot) {
    tweens_leave_home(tweens, slot);
    tweens_free_slot(tweens, slot);
}

/* When it ends by the clock, or NEVER. */
static inline int64_t tweens_end(const Tweens *tweens, const Slot *slot) {
    if (slot->at.home == HOME_DETAILED) {
        return gr_timeline_end(&tweens->detailed[slot->at.place]);
    }
    const Lanes *lanes = &tweens->lanes;
    return slot->at.home == HOME_PAUSED ? NEVER : lane_end(lanes, lanes_get(lanes, slot->at.place));
}

static inline bool fits_a_lane(const Timeline *timeline) {
    return timeline->kind == VALUE_FLOAT && timeline->shape == GR_SHAPE_EASING &&
           timeline->repeat == 0 && timeline->on_finish == NULL && timeline->time_scale == 1 &&
           !timeline->backwards && timeline->duration - timeline->position < LANE_SPAN;
}

static inline bool tweens_can_house(const Tweens *tweens, const Timeline *timeline) {
    return fits_a_lane(timeline) || tweens->detailed_count < tweens->detailed_capacity;
}

Timeline gr_tweens_unpack(const Tweens *tweens, const Slot *slot);

/* Writes the value of a tween that has no home, and gives it the cheapest one that can hold it. */
void gr_tweens_house(Tweens *tweens, Timeline *timeline);

void gr_tweens_clear(Tweens *tweens);
void gr_tweens_cancel_owned(Tweens *tweens, gr_owner owner);

/* The time at which one next changes, or NEVER. */
int64_t gr_tweens_next_change(const Tweens *tweens);

/* Brings every tween to `now`, and adds those that have ended to the finished list. */
void gr_tweens_advance(Tweens *tweens, int64_t now, uint32_t last_serial);

/* While ended tweens are sorted, a plain one goes by the place of its lane, which leads straight
 * to its end. A detailed one goes by its slot plus this. */
enum { DETAILED_ENTRY = 1 << SLOT_BITS };

static inline uint32_t tweens_slot_of_entry(const Tweens *tweens, uint32_t entry) {
    return entry >= DETAILED_ENTRY ? entry - DETAILED_ENTRY
                                   : slot_in(lanes_get(&tweens->lanes, entry).end_and_slot);
}

/* Sorts by end and then by start order. `spare` is as long as `entries`. */
void gr_tweens_sort(const Tweens *tweens, uint32_t last_serial, uint32_t *entries, uint32_t *spare,
                    uint32_t count);

#endif
