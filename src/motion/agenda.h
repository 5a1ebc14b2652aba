/* When each sequence next needs looking at, so that a step finds the first without asking them all.
 * A time here may be too early, but never too late. A sequence that waits for several animations is
 * filed under the one that ends last: only a change to that one can bring its turn forward. */
#pragma once

#include "motion/common.h"

enum { NO_SEQUENCE = UINT16_MAX };

typedef struct Appointment {
    int64_t time;
    uint32_t awaited;        /* the serial of a tween or of a sequence, or 0 */
    uint16_t previous, next; /* in its bucket */
} Appointment;

typedef struct Agenda {
    uint32_t size;        /* at least 1 */
    Appointment *entries; /* by the sequence's index */
    /* A knockout: node n holds the earlier of nodes 2n and 2n + 1, and sequence i is node size + i.
     * The lower index wins a tie. */
    uint16_t *winners;
    uint16_t *buckets; /* by the awaited serial, modulo the size */
} Agenda;

static inline uint32_t agenda_first(const Agenda *agenda) {
    return agenda->winners[1];
}

static inline int64_t agenda_first_time(const Agenda *agenda) {
    return agenda->entries[agenda_first(agenda)].time;
}

void gr_agenda_clear(Agenda *agenda);
void gr_agenda_set(Agenda *agenda, uint32_t index, int64_t time, uint32_t awaited);

/* Brings the sequences that are filed under `awaited` forward to `now`. */
void gr_agenda_wake(Agenda *agenda, uint32_t awaited, int64_t now);
