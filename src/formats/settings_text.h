// One setting's name and value, from text and back. Settings files and replays share this.
#ifndef FORMATS_SETTINGS_TEXT_H
#define FORMATS_SETTINGS_TEXT_H

#include "formats/fault.h"
#include "sim/settings.h"

typedef struct SettingText {
    char text[SETTING_TEXT_CAPACITY];
} SettingText;

// `name` is "section.key". The fault for an unknown one names the nearest.
bool setting_find(const char *name, SettingId *id, Place place, Faults *faults);
// A folder is taken as relative to `place.file`.
bool setting_read(Settings *settings, SettingId id, const char *text, Place place, Faults *faults);
// The rules that span more than one key.
bool settings_check(const Settings *settings, Place place, Faults *faults);
SettingText setting_to_text(const Settings *settings, SettingId id);

#endif
