#include "formats/tables.h"
#include "fuzz/readers.h"
#include "workbooks/book.h"

#include <stdlib.h>
#include <string.h>

static char *cut_line(char *text) {
    char *end = text + strcspn(text, "\n");
    const bool more = *end != '\0';
    *end = '\0';
    return end + more;
}

bool fuzz_workbook(Bytes bytes) {
    char *strings = calloc(bytes.size + 1, 1);
    if (!strings || !make_folders("book", &(Errors){0})) {
        abort();
    }
    memcpy(strings, bytes.data, bytes.size);
    char *styles = cut_line(strings);
    const char *rows = cut_line(styles);
    book_write("book/runes.xlsx",
               &(Book){{{"Data", .rows = rows}}, .strings = strings, .styles = styles});
    free(strings);
    Errors errors = {0};
    Tables *tables = tables_load(
        &(TableSources){.assets.shipped = GEMREEL_ASSETS, .replacements = "book"}, &errors);
    if ((tables != NULL) != (errors.count == 0)) {
        abort();
    }
    tables_free(tables);
    return errors.count == 0;
}
