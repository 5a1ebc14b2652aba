#include "match/players.h"

#include "match/finder.h"

static const char *const skill_names[SKILL_COUNT] = {"random", "casual", "expert"};
const Words skill_words = {skill_names, SKILL_COUNT};

// What things are worth, roughly in the work that they take or save.
enum {
    WORTH_GOAL_LAYER = 40,
    WORTH_OBSTACLE = 14, // a layer of crate or a chain, whether or not it is a goal
    WORTH_GEM = 14,
    WORTH_KEY = 60,
    WORTH_KEY_ROW = 32,
    POINTS_PER_WORTH = 5,
    WORTH_SPECIAL = 60,
    WORTH_PRISM = 70, // on top
    WORTH_NEIGHBOURING_SPECIALS = 50,
    WORTH_WIN = 100000,
};

static int32_t crate_layers(const Terrain *terrain) {
    return mask_count(terrain->crates[0]) + mask_count(terrain->crates[1]) +
           mask_count(terrain->crates[2]);
}

// The cells beneath a key are all in its way, and a crate or a chain twice over.
static int32_t key_distance(const Match *match) {
    const Mask fixed = match_fixed(match);
    int32_t distance = 0;
    Mask keys = bitboard_keys(&match->gems);
    for (Cell key; mask_take(&keys, &key);) {
        const Mask below =
            mask_box((Cell){key.row + 1, key.column}, (Cell){BOARD_SIDE_MAX, key.column});
        distance += WORTH_KEY + WORTH_KEY_ROW * (mask_count(mask_and(below, match->terrain.cells)) +
                                                 mask_count(mask_and(below, fixed)));
    }
    return distance;
}

// Ice at an edge or in a corner is harder to reach.
static int32_t ice_distance(const Match *match, int32_t layers) {
    const Mask cells = match->terrain.cells;
    const Mask across = mask_and(mask_at(cells, STEP_ACROSS), mask_at(cells, -STEP_ACROSS));
    const Mask ice = match->terrain.ice[0];
    const int32_t edges = mask_count(mask_without(ice, across)) +
                          mask_count(mask_without(ice, mask_at(cells, STEP_DOWN)));
    return layers * WORTH_GOAL_LAYER + edges * WORTH_GOAL_LAYER / 2;
}

static int32_t goal_distance(const Match *match, Goal goal) {
    switch (goal.kind) {
    case GOAL_ICE: return ice_distance(match, goal.left);
    case GOAL_CRATES: return crate_layers(&match->terrain) * WORTH_GOAL_LAYER;
    case GOAL_CHAINS: return goal.left * WORTH_GOAL_LAYER;
    case GOAL_KEYS: return key_distance(match);
    case GOAL_SCORE: return divide_up(goal.left, POINTS_PER_WORTH);
    default: return goal.left * WORTH_GEM;
    }
}

// A special is worth less as the moves to use it run out.
static int32_t specials_worth(const Match *match) {
    enum { ENOUGH_MOVES = 4 };
    const Mask specials = bitboard_specials(&match->gems);
    if (!mask_any(specials)) {
        return 0;
    }
    const Mask paired =
        mask_and(specials, mask_or(mask_at(specials, STEP_DOWN), mask_at(specials, STEP_ACROSS)));
    const int32_t worth = mask_count(specials) * WORTH_SPECIAL +
                          mask_count(bitboard_prisms(&match->gems)) * WORTH_PRISM +
                          mask_any(paired) * WORTH_NEIGHBOURING_SPECIALS;
    return worth * min_i32(match->moves_left, ENOUGH_MOVES) / ENOUGH_MOVES;
}

int32_t player_distance(const Match *match) {
    if (match_goals_are_met(match)) {
        return -WORTH_WIN - match->moves_left * WORTH_SPECIAL;
    }
    int32_t distance =
        (crate_layers(&match->terrain) + mask_count(match->terrain.chains)) * WORTH_OBSTACLE -
        specials_worth(match);
    for (int32_t i = 0; i < match->goal_count; i++) {
        distance += match->goals[i].left > 0 ? goal_distance(match, match->goals[i]) : 0;
    }
    return distance;
}

static Swap choose_at_random(const Match *match, Mask busy, Random *random) {
    const LegalSwaps legal =
        bitboard_legal_swaps(&match->gems, mask_without(match_loose(match), busy));
    const int32_t across = mask_count(legal.across);
    const int32_t pick = random_below(random, 2 * (across + mask_count(legal.down)));
    const bool down = pick / 2 >= across;
    const Cell cell = mask_nth(down ? legal.down : legal.across, pick / 2 - (down ? across : 0));
    const Cell other = {cell.row + down, cell.column + !down};
    return pick % 2 ? (Swap){other, cell} : (Swap){cell, other};
}

// It sees what a swap clears, and not what then falls into line.
static Swap choose_at_a_glance(const Match *match, Mask busy, Random *random) {
    enum { NOTICED_PERCENT = 45, WHIM = 20 };
    SwapList list;
    finder_list(match, busy, &list);
    const int32_t surely_noticed = random_below(random, list.count);
    Swap best = list.items[surely_noticed];
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < list.count; i++) {
        if (random_below(random, 100) >= NOTICED_PERCENT && i != surely_noticed) {
            continue;
        }
        Match after = *match;
        after.rules.new_gems = false;
        bitboard_swap(&after.gems, list.items[i]);
        match_refresh(&after, &(RefreshDef){.swaps = &list.items[i], .swap_count = 1});
        const int32_t distance = player_distance(&after) + random_below(random, WHIM);
        if (distance < least) {
            least = distance;
            best = list.items[i];
        }
    }
    return best;
}

// The distance after the best of `depth` more moves, each counted as less sure than the one before.
static int32_t look_ahead(const Match *match, int32_t depth) {
    const int32_t now = player_distance(match);
    if (depth == 0 || match->moves_left == 0 || match_goals_are_met(match)) {
        return now;
    }
    SwapList list;
    finder_list(match, (Mask){0}, &list);
    int32_t least = list.count == 0 && !match->rules.new_gems ? now + WORTH_WIN : now;
    for (int32_t i = 0; i < list.count; i++) {
        Match after = *match;
        after.rules.new_gems = false;
        match_play(&after, list.items[i]);
        least = min_i32(least, match->rules.new_gems ? player_distance(&after)
                                                     : look_ahead(&after, depth - 1));
    }
    return (now + 3 * least) / 4;
}

// The sum over `guesses` at the gems to come. Every swap meets the same guesses.
static int64_t try_swap(const Match *match, Swap swap, uint64_t seed, int32_t guesses,
                        int32_t depth) {
    int64_t sum = 0;
    for (int32_t guess = 0; guess < guesses; guess++) {
        Match after = *match;
        after.dealer.random = random_seeded(seed + (uint64_t)guess, RANDOM_BOT);
        match_play(&after, swap);
        sum += look_ahead(&after, depth);
    }
    return sum;
}

// A quick look at every swap, and a longer one at the best few. A puzzle leaves nothing to guess,
// so there the time goes into depth.
static Swap choose_with_care(const Match *match, Mask busy, Random *random) {
    enum { FINALISTS = 3, QUICK_GUESSES = 2, CAREFUL_GUESSES = 3, PUZZLE_DEPTH = 2 };
    const bool puzzle = !match->rules.new_gems;
    const uint64_t seed = random_next(random);
    SwapList list;
    finder_list(match, busy, &list);
    int64_t quick[SWAP_LIST_CAPACITY];
    for (int32_t i = 0; i < list.count; i++) {
        quick[i] = try_swap(match, list.items[i], seed, puzzle ? 1 : QUICK_GUESSES, puzzle);
    }
    Swap best = list.items[0];
    int64_t least = INT64_MAX;
    for (int32_t round = 0; round < min_i32(FINALISTS, list.count); round++) {
        int32_t next = random_below(random, list.count); // which breaks ties
        for (int32_t i = 0; i < list.count; i++) {
            next = quick[i] < quick[next] ? i : next;
        }
        const int64_t sum =
            quick[next] + try_swap(match, list.items[next], seed + QUICK_GUESSES,
                                   puzzle ? 1 : CAREFUL_GUESSES, puzzle ? PUZZLE_DEPTH : 1);
        quick[next] = INT64_MAX;
        if (sum < least) {
            least = sum;
            best = list.items[next];
        }
    }
    return best;
}

Swap player_choose(Skill skill, const Match *match, Mask busy, Random *random) {
    return (skill == SKILL_RANDOM   ? choose_at_random
            : skill == SKILL_CASUAL ? choose_at_a_glance
                                    : choose_with_care)(match, busy, random);
}

Trial trial_begin(const Level *level, Skill skill, uint64_t seed) {
    Trial trial = {level_deal(level, random_first_round_seed(seed)), skill,
                   .random = random_seeded(seed, RANDOM_BOT)};
    trial.outcome = level_rest(&trial.match);
    return trial;
}

void trial_move(Trial *trial) {
    const Swap swap = player_choose(trial->skill, &trial->match, (Mask){0}, &trial->random);
    trial->outcome = level_move(&trial->match, swap, &trial->score);
    trial->moves++;
}
