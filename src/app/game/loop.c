#include "app/game/loop.h"

#include <signal.h>
#include <unistd.h>

enum { HIDDEN_US = 400000, EXIT_SECONDS = 10 };

static volatile sig_atomic_t interrupted;

static void interrupt(int signal_number) {
    signal(signal_number, interrupt); // standard C takes the handler away each time
#ifdef SIGALRM
    if (!interrupted) {
        alarm(EXIT_SECONDS); // ends it even if a stalled disk or pipe keeps the loop from looking
    }
#endif
    interrupted = 1;
}

void loop_catch_signals(void) {
    signal(SIGINT, interrupt);
    signal(SIGTERM, interrupt);
#ifdef SIGHUP
    signal(SIGHUP, interrupt); // its terminal has been closed
#endif
}

static int64_t now_us(void) {
    const uint64_t count = SDL_GetPerformanceCounter();
    const uint64_t per_second = SDL_GetPerformanceFrequency();
    return (int64_t)(count / per_second * 1000000 + count % per_second * 1000000 / per_second);
}

static int32_t ms_until(int64_t time_us) {
    return max_i32(0, (int32_t)((time_us - now_us() + 500) / 1000));
}

// With a gamepad open SDL waits by polling every millisecond; once a frame is enough.
static void wait_for_event(const Game *game, int64_t until_us, int32_t frame_ms) {
    if (!devices_have_pad(&game->devices)) {
        SDL_WaitEventTimeout(NULL, ms_until(until_us));
        return;
    }
    while (!interrupted && ms_until(until_us) > 0 && !SDL_PollEvent(NULL)) {
        SDL_Delay((Uint32)min_i32(frame_ms, ms_until(until_us)));
    }
}

void loop_run(Game *game) {
    int64_t due_us = now_us();
    while (!game->over && !interrupted) {
        const int64_t start_us = now_us();
        const int32_t period_us = 1000000 / canvas_refresh_rate(game->canvas);
        const bool changed = game_frame(game, start_us);
        const bool visible = canvas_is_visible(game->canvas);
        const int64_t idle_us = visible ? game_idle_us(game) : HIDDEN_US;

        // Frames keep to a grid, unless this one came at a time of its own.
        const bool on_grid = start_us - due_us < period_us / 2 && due_us - start_us < period_us / 2;
        due_us = (on_grid ? due_us : start_us) + period_us;
        if (changed ? !canvas_waits_for_vsync(game->canvas) : idle_us < period_us) {
            SDL_Delay((Uint32)ms_until(due_us));
        }
        if (idle_us >= period_us && !game->over) {
            const int64_t longest_us = visible ? LONGEST_REST_US : HIDDEN_US;
            wait_for_event(game, start_us + (idle_us < longest_us ? idle_us : longest_us),
                           visible ? period_us / 1000 : HIDDEN_US / 1000);
        }
    }
}
