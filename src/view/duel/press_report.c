#include "view/duel/press_report.h"

#include "sim/modes/yard.h"
#include "view/duel/prompts.h"
#include "view/names.h"
#include "view/view.h"

enum { CHOICE_LINES = 5, OUTCOME_LINES = 3, LINE_TEXT = 16 };

static const char *const refusals[] = {
    [REFUSAL_DEAD] = N_("The hero is dead."),
    [REFUSAL_NO_MOVESET_ROW] = N_("No moveset row fits."),
    [REFUSAL_NO_ANIMATION] = N_("None of the action's animations fits."),
    [REFUSAL_STAMINA] = N_("Stamina was below MinRequiredStamina."),
    [REFUSAL_COOLDOWN] = N_("The action was on cooldown."),
    [REFUSAL_BUSY] = N_("The running action had no Cancel open."),
};

static Label outcome_of(const PressReport *press) {
    switch (press->outcome) {
    case PRESS_STARTED:
        return press->refusal == REFUSAL_NONE
                   ? label_of("%s", _("Started at once."))
                   : label_of(_("Started after %d ticks in the buffer."), (int)press->waited);
    case PRESS_BUFFERED: return label_of("%s", _("Waiting in the buffer."));
    case PRESS_EXPIRED:
        return label_of(_("Dropped after %d ticks in the buffer."), (int)press->waited);
    case PRESS_RELEASED: return label_of("%s", _("Released while in the buffer."));
    default: return label_of("%s", _("Refused."));
    }
}

static void draw_line(View *view, Rect *rest, int32_t height, Colour colour, const char *text) {
    canvas_text(view->canvas, rect_cut_top(rest, height, 0),
                text_style(view, LINE_TEXT, colour, ALIGN_LEFT), text);
}

// `head` is NULL for a table in which nothing was found.
static void draw_row(View *view, Rect line, const char *table, const RowHead *head) {
    canvas_text(view->canvas, rect_cut_left(&line, line.w * 9 / 20, 0),
                text_style(view, LINE_TEXT, MIST, ALIGN_LEFT), table);
    canvas_text(view->canvas, line, text_style(view, LINE_TEXT, head ? CREAM : DANGER, ALIGN_LEFT),
                head ? label_of(_("Tid %d, line %d"), (int)head->id, (int)head->line).text
                     : _("none"));
}

static void draw_choice(View *view, Rect rest, const PressReport *press) {
    const int32_t height = rest.h / CHOICE_LINES;
    const Situation *situation = &press->situation;
    const Choice *choice = &press->choice;
    canvas_text(view->canvas, rect_cut_top(&rest, height, 0),
                display_style(view, TEXT_LABEL, GOLD, ALIGN_LEFT),
                label_of(_("Last press: %s"), names_table_word(yard_state(view->sim)->input)).text);
    draw_line(view, &rest, height, MIST,
              label_of("%s · %s · %s · %s",
                       names_table_word(direction_words.names[situation->direction]),
                       names_table_word(stance_words.names[situation->stance]),
                       names_table_word(weapon_words.names[situation->weapon]),
                       names_table_word(guard_words.names[situation->guard]))
                  .text);
    draw_row(view, rect_cut_top(&rest, height, 0), "moveset.csv",
             choice->row ? &choice->row->head : NULL);
    draw_row(view, rect_cut_top(&rest, height, 0), "actions.csv",
             choice->action ? &choice->action->head : NULL);
    draw_row(view, rect_cut_top(&rest, height, 0), "animations.csv",
             choice->animation ? &choice->animation->head : NULL);
}

static void draw_outcome(View *view, Rect rest, const Fighter *hero) {
    const int32_t height = rest.h / OUTCOME_LINES;
    const PressReport *press = &hero->press;
    const Colour colour = press->outcome == PRESS_STARTED    ? GOOD
                          : press->outcome == PRESS_BUFFERED ? FLAME
                                                             : DANGER;
    draw_line(view, &rest, height, colour, outcome_of(press).text);
    draw_line(view, &rest, height, CREAM,
              press->refusal == REFUSAL_NONE ? "" : _(refusals[press->refusal]));
    draw_line(view, &rest, height, MIST,
              label_of(_("State: %s · Guard: %s"),
                       names_table_word(fighter_state_words.names[fighter_state(hero)]),
                       names_table_word(guard_words.names[fighter_guard(hero)]))
                  .text);
}

void press_report_draw(View *view, Rect box) {
    const Fighter *hero = &view->sim->arena.fighters[SIDE_HERO];
    if (hero->press.outcome == PRESS_NONE) {
        canvas_text(view->canvas, rect_cut_top(&box, px(view, 30), 0),
                    display_style(view, TEXT_LABEL, MIST, ALIGN_LEFT), _("No press yet"));
        prompts_draw_yard_keys(view, box);
        return;
    }
    const bool wide = box.w > 3 * box.h;
    const Rect choice =
        wide ? rect_cut_left(&box, box.w / 2, px(view, SPACE_SMALL))
             : rect_cut_top(&box, box.h * CHOICE_LINES / (CHOICE_LINES + OUTCOME_LINES), 0);
    draw_choice(view, choice, &hero->press);
    draw_outcome(view, box, hero);
}
