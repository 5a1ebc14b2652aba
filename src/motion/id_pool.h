/* Hands out the ids of sequences, widgets and steps' tween defs, and remembers who owns each. */
#pragma once

#include <gemreel/clock.h>

typedef struct IdEntry {
    uint32_t serial; /* 0 while it is free */
    union {
        gr_owner owner;
        uint32_t next_free;
    };
} IdEntry;

/* Entries from `used` on have never been touched. */
typedef struct IdPool {
    IdEntry *entries;
    uint32_t capacity, count, used, first_free;
} IdPool;

static inline bool id_pool_is_full(const IdPool *ids) {
    return ids->count == ids->capacity;
}

static inline uint32_t id_pool_add(IdPool *ids, uint32_t serial, gr_owner owner) {
    uint32_t index = ids->first_free;
    if (ids->count++ == ids->used) {
        index = ids->used++;
    } else {
        ids->first_free = ids->entries[index].next_free;
    }
    ids->entries[index] = (IdEntry){.serial = serial, .owner = owner};
    return index;
}

static inline void id_pool_remove(IdPool *ids, uint32_t index) {
    ids->entries[index] = (IdEntry){.next_free = ids->first_free};
    ids->first_free = index;
    ids->count--;
}

static inline void id_pool_clear(IdPool *ids) {
    ids->count = ids->used = 0;
}

static inline bool id_pool_has(const IdPool *ids, uint32_t index, uint32_t serial) {
    return serial != 0 && index < ids->used && ids->entries[index].serial == serial;
}

/* The serial at `index` if `owner` owns it, or else 0, which no id has. */
static inline uint32_t id_pool_serial_if_owned(const IdPool *ids, uint32_t index, gr_owner owner) {
    return ids->entries[index].owner.id == owner.id ? ids->entries[index].serial : 0;
}
