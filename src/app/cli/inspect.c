// The subcommands that print something: state, trace, config and tables.
#include "app/cli/commands.h"

#include "app/run/playback.h"
#include "app/run/state.h"
#include "base/text.h"
#include "formats/settings_file.h"

#include <inttypes.h>

static Status status_of(bool done) {
    return done ? STATUS_DONE : STATUS_BAD_INPUT;
}

Status command_state(const Job *job) {
    const Options *options = job->options;
    const bool at_end = !options->given[OPTION_AT];
    Playback playback;
    const bool done = playback_open(&playback, options->operands[0], &job->defaults, job->errors) &&
                      playback_play_to(&playback, at_end ? LAST_TICK : options->at, job->errors) &&
                      playback_skip_rest(&playback, job->errors) &&
                      playback_reaches(&playback, options->at, job->errors);
    if (done) {
        state_write(playback.run->sim, stdout);
        playback_note_any_desync(&playback, &job->defaults, job->errors);
        playback_note_cut(&playback, job->errors);
    }
    playback_close(&playback);
    return status_of(done);
}

static bool knows_paths(const Job *job, const Sim *sim) {
    StateValue value;
    bool known = true;
    for (int32_t i = 1; known && i < job->options->operand_count; i++) {
        known = state_read(sim, job->options->operands[i], &value, (FileLocation){"gemreel-sim", 0},
                           job->errors);
    }
    return known;
}

static void trace_tick(const Options *options, const Sim *sim) {
    StateValue value;
    printf("%" PRId32, sim->tick);
    for (int32_t i = 1; i < options->operand_count; i++) {
        state_find(sim, options->operands[i], &value);
        putchar('\t');
        utf8_print(value.text, stdout);
    }
    putchar('\n');
}

Status command_trace(const Job *job) {
    Playback playback;
    bool sound = playback_open(&playback, job->options->operands[0], &job->defaults, job->errors) &&
                 knows_paths(job, playback.run->sim);
    for (Tick tick = 0; sound && !ferror(stdout); tick++) {
        const bool said = playback.desync.found;
        sound = playback_play_to(&playback, tick, job->errors);
        if (!said && playback.desync.found) { // at once, for a reader that stops early
            playback_note_desync(&playback, job->errors);
            errors_report(job->errors);
        }
        if (sound) {
            trace_tick(job->options, playback.run->sim);
        }
        if (sound && playback_is_over(&playback)) {
            playback_note_cut(&playback, job->errors);
            break;
        }
    }
    playback_close(&playback);
    return status_of(sound);
}

Status command_config(const Job *job) {
    const Options *options = job->options;
    if (options->given[OPTION_TEMPLATE]) {
        settings_write_template(stdout);
        return STATUS_DONE;
    }
    Settings settings = *job->defaults.settings;
    if (options->operand_count > 0 &&
        !settings_file_read(options->operands[0], &settings, job->errors)) {
        return STATUS_BAD_INPUT;
    }
    settings_write_list(&settings, stdout);
    return STATUS_DONE;
}

Status command_tables(const Job *job) {
    Tables *tables = tables_load(&job->defaults.tables, job->errors);
    const bool loaded = tables != NULL;
    for (TableId id = 0; loaded && id < TABLE_COUNT; id++) {
        printf("%s# %s.csv\n", id ? "\n" : "", table_words.names[id]);
        tables_print(tables, id, stdout);
    }
    tables_free(tables);
    return status_of(loaded);
}
