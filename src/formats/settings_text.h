// One setting's name and value, from text and back. Settings files and replays share this.
#pragma once

#include "base/error.h"
#include "sim/settings.h"

typedef struct SettingText {
    char text[SETTING_TEXT_CAPACITY + 2]; // and a pair of quotes
} SettingText;

// `name` is "section.key". The error for an unknown one names the nearest.
bool setting_find(const char *name, SettingId *id, FileLocation where, Errors *errors);
// The same from its two parts, without an error. SETTING_COUNT if there is none.
SettingId setting_named(const char *section, const char *key);
bool setting_section_find(const char *section, FileLocation where, Errors *errors);

// The text may be in quotes. A folder is taken as relative to `place.file`.
bool setting_read(Settings *settings, SettingId id, const char *text, FileLocation where,
                  Errors *errors);
// The rules that span more than one key.
bool settings_check(const Settings *settings, FileLocation where, Errors *errors);
// In quotes where it is empty, or where part of it could pass for a comment.
SettingText setting_to_text(const Settings *settings, SettingId id);
// How much of `text` is the setting's value, before any blanks and comment that follow it.
size_t setting_value_length(SettingId id, const char *text);
