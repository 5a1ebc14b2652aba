// Which rune lies on each cell, and the one check that answers for the preview and for placing.
#pragma once

#include "sim/command.h"
#include "sim/runes/kit.h"
#include "sim/runes/rune_table.h"

typedef struct RuneGrid {
    Shape outline;
    int32_t ids[SHAPE_SIDE_MAX][SHAPE_SIDE_MAX]; // 0 where free
} RuneGrid;

typedef enum RuneAnswer { RUNE_UNASKED, RUNE_VALID, RUNE_REPLACE, RUNE_OUTSIDE } RuneAnswer;

typedef struct RuneCheck {
    RuneAnswer answer;
    Shape covered;                    // the rune's cells that are on the grid
    int32_t affected[SHAPE_CELL_MAX]; // the other runes that it overlaps, in ascending order
    int32_t affected_count;
} RuneCheck;

// Room for every cell's id, and what follows each.
enum { RUNE_GRID_TEXT_CAPACITY = SHAPE_CELL_MAX * sizeof "2147483647" };

// The rune is turned, and `corner` is then the top left of its box. It may be anywhere at all.
RuneCheck rune_grid_check(const RuneGrid *grid, const RuneRow *rune, Cell corner, int32_t turns);
bool rune_check_affects(const RuneCheck *check, int32_t id);

// 0 where no rune lies, off the grid too.
int32_t rune_grid_at(const RuneGrid *grid, Cell cell);

// The rune board and its commands. What is owned, and where it lies, is `progress.runes`; the rest
// is worked out from that after each change.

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

enum { RUNE_OFFER_CAPACITY = 3 };

// The last that was won. The first offer is owned at once, so that leaving loses nothing.
typedef struct RunePrize {
    int32_t id; // the offer that is owned
    int32_t offers[RUNE_OFFER_CAPACITY];
    int32_t offer_count;
    int32_t won_in; // the sim's count of openings then
    bool chosen;
} RunePrize;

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
    RunePrize prize;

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
CommandHandler runes_hover, runes_place, runes_remove, runes_clear, runes_undo;
#define RUNE_COMMANDS                                                         \
    [COMMAND_RUNE_HOVER] = runes_hover, [COMMAND_RUNE_PLACE] = runes_place,   \
    [COMMAND_RUNE_REMOVE] = runes_remove, [COMMAND_RUNE_CLEAR] = runes_clear, \
    [COMMAND_RUNE_UNDO] = runes_undo

void runes_forget_events(RuneBoard *runes);
void runes_visit(const Sim *sim, Visitor *visitor);

// NULL unless it is on the shelf.
const ShelfRune *runes_find(const RuneBoard *runes, int32_t id);
// `kind` is COMMAND_RUNE_HOVER or COMMAND_RUNE_PLACE.
Command runes_command(CommandKind kind, int32_t id, Cell corner, int32_t turns);

HeroBonuses runes_bonuses(const Sim *sim);
RuneTotals runes_totals_without(const RuneBoard *runes, int32_t id);
// How many runes are off the tablet, though there is room for them on it.
int32_t runes_unused(const RuneBoard *runes);

// Gives the player a rune not yet owned, drawn by the round's seed: its id, or 0 if none is left.
int32_t runes_award(Sim *sim);
// Until the round that won it is left, exchanges the prize for another of the offers.
CommandHandler runes_choose;
