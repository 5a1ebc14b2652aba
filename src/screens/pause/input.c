#include "screens/pause/input.h"

enum { BUTTON_RESUME = 1, BUTTON_AGAIN, BUTTON_OPTIONS, BUTTON_LEAVE, BUTTON_HELP };

DialogLayout pause_layout(const Input *input) {
    static const int32_t heights[] = {BUTTON_HEIGHT, BUTTON_HEIGHT, BUTTON_HEIGHT, BUTTON_HEIGHT,
                                      BUTTON_HEIGHT};
    return dialog_layout(&input->layout, 420, heights, COUNT_OF(heights));
}

static void list_controls(Input *input) {
    const bool ends = sim_takes(input->sim, COMMAND_FINISH);
    const char *finish =
        pause_input(input)->confirming ? N_("Press again to end it") : N_("End this game");
    const Control buttons[] = {
        {BUTTON_RESUME, .label = N_("Resume"), .icon = "play", .primary = true},
        {BUTTON_AGAIN, .label = ends ? finish : N_("Start again"),
         .icon = ends ? "warning" : "rotate", .selected = pause_input(input)->confirming},
        {BUTTON_OPTIONS, .label = N_("Options"), .icon = "gear"},
        {BUTTON_HELP, .label = N_("How to play"), .icon = "question"},
        input_leave_button(input, BUTTON_LEAVE),
    };
    const DialogLayout dialog = pause_layout(input);
    for (int32_t i = 0; i < COUNT_OF(buttons); i++) {
        Control button = buttons[i];
        button.rect = dialog.rows[i];
        controls_add(&input->controls, button);
    }
}

static void use(Input *input, int32_t control, int32_t value) {
    (void)value;
    if (control == BUTTON_RESUME) {
        input_send(input, (Command){.kind = COMMAND_RESUME});
    } else if (control == BUTTON_AGAIN && !sim_takes(input->sim, COMMAND_FINISH)) {
        input_send(input, (Command){.kind = COMMAND_AGAIN});
    } else if (control == BUTTON_AGAIN && !pause_input(input)->confirming) {
        pause_input(input)->confirming = true;
    } else if (control == BUTTON_AGAIN) {
        input_send(input, (Command){.kind = COMMAND_FINISH});
    } else if (control == BUTTON_HELP) {
        input_open_overlay(input, SCREEN_HELP);
    } else if (control == BUTTON_OPTIONS) {
        input_open_overlay(input, SCREEN_OPTIONS);
    } else {
        input_send_open(input, input->sim->parent);
    }
}

static void enter(Input *input, bool fresh) {
    (void)fresh;
    pause_input(input)->confirming = false;
}

const Screen pause_screen = {
    .state_size = sizeof(PauseInput),
    .back = BACK_TOGGLES_PAUSE,
    .takes_overlays = true,
    .enter = enter,
    .list_controls = list_controls,
    .use = use,
};
