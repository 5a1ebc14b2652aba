// The board in time: gems set off and arrive, and when the last has arrived it is refreshed.
#pragma once

#include "match/finder.h"
#include "sim/settings.h"
#include "sim/ticks.h"
#include "sim/visitor.h"

#include <gemreel/motion.h>

typedef enum MoveReason {
    MOVE_NONE, // the gem is at rest
    MOVE_SWAP,
    MOVE_REVERT, // it may fall in the same move
    MOVE_FALL,
    MOVE_FUSE, // a special trembles in its cell before it goes off in the last hurrah
    MOVE_STAY, // a gem that was freed or made special, and has nowhere to fall
    MOVE_EXIT, // a key on its way off the board
} MoveReason;

// A shuffle is no move: it takes no time, and its events say where each gem was.
typedef struct GemMove {
    MoveReason reason;
    Cell from;      // above row 0 for a new gem
    gr_tween tween; // from 0 there to 1 in the gem's cell
    Tick arrival;   // by the board's clock
    bool is_new;
    // Where pieces slide they all go at one steady pace, and the tween runs along this. Otherwise
    // it has no steps, and the way is straight.
    Route route;
} GemMove;

typedef struct BoardTiming {
    Fall fall;
    Tick cell;
    Tick clear;
    Tick blast;
} BoardTiming;

// What the last step brought about. All zeros when it had no refresh.
typedef struct BoardOutcome {
    bool settled;  // the refresh started no move
    int32_t swaps; // that stayed
    int32_t step;  // of the cascade; 0 when nothing was removed
    int32_t points;
    int32_t gems;
    int32_t gems_of[COLOUR_COUNT]; // a prism is in none of these
    Mask hit;                      // the cells whose gems were removed or freed
    int32_t specials_made;
    int32_t specials_fired;
    int32_t shapes; // matches of more than three that have a swapped gem
} BoardOutcome;

enum { WAITING_SWAP_CAPACITY = BOARD_CELLS_MAX / 2, BOARD_TWEEN_CAPACITY = ROUTE_CAPACITY };

typedef struct Board {
    Match match; // each gem is in the cell that it is heading for
    Script script;
    BoardTiming timing;
    gr_motion *motion;
    BoardEvents *events;
    Tick clock;
    int32_t moving; // the move counter
    Mask moving_cells;
    GemMove moves[BOARD_SIDE_MAX][BOARD_SIDE_MAX];
    GemMove exits[BOARD_CELLS_MAX]; // of the last refresh; each ends at `route.end`
    int32_t exit_count;

    Swap waiting[WAITING_SWAP_CAPACITY];
    int32_t waiting_count;
    Mask waiting_cells;
    Mask lit;

    BoardOutcome outcome;
    int32_t refreshes;
    int32_t reverts;
    int32_t shuffles;
} Board;

typedef struct BoardDef {
    const Settings *settings; // for the timing
    const Match *match;
    Script script;
    gr_motion *motion; // the board's alone, and with no tween in it
    BoardEvents *events;
} BoardDef;

typedef enum SwapAnswer {
    SWAP_ALLOWED,
    SWAP_BUSY,    // only until a gem has arrived, or a swap has had its refresh
    SWAP_REFUSED, // waiting will not help
} SwapAnswer;

void board_begin(Board *board, const BoardDef *def);
// Call after each step of the motion.
void board_step(Board *board);
// For when its tweens have been cleared: all is at rest, with no match, and nothing is scored.
void board_stop(Board *board);

SwapAnswer board_ask_swap(const Board *board, Swap swap);
// The swap must be allowed.
void board_swap(Board *board, Swap swap);
// On a board at rest, lights each special for the next refresh to set off. Returns how many.
int32_t board_light_specials(Board *board);

// On a board at rest, after its terrain has changed or to take these pieces off it unscored: lets
// it settle, and shuffles it if it is dead.
void board_disturb(Board *board, Mask taken);
// Makes a special of a plain gem that is at rest, if there is one.
void board_gift_special(Board *board, Special special);

// What the player sees of it now.
BoardSnapshot board_look(const Board *board);
void board_visit(const Board *board, Visitor *visitor);

static inline bool board_is_at_rest(const Board *board) {
    return board->moving == 0;
}

static inline bool board_has_cell(const Board *board, Cell cell) {
    return match_has_cell(&board->match, cell);
}

// Whether it holds a piece that can be swapped, now or when it has landed.
static inline bool board_is_loose(const Board *board, Cell cell) {
    return board_has_cell(board, cell) && mask_has(match_loose(&board->match), cell);
}

static inline Gem board_gem(const Board *board, Cell cell) {
    return bitboard_gem(&board->match.gems, cell);
}

static inline GemGrid board_grid(const Board *board) {
    return match_grid(&board->match);
}

// Those that cannot be swapped yet.
static inline Mask board_busy_cells(const Board *board) {
    return mask_or(board->moving_cells, board->waiting_cells);
}

static inline const GemMove *board_move(const Board *board, Cell cell) {
    return &board->moves[cell.row][cell.column];
}
