// Reads a replay: its header at once, and then one timed line at a time.
#ifndef FORMATS_REPLAY_REPLAY_READER_H
#define FORMATS_REPLAY_REPLAY_READER_H

#include "formats/raw_input.h"
#include "formats/replay/replay_header.h"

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
    CarriedTables carried;
    Settings settings;     // as the lines so far leave them
    FileLocation unjudged; // the last `set` of this tick, if it had any
    Tick tick;
    char *waiting; // the first timed line, which ended the header
    TextLine line;
    LineReader lines;
} ReplayReader;

// NULL, with an error, unless the header is sound. `path` must outlast the reader.
ReplayReader *replay_open(const char *path, const ReplayDefaults *defaults, Errors *errors);
void replay_close(ReplayReader *reader);
// False, with an error, for a bad line. Nothing follows an ENTRY_END or an ENTRY_CUT.
bool replay_next(ReplayReader *reader, Entry *entry, Errors *errors);
// The tables in force: those of the header, or of the ENTRY_TABLES just read. The caller frees
// them.
Tables *replay_load_tables(ReplayReader *reader, Errors *errors);

static inline bool entry_is_last(const Entry *entry) {
    return entry->kind == ENTRY_END || entry->kind == ENTRY_CUT;
}

#endif
