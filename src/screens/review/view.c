// A board from the round just played, with the move made and a better one.
#include "screens/review/input.h"
#include "screens/shared/board_view.h"
#include "view/language.h"
#include "view/widgets.h"

static void draw_move(const View *view, Rect box, const char *name, const char *icon,
                      int32_t points, Colour colour) {
    Panel tile = panel_raised(view);
    tile.edge = colour;
    tile.edge_width = px(view, 2);
    canvas_panel(view->canvas, box, tile);
    box = rect_inset(box, box.h / 7);
    draw_icon(view, icon, rect_cut_left(&box, px(view, 36), px(view, SPACE_MEDIUM)), colour);
    canvas_text(view->canvas, rect_cut_top(&box, box.h * 2 / 5, 0),
                text_style(view, TEXT_BODY, colour, ALIGN_LEFT), name);
    canvas_text(view->canvas, box, display_style(view, 34, CREAM, ALIGN_LEFT),
                label_of(_("%s base points"), label_number(points).text).text);
}

// The gems that the better move lines up, where they stand before it.
static void draw_lined_up(const View *view, BoardPlace place, const Miss *miss) {
    const Swap swap = miss->better.swap;
    BitBoard gems = bitboard_from_grid(&miss->grid);
    bitboard_swap(&gems, swap);
    Mask cells = mask_without(bitboard_runs(&gems).cells, swap_cells(swap));
    for (Cell cell; mask_take(&cells, &cell);) {
        canvas_panel(view->canvas, rect_inset(board_cell_rect(place, cell), px(view, 2)),
                     (Panel){.top = colour_mix(NIGHT, GOOD, 0.45f), .radius = place.side / 6});
    }
}

static void draw(const View *view) {
    const Miss *miss = &view->sim->round.review.misses[review_input(view->input)->miss];
    const ReviewLayout review = review_layout(&view->layout);
    const BoardPlace place = board_place_in(review.board, miss->grid.rows, miss->grid.columns);
    draw_heading(view, review.heading, label_of(_("Move %d"), (int)miss->number).text);
    canvas_text(view->canvas, rect_column(review.arrows, 1, 3, 0),
                text_style(view, TEXT_BODY, MIST, ALIGN_CENTRE),
                label_of("%d / %d", (int)review_input(view->input)->miss + 1,
                         (int)view->sim->round.review.count)
                    .text);
    draw_move(view, review.played, _("You played"), "cross", miss->played.points, DANGER);
    draw_move(view, review.better, _("Better"), "star", miss->better.points, GOOD);

    draw_board_frame(view, place, (Colour){0});
    draw_lined_up(view, place, miss);
    draw_swap_outline(view, place, miss->played.swap, DANGER);
    draw_swap_outline(view, place, miss->better.swap, GOOD);
    for (int32_t row = 0; row < miss->grid.rows; row++) {
        for (int32_t column = 0; column < miss->grid.columns; column++) {
            draw_gem(view, miss->grid.gems[row][column], place.side,
                     (Pose){.at = cell_centre(place, (Cell){row, column})});
        }
    }
    draw_swap_badge(view, place, miss->played.swap, "icons/close", DANGER);
    draw_swap_badge(view, place, miss->better.swap, "icons/star", GOOD);
}

const ScreenView review_screen_view = {
    .draw = draw,
};
