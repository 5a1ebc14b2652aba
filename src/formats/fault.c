#include "formats/fault.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool fault(Faults *faults, Place place, const char *format, ...) {
    char cause[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    char number[16] = "";
    if (place.line > 0) {
        snprintf(number, sizeof number, ":%" PRId32, place.line);
    }
    char *line = faults->text + strlen(faults->text);
    const size_t room = (size_t)(faults->text + FAULT_CAPACITY - line);
    const int length = snprintf(line, room, "%s%s: %s\n", place.file, number, cause);
    faults->count++;
    if ((size_t)length >= room) {
        *line = '\0';
        return false;
    }
    faults->shown++;
    // A fault quotes its file, whose bytes must not act on the terminal.
    for (; line[1]; line++) {
        if ((uint8_t)*line < ' ') {
            *line = *line == '\t' ? ' ' : '?';
        }
    }
    return false;
}

bool fault_errno(Faults *faults, const char *file, const char *doing) {
    return fault(faults, (Place){file, 0}, "cannot %s: %s", doing, strerror(errno));
}

void faults_report(Faults *faults) {
    fflush(stdout);
    fputs(faults->text, stderr);
    if (faults->count > faults->shown) {
        fprintf(stderr, "and %" PRId32 " more faults\n", faults->count - faults->shown);
    }
    faults->count = 0;
    faults->shown = 0;
    faults->text[0] = '\0';
}
