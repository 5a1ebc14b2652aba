#include "base/error.h"

#include "base/text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool error_at(Errors *errors, FileLocation where, const char *format, ...) {
    char cause[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    char number[16] = "";
    if (where.line > 0) {
        snprintf(number, sizeof number, ":%" PRId32, where.line);
    }
    // An error quotes its file, whose name and bytes must not act on the terminal.
    char file[4096];
    char shown[4 * sizeof cause];
    utf8_escape(where.file, file, sizeof file);
    utf8_escape(cause, shown, sizeof shown);
    char *line = errors->text + strlen(errors->text);
    const size_t room = (size_t)(errors->text + ERRORS_CAPACITY - line);
    const int length =
        snprintf(line, room, "%s%s: %s%s\n", file, number, errors->warns ? "warning: " : "", shown);
    errors->count++;
    if ((size_t)length >= room) {
        *line = '\0';
        return false;
    }
    errors->shown++;
    return false;
}

bool error_errno(Errors *errors, const char *file, const char *doing) {
    return error_at(errors, (FileLocation){file, 0}, "cannot %s: %s", doing, strerror(errno));
}

void errors_report(Errors *errors) {
    fflush(stdout);
    fputs(errors->text, stderr);
    if (errors->count > errors->shown) {
        fprintf(stderr, "and %" PRId32 " more %s\n", errors->count - errors->shown,
                errors->warns ? "warnings" : "errors");
    }
    errors->count = 0;
    errors->shown = 0;
    errors->text[0] = '\0';
}
