#include "formats/standings.h"

#include "base/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { FORMAT = 1 };

static const char file_name[] = "stars.save";

StageKey key_of_level(CourseId course, const Level *level) {
    StageKey key;
    if (level->name[0]) {
        snprintf(key.text, sizeof key.text, "%s %s", course_names[course], level->name);
    } else {
        snprintf(key.text, sizeof key.text, "%s-board %016" PRIx64, course_names[course],
                 level_board_digest(level));
    }
    return key;
}

StageKey key_of_stage(CourseId course, const Stage *stage) {
    StageKey duel;
    snprintf(duel.text, sizeof duel.text, "duel %s", regions[stage->region].name);
    return stage->is_duel ? duel : key_of_level(course, &stage->level);
}

static int32_t index_of(const Standings *standings, const StageKey *key) {
    int32_t index = 0;
    while (index < standings->count && strcmp(standings->items[index].key.text, key->text) != 0) {
        index++;
    }
    return index;
}

const SavedStanding *standings_find(const Standings *standings, StageKey key) {
    static const SavedStanding none;
    const int32_t index = index_of(standings, &key);
    return index < standings->count ? &standings->items[index] : &none;
}

static bool append(Standings *standings, StageKey key) {
    if (standings->count == standings->room) {
        const int32_t room = 2 * standings->room + 16;
        SavedStanding *items = realloc(standings->items, (size_t)room * sizeof *items);
        if (!items) {
            return false;
        }
        standings->items = items;
        standings->room = room;
    }
    standings->items[standings->count++] = (SavedStanding){.key = key};
    return true;
}

bool standings_merge(Standings *standings, const SavedStanding *news) {
    const int32_t index = index_of(standings, &news->key);
    if (index == standings->count && !append(standings, news->key)) {
        return false;
    }
    SavedStanding *saved = &standings->items[index];
    const Standing old = saved->standing;
    const Standing *new = &news->standing;
    if (new->best > old.best || (new->stars > 0 && old.stars == 0)) {
        memcpy(saved->recording, news->recording, sizeof saved->recording);
        saved->tick = news->tick;
    }
    saved->standing = (Standing){max_i32(old.stars, new->stars), max_i32(old.best, new->best),
                                 max_i32(old.losses, new->losses), old.skipped || new->skipped};
    standings->unsaved |= new->stars > old.stars || new->best > old.best ||
                          new->losses > old.losses || new->skipped > old.skipped;
    return true;
}

void standings_free(Standings *standings) {
    free(standings->items);
    *standings = (Standings){0};
}

bool standings_have_journey(const Standings *standings) {
    for (int32_t i = 0; i < standings->count; i++) {
        if (text_after(standings->items[i].key.text, course_names[COURSE_JOURNEY])) {
            return true;
        }
    }
    return false;
}

typedef struct StandingsReader {
    SaveReader reader;
    Standings standings;
} StandingsReader;

static void clear(SaveReader *reader) {
    standings_free(&((StandingsReader *)reader)->standings);
}

// STARS BEST LOSSES SKIPPED TICK RECORDING KEY
static bool read_line(SaveReader *reader, WordLine *line) {
    SavedStanding saved = {0};
    int32_t skipped = 0;
    if (!line_take_number(line, "stars", 0, STARS_MAX, &saved.standing.stars) ||
        !line_take_number(line, "the best score", 0, INT32_MAX, &saved.standing.best) ||
        !line_take_number(line, "losses", 0, INT32_MAX, &saved.standing.losses) ||
        !line_take_number(line, "skipped", 0, 1, &skipped) ||
        !line_take_number(line, "the tick", 0, LAST_TICK, &saved.tick)) {
        return false;
    }
    saved.standing.skipped = skipped;
    const char *recording = text_next_word(&line->rest);
    const char *key = line->rest;
    if (!recording_name_is_bare(recording) || !key[0] || strlen(key) >= sizeof saved.key.text) {
        return error_at(line->errors, line->where,
                        "the line must end in a recording's name and a level's");
    }
    snprintf(saved.recording, sizeof saved.recording, "%s",
             strcmp(recording, "-") ? recording : "");
    snprintf(saved.key.text, sizeof saved.key.text, "%s", key);
    return standings_merge(&((StandingsReader *)reader)->standings, &saved) ||
           error_errno(line->errors, line->where.file, "read it");
}

void standings_load(const char *folder, Standings *standings, Errors *errors) {
    StandingsReader disk = {.reader = {clear, read_line, FORMAT}};
    save_load(path_join(folder, file_name).text, &disk.reader, errors);
    *standings = disk.standings;
    standings->unsaved = false;
}

static bool write_all(const char *path, const Standings *standings, Errors *errors) {
    Draft draft;
    if (!save_begin(&draft, path, FORMAT, errors)) {
        return false;
    }
    fputs("# stars, best score, losses, skipped, tick, recording, level\n", draft.file);
    for (int32_t i = 0; i < standings->count; i++) {
        const SavedStanding *saved = &standings->items[i];
        const Standing *standing = &saved->standing;
        fprintf(draft.file, "%" PRId32 " %" PRId32 " %" PRId32 " %d %" PRId32 " %s %s\n",
                standing->stars, standing->best, standing->losses, standing->skipped, saved->tick,
                saved->recording[0] ? saved->recording : "-", saved->key.text);
    }
    if (ftell(draft.file) + (long)sizeof "end\n" > SAVE_BYTE_LIMIT) { // it could not be read again
        draft_discard(&draft);
        return error_at(errors, (FileLocation){path, 0}, "too many levels: the limit is 1 MiB");
    }
    return save_commit(&draft, errors);
}

bool standings_store(const Saves *saves, Standings *standings, Errors *errors) {
    if (!standings->unsaved) {
        return true;
    }
    FILE *lock = save_lock(saves->folder.text, saves->exiting, errors);
    if (!lock) {
        return false;
    }
    const Path path = path_join(saves->folder.text, file_name);
    StandingsReader disk = {.reader = {clear, read_line, FORMAT}};
    bool whole = save_read(path.text, &disk.reader, errors) != SAVE_BLOCKED;
    for (int32_t i = 0; whole && i < disk.standings.count; i++) {
        whole = standings_merge(standings, &disk.standings.items[i]) ||
                error_errno(errors, path.text, "write it");
    }
    standings->unsaved = !(whole && write_all(path.text, standings, errors));
    standings_free(&disk.standings);
    fclose(lock);
    return !standings->unsaved;
}

bool recording_is_of_a_best(const char *folder, const char *recording) {
    return scores_mention(folder, recording) || save_mentions(folder, file_name, recording);
}
