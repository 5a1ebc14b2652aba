// Blitz's announcements, and what its scoring rewards.
#include "board_play.h"
#include "sim/modes/blitz.h"
#include "support/support.h"

#include <inttypes.h>

typedef struct Tally {
    int64_t score;
    int32_t moves;
    int32_t events[BOARD_EVENT_LEVEL_UP + 1];
} Tally;

static Tally play_round(uint64_t seed, BoardStyle style) {
    Sim *sim = play_begin(MODE_BLITZ, seed, NULL, NULL);
    BoardBot bot = {.style = style};
    Random random = random_seeded(seed, RANDOM_BOT);
    Tally tally = {0};
    while (!sim->finished) {
        play_bot(sim, &bot, &random);
        sim_step(sim);
        for (int32_t i = 0; i < sim->round.events.count; i++) {
            tally.events[sim->round.events.items[i].kind]++;
        }
        assert_in_range(blitz_state(sim)->multiplier, 1, BLITZ_MULTIPLIER_MAX);
        assert_in_range(blitz_state(sim)->meter, 0, BLITZ_METER_FULL);
        assert_in_range(blitz_state(sim)->gauge, 0, BLITZ_GAUGE_FULL - 1);
    }
    tally.score = sim->round.score;
    tally.moves = sim->round.stats.moves;
    sim_destroy(sim);
    return tally;
}

static void a_round_announces_what_happens_in_it(void **state) {
    (void)state;
    const Tally tally = play_round(1, BOARD_STYLE_CASUAL);
    assert_in_range(tally.moves, 30, 60);
    assert_true(tally.events[BOARD_EVENT_COMBO] > 0);
    assert_true(tally.events[BOARD_EVENT_BOMB_EARNED] > 0);
    assert_true(tally.events[BOARD_EVENT_FEVER_ON] > 0);
    assert_int_equal(tally.events[BOARD_EVENT_FEVER_OFF], tally.events[BOARD_EVENT_FEVER_ON]);
    assert_int_equal(tally.events[BOARD_EVENT_TIME_UP], 1);
    assert_int_equal(tally.events[BOARD_EVENT_LAST_HURRAH], 1);
}

static void thought_beats_twice_the_speed(void **state) {
    (void)state;
    enum { ROUNDS = 200 };
    Tally slow = {0};
    Tally fast = {0};
    int32_t wins = 0;
    for (uint64_t seed = 0; seed < ROUNDS; seed++) {
        const Tally thoughtful = play_round(seed, BOARD_STYLE_THOUGHTFUL);
        const Tally hasty = play_round(seed, BOARD_STYLE_HASTY);
        wins += thoughtful.score > hasty.score;
        slow.score += thoughtful.score;
        slow.moves += thoughtful.moves;
        fast.score += hasty.score;
        fast.moves += hasty.moves;
    }
    print_message("thoughtful: %" PRId64 " points in %d moves; hasty: %" PRId64
                  " in %d; thought wins %d of %d\n",
                  slow.score / ROUNDS, slow.moves / ROUNDS, fast.score / ROUNDS,
                  fast.moves / ROUNDS, wins, ROUNDS);
    assert_true(fast.moves * 10 > slow.moves * 19);
    assert_true(slow.score * 10 > fast.score * 13);
    assert_true(wins * 5 > ROUNDS * 3);
}

static void the_badge_shows_what_a_match_pays_in_fever(void **state) {
    (void)state;
    Sim *sim = play_begin(MODE_BLITZ, 7, NULL, NULL);
    BoardBot bot = {.style = BOARD_STYLE_THOUGHTFUL};
    Random random = {1};
    int32_t fevered = 0;
    while (blitz_state(sim)->ticks_left > 1) {
        play_bot(sim, &bot, &random);
        sim_step(sim);
        const int32_t combo_tenths = 10 + min_i32(blitz_state(sim)->combo, 5);
        assert_int_equal(sim_hud(sim).multiplier * combo_tenths,
                         10 + sim->round.board.match.rules.bonus_tenths);
        fevered += blitz_state(sim)->fever_ticks > 0;
    }
    assert_true(fevered > 0);
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_badge_shows_what_a_match_pays_in_fever),
        cmocka_unit_test(a_round_announces_what_happens_in_it),
        cmocka_unit_test(thought_beats_twice_the_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
