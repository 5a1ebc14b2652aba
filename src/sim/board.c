#include "sim/board.h"

#include "match/deal.h"

#include <stdlib.h>
#include <string.h>

// The move counter

static int64_t root_rounded_up(int64_t square) {
    int64_t below = 0; // the largest number whose square is less
    for (int64_t bit = 1 << 13; bit > 0; bit >>= 1) {
        below += (below + bit) * (below + bit) < square ? bit : 0;
    }
    return below + 1;
}

static Tick duration_of(const BoardTiming *timing, Cell from, Cell to) {
    const int32_t cells = abs(to.row - from.row) + abs(to.column - from.column);
    if (cells <= 1) {
        return timing->cell;
    }
    return timing->fall == FALL_LINEAR
               ? cells * timing->cell
               : (Tick)root_rounded_up((int64_t)timing->cell * timing->cell * cells);
}

static gr_easing easing_of(const BoardTiming *timing, MoveReason reason) {
    switch (reason) {
    case MOVE_SWAP: return GR_EASE_OUT_CUBIC;
    case MOVE_REVERT: return GR_EASE_IN_OUT_QUAD;
    case MOVE_FALL: return timing->fall == FALL_LINEAR ? GR_EASE_LINEAR : GR_EASE_IN_QUAD;
    default: return GR_EASE_LINEAR;
    }
}

// The gem that is now in `to` counts as moving at once, and sets off from `from` after `wait`.
static void start_move(Board *board, MoveReason reason, Cell from, Cell to, Tick wait) {
    assert(!mask_has(board->moving_cells, to));
    const Tick duration = duration_of(&board->timing, from, to);
    gr_tween_def def = gr_tween_default();
    def.delay_us = (int64_t)wait * TICK_US;
    def.duration_us = (int64_t)duration * TICK_US;
    def.easing = easing_of(&board->timing, reason);
    def.tag = (uint32_t)(to.row * BOARD_SIDE_MAX + to.column);
    board->moves[to.row][to.column] = (GemMove){
        .reason = reason,
        .from = from,
        .tween = gr_tween_start(board->motion, &def),
        .arrival = board->clock + wait + duration,
    };
    board->moving_cells = mask_or(board->moving_cells, mask_of(to));
    board->moving++;
}

static void arrive(Board *board, Cell cell) {
    GemMove *move = &board->moves[cell.row][cell.column];
    assert(move->arrival == board->clock);
    if (move->reason == MOVE_FALL) {
        board_events_add(board->events, (BoardEvent){.kind = BOARD_EVENT_LANDED,
                                                     .cell = cell,
                                                     .gem = board_gem(board, cell),
                                                     .count = cell.row - move->from.row});
    }
    *move = (GemMove){0};
    board->moving_cells = mask_without(board->moving_cells, mask_of(cell));
    board->moving--;
}

// Takes in the gems that the motion's last step brought. True when the counter fell to zero.
static bool take_arrivals(Board *board) {
    const gr_finished_list finished = gr_motion_finished(board->motion);
    for (size_t i = 0; i < finished.count; i++) {
        const int32_t tag = (int32_t)finished.items[i].tag;
        arrive(board, (Cell){tag / BOARD_SIDE_MAX, tag % BOARD_SIDE_MAX});
    }
    assert((size_t)board->moving == gr_motion_active_count(board->motion));
    return finished.count > 0 && board->moving == 0;
}

// The refresh, when the counter has fallen to zero

static void start_moves(Board *board, const RefreshLog *log, const Refreshed *refreshed) {
    const Tick wait = refreshed->blasted    ? board->timing.blast
                      : refreshed->step > 0 ? board->timing.clear
                                            : 0;
    for (const Route *route = log->routes; route < log->routes + log->route_count; route++) {
        // New gems queue above the board.
        const Cell from = route->is_new ? (Cell){route->end.row - route->steps, route->end.column}
                                        : route->swapped_to;
        if (!cell_equal(from, route->end)) {
            start_move(board, cell_equal(route->swapped_to, route->start) ? MOVE_FALL : MOVE_REVERT,
                       from, route->end, wait);
        }
    }
}

static BoardOutcome outcome_of(const BitBoard *before, const Refreshed *refreshed) {
    BoardOutcome outcome = {
        .swaps = refreshed->swaps,
        .step = refreshed->step,
        .points = refreshed->points,
        .gems = mask_count(refreshed->removed),
        .shapes = refreshed->shapes,
        .specials_made = mask_count(refreshed->made),
    };
    for (int32_t colour = 0; colour < COLOUR_COUNT && outcome.gems > 0; colour++) {
        outcome.gems_of[colour] =
            mask_count(mask_and(refreshed->removed, bitboard_colour(before, colour)));
    }
    return outcome;
}

static void forget_waiting(Board *board) {
    board->waiting_count = 0;
    board->waiting_cells = (Mask){0};
    board->lit = (Mask){0};
}

static void shuffle_if_dead(Board *board) {
    Origins origins;
    if (!match_is_dead(&board->match) || !deal_shuffle(&board->match, &origins)) {
        return;
    }
    board->shuffles++;
    board_events_add(board->events, (BoardEvent){.kind = BOARD_EVENT_SHUFFLE});
    Mask left = board->match.terrain.cells;
    for (Cell cell; mask_take(&left, &cell);) {
        board_events_add(board->events, (BoardEvent){.kind = BOARD_EVENT_SHUFFLED,
                                                     .cell = cell,
                                                     .other = origins.of[cell.row][cell.column],
                                                     .gem = board_gem(board, cell)});
    }
}

static void refresh(Board *board) {
    const BitBoard before = board->match.gems;
    RefreshLog log;
    log.events = board->events;
    const Refreshed refreshed =
        match_refresh(&board->match, &(RefreshDef){board->waiting, board->waiting_count, board->lit,
                                                   board->script, &log});
    board->refreshes++;
    board->reverts += board->waiting_count - refreshed.swaps;
    board->outcome = outcome_of(&before, &refreshed);
    forget_waiting(board);
    start_moves(board, &log, &refreshed);
    if (board_is_at_rest(board)) {
        shuffle_if_dead(board);
        board->outcome.settled = true;
    }
}

// The board

static BoardTiming timing_from(const Settings *settings) {
    return (BoardTiming){
        .fall = (Fall)settings->values[SETTING_FALL],
        .cell = ticks_from_ms_rounded_up(settings->values[SETTING_CELL_MS]),
        .clear = ticks_from_ms_rounded_up(settings->values[SETTING_CLEAR_MS]),
        .blast = ticks_from_ms_rounded_up(settings->values[SETTING_BLAST_MS]),
    };
}

void board_begin(Board *board, const BoardDef *def) {
    *board = (Board){
        .match = *def->match,
        .script = def->script,
        .timing = timing_from(def->settings),
        .motion = def->motion,
        .events = def->events,
    };
    shuffle_if_dead(board);
}

void board_step(Board *board) {
    board->clock++;
    board->outcome = (BoardOutcome){0};
    if (board->moving > 0 && take_arrivals(board)) {
        refresh(board);
    }
}

void board_stop(Board *board) {
    if (board_is_at_rest(board)) {
        return;
    }
    memset(board->moves, 0, sizeof board->moves);
    board->moving_cells = (Mask){0};
    board->moving = 0;
    for (int32_t i = 0; i < board->waiting_count; i++) {
        bitboard_swap(&board->match.gems, board->waiting[i]);
    }
    forget_waiting(board);
    board->match.cascade = 0;
    deal_break_runs(&board->match, bitboard_coloured(&board->match.gems));
    shuffle_if_dead(board);
}

SwapAnswer board_ask_swap(const Board *board, Swap swap) {
    if (!board_has_cell(board, swap.first) || !board_has_cell(board, swap.second) ||
        abs(swap.first.row - swap.second.row) + abs(swap.first.column - swap.second.column) != 1) {
        return SWAP_REFUSED;
    }
    return mask_any(mask_and(swap_cells(swap), board_busy_cells(board))) ? SWAP_BUSY : SWAP_ALLOWED;
}

void board_swap(Board *board, Swap swap) {
    assert(board_ask_swap(board, swap) == SWAP_ALLOWED);
    bitboard_swap(&board->match.gems, swap);
    board->waiting[board->waiting_count++] = swap;
    board->waiting_cells = mask_or(board->waiting_cells, swap_cells(swap));
    start_move(board, MOVE_SWAP, swap.first, swap.second, 0);
    start_move(board, MOVE_SWAP, swap.second, swap.first, 0);
    board_events_add(
        board->events,
        (BoardEvent){.kind = BOARD_EVENT_SWAP, .cell = swap.first, .other = swap.second});
}

int32_t board_light_specials(Board *board) {
    assert(board_is_at_rest(board));
    board->lit = bitboard_specials(&board->match.gems);
    Mask left = board->lit;
    for (Cell cell; mask_take(&left, &cell);) {
        start_move(board, MOVE_FUSE, cell, cell, board->timing.blast);
    }
    return board->moving;
}

BoardSnapshot board_look(const Board *board) {
    Mask unseen = {0};
    Mask left = board->moving_cells;
    for (Cell cell; mask_take(&left, &cell);) {
        unseen = board_move(board, cell)->from.row < 0 ? mask_or(unseen, mask_of(cell)) : unseen;
    }
    return finder_look(&board->match, unseen, board_busy_cells(board));
}

// The state

static uint64_t moves_digest(const Board *board) {
    uint64_t digest = 0;
    Mask left = board->moving_cells;
    for (Cell cell; mask_take(&left, &cell);) {
        const GemMove *move = board_move(board, cell);
        digest = cell_digest(cell_digest(digest, cell), move->from);
        digest = digest_add(digest, move->arrival - board->clock);
    }
    return digest;
}

static uint64_t waiting_digest(const Board *board) {
    uint64_t digest = 0;
    for (int32_t i = 0; i < board->waiting_count; i++) {
        digest = swap_digest(digest, board->waiting[i]);
    }
    return digest;
}

static uint64_t rules_digest(const Board *board) {
    const int64_t rules[] = {
        board->timing.fall,
        board->timing.cell,
        board->timing.clear,
        board->timing.blast,
        board->match.rules.calm_step == 1,
        mask_any(board->lit),
        board->match.rules.makes_specials,
        board->match.rules.bursts,
        board->match.rules.bonus_tenths,
    };
    return digest_add_all(0, rules, COUNT_OF(rules));
}

void board_visit(const Board *board, Visitor *visitor) {
    const GemGrid grid = board_grid(board);
    char cells[GRID_TEXT_CAPACITY];
    gem_grid_to_text(&grid, cells);
    visitor->group = "board";
    visit_text(visitor, "cells", cells);
    visit_integer(visitor, "moving", board->moving);
    visit_integer(visitor, "refreshes", board->refreshes);
    visit_integer(visitor, "reverts", board->reverts);
    visit_integer(visitor, "shuffles", board->shuffles);
    visit_integer(visitor, "waiting", board->waiting_count);
    visit_integer(visitor, "cascade", board->match.cascade);
    visit_integer(visitor, "bombs_due", board->match.bombs_due);
    visit_bits(visitor, "moves", moves_digest(board));
    visit_bits(visitor, "swaps", waiting_digest(board));
    visit_bits(visitor, "rules", rules_digest(board));
    visit_bits(visitor, "dealer", dealer_digest(&board->match.dealer, board->script));
}
