// The runes that a player owns.
#pragma once

#include "sim/progress.h"

// NULL if it is not owned.
const OwnedRune *rune_kit_find(const RuneKit *kit, int32_t id);
// Keeps the kit in order. False if the rune is there already, or the kit is full.
bool rune_kit_add(RuneKit *kit, OwnedRune rune);
void rune_kit_drop(RuneKit *kit, int32_t id);
// Two layouts could overlap, so one is taken whole, and the other's runes go to the inventory.
RuneKit rune_kit_merge(const RuneKit *layout, const RuneKit *other);

bool owned_rune_equal(const OwnedRune *a, const OwnedRune *b);

// Where each rune was before each change, so that changes can be taken back one by one.

// A change takes one entry for each rune that it moves. When they run out, the oldest is forgotten.
enum { RUNE_JOURNAL_CAPACITY = 1024 };

typedef struct RuneJournalEntry {
    OwnedRune before;
    bool opens_change;
} RuneJournalEntry;

typedef struct RuneJournal {
    RuneJournalEntry entries[RUNE_JOURNAL_CAPACITY];
    int32_t count;
    int32_t changes;
} RuneJournal;

// Puts `moved` into the kit, as one change. False, with nothing noted, if all lie so already.
bool rune_journal_change(RuneJournal *journal, RuneKit *kit, const OwnedRune *moved, int32_t count);
// False if there is nothing to take back.
bool rune_journal_undo(RuneJournal *journal, RuneKit *kit);
void rune_journal_forget(RuneJournal *journal);
