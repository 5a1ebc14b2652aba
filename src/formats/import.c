#include "formats/import.h"

#include "sim/runes/kit.h"

#include <string.h>

bool import_read(Import *import, const char *folder, Errors *errors) {
    Errors faults = {0};
    *import = (Import){0};
    saves_load(&(Saves){0}, folder, &import->progress, &faults);
    standings_load(folder, &import->standings, &faults);
    scores_load(folder, &import->scores, &faults);
    records_load(&import->records, folder, &import->scores, import->progress.rung, &faults);
    // The next line would say that the scratch copy was set aside.
    const int length = (int)strcspn(faults.text, "\n");
    return faults.count == 0 ||
           error_at(errors, (FileLocation){"Nothing was added", 0}, "%.*s", length, faults.text);
}

static bool has_layout(const RuneKit *kit) {
    bool any = false;
    for (int32_t i = 0; i < kit->count; i++) {
        any |= kit->owned[i].placed;
    }
    return any;
}

// Where the two cannot both be kept, the player's own is.
static bool store_progress(const Progress *theirs, const char *folder, Errors *errors) {
    Saves saves;
    Progress own;
    saves_load(&saves, folder, &own, errors);
    own.zen = own.zen.grid.rows ? own.zen : theirs->zen;
    for (CourseId id = 0; id < COURSE_COUNT; id++) {
        own.bookmarks[id] = (own.bookmarks[id].match.rows ? &own : theirs)->bookmarks[id];
    }
    own.runes = has_layout(&own.runes) ? rune_kit_merge(&own.runes, &theirs->runes)
                                       : rune_kit_merge(&theirs->runes, &own.runes);
    own.rung = max_i32(own.rung, theirs->rung);
    own.board_lesson_due &= theirs->board_lesson_due;
    own.duel_lesson_due &= theirs->duel_lesson_due;
    own.rune_gift_due &= theirs->rune_gift_due;
    return saves_store(&saves, &own, errors);
}

static bool has_score(const Scores *scores, const Score *score) {
    const TopTen *list = scores_find(scores, score->board);
    bool found = false;
    for (int32_t i = 0; list && i < list->count; i++) {
        const Score *other = &list->items[i];
        found |= other->score == score->score && other->date == score->date &&
                 other->tick == score->tick;
    }
    return found;
}

static bool store_scores(const Scores *theirs, const char *folder, Scores *own, Errors *errors) {
    bool stored = true;
    for (int32_t i = 0; i < theirs->count; i++) {
        const TopTen *list = &theirs->lists[i];
        for (const Score *score = list->items; score < list->items + list->count; score++) {
            stored = stored && (has_score(own, score) ||
                                scores_add(folder, score, own, errors) != SCORE_NOT_SAVED);
        }
    }
    return stored;
}

// Totals are not added up: the two may have begun as one.
static bool store_records(const Records *theirs, const char *folder, RecordsFile *own,
                          Errors *errors) {
    for (RecordId id = 0; id < RECORD_COUNT; id++) {
        if (theirs->values[id] > own->now.values[id]) {
            own->now.values[id] = theirs->values[id];
            own->now.seen[id] = theirs->seen[id];
        }
    }
    for (int32_t i = 0; i < theirs->day_count; i++) {
        records_note_day(&own->now, theirs->days[i]);
    }
    return records_store(own, folder, errors);
}

bool import_store(Import *import, const char *folder, Errors *errors) {
    Scores scores = {0};
    RecordsFile records;
    import->standings.unsaved = import->standings.count > 0;
    const bool stored =
        store_progress(&import->progress, folder, errors) &&
        standings_store(&(Saves){.folder = path_join("", folder)}, &import->standings, errors);
    scores_load(folder, &scores, errors);
    records_load(&records, folder, &scores, 0, errors);
    const bool rest = store_scores(&import->scores, folder, &scores, errors) &&
                      store_records(&import->records.now, folder, &records, errors);
    scores_free(&scores);
    return stored && rest;
}

void import_free(Import *import) {
    standings_free(&import->standings);
    scores_free(&import->scores);
}
