#include "sim/runes/kit.h"

#include <string.h>

// Where that id is, or would go.
static int32_t index_of(const RuneKit *kit, int32_t id) {
    int32_t low = 0;
    for (int32_t high = kit->count; low < high;) {
        const int32_t middle = (low + high) / 2;
        if (kit->owned[middle].id < id) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const OwnedRune *rune_kit_find(const RuneKit *kit, int32_t id) {
    const int32_t at = index_of(kit, id);
    return at < kit->count && kit->owned[at].id == id ? &kit->owned[at] : NULL;
}

bool rune_kit_add(RuneKit *kit, OwnedRune rune) {
    if (kit->count == RUNE_LIMIT || rune_kit_find(kit, rune.id)) {
        return false;
    }
    const int32_t at = index_of(kit, rune.id);
    memmove(kit->owned + at + 1, kit->owned + at, (size_t)(kit->count - at) * sizeof rune);
    kit->owned[at] = rune;
    kit->count++;
    return true;
}

void rune_kit_drop(RuneKit *kit, int32_t id) {
    if (rune_kit_find(kit, id)) {
        OwnedRune *rune = &kit->owned[index_of(kit, id)];
        memmove(rune, rune + 1, (size_t)(kit->owned + --kit->count - rune) * sizeof *rune);
    }
}

RuneKit rune_kit_merge(const RuneKit *layout, const RuneKit *other) {
    RuneKit kit = *layout;
    for (int32_t i = 0; i < other->count; i++) {
        rune_kit_add(&kit, (OwnedRune){.id = other->owned[i].id});
    }
    return kit;
}

// For a rune that is owned.
static void rune_kit_put(RuneKit *kit, OwnedRune rune) {
    kit->owned[index_of(kit, rune.id)] = rune;
}

bool owned_rune_equal(const OwnedRune *a, const OwnedRune *b) {
    return a->id == b->id && a->placed == b->placed && cell_equal(a->cell, b->cell) &&
           a->turns == b->turns;
}

static void forget_oldest_change(RuneJournal *journal) {
    int32_t length = 1;
    while (length < journal->count && !journal->entries[length].opens_change) {
        length++;
    }
    journal->count -= length;
    journal->changes--;
    memmove(journal->entries, journal->entries + length,
            (size_t)journal->count * sizeof journal->entries[0]);
}

bool rune_journal_change(RuneJournal *journal, RuneKit *kit, const OwnedRune *moved,
                         int32_t count) {
    bool changed = false;
    for (int32_t i = 0; i < count; i++) {
        const OwnedRune *before = rune_kit_find(kit, moved[i].id);
        if (owned_rune_equal(before, &moved[i])) {
            continue;
        }
        if (journal->count == RUNE_JOURNAL_CAPACITY) {
            forget_oldest_change(journal);
        }
        journal->entries[journal->count++] = (RuneJournalEntry){*before, !changed};
        rune_kit_put(kit, moved[i]);
        changed = true;
    }
    journal->changes += changed;
    return changed;
}

bool rune_journal_undo(RuneJournal *journal, RuneKit *kit) {
    if (journal->changes == 0) {
        return false;
    }
    do {
        rune_kit_put(kit, journal->entries[--journal->count].before);
    } while (!journal->entries[journal->count].opens_change);
    journal->changes--;
    return true;
}

void rune_journal_forget(RuneJournal *journal) {
    journal->count = journal->changes = 0;
}
