// The subcommands state, trace, config, tables, lint and bot.
#include "app/cli/commands.h"

#include "app/run/playback.h"
#include "app/run/runner.h"
#include "base/text.h"
#include "formats/level_file.h"
#include "formats/lint.h"
#include "formats/settings_file.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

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

typedef struct Column {
    Probe probe;
    size_t length;
    char shown[FIELD_TEXT_CAPACITY];
} Column;

typedef struct Trace {
    Column *columns;
    int32_t count;
    size_t used;
    char text[4 * FIELD_TEXT_CAPACITY]; // gathered, since a call of stdio costs as much as a tick
} Trace;

static bool add_columns(Trace *trace, const Sim *sim, const char *pattern, Errors *errors) {
    const FileLocation where = {"gemreel-sim", 0};
    FieldPlace places[STATE_FIELD_CAPACITY];
    const int32_t count = state_match(sim, pattern, places);
    if (count == 0) {
        return strchr(pattern, '*') ? error_at(errors, where, "no path matches '%.60s'", pattern)
                                    : state_read(sim, pattern, &(StateValue){0}, where, errors);
    }
    Column *grown = realloc(trace->columns, (size_t)(trace->count + count) * sizeof *grown);
    if (!grown) {
        return error_errno(errors, where.file, "trace");
    }
    trace->columns = grown;
    for (int32_t i = 0; i < count; i++) {
        grown[trace->count++] = (Column){.probe.place = places[i]};
    }
    return true;
}

static void trace_flush(Trace *trace) {
    fwrite(trace->text, 1, trace->used, stdout);
    trace->used = 0;
}

static void trace_put(Trace *trace, const char *text, size_t length, char separator) {
    if (trace->used + length >= sizeof trace->text) {
        trace_flush(trace);
    }
    memcpy(trace->text + trace->used, text, length);
    trace->text[trace->used + length] = separator;
    trace->used += length + 1;
}

static void trace_tick(Trace *trace, const Sim *sim) {
    const NumberText tick = text_from_fixed(sim->tick, 0);
    trace_put(trace, tick.text, strlen(tick.text), '\t');
    for (int32_t i = 0; i < trace->count; i++) {
        Column *column = &trace->columns[i];
        if (probe_read(&column->probe, sim)) {
            utf8_escape(column->probe.value.text, column->shown, sizeof column->shown);
            column->length = strlen(column->shown);
        }
        trace_put(trace, column->shown, column->length, i + 1 < trace->count ? '\t' : '\n');
    }
}

Status command_trace(const Job *job) {
    Playback playback;
    Trace trace = {0};
    bool valid = playback_open(&playback, job->options->operands[0], &job->defaults, job->errors);
    for (int32_t i = 1; valid && i < job->options->operand_count; i++) {
        valid = add_columns(&trace, playback.run->sim, job->options->operands[i], job->errors);
    }
    for (Tick tick = 0; valid && !ferror(stdout); tick++) {
        const bool reported = playback.desync.found;
        valid = playback_play_to(&playback, tick, job->errors);
        if (!reported && playback.desync.found) { // at once, for a reader that stops early
            trace_flush(&trace);
            playback_note_desync(&playback, job->errors);
            errors_report(job->errors);
        }
        if (valid) {
            trace_tick(&trace, playback.run->sim);
        }
        if (valid && playback_is_over(&playback)) {
            playback_note_cut(&playback, job->errors);
            break;
        }
    }
    trace_flush(&trace);
    free(trace.columns);
    playback_close(&playback);
    return status_of(valid);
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
    if (loaded) {
        Errors warnings = {.warns = true};
        lint_tables(tables, job->defaults.tables.assets, &warnings);
        errors_report(&warnings);
    }
    tables_free(tables);
    return status_of(loaded);
}

Status command_lint(const Job *job) {
    const TableSources *sources = &job->defaults.tables;
    Errors warnings = {.warns = true};
    if (job->options->given[OPTION_CONFIG] && job->errors->count == 0) {
        lint_settings(job->defaults.settings, job->options->given[OPTION_CONFIG], job->errors);
    }
    Tables *tables = tables_load(sources, job->errors);
    lint_all(sources, tables, job->errors, &warnings);
    tables_free(tables);
    const int32_t faults = job->errors->count;
    const int32_t slips = warnings.count;
    errors_report(job->errors);
    errors_report(&warnings);
    printf("%" PRId32 " fault%s, %" PRId32 " warning%s\n", faults, faults == 1 ? "" : "s", slips,
           slips == 1 ? "" : "s");
    return faults > 0 ? STATUS_BAD_INPUT : slips > 0 ? STATUS_CHECK_FAILED : STATUS_DONE;
}

static void print_round(const Sim *sim, const char *ending) {
    const char *own = sim->finished ? sim_mode(sim)->result(sim).ending : NULL;
    printf("tick %" PRId32 ": %s, score %" PRId64 ", %s\n", sim->tick, mode_words.names[sim->mode],
           sim->round.score, own ? own : ending);
}

static void play(Runner *run, Bot *bot, Tick ticks) {
    const Sim *sim = run->sim;
    while (sim->tick < ticks) {
        runner_let_bot_play(run, bot);
        const bool in_round = !sim->finished;
        runner_step(run);
        if (in_round && sim->finished) {
            print_round(sim, "finished");
        }
    }
    if (!sim->finished) {
        print_round(sim, "still playing");
    }
}

Status command_bot(const Job *job) {
    const Options *options = job->options;
    const char *recording = options->given[OPTION_RECORD];
    const char *level = options->given[OPTION_LEVEL];
    LevelReader reader = {0};
    if (level && !level_file_read(level, &reader, job->errors)) {
        return STATUS_BAD_INPUT;
    }
    SimDef def = {
        .level = reader.level,
        .mode = options->given[OPTION_MODE] || level ? options->mode : MODE_BLITZ,
        .seed = options->seed,
        .optional_rules = ALL_OPTIONAL_RULES,
        .settings = *job->defaults.settings,
        .own_all_runes = mode_of(options->mode)->wants_runes,
    };
    Tables *tables = tables_load(&job->defaults.tables, job->errors);
    Runner *run = tables ? runner_create(&def, tables, job->errors) : NULL;
    const bool ready = run && (!recording || runner_record(run, recording, RECORDING_OF_COMMANDS,
                                                           &def, job->errors));
    if (ready) {
        if (options->daily) {
            runner_apply(run, &(Command){.kind = COMMAND_DAILY, .numbers = {date_today()}});
        }
        Bot bot = bot_create(def.seed, def.mode);
        play(run, &bot, options->given[OPTION_TICKS] ? options->ticks : 60 * TICKS_PER_SECOND);
    }
    return runner_destroy(run, job->errors) && ready ? STATUS_DONE : STATUS_BAD_INPUT;
}
