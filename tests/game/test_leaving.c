// Leaving a round at any moment, in any way, keeps what its moves were going to earn.
#include "support/support.h"

#include "rig.h"

#include "sim/bot.h"
#include "sim/modes/blitz.h"
#include "sim/modes/duel.h"

typedef enum Exit { EXIT_WAIT, EXIT_QUIT, EXIT_MENU, EXIT_AGAIN } Exit;

typedef struct Kept {
    int64_t zen_score;
    int64_t blitz_score;
    int32_t duels_won;
} Kept;

static void step(Rig *rig) {
    play_advance(rig->game.own, TICK_US);
}

// The bot plays until `ticks`, and then the player leaves.
static Kept play_and_leave(const char *arguments, Tick ticks, Exit exit) {
    rig_set_up(NULL);
    Rig *rig = rig_start(arguments);
    Runner *run = rig->game.own->presenter.run;
    Bot bot = bot_create(1, run->sim->mode);
    while (run->sim->tick < ticks) {
        runner_let_bot_play(run, &bot);
        step(rig);
    }
    while (exit == EXIT_WAIT && run->sim->tick < ticks + 2 * BLITZ_TICKS) {
        step(rig);
    }
    if (exit == EXIT_MENU || exit == EXIT_AGAIN) {
        rig_tap(rig, SDL_SCANCODE_ESCAPE);
        rig_tap(rig, exit == EXIT_MENU ? SDL_SCANCODE_UP : SDL_SCANCODE_DOWN);
        rig_tap(rig, SDL_SCANCODE_RETURN);
        assert_int_equal(run->sim->openings, 2);
    }
    rig_stop(rig);

    rig = rig_start("");
    const Scores *scores = &rig->game.own->user_data.scores;
    const Progress *progress = &rig_sim(rig)->progress;
    const Kept kept = {progress->zen.score, scores->count ? scores->lists->items[0].score : 0,
                       progress->rung};
    assert_true(scores->count == 0 || scores->lists->count == 1);
    rig_stop(rig);
    return kept;
}

static void zen_keeps_a_cascade(void **state) {
    (void)state;
    for (Tick ticks = 400; ticks < 580; ticks += 30) {
        const int64_t earned = play_and_leave("--mode zen --seed 4", ticks, EXIT_WAIT).zen_score;
        assert_true(earned > 0);
        assert_int_equal(play_and_leave("--mode zen --seed 4", ticks, EXIT_QUIT).zen_score, earned);
        assert_int_equal(play_and_leave("--mode zen --seed 4", ticks, EXIT_MENU).zen_score, earned);
    }
}

// The tick at which the bot's round first has this state.
static Tick tick_when(const char *arguments, bool (*holds)(const Sim *sim)) {
    rig_set_up(NULL);
    Rig *rig = rig_start(arguments);
    Runner *run = rig->game.own->presenter.run;
    Bot bot = bot_create(1, run->sim->mode);
    while (!holds(run->sim)) {
        assert_false(run->sim->finished);
        runner_let_bot_play(run, &bot);
        step(rig);
    }
    const Tick tick = run->sim->tick;
    rig_stop(rig);
    return tick;
}

static bool is_in_last_hurrah(const Sim *sim) {
    return blitz_state(sim)->phase == BLITZ_LAST_HURRAH;
}

static void blitz_keeps_its_score(void **state) {
    (void)state;
    static const char blitz[] = "--mode blitz --seed 7";
    const Tick moments[] = {1510, tick_when(blitz, is_in_last_hurrah)};
    for (int32_t i = 0; i < COUNT_OF(moments); i++) {
        const int64_t earned = play_and_leave(blitz, moments[i], EXIT_WAIT).blitz_score;
        assert_true(earned > 0);
        for (Exit exit = EXIT_QUIT; exit <= EXIT_AGAIN; exit++) {
            assert_int_equal(play_and_leave(blitz, moments[i], exit).blitz_score, earned);
        }
    }
    assert_int_equal(play_and_leave(blitz, 50, EXIT_QUIT).blitz_score, 0);
}

static bool is_won(const Sim *sim) {
    return duel_state(sim)->outcome == DUEL_WON;
}

static void a_duel_keeps_the_blow_that_was_about_to_win_it(void **state) {
    (void)state;
    static const char duel[] = "--mode duel --seed 2";
    const Tick won = tick_when(duel, is_won);
    assert_int_equal(play_and_leave(duel, won - 10, EXIT_QUIT).duels_won, 1);
    assert_int_equal(play_and_leave(duel, won - 10, EXIT_MENU).duels_won, 1);
    assert_int_equal(play_and_leave(duel, won / 4, EXIT_QUIT).duels_won, 0);
}

static void a_round_that_was_left_is_watched_to_its_score(void **state) {
    (void)state;
    const int64_t earned = play_and_leave("--mode blitz --seed 7", 1510, EXIT_AGAIN).blitz_score;
    Rig *rig = rig_start("");
    rig->game.own->presenter.run->input.requests.watch_rank = 1;
    rig->game.own->presenter.run->input.requests.watch_board =
        board_kind_of(&rig_sim(rig)->settings);
    rig_frame(rig, 0);
    rig_tap(rig, SDL_SCANCODE_END);
    assert_true(rig_sim(rig)->finished);
    assert_int_equal(rig_sim(rig)->round.score, earned);
    rig_stop(rig);
}

static void a_score_that_could_not_be_written_is_tried_again(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode blitz");
    rig_play_move(rig);
    assert_true(make_folders("user/scores.save", &(Errors){0}));
    while (!rig_sim(rig)->finished) {
        step(rig);
    }
    assert_int_equal(remove("user/scores.save"), 0);
    rig_wait(rig, 1000);
    assert_int_equal(system_file_info("user/scores.save").kind, FILE_KIND_PLAIN);
    rig_stop(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(zen_keeps_a_cascade),
        cmocka_unit_test(blitz_keeps_its_score),
        cmocka_unit_test(a_duel_keeps_the_blow_that_was_about_to_win_it),
        cmocka_unit_test(a_round_that_was_left_is_watched_to_its_score),
        cmocka_unit_test_setup(a_score_that_could_not_be_written_is_tried_again, rig_set_up),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
