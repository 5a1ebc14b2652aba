// The real loop, on a clock that moves only when it draws or waits, and in a window that the test
// can hide.
#include "rig.h"

#include "support/sound.h"
#include "support/support.h"

enum { DRAWING_US = 3000 };

static int64_t clock_us;
static int64_t quit_us;
static int32_t frames_shown;
static bool moving;
static bool hidden;
static bool has_vsync;
static bool has_pad;
static int32_t longest_wait_ms;

static void pass(int64_t us) {
    clock_us += us;
    if (clock_us >= quit_us) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    }
}

WRAP(Uint64, SDL_GetPerformanceCounter, (void)) {
    return (Uint64)clock_us * (SDL_GetPerformanceFrequency() / 1000000);
}

WRAP(void, SDL_Delay, (Uint32 ms)) {
    if (quit_us == INT64_MAX) { // the loop has not begun
        real_SDL_Delay(ms);
    } else {
        longest_wait_ms = max_i32(longest_wait_ms, clock_us < quit_us ? (int32_t)ms : 0);
        pass((int64_t)ms * 1000);
    }
}

WRAP(int, SDL_WaitEventTimeout, (SDL_Event * event, int ms)) {
    (void)event;
    seen_SDL_Delay((Uint32)ms);
    return 0;
}

WRAP(bool, canvas_end, (Canvas * canvas)) {
    const bool changed = real_canvas_end(canvas) || moving;
    frames_shown += changed;
    pass(changed && has_vsync ? 10000 : DRAWING_US);
    return changed;
}

WRAP(bool, canvas_is_visible, (const Canvas *canvas)) {
    return !hidden && real_canvas_is_visible(canvas);
}

WRAP(bool, canvas_waits_for_vsync, (const Canvas *canvas)) {
    return has_vsync || real_canvas_waits_for_vsync(canvas);
}

WRAP(int, SDL_NumJoysticks, (void)) {
    return has_pad;
}

static void it_draws_at_the_displays_rate_and_sleeps_when_it_can(void **state) {
    static const struct {
        bool moving, vsync, pad, hidden;
        int32_t frames, longest_wait_ms, ticks; // in 1.6 seconds
    } cases[] = {
        {.moving = true, .frames = 96, 14, 160},
        {.moving = true, .vsync = true, .frames = 160, 0, 160},
        {.moving = false, .frames = 10, 157, 160},
        {.pad = true, .frames = 10, 16, 160},
        {.moving = true, .hidden = true, .frames = 4, 400, 0},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        rig_set_up(state);
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
        quit_us = INT64_MAX;
        hidden = has_pad = false;
        Rig *rig = rig_start(cases[i].moving ? "--mode yard" : "--mode runes");
        rig_await_scenery(rig);
        for (int32_t settling = 0; settling < 20; settling++) {
            rig_frame(rig, 200000);
        }
        moving = cases[i].moving;
        has_vsync = cases[i].vsync;
        has_pad = cases[i].pad;
        hidden = cases[i].hidden;
        clock_us = rig->now_us;
        quit_us = clock_us + 1600000;
        frames_shown = longest_wait_ms = 0;
        const int64_t frames_before = rig->game.frames + 1; // the last only quits
        const Tick tick_before = rig_sim(rig)->tick;
        game_run(&rig->game);
        assert_in_range(rig->game.frames - frames_before, cases[i].frames, cases[i].frames + 1);
        assert_int_equal(longest_wait_ms, cases[i].longest_wait_ms);
        assert_in_range(rig_sim(rig)->tick - tick_before, cases[i].ticks, cases[i].ticks + 2);
        assert_int_equal(frames_shown > 0, cases[i].moving && !hidden);
        assert_int_equal(!device_is_open(), hidden);
        rig_stop(rig);
    }
}

static void a_sleep_ends_when_a_timer_is_due(void **state) {
    rig_set_up(state);
    quit_us = INT64_MAX;
    moving = hidden = has_pad = has_vsync = false;
    Rig *rig = rig_start("--mode runes");
    rig_await_scenery(rig);
    banner_show(game_presenter(&rig->game)->view, BANNER_WARNING, "Soon gone");
    rig_wait(rig, 2000);
    view_advance(game_presenter(&rig->game)->view, game_idle_us(&rig->game) - 100000);
    clock_us = rig->now_us;
    quit_us = clock_us + 50000;
    longest_wait_ms = 0;
    game_run(&rig->game);
    assert_int_equal(longest_wait_ms, (100000 - DRAWING_US) / 1000);
    rig_stop(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_draws_at_the_displays_rate_and_sleeps_when_it_can),
        cmocka_unit_test(a_sleep_ends_when_a_timer_is_due),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
