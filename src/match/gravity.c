// Falling, sliding and new gems. A word holds four columns, which fall together.
#include "match/refresh.h"

// Each column's last spare bit, which stops a borrow from reaching the next column.
#define COLUMN_STOPS (WORD_TOP_ROW << (STEP_ACROSS - 1))

// Routes

Route *gravity_route(RefreshLog *log, Cell cell) {
    int16_t *index = &log->cells[cell.row + 1][cell.column].route;
    if (*index == 0) {
        assert(log->route_count < ROUTE_CAPACITY);
        log->routes[log->route_count++] = (Route){cell, cell, cell, .is_new = false};
        *index = (int16_t)log->route_count;
    }
    return &log->routes[*index - 1];
}

// The piece sets off as early as it can: once it is there itself, and as the piece ahead leaves.
static void hop(RefreshLog *log, Cell from, int32_t column) {
    Route *route = gravity_route(log, from);
    const Cell to = {from.row + 1, column};
    int32_t step = max_i32(route->steps, log->cells[to.row + 1][column].free_at);
    if (column != from.column) {
        int16_t *corner = &log->cells[to.row + 1][max_i32(column, from.column)].corner_free;
        step = max_i32(step, *corner);
        *corner = (int16_t)(step + 1);
        log->slid = true;
    }
    route->hops[route->hop_count].step = (int16_t)step;
    route->hops[route->hop_count++].column = (int16_t)column;
    route->steps = (int16_t)(step + 1);
    route->end = to;
    log->cells[to.row + 1][column].route = log->cells[from.row + 1][from.column].route;
    log->cells[from.row + 1][from.column].route = 0;
    log->cells[from.row + 1][from.column].free_at = (int16_t)step;
}

static void log_drop(RefreshLog *log, Cell from, int32_t row) {
    for (; from.row < row; from.row++) {
        hop(log, from, from.column);
    }
}

// Each of these pieces drops to the next cell that there is.
static void log_falls(RefreshLog *log, const Match *match, int32_t word, uint64_t falling) {
    while (falling) {
        const int32_t bit = word_highest_bit(falling);
        const Cell from = cell_of_bit(word, bit);
        log_drop(log, from,
                 from.row + 1 + word_lowest_bit(match->terrain.cells.words[word] >> (bit + 1)));
        falling ^= UINT64_C(1) << bit;
    }
}

static void log_exits(RefreshLog *log, int32_t word, uint64_t keys) {
    for (; keys; keys &= keys - 1) {
        const Cell cell = cell_of_bit(word, word_lowest_bit(keys));
        gravity_route(log, cell)->leaves = true;
        hop(log, cell, cell.column);
        log->cells[cell.row + 2][cell.column].route = 0;
    }
}

static void log_entry(RefreshLog *log, const Match *match, Cell cell) {
    const Cell above = {word_lowest_bit(mask_column(&match->terrain.cells, cell.column)) - 1,
                        cell.column};
    gravity_route(log, above)->is_new = true;
    log_drop(log, above, cell.row);
}

// Falling

// The seeds, and all that stands above one of them by way of the links.
static inline uint64_t spread_up(uint64_t seeds, uint64_t links) {
    for (int32_t reach = 1; reach < BOARD_SIDE_MAX; reach *= 2) {
        seeds |= links & seeds >> reach;
        links &= links >> reach;
    }
    return seeds;
}

// A piece that steps into a gap is carried through it by the addition.
static inline uint64_t drop(uint64_t bits, uint64_t falling, uint64_t gaps) {
    return (bits & ~falling) | ((((bits & falling) << 1) + gaps) & ~gaps);
}

// The cells that have no fixed piece above them.
static inline uint64_t open_to_the_sky(uint64_t fixed) {
    return (fixed | COLUMN_STOPS) ^ ((fixed | COLUMN_STOPS) - WORD_TOP_ROW);
}

static inline uint32_t next_colour(Dealer *dealer, Script script) {
    return dealer->script_used < script.count
               ? script.colours[dealer->script_used++]
               : (uint32_t)random_below(&dealer->random, dealer->colours);
}

static inline uint64_t keys_in(const uint64_t planes[PLANE_COUNT]) {
    return planes[PLANE_DOWN] & ~(planes[0] | planes[1] | planes[2] | planes[PLANE_ACROSS]);
}

// Settles four columns, but for sliding. `fresh` marks the new gems as they move. Gives the cells
// that stay empty beneath a fixed piece.
static inline uint64_t fall(Match *match, int32_t word, uint64_t *fresh, Script script,
                            RefreshLog *log) {
    uint64_t planes[PLANE_COUNT];
    uint64_t filled = 0;
    for (int32_t plane = 0; plane < PLANE_COUNT; plane++) {
        planes[plane] = match->gems.planes[plane].words[word];
        filled |= planes[plane];
    }
    const uint64_t cells = match->terrain.cells.words[word];
    const uint64_t fixed = match->terrain.chains.words[word] | match->terrain.crates[0].words[word];
    const uint64_t gaps = ~cells & COLUMN_BITS * WORD_TOP_ROW;
    uint64_t loose = filled & ~fixed;
    uint64_t empty = cells & ~fixed & ~loose;
    if (!empty && !keys_in(planes)) {
        return 0;
    }
    for (;;) {
        // Each pass moves every piece that can fall by one cell.
        while (drop(loose, loose, gaps) & empty) {
            const uint64_t falling = spread_up(empty, loose | gaps) & loose;
            for (int32_t plane = 0; plane < PLANE_COUNT; plane++) {
                planes[plane] = drop(planes[plane], falling, gaps);
            }
            *fresh = drop(*fresh, falling, gaps);
            loose = drop(loose, falling, gaps);
            empty = cells & ~fixed & ~loose;
            if (log) {
                log_falls(log, match, word, falling);
            }
        }
        const uint64_t keys = keys_in(planes);
        const uint64_t leaving =
            keys ? keys & spread_up(WORD_TOP_ROW << BOARD_SIDE_MAX, gaps) >> 1 : 0;
        if (!leaving) {
            break;
        }
        planes[PLANE_DOWN] ^= leaving;
        loose ^= leaving;
        empty ^= leaving;
        if (log) {
            log_exits(log, word, leaving);
        }
    }
    // Column by column from the left, and the lowest cell first.
    uint64_t entering = match->rules.new_gems ? empty & open_to_the_sky(fixed) : 0;
    for (*fresh |= entering; entering;) {
        const uint64_t column = (uint64_t)COLUMN_BITS << (word_lowest_bit(entering) & -STEP_ACROSS);
        const int32_t bit = word_highest_bit(entering & column);
        const uint64_t code = next_colour(&match->dealer, script) + 1;
        for (int32_t plane = 0; plane < COLOUR_PLANES; plane++) {
            planes[plane] |= (code >> plane & 1) << bit;
        }
        if (log) {
            log_entry(log, match, cell_of_bit(word, bit));
        }
        entering ^= UINT64_C(1) << bit;
    }
    for (int32_t plane = 0; plane < PLANE_COUNT; plane++) {
        match->gems.planes[plane].words[word] = planes[plane];
    }
    return empty & ~open_to_the_sky(fixed);
}

// Sliding

// Moves a piece into the first of these cells that has one above it and to the side. False if none
// has.
static bool slide(Match *match, Mask empty, Mask *fresh, RefreshLog *log) {
    const Mask loose = match_loose(match);
    const Mask from_left = mask_and(empty, mask_at(loose, -STEP_DOWN - STEP_ACROSS));
    const Mask fed = mask_or(from_left, mask_and(empty, mask_at(loose, STEP_ACROSS - STEP_DOWN)));
    if (!mask_any(fed)) {
        return false;
    }
    const Cell to = mask_first_by_rows(fed);
    const Swap move = {{to.row - 1, to.column + (mask_has(from_left, to) ? -1 : 1)}, to};
    bitboard_swap(&match->gems, move);
    if (mask_has(*fresh, move.first)) {
        *fresh = mask_xor(*fresh, swap_cells(move));
    }
    if (log) {
        hop(log, move.first, to.column);
    }
    return true;
}

Mask gravity_settle(Match *match, Script script, RefreshLog *log) {
    Mask fresh = {0};
    Mask empty = {0};
    do {
        for (int32_t word = 0; word * COLUMNS_PER_WORD < match->columns; word++) {
            empty.words[word] = fall(match, word, &fresh.words[word], script, log);
        }
    } while (mask_any(empty) && slide(match, empty, &fresh, log));
    return fresh;
}
