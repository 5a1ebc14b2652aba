#include "view/duel/prompts.h"

#include "sim/modes/duel.h"
#include "view/names.h"
#include "view/view.h"

#include <math.h>

enum { PULSE_TICKS = 60, PULSES = 3 };

void prompts_draw_key(View *view, Rect box, const char *name, bool lit) {
    const TextStyle style =
        text_style(view, lit ? TEXT_BODY : TEXT_SMALL, lit ? NIGHT : CREAM, ALIGN_CENTRE);
    const int32_t width = canvas_text_width(view->canvas, style, name) + px(view, SPACE_LARGE);
    const Rect cap = rect_around(rect_centre(box), min_i32(box.w, width), box.h);
    canvas_panel(view->canvas, cap,
                 (Panel){.top = lit ? CREAM : INDIGO,
                         .bottom = lit ? GOOD : NIGHT,
                         .edge = lit ? NIGHT : colour_mix(RAISED, MIST, 0.5f),
                         .radius = px(view, SPACE_SMALL),
                         .edge_width = px(view, lit ? 2 : 1)});
    canvas_text(view->canvas, rect_inset(cap, px(view, 2)), style, name);
}

static Label steering(const View *view) {
    if (view->input->device == DEVICE_PAD) {
        return label_of("%s", _("Left stick"));
    }
    return label_of("%s %s %s %s", label_binding(view, INTENT_HERO_UP),
                    label_binding(view, INTENT_HERO_LEFT), label_binding(view, INTENT_HERO_DOWN),
                    label_binding(view, INTENT_HERO_RIGHT));
}

static Label lesson_text(const View *view, LessonStep lesson) {
    switch (lesson) {
    case LESSON_DODGE:
        return label_of(
            _("When the red warning turns green, press %s to dodge. Dodging costs stamina."),
            label_binding(view, INTENT_DODGE));
    case LESSON_GUARD:
        return label_of(_("Hold %s to guard. Raise it just before the blow lands, and you parry."),
                        label_binding(view, INTENT_GUARD));
    case LESSON_MOVE:
        return label_of(
            _("Step off the red ground with %s. Let go, and your knight closes in again."),
            steering(view).text);
    default:
        return label_of(view->input->device == DEVICE_PAD
                            ? _("Match gems with the d-pad and %s. Each match charges a strike.")
                            : _("Match gems with the mouse, or the arrows and %s. Each match "
                                "charges a strike."),
                        label_binding(view, INTENT_CONFIRM));
    }
}

// From 0 to 1 and back, a few times as a step begins.
static float lesson_pulse(const View *view) {
    const Tick ticks = duel_state(view->sim)->lesson_ticks;
    if (ticks >= PULSES * PULSE_TICKS) {
        return 0;
    }
    return view_setting(view, SETTING_REDUCED_MOTION)
               ? 1
               : (1 - cosf(FULL_TURN * (float)ticks / PULSE_TICKS)) / 2;
}

static void draw_lesson(View *view, Rect box, LessonStep lesson) {
    static const char *const icons[] = {[LESSON_MATCH] = "swap",
                                        [LESSON_DODGE] = "warning",
                                        [LESSON_GUARD] = "shield",
                                        [LESSON_MOVE] = "boot"};
    Panel panel = panel_raised(view);
    panel.edge = GOLD;
    panel.edge_width = px(view, 2);
    canvas_panel(view->canvas, box, panel);
    canvas_push(view->canvas, (Group){.fade = 1 - lesson_pulse(view)});
    canvas_panel(view->canvas, rect_inset(box, -px(view, 3)),
                 (Panel){.top = colour_with_opacity(MIST, 0.25f),
                         .edge = CREAM,
                         .radius = panel.radius + px(view, 3),
                         .edge_width = px(view, 5)});
    canvas_pop(view->canvas);
    box = rect_inset(box, px(view, SPACE_TINY));
    rect_cut_left(&box, 0, px(view, SPACE_MEDIUM));
    draw_icon(view, icons[lesson], rect_cut_left(&box, px(view, 36), px(view, SPACE_MEDIUM)), GOLD);
    canvas_text(view->canvas, rect_cut_right(&box, px(view, 64), 0),
                text_style(view, TEXT_SMALL, MIST, ALIGN_CENTRE),
                label_of("%d/%d", (int)lesson, LESSON_MOVE).text);
    TextStyle style = text_style(view, TEXT_BODY, CREAM, ALIGN_LEFT);
    style.wrap = true;
    canvas_text(view->canvas, box, style, lesson_text(view, lesson).text);
}

typedef struct Reminder {
    const char *deed;
    const char *key;
} Reminder;

static void draw_reminders(View *view, Rect box, const Reminder *reminders, int32_t count) {
    box = rect_around(rect_centre(box), box.w, min_i32(box.h, px(view, 62)));
    for (int32_t i = 0; i < count; i++) {
        Rect column = rect_column(box, i, count, px(view, SPACE_TINY));
        prompts_draw_key(view, rect_cut_top(&column, box.h * 5 / 9, 0), reminders[i].key, false);
        canvas_text(view->canvas, column, text_style(view, TEXT_SMALL, MIST, ALIGN_CENTRE),
                    reminders[i].deed);
    }
}

static void draw_duel_keys(View *view, Rect box) {
    const Label move = steering(view);
    const Reminder reminders[] = {
        {_("Move"), move.text},
        {_("Dodge"), label_binding(view, INTENT_DODGE)},
        {_("Guard"), label_binding(view, INTENT_GUARD)},
        {_("Attack"), label_binding(view, INTENT_ATTACK)},
        {_("Weapon"), label_binding(view, INTENT_WEAPON)},
    };
    canvas_panel(view->canvas, box, panel_raised(view));
    draw_reminders(view, rect_inset(box, px(view, SPACE_TINY)), reminders, COUNT_OF(reminders));
}

void prompts_draw_yard_keys(View *view, Rect box) {
    const Label move = steering(view);
    const Reminder reminders[] = {
        {_("Move"), move.text},
        {_("Sprint"), label_binding(view, INTENT_SPRINT)},
        {_("Walk"), label_binding(view, INTENT_WALK)},
        {_("Dodge"), label_binding(view, INTENT_DODGE)},
        {_("Guard"), label_binding(view, INTENT_GUARD)},
        {_("Attack"), label_binding(view, INTENT_ATTACK)},
        {_("One tick"), names_key(KEY_PERIOD)},
    };
    // A gamepad has no button for one tick.
    const int32_t count = COUNT_OF(reminders) - (view->input->device == DEVICE_PAD);
    const int32_t above = box.w > 3 * box.h ? 0 : 3;
    if (above > 0) {
        draw_reminders(view, rect_cut_top(&box, box.h / 2, 0), reminders, above);
    }
    draw_reminders(view, box, reminders + above, count - above);
}

void prompts_draw(View *view, Rect box) {
    const Duel *duel = duel_state(view->sim);
    if (duel->lesson != LESSON_NONE && duel->outcome == DUEL_UNDECIDED) {
        draw_lesson(view, box, duel->lesson);
    } else {
        draw_duel_keys(view, box);
    }
}
