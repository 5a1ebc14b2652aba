#include "screens/workshop/input.h"

enum { BUTTON_YARD = 1, BUTTON_TUNER, BUTTON_BACK };

DialogLayout workshop_layout(const Layout *layout) {
    static const int32_t heights[] = {BUTTON_HEIGHT, BUTTON_HEIGHT, BUTTON_HEIGHT};
    return dialog_layout(layout, 420, heights, COUNT_OF(heights));
}

static void list_controls(Input *input) {
    const DialogLayout dialog = workshop_layout(&input->layout);
    const Mode *yard = mode_of(MODE_YARD);
    const Control buttons[] = {
        {BUTTON_YARD, .rect = dialog.rows[0], .label = yard->title, .icon = yard->icon},
        {BUTTON_TUNER, .rect = dialog.rows[1], .label = N_("Tuner"), .icon = "sliders"},
        {BUTTON_BACK, .rect = dialog.rows[2], .label = N_("Back"), .icon = "back"},
    };
    controls_add_all(&input->controls, buttons, COUNT_OF(buttons));
}

static void use(Input *input, int32_t control, int32_t value) {
    (void)value;
    if (control == BUTTON_YARD) {
        input_send_open(input, MODE_YARD);
    } else {
        input->overlay = control == BUTTON_TUNER ? SCREEN_TUNER : SCREEN_NONE;
    }
}

const Screen workshop_screen = {.is_overlay = true, .list_controls = list_controls, .use = use};
