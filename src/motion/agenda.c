#include "motion/agenda.h"

void gr_agenda_clear(Agenda *agenda) {
    for (uint32_t i = 0; i < agenda->size; i++) {
        agenda->entries[i] = (Appointment){.time = NEVER};
        agenda->buckets[i] = NO_SEQUENCE;
        agenda->winners[agenda->size + i] = (uint16_t)i;
    }
    for (size_t node = agenda->size - 1; node > 0; node--) {
        agenda->winners[node] = agenda->winners[2 * node];
    }
}

static uint16_t *bucket_of(const Agenda *agenda, uint32_t awaited) {
    return &agenda->buckets[awaited % agenda->size];
}

static void leave_bucket(Agenda *agenda, const Appointment *entry) {
    if (entry->previous == NO_SEQUENCE) {
        *bucket_of(agenda, entry->awaited) = entry->next;
    } else {
        agenda->entries[entry->previous].next = entry->next;
    }
    if (entry->next != NO_SEQUENCE) {
        agenda->entries[entry->next].previous = entry->previous;
    }
}

static void join_bucket(Agenda *agenda, uint32_t index) {
    Appointment *entry = &agenda->entries[index];
    uint16_t *bucket = bucket_of(agenda, entry->awaited);
    entry->previous = NO_SEQUENCE;
    entry->next = *bucket;
    if (entry->next != NO_SEQUENCE) {
        agenda->entries[entry->next].previous = (uint16_t)index;
    }
    *bucket = (uint16_t)index;
}

void gr_agenda_set(Agenda *agenda, uint32_t index, int64_t time, uint32_t awaited) {
    Appointment *entry = &agenda->entries[index];
    if (entry->awaited != 0) {
        leave_bucket(agenda, entry);
    }
    *entry = (Appointment){.time = time, .awaited = awaited};
    if (awaited != 0) {
        join_bucket(agenda, index);
    }
    uint32_t winner = index;
    for (uint32_t node = agenda->size + index; node > 1; node /= 2) {
        const uint32_t rival = agenda->winners[node ^ 1];
        const int64_t rival_time = agenda->entries[rival].time;
        /* A mask, because a branch here cannot be predicted. */
        const uint32_t beaten = 0u - (rival_time - (rival < winner) < time);
        winner ^= (winner ^ rival) & beaten;
        time = earlier(time, rival_time);
        agenda->winners[node / 2] = (uint16_t)winner;
    }
}

void gr_agenda_wake(Agenda *agenda, uint32_t awaited, int64_t now) {
    for (uint16_t i = *bucket_of(agenda, awaited), next; i != NO_SEQUENCE; i = next) {
        next = agenda->entries[i].next;
        if (agenda->entries[i].awaited == awaited) {
            gr_agenda_set(agenda, i, now, 0);
        }
    }
}
