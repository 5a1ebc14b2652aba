// A spreadsheet's workbook (.xlsx). Each sheet comes out as CSV, for the one reader of tables.
#pragma once

#include "base/error.h"

enum {
    WORKBOOK_BYTE_LIMIT = 64 * 1024 * 1024, // of each part, unpacked
    WORKBOOK_SHEET_LIMIT = 256,
    // Starts the text of a cell that has no usable value. The rest says why, as "holds a date".
    SHEET_FAULT = '\x01',
};

typedef struct Workbook Workbook;

typedef struct Sheet {
    char name[128];
    bool hidden;
} Sheet;

// NULL, with an error, if it is none. `path` must outlast it.
Workbook *workbook_open(const char *path, Errors *errors);
void workbook_close(Workbook *book);
// NULL past the last.
const Sheet *workbook_sheet(const Workbook *book, int32_t index);
// Row N is line N, and commas part the cells. NULL, with an error, if the sheet is damaged or comes
// to more than `limit` bytes. The caller frees it.
char *workbook_read(Workbook *book, int32_t index, size_t limit, Errors *errors);
