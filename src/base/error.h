// What is wrong with some input, as the lines that the user is shown: "FILE:LINE: cause".
#pragma once

#include "base/basics.h"

enum { ERRORS_CAPACITY = 16384 };

// Starts zeroed. Errors that no longer fit are still counted.
typedef struct Errors {
    int32_t count;
    int32_t shown;
    bool warns;                 // these are only warnings, and each line says so
    char text[ERRORS_CAPACITY]; // each ends in a newline
} Errors;

// Where some text came from. Line 0 stands for the file as a whole.
typedef struct FileLocation {
    const char *file;
    int32_t line;
} FileLocation;

// Always false, so that a reader can `return error_at(...)`.
bool error_at(Errors *errors, FileLocation where, const char *format, ...) PRINTF_LIKE(3, 4);
// The cause is the system's word for errno.
bool error_errno(Errors *errors, const char *file, const char *doing);
// Prints them to standard error, and forgets them.
void errors_report(Errors *errors);
