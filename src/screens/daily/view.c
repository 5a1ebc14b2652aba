// A month of the Daily, with each day's medal.
#include "base/date.h"
#include "screens/daily/input.h"
#include "view/language.h"
#include "view/widgets.h"

enum { WEEKDAYS = 7 };

static void enter(View *view) {
    dialog_open_menu(view, DAILY_ROW_COUNT);
}

static int32_t shown_month(const View *view) {
    return date_add_months(view->input->today, -daily_input(view->input)->months_back);
}

static void draw_streak(const View *view, Rect row) {
    const Records *records = view_records(view);
    const Stat stats[] = {{N_("Streak"), records_streak(records, view->input->today)},
                          {N_("Best streak"), records->values[RECORD_STREAK]},
                          {N_("Best score"), records->values[RECORD_DAILY]}};
    draw_stats(view, row, stats, COUNT_OF(stats));
}

static void draw_day(const View *view, Rect box, int32_t date) {
    const int32_t today = view->input->today;
    const Day *day = records_day(view_records(view), date);
    Panel tile = day ? panel_raised(view) : panel_sunk(view);
    if (date == today) {
        tile.edge = GOLD;
        tile.edge_width = px(view, 2);
    }
    if (date <= today || day) {
        canvas_panel(view->canvas, box, tile);
    }
    box = rect_inset(box, px(view, 3));
    if (day) {
        draw_medal(view, rect_cut_right(&box, box.w / 2, 0), medal_for(day->score));
    }
    canvas_text(view->canvas, box,
                text_style(view, TEXT_SMALL, day || date == today ? CREAM : MIST, ALIGN_CENTRE),
                label_number(date % 100).text);
}

static void draw_days(const View *view, Rect box) {
    static const char *const names[WEEKDAYS] = {N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"),
                                                N_("Fri"), N_("Sat"), N_("Sun")};
    const int32_t gap = px(view, SPACE_TINY);
    const int32_t first = shown_month(view);
    const int32_t skipped = date_weekday(first);
    const int32_t end = skipped + date_days_in_month(first);
    Rect row = rect_cut_top(&box, px(view, 22), gap);
    for (int32_t i = 0; i < WEEKDAYS; i++) {
        canvas_text(view->canvas, rect_column(row, i, WEEKDAYS, gap),
                    text_style(view, 15, MIST, ALIGN_CENTRE), _(names[i]));
    }
    const int32_t height = box.h / divide_up(end, WEEKDAYS) - gap;
    for (int32_t i = 0; i < end; i++) {
        row = i % WEEKDAYS ? row : rect_cut_top(&box, height, gap);
        if (i >= skipped) {
            draw_day(view, rect_column(row, i % WEEKDAYS, WEEKDAYS, gap), first + i - skipped);
        }
    }
}

static void draw_medals(const View *view, Rect row) {
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        Rect box = rect_inset_sides(rect_column(row, (int32_t)medal - 1, MEDAL_COUNT - 1, 0),
                                    px(view, 30));
        draw_medal(view, rect_cut_left(&box, box.h, px(view, SPACE_TINY)), medal);
        canvas_text(view->canvas, box, display_style(view, TEXT_BODY, CREAM, ALIGN_LEFT),
                    label_number(medal_scores[medal]).text);
    }
}

static Label note(const View *view) {
    const Day *day = records_day(view_records(view), view->input->today);
    return day ? label_of(_("Today you scored %s. A new board comes tomorrow."),
                          label_number(day->score).text)
               : label_of(
                     "%s",
                     _("One board for everyone. Your first try counts, even if you leave it."));
}

static void draw_row(const View *view, int32_t row, Rect box) {
    static const char *const months[] = {N_("January"), N_("February"), N_("March"),
                                         N_("April"),   N_("May"),      N_("June"),
                                         N_("July"),    N_("August"),   N_("September"),
                                         N_("October"), N_("November"), N_("December")};
    const uint32_t month = (uint32_t)shown_month(view) / 100;
    switch (row) {
    case DAILY_STREAK: draw_streak(view, box); break;
    case DAILY_MONTH:
        canvas_text(
            view->canvas, box, display_style(view, TEXT_LABEL, CREAM, ALIGN_CENTRE),
            // Translators: a month and its year.
            label_of(_("%s %d"), _(months[(month % 100 - 1) % 12]), (int)(month / 100)).text);
        break;
    case DAILY_DAYS: draw_days(view, box); break;
    case DAILY_MEDALS: draw_medals(view, box); break;
    case DAILY_NOTE:
        canvas_text(view->canvas, box, text_style(view, TEXT_SMALL, MIST, ALIGN_CENTRE),
                    note(view).text);
        break;
    default: break;
    }
}

static void draw(const View *view) {
    const DialogLayout dialog = daily_layout(&view->layout);
    dialog_draw(view, &dialog, _("Daily"), draw_row);
}

const ScreenView daily_screen_view = {
    .enter = enter,
    .leave = dialog_close,
    .draw = draw,
    .draws_controls = true,
};
