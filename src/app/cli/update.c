// The update subcommand. It copies a replay byte for byte, but for its rules, checkpoints and
// hashes.
#include "app/cli/commands.h"

#include "app/run/playback.h"
#include "base/text.h"

#include <inttypes.h>
#include <string.h>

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
