// The rune board and its commands. What is owned, and where it lies, is `progress.runes`; the rest
// is worked out from that after each change.
#ifndef SIM_MODES_RUNES_H
#define SIM_MODES_RUNES_H

#include "sim/command.h"
#include "sim/runes/grid.h"
#include "sim/runes/journal.h"
#include "sim/runes/totals.h"

// What the last command did.
typedef enum RuneEvent {
    RUNE_EVENT_NONE,
    RUNE_EVENT_PLACED,
    RUNE_EVENT_REFUSED,
    RUNE_EVENT_REMOVED,
    RUNE_EVENT_UNDONE,
} RuneEvent;

// The last `hover`, and the answer that it got then.
typedef struct RuneHover {
    int32_t id;
    Cell corner;
    int32_t turns;
    RuneCheck check;
    RuneTotals totals; // as they would be; for `outside`, if the rune found a free place
} RuneHover;

// A rune that is both owned and in the table.
typedef struct ShelfRune {
    const RuneRow *row;
    OwnedRune place;
} ShelfRune;

typedef struct RuneBoard {
    ShelfRune shelf[RUNE_LIMIT]; // in ascending order of id
    int32_t shelf_count;
    int32_t placed_count;
    RuneGrid grid;
    RuneTotals totals;
    char grid_text[RUNE_GRID_TEXT_CAPACITY]; // kept, since it is hashed far more often than changed
    uint64_t kit_digest;                     // likewise

    RuneHover hover;
    RuneJournal journal;

    // These are for show, and not hashed.
    bool hovering; // nothing has been put down or changed since the last hover
    bool gifted;   // on this visit
    RuneEvent event;
    int32_t event_id; // of the rune placed
} RuneBoard;

void runes_start(Sim *sim, bool own_all);
void runes_enter(Sim *sim);
// After a change of table or grid: what no longer fits goes back to the inventory.
void runes_refit(Sim *sim);
void runes_hover(Sim *sim, const Command *command);
void runes_place(Sim *sim, const Command *command);
void runes_remove(Sim *sim, const Command *command);
void runes_clear(Sim *sim, const Command *command);
void runes_undo(Sim *sim, const Command *command);
void runes_forget_events(RuneBoard *runes);
void runes_visit(const Sim *sim, Visitor *visitor);

// NULL unless it is on the shelf.
const ShelfRune *runes_find(const RuneBoard *runes, int32_t id);
// `kind` is COMMAND_RUNE_HOVER or COMMAND_RUNE_PLACE.
Command runes_command(CommandKind kind, int32_t id, Cell corner, int32_t turns);

HeroBonuses runes_bonuses(const Sim *sim);
// Gives the player a rune not yet owned, drawn by the round's seed: its id, or 0 if none is left.
int32_t runes_award(Sim *sim);

#endif
