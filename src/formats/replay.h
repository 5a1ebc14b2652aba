// Replay files. The reader takes the header at once and then one timed line at a time; the recorder
// writes a run as it happens.
#pragma once

#include "formats/raw_input.h"
#include "formats/replay_header.h"
#include "formats/replay_text.h"
#include "platform/files.h"

typedef enum EntryKind {
    ENTRY_COMMAND,
    ENTRY_RAW,
    ENTRY_TABLES,      // the `table` lines before it take effect
    ENTRY_SAME_TABLES, // a `reload` with none before it
    ENTRY_EXPECT,
    ENTRY_HASH,
    ENTRY_CHECKPOINT,
    ENTRY_END,
    ENTRY_CUT, // the file stops without an `end`
} EntryKind;

// A timed line. Its text lasts until the next is read.
typedef struct Entry {
    EntryKind kind;
    Tick tick;
    FileLocation where;
    TextLine line;
    Command command;
    RawInput raw;
    const char *path; // of an expect
    char *text;       // what an expect wants, a checkpoint's fields, or a hash as written
    uint64_t hash;
} Entry;

// What a replay falls back on where it does not say.
typedef struct ReplayDefaults {
    const Settings *settings;
    TableSources tables;
    bool for_picture; // so it may choose high contrast, alone of the settings of the machine
} ReplayDefaults;

typedef struct ReplayReader {
    ReplayHeader header; // its def has no tables: see replay_load_tables
    TableSources sources;
    bool for_picture;
    bool names_game_cards; // a folder, which is never opened
    bool cut_in_header;
    int64_t header_bytes; // up to the first timed line
    CarriedTables carried;
    Settings settings;     // as the lines so far leave them
    FileLocation unjudged; // the last `set` of this tick, if it had any
    Level level;           // of the last `play`
    Tick tick;
    char *waiting; // the first timed line, which ended the header
    TextLine line;
    LineReader lines;
} ReplayReader;

// NULL, with an error, unless the header is valid. `path` must outlast the reader.
ReplayReader *replay_open(const char *path, const ReplayDefaults *defaults, Errors *errors);
void replay_close(ReplayReader *reader);
// False, with an error, for a bad line. Nothing follows an ENTRY_END or an ENTRY_CUT.
bool replay_next(ReplayReader *reader, Entry *entry, Errors *errors);
// The tables in force: those of the header, or of the ENTRY_TABLES just read. The caller frees
// them.
Tables *replay_load_tables(ReplayReader *reader, Errors *errors);

// Cuts the blanks and the comment off a line, in place.
char *replay_line_text(char *text);

static inline bool entry_is_last(const Entry *entry) {
    return entry->kind == ENTRY_END || entry->kind == ENTRY_CUT;
}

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
