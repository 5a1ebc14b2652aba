#include "random_level.h"

#include "match/deal.h"
#include "plain_board.h"
#include "support/support.h"

typedef enum Feature { HOLES, CRATES, CHAINS, KEYS, EMPTIES, SPECIALS, ICE, FEATURE_COUNT } Feature;

static void add_layers(Mask *layers, int32_t count, Cell cell) {
    for (int32_t layer = 0; layer < count; layer++) {
        layers[layer] = mask_or(layers[layer], mask_of(cell));
    }
}

static void fill_cell(Match *match, Cell cell, const int32_t *percents, Random *random) {
    Terrain *terrain = &match->terrain;
    Feature feature = HOLES;
    while (feature < ICE && random_below(random, 100) >= percents[feature]) {
        feature++;
    }
    Gem gem = {(uint8_t)random_below(random, match->dealer.colours), SPECIAL_NONE};
    if (feature == HOLES) {
        terrain->cells = mask_without(terrain->cells, mask_of(cell));
        return;
    }
    add_layers(terrain->crates, feature == CRATES ? random_between(random, 1, 3) : 0, cell);
    add_layers(&terrain->chains, feature == CHAINS, cell);
    if (random_below(random, 50) < percents[ICE]) {
        add_layers(terrain->ice, random_between(random, 1, 2), cell);
    }
    if (feature == SPECIALS) {
        gem.special = (uint8_t)random_between(random, SPECIAL_ROW, SPECIAL_PRISM);
    }
    if (feature != CRATES && feature != EMPTIES) {
        bitboard_put(&match->gems, cell, feature == KEYS ? (Gem){0, SPECIAL_KEY} : gem);
    }
}

static void add_goals(Match *match, Random *random) {
    for (const int32_t wanted = random_between(random, 1, GOAL_CAPACITY);
         match->goal_count < wanted;) {
        Goal *goal = &match->goals[match->goal_count++];
        *goal = (Goal){.kind = (uint8_t)random_below(random, GOAL_COLOUR + 1)};
        goal->colour = goal->kind == GOAL_COLOUR ? (uint8_t)random_below(random, 4) : 0;
        goal->left = random_between(random, 1, goal->kind == GOAL_SCORE ? 5000 : 12);
        match_count_goals(match);
        if (goal->left == 0 || (goal->kind == GOAL_CLEAR && match->rules.new_gems)) {
            match->goals[--match->goal_count] = (Goal){0};
        }
    }
}

Level random_level(Random *random, int32_t side_max, bool puzzle) {
    Level level = {0};
    Match *match = &level.start;
    do {
        const int32_t rows = random_between(random, BOARD_SIDE_MIN, side_max);
        const int32_t columns = random_between(random, BOARD_SIDE_MIN, side_max);
        *match = match_create(rows, columns, (Dealer){.random = {random_next(random)}});
        match->dealer.colours = random_between(random, 4, puzzle ? 4 : COLOUR_COUNT);
        match->rules.makes_specials = random_below(random, 5) > 0;
        match->rules.new_gems = !puzzle;
        match->moves_left = random_between(random, 1, 20);
        int32_t percents[FEATURE_COUNT];
        for (Feature feature = HOLES; feature < FEATURE_COUNT; feature++) {
            percents[feature] = random_below(random, 3) ? random_below(random, 25) : 0;
        }
        EACH_CELL(match, cell) {
            fill_cell(match, cell, percents, random);
        }
        gravity_settle(match, (Script){0}, NULL);
    } while (!deal_break_runs(match, bitboard_coloured(&match->gems)));
    add_goals(match, random);
    return level;
}

void assert_same_match(const Match *match, const Match *wanted) {
    char texts[2][CELLS_TEXT_CAPACITY];
    level_write_cells(match, texts[0]);
    level_write_cells(wanted, texts[1]);
    assert_string_equal(texts[0], texts[1]);
    assert_int_equal(match->moves_left, wanted->moves_left);
    for (int32_t i = 0; i < match->goal_count; i++) {
        assert_int_equal(match->goals[i].left, wanted->goals[i].left);
    }
}
