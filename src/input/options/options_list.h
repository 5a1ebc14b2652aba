// What each tab of the options holds, and where.
#ifndef INPUT_OPTIONS_OPTIONS_LIST_H
#define INPUT_OPTIONS_OPTIONS_LIST_H

#include "input/options/options_page.h"

void options_list_controls(Input *input);
// The setting's value for what its control gave.
int32_t options_value(SettingId id, int32_t given);

#endif
