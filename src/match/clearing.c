// What one refresh removes, makes and scores.
#include "match/refresh.h"

#include <stdlib.h>

// Points come in tens, so that a bonus in tenths leaves them whole.
enum { BLASTED_GEM_POINTS = 30, CASCADE_STEP_POINTS = 50 };
static const int32_t shape_points[] = {
    [SPECIAL_NONE] = 100, [SPECIAL_ROW] = 500,    [SPECIAL_COLUMN] = 500,
    [SPECIAL_BOMB] = 800, [SPECIAL_PRISM] = 1500,
};

typedef struct Clearing {
    const Match *match;
    const BitBoard *gems; // as the refresh found them
    const RefreshDef *def;
    const Runs *runs;
    BoardEvents *events; // NULL where nobody is watching
    Refreshed *result;
    Mask hit;        // the cells of runs and blasts, and some that the board does not have
    Mask spent;      // specials that have gone off
    uint32_t turned; // a bit for each colour and Special that a prism has turned gems into
    uint8_t made[BOARD_SIDE_MAX][BOARD_SIDE_MAX]; // a Special, in the cells of `result->made`
} Clearing;

static int32_t with_bonus(const Clearing *clearing, int32_t points) {
    return points / 10 * (10 + clearing->match->rules.bonus_tenths);
}

static int32_t match_points(const Clearing *clearing, Special shape) {
    return with_bonus(clearing,
                      shape_points[shape] + clearing->match->cascade * CASCADE_STEP_POINTS);
}

// `cause` is the match or blast that removes them, with its points.
static void remove_gems(Clearing *clearing, Mask cells, BoardEvent *cause, Removal removal) {
    cells = mask_without(cells, clearing->match->terrain.chains);
    clearing->result->removed = mask_or(clearing->result->removed, cells);
    clearing->result->points += cause->points;
    BoardEvents *events = clearing->events;
    if (!events) {
        return;
    }
    cause->step = clearing->match->cascade + 1;
    board_events_add(events, *cause);
    for (Cell cell; mask_take(&cells, &cell);) {
        board_events_add(events, (BoardEvent){.kind = BOARD_EVENT_REMOVED,
                                              .cell = cell,
                                              .other = cause->cell,
                                              .gem = bitboard_gem(clearing->gems, cell),
                                              .removal = removal});
    }
}

static void blast(Clearing *clearing, Blast kind, Cell centre, uint8_t colour, Mask cells) {
    const Mask loose = mask_without(bitboard_gems(clearing->gems), clearing->match->terrain.chains);
    const Mask taken = mask_without(mask_and(cells, loose), clearing->result->removed);
    BoardEvent cause = {.kind = BOARD_EVENT_BLAST,
                        .blast = kind,
                        .cell = centre,
                        .gem.colour = colour,
                        .count = mask_count(taken)};
    cause.points = with_bonus(clearing, cause.count * BLASTED_GEM_POINTS);
    clearing->hit = mask_or(clearing->hit, cells);
    remove_gems(clearing, taken, &cause, REMOVAL_BLASTED);
}

// Matches

// The cells, and those next to them along the links. A link joins a cell to the one a step on.
static inline Mask spread(Mask cells, Mask links, int32_t step) {
    return mask_or(mask_or(cells, mask_at(mask_and(cells, links), -step)),
                   mask_and(mask_at(cells, step), links));
}

// The run that this cell is in, and all that share cells with it.
static Mask match_around(const Runs *runs, Cell cell) {
    const Mask across = mask_or(runs->across, mask_at(runs->across, -STEP_ACROSS));
    const Mask down = mask_or(runs->down, mask_at(runs->down, -STEP_DOWN));
    Mask match = mask_of(cell);
    Mask before;
    do {
        before = match;
        match = spread(spread(match, across, STEP_ACROSS), down, STEP_DOWN);
    } while (mask_any(mask_xor(match, before)));
    return match;
}

// The cells that start `length` alike; 4 or 5.
static inline Mask long_runs(const Runs *runs, int32_t length) {
    return mask_or(mask_and(runs->across, mask_at(runs->across, (length - 3) * STEP_ACROSS)),
                   mask_and(runs->down, mask_at(runs->down, (length - 3) * STEP_DOWN)));
}

static Special special_for(const Runs *runs, Mask match) {
    if (mask_any(mask_and(match, long_runs(runs, 5)))) {
        return SPECIAL_PRISM;
    }
    if (mask_any(mask_and(match, runs->shared))) {
        return SPECIAL_BOMB;
    }
    if (mask_any(mask_and(match, long_runs(runs, 4)))) {
        return mask_any(mask_and(match, runs->across)) ? SPECIAL_ROW : SPECIAL_COLUMN;
    }
    return SPECIAL_NONE;
}

static Cell middle_of(const Runs *runs, Mask match) {
    const Mask shared = mask_and(match, runs->shared);
    return mask_any(shared) ? mask_first(shared) : mask_nth(match, (mask_count(match) - 1) / 2);
}

// NULL when no swapped gem is in the match.
static const Cell *swapped_cell(const RefreshDef *def, Mask match) {
    for (int32_t i = 0; i < def->swap_count; i++) {
        const Swap *swap = &def->swaps[i];
        if (mask_any(mask_and(match, swap_cells(*swap)))) {
            return mask_has(match, swap->second) ? &swap->second : &swap->first;
        }
    }
    return NULL;
}

// The upper or left of two that are as near.
static Cell nearest(Mask cells, Cell to) {
    Cell best = to;
    int32_t least = INT32_MAX;
    for (Cell cell; mask_take(&cells, &cell);) {
        const int32_t distance = abs(cell.row - to.row) + abs(cell.column - to.column);
        if (distance < least) {
            least = distance;
            best = cell;
        }
    }
    return best;
}

static void remove_match(Clearing *clearing, Mask match) {
    const Special special = special_for(clearing->runs, match);
    const Mask loose = mask_without(match, clearing->match->terrain.chains);
    const bool makes =
        special != SPECIAL_NONE && clearing->match->rules.makes_specials && mask_any(loose);
    const Cell *swapped = swapped_cell(clearing->def, match);
    Cell centre = makes && swapped ? *swapped : middle_of(clearing->runs, match);
    if (makes && !mask_has(loose, centre)) {
        centre = nearest(loose, centre);
    }
    Gem gem = {bitboard_gem(clearing->gems, centre).colour, SPECIAL_NONE};
    BoardEvent cause = {.kind = BOARD_EVENT_MATCH,
                        .cell = centre,
                        .gem = gem,
                        .count = mask_count(match),
                        .points = match_points(clearing, special)};
    remove_gems(clearing, match, &cause, makes ? REMOVAL_MERGED : REMOVAL_MATCHED);
    clearing->result->shapes += special != SPECIAL_NONE && swapped;
    if (makes) {
        clearing->made[centre.row][centre.column] = (uint8_t)special;
        clearing->result->made = mask_or(clearing->result->made, mask_of(centre));
    }
    if (makes && clearing->events) {
        gem.special = (uint8_t)special;
        board_events_add(clearing->events,
                         (BoardEvent){.kind = BOARD_EVENT_MADE, .cell = centre, .gem = gem});
    }
}

static void burst_around(Clearing *clearing, Mask match) {
    const Mask filled = bitboard_gems(clearing->gems);
    const Mask near = mask_or(spread(match, filled, STEP_ACROSS), spread(match, filled, STEP_DOWN));
    const Cell centre = middle_of(clearing->runs, match);
    blast(clearing, BLAST_FEVER, centre, bitboard_gem(clearing->gems, centre).colour,
          mask_without(near, clearing->runs->cells));
}

// Matches are taken one by one only where they differ, or where somebody is watching. The rest are
// plain threes, and are just counted.
static void remove_matches(Clearing *clearing) {
    const Runs *runs = clearing->runs;
    const bool bursts = clearing->match->rules.bursts;
    Mask threes = runs->cells;
    for (Mask singled = clearing->events || bursts ? threes
                                                   : mask_or(runs->shared, long_runs(runs, 4));
         mask_any(singled);) {
        const Mask match = match_around(runs, mask_first(singled));
        singled = mask_without(singled, match);
        threes = mask_without(threes, match);
        remove_match(clearing, match);
        if (bursts) {
            burst_around(clearing, match);
        }
    }
    clearing->result->removed =
        mask_or(clearing->result->removed, mask_without(threes, clearing->match->terrain.chains));
    clearing->result->points += mask_count(threes) / 3 * match_points(clearing, SPECIAL_NONE);
}

// Specials

enum { FAR = BOARD_SIDE_MAX };

// The cells up to this many rows and columns away.
static Mask around(Cell centre, int32_t rows, int32_t columns) {
    return mask_box((Cell){centre.row - rows, centre.column - columns},
                    (Cell){centre.row + rows, centre.column + columns});
}

static Mask cross(Cell centre, int32_t reach) {
    return mask_or(around(centre, reach, FAR), around(centre, FAR, reach));
}

// The earliest letter wins a tie.
static uint8_t commonest_colour(const BitBoard *gems) {
    uint8_t commonest = 0;
    int32_t max = 0;
    for (int32_t colour = 0; colour < COLOUR_COUNT; colour++) {
        const int32_t count = mask_count(bitboard_colour(gems, colour));
        if (count > max) {
            max = count;
            commonest = (uint8_t)colour;
        }
    }
    return commonest;
}

static void clear_colour(Clearing *clearing, Blast kind, Cell prism, uint8_t colour) {
    clearing->spent = mask_or(clearing->spent, mask_of(prism));
    blast(clearing, kind, prism, colour,
          mask_or(bitboard_colour(clearing->gems, colour), mask_of(prism)));
}

static void go_off(Clearing *clearing, Cell cell, Gem gem) {
    const MatchRules *rules = &clearing->match->rules;
    if (rules->lines_cross && gem.special < SPECIAL_BOMB) {
        blast(clearing, BLAST_CROSS, cell, gem.colour, cross(cell, 0));
        return;
    }
    if (rules->wide_bombs && gem.special == SPECIAL_BOMB) {
        blast(clearing, BLAST_BIG_BOMB, cell, gem.colour, around(cell, 2, 2));
        return;
    }
    switch (gem.special) {
    case SPECIAL_ROW: blast(clearing, BLAST_ROW, cell, gem.colour, around(cell, 0, FAR)); break;
    case SPECIAL_COLUMN:
        blast(clearing, BLAST_COLUMN, cell, gem.colour, around(cell, FAR, 0));
        break;
    case SPECIAL_BOMB: blast(clearing, BLAST_BOMB, cell, gem.colour, around(cell, 1, 1)); break;
    default: clear_colour(clearing, BLAST_PRISM, cell, commonest_colour(clearing->gems)); break;
    }
}

// A special of another kind that is turned is replaced, so it also goes off as what it was.
static void turn_colour(Clearing *clearing, Cell prism, Gem model) {
    clear_colour(clearing, model.special == SPECIAL_BOMB ? BLAST_PRISM_BOMBS : BLAST_PRISM_LINES,
                 prism, model.colour);
    const uint32_t kind = 1U << (model.special * COLOUR_COUNT + model.colour);
    Mask left = clearing->turned & kind
                    ? (Mask){0}
                    : mask_without(bitboard_colour(clearing->gems, model.colour),
                                   clearing->match->terrain.chains);
    clearing->turned |= kind;
    for (Cell cell; mask_take(&left, &cell);) {
        if (bitboard_gem(clearing->gems, cell).special == model.special) {
            clearing->spent = mask_or(clearing->spent, mask_of(cell));
        }
        go_off(clearing, cell, model);
    }
}

static void go_off_together(Clearing *clearing, Swap swap, Gem first, Gem second) {
    const Cell centre = swap.second;
    const int32_t bombs = (first.special == SPECIAL_BOMB) + (second.special == SPECIAL_BOMB);
    clearing->spent = mask_or(clearing->spent, swap_cells(swap));
    if (first.special == SPECIAL_PRISM) {
        blast(clearing, BLAST_BOARD, centre, 0, around(centre, FAR, FAR));
    } else if (bombs == 2) {
        blast(clearing, BLAST_BIG_BOMB, centre, second.colour, around(centre, 2, 2));
    } else {
        blast(clearing, bombs ? BLAST_WIDE_CROSS : BLAST_CROSS, centre, second.colour,
              cross(centre, bombs));
    }
}

static inline bool sets_off_specials(const BitBoard *gems, Swap swap) {
    const Mask cells = swap_cells(swap);
    return mask_any(mask_and(cells, bitboard_prisms(gems)))
               ? !mask_any(mask_and(cells, bitboard_keys(gems)))
               : !mask_any(mask_without(cells, bitboard_specials(gems)));
}

static void set_off_swap(Clearing *clearing, Swap swap) {
    const Gem first = bitboard_gem(clearing->gems, swap.first);
    const Gem second = bitboard_gem(clearing->gems, swap.second);
    const bool prism_first = first.special == SPECIAL_PRISM;
    if (prism_first == (second.special == SPECIAL_PRISM)) {
        go_off_together(clearing, swap, first, second);
        return;
    }
    const Cell prism = prism_first ? swap.first : swap.second;
    const Gem partner = prism_first ? second : first;
    if (partner.special == SPECIAL_NONE) {
        clear_colour(clearing, BLAST_PRISM, prism, partner.colour);
    } else {
        turn_colour(clearing, prism, partner);
    }
}

static void set_off_specials(Clearing *clearing) {
    const RefreshDef *def = clearing->def;
    const Mask specials = bitboard_specials(clearing->gems);
    if (!mask_any(specials)) {
        return;
    }
    for (int32_t i = 0; i < def->swap_count; i++) {
        if (sets_off_specials(clearing->gems, def->swaps[i])) {
            set_off_swap(clearing, def->swaps[i]);
        }
    }
    for (;;) {
        const Mask due = mask_without(
            mask_and(mask_or(clearing->result->removed, def->lit), specials), clearing->spent);
        if (!mask_any(due)) {
            return;
        }
        const Cell cell = mask_first(due);
        clearing->spent = mask_or(clearing->spent, mask_of(cell));
        go_off(clearing, cell, bitboard_gem(clearing->gems, cell));
    }
}

// Blasts have spared them, since they were not there yet.
static void put_made_specials(const Clearing *clearing, BitBoard *gems) {
    Mask left = clearing->result->made;
    for (Cell cell; mask_take(&left, &cell);) {
        bitboard_put(gems, cell,
                     (Gem){bitboard_gem(gems, cell).colour, clearing->made[cell.row][cell.column]});
    }
}

// Terrain and goals

// Takes the top layer from each of these cells.
static inline void peel(Mask *layers, int32_t count, Mask cells, BoardEventKind kind,
                        BoardEvents *events) {
    cells = mask_and(cells, layers[0]);
    for (int32_t i = 0; i < count; i++) {
        layers[i] = mask_or(mask_without(layers[i], cells),
                            i + 1 < count ? mask_and(layers[i + 1], cells) : (Mask){0});
    }
    for (Cell cell; events && mask_take(&cells, &cell);) {
        board_events_add(
            events,
            (BoardEvent){.kind = kind, .cell = cell, .count = layers_at(layers, count, cell)});
    }
}

static void wear_terrain(const Clearing *clearing, Terrain *terrain) {
    const Mask fixed = match_fixed(clearing->match);
    if (!mask_any(mask_or(fixed, terrain->ice[0]))) {
        return;
    }
    const Mask beside = mask_beside(clearing->runs->cells);
    peel(terrain->ice, ICE_LAYERS_MAX, mask_without(clearing->hit, fixed), BOARD_EVENT_ICE_HIT,
         clearing->events);
    peel(terrain->crates, CRATE_LAYERS_MAX, mask_or(clearing->hit, beside), BOARD_EVENT_CRATE_HIT,
         clearing->events);
    clearing->result->freed = mask_and(terrain->chains, clearing->hit);
    peel(&terrain->chains, 1, clearing->hit, BOARD_EVENT_UNCHAINED, clearing->events);
}

static void serve_goals(Match *match, const Refreshed *result) {
    match->moves_left -= match->goal_count > 0 ? result->swaps : 0;
    for (Goal *goal = match->goals; goal < match->goals + match->goal_count; goal++) {
        if (goal->kind == GOAL_SCORE) {
            goal->left = max_i32(goal->left - result->points, 0);
        } else if (goal->kind == GOAL_COLOUR) {
            const Mask taken =
                mask_and(result->removed, bitboard_colour(&match->gems, goal->colour));
            goal->left = max_i32(goal->left - mask_count(taken), 0);
        }
    }
}

bool clearing_keeps(const BitBoard *gems, const Runs *runs, Swap swap) {
    return mask_any(mask_and(swap_cells(swap), runs->cells)) || sets_off_specials(gems, swap);
}

Refreshed clearing_run(Match *match, const RefreshDef *def, const Runs *runs) {
    Refreshed result = {.swaps = def->swap_count};
    Clearing clearing; // not zeroed, since `made` is large and written before it is read
    clearing.match = match;
    clearing.gems = &match->gems;
    clearing.def = def;
    clearing.runs = runs;
    clearing.events = def->log ? def->log->events : NULL;
    clearing.result = &result;
    clearing.hit = runs->cells;
    clearing.spent = (Mask){0};
    clearing.turned = 0;
    remove_matches(&clearing);
    set_off_specials(&clearing);
    wear_terrain(&clearing, &match->terrain);
    serve_goals(match, &result);
    put_made_specials(&clearing, &match->gems);
    bitboard_erase(&match->gems, mask_without(result.removed, result.made));
    result.blasted = mask_any(clearing.spent);
    result.step = mask_any(clearing.hit) ? match->cascade + 1 : 0;
    return result;
}
