// For a build without minizip and expat.
#include "formats/workbook.h"

Workbook *workbook_open(const char *path, Errors *errors) {
    error_at(errors, (FileLocation){path, 0},
             "this build has no minizip and expat to read workbooks; save it as CSV UTF-8");
    return NULL;
}

void workbook_close(Workbook *book) {
    (void)book;
}

const Sheet *workbook_sheet(const Workbook *book, int32_t index) {
    (void)book, (void)index;
    return NULL;
}

char *workbook_read(Workbook *book, int32_t index, size_t limit, Errors *errors) {
    (void)book, (void)index, (void)limit, (void)errors;
    return NULL;
}
