#include "screens/daily/input.h"

enum { BUTTON_PLAY = 1, BUTTON_BACK, BUTTON_EARLIER, BUTTON_LATER };
enum { MONTHS_BACK_MAX = DAY_CAPACITY / 30 };

DialogLayout daily_layout(const Layout *layout) {
    static const int32_t heights[DAILY_ROW_COUNT] = {66, 36, 264, 36, 24, BUTTON_HEIGHT};
    return dialog_layout(layout, 620, heights, DAILY_ROW_COUNT);
}

static void list_controls(Input *input) {
    const DialogLayout dialog = daily_layout(&input->layout);
    const bool played = input->records && records_day(input->records, input->today);
    const Control buttons[] = {
        {BUTTON_PLAY, .label = played ? N_("Practise") : N_("Play"), .icon = "play",
         .primary = true},
        {BUTTON_BACK, .label = N_("Back"), .icon = "back"},
    };
    controls_add_row(&input->controls, buttons, COUNT_OF(buttons), dialog.rows[DAILY_BUTTONS],
                     layout_px(&input->layout, SPACE_SMALL));
    Rect month = dialog.rows[DAILY_MONTH];
    const Control arrows[] = {
        {BUTTON_EARLIER, .rect = rect_cut_left(&month, 2 * month.h, 0), .icon = "step_back",
         .value = 1},
        {BUTTON_LATER, .rect = rect_cut_right(&month, 2 * month.h, 0), .icon = "step_forward",
         .disabled = daily_input(input)->months_back == 0, .value = -1},
    };
    controls_add_all(&input->controls, arrows, COUNT_OF(arrows));
}

static void use(Input *input, int32_t control, int32_t value) {
    DailyInput *daily = daily_input(input);
    if (control == BUTTON_PLAY) {
        input_send(input, (Command){.kind = COMMAND_DAILY, .numbers = {input->today}});
    } else if (control == BUTTON_BACK) {
        input_close_overlay(input);
    } else {
        daily->months_back = min_i32(daily->months_back + value, MONTHS_BACK_MAX);
    }
}

static void enter(Input *input, bool fresh) {
    (void)fresh;
    daily_input(input)->months_back = 0;
}

const Screen daily_screen = {
    .state_size = sizeof(DailyInput),
    .is_overlay = true,
    .enter = enter,
    .list_controls = list_controls,
    .use = use,
};
