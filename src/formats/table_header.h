// Finds a table's header under any title rows, and with it the file's separator.
#ifndef FORMATS_TABLE_HEADER_H
#define FORMATS_TABLE_HEADER_H

#include "formats/table.h"

typedef struct TableBody {
    const char *text; // past the header; NULL when there is none
    int32_t line;     // on which that text starts
    char separator;
    int32_t width; // the header's cells
} TableBody;

// Fills in the table's `header` and `positions`, and reports columns that are missing or repeated.
TableBody table_find_header(Table *table, const char *text, FileLocation start, Errors *errors);

#endif
