#include "input/menus/scores_page.h"

#include "input/input.h"

enum { BUTTON_BACK = SCORE_ROWS + 1, ROW_HEIGHT = 38 };

Sheet scores_sheet(const Layout *layout) {
    int32_t heights[SCORE_ROWS + 1];
    for (int32_t i = 0; i < COUNT_OF(heights); i++) {
        heights[i] = i < SCORE_ROWS ? ROW_HEIGHT : BUTTON_HEIGHT + SPACE_SMALL;
    }
    return sheet_layout(layout, 600, heights, COUNT_OF(heights));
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
}

static void use(Input *input, int32_t control, int32_t value) {
    (void)value;
    if (control == BUTTON_BACK) {
        input_close_overlay(input);
    } else {
        input->requests.watch_rank = control;
    }
}

const PageRules scores_page = {.list_controls = list_controls, .use = use};
