#include "formats/replay.h"

#include "base/text.h"
#include "formats/replay_header.h"
#include "formats/replay_text.h"
#include "formats/settings_text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// A comment starts its line, or follows a "#" with a blank on each side, so that "#" can be a key.
// A table's row is kept whole.
char *replay_line_text(char *text) {
    text = text_trim(text);
    char *rest = text[0] == '@' ? text + strcspn(text, " \t") : text;
    return !strchr(text, '#') || text_take(&rest, "table") ? text : text_without_comment(text);
}

// The next line that is neither blank nor a comment.
static LineStatus next_text(ReplayReader *reader, char **text, Errors *errors) {
    LineStatus status = LINE_READ;
    while ((status = line_reader_next(&reader->lines, &reader->line, errors)) == LINE_READ) {
        *text = replay_line_text(reader->line.text);
        if (**text) {
            break;
        }
    }
    return status;
}

// A last line that breaks off is not whole, unless it is `end`.
static LineStatus next_whole_text(ReplayReader *reader, char **text, Errors *errors) {
    const LineStatus status = next_text(reader, text, errors);
    if (status != LINE_READ) {
        return status;
    }
    if (reader->line.ending[0]) {
        // A recording, which names its rules, holds its tables' text whatever bytes that was.
        if (reader->header.rules_line.length == 0 && utf8_find_invalid(*text)) {
            error_not_utf8(errors, reader->lines.where);
            return LINE_ERROR;
        }
        return LINE_READ;
    }
    char *rest = *text + strcspn(*text, " \t");
    return text_take(&rest, "end") ? LINE_READ : LINE_NO_MORE;
}

// The `set` lines of one tick are judged together.
static bool judge_settings(ReplayReader *reader, Errors *errors) {
    const FileLocation where = reader->unjudged;
    reader->unjudged.line = 0;
    return where.line == 0 || settings_check(&reader->settings, where, errors);
}

static bool may_set(const ReplayReader *reader, SettingId id) {
    return setting_spec(id)->scope != SCOPE_MACHINE ||
           (id == SETTING_HIGH_CONTRAST && reader->for_picture);
}

static void keep_machine_settings(ReplayReader *reader, const Settings *own) {
    Settings *settings = &reader->header.def.settings;
    reader->names_game_cards = !settings_agree(settings, own, SETTING_GAME_CARDS) &&
                               settings_text(settings, SETTING_GAME_CARDS)[0];
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        if (!may_set(reader, id)) {
            settings_put(settings, id, own->values[id], settings_text(own, id));
        }
    }
}

static bool error_cut_header(const ReplayReader *reader, Errors *errors) {
    return error_at(errors, reader->lines.where, "the file is cut short: it stops in its header");
}

// Checks the `level` lines so far as a whole, and makes way for the next.
static bool take_level(ReplayReader *reader, Level *level, Errors *errors) {
    const bool read = level_read_end(&reader->header.level, reader->lines.where, errors);
    *level = reader->header.level.level;
    reader->header.level = (LevelReader){0};
    return read;
}

static bool take_first_level(ReplayReader *reader, Errors *errors) {
    SimDef *def = &reader->header.def;
    return (!reader->header.level.seen && !mode_of(def->mode)->needs_level) ||
           take_level(reader, &def->level, errors);
}

static bool read_header(ReplayReader *reader, Errors *errors) {
    const FileLocation *where = &reader->lines.where;
    char nothing[] = "";
    char *text = nothing;
    LineStatus status = next_text(reader, &text, errors);
    if (status == LINE_READ && !reader->line.ending[0] && text_after("gemreel-replay", text)) {
        return error_cut_header(reader, errors);
    }
    if (status == LINE_ERROR ||
        !read_signature(status == LINE_READ ? text : nothing, "replay", REPLAY_FORMAT,
                        (FileLocation){where->file, max_i32(1, where->line)}, errors)) {
        return false;
    }
    while ((status = next_whole_text(reader, &text, errors)) == LINE_READ && text[0] != '@') {
        if (text_take(&(char *){text}, "set")) {
            reader->unjudged = *where;
        }
        if (!header_read_line(&reader->header, &reader->carried, &reader->line, text, *where,
                              errors)) {
            return false;
        }
    }
    reader->waiting = status == LINE_READ ? text : NULL;
    reader->header_bytes = reader->line.offset;
    reader->cut_in_header = status == LINE_NO_MORE;
    reader->settings = reader->header.def.settings;
    return status != LINE_ERROR && take_first_level(reader, errors) &&
           judge_settings(reader, errors);
}

ReplayReader *replay_open(const char *path, const ReplayDefaults *defaults, Errors *errors) {
    ReplayReader *reader = calloc(1, sizeof *reader);
    if (!reader) {
        error_errno(errors, path, "read it");
        return NULL;
    }
    reader->header.def.mode = MODE_TITLE;
    reader->header.def.settings = *defaults->settings;
    reader->sources = defaults->tables;
    reader->for_picture = defaults->for_picture;
    if (!line_reader_open(&reader->lines, path, errors) || !read_header(reader, errors)) {
        replay_close(reader);
        return NULL;
    }
    keep_machine_settings(reader, defaults->settings);
    reader->sources.of_replay = reader->header.tables.text[0] ? reader->header.tables.text : NULL;
    return reader;
}

void replay_close(ReplayReader *reader) {
    if (reader) {
        line_reader_close(&reader->lines);
        carried_free(&reader->carried);
        free(reader);
    }
}

Tables *replay_load_tables(ReplayReader *reader, Errors *errors) {
    // What is wrong with half a table is only that the rest is missing.
    Errors ignored = {0};
    Tables *tables = carried_load(&reader->carried, reader->sources, reader->lines.where,
                                  reader->cut_in_header ? &ignored : errors);
    if (!tables && reader->cut_in_header) {
        error_cut_header(reader, errors);
    }
    return tables;
}

static bool read_tick(ReplayReader *reader, char **text, FileLocation where, Errors *errors) {
    if (**text != '@') {
        return error_at(errors, where, "a line after the first timed one must start with @TICK");
    }
    (*text)++;
    Tick tick = 0;
    if (!read_int32(text_next_word(text), (NumberRule){"the tick", false, 0, LAST_TICK}, &tick,
                    where, errors)) {
        return false;
    }
    if (tick < reader->tick) {
        return error_at(errors, where, "tick %" PRId32 " goes back in time, from %" PRId32, tick,
                        reader->tick);
    }
    const bool later = tick > reader->tick;
    reader->tick = tick;
    return !later || judge_settings(reader, errors);
}

static bool read_end(ReplayReader *reader, const char *rest, FileLocation where, Errors *errors) {
    if (!expect_no_more(rest, where, errors) || !judge_settings(reader, errors) ||
        !carried_all_loaded(&reader->carried, errors)) {
        return false;
    }
    if (reader->header.level.seen) {
        return error_at(errors, where, "no 'play' line follows the last 'level' lines");
    }
    char *text = NULL;
    const LineStatus status = next_text(reader, &text, errors);
    return status == LINE_NO_MORE ||
           (status == LINE_READ && error_at(errors, reader->lines.where, "a line follows 'end'"));
}

static bool read_entry(ReplayReader *reader, char *rest, Entry *entry, Errors *errors) {
    const FileLocation where = entry->where;
    if (text_take(&rest, "checkpoint")) {
        entry->kind = ENTRY_CHECKPOINT;
        entry->text = rest;
        return true;
    }
    if (text_take(&rest, "hash")) {
        entry->kind = ENTRY_HASH;
        entry->text = rest;
        return text_to_hex(rest, &entry->hash) ||
               error_at(errors, where, "a hash is up to 16 hexadecimal digits, not '%.60s'", rest);
    }
    if (command_take_name(&rest, &entry->command.kind)) {
        entry->kind = ENTRY_COMMAND;
        reader->unjudged = entry->command.kind == COMMAND_SET ? where : reader->unjudged;
        entry->command.level = entry->command.kind == COMMAND_LIST ? &reader->level : NULL;
        return command_read(&entry->command, rest, &reader->settings, where, errors) &&
               (!entry->command.level || take_level(reader, &reader->level, errors));
    }
    if (raw_take_name(&rest, &entry->raw.kind)) {
        entry->kind = ENTRY_RAW;
        return raw_read(&entry->raw, rest, where, errors);
    }
    if (text_take(&rest, "expect")) {
        entry->kind = ENTRY_EXPECT;
        entry->path = expectation_read("expect", &rest, where, errors);
        entry->text = rest;
        return entry->path != NULL;
    }
    if (text_take(&rest, "play")) {
        entry->kind = ENTRY_COMMAND;
        entry->command = (Command){.kind = COMMAND_LEVEL, .level = &reader->level};
        return expect_no_more(rest, where, errors) && take_level(reader, &reader->level, errors);
    }
    if (text_take(&rest, "reload")) {
        entry->kind = carried_find_new(&reader->carried) ? ENTRY_TABLES : ENTRY_SAME_TABLES;
        return expect_no_more(rest, where, errors);
    }
    entry->kind = ENTRY_END;
    return text_take(&rest, "end") ? read_end(reader, rest, where, errors)
                                   : error_at(errors, where, "unknown line '%.60s'", rest);
}

bool replay_next(ReplayReader *reader, Entry *entry, Errors *errors) {
    for (;;) {
        char *text = reader->waiting;
        reader->waiting = NULL;
        const LineStatus status = text ? LINE_READ : next_whole_text(reader, &text, errors);
        *entry = (Entry){ENTRY_CUT, reader->tick, reader->lines.where, .line = reader->line};
        if (status != LINE_READ) {
            return status == LINE_NO_MORE;
        }
        if (!read_tick(reader, &text, entry->where, errors)) {
            return false;
        }
        entry->tick = reader->tick;
        if (text_take(&text, "level")) {
            if (!header_read_level_line(&reader->header, text, entry->where, errors)) {
                return false;
            }
            continue;
        }
        const bool is_row = text_take(&text, "table");
        if (is_row ? !carried_add_row(&reader->carried, text, entry->where, errors)
                   : !read_entry(reader, text, entry, errors)) {
            return false;
        }
        const bool sets = entry->kind == ENTRY_COMMAND && entry->command.kind == COMMAND_SET;
        if (!is_row && (!sets || may_set(reader, entry->command.setting))) {
            return true;
        }
    }
}

static SettingScope widest_scope(const Recorder *recorder) {
    return recorder->kind == RECORDING_OF_INPUT ? SCOPE_INPUT : SCOPE_RUN;
}

bool recorder_open(Recorder *recorder, const char *path, RecordingKind kind, const SimDef *def,
                   Errors *errors) {
    *recorder =
        (Recorder){.file = stream_create(path, errors), .path = path_join("", path), .kind = kind};
    if (!recorder->file) {
        return false;
    }
    system_claim(recorder->file);
    recorder->tables = def->tables;
    header_write(def, widest_scope(recorder), recorder->file);
    return recorder_flush(recorder, errors);
}

void recorder_command(Recorder *recorder, const Sim *sim, const Command *command, bool from_input) {
    const bool implied = from_input && recorder->kind == RECORDING_OF_INPUT;
    const bool private = command->kind == COMMAND_SET &&
                         setting_spec(command->setting)->scope > widest_scope(recorder);
    if (!recorder->file || implied || private) {
        return;
    }
    char stamp[16];
    snprintf(stamp, sizeof stamp, "@%" PRId32 " ", sim->tick);
    if (command->level) {
        char prefix[sizeof stamp + sizeof "level "];
        snprintf(prefix, sizeof prefix, "%slevel ", stamp);
        level_write(command->level, prefix, recorder->file);
    }
    if (command->kind == COMMAND_TABLES) {
        if (command->tables != recorder->tables) {
            header_write_tables(command->tables, stamp, recorder->file);
        }
        recorder->tables = command->tables;
        fprintf(recorder->file, "%sreload\n", stamp);
    } else if (command->kind == COMMAND_LEVEL) {
        fprintf(recorder->file, "%splay\n", stamp);
    } else {
        fputs(stamp, recorder->file);
        command_write(command, &sim->settings, recorder->file);
    }
}

void recorder_raw(Recorder *recorder, const Sim *sim, const RawInput *raw) {
    if (recorder->file && recorder->kind == RECORDING_OF_INPUT) {
        fprintf(recorder->file, "@%" PRId32 " ", sim->tick);
        raw_write(raw, recorder->file);
    }
}

void recorder_mark(Recorder *recorder, const Sim *sim) {
    if (recorder->file) {
        checkpoint_write(&recorder->checkpoints, sim, "\n", recorder->file);
        fprintf(recorder->file, "@%" PRId32 " hash %016" PRIx64 "\n", sim->tick, sim_hash(sim));
    }
}

bool recorder_flush(Recorder *recorder, Errors *errors) {
    if (!recorder->file || (fflush(recorder->file) == 0 && !ferror(recorder->file))) {
        return true;
    }
    error_errno(errors, recorder->path.text, "write it");
    fclose(recorder->file);
    recorder->file = NULL;
    return false;
}

bool recorder_close(Recorder *recorder, const Sim *sim, Errors *errors) {
    if (!recorder->file) {
        return false;
    }
    recorder_mark(recorder, sim);
    fprintf(recorder->file, "@%" PRId32 " end\n", sim->tick);
    return recorder_flush(recorder, errors) &&
           (fclose(recorder->file) == 0 || error_errno(errors, recorder->path.text, "write it"));
}
