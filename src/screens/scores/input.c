#include "screens/scores/input.h"

enum { BUTTON_BACK = SCORE_ROWS + 1, BUTTON_PREVIOUS, BUTTON_NEXT };
enum { ROW_HEIGHT = 38, ARROW_SIDE = 44 };

DialogLayout scores_layout(const Layout *layout) {
    int32_t heights[SCORE_ROWS + 1];
    for (int32_t i = 0; i < COUNT_OF(heights); i++) {
        heights[i] = i < SCORE_ROWS ? ROW_HEIGHT : BUTTON_HEIGHT + SPACE_SMALL;
    }
    return dialog_layout(layout, 600, heights, COUNT_OF(heights));
}

static BoardKind scores_first_board(const Input *input) {
    const Sim *sim = input->sim;
    return sim->finished ? sim->round.kind : board_kind_of(&sim->settings);
}

int32_t scores_list_count(const Input *input) {
    return scores_page_count(input->scores, scores_first_board(input));
}

BoardKind scores_shown_board(const Input *input) {
    return scores_page_board(input->scores, scores_first_board(input), scores_input(input)->list);
}

static void list_arrows(Input *input, Rect heading) {
    const int32_t side = layout_px(&input->layout, ARROW_SIDE);
    Rect strip = rect_cut_top(&heading, side, 0);
    controls_add(&input->controls,
                 (Control){BUTTON_PREVIOUS, .rect = rect_cut_left(&strip, side, 0),
                           .icon = "step_back", .pointer_only = true, .value = -1});
    controls_add(&input->controls,
                 (Control){BUTTON_NEXT, .rect = rect_cut_right(&strip, side, 0),
                           .icon = "step_forward", .pointer_only = true, .value = 1});
}

static void list_controls(Input *input) {
    const DialogLayout dialog = scores_layout(&input->layout);
    for (int32_t i = 0; i < SCORE_ROWS; i++) {
        controls_add(&input->controls, (Control){i + 1, CONTROL_AREA, .rect = dialog.rows[i]});
    }
    controls_add(&input->controls,
                 (Control){BUTTON_BACK,
                           .rect = dialog_button_row(&input->layout, dialog.rows[SCORE_ROWS]),
                           .label = N_("Back"), .icon = "back"});
    if (scores_list_count(input) > 1) {
        list_arrows(input, dialog.heading);
    }
}

static void use(Input *input, int32_t control, int32_t value) {
    ScoresInput *scores = scores_input(input);
    if (control == BUTTON_BACK) {
        input_close_overlay(input);
    } else if (control <= SCORE_ROWS) {
        input->requests.watch_rank = control;
        input->requests.watch_board = scores_shown_board(input);
    } else {
        const int32_t count = scores_list_count(input);
        scores->list = (scores->list + value + count) % count;
    }
}

static bool key(Input *input, const KeyEvent *event) {
    const int32_t way = key_way(event).x;
    if (way) {
        use(input, BUTTON_NEXT, way);
    }
    return way != 0;
}

static void enter(Input *input, bool fresh) {
    (void)fresh;
    scores_input(input)->list = 0;
}

const Screen scores_screen = {
    .state_size = sizeof(ScoresInput),
    .is_overlay = true,
    .enter = enter,
    .list_controls = list_controls,
    .use = use,
    .key = key,
};
