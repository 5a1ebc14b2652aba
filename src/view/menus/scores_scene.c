#include "view/menus/scores_scene.h"

#include "input/menus/scores_page.h"
#include "view/menus/sheet_view.h"
#include "view/view.h"

static void enter(View *view) {
    sheet_open_menu(view, scores_sheet(&view->layout).row_count);
}

static void draw_row(View *view, int32_t row, Rect box) {
    if (row >= SCORE_ROWS) {
        return;
    }
    const Scores *scores = view->around.scores;
    const int32_t count = scores ? scores->count : 0;
    const int32_t gap = px(view, SPACE_MEDIUM);
    box = sheet_draw_tile(view, box, row + 1 == view->around.rank);
    canvas_text(view->canvas, rect_cut_left(&box, px(view, 30), gap),
                display_style(view, TEXT_BODY, row < min_i32(3, count) ? GOLD : MIST, ALIGN_RIGHT),
                label_number(row + 1).text);
    const TextStyle small = text_style(view, TEXT_SMALL, MIST, ALIGN_LEFT);
    if (!scores || row >= count) {
        canvas_text(view->canvas, box, small, row == 0 ? _("Play Blitz to set a score") : "");
        return;
    }
    const Score *entry = &scores->items[row];
    draw_icon(view, "play", rect_cut_right(&box, px(view, 16), 0), GOLD);
    canvas_text(view->canvas, rect_cut_right(&box, px(view, 70), gap), small, _("Watch"));
    canvas_text(view->canvas, rect_cut_right(&box, px(view, 130), gap / 2), small,
                label_date(entry->date).text);
    if (entry->daily) {
        draw_icon(view, "calendar", rect_cut_right(&box, px(view, 20), gap), GOOD);
    }
    canvas_text(view->canvas, box, display_style(view, TEXT_LABEL, CREAM, ALIGN_LEFT),
                label_number(entry->score).text);
}

static void draw(View *view) {
    const Sheet sheet = scores_sheet(&view->layout);
    sheet_draw(view, &sheet, _("Top ten"), draw_row);
}

const Scene scores_scene = {
    .enter = enter, .leave = sheet_close, .draw = draw, .draws_controls = true};
