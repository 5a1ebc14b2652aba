// Where the bot goes when it is left to itself, and what it does there.
#include "support/support.h"

#include "scene.h"
#include "sim/bot.h"

#include <stdlib.h>

static CommandList commands; // of the last tick

static void let_play(Bot *bot, Sim *sim) {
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

static void it_meets_each_blow_with_the_answer_that_suits_it(void **state) {
    (void)state;
    static const struct {
        const char *payload;
        HeroStyle style;
        int32_t stamina;
        Answer answer;
    } cases[] = {
        {"reach=3", HERO_STYLE_ALL_ROUND, 40, ANSWER_GUARD},
        {"reach=3", HERO_STYLE_ALL_ROUND, 39, ANSWER_RETREAT},
        {"reach=3 chase=1", HERO_STYLE_ALL_ROUND, 39, ANSWER_DODGE},
        {"reach=3.1", HERO_STYLE_ALL_ROUND, 39, ANSWER_DODGE},
        {"reach=3 past_guard=50", HERO_STYLE_ALL_ROUND, 100, ANSWER_DODGE},
        {"reach=3 past_dodge=50", HERO_STYLE_ALL_ROUND, 39, ANSWER_GUARD},
        {"reach=3", HERO_STYLE_DODGER, 100, ANSWER_DODGE},
        {"reach=3", HERO_STYLE_HANDS_OFF, 100, ANSWER_NONE},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Sim *sim = SCENE("mode duel\nset duel.stamina_regen 0\n" MONSTER("200,2,100,0,0,Attack")
                             WINDOWS "table windows 1,21001,Hit,1.2,1.28,damage=10 %s\n"
                                     "table windows 2,20023,Invincible,0.12,0.42,\n"
                                     "table windows 3,20024,Invincible,0.12,0.42,\n",
                         cases[i].payload);
        Fighter *hero = &sim->arena.fighters[SIDE_HERO];
        hero->stamina = (int64_t)cases[i].stamina * STAMINA_UNIT;
        Bot bot = bot_create(1, MODE_DUEL);
        bot.hero.style = cases[i].style;
        Answer seen = ANSWER_NONE;
        while (sim->tick < 170) {
            commands.count = 0;
            bot_fight(&bot, sim, false, &commands);
            for (int32_t sent = 0; sent < commands.count; sent++) {
                scene_apply(commands.items[sent]);
            }
            scene_wait(1);
            seen = fighter_state(hero) == FIGHTER_GUARDING  ? ANSWER_GUARD
                   : fighter_state(hero) == FIGHTER_DODGING ? ANSWER_DODGE
                   : hero->held == DIRECTION_BACKWARD       ? ANSWER_RETREAT
                                                            : seen;
        }
        assert_int_equal(seen, cases[i].answer);
        // Like a person, it dodges too late now and then.
        assert_true(seen == ANSWER_DODGE ||
                    (hero->health < hero->max_health) == (seen == ANSWER_NONE));
        assert_true(hero->held == DIRECTION_NEUTRAL && fighter_state(hero) != FIGHTER_GUARDING);
    }
}

#define BIT(kind) (UINT64_C(1) << COMMAND_##kind)

static void it_tries_all_that_the_yard_and_the_tablet_offer(void **state) {
    (void)state;
    static const struct {
        const char *mode;
        uint64_t kinds;
    } cases[] = {
        {"yard", BIT(MOVE) | BIT(GAIT) | BIT(PRESS) | BIT(RELEASE) | BIT(STANCE) | BIT(WEAPON) |
                     BIT(STRIKE) | BIT(AGAIN)},
        {"runes", BIT(RUNE_HOVER) | BIT(RUNE_PLACE) | BIT(RUNE_REMOVE) | BIT(RUNE_UNDO)},
        {"duel", BIT(SWAP) | BIT(PRESS) | BIT(RELEASE) | BIT(AGAIN)},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Sim *sim = SCENE("mode %s\nown all\n", cases[i].mode);
        Bot bot = bot_create(0, sim->mode);
        const Fighter *hero = &sim->arena.fighters[SIDE_HERO];
        uint64_t kinds = 0;
        uint32_t states = 0;
        blow_land(&sim->arena, SIDE_HERO, sim->mode == MODE_YARD ? 100 * MILLI : 0, 0);
        while (sim->tick < 12000) {
            let_play(&bot, sim);
            for (int32_t sent = 0; sent < commands.count; sent++) {
                kinds |= UINT64_C(1) << commands.items[sent].kind;
            }
            states |= 1U << fighter_state(hero);
            assert_true(abs(hero->position.x) < 11 * MILLI && abs(hero->position.y) < 6 * MILLI);
        }
        assert_int_equal(kinds & cases[i].kinds, cases[i].kinds);
        const uint32_t moves =
            1U << FIGHTER_ATTACKING | 1U << FIGHTER_DODGING | 1U << FIGHTER_GUARDING;
        assert_true(sim->mode != MODE_YARD || (states & moves) == moves);
        assert_true(sim->mode != MODE_RUNES || sim->runes.placed_count >= 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(from_the_title_it_tours_each_mode_that_needs_no_level),
        cmocka_unit_test(elsewhere_it_stays_and_it_respects_a_pause),
        cmocka_unit_test(it_takes_back_a_move_that_spoils_a_puzzle),
        cmocka_unit_test(it_meets_each_blow_with_the_answer_that_suits_it),
        cmocka_unit_test(it_tries_all_that_the_yard_and_the_tablet_offer),
    };
    return cmocka_run_group_tests(tests, NULL, scene_close);
}
