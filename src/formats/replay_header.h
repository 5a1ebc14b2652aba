// A replay's lines, and its header: the lines before the first timed one, which fix the state at
// tick 0.
#pragma once

#include "base/error.h"
#include "formats/level_file.h"
#include "formats/replay_text.h"
#include "formats/tables.h"
#include "sim/sim.h"

#include <stdio.h>

enum { LINE_BYTE_LIMIT = 64 * 1024 };
#define FILE_BYTE_LIMIT (INT64_C(1) << 30)

typedef enum LineStatus { LINE_READ, LINE_NO_MORE, LINE_ERROR } LineStatus;

typedef struct TextLine {
    char *text;     // lasts until the next line is read, and may be cut up
    int64_t offset; // of its first byte in the file
    int64_t length;
    const char *ending; // "\n", "\r\n", "\r", or "" where the file stops short of one
} TextLine;

// Reads a line at a time, in fixed memory, whatever the line ends.
typedef struct LineReader {
    FILE *file;
    FileLocation where; // of the line last read
    int64_t offset;     // of the buffer in the file
    size_t start;
    size_t end;
    char buffer[LINE_BYTE_LIMIT + 3];
} LineReader;

// `path` must outlast the reader.
bool line_reader_open(LineReader *reader, const char *path, Errors *errors);
LineStatus line_reader_next(LineReader *reader, TextLine *line, Errors *errors);
void line_reader_close(LineReader *reader);

// Gathers the `table` lines of a replay into the text that the table reader takes.

typedef struct CarriedTable {
    char *text;
    size_t length;
    size_t room;
    FileLocation start;
    bool loaded; // so the next row starts it again
} CarriedTable;

// Each reload reads every table, so small changes beside a large table could take for ever.
enum { REREAD_BYTE_LIMIT = 64 * 1024 * 1024 };

// Starts zeroed.
typedef struct CarriedTables {
    CarriedTable tables[TABLE_COUNT];
    size_t reread_bytes;
} CarriedTables;

// `rest` is the table's name and one row.
bool carried_add_row(CarriedTables *carried, char *rest, FileLocation where, Errors *errors);
// Those that are not carried come from `sources`.
Tables *carried_load(CarriedTables *carried, TableSources sources, FileLocation where,
                     Errors *errors);
// The first table with rows that nothing has loaded, or NULL.
const CarriedTable *carried_find_new(const CarriedTables *carried);
// False, with an error, if rows have come that nothing has loaded.
bool carried_all_loaded(const CarriedTables *carried, Errors *errors);
void carried_free(CarriedTables *carried);

enum { REPLAY_FORMAT = 1, ALWAYS_CAPACITY = 64 };

typedef struct Always {
    FileLocation where;
    FieldPath path;
    char wanted[1024];
} Always;

typedef struct ReplayHeader {
    SimDef def;
    int32_t rules;       // the version that its hashes were made under; 0 if it names none
    TextLine rules_line; // where it says so, without the text
    uint32_t seen;       // a bit for each kind of line that may come only once
    LevelReader level;   // the `level` lines that nothing has taken yet
    Path tables;         // the folder that it names; empty if none
    Always always[ALWAYS_CAPACITY];
    int32_t always_count;
} ReplayHeader;

// `text` is what is left of `line` without its blanks and comment.
bool header_read_line(ReplayHeader *header, CarriedTables *carried, const TextLine *line,
                      char *text, FileLocation where, Errors *errors);
bool header_read_level_line(ReplayHeader *header, char *text, FileLocation where, Errors *errors);
// Leaves out the settings of scopes past `widest`.
void header_write(const SimDef *def, SettingScope widest, FILE *out);
// Every table, each line after `prefix`.
void header_write_tables(const Tables *tables, const char *prefix, FILE *out);
