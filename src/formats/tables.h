// The designers' tables, from CSV or workbooks to checked values and back.
#pragma once

#include "formats/table.h"
#include "platform/assets.h"
#include "sim/tables.h"

typedef enum TableId {
    TABLE_MOVESET,
    TABLE_ACTIONS,
    TABLE_ANIMATIONS,
    TABLE_WINDOWS,
    TABLE_MONSTERS,
    TABLE_RUNES,
    TABLE_COUNT
} TableId;

enum { TABLE_BYTE_LIMIT = 16 * 1024 * 1024 };

extern const Words table_words; // each file's name, without ".csv"

// A table that a recording carries, in place of a file.
typedef struct TableText {
    const char *text;   // NULL where it carries none
    FileLocation start; // of its first line
} TableText;

typedef struct TableSources {
    Assets assets;
    const char *replacements; // the folder that --tables names, or NULL
    const char *of_replay;    // the folder that a replay's `tables` line names, or NULL
    TableText carried[TABLE_COUNT];
} TableSources;

// The folders that tables come from, the one that wins first. The shipped one is last.
typedef struct TableFolders {
    Path paths[4];
    int32_t count;
} TableFolders;

TableFolders tables_folders(const TableSources *sources);
// Names the spreadsheets in those folders that are no table.
void tables_note_unused(const TableSources *sources, Errors *warnings);
const TableSpec *tables_spec(TableId id);
// NULL, with every error found, unless all of them are valid.
Tables *tables_load(const TableSources *sources, Errors *errors);
void tables_free(Tables *tables);
// As it was read, with the places that errors name.
const Table *tables_table(const Tables *tables, TableId id);
// One table as canonical CSV, a row to a line, each line after `prefix`.
void tables_write(const Tables *tables, TableId id, const char *prefix, FILE *out);
// The same for a person to read, with control codes escaped.
void tables_print(const Tables *tables, TableId id, FILE *out);
