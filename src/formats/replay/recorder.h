// Writes a run to a replay file as it happens.
#ifndef FORMATS_REPLAY_RECORDER_H
#define FORMATS_REPLAY_RECORDER_H

#include "formats/raw_input.h"
#include "formats/replay/checkpoint.h"
#include "platform/files.h"

typedef enum RecordingKind {
    RECORDING_OF_COMMANDS,
    RECORDING_OF_INPUT, // and of the commands that did not come from input
} RecordingKind;

typedef struct Recorder {
    FILE *file;
    Path path;
    RecordingKind kind;
    bool unasked; // so the run has not failed if this does
    Checkpoints checkpoints;
    const Tables *tables; // those last written; only ever compared
} Recorder;

// Writes the header. The file is claimed until it is closed, which shows that it is in use.
bool recorder_open(Recorder *recorder, const char *path, RecordingKind kind, const SimDef *def,
                   Errors *errors);
// Call these after the sim has taken the command, or before it meets the input.
void recorder_command(Recorder *recorder, const Sim *sim, const Command *command, bool from_input);
void recorder_raw(Recorder *recorder, const Sim *sim, const RawInput *raw);
// A checkpoint and a hash of the state as it is.
void recorder_mark(Recorder *recorder, const Sim *sim);
// Hands what has been written to the system, where a kill cannot lose it. After a failure the
// recorder writes no more.
bool recorder_flush(Recorder *recorder, Errors *errors);
bool recorder_close(Recorder *recorder, const Sim *sim, Errors *errors);

#endif
