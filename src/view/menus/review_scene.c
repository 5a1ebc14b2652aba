#include "view/menus/review_scene.h"

#include "view/view.h"

static void draw_move(View *view, Rect box, const char *name, const char *icon, int32_t points,
                      Colour colour) {
    Panel tile = panel_raised(view);
    tile.edge = colour;
    tile.edge_width = px(view, 2);
    canvas_panel(view->canvas, box, tile);
    box = rect_inset(box, box.h / 7);
    draw_icon(view, icon, rect_cut_left(&box, px(view, 36), px(view, SPACE_MEDIUM)), colour);
    canvas_text(view->canvas, rect_cut_top(&box, box.h * 2 / 5, 0),
                text_style(view, TEXT_BODY, colour, ALIGN_LEFT), name);
    canvas_text(view->canvas, box, display_style(view, 34, CREAM, ALIGN_LEFT),
                label_of(_("%s points"), label_number(points).text).text);
}

static void draw(View *view) {
    const Miss *miss = &view->sim->round.review.misses[view->input->result.miss];
    const ReviewLayout review = review_layout(&view->layout);
    const BoardPlace place = board_place_in(review.board, miss->grid.rows, miss->grid.columns);
    draw_heading(view, review.heading, label_of(_("Move %d"), (int)miss->number).text);
    draw_move(view, review.played, _("You played"), "cross", miss->played.points, DANGER);
    draw_move(view, review.better, _("Better"), "star", miss->better.points, GOOD);

    draw_board_frame(view, place, (Colour){0});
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

const Scene review_scene = {.draw = draw};
