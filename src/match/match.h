// The rules of match-3 as a value. A Match has no pointers, no time and no tweens: copy it by
// assignment to look ahead or to undo.
//
// All that follows a swap is `match_refresh`, again and again while the board holds a run. The
// board in time calls it whenever its gems have landed, and asks for a log to animate. The hint,
// the review and the bots call `match_play`, which calls it without a pause. So they cannot
// disagree.
#pragma once

#include "match/events.h"

enum { CRATE_LAYERS_MAX = 3, ICE_LAYERS_MAX = 2 };

// What stays where it is. Crates and chained gems are fixed; all other pieces are loose.
typedef struct Terrain {
    Mask cells; // those that there are
    Mask chains;
    Mask crates[CRATE_LAYERS_MAX]; // the cells with more than this many layers
    Mask ice[ICE_LAYERS_MAX];      // the same
} Terrain;

// With few colours on a large board, chance alone would keep a cascade going for minutes.
enum { USUAL_CALM_STEP = 8 };

// A mode may change these at any time.
typedef struct MatchRules {
    bool makes_specials;
    bool new_gems;
    bool bursts;          // each match takes its neighbours with it
    bool lines_cross;     // a line gem clears its row and its column
    bool wide_bombs;      // a bomb reaches a cell further
    int32_t calm_step;    // of a cascade, from which the generator's gems make no runs as they land
    int32_t bonus_tenths; // on top of the points
} MatchRules;

typedef struct Dealer {
    Random random;
    int32_t colours;
    int32_t script_used;
} Dealer;

// The colours that a scenario gives its first new gems.
typedef struct Script {
    const uint8_t *colours;
    int32_t count;
} Script;

typedef enum GoalKind {
    GOAL_ICE,
    GOAL_CRATES,
    GOAL_CHAINS,
    GOAL_KEYS,
    GOAL_CLEAR,
    GOAL_SCORE,
    GOAL_COLOUR
} GoalKind;

typedef struct Goal {
    uint8_t kind; // a GoalKind
    uint8_t colour;
    int32_t left;
} Goal;

enum { GOAL_CAPACITY = 4 };

typedef enum Outcome { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST } Outcome;

typedef struct Match {
    BitBoard gems;
    Terrain terrain;
    int32_t rows; // 0 for no board
    int32_t columns;
    MatchRules rules;
    Dealer dealer;
    int32_t bombs_due; // a mode adds to this, and that many new gems arrive as bombs
    int32_t cascade;   // steps so far, while the board holds a run
    // A match without goals has no limit on its moves, and never ends.
    Goal goals[GOAL_CAPACITY];
    int32_t goal_count;
    int32_t moves_left;
} Match;

// A piece's way through one refresh. Pieces travel together, a cell at each step, and a piece waits
// where it would otherwise run into another.
typedef struct Route {
    Cell swapped_to; // where it is if its swap has just been taken back, and otherwise `start`
    Cell start;      // for a new gem, the cell above its column's highest
    Cell end;        // for a key that leaves, the cell below its column's lowest
    bool is_new;
    bool leaves;
    int16_t steps; // until it is at its end
    int16_t hop_count;
    struct {
        int16_t step;   // at which it sets off
        int16_t column; // that it reaches, a row lower
    } hops[BOARD_SIDE_MAX + 1];
} Route;

// Pieces that were on the board, and those that take their cells.
enum { ROUTE_CAPACITY = 2 * BOARD_CELLS_MAX };

// What a refresh did, for whoever shows it.
typedef struct RefreshLog {
    BoardEvents *events; // added to
    Route routes[ROUTE_CAPACITY];
    int32_t route_count;
    bool slid; // some route turns aside

    // To plan the routes. Rows count from the one above the board.
    struct {
        int16_t route;       // of the piece here, from 1
        int16_t free_at;     // the step from which the next piece may head here
        int16_t corner_free; // the same for crossing its upper left corner
    } cells[BOARD_SIDE_MAX + 2][BOARD_SIDE_MAX];
} RefreshLog;

typedef struct RefreshDef {
    const Swap *swaps; // made since the last refresh; those that achieve nothing are taken back
    int32_t swap_count;
    Mask lit; // specials that go off by themselves
    Script script;
    RefreshLog *log; // may be NULL
} RefreshDef;

typedef struct Refreshed {
    Mask removed;  // gems that are gone, or replaced by a special
    Mask made;     // where those specials were made, before they fell
    Mask freed;    // gems that lost their chains, before they fell
    int32_t swaps; // that stayed
    int32_t step;  // of the cascade, from 1; 0 when nothing was hit
    int32_t points;
    int32_t shapes; // matches of more than three that have a swapped gem
    bool blasted;   // a special went off
} Refreshed;

// An empty rectangle, with specials and new gems.
Match match_create(int32_t rows, int32_t columns, Dealer dealer);

// Takes back the swaps that made no run, clears the runs and all that they set off, and lets the
// board settle.
Refreshed match_refresh(Match *match, const RefreshDef *def);
// The last part of a refresh: pieces fall and slide, and new gems enter, until nothing changes.
// Gives the new gems' cells.
Mask gravity_settle(Match *match, Script script, RefreshLog *log);
// Takes pieces off without clearing them, and lets the board settle.
void match_remove(Match *match, Mask cells, Script script, RefreshLog *log);
// Makes a swap and refreshes until the cascade is over. Gives its points.
int32_t match_play(Match *match, Swap swap);
// The same for setting off every special on the board.
int32_t match_set_off_specials(Match *match);

static inline Mask match_loose(const Match *match) {
    return mask_without(bitboard_filled(&match->gems), match->terrain.chains);
}

static inline Mask match_fixed(const Match *match) {
    return mask_or(match->terrain.chains, match->terrain.crates[0]);
}

// The loose gems that are not special.
static inline Mask match_plain(const Match *match) {
    return mask_without(mask_and(match_loose(match), bitboard_coloured(&match->gems)),
                        bitboard_specials(&match->gems));
}

static inline LegalSwaps match_legal_swaps(const Match *match) {
    return bitboard_legal_swaps(&match->gems, match_loose(match));
}

static inline int32_t layers_at(const Mask *layers, int32_t count, Cell cell) {
    int32_t found = 0;
    while (found < count && mask_has(layers[found], cell)) {
        found++;
    }
    return found;
}

// Brings up to date those goals that count what is on the board.
void match_count_goals(Match *match);
// False for a match without goals.
bool match_goals_are_met(const Match *match);
// Whether, at rest, it has no legal move but is not over.
bool match_needs_shuffle(const Match *match);
// At rest, and after any shuffle.
Outcome match_outcome(const Match *match);
bool match_is_dead(const Match *match);
// Any cell may be asked about, however far off the board.
bool match_has_cell(const Match *match, Cell cell);
GemGrid match_grid(const Match *match);
