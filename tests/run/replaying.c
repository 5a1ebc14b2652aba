#include "replaying.h"

#include "support/support.h"

static const char frozen[] = GEMREEL_SOURCE "/tests/frozen/tables";

typedef struct HashCounter {
    Judge judge;
    Replayed *outcome;
} HashCounter;

static bool count_hash(Judge *judge, const Runner *run, const Entry *entry, Errors *errors) {
    (void)errors;
    Replayed *outcome = ((HashCounter *)judge)->outcome;
    if (entry->kind == ENTRY_HASH) {
        outcome->hashes++;
        outcome->wrong_hashes += entry->hash != sim_hash(run->sim);
    }
    return true;
}

Replayed replay_file(const char *path) {
    Settings settings;
    settings_reset(&settings);
    const ReplayDefaults defaults = {
        &settings, .tables = {.assets.shipped = GEMREEL_ASSETS, .replacements = frozen}};
    Replayed outcome = {0};
    HashCounter counter = {{count_hash}, &outcome};
    Playback playback;
    if (playback_open(&playback, path, &defaults, &outcome.errors)) {
        playback.judge = &counter.judge;
        outcome.sound = playback_play_to(&playback, LAST_TICK, &outcome.errors);
        outcome.cut = playback.next.kind == ENTRY_CUT;
        outcome.last_tick = playback.run->sim->tick;
        outcome.hash = sim_hash(playback.run->sim);
    }
    playback_close(&playback);
    return outcome;
}

Replayed replay_text(const char *text) {
    write_text("a.replay", text);
    return replay_file("a.replay");
}

Tables *frozen_tables(const char *replacements) {
    const TableSources sources = {.assets.shipped = GEMREEL_ASSETS,
                                  .replacements = replacements ? replacements : frozen};
    Tables *tables = tables_load(&sources, &(Errors){0});
    assert_non_null(tables);
    return tables;
}

Runner *recorded_run(SimDef *def) {
    Errors errors = {0};
    Runner *run = runner_create(def, frozen_tables(NULL), &errors);
    assert_true(runner_record(run, "commands.replay", RECORDING_OF_COMMANDS, def, &errors));
    assert_true(runner_record(run, "input.replay", RECORDING_OF_INPUT, def, &errors));
    return run;
}
