#include "input/duel/duel_layout.h"

enum {
    ROW_HEIGHT = 44,
    // A window of another shape leaves the rest of itself to the backdrop.
    WIDEST = 1560,
    TALLEST = 1280,
};

static Rect page_area(const Layout *layout) {
    const int32_t tallest = layout->portrait ? TALLEST : LANDSCAPE_HEIGHT + 80;
    const Rect area = rect_around(rect_centre(layout->window),
                                  min_i32(layout->window.w, layout_px(layout, WIDEST)),
                                  min_i32(layout->window.h, layout_px(layout, tallest)));
    return rect_inset(area, layout_px(layout, SPACE_MEDIUM));
}

// The hero is under the left hand and the board under the right.
static DuelLayout duel_side_by_side(const Layout *layout) {
    const int32_t gap = layout_px(layout, SPACE_MEDIUM);
    Rect rest = page_area(layout);
    const int32_t side = min_i32(rest.h, rest.w * 48 / 100);
    rest = rect_around(rect_centre(rest), rest.w,
                       min_i32(rest.h, side + layout_px(layout, ROW_HEIGHT) + gap));
    DuelLayout duel;
    Rect right = rect_cut_right(&rest, side, gap);
    duel.buttons = rect_cut_bottom(&right, layout_px(layout, ROW_HEIGHT), gap);
    duel.board = right;
    duel.tip = rect_cut_bottom(&rest, layout_px(layout, 104), gap);
    duel.arena = rest;
    return duel;
}

static DuelLayout duel_stacked(const Layout *layout) {
    const int32_t gap = layout_px(layout, SPACE_SMALL);
    Rect rest = page_area(layout);
    DuelLayout duel;
    duel.buttons = rect_cut_bottom(&rest, layout_px(layout, ROW_HEIGHT), gap);
    duel.board = rect_cut_bottom(&rest, min_i32(rest.w, rest.h * 54 / 100), gap);
    duel.tip = rect_cut_bottom(&rest, layout_px(layout, 60), gap);
    duel.arena = rest;
    return duel;
}

DuelLayout duel_layout(const Layout *layout) {
    return layout->portrait ? duel_stacked(layout) : duel_side_by_side(layout);
}

static void cut_rows(const Layout *layout, Rect *rest, int32_t across, Rect *rows) {
    const int32_t gap = layout_px(layout, SPACE_SMALL);
    for (int32_t i = YARD_ROW_COUNT / across - 1; i >= 0; i--) {
        const Rect strip = rect_cut_bottom(rest, layout_px(layout, ROW_HEIGHT), gap);
        for (int32_t column = 0; column < across; column++) {
            rows[i * across + column] = rect_column(strip, column, across, gap);
        }
    }
}

YardLayout yard_layout(const Layout *layout) {
    const int32_t gap = layout_px(layout, layout->portrait ? SPACE_SMALL : SPACE_MEDIUM);
    Rect rest = page_area(layout);
    YardLayout yard;
    if (layout->portrait) {
        cut_rows(layout, &rest, 2, yard.rows);
        yard.explanation = rect_cut_bottom(&rest, layout_px(layout, 150), gap);
    } else {
        yard.explanation = rect_cut_right(&rest, layout_px(layout, 360), gap);
        cut_rows(layout, &yard.explanation, 1, yard.rows);
    }
    yard.timeline = rect_cut_bottom(&rest, layout_px(layout, layout->portrait ? 200 : 230), gap);
    yard.arena = rest;
    return yard;
}
