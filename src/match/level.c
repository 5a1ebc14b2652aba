#include "match/level.h"

#include "base/hash.h"
#include "match/deal.h"

Match level_deal(const Level *level, uint64_t round_seed) {
    Match match = level->start;
    match.dealer.random = random_seeded(round_seed, RANDOM_BOARD);
    if (mask_any(level->dealt) && !deal_anew(&match, level->dealt) &&
        mask_any(bitboard_runs(&match.gems).cells)) {
        match.gems = level->start.gems; // whose colours were found to make no run
    }
    return match;
}

uint64_t level_board_digest(const Level *level) {
    const Match *match = &level->start;
    uint64_t digest = digest_add(0, match->columns);
    for (int32_t i = 0; i < match->rows * match->columns; i++) {
        char text[CELL_TEXT_CAPACITY];
        level_write_cell(text, match, level->dealt, (Cell){i / match->columns, i % match->columns});
        digest = digest_add_text(digest, text);
    }
    return digest;
}

uint64_t level_digest(const Level *level) {
    const Match *match = &level->start;
    uint64_t digest = digest_add_text(level_board_digest(level), level->name);
    for (const Goal *goal = match->goals; goal < match->goals + match->goal_count; goal++) {
        digest = digest_add(digest_add(digest, goal->kind + goal->colour), goal->left);
    }
    const int64_t rules[] = {match->moves_left, match->dealer.colours, match->rules.makes_specials,
                             match->rules.new_gems};
    return digest_add_all(digest, rules, COUNT_OF(rules));
}

int32_t level_stars(const Level *level, int64_t score) {
    return 1 + (score >= level->stars[0]) + (score >= level->stars[1]);
}

Outcome level_rest(Match *match) {
    const Outcome outcome = match_outcome(match);
    Origins origins;
    return outcome == OUTCOME_LOST && match_needs_shuffle(match) && deal_shuffle(match, &origins)
               ? OUTCOME_PLAYING
               : outcome;
}

Outcome level_move(Match *match, Swap swap, int64_t *score) {
    *score += match_play(match, swap);
    return level_rest(match);
}

bool level_charge_gem(Match *match, Cell *cell) {
    const Mask plain = match_plain(match);
    if (!mask_any(plain)) {
        return false;
    }
    *cell = deal_pick(&match->dealer, plain);
    const Special line = (cell->row + cell->column) % 2 ? SPECIAL_ROW : SPECIAL_COLUMN;
    bitboard_put(&match->gems, *cell,
                 (Gem){bitboard_gem(&match->gems, *cell).colour, (uint8_t)line});
    return true;
}

int32_t level_finale(Match *match) {
    int32_t points = match->moves_left * FINALE_MOVE_POINTS;
    match->rules.calm_step = 1;
    for (int32_t i = 0; i < min_i32(match->moves_left, FINALE_CHARGES_MAX); i++) {
        level_charge_gem(match, &(Cell){0, 0});
    }
    for (int32_t wave = 0; wave < FINALE_WAVES_MAX; wave++) {
        points += match_set_off_specials(match);
    }
    return points;
}

char *level_write_cell(char *text, const Match *match, Mask dealt, Cell cell) {
    const Terrain *terrain = &match->terrain;
    if (mask_has(terrain->chains, cell)) {
        *text++ = '@';
    }
    if (!mask_has(terrain->cells, cell)) {
        *text++ = '_';
    } else if (mask_has(terrain->crates[0], cell)) {
        *text++ = 'x';
        *text++ = (char)('0' + layers_at(terrain->crates, CRATE_LAYERS_MAX, cell));
    } else if (mask_has(dealt, cell)) {
        *text++ = '.';
    } else {
        text = gem_write(text, bitboard_gem(&match->gems, cell));
    }
    for (int32_t i = layers_at(terrain->ice, ICE_LAYERS_MAX, cell); i > 0; i--) {
        *text++ = '~';
    }
    *text = '\0';
    return text;
}

void level_write_cells(const Match *match, char text[CELLS_TEXT_CAPACITY]) {
    *text = '\0';
    for (int32_t i = 0; i < match->rows * match->columns; i++) {
        if (i > 0) {
            *text++ = i % match->columns ? ',' : '/';
        }
        text = level_write_cell(text, match, (Mask){0},
                                (Cell){i / match->columns, i % match->columns});
    }
}
