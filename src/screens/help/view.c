// A topic's board, played over and over, with its words and its meter.
#include "screens/help/input.h"
#include "screens/shared/small_board.h"
#include "view/language.h"
#include "view/widgets.h"

#include <string.h>

enum { THINK_TICKS = 90, LINGER_TICKS = 160 };

typedef struct HelpView {
    SmallBoard board;
    const Topic *topic;
    int32_t moves_left;
    Swap next;
} HelpView;

#define help_view(view) VIEW_STATE(HelpView, view, SCREEN_HELP)

static const Topic *chosen_topic(const View *view) {
    return &help_topics[help_input(view->input)->chapter][help_input(view->input)->topic];
}

static void set_up(View *view) {
    HelpView *help = help_view(view);
    help->topic = chosen_topic(view);
    help->moves_left = 1 + help->topic->more_moves;
    const bool timed = help_input(view->input)->chapter == CHAPTER_BLITZ;
    small_board_open(
        &help->board, view,
        &(SandboxDef){timed ? MODE_BLITZ : MODE_ZEN, topic_deal(help->topic), help->topic->gauge});
}

static void leave(View *view) {
    small_board_close(&help_view(view)->board);
}

static void observe(View *view) {
    HelpView *help = help_view(view);
    small_board_observe(&help->board, view);
    if (help->topic != chosen_topic(view) || help->board.rested > LINGER_TICKS) {
        set_up(view);
    } else if (help->board.rested == 1) {
        help->next = topic_move(help->board.sim);
    } else if (help->board.rested == THINK_TICKS && help->moves_left > 0) {
        help->moves_left--;
        small_board_swap(&help->board, help->next);
    }
}

static void update(View *view) {
    small_board_update(&help_view(view)->board, view, help_layout(&view->layout).board);
}

static void draw_gauge(const View *view, Rect box, const Hud *hud, const char *icon) {
    const int32_t gap = px(view, SPACE_MEDIUM);
    if (!icon) {
        canvas_text(view->canvas, box, display_style(view, 36, GOLD, ALIGN_CENTRE),
                    label_of("×%d", (int)hud->multiplier).text);
    }
    for (const Meter *meter = hud->meters; icon && meter < hud->meters + hud->meter_count;
         meter++) {
        if (strcmp(meter->icon, icon) == 0) {
            const Colour colour = accent_colour(meter->accent);
            draw_icon(view, icon, rect_cut_left(&box, px(view, 28), gap / 2), colour);
            canvas_text(view->canvas, rect_cut_left(&box, px(view, 110), gap),
                        text_style(view, TEXT_BODY, CREAM, ALIGN_LEFT),
                        label_phrase(view, meter->label).text);
            draw_meter(view, rect_around(rect_centre(box), box.w, gap),
                       (float)meter->value / (float)meter->full, colour);
        }
    }
}

static void draw(const View *view) {
    const HelpView *help = help_view(view);
    const HelpLayout places = help_layout(&view->layout);
    canvas_fill(view->canvas, view->layout.window, colour_with_opacity(NIGHT, 0.6f));
    draw_heading(view, places.heading, _("How to play"));
    canvas_panel(view->canvas, places.text, panel_sunk(view));
    Rect box =
        rect_inset_sides(rect_inset(places.text, px(view, SPACE_SMALL)), px(view, SPACE_MEDIUM));
    const Hud hud = help->board.sim ? sim_hud(help->board.sim) : (Hud){0};
    if (hud.multiplier > 0) {
        draw_gauge(view, rect_cut_bottom(&box, px(view, 44), 0), &hud, help->topic->meter);
    }
    TextStyle style = text_style(view, 22, CREAM, ALIGN_CENTRE);
    style.wrap = true;
    canvas_text(view->canvas, box, style, _(help->topic->text));
    small_board_draw(&help->board, view, places.board);
    if (help->moves_left > 0 && help->board.rested > 1) {
        small_board_mark(&help->board, places.board, &(SwapMarker){help->next, "swap", GOOD}, 1);
    }
}

static bool is_moving(const View *view) {
    return help_view(view)->board.sim != NULL;
}

const ScreenView help_screen_view = {
    .state_size = sizeof(HelpView),
    .enter = set_up,
    .leave = leave,
    .observe = observe,
    .update = update,
    .draw = draw,
    .is_moving = is_moving,
};
