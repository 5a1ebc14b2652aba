// Blitz and Zen: the board and a few buttons.
#include "screens/shared/board_input.h"

enum { BUTTON_UNDO = 1, BUTTON_HINT, BUTTON_PAUSE };

static Rect board_area(const Layout *layout) {
    return round_layout(layout).board;
}

static void list_controls(Input *input) {
    static const char *const icons[] = {"undo", "hint", "pause"};
    const Rect row = round_layout(&input->layout).buttons;
    const int32_t first = sim_hud(input->sim).has_undo ? BUTTON_UNDO : BUTTON_HINT;
    for (int32_t id = first; id <= BUTTON_PAUSE; id++) {
        const Control button = {
            .id = id,
            .rect = rect_column(row, id - first, BUTTON_PAUSE - first + 1,
                                layout_px(&input->layout, SPACE_SMALL)),
            .icon = icons[id - BUTTON_UNDO],
            .pointer_only = true,
            .selected = id == BUTTON_HINT && board_input(input)->hint_wanted,
            .disabled = id == BUTTON_UNDO && sim_hud(input->sim).undos == 0,
        };
        controls_add(&input->controls, button);
    }
}

static void use(Input *input, int32_t control, int32_t value) {
    (void)value;
    if (control == BUTTON_UNDO) {
        board_input_undo(input);
    } else if (control == BUTTON_HINT) {
        board_input_hint(input);
    } else {
        input_send(input, (Command){.kind = COMMAND_PAUSE});
    }
}

const Screen board_screen = {
    .state_size = sizeof(BoardInput),
    .back = BACK_TOGGLES_PAUSE,
    .pauses_unfocused = true,
    .board_area = board_area,
    .is_busy = board_input_is_busy,
    .enter = board_input_enter,
    .list_controls = list_controls,
    .use = use,
    .pointer = board_input_pointer,
    .key = board_input_key,
    .step = board_input_step,
};
