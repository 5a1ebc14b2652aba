// The update subcommand. It copies a replay byte for byte, but for its rules, checkpoints and
// hashes, unless the rules have changed so that its swaps no longer stay.
#include "app/cli/commands.h"
#include "app/run/playback.h"

#include <inttypes.h>
#include <string.h>

enum { NO_TICK = -1 };

// Compares the swaps that stay with those that stayed, of which the checkpoints give the count.
typedef struct SwapWatch {
    Observer observer;
    const Sim *sim;
    int64_t recorded_moves;
    int64_t recorded_waiting;
    int32_t reverts; // these two as of the last change
    int32_t waiting;
    Tick waiting_since;
    Tick level_at; // the last hash at which no swap was missing
    Tick suspect;  // the first swap since then that went back or was refused
    Tick lost;     // the first that is known to have stayed, and now does not
} SwapWatch;

static void suspect(SwapWatch *watch, Tick tick) {
    watch->suspect = watch->suspect == NO_TICK ? tick : min_i32(watch->suspect, tick);
}

static void follow_board(Observer *observer, bool stepped) {
    (void)stepped;
    SwapWatch *watch = (SwapWatch *)observer;
    const Board *board = &watch->sim->round.board;
    if (board->reverts > watch->reverts) {
        suspect(watch, watch->waiting_since);
    }
    if (watch->waiting == 0) {
        watch->waiting_since = watch->sim->tick;
    }
    watch->reverts = board->reverts;
    watch->waiting = board->waiting_count;
}

static void read_counts(SwapWatch *watch, char *fields) {
    const char *path = NULL;
    const char *value = NULL;
    while (checkpoint_take_field(&fields, &path, &value)) {
        if (text_equal(path, "round.moves")) {
            text_to_integer(value, &watch->recorded_moves);
        } else if (text_equal(path, "board.waiting")) {
            text_to_integer(value, &watch->recorded_waiting);
        }
    }
}

// A swap that still waits may yet stay, so a board that is only slower has lost nothing.
static void compare_counts(SwapWatch *watch) {
    const Round *round = &watch->sim->round;
    const int64_t at_most = (int64_t)round->stats.moves + round->board.waiting_count;
    if (at_most < watch->recorded_moves && watch->lost == NO_TICK) {
        watch->lost = watch->suspect == NO_TICK ? watch->level_at + 1 : watch->suspect;
    } else if (at_most - watch->recorded_waiting >= watch->recorded_moves) {
        watch->suspect = NO_TICK;
        watch->level_at = watch->sim->tick;
    }
}

static void watch_entry(SwapWatch *watch, const Entry *entry) {
    const Command *command = &entry->command;
    if (entry->kind == ENTRY_CHECKPOINT) {
        read_counts(watch, entry->text);
    } else if (entry->kind == ENTRY_HASH) {
        compare_counts(watch);
    } else if (entry->kind == ENTRY_COMMAND && command->kind == COMMAND_SWAP &&
               round_ask_swap(&watch->sim->round, (Swap){command->cells[0], command->cells[1]}) !=
                   SWAP_ALLOWED) {
        suspect(watch, entry->tick);
    }
}

typedef struct Updater {
    Judge judge;
    FILE *source;
    int64_t copied; // how far into the source
    int64_t played; // and to the end of which line
    const char *ending;
    Draft draft;
    bool has_checkpoints;
    Checkpoints checkpoints;
    SwapWatch swaps;
    Errors failures; // of expects, which an update does not mend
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
    if (line->ending) { // an `always` has none
        updater->played = line->offset + line->length + (int64_t)strlen(line->ending);
    }
    watch_entry(&updater->swaps, entry);
    if (entry->kind == ENTRY_CHECKPOINT) {
        updater->has_checkpoints = true;
        drop(updater, line->offset, updater->played - line->offset);
    } else if (entry->kind == ENTRY_HASH) {
        copy_until(updater, line->offset);
        if (updater->has_checkpoints) {
            checkpoint_write(&updater->checkpoints, run->sim, line->ending, updater->draft.file);
        }
        if (entry->hash != sim_hash(run->sim)) {
            drop(updater, line->offset + (entry->text - line->text), (int64_t)strlen(entry->text));
            fprintf(updater->draft.file, "%016" PRIx64, sim_hash(run->sim));
        }
    } else if (entry->kind == ENTRY_EXPECT) {
        StateValue found;
        if (state_judge(run->sim, entry, &found, &updater->failures) == FINDING_FAILS) {
            state_note_failure(entry, &found, &updater->failures);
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

static void end_early(Updater *updater, const Sim *sim) {
    FILE *out = updater->draft.file;
    copy_until(updater, updater->played);
    checkpoint_write(&updater->checkpoints, sim, updater->ending, out);
    fprintf(out, "@%" PRId32 " hash %016" PRIx64 "%s@%" PRId32 " end%s", sim->tick, sim_hash(sim),
            updater->ending, sim->tick, updater->ending);
}

static bool rewrite(Updater *updater, Playback *playback, Tick cut, Errors *errors) {
    const ReplayHeader *header = &playback->reader->header;
    updater->has_checkpoints = header->rules_line.length > 0;
    if (updater->has_checkpoints && header->rules != RULES_VERSION) {
        drop(updater, header->rules_line.offset, header->rules_line.length);
        fprintf(updater->draft.file, "rules %d", RULES_VERSION);
    }
    updater->played = playback->reader->header_bytes;
    updater->ending = playback->next.line.ending;
    updater->swaps = (SwapWatch){{follow_board},
                                 playback->run->sim,
                                 .level_at = NO_TICK,
                                 .suspect = NO_TICK,
                                 .lost = NO_TICK};
    playback->run->observer = &updater->swaps.observer;
    playback->judge = &updater->judge;
    const bool played = playback_play_to(playback, cut == NO_TICK ? LAST_TICK : cut - 1, errors);
    if (played && cut != NO_TICK) {
        end_early(updater, playback->run->sim);
    } else if (played) {
        playback_note_cut(playback, errors);
        copy_until(updater, INT64_MAX);
    }
    playback->run->observer = NULL;
    playback->judge = NULL;
    return errors->count == 0 &&
           (!ferror(updater->source) || error_errno(errors, updater->draft.target.text, "read it"));
}

typedef struct Rewrite {
    bool changed;
    Tick lost; // NO_TICK unless that kept it from being written
} Rewrite;

static Rewrite update_played(Playback *playback, const char *path, Tick cut, bool force,
                             Errors *errors) {
    Rewrite result = {.lost = NO_TICK};
    if (system_file_info(path).kind != FILE_KIND_PLAIN) {
        error_at(errors, (FileLocation){path, 0}, "only a plain file can be updated");
        return result;
    }
    Updater updater = {{see}, .source = fopen(path, "rb")};
    if (!updater.source) {
        error_errno(errors, path, "open it");
        return result;
    }
    const bool begun = draft_begin(&updater.draft, path, errors);
    const bool valid = begun && rewrite(&updater, playback, cut, errors);
    result.lost = valid && !force ? updater.swaps.lost : NO_TICK;
    const bool wanted = valid && result.lost == NO_TICK;
    const bool differs = wanted && draft_differs(&updater);
    fclose(updater.source);
    playback_close(playback); // Windows replaces no file that is open
    if (begun && !differs) {
        draft_discard(&updater.draft);
    }
    if (wanted && updater.failures.count > 0) {
        error_at(&updater.failures, (FileLocation){path, 0},
                 "'check' still fails: update leaves expect and always lines as they are");
        errors_report(&updater.failures);
    }
    result.changed = differs && draft_commit(&updater.draft, errors);
    return result;
}

// With a `cut`, the file ends before that tick.
static Rewrite update_file(const Job *job, const char *path, Tick cut) {
    const bool force = cut != NO_TICK || job->options->given[OPTION_FORCE];
    Playback playback;
    const Rewrite result = playback_open(&playback, path, &job->defaults, job->errors)
                               ? update_played(&playback, path, cut, force, job->errors)
                               : (Rewrite){.lost = NO_TICK};
    playback_close(&playback);
    return result;
}

static Status update_path(const Job *job, const char *path, int32_t *updated) {
    Rewrite result = update_file(job, path, NO_TICK);
    const Tick lost = result.lost;
    const bool cuts = lost != NO_TICK && job->options->given[OPTION_CUT];
    if (cuts) {
        result = update_file(job, path, lost);
    }
    if (result.changed) {
        utf8_print_line("updated ", path, stdout);
        (*updated)++;
    }
    if (job->errors->count > 0) {
        return STATUS_BAD_INPUT;
    }
    if (lost != NO_TICK) {
        error_at(job->errors, (FileLocation){path, 0},
                 "from tick %" PRId32
                 ", swaps that stayed in the recording go back or are refused. %s",
                 lost,
                 cuts ? "It now ends before that tick"
                      : "Nothing was written: --cut ends it before that tick, and --force rewrites "
                        "it all");
    }
    return lost == NO_TICK || cuts ? STATUS_DONE : STATUS_CHECK_FAILED;
}

Status command_update(const Job *job) {
    const Options *options = job->options;
    if (options->given[OPTION_CUT] && options->given[OPTION_FORCE]) {
        error_at(job->errors, (FileLocation){"gemreel-sim", 0}, "give --cut or --force, not both");
        return STATUS_BAD_INPUT;
    }
    Status worst = STATUS_DONE;
    int32_t updated = 0;
    for (int32_t i = 0; i < options->operand_count; i++) {
        const Status status = update_path(job, options->operands[i], &updated);
        worst = status > worst ? status : worst;
        errors_report(job->errors);
    }
    printf("%" PRId32 " of %" PRId32 " changed\n", updated, options->operand_count);
    return worst;
}
