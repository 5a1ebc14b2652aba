// Which file in a folder holds each table, under any of its names and in any of its forms.
#pragma once

#include "formats/tables.h"

typedef struct TableFile {
    Path path;     // empty where there is none
    int32_t sheet; // in a workbook; negative for CSV
    Path name;     // as an error gives it: "tables/Duel.xlsx[monsters]"
} TableFile;

// Whether it is named like CSV or a workbook.
bool is_spreadsheet(const char *path);
// Fills in each of `files` that is still empty and that the folder supplies. `warnings` gets the
// spreadsheets that are no table.
void table_files_find(const char *folder, TableFile files[TABLE_COUNT], Errors *errors,
                      Errors *warnings);
// The table borrows the file's name. Free the table whatever happened.
void table_file_read(Table *table, const TableSpec *spec, const TableFile *file, Errors *errors);
