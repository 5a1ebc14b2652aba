#include "rig.h"
#include "screens/shared/board_input.h"
#include "support/sound.h"
#include "support/support.h"

#include <stdlib.h>

enum { TICKS = 800 };

// Plays up to exactly TICKS, with a long stall now and then.
static uint64_t play_at(const char *arguments, int32_t frames_a_second) {
    Rig *rig = rig_start(arguments);
    for (int32_t frame = 1; rig_sim(rig)->tick < TICKS; frame++) {
        const bool near_end = rig_sim(rig)->tick > TICKS - 20;
        const bool stalls = frame % (frames_a_second + 7) == 0;
        rig_frame(rig, near_end ? TICK_US : stalls ? 700000 : 1000000 / frames_a_second);
    }
    const uint64_t hash = sim_hash(rig_sim(rig));
    assert_true(rig_sim(rig)->round.score > 0);
    rig_stop(rig);
    return hash;
}

static void the_game_is_the_same_at_any_frame_rate(void **state) {
    (void)state;
    const uint64_t hash = play_at("--bot --mode duel --seed 4 --record first.replay", 100);
    char *first = read_text("first.replay");
    static const int32_t rates[] = {30, 60, 144};
    for (int32_t i = 0; i < COUNT_OF(rates); i++) {
        assert_int_equal(play_at("--replay first.replay", rates[i]), hash);
        assert_int_equal(play_at("--bot --mode duel --seed 4 --record again.replay", rates[i]),
                         hash);
        char *again = read_text("again.replay");
        assert_string_equal(again, first);
        free(again);
    }
    free(first);
}

static void a_second_is_a_hundred_steps_and_a_suspend_is_no_jump(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode zen");
    for (int32_t frame = 0; frame < 125; frame++) {
        rig_frame(rig, 8000);
    }
    assert_int_equal(rig_sim(rig)->tick, 100);
    rig_frame(rig, INT64_C(3600000000));
    assert_int_equal(rig_sim(rig)->tick, 100 + CATCH_UP_US / TICK_US);
    rig_stop(rig);
}

static void the_loop_may_sleep_only_while_nothing_moves(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode zen --seed 1");
    rig_play_move(rig);
    assert_int_equal(game_idle_us(&rig->game), 0);
    rig_await_scenery(rig);
    rig_wait(rig, 12000); // the hint comes, and then keeps still
    assert_true(board_input(&game_presenter(&rig->game)->run->input)->hinting);
    assert_int_equal(game_idle_us(&rig->game), INT64_MAX);
    assert_false(game_frame(&rig->game, rig->now_us + TICK_US));
    rig_stop(rig);
}

static void with_no_music_a_game_left_alone_gives_the_sound_device_back(void **state) {
    (void)state;
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    write_text("user/gemreel.ini", "[sound]\nmusic = 0\n");
    Rig *rig = rig_start("--mode runes");
    rig_await_scenery(rig);
    rig_wait(rig, 2000);
    assert_true(device_is_open());
    rig_frame(rig, rig->game.active_us + 5000000 - rig->now_us);
    assert_true(device_is_open());
    rig_frame(rig, 1000);
    assert_false(device_is_open());
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    assert_true(device_is_open());
    uint32_t decoded = 0; // it was open in time for that key's sound
    for (int32_t i = 0; i < SOUND_FILE_COUNT; i++) {
        decoded += ((const Voices *)rig->game.audio)->files[i].size;
    }
    assert_true(decoded > 0);
    rig_stop(rig);
    assert_false(device_is_open());
}

static void a_swap_left_waiting_by_a_pause_does_not_keep_the_loop_awake(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode zen --seed 1");
    for (int32_t i = 0; i < 2; i++) {
        rig_tap(rig, SDL_SCANCODE_RETURN);
        rig_tap(rig, i ? SDL_SCANCODE_LEFT : SDL_SCANCODE_RIGHT);
    }
    const Input *input = &rig->game.own->presenter.run->input;
    assert_true(input_is_busy(input));
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    assert_false(input_is_busy(input));
    rig_stop(rig);
}

static void time_slows_stops_and_steps_as_the_screen_asks(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode yard");
    rig->game.own->presenter.run->input.slowdown = 4;
    rig_wait(rig, 400);
    assert_int_equal(rig_sim(rig)->tick, 10);
    rig_tap(rig, SDL_SCANCODE_PERIOD);
    rig_wait(rig, 200);
    assert_int_equal(rig_sim(rig)->tick, 11);
    rig_stop(rig);
}

static void a_recording_is_on_disk_within_half_a_second(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode zen --record run.replay");
    rig_tap(rig, SDL_SCANCODE_P);
    rig_frame(rig, 500000);
    char *text = read_text("run.replay");
    assert_contains(text, "@0 pause\n");
    free(text);
    rig_stop(rig);
}

static void the_loop_stays_awake_for_a_file_that_is_being_saved(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode zen --tables tables");
    rig_await_scenery(rig);
    rig_tap(rig, SDL_SCANCODE_P);
    static const char *const files[] = {"user/gemreel.ini", "tables/runes.csv"};
    for (int32_t i = 0; i < COUNT_OF(files); i++) {
        rig_wait(rig, 3000);
        assert_int_not_equal(game_idle_us(&rig->game), 0);
        write_text(files[i], i ? "Id\n" : "[board]\n");
        rig_frame(rig, 1000000);
        assert_int_equal(game_idle_us(&rig->game), 0);
    }
    rig_stop(rig);
}

static void a_run_ends_at_the_last_tick_that_a_recording_can_have(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode runes");
    rig->game.own->presenter.run->sim->tick = LAST_TICK - 2;
    rig_frame(rig, TICK_US);
    assert_false(rig->game.over);
    rig_frame(rig, CATCH_UP_US);
    assert_true(rig->game.over);
    assert_int_equal(rig_sim(rig)->tick, LAST_TICK);
    rig_stop(rig);
}

static void a_frame_between_two_steps_is_drawn_that_far_past_the_first(void **state) {
    (void)state;
    write_text("a.replay", "gemreel-replay 1\nmode zen\n@600 end\n");
    for (int32_t watching = 0; watching <= 1; watching++) {
        Rig *rig = rig_start(watching ? "--replay a.replay" : "--mode zen");
        const View *view = game_presenter(&rig->game)->view;
        rig_frame(rig, TICK_US + 4000);
        assert_int_equal(view->ahead_us, 4000);
        if (watching) {
            rig_tap(rig, SDL_SCANCODE_RIGHT);
            assert_int_equal(view->ahead_us, 0);
            rig_frame(rig, 4000);
            rig_wait(rig, 1100);
            assert_int_equal(rig_sim(rig)->tick, 600);
            assert_int_equal(view->ahead_us, 0); // nothing comes after the end
        }
        rig_stop(rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_game_is_the_same_at_any_frame_rate, rig_set_up),
        cmocka_unit_test_setup(a_second_is_a_hundred_steps_and_a_suspend_is_no_jump, rig_set_up),
        cmocka_unit_test_setup(the_loop_may_sleep_only_while_nothing_moves, rig_set_up),
        cmocka_unit_test_setup(with_no_music_a_game_left_alone_gives_the_sound_device_back,
                               rig_set_up),
        cmocka_unit_test_setup(a_swap_left_waiting_by_a_pause_does_not_keep_the_loop_awake,
                               rig_set_up),
        cmocka_unit_test_setup(time_slows_stops_and_steps_as_the_screen_asks, rig_set_up),
        cmocka_unit_test_setup(a_recording_is_on_disk_within_half_a_second, rig_set_up),
        cmocka_unit_test_setup(the_loop_stays_awake_for_a_file_that_is_being_saved, rig_set_up),
        cmocka_unit_test_setup(a_run_ends_at_the_last_tick_that_a_recording_can_have, rig_set_up),
        cmocka_unit_test_setup(a_frame_between_two_steps_is_drawn_that_far_past_the_first,
                               rig_set_up),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
