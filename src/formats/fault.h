// What is wrong with some input, as the lines that the user is shown: "FILE:LINE: cause".
#ifndef FORMATS_FAULT_H
#define FORMATS_FAULT_H

#include "base/basics.h"

enum { FAULT_CAPACITY = 16384 };

// Starts zeroed. Faults that no longer fit are still counted.
typedef struct Faults {
    int32_t count;
    int32_t shown;
    char text[FAULT_CAPACITY]; // each ends in a newline
} Faults;

// Where some text came from. Line 0 stands for the file as a whole.
typedef struct Place {
    const char *file;
    int32_t line;
} Place;

// Always false, so that a reader can `return fault(...)`.
bool fault(Faults *faults, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
// The cause is the system's word for errno.
bool fault_errno(Faults *faults, const char *file, const char *doing);
// Prints them to standard error, and forgets them.
void faults_report(Faults *faults);

#endif
