/* Hands out the ids of sequences and of widgets, and remembers who owns each. */
#ifndef MOTION_ROSTER_H
#define MOTION_ROSTER_H

#include <gemreel/clock.h>

typedef struct RosterEntry {
    uint32_t serial; /* 0 while it is free */
    union {
        gr_owner owner;
        uint32_t next_free;
    };
} RosterEntry;

/* Entries from `used` on have never been touched. */
typedef struct Roster {
    RosterEntry *entries;
    uint32_t capacity, count, used, first_free;
} Roster;

static inline bool roster_is_full(const Roster *roster) {
    return roster->count == roster->capacity;
}

static inline uint32_t roster_add(Roster *roster, uint32_t serial, gr_owner owner) {
    uint32_t index = roster->first_free;
    if (roster->count++ == roster->used) {
        index = roster->used++;
    } else {
        roster->first_free = roster->entries[index].next_free;
    }
    roster->entries[index] = (RosterEntry){.serial = serial, .owner = owner};
    return index;
}

static inline void roster_remove(Roster *roster, uint32_t index) {
    roster->entries[index] = (RosterEntry){.next_free = roster->first_free};
    roster->first_free = index;
    roster->count--;
}

static inline void roster_clear(Roster *roster) {
    roster->count = roster->used = 0;
}

static inline bool roster_has(const Roster *roster, uint32_t index, uint32_t serial) {
    return serial != 0 && index < roster->used && roster->entries[index].serial == serial;
}

/* The serial at `index` if `owner` owns it, or else 0, which no id has. */
static inline uint32_t roster_serial_if_owned(const Roster *roster, uint32_t index,
                                              gr_owner owner) {
    return roster->entries[index].owner.id == owner.id ? roster->entries[index].serial : 0;
}

#endif
