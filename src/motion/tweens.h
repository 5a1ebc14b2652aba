/* The pool of tweens. An id names a slot, which stays put and says where the tween now lives: in
 * a lane if it is plain, or else in the array of detailed ones. */
#ifndef MOTION_TWEENS_H
#define MOTION_TWEENS_H

#include "motion/lanes.h"
#include "motion/timeline.h"

/* The place of a lane must fit in a slot's 24 bits. */
enum { MAX_TWEENS = 1 << 23 };

typedef enum Home { HOME_WAITING, HOME_SILENT, HOME_PAUSED, HOME_RUNNING, HOME_DETAILED } Home;

typedef struct Slot {
    uint32_t serial; /* 0 while it is free */
    uint32_t tag;
    gr_owner owner;
    unsigned place : 24; /* or the next free slot */
    unsigned easing : 5;
    unsigned home : 3;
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
    return (GroupName)(home == HOME_RUNNING ? (unsigned)easing : GROUP_WAITING + (unsigned)home);
}

static inline Home home_for(const float *target, bool waiting) {
    if (target == NULL) {
        return HOME_SILENT;
    }
    return waiting ? HOME_WAITING : HOME_RUNNING;
}

static inline void slot_set_place(Slot *slot, uint32_t place) {
    slot->place = place & 0xffffffu;
}

static inline void tweens_enter_lane(Tweens *tweens, Home home, gr_easing easing, Lane lane) {
    const uint32_t place = lanes_add(&tweens->lanes, group_of(home, easing), lane);
    Slot *slot = &tweens->slots[lane.slot];
    slot_set_place(slot, place);
    slot->easing = (unsigned)easing & 31u;
    slot->home = (unsigned)home & 7u;
}

/* Takes a tween out of its home. The last one there moves into its place. */
static inline void tweens_leave_home(Tweens *tweens, const Slot *slot) {
    const uint32_t place = slot->place;
    uint32_t moved;
    if (slot->home == HOME_DETAILED) {
        tweens->detailed[place] = tweens->detailed[--tweens->detailed_count];
        moved = tweens->detailed[place].slot;
    } else {
        const GroupName group = group_of((Home)slot->home, (gr_easing)slot->easing);
        moved = lanes_remove(&tweens->lanes, group, place);
    }
    slot_set_place(&tweens->slots[moved], place);
}

static inline void tweens_release(Tweens *tweens, Slot *slot) {
    tweens_leave_home(tweens, slot);
    slot->serial = 0;
    slot_set_place(slot, tweens->free_slot);
    tweens->free_slot = (uint32_t)(slot - tweens->slots);
    tweens->count--;
}

/* When it ends by the clock, or NEVER. */
static inline int64_t tweens_end(const Tweens *tweens, const Slot *slot) {
    if (slot->home == HOME_DETAILED) {
        return gr_timeline_end(&tweens->detailed[slot->place]);
    }
    return slot->home == HOME_PAUSED ? NEVER : (int64_t)lanes_get(&tweens->lanes, slot->place).end;
}

static inline bool tweens_can_house(const Tweens *tweens, const Timeline *timeline) {
    return gr_timeline_is_plain(timeline) || tweens->detailed_count < tweens->detailed_capacity;
}

Timeline gr_tweens_unpack(const Tweens *tweens, const Slot *slot, int64_t now);

/* Writes the value of a tween that has no home, and gives it the cheapest one that can hold it. */
void gr_tweens_house(Tweens *tweens, Timeline *timeline);

void gr_tweens_clear(Tweens *tweens);
void gr_tweens_cancel_owned(Tweens *tweens, gr_owner owner);

/* The time at which one next changes, or NEVER. */
int64_t gr_tweens_next_change(const Tweens *tweens, int64_t now);

/* Brings every tween to `now`, and adds those that have ended to the finished list. */
void gr_tweens_advance(Tweens *tweens, int64_t now, uint32_t last_serial);

/* Sorts slots by their tweens' end and then by start order. `spare` is as long as `slots`. */
void gr_tweens_sort(const Tweens *tweens, uint32_t last_serial, uint32_t *slots, uint32_t *spare,
                    uint32_t count);

#endif
