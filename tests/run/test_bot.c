// Where the bot goes when it is left to itself.
#include "support/support.h"

#include "scene.h"
#include "sim/bot.h"

static void let_play(Bot *bot, Sim *sim) {
    static CommandList commands;
    commands.count = 0;
    bot_play(bot, sim, &commands);
    for (int32_t i = 0; i < commands.count; i++) {
        sim_apply(sim, &commands.items[i]);
    }
    sim_step(sim);
}

// Gives how long it stayed, counting from the result if there was one.
static Tick play_until_it_leaves(Bot *bot, Sim *sim) {
    const ModeId mode = sim->mode;
    Tick since = sim->tick;
    for (const Tick limit = sim->tick + 30000; sim->mode == mode;) {
        const bool playing = !sim->finished;
        assert_true(sim->tick < limit);
        let_play(bot, sim);
        since = playing && sim->finished ? sim->tick : since;
    }
    return sim->opened_at - since;
}

static void from_the_title_it_tours_each_mode_that_needs_no_level(void **state) {
    (void)state;
    static const struct {
        ModeId mode;
        Tick stay;
    } tour[] = {{MODE_BLITZ, 300},  {MODE_ZEN, 3000},  {MODE_DUEL, 300},
                {MODE_RUNES, 3000}, {MODE_YARD, 3000}, {MODE_BLITZ, 300}};
    Sim *sim = SCENE("seed 2\n");
    Bot bot = bot_create(2, MODE_TITLE);
    for (int32_t i = 0; i < COUNT_OF(tour); i++) {
        assert_int_equal(sim->mode, MODE_TITLE);
        assert_int_equal(play_until_it_leaves(&bot, sim), 300);
        assert_int_equal(sim->mode, tour[i].mode);
        assert_int_equal(play_until_it_leaves(&bot, sim), tour[i].stay);
    }
}

static void elsewhere_it_stays_and_it_respects_a_pause(void **state) {
    (void)state;
    Sim *sim = SCENE("mode zen\n");
    Bot bot = bot_create(0, MODE_ZEN);
    while (sim->tick < 3500) {
        let_play(&bot, sim);
    }
    assert_int_equal(sim->openings, 1);
    scene_do(COMMAND_PAUSE, 0);
    const Bot before = bot;
    for (int32_t i = 0; i < 200; i++) {
        let_play(&bot, sim);
    }
    assert_int_equal(bot.board.thinking, before.board.thinking);
    assert_int_equal(bot.random.state, before.random.state);
}

static void it_takes_back_a_move_that_spoils_a_puzzle(void **state) {
    (void)state;
#define EMPTY "level row o o o o o o o o o o o o\n"
    Sim *sim = SCENE(
        "mode level\nlevel moves 2\nlevel new_gems off\nlevel goal a 3\nlevel goal d 3\n" EMPTY
            EMPTY EMPTY EMPTY "level row a a b a d d e d f f g f\n@0 swap 4,10 4,11\n@0 settle\n");
    Bot bot = bot_create(0, MODE_LEVEL);
    assert_int_equal(sim_mode(sim)->hint(sim).undos, 1);
    while (!sim->finished && sim->tick < 2000) {
        let_play(&bot, sim);
    }
    assert_contains(scene_result(), "Solved!");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(from_the_title_it_tours_each_mode_that_needs_no_level),
        cmocka_unit_test(elsewhere_it_stays_and_it_respects_a_pause),
        cmocka_unit_test(it_takes_back_a_move_that_spoils_a_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, scene_close);
}
