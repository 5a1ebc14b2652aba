#include "plain_level.h"

#include <stdlib.h>

static const Gem nothing = {0, SPECIAL_EMPTY};

static PlainSpot spot_at(const PlainLevel *level, Cell cell) {
    const bool inside =
        cell.row >= 0 && cell.row < level->rows && cell.column >= 0 && cell.column < level->columns;
    return inside ? AT(level->spots, cell) : (PlainSpot){.gem = nothing};
}

static bool is_fixed(PlainSpot spot) {
    return spot.chained || spot.crate > 0;
}

static bool is_empty(PlainSpot spot) {
    return spot.exists && spot.crate == 0 && spot.gem.special == SPECIAL_EMPTY;
}

bool plain_level_is_loose(const PlainLevel *level, Cell cell) {
    const PlainSpot spot = spot_at(level, cell);
    return spot.gem.special != SPECIAL_EMPTY && !spot.chained;
}

static bool is_sheltered(const PlainLevel *level, Cell cell) {
    while (--cell.row >= 0) {
        if (is_fixed(AT(level->spots, cell))) {
            return true;
        }
    }
    return false;
}

// The next cell that there is below this one; row -1 from the column's lowest.
static Cell cell_below(const PlainLevel *level, Cell cell) {
    while (++cell.row < level->rows) {
        if (AT(level->spots, cell).exists) {
            return cell;
        }
    }
    return (Cell){-1, cell.column};
}

static void exchange(PlainLevel *level, Cell first, Cell second) {
    const Gem held = AT(level->spots, first).gem;
    AT(level->spots, first).gem = AT(level->spots, second).gem;
    AT(level->spots, second).gem = held;
}

static bool drop_by_one(PlainLevel *level) {
    bool changed = false;
    for (Cell cell = {level->rows - 1, 0}; cell.row >= 0; cell.row--) {
        for (cell.column = 0; cell.column < level->columns; cell.column++) {
            const Cell below = cell_below(level, cell);
            if (below.row < 0 && AT(level->spots, cell).gem.special == SPECIAL_KEY) {
                AT(level->spots, cell).gem = nothing;
                changed = true;
            } else if (plain_level_is_loose(level, cell) && is_empty(spot_at(level, below))) {
                exchange(level, cell, below);
                changed = true;
            }
        }
    }
    return changed;
}

static void fall(PlainLevel *level) {
    while (drop_by_one(level)) {
    }
    for (Cell cell = {0, 0}; level->new_gems && cell.column < level->columns; cell.column++) {
        for (cell.row = level->rows - 1; cell.row >= 0; cell.row--) {
            if (is_empty(AT(level->spots, cell)) && !is_sheltered(level, cell)) {
                const int32_t letter = level->letters_used++ % level->letters.count;
                AT(level->spots, cell).gem = (Gem){level->letters.colours[letter], SPECIAL_NONE};
            }
        }
    }
}

static bool slide_once(PlainLevel *level) {
    EACH_CELL(level, cell) {
        for (int32_t side = -1; side <= 1; side += 2) {
            const Cell from = {cell.row - 1, cell.column + side};
            if (is_empty(AT(level->spots, cell)) && is_sheltered(level, cell) &&
                plain_level_is_loose(level, from)) {
                exchange(level, from, cell);
                level->slides++;
                return true;
            }
        }
    }
    return false;
}

static int32_t count_on_board(const PlainLevel *level, GoalKind kind) {
    int32_t count = 0;
    EACH_CELL(level, cell) {
        const PlainSpot spot = AT(level->spots, cell);
        count += kind == GOAL_ICE      ? spot.ice
                 : kind == GOAL_CRATES ? spot.crate > 0
                 : kind == GOAL_CHAINS ? spot.chained
                 : kind == GOAL_KEYS   ? spot.gem.special == SPECIAL_KEY
                                       : spot.gem.special < SPECIAL_KEY;
    }
    return count;
}

void plain_level_settle(PlainLevel *level) {
    do {
        fall(level);
    } while (slide_once(level));
    for (Goal *goal = level->goals; goal < level->goals + level->goal_count; goal++) {
        goal->left = goal->kind < GOAL_SCORE ? count_on_board(level, goal->kind) : goal->left;
    }
}

static void count_down(PlainLevel *level, GoalKind kind, int32_t colour, int32_t amount) {
    for (Goal *goal = level->goals; goal < level->goals + level->goal_count; goal++) {
        if (goal->kind == kind && goal->colour == colour) {
            goal->left = max_i32(goal->left - amount, 0);
        }
    }
}

static void add_points(PlainLevel *level, int32_t points) {
    level->score += points;
    count_down(level, GOAL_SCORE, 0, points);
}

static bool is_beside_run(const Refresh *refresh, Cell centre) {
    bool beside = false;
    EACH_CELL(&refresh->grid, cell) {
        beside |= AT(refresh->in_run, cell) &&
                  abs(cell.row - centre.row) + abs(cell.column - centre.column) == 1;
    }
    return beside;
}

static void hit_cell(PlainLevel *level, const Refresh *refresh, Cell cell) {
    PlainSpot *spot = &AT(level->spots, cell);
    spot->ice -= spot->ice > 0 && !is_fixed(*spot);
    if (spot->chained || spot->gem.special >= SPECIAL_KEY) {
        spot->chained = false;
        return;
    }
    count_down(level, GOAL_COLOUR, spot->gem.colour, spot->gem.special != SPECIAL_PRISM);
    add_points(level, AT(refresh->in_run, cell) ? 0 : 30);
    const Special made = AT(refresh->made, cell);
    spot->gem = made ? (Gem){made == SPECIAL_PRISM ? 0 : spot->gem.colour, (uint8_t)made} : nothing;
}

void plain_level_refresh(PlainLevel *level) {
    Refresh refresh = {.grid = plain_level_grid(level),
                       .swaps = level->waiting,
                       .swap_count = level->waiting_count,
                       .makes_specials = level->makes_specials};
    EACH_CELL(level, cell) {
        AT(refresh.chained, cell) = AT(level->spots, cell).chained;
    }
    plain_judge(&refresh);
    for (int32_t i = 0; i < level->waiting_count; i++) {
        level->reverts += refresh.goes_back[i];
        level->moves_left -= !refresh.goes_back[i];
    }
    level->waiting_count = 0;
    add_points(level, refresh.match_points + refresh.matches * 50 * level->step);
    EACH_CELL(level, cell) {
        PlainSpot *spot = &AT(level->spots, cell);
        spot->gem = AT(refresh.grid.gems, cell);
        if (AT(refresh.hit, cell)) {
            hit_cell(level, &refresh, cell);
        }
        spot->crate -= spot->crate > 0 && (AT(refresh.hit, cell) || is_beside_run(&refresh, cell));
    }
    plain_level_settle(level);
    const GemGrid after = plain_level_grid(level);
    level->step =
        (refresh.matches || refresh.blasted) && plain_has_run(&after) ? level->step + 1 : 0;
}

static bool goals_are_met(const PlainLevel *level) {
    int32_t met = 0;
    for (int32_t i = 0; i < level->goal_count; i++) {
        met += level->goals[i].left == 0;
    }
    return met == level->goal_count;
}

static bool can_swap(const PlainLevel *level, Cell cell) {
    for (const Swap *swap = level->waiting; swap < level->waiting + level->waiting_count; swap++) {
        if (cell_equal(swap->first, cell) || cell_equal(swap->second, cell)) {
            return false;
        }
    }
    return plain_level_is_loose(level, cell);
}

bool plain_level_swap(PlainLevel *level, Swap swap) {
    if (abs(swap.first.row - swap.second.row) + abs(swap.first.column - swap.second.column) != 1 ||
        !can_swap(level, swap.first) || !can_swap(level, swap.second) || goals_are_met(level) ||
        level->moves_left <= level->waiting_count) {
        return false;
    }
    exchange(level, swap.first, swap.second);
    level->waiting[level->waiting_count++] = swap;
    return true;
}

void plain_level_move(PlainLevel *level, Swap swap) {
    plain_level_swap(level, swap);
    do {
        plain_level_refresh(level);
    } while (level->step > 0);
}

void plain_level_legal_swaps(const PlainLevel *level, SwapList *list) {
    const GemGrid grid = plain_level_grid(level);
    list->count = 0;
    EACH_CELL(level, cell) {
        for (int32_t down = 0; down <= 1; down++) {
            const Swap swap = {cell, {cell.row + down, cell.column + !down}};
            if (plain_level_is_loose(level, cell) && plain_level_is_loose(level, swap.second) &&
                plain_is_legal(&grid, swap)) {
                list->items[list->count++] = swap;
            }
        }
    }
}

Outcome plain_level_outcome(const PlainLevel *level) {
    SwapList legal = {.count = 1};
    if (!level->new_gems) {
        plain_level_legal_swaps(level, &legal);
    }
    return goals_are_met(level)                         ? OUTCOME_WON
           : level->moves_left == 0 || legal.count == 0 ? OUTCOME_LOST
                                                        : OUTCOME_PLAYING;
}

GemGrid plain_level_grid(const PlainLevel *level) {
    GemGrid grid = {.rows = level->rows, .columns = level->columns};
    EACH_CELL(level, cell) {
        AT(grid.gems, cell) = AT(level->spots, cell).gem;
    }
    return grid;
}

void plain_level_copy_gems(PlainLevel *level, const Match *match) {
    EACH_CELL(level, cell) {
        AT(level->spots, cell).gem = bitboard_gem(&match->gems, cell);
    }
}

PlainLevel plain_level_from(const Match *match, Script letters) {
    const Terrain *terrain = &match->terrain;
    PlainLevel level = {.rows = match->rows,
                        .columns = match->columns,
                        .makes_specials = match->rules.makes_specials,
                        .new_gems = match->rules.new_gems,
                        .letters = letters,
                        .goal_count = match->goal_count,
                        .moves_left = match->moves_left};
    EACH_CELL(match, cell) {
        AT(level.spots, cell) =
            (PlainSpot){.exists = mask_has(terrain->cells, cell),
                        .chained = mask_has(terrain->chains, cell),
                        .crate = layers_at(terrain->crates, CRATE_LAYERS_MAX, cell),
                        .ice = layers_at(terrain->ice, ICE_LAYERS_MAX, cell)};
    }
    plain_level_copy_gems(&level, match);
    for (int32_t i = 0; i < match->goal_count; i++) {
        level.goals[i] = match->goals[i];
    }
    return level;
}
