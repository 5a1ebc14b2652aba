// The first row of a duel's result: how the fight ended, and what to do next.
#include "view/duel/duel_scene.h"

#include "view/names.h"
#include "view/view.h"

static Label next_foe(const Sim *sim) {
    const ActionTables *tables = &sim->tables->actions;
    const int32_t rung = sim->progress.rung % action_tables_ladder_length(tables);
    return label_of(rung == 0 ? _("The ladder begins again, harder. Next: %s") : _("Next: %s"),
                    names_monster(action_tables_ladder(tables, rung)->name));
}

// The first thing that the player has not yet tried.
static Label tip(const View *view) {
    const Sim *sim = view->sim;
    const DuelTally *tally = &sim->duel.tally;
    if (tally->dodges + tally->blocks + tally->parries == 0) {
        return label_of(_("Press %s to dodge when the warning turns green."),
                        label_binding(view, INTENT_DODGE));
    }
    if (sim->runes.placed_count == 0) {
        return label_of("%s", _("Runes on the tablet strengthen you in duels."));
    }
    if (tally->parries == 0) {
        return label_of(_("Press %s just before a blow lands to parry it."),
                        label_binding(view, INTENT_GUARD));
    }
    return label_of("%s", _("Keep matching: a big charge strikes up to three times as hard."));
}

void duel_summary_draw(View *view, Rect box) {
    const Sim *sim = view->sim;
    const bool won = sim->duel.outcome == DUEL_WON;
    const char *name = names_monster(sim->arena.monster->name);
    const int32_t health = divide_up(sim->arena.fighters[SIDE_FOE].health, MILLI);
    const Label headline =
        won ? label_of(_("%s defeated"), name)
            : label_of(_("%s had %s health left"), name, label_number(health).text);
    canvas_text(view->canvas, rect_cut_bottom(&box, px(view, 34), 0),
                text_style(view, TEXT_BODY, MIST, ALIGN_CENTRE),
                (won ? next_foe(sim) : tip(view)).text);
    canvas_text(view->canvas, box, display_style(view, 36, CREAM, ALIGN_CENTRE), headline.text);
}
