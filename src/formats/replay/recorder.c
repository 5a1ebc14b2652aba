#include "formats/replay/recorder.h"

#include "formats/replay/command_text.h"
#include "formats/replay/replay_header.h"

#include <inttypes.h>

static SettingScope widest_scope(const Recorder *recorder) {
    return recorder->kind == RECORDING_OF_INPUT ? SCOPE_INPUT : SCOPE_RUN;
}

bool recorder_open(Recorder *recorder, const char *path, RecordingKind kind, const SimDef *def,
                   Errors *errors) {
    *recorder = (Recorder){.file = fopen(path, "wb"), .path = path_join("", path), .kind = kind};
    if (!recorder->file) {
        return error_errno(errors, path, "write it");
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
    if (command->kind == COMMAND_TABLES) {
        if (command->tables != recorder->tables) {
            header_write_tables(command->tables, stamp, recorder->file);
        }
        recorder->tables = command->tables;
        fprintf(recorder->file, "%sreload\n", stamp);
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
