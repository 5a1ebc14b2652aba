#include "view/title/card_lift.h"

#include "view/view.h"

enum { CAPTION_WIDTH = 320, CAPTION_HEIGHT = 108, NAME_HEIGHT = 36 };

typedef struct Caption {
    const char *name;
    const char *line;
} Caption;

static const Caption CAPTIONS[SCREEN_COUNT] = {
    [SCREEN_BLITZ] = {N_("Blitz"), N_("Sixty seconds. Chain combos and set the board on fire.")},
    [SCREEN_ZEN] = {N_("Zen"), N_("No clock. Undo at will, and come back any time.")},
    [SCREEN_DUEL] = {N_("Duel"), N_("Your matches strike. Dodge, guard and parry to win.")},
    [SCREEN_YARD] = {N_("Yard"), N_("Try every move, and see its timing as you do.")},
    [SCREEN_RUNES] = {N_("Runes"),
                      N_("Fit the shapes you have won together, for bonuses in Duel.")},
};

static bool is_of(const CardLift *lift, LaneId lane, int64_t card) {
    return lift->pick.found && lift->pick.lane == lane && lift->pick.card == card;
}

static CardLift *lift_for(View *view, CardPick pick) {
    CardLift *items = view->title.lifts.items;
    CardLift *lowest = items;
    for (CardLift *lift = items; lift < items + LIFT_CAPACITY; lift++) {
        if (is_of(lift, pick.lane, pick.card)) {
            return lift;
        }
        lowest = lift->height < lowest->height ? lift : lowest;
    }
    gr_tween_cancel(view->motion, lowest->moving);
    *lowest = (CardLift){0};
    return lowest;
}

void card_lifts_update(View *view) {
    const CardPick pick = title_pointed_card(view->input);
    CardLift *pointed = pick.mode != SCREEN_TITLE ? lift_for(view, pick) : NULL;
    if (pointed) {
        if (pointed->height == 0 && !gr_tween_is_active(view->motion, pointed->moving)) {
            audio_play(view->audio, SOUND_HOVER);
        }
        pointed->pick = pick;
    }
    for (int32_t i = 0; i < LIFT_CAPACITY; i++) {
        CardLift *lift = &view->title.lifts.items[i];
        gr_tween_to(view->motion, &lift->moving, &lift->height, lift == pointed ? 1 : 0,
                    view->around.still ? 0 : BRISK_US, GR_EASE_OUT_CUBIC);
    }
}

void card_lifts_stop(View *view) {
    for (int32_t i = 0; i < LIFT_CAPACITY; i++) {
        gr_tween_cancel(view->motion, view->title.lifts.items[i].moving);
    }
    view->title.lifts = (CardLifts){0};
}

float card_lift_of(const View *view, LaneId lane, int64_t card) {
    for (int32_t i = 0; i < LIFT_CAPACITY; i++) {
        if (is_of(&view->title.lifts.items[i], lane, card)) {
            return view->title.lifts.items[i].height;
        }
    }
    return 0;
}

void card_lift_draw_caption(View *view, const CardLift *lift, Vec foot) {
    const Caption *caption = &CAPTIONS[lift->pick.mode];
    const Rect room = rect_inset(view->layout.window, px(view, SPACE_MEDIUM));
    Rect box = rect_around((Point){(int32_t)foot.x, (int32_t)foot.y}, px(view, CAPTION_WIDTH),
                           px(view, CAPTION_HEIGHT));
    box.x = clamp_i32(box.x, room.x, room.x + room.w - box.w);
    box.y = clamp_i32(box.y, room.y, room.y + room.h - box.h);

    canvas_push(view->canvas, (Group){.fade = 1 - lift->height});
    Panel panel = panel_sheet(view);
    panel.edge = GOLD;
    canvas_panel(view->canvas, box, panel);
    Rect rest = rect_inset(box, px(view, SPACE_SMALL + SPACE_TINY));
    canvas_text(view->canvas, rect_cut_top(&rest, px(view, NAME_HEIGHT), 0),
                display_style(view, TEXT_LABEL + 5, GOLD, ALIGN_CENTRE), _(caption->name));
    TextStyle style = text_style(view, TEXT_SMALL, CREAM, ALIGN_CENTRE);
    style.wrap = true;
    canvas_text(view->canvas, rest, style, _(caption->line));
    canvas_pop(view->canvas);
}
