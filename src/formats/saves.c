#include "formats/saves.h"

#include "formats/progress.h"
#include "formats/saves_file.h"
#include "sim/runes/kit.h"

#include <string.h>

enum { FORMAT = 1 };

static const char progress_file[] = "progress.save";
static const char zen_file[] = "zen.save";

typedef struct ProgressReader {
    SaveReader reader;
    Progress progress;
} ProgressReader;

static void clear(SaveReader *reader) {
    ((ProgressReader *)reader)->progress = (Progress){0};
}

static bool read_line(SaveReader *reader, char *line, FileLocation where, Errors *errors) {
    return progress_read_line(&((ProgressReader *)reader)->progress, line, where, errors);
}

void saves_load(Saves *saves, const char *folder, Progress *progress, Errors *errors) {
    ProgressReader disk = {.reader = {clear, read_line, FORMAT}};
    const SaveState state = save_load(path_join(folder, progress_file).text, &disk.reader, errors);
    *progress = disk.progress;
    if (state != SAVE_READ) {
        progress->board_lesson_due = progress->duel_lesson_due = progress->rune_gift_due = true;
    }
    // A game that could not be read must not be replaced by the new one that starts in its stead.
    saves->leave_zen =
        save_load(path_join(folder, zen_file).text, &disk.reader, errors) == SAVE_BLOCKED;
    progress->zen = disk.progress.zen;
    saves->folder = path_join("", folder);
    saves->known = *progress;
    saves->exiting = false;
}

static bool zen_agrees(const ZenGame *a, const ZenGame *b) {
    bool same = a->grid.rows == b->grid.rows && a->grid.columns == b->grid.columns &&
                a->random.state == b->random.state && a->score == b->score &&
                a->colours == b->colours && a->moves == b->moves;
    for (int32_t row = 0; same && row < a->grid.rows; row++) {
        same = memcmp(a->grid.gems[row], b->grid.gems[row],
                      (size_t)a->grid.columns * sizeof(Gem)) == 0;
    }
    return same;
}

// Whether each rune that is placed in `a` lies the same way in `b`.
static bool placed_alike(const RuneKit *a, const RuneKit *b) {
    for (const OwnedRune *rune = a->owned; rune < a->owned + a->count; rune++) {
        const OwnedRune *other = rune->placed ? rune_kit_find(b, rune->id) : rune;
        if (!other || !owned_rune_equal(rune, other)) {
            return false;
        }
    }
    return true;
}

static bool layouts_agree(const RuneKit *a, const RuneKit *b) {
    return placed_alike(a, b) && placed_alike(b, a);
}

// In all but the Zen game.
static bool progress_agrees(const Progress *a, const Progress *b) {
    bool same = a->rung == b->rung && a->board_lesson_due == b->board_lesson_due &&
                a->duel_lesson_due == b->duel_lesson_due && a->rune_gift_due == b->rune_gift_due &&
                a->runes.count == b->runes.count;
    for (int32_t i = 0; same && i < a->runes.count; i++) {
        same = a->runes.owned[i].id == b->runes.owned[i].id;
    }
    return same && layouts_agree(&a->runes, &b->runes);
}

// Two layouts could overlap, so one is taken whole, and the other's runes go to the inventory.
static RuneKit merge_runes(const RuneKit *layout, const RuneKit *other) {
    RuneKit kit = *layout;
    for (int32_t i = 0; i < other->count; i++) {
        rune_kit_add(&kit, (OwnedRune){.id = other->owned[i].id});
    }
    return kit;
}

static Progress merge(const Progress *known, const Progress *mine, const Progress *disk) {
    return (Progress){
        .runes = layouts_agree(&known->runes, &mine->runes)
                     ? merge_runes(&disk->runes, &mine->runes)
                     : merge_runes(&mine->runes, &disk->runes),
        .rung = clamp_i32(disk->rung + mine->rung - known->rung, 0, RUNG_LIMIT),
        .board_lesson_due = disk->board_lesson_due && mine->board_lesson_due,
        .duel_lesson_due = disk->duel_lesson_due && mine->duel_lesson_due,
        .rune_gift_due = disk->rune_gift_due && mine->rune_gift_due,
    };
}

static bool write_save(const char *path, const Progress *progress, Errors *errors) {
    Draft draft;
    if (!save_begin(&draft, path, FORMAT, errors)) {
        return false;
    }
    progress_write(progress, "", draft.file);
    return save_commit(&draft, errors);
}

static bool store_progress(Saves *saves, const Progress *mine, Errors *errors) {
    const Path path = path_join(saves->folder.text, progress_file);
    ProgressReader disk = {.reader = {clear, read_line, FORMAT}};
    const SaveState state = save_read(path.text, &disk.reader, errors);
    const Progress merged =
        merge(&saves->known, mine, state == SAVE_READ ? &disk.progress : &saves->known);
    const bool there = state == SAVE_READ && progress_agrees(&merged, &disk.progress);
    if (state == SAVE_BLOCKED || !(there || write_save(path.text, &merged, errors))) {
        return false;
    }
    const ZenGame zen = saves->known.zen;
    saves->known = *mine;
    saves->known.zen = zen;
    return true;
}

// Two games cannot be merged: the one last moved in is kept.
static bool store_zen(Saves *saves, const ZenGame *mine, Errors *errors) {
    const Path path = path_join(saves->folder.text, zen_file);
    ProgressReader disk = {.reader = {clear, read_line, FORMAT}};
    if (save_read(path.text, &disk.reader, errors) == SAVE_BLOCKED ||
        !(zen_agrees(mine, &disk.progress.zen) ||
          write_save(path.text, &(Progress){.zen = *mine}, errors))) {
        return false;
    }
    saves->known.zen = *mine;
    return true;
}

bool saves_store(Saves *saves, const Progress *progress, Errors *errors) {
    bool zen_stored = saves->leave_zen || zen_agrees(&saves->known.zen, &progress->zen);
    bool rest_stored = progress_agrees(&saves->known, progress);
    if (zen_stored && rest_stored) {
        return true;
    }
    FILE *lock = (saves->exiting ? save_lock_at_exit : save_lock)(saves->folder.text, errors);
    if (lock) {
        zen_stored = zen_stored || store_zen(saves, &progress->zen, errors);
        rest_stored = rest_stored || store_progress(saves, progress, errors);
        fclose(lock);
    }
    return zen_stored && rest_stored;
}

void saves_prepare_exit(Saves *saves) {
    save_await_lock(saves->folder.text);
    saves->exiting = true;
}
