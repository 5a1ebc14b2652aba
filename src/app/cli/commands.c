// The subcommands state, trace, config, tables, bot and update.
#include "app/cli/commands.h"

#include "app/run/playback.h"
#include "app/run/runner.h"
#include "base/text.h"
#include "formats/level_file.h"
#include "formats/settings_file.h"

#include <inttypes.h>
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
    bool valid = playback_open(&playback, job->options->operands[0], &job->defaults, job->errors) &&
                 knows_paths(job, playback.run->sim);
    for (Tick tick = 0; valid && !ferror(stdout); tick++) {
        const bool reported = playback.desync.found;
        valid = playback_play_to(&playback, tick, job->errors);
        if (!reported && playback.desync.found) { // at once, for a reader that stops early
            playback_note_desync(&playback, job->errors);
            errors_report(job->errors);
        }
        if (valid) {
            trace_tick(job->options, playback.run->sim);
        }
        if (valid && playback_is_over(&playback)) {
            playback_note_cut(&playback, job->errors);
            break;
        }
    }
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
    tables_free(tables);
    return status_of(loaded);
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

// The update subcommand. It copies a replay byte for byte, but for its rules, checkpoints and
// hashes.

typedef struct Updater {
    Judge judge;
    FILE *source;
    int64_t copied; // how far into the source
    Draft draft;
    bool has_checkpoints;
    Checkpoints checkpoints;
} Updater;

static void copy_until(Updater *updater, int64_t offset) {
    for (int byte = 0; updater->copied < offset && (byte = getc(updater->source)) != EOF;) {
        putc(byte, updater->draft.file);
        updater->copied++;
    }
}

static void drop(Updater *updater, int64_t offset, int64_t length) {
    copy_until(updater, offset);
    updater->copied += length;
    fseek(updater->source, (long)length, SEEK_CUR);
}

static bool see(Judge *judge, const Runner *run, const Entry *entry, Errors *errors) {
    (void)errors;
    Updater *updater = (Updater *)judge;
    const TextLine *line = &entry->line;
    if (entry->kind == ENTRY_CHECKPOINT) {
        updater->has_checkpoints = true;
        drop(updater, line->offset, line->length + (int64_t)strlen(line->ending));
    } else if (entry->kind == ENTRY_HASH) {
        copy_until(updater, line->offset);
        if (updater->has_checkpoints) {
            checkpoint_write(&updater->checkpoints, run->sim, line->ending, updater->draft.file);
        }
        if (entry->hash != sim_hash(run->sim)) {
            drop(updater, line->offset + (entry->text - line->text), (int64_t)strlen(entry->text));
            fprintf(updater->draft.file, "%016" PRIx64, sim_hash(run->sim));
        }
    }
    return true;
}

static bool draft_differs(Updater *updater) {
    fflush(updater->draft.file);
    FILE *written = fopen(updater->draft.temporary.text, "rb");
    if (!written) {
        return true;
    }
    rewind(updater->source);
    bool same = true;
    for (int byte = 0; same && byte != EOF;) {
        byte = getc(written);
        same = byte == getc(updater->source);
    }
    fclose(written);
    return !same;
}

static bool rewrite(Updater *updater, Playback *playback, Errors *errors) {
    const ReplayHeader *header = &playback->reader->header;
    updater->has_checkpoints = header->rules_line.length > 0;
    if (updater->has_checkpoints && header->rules != RULES_VERSION) {
        drop(updater, header->rules_line.offset, header->rules_line.length);
        fprintf(updater->draft.file, "rules %d", RULES_VERSION);
    }
    playback->judge = &updater->judge;
    if (playback_play_to(playback, LAST_TICK, errors)) {
        playback_note_cut(playback, errors);
        copy_until(updater, INT64_MAX);
    }
    playback->judge = NULL;
    return errors->count == 0 &&
           (!ferror(updater->source) || error_errno(errors, updater->draft.target.text, "read it"));
}

static bool update_played(Playback *playback, const char *path, Errors *errors) {
    if (system_file_info(path).kind != FILE_KIND_PLAIN) {
        return error_at(errors, (FileLocation){path, 0}, "only a plain file can be updated");
    }
    Updater updater = {{see}, .source = fopen(path, "rb")};
    if (!updater.source) {
        return error_errno(errors, path, "open it");
    }
    const bool begun = draft_begin(&updater.draft, path, errors);
    const bool changed = begun && rewrite(&updater, playback, errors) && draft_differs(&updater);
    fclose(updater.source);
    if (begun && !changed) {
        draft_discard(&updater.draft);
    }
    return changed && draft_commit(&updater.draft, errors);
}

Status command_update(const Job *job) {
    Status status = STATUS_DONE;
    int32_t updated = 0;
    for (int32_t i = 0; i < job->options->operand_count; i++) {
        const char *path = job->options->operands[i];
        Playback playback;
        if (playback_open(&playback, path, &job->defaults, job->errors) &&
            update_played(&playback, path, job->errors)) {
            utf8_print_line("updated ", path, stdout);
            updated++;
        }
        playback_close(&playback);
        status = job->errors->count > 0 ? STATUS_BAD_INPUT : status;
        errors_report(job->errors);
    }
    printf("%" PRId32 " of %" PRId32 " changed\n", updated, job->options->operand_count);
    return status;
}
