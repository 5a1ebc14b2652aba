#include "input/board/board_layout.h"

#include "input/input.h"
#include "sim/sim.h"

enum { FRAME_SHARE = 48, BOARD_SIDE = 664, COLUMN_WIDTH = 216 };

static RoundLayout side_by_side(const Layout *layout) {
    const int32_t gap = layout_px(layout, SPACE_MEDIUM);
    const int32_t spare = layout->window.w - layout_px(layout, BOARD_SIDE + 2 * COLUMN_WIDTH);
    const int32_t aisle = min_i32(spare / 4, layout_px(layout, SPACE_HUGE));
    const int32_t width = layout_px(layout, COLUMN_WIDTH);
    RoundLayout round = {.board = layout_centred(layout, BOARD_SIDE, BOARD_SIDE)};
    Rect left = {round.board.x - aisle - width, round.board.y + gap, width,
                 round.board.h - 2 * gap};
    Rect right = {round.board.x + round.board.w + aisle, left.y, width, left.h};
    round.heading = rect_cut_top(&left, layout_px(layout, 84), gap);
    round.score = rect_cut_top(&left, layout_px(layout, 140), gap);
    round.tip = rect_cut_top(&left, layout_px(layout, 130), gap);
    round.dial = rect_cut_top(&right, layout_px(layout, 200), gap);
    round.meters = rect_cut_top(&right, layout_px(layout, 190), gap);
    round.buttons = rect_cut_bottom(&right, layout_px(layout, BUTTON_HEIGHT), 0);
    return round;
}

static RoundLayout stacked(const Layout *layout) {
    enum { TOP = 116, WIDTH = PORTRAIT_WIDTH - 2 * SPACE_MEDIUM };
    const int32_t gap = layout_px(layout, SPACE_SMALL);
    const int32_t wanted = layout_px(layout, TOP + WIDTH + BUTTON_HEIGHT + 6 * SPACE_SMALL);
    Rect rest = rect_around(rect_centre(layout->window), layout_px(layout, WIDTH),
                            min_i32(wanted, layout->window.h - 2 * gap));
    Rect top = rect_cut_top(&rest, layout_px(layout, TOP), gap);
    Rect bottom = rect_cut_bottom(&rest, layout_px(layout, BUTTON_HEIGHT), gap);
    RoundLayout round = {.board = rest};
    round.score = rect_cut_left(&top, layout_px(layout, 260), 2 * gap);
    round.meters = rect_cut_right(&top, layout_px(layout, 260), 2 * gap);
    round.dial = top;
    round.buttons = rect_cut_right(&bottom, layout_px(layout, COLUMN_WIDTH), gap);
    round.tip = bottom;
    return round;
}

RoundLayout round_layout(const Layout *layout) {
    return layout->portrait ? stacked(layout) : side_by_side(layout);
}

BoardPlace board_place_in(Rect area, int32_t rows, int32_t columns) {
    const int32_t frame = min_i32(area.w, area.h) / FRAME_SHARE;
    const Rect inside = rect_inset(area, frame);
    const int32_t side = max_i32(1, min_i32(inside.w / columns, inside.h / rows));
    return (BoardPlace){rect_around(rect_centre(area), side * columns, side * rows), side, frame};
}

BoardPlace board_place(const Layout *layout, const Sim *sim) {
    const Board *board = &sim->round.board;
    const PageRules *page = page_rules(input_mode_page(sim->mode));
    const Rect area = page->board_area ? page->board_area(layout) : round_layout(layout).board;
    return board->match.rows ? board_place_in(area, board->match.rows, board->match.columns)
                             : board_place_in(area, sim->settings.values[SETTING_ROWS],
                                              sim->settings.values[SETTING_COLUMNS]);
}

bool board_cell_at(BoardPlace place, Point point, Cell *cell) {
    *cell = (Cell){(point.y - place.cells.y) / place.side, (point.x - place.cells.x) / place.side};
    return rect_holds(place.cells, point);
}

Rect board_cell_rect(BoardPlace place, Cell cell) {
    return (Rect){place.cells.x + cell.column * place.side, place.cells.y + cell.row * place.side,
                  place.side, place.side};
}
