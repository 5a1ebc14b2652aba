// A setting as a control, for the options and the tuner.
#ifndef INPUT_OPTIONS_SETTING_CONTROL_H
#define INPUT_OPTIONS_SETTING_CONTROL_H

#include "input/controls.h"

// A setting's control has the id after the setting's own. A page's other ids start here.
enum { FIRST_OTHER_CONTROL = SETTING_COUNT + 1 };

static inline int32_t control_of_setting(SettingId id) {
    return (int32_t)id + 1;
}

// SETTING_COUNT if that control is not a setting's.
static inline SettingId setting_of_control(int32_t control) {
    return control > NO_CONTROL && control < FIRST_OTHER_CONTROL ? (SettingId)(control - 1)
                                                                 : SETTING_COUNT;
}

// Of the kind, range and text that the table of settings implies. The page gives it a place.
Control setting_control(const Settings *settings, SettingId id);
// Sends the `set` command for a setting that is not text, unless it has that value already.
void setting_send(Input *input, SettingId id, int32_t value);

#endif
