// A player's progress as "KEY VALUE" lines. Saves hold them bare, and recordings after a prefix.
#ifndef FORMATS_PROGRESS_H
#define FORMATS_PROGRESS_H

#include "base/error.h"
#include "sim/progress.h"

#include <stdio.h>

// Adds one line to `progress`, which starts zeroed. Cuts `line` up. A bad line changes nothing.
bool progress_read_line(Progress *progress, char *line, FileLocation where, Errors *errors);
// Each line starts with `prefix`, such as "progress ". Writes nothing for what is zero.
void progress_write(const Progress *progress, const char *prefix, FILE *out);

#endif
