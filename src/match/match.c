#include "match/match.h"

#include "match/deal.h"
#include "match/refresh.h"

#include <string.h>

Match match_create(int32_t rows, int32_t columns, Dealer dealer) {
    return (Match){
        .terrain.cells = mask_box((Cell){0, 0}, (Cell){rows - 1, columns - 1}),
        .rows = rows,
        .columns = columns,
        .rules = {.makes_specials = true, .new_gems = true, .calm_step = USUAL_CALM_STEP},
        .dealer = dealer,
    };
}

// Puts the swaps that stay at the front of `sorted` and the others behind them, and counts the
// first.
static int32_t take_back_swaps(Match *match, const RefreshDef *def, const Runs *runs,
                               Swap *sorted) {
    int32_t kept = 0;
    for (int32_t i = 0; i < def->swap_count; i++) {
        const Swap swap = def->swaps[i];
        if (clearing_keeps(&match->gems, runs, swap)) {
            sorted[kept++] = swap;
            continue;
        }
        sorted[def->swap_count - 1 - (i - kept)] = swap;
        bitboard_swap(&match->gems, swap);
        if (def->log) {
            board_events_add(
                def->log->events,
                (BoardEvent){.kind = BOARD_EVENT_REVERT, .cell = swap.first, .other = swap.second});
        }
    }
    return kept;
}

// Unless a blast has just taken it, a piece that was taken back has a way to go.
static void log_way_back(RefreshLog *log, Mask removed, Cell cell, Cell swapped_to) {
    if (!mask_has(removed, cell)) {
        gravity_route(log, cell)->swapped_to = swapped_to;
    }
}

static void give_bombs(Match *match, Mask fresh, RefreshLog *log) {
    while (match->bombs_due > 0 && match->rules.makes_specials && mask_any(fresh)) {
        const Cell cell = deal_pick(&match->dealer, fresh);
        const Gem bomb = {bitboard_gem(&match->gems, cell).colour, SPECIAL_BOMB};
        bitboard_put(&match->gems, cell, bomb);
        if (log) {
            board_events_add(
                log->events,
                (BoardEvent){.kind = BOARD_EVENT_BOMB_EARNED, .cell = cell, .gem = bomb});
        }
        fresh = mask_without(fresh, mask_of(cell));
        match->bombs_due--;
    }
}

void match_count_goals(Match *match) {
    const Terrain *terrain = &match->terrain;
    for (Goal *goal = match->goals; goal < match->goals + match->goal_count; goal++) {
        switch (goal->kind) {
        case GOAL_ICE:
            goal->left = mask_count(terrain->ice[0]) + mask_count(terrain->ice[1]);
            break;
        case GOAL_CRATES: goal->left = mask_count(terrain->crates[0]); break;
        case GOAL_CHAINS: goal->left = mask_count(terrain->chains); break;
        case GOAL_KEYS: goal->left = mask_count(bitboard_keys(&match->gems)); break;
        case GOAL_CLEAR: goal->left = mask_count(bitboard_gems(&match->gems)); break;
        default: break;
        }
    }
}

// `runs` are the board's, both before and after, so that a cascade looks for each only once.
static inline Refreshed refresh(Match *match, const RefreshDef *def, Runs *runs) {
    Swap sorted[BOARD_CELLS_MAX / 2];
    RefreshDef staying = *def;
    staying.swaps = sorted;
    staying.swap_count = take_back_swaps(match, def, runs, sorted);
    const Refreshed refreshed = clearing_run(match, &staying, runs);
    for (int32_t i = staying.swap_count; def->log && i < def->swap_count; i++) {
        log_way_back(def->log, refreshed.removed, sorted[i].first, sorted[i].second);
        log_way_back(def->log, refreshed.removed, sorted[i].second, sorted[i].first);
    }
    match->cascade = 0;
    if (refreshed.step > 0) {
        const bool scripted = match->dealer.script_used < def->script.count;
        const Mask fresh = gravity_settle(match, def->script, def->log);
        if (refreshed.step >= match->rules.calm_step && !scripted) {
            deal_break_runs(match, fresh);
        }
        if (match->bombs_due > 0) {
            give_bombs(match, fresh, def->log);
        }
        match_count_goals(match);
        *runs = bitboard_runs(&match->gems);
        match->cascade = mask_any(runs->cells) ? refreshed.step : 0;
    }
    return refreshed;
}

static void open_log(RefreshLog *log) {
    if (log) {
        log->route_count = 0;
        log->slid = false;
        memset(log->cells, 0, sizeof log->cells);
    }
}

void match_remove(Match *match, Mask cells, Script script, RefreshLog *log) {
    open_log(log);
    bitboard_erase(&match->gems, cells);
    deal_break_runs(match, gravity_settle(match, script, log));
}

Refreshed match_refresh(Match *match, const RefreshDef *def) {
    open_log(def->log);
    Runs runs = bitboard_runs(&match->gems);
    return refresh(match, def, &runs);
}

// Flattened, so that the compiler leaves out the logging and the script.
__attribute__((flatten)) int32_t match_play(Match *match, Swap swap) {
    bitboard_swap(&match->gems, swap);
    Runs runs = bitboard_runs(&match->gems);
    RefreshDef def = {.swaps = &swap, .swap_count = 1};
    int32_t points = 0;
    do {
        points += refresh(match, &def, &runs).points;
        def.swap_count = 0;
    } while (match->cascade > 0);
    return points;
}

int32_t match_set_off_specials(Match *match) {
    int32_t points =
        match_refresh(match, &(RefreshDef){.lit = bitboard_specials(&match->gems)}).points;
    while (match->cascade > 0) {
        points += match_refresh(match, &(RefreshDef){0}).points;
    }
    return points;
}

bool match_is_dead(const Match *match) {
    const LegalSwaps legal = match_legal_swaps(match);
    return !mask_any(mask_or(legal.across, legal.down));
}

bool match_goals_are_met(const Match *match) {
    int32_t left = 0;
    for (int32_t i = 0; i < match->goal_count; i++) {
        left |= match->goals[i].left;
    }
    return match->goal_count > 0 && left == 0;
}

bool match_needs_shuffle(const Match *match) {
    const bool goes_on =
        match->goal_count == 0 || (match->moves_left > 0 && !match_goals_are_met(match));
    return goes_on && match->rules.new_gems && match_is_dead(match);
}

Outcome match_outcome(const Match *match) {
    return match_goals_are_met(match)                       ? OUTCOME_WON
           : match->moves_left == 0 || match_is_dead(match) ? OUTCOME_LOST
                                                            : OUTCOME_PLAYING;
}

bool match_has_cell(const Match *match, Cell cell) {
    return cell.row >= 0 && cell.row < match->rows && cell.column >= 0 &&
           cell.column < match->columns && mask_has(match->terrain.cells, cell);
}

GemGrid match_grid(const Match *match) {
    GemGrid grid = {.rows = match->rows, .columns = match->columns};
    bitboard_to_grid(&match->gems, &grid);
    return grid;
}
