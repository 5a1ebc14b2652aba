#include "sim/bot/rune_bot.h"

#include "sim/sim.h"

enum { MOVE_TICKS = 45, TRIES = 12, ODDS = 12 };

// Tries a few places, and stops at the first that is free.
static Command choose_hover(Random *random, const RuneBoard *runes, const ShelfRune *rune) {
    Cell corner = {0, 0};
    int32_t turns = 0;
    for (int32_t i = 0; i < TRIES; i++) {
        corner.row = random_below(random, runes->grid.outline.rows);
        corner.column = random_below(random, runes->grid.outline.columns);
        turns = random_below(random, QUARTER_TURNS);
        if (rune_grid_check(&runes->grid, rune->row, corner, turns).answer == RUNE_VALID) {
            break;
        }
    }
    return runes_command(COMMAND_RUNE_HOVER, rune->place.id, corner, turns);
}

static Command choose(Random *random, const RuneBoard *runes) {
    const RuneHover *hover = &runes->hover;
    const int32_t whim = random_below(random, ODDS);
    if (runes->hovering && (hover->check.answer != RUNE_OUTSIDE || whim < ODDS / 3)) {
        return runes_command(COMMAND_RUNE_PLACE, hover->id, hover->corner, hover->turns);
    }
    if (runes->hovering) {
        return choose_hover(random, runes, runes_find(runes, hover->id));
    }
    const ShelfRune *rune = &runes->shelf[random_below(random, runes->shelf_count)];
    if (whim == 0) {
        return (Command){.kind = COMMAND_RUNE_UNDO};
    }
    if (rune->place.placed && whim < ODDS / 2) {
        return (Command){.kind = COMMAND_RUNE_REMOVE, .numbers = {rune->place.id}};
    }
    return choose_hover(random, runes, rune);
}

void rune_bot_play(Random *random, const Sim *sim, CommandList *commands) {
    if (sim->runes.shelf_count > 0 && sim->tick % MOVE_TICKS == MOVE_TICKS - 1) {
        command_list_add(commands, choose(random, &sim->runes));
    }
}
