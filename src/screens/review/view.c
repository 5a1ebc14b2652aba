// A board from the round just played, on which the move made and a better one can be played out.
#include "screens/review/input.h"
#include "screens/shared/small_board.h"
#include "view/language.h"
#include "view/widgets.h"

enum { LINGER_TICKS = 130 };

typedef struct ReviewView {
    SmallBoard board;
    ReviewInput shown;
} ReviewView;

#define review_view(view) VIEW_STATE(ReviewView, view, SCREEN_REVIEW)

static const Miss *shown_miss(const View *view) {
    return &view->sim->round.review.misses[review_input(view->input)->miss];
}

// No new gems fall, since a move is valued by what the player could see.
static void set_up(View *view) {
    const Miss *miss = shown_miss(view);
    Match match = match_create(miss->grid.rows, miss->grid.columns, (Dealer){0});
    match.gems = bitboard_from_grid(&miss->grid);
    match.rules.makes_specials = view->sim->round.board.match.rules.makes_specials;
    match.rules.new_gems = false;
    small_board_open(&review_view(view)->board, view, &(SandboxDef){MODE_ZEN, .match = match});
    review_view(view)->shown = *review_input(view->input);
}

static void leave(View *view) {
    small_board_close(&review_view(view)->board);
}

static bool is_playing(const View *view) {
    const SmallBoard *board = &review_view(view)->board;
    return board->sim && board->sim->round.started;
}

static void observe(View *view) {
    ReviewView *review = review_view(view);
    const ReviewInput *input = review_input(view->input);
    const bool asked = input->plays != review->shown.plays;
    small_board_observe(&review->board, view);
    if (asked || input->miss != review->shown.miss ||
        (is_playing(view) && review->board.rested > LINGER_TICKS)) {
        set_up(view);
    }
    if (asked) {
        const Miss *miss = shown_miss(view);
        small_board_swap(&review->board, input->better ? miss->better.swap : miss->played.swap);
    }
}

static void update(View *view) {
    small_board_update(&review_view(view)->board, view, review_layout(&view->layout).board);
}

static void draw_move(const View *view, Rect box, const char *name, const char *icon,
                      int32_t points, Colour colour) {
    const bool pointed_at = controls_lit_within(view->input, box);
    Panel tile = panel_raised(view);
    tile.edge = pointed_at ? GOLD : colour;
    tile.edge_width = px(view, pointed_at ? 4 : 2);
    canvas_panel(view->canvas, box, tile);
    box = rect_inset(box, box.h / 7);
    draw_icon(view, "play", rect_cut_right(&box, px(view, 22), px(view, SPACE_SMALL)), GOLD);
    draw_icon(view, icon, rect_cut_left(&box, px(view, 36), px(view, SPACE_MEDIUM)), colour);
    canvas_text(view->canvas, rect_cut_top(&box, box.h * 2 / 5, 0),
                text_style(view, TEXT_BODY, colour, ALIGN_LEFT), name);
    canvas_text(view->canvas, box, display_style(view, 34, CREAM, ALIGN_LEFT),
                label_of(_("%s base points"), label_number(points).text).text);
}

static void draw(const View *view) {
    const Miss *miss = shown_miss(view);
    const SmallBoard *board = &review_view(view)->board;
    const ReviewLayout review = review_layout(&view->layout);
    canvas_fill(view->canvas, view->layout.window, colour_with_opacity(NIGHT, 0.6f));
    draw_heading(view, review.heading, label_of(_("Move %d"), (int)miss->number).text);
    canvas_text(view->canvas, rect_column(review.arrows, 1, 3, 0),
                text_style(view, TEXT_BODY, MIST, ALIGN_CENTRE),
                label_of("%d / %d", (int)review_input(view->input)->miss + 1,
                         (int)view->sim->round.review.count)
                    .text);
    draw_move(view, review.played, _("You played"), "cross", miss->played.points, DANGER);
    draw_move(view, review.better, _("Better"), "star", miss->better.points, GOOD);

    small_board_draw(board, view, review.board);
    if (!is_playing(view)) {
        const SwapMarker markers[] = {{miss->played.swap, "close", DANGER},
                                      {miss->better.swap, "star", GOOD}};
        small_board_mark(board, review.board, markers, COUNT_OF(markers));
    }
}

const ScreenView review_screen_view = {
    .state_size = sizeof(ReviewView),
    .enter = set_up,
    .leave = leave,
    .observe = observe,
    .update = update,
    .draw = draw,
    .is_moving = is_playing,
};
