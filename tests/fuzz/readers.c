#include "fuzz/readers.h"

#include "app/run/playback.h"
#include "formats/clip.h"
#include "formats/level_file.h"
#include "formats/records.h"
#include "formats/saves.h"
#include "formats/scores.h"
#include "formats/settings_file.h"
#include "formats/standings.h"
#include "formats/tables.h"
#include "match/players.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { REPLAY_TICKS = 3000, BOT_TICKS = 300 };

// Not assert: it must hold in a release build too.
static void require(bool holds, const char *promise) {
    if (!holds) {
        fprintf(stderr, "broken promise: %s\n", promise);
        abort();
    }
}

static FILE *create(const char *path) {
    remove(path); // some file systems sync a file that is cut to nothing and written again
    FILE *file = fopen(path, "wb");
    require(file != NULL, "the working directory can be written");
    return file;
}

static void put(const char *path, Bytes bytes) {
    FILE *file = create(path);
    require(fwrite(bytes.data, 1, bytes.size, file) == bytes.size && fclose(file) == 0,
            "the disk has room");
}

static bool verdict(bool accepted, const Errors *errors) {
    require(accepted == (errors->count == 0), "there is an error for a refusal, and only then");
    return accepted;
}

static TableSources frozen_tables(void) {
    return (TableSources){.assets.shipped = GEMREEL_ASSETS,
                          .replacements = GEMREEL_SOURCE "/tests/frozen/tables"};
}

static Tables *load_frozen_tables(void) {
    Errors errors = {0};
    const TableSources sources = frozen_tables();
    Tables *tables = tables_load(&sources, &errors);
    require(tables != NULL, "the frozen tables are sound");
    return tables;
}

static SimDef default_def(ModeId mode) {
    SimDef def = {.mode = mode};
    settings_reset(&def.settings);
    return def;
}

// What a reader accepts must be fit to play with. Takes over `tables`.
static void let_bot_play(SimDef def, Tables *tables) {
    Errors errors = {0};
    Runner *run = runner_create(&def, tables, &errors);
    require(run != NULL, "a run starts");
    Bot bot = bot_create(def.seed, def.mode);
    while (run->sim->tick < BOT_TICKS) {
        runner_let_bot_play(run, &bot);
        runner_step(run);
    }
    sim_hash(run->sim);
    runner_destroy(run, &errors);
}

static bool read_expected_path(Judge *judge, const Runner *run, const Entry *entry,
                               Errors *errors) {
    (void)judge;
    StateValue found;
    if (entry->kind != ENTRY_EXPECT) {
        return true;
    }
    const bool known = state_read(run->sim, entry->path, &found, entry->where, errors);
    require(!known || field_values_agree(entry->text, found.text) ||
                strcmp(entry->text, found.text) != 0,
            "a value agrees with itself");
    return known;
}

bool fuzz_replay(Bytes bytes) {
    put("fuzz.replay", bytes);
    Errors errors = {0};
    const SimDef def = default_def(MODE_TITLE);
    Judge judge = {read_expected_path};
    Playback playback;
    bool sound =
        playback_open(&playback, "fuzz.replay",
                      &(ReplayDefaults){&def.settings, .tables = frozen_tables()}, &errors);
    if (sound) {
        playback.judge = &judge;
        sound = playback_play_to(&playback, REPLAY_TICKS, &errors) &&
                playback_skip_rest(&playback, &errors);
        sim_hash(playback.run->sim);
    }
    playback_close(&playback);
    return verdict(sound, &errors);
}

typedef struct Sweeper {
    FolderVisitor visitor;
    int32_t saves;
} Sweeper;

static void sweep(FolderVisitor *visitor, const char *name) {
    if (strstr(name, ".save")) {
        ((Sweeper *)visitor)->saves += remove(name) == 0;
    }
}

// Gives the number of saves that there were, those set aside included.
static int32_t remove_saves(void) {
    Sweeper sweeper = {{sweep}, 0};
    system_list_folder(".", &sweeper.visitor);
    return sweeper.saves;
}

static bool load_save(const char *name, Bytes bytes, Progress *progress) {
    remove_saves();
    put(name, bytes);
    Errors errors = {0};
    Saves saves;
    saves_load(&saves, ".", progress, &errors);
    require(remove_saves() == 1, "a save is kept, sound or not");
    return errors.count == 0;
}

bool fuzz_progress(Bytes bytes) {
    SimDef def = default_def(MODE_RUNES);
    const bool sound = load_save("progress.save", bytes, &def.progress);
    if (sound) {
        let_bot_play(def, load_frozen_tables());
        def.mode = MODE_DUEL;
        let_bot_play(def, load_frozen_tables());
    }
    return sound;
}

bool fuzz_zen(Bytes bytes) {
    SimDef def = default_def(MODE_ZEN);
    const bool sound = load_save("zen.save", bytes, &def.progress);
    if (sound) {
        let_bot_play(def, load_frozen_tables());
    }
    return sound;
}

bool fuzz_scores(Bytes bytes) {
    remove_saves();
    put("scores.save", bytes);
    Errors errors = {0};
    Scores scores = {0};
    scores_load(".", &scores, &errors);
    require(remove_saves() == 1, "the scores are kept, sound or not");
    require(errors.count == 0 || scores.count == 0, "a faulty file gives no scores");
    for (int32_t kind = 0; kind < scores.count; kind++) {
        const TopTen *list = &scores.lists[kind];
        require(list->count > 0 && list->count <= SCORE_LIMIT, "a list has one to ten scores");
        for (int32_t i = 0; i < list->count; i++) {
            require(i == 0 || list->items[i - 1].score >= list->items[i].score,
                    "the best is first");
            require(!strchr(list->items[i].recording, '/'),
                    "a recording is named without a folder");
        }
    }
    scores_free(&scores);
    return errors.count == 0;
}

bool fuzz_stars(Bytes bytes) {
    remove_saves();
    put("stars.save", bytes);
    Errors errors = {0};
    Standings standings;
    standings_load(".", &standings, &errors);
    require(remove_saves() == 1, "the stars are kept, sound or not");
    require(errors.count == 0 || standings.count == 0, "a faulty file gives no stars");
    const int32_t count = standings.count;
    standings.unsaved = true;
    require(standings_store(&(Saves){.folder = {"."}}, &standings, &errors), "they can be saved");
    standings_free(&standings);
    standings_load(".", &standings, &errors);
    require(standings.count == count, "what was saved is read again");
    standings_free(&standings);
    return errors.count == 0;
}

bool fuzz_records(Bytes bytes) {
    remove_saves();
    put("records.save", bytes);
    Errors errors = {0};
    RecordsFile file;
    records_load(&file, ".", &(Scores){0}, 0, &errors);
    require(remove_saves() == 1, "the records are kept, sound or not");
    const Records *records = &file.now;
    for (int32_t i = 0; i < records->day_count; i++) {
        const int32_t date = records->days[i].date;
        require(i == 0 || records->days[i - 1].date < date, "the days are in order");
        require(records_streak(records, date) <= records->values[RECORD_STREAK],
                "no streak beats the best");
    }
    return errors.count == 0;
}

bool fuzz_clip(Bytes bytes) {
    static const char *const names[] = {"opacity", "scale", "x", "y"};
    put("fuzz.clip", bytes);
    Errors errors = {0};
    Clip clip;
    if (!verdict(clip_read("fuzz.clip", &(Words){names, COUNT_OF(names)}, &clip, &errors),
                 &errors)) {
        return false;
    }
    for (const gr_curve *curve = clip.curves; curve < clip.curves + COUNT_OF(names); curve++) {
        for (size_t i = 0; i < curve->count; i++) {
            require(curve->keys[i].time_us <= clip.length_us, "no key is past the end");
            require(isfinite(gr_curve_sample(curve, curve->keys[i].time_us - 1)),
                    "a clip's values are finite");
        }
    }
    clip_free(&clip);
    return true;
}

bool fuzz_config(Bytes bytes) {
    put("fuzz.ini", bytes);
    Errors errors = {0};
    SimDef def = default_def(MODE_DUEL);
    if (!verdict(settings_file_read("fuzz.ini", &def.settings, &errors), &errors)) {
        return false;
    }
    let_bot_play(def, load_frozen_tables());
    return true;
}

bool fuzz_level(Bytes bytes) {
    enum { MOVES = 20 };
    put("fuzz.level", bytes);
    Errors errors = {0};
    LevelReader reader;
    if (!verdict(level_file_read("fuzz.level", &reader, &errors), &errors)) {
        return false;
    }
    FILE *canonical = create("canonical.level");
    fprintf(canonical, "gemreel-level %d\n", LEVEL_FORMAT);
    level_write(&reader.level, "", canonical);
    fclose(canonical);
    LevelReader again;
    require(level_file_read("canonical.level", &again, &errors),
            "a level reads back as a recording carries it");

    Trial trial = trial_begin(&reader.level, SKILL_CASUAL, 0);
    Trial copy = trial_begin(&again.level, SKILL_CASUAL, 0);
    require(trial.outcome != OUTCOME_WON, "no level is won before its first move");
    while (trial.outcome == OUTCOME_PLAYING && trial.moves < MOVES) {
        require(!mask_any(bitboard_runs(&trial.match.gems).cells), "a board at rest has no run");
        trial_move(&trial);
        trial_move(&copy);
        require(copy.score == trial.score && copy.outcome == trial.outcome,
                "a level that was written plays the same");
    }
    return true;
}

static TableId take_table_name(Bytes *bytes) {
    for (TableId id = 0; id < TABLE_COUNT; id++) {
        const size_t length = strlen(table_words.names[id]);
        if (bytes->size > length && memcmp(bytes->data, table_words.names[id], length) == 0) {
            *bytes = (Bytes){bytes->data + length + 1, bytes->size - length - 1};
            return id;
        }
    }
    return TABLE_COUNT;
}

static Tables *load_with_table(TableId id, const char *path, Errors *errors) {
    TableSources sources = frozen_tables();
    TextFile file;
    if (!text_file_read(path, TABLE_BYTE_LIMIT, &file, errors)) {
        return NULL;
    }
    sources.carried[id] = (TableText){file.text, {path, 1}};
    Tables *tables = tables_load(&sources, errors);
    text_file_free(&file);
    return tables;
}

bool fuzz_table(Bytes bytes) {
    const TableId id = take_table_name(&bytes);
    if (id == TABLE_COUNT) {
        return false;
    }
    put("fuzz.csv", bytes);
    Errors errors = {0};
    Tables *tables = load_with_table(id, "fuzz.csv", &errors);
    if (!verdict(tables != NULL, &errors)) {
        return false;
    }
    FILE *canonical = create("canonical.csv");
    tables_write(tables, id, "", canonical);
    fclose(canonical);
    Tables *again = load_with_table(id, "canonical.csv", &errors);
    require(again != NULL, "a table reads back as a recording carries it");
    tables_free(again);

    SimDef def = default_def(id == TABLE_RUNES ? MODE_RUNES : MODE_DUEL);
    def.own_all_runes = true;
    let_bot_play(def, tables);
    return true;
}
