// The INI file of settings: reading it, its template, and changing keys in it.
#ifndef FORMATS_SETTINGS_FILE_H
#define FORMATS_SETTINGS_FILE_H

#include "base/error.h"
#include "sim/settings.h"

#include <stdio.h>

// The defaults with the file over them. `settings` is untouched if the file has an error.
bool settings_file_read(const char *path, Settings *settings, Errors *errors);
// Every key with a comment: those of [carousel] ready to edit, and the others commented out.
void settings_write_template(FILE *out);
// Writes the template there, unless there is a file already.
bool settings_file_create(const char *path, Errors *errors);
// One "section.key value" line for each setting.
void settings_write_list(const Settings *settings, FILE *out);
// Writes the keys in which `wanted` differs from `before` into the file as it is now, and keeps
// all else in it. A missing file starts as the template. A file that would gain an error is left
// alone.
bool settings_file_save(const char *path, const Settings *before, const Settings *wanted,
                        Errors *errors);

#endif
