#include "sim/board/refresh.h"

#include "sim/board/moves.h"

// With few colours on a large board, chance alone would keep a cascade going for minutes. From this
// step on, the generator's gems make no runs as they land.
enum { CALM_STEP = 8 };

// The swaps that one refresh takes back.
typedef struct Reverts {
    Swap swaps[WAITING_SWAP_CAPACITY];
    int32_t count;
    Mask cells;
} Reverts;

// Leaves the swaps that stay in the waiting list.
static void take_back_swaps(Board *board, const Runs *runs, Reverts *reverts) {
    reverts->count = 0;
    reverts->cells = (Mask){0};
    int32_t kept = 0;
    for (int32_t i = 0; i < board->waiting_count; i++) {
        const Swap swap = board->waiting[i];
        if (clearing_keeps(&board->gems, runs, swap)) {
            board->waiting[kept++] = swap;
            continue;
        }
        bitboard_swap(&board->gems, swap);
        reverts->swaps[reverts->count++] = swap;
        reverts->cells = mask_or(reverts->cells, swap_cells(swap));
        board_events_add(
            board->events,
            (BoardEvent){.kind = BOARD_EVENT_REVERT, .cell = swap.first, .other = swap.second});
    }
    board->waiting_count = kept;
    board->reverts += reverts->count;
}

// Where the gem that was taken back to this cell still is.
static Cell swapped_to(const Reverts *reverts, Cell cell) {
    for (int32_t i = 0; i < reverts->count; i++) {
        const Swap swap = reverts->swaps[i];
        if (mask_has(swap_cells(swap), cell)) {
            return cell_equal(swap.first, cell) ? swap.second : swap.first;
        }
    }
    return cell;
}

static void start_column(Board *board, int32_t column, uint32_t holes, const Reverts *reverts,
                         Tick wait) {
    int32_t drop = 0;
    for (int32_t row = board->rows - 1; row >= 0; row--) {
        if (holes >> row & 1) {
            drop++;
            continue;
        }
        const Cell from = swapped_to(reverts, (Cell){row, column});
        const Cell to = {row + drop, column};
        if (!cell_equal(from, to)) {
            const bool reverted = !cell_equal(from, (Cell){row, column});
            moves_start(board, reverted ? MOVE_REVERT : MOVE_FALL, from, to, wait);
        }
    }
    for (int32_t row = drop - 1; row >= 0; row--) {
        moves_start(board, MOVE_FALL, (Cell){row - drop, column}, (Cell){row, column}, wait);
    }
}

static void start_moves(Board *board, const Cleared *cleared, const Reverts *reverts) {
    const Tick wait = cleared->blasted             ? board->timing.blast
                      : mask_any(cleared->removed) ? board->timing.clear
                                                   : 0;
    const Mask holes = mask_without(cleared->removed, cleared->made);
    const Mask changed = mask_or(holes, reverts->cells);
    for (int32_t column = 0; column < board->columns; column++) {
        if (mask_column(&changed, column)) {
            start_column(board, column, mask_column(&holes, column), reverts, wait);
        }
    }
}

static void give_bombs(Board *board, Mask fresh) {
    while (board->bombs_due > 0 && board->rules.makes_specials && mask_any(fresh)) {
        const Cell cell = deal_pick(&board->dealer, fresh);
        const Gem bomb = {board_gem(board, cell).colour, SPECIAL_BOMB};
        bitboard_put(&board->gems, cell, bomb);
        board_events_add(board->events,
                         (BoardEvent){.kind = BOARD_EVENT_BOMB_EARNED, .cell = cell, .gem = bomb});
        fresh = mask_without(fresh, mask_of(cell));
        board->bombs_due--;
    }
}

static void refill(Board *board, int32_t step) {
    const Mask holes = mask_without(board_cells(board), bitboard_filled(&board->gems));
    const bool scripted = board->dealer.script_used < board->dealer.script_count;
    deal_refill(&board->dealer, &board->gems, holes);
    if ((board->calm || step >= CALM_STEP) && !scripted) {
        deal_break_runs(&board->dealer, &board->gems, holes);
    }
    give_bombs(board, holes);
}

static BoardOutcome outcome_of(const BitBoard *before, const ClearingDef *def,
                               const Cleared *cleared) {
    BoardOutcome outcome = {
        .swaps = def->swap_count,
        .step = def->step,
        .points = cleared->points,
        .gems = mask_count(cleared->removed),
        .shapes = cleared->shapes,
        .specials_made = mask_count(cleared->made),
    };
    for (int32_t colour = 0; colour < COLOUR_COUNT; colour++) {
        outcome.gems_of[colour] =
            mask_count(mask_and(cleared->removed, bitboard_colour(before, colour)));
    }
    return outcome;
}

static Cleared clear_and_refill(Board *board, const Runs *runs) {
    const BitBoard before = board->gems;
    const ClearingDef def = {
        .rules = board->rules,
        .runs = runs,
        .swaps = board->waiting,
        .swap_count = board->waiting_count,
        .lit = board->lit,
        .step = board->cascade + 1,
        .events = board->events,
    };
    const Cleared cleared = clearing_run(&board->gems, &def);
    board->cascade = 0;
    if (mask_any(cleared.removed)) {
        board->outcome = outcome_of(&before, &def, &cleared);
        refill(board, def.step);
        board->cascade = mask_any(bitboard_runs(&board->gems).cells) ? def.step : 0;
    }
    return cleared;
}

void refresh_forget_waiting(Board *board) {
    board->waiting_count = 0;
    board->waiting_cells = (Mask){0};
    board->lit = (Mask){0};
}

void refresh_run(Board *board) {
    board->refreshes++;
    const Runs runs = bitboard_runs(&board->gems);
    Reverts reverts;
    take_back_swaps(board, &runs, &reverts);
    const Cleared cleared = clear_and_refill(board, &runs);
    refresh_forget_waiting(board);
    start_moves(board, &cleared, &reverts);
    if (board_is_at_rest(board)) {
        refresh_shuffle_if_dead(board);
        board->outcome.settled = true;
    }
}

void refresh_shuffle_if_dead(Board *board) {
    if (!bitboard_is_dead(&board->gems)) {
        return;
    }
    Origins origins;
    deal_shuffle(&board->dealer, &board->gems, &origins);
    board->shuffles++;
    board_events_add(board->events, (BoardEvent){.kind = BOARD_EVENT_SHUFFLE});
    Mask left = board_cells(board);
    for (Cell cell; mask_take(&left, &cell);) {
        board_events_add(board->events, (BoardEvent){.kind = BOARD_EVENT_SHUFFLED,
                                                     .cell = cell,
                                                     .other = origins.of[cell.row][cell.column],
                                                     .gem = board_gem(board, cell)});
    }
}
