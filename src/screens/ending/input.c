#include "screens/ending/input.h"

enum { BUTTON_MAP = 1, BUTTON_PUZZLES };

DialogLayout ending_layout(const Layout *layout) {
    static const int32_t heights[] = {230, 96, 76, BUTTON_HEIGHT + SPACE_SMALL};
    return dialog_layout(layout, layout->portrait ? 700 : 860, heights, COUNT_OF(heights));
}

static void list_controls(Input *input) {
    const Layout *layout = &input->layout;
    const Mode *puzzles = mode_of(MODE_PUZZLES);
    const Control buttons[] = {
        {BUTTON_MAP, .label = N_("Back to the map"), .icon = "map", .primary = true},
        {BUTTON_PUZZLES, .label = puzzles->title, .icon = puzzles->icon},
    };
    controls_add_row(&input->controls, buttons, COUNT_OF(buttons),
                     dialog_button_row(layout, ending_layout(layout).rows[ENDING_BUTTONS]),
                     layout_px(layout, SPACE_SMALL));
}

static void use(Input *input, int32_t control, int32_t value) {
    (void)value;
    if (control == BUTTON_MAP) {
        input_close_overlay(input);
    } else {
        input_send_open(input, MODE_PUZZLES);
    }
}

const Screen ending_screen = {.is_overlay = true, .list_controls = list_controls, .use = use};
