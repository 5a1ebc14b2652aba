// What holds on any level: of pieces' routes, of the board without time, and of the players.
#include "board_play.h"
#include "match/players.h"
#include "plain_level.h"
#include "random_level.h"
#include "support/support.h"

#include <stdlib.h>

// Routes

static Cell place_at(const Route *route, int32_t step) {
    Cell cell = route->start;
    for (int32_t i = 0; i < route->hop_count && route->hops[i].step < step; i++) {
        cell = (Cell){cell.row + 1, route->hops[i].column};
    }
    return cell;
}

static bool is_on_board(const Route *route, int32_t step) {
    const Cell cell = place_at(route, step);
    return !(route->is_new && cell_equal(cell, route->start)) &&
           !(route->leaves && cell_equal(cell, route->end));
}

static void claim(Mask *taken, Cell cell) {
    assert_false(mask_has(*taken, cell));
    *taken = mask_or(*taken, mask_of(cell));
}

// `still` are the crates, and the pieces that have no route.
static void assert_nothing_collides(const RefreshLog *log, Mask still) {
    bool travelling = true;
    for (int32_t step = 0; travelling; step++) {
        Mask taken = still;
        Mask corners = {0};
        travelling = false;
        for (const Route *route = log->routes; route < log->routes + log->route_count; route++) {
            const Cell here = place_at(route, step);
            const Cell next = place_at(route, step + 1);
            if (is_on_board(route, step)) {
                claim(&taken, here);
            }
            assert_in_range(next.row - here.row, 0, 1);
            assert_in_range(abs(next.column - here.column), 0, 1);
            if (next.column != here.column) {
                claim(&corners, (Cell){next.row, max_i32(here.column, next.column)});
            }
            if (step >= route->steps) {
                assert_cell(here, route->end.row, route->end.column);
            }
            travelling |= step < route->steps;
        }
    }
}

static void assert_same_gem(Gem gem, Gem wanted) {
    assert_int_equal(gem.special, wanted.special);
    assert_true(gem.special >= SPECIAL_PRISM || gem.colour == wanted.colour);
}

// The piece that was at `from`, or the special that was made of it, is now at `to`.
static void assert_arrived(const Match *before, const Match *after, Mask made, Cell from, Cell to) {
    Gem wanted = bitboard_gem(&before->gems, from);
    const Gem gem = bitboard_gem(&after->gems, to);
    if (mask_has(made, from)) {
        assert_in_range(gem.special, SPECIAL_ROW, SPECIAL_PRISM);
        wanted.special = gem.special;
    }
    assert_same_gem(gem, wanted);
}

// Each piece is removed, stays or has one route, and each piece afterwards is one of those, or new.
static void assert_routes_are_legal(const Match *before, const Match *after,
                                    const Refreshed *refreshed, const RefreshLog *log) {
    const Mask survivors = mask_without(bitboard_filled(&before->gems),
                                        mask_without(refreshed->removed, refreshed->made));
    Mask starts = {0};
    Mask ends = {0};
    for (const Route *route = log->routes; route < log->routes + log->route_count; route++) {
        if (route->is_new) {
            assert_true(after->rules.new_gems);
            assert_int_equal(
                route->start.row + 1,
                word_lowest_bit(mask_column(&after->terrain.cells, route->start.column)));
        } else {
            assert_true(mask_has(mask_without(survivors, after->terrain.chains), route->start));
            claim(&starts, route->start);
        }
        if (route->leaves) {
            assert_true(mask_has(bitboard_keys(&before->gems), route->start));
            assert_int_equal(route->end.row - 1, word_highest_bit(mask_column(&after->terrain.cells,
                                                                              route->end.column)));
            continue;
        }
        claim(&ends, route->end);
        if (!route->is_new) {
            assert_arrived(before, after, refreshed->made, route->start, route->end);
        }
    }
    Mask still = mask_without(survivors, starts);
    assert_nothing_collides(log, mask_or(still, after->terrain.crates[0]));
    for (Cell cell; mask_take(&still, &cell);) {
        assert_arrived(before, after, refreshed->made, cell, cell);
        claim(&ends, cell);
    }
    assert_false(mask_any(mask_xor(ends, bitboard_filled(&after->gems))));
    assert_false(mask_any(mask_without(ends, after->terrain.cells)));
}

// No piece can bounce for ever, and no cell is left empty that the rules would fill.
static void assert_settled(const Match *match) {
    PlainLevel plain = plain_level_from(match, (Script){(const uint8_t[]){0}, 1});
    const GemGrid grid = plain_level_grid(&plain);
    plain_level_settle(&plain);
    const GemGrid settled = plain_level_grid(&plain);
    assert_same_grid(&settled, &grid);
}

// Gives how many of its refreshes had a slide.
static int32_t follow_cascade(Match *match, Swap swap) {
    enum { LONGEST_CASCADE = 60 };
    static BoardEvents events;
    static RefreshLog log = {.events = &events};
    RefreshDef def = {.swaps = &swap, .swap_count = 1, .log = &log};
    int32_t slides = 0;
    bitboard_swap(&match->gems, swap);
    do {
        const Match before = *match;
        events.count = 0;
        const Refreshed refreshed = match_refresh(match, &def);
        assert_routes_are_legal(&before, match, &refreshed, &log);
        assert_settled(match);
        assert_in_range(match->cascade, 0, LONGEST_CASCADE);
        slides += log.slid;
        def.swap_count = 0;
    } while (match->cascade > 0);
    return slides;
}

static void pieces_settle_by_legal_routes_and_none_is_lost_or_doubled(void **state) {
    (void)state;
    Random random = {2};
    int32_t slides = 0;
    for (int32_t game = 0; game < 2000; game++) {
        Match match = random_level(&random, BOARD_SIDE_MAX, game % 4 == 0).start;
        while (level_rest(&match) == OUTCOME_PLAYING) {
            slides +=
                follow_cascade(&match, player_choose(SKILL_RANDOM, &match, (Mask){0}, &random));
        }
    }
    assert_in_range(slides, 500, INT32_MAX);
}

// With time and without

static Outcome play_with_and_without_time(const SimDef *def) {
    Sim *sim = play_create(def);
    Trial trial = trial_begin(&def->level, SKILL_CASUAL, def->seed);
    assert_same_match(&sim->round.board.match, &trial.match);
    while (trial.outcome == OUTCOME_PLAYING) {
        assert_true(sim->round.open);
        const Swap swap = player_choose(trial.skill, &trial.match, (Mask){0}, &trial.random);
        trial.outcome = level_move(&trial.match, swap, &trial.score);
        play_swap(sim, swap);
        play_until_rest(sim);
        assert_same_match(&sim->round.board.match, &trial.match);
        assert_int_equal(sim->round.score, trial.score);
    }
    assert_false(sim->round.open);
    const int32_t moves_left = trial.match.moves_left;
    trial.score += trial.outcome == OUTCOME_WON ? level_finale(&trial.match) : 0;
    for (const Tick start = sim->tick; !sim->finished; sim_step(sim)) {
        assert_true(sim->tick < start + 60 * TICKS_PER_SECOND);
    }
    assert_same_match(&sim->round.board.match, &trial.match);
    assert_int_equal(sim->round.score, trial.score);
    assert_int_equal(trial.match.moves_left, moves_left);
    assert_int_equal(match_goals_are_met(&trial.match), trial.outcome == OUTCOME_WON);
    sim_destroy(sim);
    return trial.outcome;
}

// Nor may a player's [board] settings change a level or its score.
static void the_timed_board_and_the_instant_one_agree_whatever_the_settings(void **state) {
    (void)state;
    Random random = {3};
    int32_t outcomes[OUTCOME_LOST + 1] = {0};
    for (int32_t game = 0; game < 1000; game++) {
        SimDef def;
        play_def(&def, MODE_LEVEL, random_next(&random), NULL, NULL);
        def.level = random_level(&random, BOARD_SIDE_MAX, game % 4 == 0);
        const BitBoard *gems = &def.level.start.gems;
        if (game % 2) {
            def.level.dealt = mask_without(bitboard_coloured(gems), bitboard_specials(gems));
        }
        int32_t *values = def.settings.values;
        values[SETTING_ROWS] = random_between(&random, BOARD_SIDE_MIN, BOARD_SIDE_MAX);
        values[SETTING_COLOURS] = random_between(&random, 4, COLOUR_COUNT);
        values[SETTING_SPECIALS] = random_below(&random, 2);
        values[SETTING_FALL] = random_below(&random, 2);
        values[SETTING_CELL_MS] = random_between(&random, 1, 100);
        outcomes[play_with_and_without_time(&def)]++;
    }
    assert_in_range(outcomes[OUTCOME_WON], 100, 900);
}

// Players

static void no_choice_changes_when_the_unseen_gems_do(void **state) {
    (void)state;
    Random random = {4};
    for (int32_t game = 0; game < 150; game++) {
        const Skill skill = (Skill)(game % SKILL_COUNT);
        Match match = random_level(&random, 8, game % 5 == 0).start;
        while (level_rest(&match) == OUTCOME_PLAYING) {
            Match other = match;
            other.dealer.random.state = random_next(&random);
            Random same = random;
            const Swap swap = player_choose(skill, &match, (Mask){0}, &random);
            const Swap again = player_choose(skill, &other, (Mask){0}, &same);
            assert_memory_equal(&swap, &again, sizeof swap);
            const int32_t moves_left = match.moves_left;
            match_play(&match, swap);
            assert_int_equal(match.moves_left, moves_left - 1);
        }
    }
}

static void the_random_player_picks_each_legal_swap_as_often(void **state) {
    (void)state;
    enum { EACH = 900, MARGIN = 150 }; // five standard deviations
    Random random = {5};
    for (int32_t game = 0; game < 30; game++) {
        const Match match = random_level(&random, BOARD_SIDE_MAX, false).start;
        const PlainLevel plain = plain_level_from(&match, (Script){0});
        SwapList legal;
        plain_level_legal_swaps(&plain, &legal);
        // By the sum of a swap's cells, which is the same either way round.
        int32_t picks[2 * BOARD_SIDE_MAX][2 * BOARD_SIDE_MAX] = {{0}};
        for (int32_t i = 0; i < EACH * legal.count; i++) {
            const Swap swap = player_choose(SKILL_RANDOM, &match, (Mask){0}, &random);
            picks[swap.first.row + swap.second.row][swap.first.column + swap.second.column]++;
        }
        int32_t sum = 0;
        for (const Swap *swap = legal.items; swap < legal.items + legal.count; swap++) {
            const int32_t count =
                picks[swap->first.row + swap->second.row][swap->first.column + swap->second.column];
            assert_in_range(count, EACH - MARGIN, EACH + MARGIN);
            sum += count;
        }
        assert_int_equal(sum, EACH * legal.count);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_settle_by_legal_routes_and_none_is_lost_or_doubled),
        cmocka_unit_test(the_timed_board_and_the_instant_one_agree_whatever_the_settings),
        cmocka_unit_test(no_choice_changes_when_the_unseen_gems_do),
        cmocka_unit_test(the_random_player_picks_each_legal_swap_as_often),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
