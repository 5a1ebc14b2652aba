// Two columns of tiles: of figures on the first page, and of achievements on the others.
#include "screens/records/input.h"
#include "view/language.h"
#include "view/widgets.h"

enum { COLUMNS = 2 };

static const struct {
    const char *name;
    const char *icon;
    RecordId id;
} figures[] = {
    {N_("Best Blitz"), "bolt", RECORD_BLITZ},
    {N_("Rounds finished"), "flag", RECORD_ROUNDS},
    {N_("Best Daily"), "calendar", RECORD_DAILY},
    {N_("Moves"), "swap", RECORD_MOVES},
    {N_("Best Zen"), "lotus", RECORD_ZEN},
    {N_("Gems cleared"), "gems", RECORD_GEMS},
    {N_("Duels won"), "swords", RECORD_DUELS_WON},
    {N_("Prisms made"), "star", RECORD_PRISMS},
    {N_("Journey stars"), "map", RECORD_STARS},
    {N_("Fevers"), "flame", RECORD_FEVERS},
    {N_("Puzzles solved"), "puzzle", RECORD_PUZZLES},
    {N_("Dailies played"), "calendar", RECORD_DAYS},
    {N_("Best cascade"), "gems", RECORD_CASCADE},
    {N_("Gold medals"), "medal", RECORD_GOLD_MEDALS},
    {N_("Best combo"), "bolt", RECORD_COMBO},
    {N_("Parries"), "shield", RECORD_PARRIES},
};

static void enter(View *view) {
    dialog_open_menu(view, RECORDS_ROW_COUNT);
}

static Rect tile_of(const View *view, Rect page, int32_t index, int32_t count) {
    const int32_t gap = px(view, 6);
    const int32_t pitch = (page.h + gap) / (count / COLUMNS);
    const Rect row = {page.x, page.y + index / COLUMNS * pitch, page.w, pitch - gap};
    return rect_column(row, index % COLUMNS, COLUMNS, px(view, SPACE_SMALL));
}

static void draw_figures(const View *view, Rect page) {
    const Records *records = view_records(view);
    const int32_t gap = px(view, SPACE_MEDIUM);
    const int32_t earned = mask_count((Mask){{achievements_earned(records->values)}});
    Rect foot = rect_inset_sides(rect_cut_bottom(&page, px(view, 40), gap / 2), gap);
    canvas_text(view->canvas, rect_cut_left(&foot, px(view, 240), gap),
                text_style(view, TEXT_BODY, GOLD, ALIGN_LEFT),
                label_of(_("Achievements: %d of %d"), (int)earned, ACHIEVEMENT_COUNT).text);
    draw_meter(view, rect_around(rect_centre(foot), foot.w, gap), (float)earned / ACHIEVEMENT_COUNT,
               GOLD);
    for (int32_t i = 0; i < COUNT_OF(figures); i++) {
        const int64_t value = records->values[figures[i].id];
        Rect box = dialog_draw_tile(view, tile_of(view, page, i, COUNT_OF(figures)), false);
        draw_icon(view, figures[i].icon, rect_cut_left(&box, px(view, 24), gap * 3 / 4),
                  value ? GOLD : MIST);
        canvas_text(view->canvas, rect_cut_right(&box, box.w * 2 / 5, 0),
                    display_style(view, TEXT_LABEL, value ? CREAM : MIST, ALIGN_RIGHT),
                    label_number(value).text);
        canvas_text(view->canvas, box, text_style(view, TEXT_BODY, MIST, ALIGN_LEFT),
                    _(figures[i].name));
    }
}

static void draw_achievement(const View *view, Rect box, int32_t index) {
    const Achievement *achievement = &achievements[index];
    const int64_t value = view_records(view)->values[achievement->record];
    const bool earned = value >= achievement->target;
    const bool fresh = records_input(view->input)->fresh >> index & 1U;
    const int32_t gap = px(view, SPACE_SMALL);
    const int32_t side = px(view, 52);
    Panel tile = earned ? panel_raised(view) : panel_sunk(view);
    tile.edge = fresh ? GOOD : tile.edge;
    tile.edge_width = fresh ? px(view, 2) : tile.edge_width;
    canvas_panel(view->canvas, box, tile);
    box = rect_inset_sides(rect_inset(box, gap), gap / 2);
    draw_emblem(view, rect_around(rect_centre(rect_cut_left(&box, side, gap * 3 / 2)), side, side),
                achievement->icon, earned);
    canvas_text(view->canvas, rect_cut_top(&box, px(view, 24), 0),
                display_style(view, 22, earned ? GOLD : CREAM, ALIGN_LEFT), _(achievement->name));
    box.h += gap / 2; // the foot reaches into the margin, to stand clear of the words above
    Rect foot = rect_cut_bottom(&box, px(view, 16), 0);
    const Label progress =
        fresh ? label_of("%s", _("New!"))
              : label_of("%s / %s", label_number(earned ? achievement->target : value).text,
                         label_number(achievement->target).text);
    // Small text does not shrink with the window, so the meter gives way to it.
    const TextStyle small = text_style(view, 14, earned ? GOOD : MIST, ALIGN_RIGHT);
    const int32_t width = clamp_i32(canvas_text_width(view->canvas, small, progress.text),
                                    px(view, 124), foot.w * 3 / 4);
    canvas_text(view->canvas, rect_cut_right(&foot, width, gap), small, progress.text);
    draw_meter(view, rect_around(rect_centre(foot), foot.w, px(view, 10)),
               (float)value / (float)achievement->target, earned ? GOOD : GOLD);
    TextStyle style = text_style(view, 16, MIST, ALIGN_LEFT);
    style.wrap = true;
    canvas_text(view->canvas, box, style, _(achievement->text));
}

static void draw_row(const View *view, int32_t row, Rect box) {
    const int32_t page = records_input(view->input)->page;
    if (row == RECORDS_PAGE && page == 0) {
        draw_figures(view, box);
    } else if (row == RECORDS_PAGE) {
        for (int32_t i = 0; i < PAGE_ACHIEVEMENTS; i++) {
            draw_achievement(view, tile_of(view, box, i, PAGE_ACHIEVEMENTS),
                             (page - 1) * PAGE_ACHIEVEMENTS + i);
        }
    }
}

static void draw(const View *view) {
    const DialogLayout dialog = records_layout(&view->layout);
    dialog_draw(view, &dialog, _("Records"), draw_row);
}

const ScreenView records_screen_view = {
    .enter = enter,
    .leave = dialog_close,
    .draw = draw,
    .draws_controls = true,
};
