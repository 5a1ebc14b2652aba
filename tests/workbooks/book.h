// Writes workbooks from their XML.
#pragma once

#include <stdint.h>

enum { BOOK_SHEETS = 4 };

typedef struct BookSheet {
    const char *name;
    const char *rows; // what goes inside <sheetData>
    const char *state;
} BookSheet;

typedef struct Book {
    BookSheet sheets[BOOK_SHEETS];
    const char *strings; // what goes inside <sst>
    const char *styles;  // and inside <styleSheet>
    const char *prolog;  // before each sheet's first tag
} Book;

void book_write(const char *path, const Book *book);
// CSV without quotes, as rows of numbers and inline strings. The caller frees it.
char *book_rows(const char *csv);
