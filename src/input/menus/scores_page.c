#include "input/menus/scores_page.h"

#include "input/input.h"

enum { BUTTON_BACK = SCORE_ROWS + 1, BUTTON_PREVIOUS, BUTTON_NEXT };
enum { ROW_HEIGHT = 38, ARROW_SIDE = 44 };

Sheet scores_sheet(const Layout *layout) {
    int32_t heights[SCORE_ROWS + 1];
    for (int32_t i = 0; i < COUNT_OF(heights); i++) {
        heights[i] = i < SCORE_ROWS ? ROW_HEIGHT : BUTTON_HEIGHT + SPACE_SMALL;
    }
    return sheet_layout(layout, 600, heights, COUNT_OF(heights));
}

BoardKind scores_first_board(const Input *input) {
    const Sim *sim = input->sim;
    return sim->finished ? sim->round.kind : board_kind_of(&sim->settings);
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
    const Sheet sheet = scores_sheet(&input->layout);
    for (int32_t i = 0; i < SCORE_ROWS; i++) {
        controls_add(&input->controls, (Control){i + 1, CONTROL_AREA, .rect = sheet.rows[i]});
    }
    controls_add(&input->controls,
                 (Control){BUTTON_BACK,
                           .rect = sheet_button_row(&input->layout, sheet.rows[SCORE_ROWS]),
                           .label = N_("Back"), .icon = "back"});
    if (input->scores.page_count > 1) {
        list_arrows(input, sheet.heading);
    }
}

static void use(Input *input, int32_t control, int32_t value) {
    ScoresInput *scores = &input->scores;
    if (control == BUTTON_BACK) {
        input_close_overlay(input);
    } else if (control <= SCORE_ROWS) {
        input->requests.watch_rank = control;
    } else if (scores->page_count > 1) {
        scores->page = (scores->page + value + scores->page_count) % scores->page_count;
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
    input->scores.page = 0;
}

const PageRules scores_page = {
    .enter = enter, .list_controls = list_controls, .use = use, .key = key};
