#include "support/support.h"

#include "rig.h"

// Records ten seconds of Blitz, and gives the hash at each tick.
static void record(uint64_t hashes[1001]) {
    Rig *rig = rig_start("--mode blitz --bot --seed 2 --record bot.replay");
    for (Tick tick = 0; tick < 1000; tick++) {
        rig_frame(rig, TICK_US);
    }
    rig_stop(rig);
    rig = rig_start("--replay bot.replay --at 0");
    for (Tick tick = 0; tick <= 1000; tick++) {
        assert_true(playback_play_to(&rig->game.viewer->playback, tick, &(Faults){0}));
        hashes[tick] = sim_hash(rig_sim(rig));
    }
    rig_stop(rig);
}

static void steps_and_leaps_go_both_ways(void **state) {
    (void)state;
    uint64_t hashes[1001];
    record(hashes);
    Rig *rig = rig_start("--replay bot.replay --at 640");
    rig_wait(rig, 200);
    static const struct {
        SDL_Scancode key;
        Tick tick;
    } presses[] = {
        {SDL_SCANCODE_PERIOD, 641}, {SDL_SCANCODE_COMMA, 640},   {SDL_SCANCODE_COMMA, 639},
        {SDL_SCANCODE_LEFT, 139},   {SDL_SCANCODE_LEFT, 0},      {SDL_SCANCODE_RIGHT, 500},
        {SDL_SCANCODE_END, 1000},   {SDL_SCANCODE_PERIOD, 1000}, {SDL_SCANCODE_HOME, 0}};
    for (int32_t i = 0; i < COUNT_OF(presses); i++) {
        rig_tap(rig, presses[i].key);
        assert_int_equal(rig_sim(rig)->tick, presses[i].tick);
        assert_int_equal(sim_hash(rig_sim(rig)), hashes[presses[i].tick]);
    }
    rig_stop(rig);
}

static void the_speed_runs_from_a_quarter_to_sixteen(void **state) {
    (void)state;
    write_text("long.replay", "gemreel-replay 1\nmode zen\n@9000 end\n");
    Rig *rig = rig_start("--replay long.replay");
    for (int32_t i = 0; i < 9; i++) {
        rig_tap(rig, SDL_SCANCODE_DOWN);
    }
    rig_wait(rig, 1000);
    assert_int_equal(rig_sim(rig)->tick, 25);
    for (int32_t i = 0; i < 9; i++) {
        rig_tap(rig, SDL_SCANCODE_UP);
    }
    rig_wait(rig, 1000);
    assert_int_equal(rig_sim(rig)->tick, 25 + 1600);
    rig_tap(rig, SDL_SCANCODE_SPACE);
    rig_wait(rig, 1000);
    assert_int_equal(rig_sim(rig)->tick, 25 + 1600);
    assert_int_not_equal(game_idle_us(&rig->game), 0);
    rig_stop(rig);
}

static void playing_on_is_recorded_from_the_very_start(void **state) {
    (void)state;
    write_text("start.replay", "gemreel-replay 1\nmode zen\nboard abcde/cdeab/eabcd/aacde/cdaab\n"
                               "refill abcabc\n@0 swap 0,0 0,1\n@900 end\n");
    Rig *rig = rig_start("--replay start.replay --at 100 --record on.replay");
    rig_tap(rig, SDL_SCANCODE_RETURN);
    rig_play_move(rig);
    assert_int_equal(rig_sim(rig)->round.board.reverts, 1);
    const uint64_t hash = sim_hash(rig_sim(rig));
    rig_stop(rig);

    rig = rig_start("--replay on.replay");
    rig_tap(rig, SDL_SCANCODE_END);
    assert_int_equal(sim_hash(rig_sim(rig)), hash);
    rig_stop(rig);
}

static void drop(Rig *rig, const char *path) {
    SDL_Event event = {.drop.type = SDL_DROPFILE};
    SDL_asprintf(&event.drop.file, "%s", path); // the game frees it
    SDL_PushEvent(&event);
    rig_frame(rig, 0);
}

static void a_dropped_file_opens_and_a_bad_one_only_says_why(void **state) {
    (void)state;
    write_text("bad.replay", "gemreel-replay 1\n@0 dance\n");
    write_text("good.replay", "gemreel-replay 1\nmode runes\n@50 end\n");
    Rig *rig = rig_start("--mode blitz");
    drop(rig, "bad.replay");
    assert_null(rig->game.viewer);
    assert_contains(game_stage(&rig->game)->view->banner.texts[BANNER_WARNING], "bad.replay:2: ");
    drop(rig, "good.replay");
    assert_int_equal(rig_sim(rig)->screen, SCREEN_RUNES);
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    assert_int_equal(rig_sim(rig)->screen, SCREEN_BLITZ);
    assert_true(rig_sim(rig)->paused);
    rig_stop(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(steps_and_leaps_go_both_ways, rig_set_up),
        cmocka_unit_test_setup(the_speed_runs_from_a_quarter_to_sixteen, rig_set_up),
        cmocka_unit_test_setup(playing_on_is_recorded_from_the_very_start, rig_set_up),
        cmocka_unit_test_setup(a_dropped_file_opens_and_a_bad_one_only_says_why, rig_set_up),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
