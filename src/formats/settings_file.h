// The INI file of settings: reading it, its template, and changing keys in it.
#pragma once

#include "base/error.h"
#include "sim/settings.h"

#include <stdio.h>

enum { SETTINGS_BYTE_LIMIT = 1024 * 1024 };

typedef enum IniLineKind {
    INI_LINE_SECTION,
    INI_LINE_KEY,
    INI_LINE_COMMENTED_KEY, // "; key = value"
    INI_LINE_BROKEN,
} IniLineKind;

typedef struct IniLine {
    IniLineKind kind;
    int32_t number;
    const char *text; // the line, trimmed
    const char *section;
    const char *key;
    SettingId id;      // SETTING_COUNT for a key that is not a setting
    const char *value; // of a setting, without its comment

    // Offsets into the whole text. `start` is past any indent, and `end` before the line break.
    size_t start;
    size_t value_start;
    size_t end;
} IniLine;

// Embed this as the first member of a struct that holds what the walk gathers.
typedef struct IniVisitor {
    void (*see)(struct IniVisitor *visitor, const IniLine *line);
} IniVisitor;

// Reading a file and editing one both go through this, so they agree on what each line is. False,
// with errno set, if memory ran out.
bool settings_lines_walk(const char *whole, IniVisitor *visitor);
// The defaults with `text` over them. `settings` is untouched if it has an error.
bool settings_lines_read(const char *text, const char *path, Settings *settings, Errors *errors);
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
