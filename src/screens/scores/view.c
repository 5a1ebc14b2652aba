// The top ten of Blitz.
#include "screens/scores/input.h"
#include "view/language.h"
#include "view/widgets.h"

static void enter(View *view) {
    dialog_open_menu(view, scores_layout(&view->layout).row_count);
}

static Label board_name(BoardKind board) {
    const BoardKind standard = board_kind_standard();
    if (board_kind_equal(board, standard)) {
        return label_of("%s", _("Standard board"));
    }
    Label name = label_of(_("%d×%d, %d colours"), (int)board_kind_value(board, SETTING_COLUMNS),
                          (int)board_kind_value(board, SETTING_ROWS),
                          (int)board_kind_value(board, SETTING_COLOURS));
    if (!board_kind_value(board, SETTING_SPECIALS)) {
        name = label_of(_("%s, no specials"), name.text);
    }
    bool retimed = false;
    for (SettingId id = SETTING_FALL; id <= SETTING_BLAST_MS; id++) {
        retimed |= board_kind_value(board, id) != board_kind_value(standard, id);
    }
    return retimed ? label_of(_("%s, own timing"), name.text) : name;
}

// Over the heading's rule. A player who has only ever had the standard board needs none.
static void draw_board_name(const View *view, BoardKind board) {
    if (scores_list_count(view->input) < 2 && board_kind_equal(board, board_kind_standard())) {
        return;
    }
    const Label name = board_name(board);
    const TextStyle style = text_style(view, TEXT_SMALL, CREAM, ALIGN_CENTRE);
    Rect heading = scores_layout(&view->layout).heading;
    const int32_t width = canvas_text_width(view->canvas, style, name.text) + px(view, SPACE_LARGE);
    const Rect box = rect_around(rect_centre(rect_cut_bottom(&heading, px(view, 18), 0)),
                                 min_i32(width, heading.w), px(view, 24));
    canvas_panel(view->canvas, box, panel_sunk(view));
    canvas_text(view->canvas, box, style, name.text);
}

static void draw_row(const View *view, int32_t row, Rect box) {
    if (row >= SCORE_ROWS) {
        return;
    }
    const BoardKind board = scores_shown_board(view->input);
    const TopTen *scores = scores_find(view->input->scores, board);
    if (row == 0) {
        draw_board_name(view, board);
    }
    const int32_t count = scores ? scores->count : 0;
    const int32_t gap = px(view, SPACE_MEDIUM);
    box = dialog_draw_tile(view, box,
                           scores_input(view->input)->list == 0 && row + 1 == view->context.rank);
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

static void draw(const View *view) {
    const DialogLayout dialog = scores_layout(&view->layout);
    dialog_draw(view, &dialog, _("Top ten"), draw_row);
}

const ScreenView scores_screen_view = {
    .enter = enter,
    .leave = dialog_close,
    .draw = draw,
    .draws_controls = true,
};
