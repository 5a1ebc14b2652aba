// Gathers the `table` lines of a replay into the text that the table reader takes.
#ifndef FORMATS_REPLAY_CARRIED_TABLES_H
#define FORMATS_REPLAY_CARRIED_TABLES_H

#include "formats/tables.h"

typedef struct CarriedTable {
    char *text;
    size_t length;
    size_t room;
    FileLocation start;
    bool loaded; // so the next row begins it anew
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

#endif
