#include "view/duel/prompts.h"

#include "view/view.h"

void prompts_draw_key(View *view, Rect box, const char *name, bool lit) {
    const TextStyle style =
        text_style(view, lit ? TEXT_BODY : TEXT_SMALL, lit ? NIGHT : CREAM, ALIGN_CENTRE);
    const int32_t width = canvas_text_width(view->canvas, style, name) + px(view, SPACE_LARGE);
    const Rect cap = rect_around(rect_centre(box), min_i32(box.w, width), box.h);
    canvas_panel(view->canvas, cap,
                 (Panel){.top = lit ? CREAM : INDIGO,
                         .bottom = lit ? GOLD : NIGHT,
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
            _("It winds up before it strikes. When the warning turns yellow, press %s to dodge."),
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

static void draw_lesson(View *view, Rect box, LessonStep lesson) {
    static const char *const icons[] = {[LESSON_MATCH] = "swap",
                                        [LESSON_DODGE] = "warning",
                                        [LESSON_GUARD] = "shield",
                                        [LESSON_MOVE] = "boot"};
    Panel panel = panel_raised(view);
    panel.edge = GOLD;
    panel.edge_width = px(view, 2);
    canvas_panel(view->canvas, box, panel);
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

static void draw_keys(View *view, Rect box) {
    const Label move = steering(view);
    const char *const reminders[][2] = {
        {_("Move"), move.text},
        {_("Dodge"), label_binding(view, INTENT_DODGE)},
        {_("Guard"), label_binding(view, INTENT_GUARD)},
        {_("Attack"), label_binding(view, INTENT_ATTACK)},
        {_("Weapon"), label_binding(view, INTENT_WEAPON)},
    };
    canvas_panel(view->canvas, box, panel_raised(view));
    const int32_t margin = px(view, SPACE_SMALL);
    box = rect_around(rect_centre(box), box.w - 2 * margin, min_i32(box.h - margin, px(view, 62)));
    for (int32_t i = 0; i < COUNT_OF(reminders); i++) {
        Rect column = rect_column(box, i, COUNT_OF(reminders), px(view, SPACE_TINY));
        prompts_draw_key(view, rect_cut_top(&column, box.h * 5 / 9, 0), reminders[i][1], false);
        canvas_text(view->canvas, column, text_style(view, TEXT_SMALL, MIST, ALIGN_CENTRE),
                    reminders[i][0]);
    }
}

void prompts_draw(View *view, Rect box) {
    const Duel *duel = &view->sim->duel;
    if (duel->lesson != LESSON_NONE && duel->outcome == DUEL_UNDECIDED) {
        draw_lesson(view, box, duel->lesson);
    } else {
        draw_keys(view, box);
    }
}
