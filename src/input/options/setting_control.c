#include "input/options/setting_control.h"

#include "base/text.h"
#include "formats/raw_input.h"
#include "input/input.h"

#include <stdio.h>

Control setting_control(const Settings *settings, SettingId id) {
    const SettingSpec *spec = setting_spec(id);
    Control control = {control_of_setting(id), CONTROL_SLIDER,   .value = settings->values[id],
                       .min = spec->min,       .max = spec->max, .step = 1};
    if (spec->type == SETTING_TYPE_SWITCH) {
        control.kind = CONTROL_SWITCH;
    } else if (spec->type == SETTING_TYPE_WORD) {
        control.kind = CONTROL_CHOICE;
        control.max = spec->words->count - 1;
    } else if (spec->type == SETTING_TYPE_KEY || spec->type == SETTING_TYPE_BUTTON) {
        control.kind = CONTROL_BUTTON;
        control.label = spec->help;
        snprintf(control.text, sizeof control.text, "%s", key_name((Key)control.value));
    } else {
        const int32_t decimals = spec->type == SETTING_TYPE_DECIMAL ? MILLI_DECIMALS : 0;
        snprintf(control.text, sizeof control.text, "%s",
                 text_from_decimal(control.value, decimals).text);
    }
    return control;
}

void setting_send(Input *input, SettingId id, int32_t value) {
    if (input->sim->settings.values[id] != value) {
        input_send(input, (Command){.kind = COMMAND_SET, .setting = id, .numbers = {value}});
    }
}
