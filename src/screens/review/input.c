#include "screens/review/input.h"

enum { BUTTON_BACK = 1, BUTTON_PREVIOUS, BUTTON_NEXT, BUTTON_MOVE_PLAYED, BUTTON_MOVE_BETTER };

ReviewLayout review_layout(const Layout *layout) {
    const int32_t gap = layout_px(layout, SPACE_MEDIUM);
    const int32_t button = layout_px(layout, BUTTON_HEIGHT);
    ReviewLayout review;
    if (layout->portrait) {
        Rect rest = layout_centred(layout, PORTRAIT_WIDTH - 32, PORTRAIT_HEIGHT - 24);
        review.heading = rect_cut_top(&rest, layout_px(layout, 68), gap / 2);
        const Rect buttons = rect_cut_bottom(&rest, button, gap / 2);
        const Rect moves = rect_cut_bottom(&rest, layout_px(layout, 84), gap / 2);
        review.board = rect_around(rect_centre(rest), rest.h, rest.h);
        review.played = rect_column(moves, 0, 2, gap);
        review.better = rect_column(moves, 1, 2, gap);
        review.back = rect_column(buttons, 0, 2, gap);
        review.arrows = rect_column(buttons, 1, 2, gap);
        return review;
    }
    Rect rest = layout_centred(layout, 1040, 664);
    review.board = rect_cut_left(&rest, rest.h, 2 * gap);
    rest = rect_inset(rest, gap);
    review.heading = rect_cut_top(&rest, layout_px(layout, 84), gap);
    review.played = rect_cut_top(&rest, layout_px(layout, 110), gap);
    review.better = rect_cut_top(&rest, layout_px(layout, 110), gap);
    review.back = rect_cut_bottom(&rest, button, gap / 2);
    review.arrows = rect_cut_bottom(&rest, button, 0);
    return review;
}

static void list_controls(Input *input) {
    const ReviewLayout review = review_layout(&input->layout);
    const int32_t gap = layout_px(&input->layout, SPACE_SMALL);
    const bool alone = input->sim->round.review.count < 2;
    const Control buttons[] = {
        {BUTTON_BACK, .rect = review.back, .label = N_("Back"), .icon = "back"},
        {BUTTON_PREVIOUS, .rect = rect_column(review.arrows, 0, 3, gap), .icon = "step_back",
         .disabled = alone, .value = -1},
        {BUTTON_NEXT, .rect = rect_column(review.arrows, 2, 3, gap), .icon = "step_forward",
         .disabled = alone, .value = 1},
        {BUTTON_MOVE_PLAYED, CONTROL_AREA, .rect = review.played},
        {BUTTON_MOVE_BETTER, CONTROL_AREA, .rect = review.better},
    };
    controls_add_all(&input->controls, buttons, COUNT_OF(buttons));
}

static void use(Input *input, int32_t control, int32_t value) {
    const int32_t count = input->sim->round.review.count;
    if (control == BUTTON_BACK) {
        input_close_overlay(input);
    } else if (control >= BUTTON_MOVE_PLAYED) {
        review_input(input)->plays++;
        review_input(input)->better = control == BUTTON_MOVE_BETTER;
    } else {
        review_input(input)->miss = (review_input(input)->miss + value + count) % count;
    }
}

static bool key(Input *input, const KeyEvent *event) {
    // The two moves stand side by side in portrait, where the arrows must lead between them.
    const bool on_move = input->layout.portrait && input->controls.focus >= BUTTON_MOVE_PLAYED;
    const int32_t way = key_way(event).x;
    if (way && on_move) {
        input->controls.focus = way > 0 ? BUTTON_MOVE_BETTER : BUTTON_MOVE_PLAYED;
    } else if (way) {
        use(input, BUTTON_NEXT, way);
    }
    return way != 0;
}

static Rect board_area(const Layout *layout) {
    return review_layout(layout).board;
}

const Screen review_screen = {
    .state_size = sizeof(ReviewInput),
    .is_overlay = true,
    .board_area = board_area,
    .list_controls = list_controls,
    .use = use,
    .key = key,
};
