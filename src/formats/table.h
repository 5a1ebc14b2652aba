// The one reader and writer of tables. A spec lists a table's columns and where each goes in a row
// struct; files are taken as spreadsheets save them, and written in one canonical form.
#pragma once

#include "base/error.h"
#include "sim/row.h"

#include <stdio.h>

enum {
    TABLE_ROW_LIMIT = 100000,
    TABLE_COLUMN_LIMIT = 16, // in a spec; a file may have any number of others
    TABLE_TEXT_LIMIT = 1000, // bytes in a cell
    TABLE_NAME_LIMIT = 63,
};

typedef enum ColumnType {
    COLUMN_ID,        // RowHead.id, unique and from 1; every spec's first column
    COLUMN_REFERENCE, // int32_t, an id; 0 when empty
    COLUMN_INTEGER,   // int32_t
    COLUMN_DECIMAL,   // int32_t, in thousandths
    COLUMN_FLAG,      // bool
    COLUMN_WORD,      // an enum, named by `words`
    COLUMN_FILTER,    // int32_t: the same, or ANY_WORD for `Any` or an empty cell
    COLUMN_NAME,      // RowName: one of `words`, or the designer's own
    COLUMN_TEXT,      // const char *
} ColumnType;

typedef enum ColumnNeed {
    NEED_COLUMN,  // an empty cell stands for `initial`, or for no text
    NEED_CELL,    // every row must fill it
    NEED_NOTHING, // the column may be left out
} ColumnNeed;

typedef struct CellText {
    char text[TABLE_TEXT_LIMIT + 1];
} CellText;

typedef struct ColumnSpec {
    const char *name;
    ColumnType type;
    uint32_t offset; // in the row struct
    ColumnNeed need;
    int32_t min; // of a number
    int32_t max;
    int32_t initial;
    bool large;   // a decimal that may well be in the thousands
    bool percent; // a number of hundredths, so that "120%" is 120 and not 1.2
    bool extra;   // written only if the file that was read has it
    const Words *words;
    // For text that has more than one spelling: writes the canonical one.
    void (*spell)(const RowHead *row, CellText *cell);
} ColumnSpec;

typedef struct Table Table;

// A row that has just been read, for its spec's own checks.
typedef struct RowCheck {
    const Table *table;
    RowHead *row;
    char *const *cells; // each column's text, NULL where empty; the row's text points into these
    uint32_t valid;     // a bit for each column whose cell was read without an error
    Errors *errors;
} RowCheck;

typedef struct TableSpec {
    const ColumnSpec *columns;
    int32_t column_count;
    size_t row_size;                          // of a struct that starts with a RowHead
    void (*check_row)(const RowCheck *check); // may be NULL, and may fill in more of the row
} TableSpec;

// "PlayRate (column 8)" or, in a workbook, "PlayRate (cell H4)", as an error names it.
typedef struct ColumnLabel {
    char text[64];
} ColumnLabel;

struct Table {
    const TableSpec *spec;
    FileLocation header;                   // its file's name is borrowed from table_read's caller
    int32_t positions[TABLE_COLUMN_LIMIT]; // of each column in the file, from 1; 0 if absent
    ColumnLabel slips[TABLE_COLUMN_LIMIT]; // for one that is absent: a heading near its name
    bool is_sheet;
    void *rows; // in ascending order of id
    int32_t count;
    char decimal_mark; // the one that most of its numbers use
    char *texts;       // what the rows' text points into
};

// Reports every error, and keeps each row that has an id, so that checks across tables can go on.
// `start` is the location of the text's first line. Free the table whatever happened.
void table_read(Table *table, const TableSpec *spec, const char *text, FileLocation start,
                Errors *errors);
// The same for what workbook_read gives.
void table_read_sheet(Table *table, const TableSpec *spec, const char *text, FileLocation start,
                      Errors *errors);
bool table_has_header(const TableSpec *spec, const char *text);
void table_free(Table *table);

// False, with an error, for a number like "1,200" whose mark is not the table's decimal mark,
// unless a thousand times as much would be past `max`.
bool table_check_mark(const RowCheck *check, int32_t column, const char *number, int64_t max);
// Reports each cell of `column` that names no row of `target`.
void table_check_references(const Table *table, int32_t column, const Table *target,
                            Errors *errors);
// Reports "FILE:LINE: Name (column N) " and then the rest.
void table_error(const Table *table, const RowHead *row, int32_t column, Errors *errors,
                 const char *format, ...) PRINTF_LIKE(5, 6);

typedef enum TextForm { TEXT_AS_IS, TEXT_ESCAPED } TextForm;

// A header and then a line for each row, each after `prefix`. It reads back to the same values.
void table_write(const Table *table, const char *prefix, TextForm form, FILE *out);

static inline bool cell_is_valid(const RowCheck *check, int32_t column) {
    return (check->valid >> column & 1U) != 0;
}
