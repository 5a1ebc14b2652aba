#include "sim/runes/journal.h"

#include "sim/runes/kit.h"

#include <string.h>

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
