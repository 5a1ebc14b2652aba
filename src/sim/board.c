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
    case MOVE_EXIT:
    case MOVE_FALL: return timing->fall == FALL_LINEAR ? GR_EASE_LINEAR : GR_EASE_IN_QUAD;
    default: return GR_EASE_LINEAR;
    }
}

// A tween's tag is its cell's number, or for a key that leaves, the next after the last cell's.
static GemMove *tagged_move(Board *board, int32_t tag) {
    return tag < BOARD_CELLS_MAX ? &board->moves[tag / BOARD_SIDE_MAX][tag % BOARD_SIDE_MAX]
                                 : &board->exits[tag - BOARD_CELLS_MAX];
}

// The piece counts as moving at once, and sets off after `wait`.
static GemMove *start_tween(Board *board, MoveReason reason, Cell from, Cell to, Tick wait,
                            Tick duration, gr_easing easing) {
    const int32_t tag = reason == MOVE_EXIT ? BOARD_CELLS_MAX + board->exit_count++
                                            : to.row * BOARD_SIDE_MAX + to.column;
    gr_tween_def def = gr_tween_default();
    def.delay_us = (int64_t)wait * TICK_US;
    def.duration_us = (int64_t)duration * TICK_US;
    def.easing = easing;
    def.tag = (uint32_t)tag;
    GemMove *move = tagged_move(board, tag);
    assert(move->reason == MOVE_NONE);
    move->reason = reason;
    move->from = from;
    move->tween = gr_tween_start(board->motion, &def);
    move->arrival = board->clock + wait + duration;
    move->is_new = false;
    move->route.end = to;
    move->route.steps = 0;
    board->moving_cells =
        reason == MOVE_EXIT ? board->moving_cells : mask_or(board->moving_cells, mask_of(to));
    board->moving++;
    return move;
}

static GemMove *start_move(Board *board, MoveReason reason, Cell from, Cell to, Tick wait) {
    return start_tween(board, reason, from, to, wait, duration_of(&board->timing, from, to),
                       easing_of(&board->timing, reason));
}

static void arrive(Board *board, GemMove *move) {
    const Cell cell = move->route.end;
    assert(move->arrival == board->clock);
    if (move->reason == MOVE_EXIT) {
        board_events_add(board->events, (BoardEvent){.kind = BOARD_EVENT_KEY_LEFT, .cell = cell});
    } else {
        board->moving_cells = mask_without(board->moving_cells, mask_of(cell));
    }
    if (move->reason == MOVE_FALL) {
        board_events_add(board->events, (BoardEvent){.kind = BOARD_EVENT_LANDED,
                                                     .cell = cell,
                                                     .gem = board_gem(board, cell),
                                                     .count = cell.row - move->from.row});
    }
    move->reason = MOVE_NONE;
    board->moving--;
}

// Takes in the gems that the motion's last step brought. True when the counter fell to zero.
static bool take_arrivals(Board *board) {
    const gr_finished_list finished = gr_motion_finished(board->motion);
    for (size_t i = 0; i < finished.count; i++) {
        arrive(board, tagged_move(board, (int32_t)finished.items[i].tag));
    }
    assert((size_t)board->moving == gr_motion_active_count(board->motion));
    return finished.count > 0 && board->moving == 0;
}

// The refresh, when the counter has fallen to zero

// The ticks to a step where pieces slide: fewer in a long stream, so that nobody waits for it.
static Tick pace_of(const BoardTiming *timing, const RefreshLog *log) {
    enum { LONGEST_IN_CELLS = 5 };
    int32_t steps = 1;
    for (int32_t i = 0; i < log->route_count; i++) {
        steps = max_i32(steps, log->routes[i].steps);
    }
    return clamp_i32(LONGEST_IN_CELLS * timing->cell / steps, divide_up(timing->cell, 7),
                     divide_up(timing->cell * 2, 5));
}

static void start_moves(Board *board, const RefreshLog *log, const Refreshed *refreshed) {
    const Tick wait = refreshed->blasted    ? board->timing.blast
                      : refreshed->step > 0 ? board->timing.clear
                                            : 0;
    const Tick pace = log->slid ? pace_of(&board->timing, log) : 0;
    board->exit_count = 0;
    for (const Route *route = log->routes; route < log->routes + log->route_count; route++) {
        const MoveReason reason = route->leaves                                 ? MOVE_EXIT
                                  : cell_equal(route->swapped_to, route->start) ? MOVE_FALL
                                                                                : MOVE_REVERT;
        // New gems queue above the board.
        const Cell from = route->is_new ? (Cell){route->end.row - route->steps, route->end.column}
                                        : route->swapped_to;
        if (pace > 0 && route->steps > 0) {
            GemMove *move = start_tween(board, reason, route->swapped_to, route->end, wait,
                                        route->steps * pace, GR_EASE_LINEAR);
            move->route = *route;
            move->is_new = route->is_new;
        } else if (!cell_equal(from, route->end)) {
            start_move(board, reason, from, route->end, wait)->is_new = route->is_new;
        }
    }
    // These may be in a run, so the cascade must go on even if nothing falls.
    Mask changed =
        board->match.goal_count > 0 ? mask_or(refreshed->freed, refreshed->made) : refreshed->freed;
    changed =
        mask_without(mask_and(changed, bitboard_filled(&board->match.gems)), board->moving_cells);
    for (Cell cell; mask_take(&changed, &cell);) {
        start_move(board, MOVE_STAY, cell, cell, wait);
    }
}

static BoardOutcome outcome_of(const BitBoard *before, const Refreshed *refreshed) {
    BoardOutcome outcome = {
        .swaps = refreshed->swaps,
        .step = refreshed->step,
        .points = refreshed->points,
        .gems = mask_count(refreshed->removed),
        .shapes = refreshed->shapes,
        .hit = mask_or(refreshed->removed, refreshed->freed),
        .specials_made = mask_count(refreshed->made),
        .specials_fired = mask_count(mask_and(refreshed->removed, bitboard_specials(before))),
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
    if (!match_needs_shuffle(&board->match) || !deal_shuffle(&board->match, &origins)) {
        return;
    }
    board->shuffles++;
    board_events_add(board->events, (BoardEvent){.kind = BOARD_EVENT_SHUFFLE});
    Mask left = match_loose(&board->match);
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
    memset(board->exits, 0, sizeof board->exits);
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
    if (!board_is_loose(board, swap.first) || !board_is_loose(board, swap.second) ||
        abs(swap.first.row - swap.second.row) + abs(swap.first.column - swap.second.column) != 1) {
        return SWAP_REFUSED;
    }
    const Match *match = &board->match;
    const bool spent = match->goal_count > 0 &&
                       (match->moves_left <= board->waiting_count || match_goals_are_met(match));
    if (spent) {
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

void board_disturb(Board *board, Mask taken) {
    assert(board_is_at_rest(board));
    RefreshLog log;
    log.events = board->events;
    match_remove(&board->match, taken, board->script, &log);
    start_moves(board, &log, &(Refreshed){.blasted = true});
    if (board_is_at_rest(board)) {
        shuffle_if_dead(board);
    }
}

void board_gift_special(Board *board, Special special) {
    Match *match = &board->match;
    const Mask taken = mask_or(board_busy_cells(board), bitboard_runs(&match->gems).cells);
    const Mask free = mask_without(match_plain(match), taken);
    if (mask_any(free) && match->rules.makes_specials) {
        const Cell cell = deal_pick(&match->dealer, free);
        const Gem gem = {board_gem(board, cell).colour, (uint8_t)special};
        bitboard_put(&match->gems, cell, gem);
        board_events_add(board->events,
                         (BoardEvent){.kind = BOARD_EVENT_MADE, .cell = cell, .gem = gem});
    }
}

BoardSnapshot board_look(const Board *board) {
    Mask unseen = {0};
    Mask left = board->moving_cells;
    for (Cell cell; mask_take(&left, &cell);) {
        unseen = board_move(board, cell)->is_new ? mask_or(unseen, mask_of(cell)) : unseen;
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
    for (const GemMove *exit = board->exits; exit < board->exits + board->exit_count; exit++) {
        digest = exit->reason ? digest_add(digest, exit->arrival - board->clock) : digest;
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
    visitor->group = "board";
    if (!visit_skips_unchanged(visitor, &board->match, sizeof board->match)) {
        const GemGrid grid = board_grid(board);
        char cells[GRID_TEXT_CAPACITY];
        gem_grid_to_text(&grid, cells);
        visit_text(visitor, "cells", cells);
    }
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
