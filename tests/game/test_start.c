// The real loop's start, on a display that maps a window while the game goes on, as X11 does.
#include "rig.h"

#include "gfx/state.h"
#include "support/support.h"

static const Canvas *game_canvas;
static int64_t sprites_unseen; // made before the game waited for its window
static int64_t sprites_shown;  // by the end of the first frame
static int32_t frames_shown;
static int32_t first_request; // the frames that had been shown by then
static int32_t first_event;   // likewise
static bool filled_the_screen;

WRAP(bool, map_request_make, (SDL_Window * window)) {
    return window != NULL;
}

WRAP(void, SDL_ShowWindow, (SDL_Window * window)) {
    assert_non_null(game_canvas);
    sprites_unseen = game_canvas->sprites.created;
    real_SDL_ShowWindow(window);
}

WRAP(int, SDL_SetWindowFullscreen, (SDL_Window * window, Uint32 flags)) {
    assert_false(SDL_GetWindowFlags(window) & SDL_WINDOW_HIDDEN);
    filled_the_screen = flags != 0;
    return real_SDL_SetWindowFullscreen(window, flags);
}

WRAP(bool, canvas_end, (Canvas * canvas)) {
    if (frames_shown++ == 0) {
        sprites_shown = canvas->sprites.created;
    } else {
        SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    }
    return real_canvas_end(canvas);
}

WRAP(int, SDL_PollEvent, (SDL_Event * event)) {
    first_event = min_i32(first_event, frames_shown);
    return real_SDL_PollEvent(event);
}

WRAP(int64_t, loader_request, (Loader * loader, const PictureRequest *request, bool own)) {
    first_request = min_i32(first_request, frames_shown);
    return real_loader_request(loader, request, own);
}

static Rig *open_unseen(void) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    game_canvas = NULL;
    frames_shown = 0;
    first_request = first_event = INT32_MAX;
    Rig *rig = rig_open("--mode runes",
                        (CanvasDef){.renderer = RENDERER_SOFTWARE, .may_appear_later = true});
    game_canvas = rig->canvas;
    return rig;
}

static void run_two_frames(void) {
    Rig *rig = open_unseen();
    game_run(&rig->game);
    rig_stop(rig);
}

static void the_art_is_ready_before_the_window_and_the_scenery_waits(void **state) {
    (void)state;
    run_two_frames();
    assert_true(sprites_unseen > 0);
    assert_int_equal(sprites_shown, sprites_unseen);
    assert_int_equal(first_event, 1);
    assert_int_equal(first_request, 1);
}

static void full_screen_waits_for_the_window_and_draws_nothing_unseen(void **state) {
    (void)state;
    write_text("user/gemreel.ini", "[display]\nfull_screen = on\n");
    run_two_frames();
    assert_true(filled_the_screen);
    assert_int_equal(sprites_unseen, 0);
}

static void a_game_that_ends_before_its_first_frame_shows_none(void **state) {
    (void)state;
    Rig *rig = open_unseen();
    game_presenter(&rig->game)->run->input.requests.quit = true;
    game_run(&rig->game);
    assert_int_equal(frames_shown, 0);
    rig_stop(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_art_is_ready_before_the_window_and_the_scenery_waits,
                               rig_set_up),
        cmocka_unit_test_setup(full_screen_waits_for_the_window_and_draws_nothing_unseen,
                               rig_set_up),
        cmocka_unit_test_setup(a_game_that_ends_before_its_first_frame_shows_none, rig_set_up),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
