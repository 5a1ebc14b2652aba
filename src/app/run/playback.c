#include "app/run/playback.h"

#include "base/text.h"
#include "formats/raw_input.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

bool playback_open(Playback *playback, const char *path, const ReplayDefaults *defaults,
                   Errors *errors) {
    *playback = (Playback){.reader = replay_open(path, defaults, errors), .desync.last_good = -1};
    Tables *tables = playback->reader ? replay_load_tables(playback->reader, errors) : NULL;
    playback->run = tables ? runner_create(&playback->reader->header.def, tables, errors) : NULL;
    if (playback->run && playback->reader->names_game_cards) {
        input_handle(&playback->run->input, &(RawInput){RAW_GAME_CARDS, .text = ""});
    }
    return playback->run && replay_next(playback->reader, &playback->next, errors);
}

void playback_close(Playback *playback) {
    runner_destroy(playback->run, NULL); // it has no recorders, and so no errors
    replay_close(playback->reader);
    free(playback->always);
    *playback = (Playback){0};
}

static bool change_tables(Playback *playback, Errors *errors) {
    Tables *tables = replay_load_tables(playback->reader, errors);
    if (tables) {
        runner_change_tables(playback->run, tables);
    }
    return tables != NULL;
}

static void compare_hash(Desync *desync, const Sim *sim, const Entry *entry) {
    if (sim_hash(sim) == entry->hash) {
        desync->last_good = entry->tick;
    } else {
        *desync = (Desync){true, desync->last_good, entry->tick, entry->where};
    }
}

static bool play_entry(Playback *playback, const Entry *entry, Errors *errors) {
    if (entry->kind == ENTRY_HASH && !playback->desync.found && !playback->stayed) {
        compare_hash(&playback->desync, playback->run->sim, entry);
    }
    if (playback->judge && !playback->judge->see(playback->judge, playback->run, entry, errors)) {
        return false;
    }
    switch (entry->kind) {
    case ENTRY_COMMAND: {
        const ActionTables *tables = &playback->run->tables->actions;
        if (entry->command.kind == COMMAND_WEAPON &&
            !read_word(entry->command.name, "WEAPON",
                       &(Words){tables->weapons, tables->weapon_count}, &(int32_t){0}, entry->where,
                       errors)) {
            return false;
        }
        const bool stays = playback->only_round && entry->tick > *playback->only_round &&
                           command_opens(&entry->command);
        playback->stayed |= stays;
        runner_apply(playback->run, stays ? &(Command){.kind = COMMAND_SETTLE} : &entry->command);
        return true;
    }
    case ENTRY_RAW: runner_handle(playback->run, &entry->raw); return true;
    case ENTRY_TABLES: return change_tables(playback, errors);
    case ENTRY_SAME_TABLES:
        runner_apply(playback->run, &(Command){COMMAND_TABLES, .tables = playback->run->tables});
        return true;
    default: return true;
    }
}

typedef struct AlwaysProbe {
    Probe probe;
    bool known; // its path
    bool failed;
} AlwaysProbe;

static bool start_always(Playback *playback, Errors *errors) {
    const ReplayHeader *header = &playback->reader->header;
    playback->always = calloc((size_t)header->always_count, sizeof *playback->always);
    for (int32_t i = 0; playback->always && i < header->always_count; i++) {
        const char *path = header->always[i].path.text;
        FieldPlace places[STATE_FIELD_CAPACITY] = {0};
        playback->always[i].known =
            !strchr(path, '*') && state_match(playback->run->sim, path, places) > 0;
        playback->always[i].probe.place = places[0];
    }
    return playback->always || error_errno(errors, playback->next.where.file, "check it");
}

// For when all of a tick's lines have been played.
static bool judge_always(Playback *playback, Errors *errors) {
    ReplayHeader *header = &playback->reader->header;
    if (!playback->judge || header->always_count == 0) {
        return true;
    }
    const Sim *sim = playback->run->sim;
    bool going = playback->always || start_always(playback, errors);
    for (int32_t i = 0; going && i < header->always_count; i++) {
        Always *line = &header->always[i];
        AlwaysProbe *always = &playback->always[i];
        if (!always->failed &&
            (!always->known ||
             (probe_read(&always->probe, sim) &&
              expectation_judge(line->wanted, always->probe.value.text) != FINDING_HOLDS))) {
            always->failed = true;
            const Entry expect = {ENTRY_EXPECT, sim->tick, line->where, .path = line->path.text,
                                  .text = line->wanted};
            going = playback->judge->see(playback->judge, playback->run, &expect, errors);
        }
    }
    return going;
}

bool playback_play_to(Playback *playback, Tick tick, Errors *errors) {
    const Entry *next = &playback->next;
    for (;;) {
        while (playback->run->sim->tick < min_i32(tick, next->tick)) {
            if (!judge_always(playback, errors)) {
                return false;
            }
            runner_step(playback->run);
        }
        if (next->tick > tick || entry_is_last(next)) {
            return judge_always(playback, errors);
        }
        if (!play_entry(playback, next, errors) ||
            !replay_next(playback->reader, &playback->next, errors)) {
            return false;
        }
    }
}

bool playback_is_over(const Playback *playback) {
    return entry_is_last(&playback->next) && playback->run->sim->tick >= playback->next.tick;
}

bool playback_skip_rest(Playback *playback, Errors *errors) {
    bool valid = true;
    while (valid && !entry_is_last(&playback->next)) {
        if (playback->next.kind == ENTRY_TABLES) {
            Tables *tables = replay_load_tables(playback->reader, errors);
            valid = tables != NULL;
            tables_free(tables);
        }
        valid = valid && replay_next(playback->reader, &playback->next, errors);
    }
    return valid;
}

void playback_note_cut(const Playback *playback, Errors *errors) {
    const Entry *last = &playback->next;
    if (last->kind == ENTRY_CUT) {
        error_at(errors, last->where,
                 "the file is cut: it has no 'end' line, and stops at tick %" PRId32, last->tick);
    }
}

void playback_note_desync(const Playback *playback, Errors *errors) {
    const Desync *desync = &playback->desync;
    if (desync->found) {
        error_at(errors, desync->where,
                 "desync: the replay does not match its hash at tick %" PRId32
                 ", so from tick %" PRId32
                 " on this may not be the game that was recorded ('gemreel-sim check' says what "
                 "differs)",
                 desync->first_bad, min_i32(desync->last_good + 1, desync->first_bad));
    }
}

void playback_note_any_desync(const Playback *playback, const ReplayDefaults *defaults,
                              Errors *errors) {
    const char *path = playback->next.where.file;
    if (playback->desync.found || playback_is_over(playback) ||
        system_file_info(path).kind != FILE_KIND_PLAIN) {
        playback_note_desync(playback, errors);
        return;
    }
    Playback whole;
    Errors ignored = {0}; // they are the first reading's to report
    bool valid = playback_open(&whole, path, defaults, &ignored);
    while (valid && !whole.desync.found && !entry_is_last(&whole.next)) {
        valid = playback_play_to(&whole, whole.next.tick, &ignored);
    }
    playback_note_desync(&whole, errors);
    playback_close(&whole);
}

bool playback_reaches(const Playback *playback, Tick tick, Errors *errors) {
    return tick <= playback->next.tick ||
           error_at(errors, playback->next.where,
                    "--at %" PRId32 " is past the end, at tick %" PRId32, tick,
                    playback->next.tick);
}

bool playback_validate(const char *path, const ReplayDefaults *defaults, Tick wanted, Tick *length,
                       Errors *errors) {
    if (system_file_info(path).kind == FILE_KIND_OTHER) {
        return error_at(errors, (FileLocation){path, 0}, "only a plain file can be watched");
    }
    Playback playback;
    const bool valid = playback_open(&playback, path, defaults, errors) &&
                       playback_skip_rest(&playback, errors) &&
                       playback_reaches(&playback, wanted, errors);
    *length = playback.next.tick;
    if (valid) {
        playback_note_cut(&playback, errors);
    }
    playback_close(&playback);
    return valid;
}
