#include "formats/fault.h"

#include "formats/utf8.h"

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
    // A fault quotes its file, whose name and bytes must not act on the terminal.
    char file[4096];
    char shown[4 * sizeof cause];
    utf8_escape(place.file, file, sizeof file);
    utf8_escape(cause, shown, sizeof shown);
    char *line = faults->text + strlen(faults->text);
    const size_t room = (size_t)(faults->text + FAULT_CAPACITY - line);
    const int length = snprintf(line, room, "%s%s: %s\n", file, number, shown);
    faults->count++;
    if ((size_t)length >= room) {
        *line = '\0';
        return false;
    }
    faults->shown++;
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
