// The canvas in a window of SDL's dummy driver. The test plays the desktop: its size, its scale,
// its clock and its window manager.
#include "frames.h"
#include "gfx/state.h"
#include "support/support.h"

#include <SDL_opengl.h>
#include <string.h>

typedef struct Desktop {
    Point usable;
    int32_t refresh_rate;
    Uint32 flags; // that the window manager has given the window
    Point points; // the window's size, where that is not its size in pixels
    int64_t clock_us;
    bool has_gpu;
    const char *gl_name;
    SDL_Surface *surface; // the window's, in place of the driver's own
    SDL_Surface *screen;  // what has been sent from there to the display
    Point icon;
} Desktop;

static Desktop desktop;

WRAP(int, SDL_GetDisplayUsableBounds, (int display, SDL_Rect *usable)) {
    (void)display;
    if (desktop.usable.x > 0) {
        *usable = (SDL_Rect){0, 0, desktop.usable.x, desktop.usable.y};
    }
    return desktop.usable.x > 0 ? 0 : -1;
}

WRAP(int, SDL_GetCurrentDisplayMode, (int display, SDL_DisplayMode *mode)) {
    (void)display;
    mode->refresh_rate = desktop.refresh_rate;
    return 0;
}

WRAP(Uint32, SDL_GetWindowFlags, (SDL_Window * window)) {
    return real_SDL_GetWindowFlags(window) | desktop.flags;
}

WRAP(void, SDL_MaximizeWindow, (SDL_Window * window)) {
    (void)window;
    desktop.flags |= SDL_WINDOW_MAXIMIZED;
}

WRAP(int, SDL_SetWindowFullscreen, (SDL_Window * window, Uint32 flags)) {
    (void)window;
    assert_int_not_equal(desktop.flags, flags);
    desktop.flags = flags;
    return 0;
}

WRAP(void, SDL_GetWindowSize, (SDL_Window * window, int *w, int *h)) {
    real_SDL_GetWindowSize(window, w, h);
    if (desktop.points.x > 0) {
        *w = desktop.points.x;
        *h = desktop.points.y;
    }
}

WRAP(void, SDL_SetWindowIcon, (SDL_Window * window, SDL_Surface *icon)) {
    (void)window;
    assert_int_equal(desktop.icon.x, 0);
    desktop.icon = (Point){icon->w, icon->h};
}

WRAP(SDL_Surface *, SDL_GetWindowSurface, (SDL_Window * window)) {
    return desktop.surface ? desktop.surface : real_SDL_GetWindowSurface(window);
}

WRAP(int, SDL_UpdateWindowSurfaceRects, (SDL_Window * window, const SDL_Rect *rects, int count)) {
    for (int32_t i = 0; desktop.screen && i < count; i++) {
        SDL_Rect place = rects[i];
        SDL_BlitSurface(seen_SDL_GetWindowSurface(window), &rects[i], desktop.screen, &place);
    }
    return 0;
}

WRAP(SDL_Renderer *, SDL_CreateRenderer, (SDL_Window * window, int index, Uint32 flags)) {
    assert_int_equal(flags, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    return real_SDL_CreateRenderer(window, index, flags);
}

WRAP(void, SDL_RenderPresent, (SDL_Renderer * renderer)) {
    if (desktop.screen) {
        SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGB24, desktop.screen->pixels,
                             desktop.screen->pitch);
    }
}

WRAP(Uint64, SDL_GetPerformanceCounter, (void)) {
    return (Uint64)desktop.clock_us * (SDL_GetPerformanceFrequency() / 1000000);
}

WRAP(Uint64, SDL_GetTicks64, (void)) {
    return (Uint64)desktop.clock_us / 1000;
}

WRAP(bool, system_may_have_gpu, (void)) {
    return desktop.has_gpu;
}

static const GLubyte *APIENTRY gl_string(GLenum name) {
    return (const GLubyte *)(name == GL_RENDERER ? desktop.gl_name : "");
}

WRAP(void *, SDL_GL_GetProcAddress, (const char *name)) {
    assert_string_equal(name, "glGetString");
    const GLubyte *(APIENTRY * function)(GLenum) = gl_string;
    void *address = NULL;
    memcpy(&address, &function, sizeof address);
    return address;
}

static int set_up(void **state) {
    (void)state;
    desktop = (Desktop){.clock_us = 5000000};
    return SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
}

static Canvas *try_to_open(CanvasDef def, Errors *errors) {
    def.assets.shipped = GEMREEL_ASSETS;
    desktop.icon = (Point){0};
    return canvas_open(&def, errors);
}

static Canvas *open_window(CanvasDef def) {
    Canvas *canvas = try_to_open(def, &(Errors){0});
    assert_non_null(canvas);
    return canvas;
}

static Canvas *open_plain(void) {
    return open_window((CanvasDef){.width = 500, 400});
}

static void assert_point(Point found, int32_t x, int32_t y) {
    assert_int_equal(found.x, x);
    assert_int_equal(found.y, y);
}

static void show_square(Canvas *canvas, int32_t x) {
    canvas_begin(canvas);
    canvas_fill(canvas, (Rect){x, 20, 30, 10}, (Colour){255, 0, 0, 255});
    canvas_fill(canvas, (Rect){x + 200, 300, 10, 30}, (Colour){0, 0, 255, 255});
    assert_true(canvas_end(canvas));
}

// The frame around a window takes 16 x 48.
static void it_opens_at_a_size_that_suits_the_display(void **state) {
    (void)state;
    static const struct {
        Point display, wish, size;
    } cases[] = {
        {{0, 0}, {0}, {1280, 720}},
        {{1600, 900}, {0}, {1280, 720}},
        {{2560, 1440}, {0}, {1706, 960}},
        {{3440, 1440}, {0}, {1706, 960}},
        {{2400, 3000}, {0}, {1600, 900}},
        {{1280, 720}, {0}, {1194, 672}},
        {{1040, 2000}, {0}, {1024, 576}},
        {{300, 300}, {0}, {359, 360}},
        {{1280, 720}, {700, 500}, {700, 500}},
        {{1280, 720}, {1500, 600}, {1264, 600}},
        {{1280, 720}, {100, 900}, {360, 672}},
        {{1280, 720}, {900, 100}, {900, 360}},
        {{300, 300}, {900, 900}, {360, 360}},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        desktop.usable = cases[i].display;
        Canvas *canvas = open_window(
            (CanvasDef){.width = cases[i].wish.x, cases[i].wish.y, .suits_display = true});
        const Rect size = canvas_size(canvas);
        assert_point((Point){size.w, size.h}, cases[i].size.x, cases[i].size.y);
        canvas_close(canvas);
    }
    Canvas *canvas = open_plain(); // a size that was asked for is not cut down
    assert_point((Point){canvas_size(canvas).w, canvas_size(canvas).h}, 500, 400);
    canvas_close(canvas);
    assert_false(SDL_WasInit(SDL_INIT_VIDEO));
}

static void it_has_a_title_an_icon_and_a_least_size(void **state) {
    (void)state;
    Canvas *canvas = open_plain();
    SDL_Window *window = canvas->output.window;
    assert_string_equal(SDL_GetWindowTitle(window), "Gemreel");
    const Uint32 flags = SDL_WINDOW_SHOWN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    assert_int_equal(SDL_GetWindowFlags(window) & (flags | SDL_WINDOW_MAXIMIZED), flags);
    assert_string_equal(SDL_GetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR), "0");
    assert_string_equal(SDL_GetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION), "0");
    assert_string_equal(SDL_GetHint("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY"), "0");
    show_square(canvas, 0);
    show_square(canvas, 1);
    assert_point(desktop.icon, 64, 64);
    Point least;
    SDL_GetWindowMinimumSize(window, &least.x, &least.y);
    assert_point(least, 360, 360);
    canvas_close(canvas);
}

static void its_shape_is_what_its_user_chose(void **state) {
    (void)state;
    static const struct {
        Point size;
        Uint32 flags;
        WindowShape shape;
    } cases[] = {
        {{500, 400}, 0, {{900, 800}, false}},
        {{501, 400}, 0, {{501, 400}, false}},
        {{500, 401}, 0, {{500, 401}, false}},
        {{700, 600}, SDL_WINDOW_MAXIMIZED, {{900, 800}, true}},
        {{700, 600}, SDL_WINDOW_FULLSCREEN_DESKTOP, {{900, 800}, true}},
    };
    Canvas *canvas = open_window((CanvasDef){.width = 500, 400, .maximised = true});
    assert_true(canvas_shape(canvas, (WindowShape){0}).maximised);
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        canvas_resize(canvas, cases[i].size.x, cases[i].size.y);
        desktop.flags = cases[i].flags;
        const WindowShape shape = canvas_shape(canvas, (WindowShape){{900, 800}, true});
        assert_point(shape.size, cases[i].shape.size.x, cases[i].shape.size.y);
        assert_int_equal(shape.maximised, cases[i].shape.maximised);
    }
    canvas_close(canvas);
}

static void full_screen_keeps_the_desktops_mode_and_is_asked_for_once(void **state) {
    (void)state;
    Canvas *canvas = open_plain();
    for (int32_t i = 1; i < 6; i++) {
        const bool on = i / 2 == 1;
        canvas_set_fullscreen(canvas, on);
        assert_int_equal(desktop.flags, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    canvas_close(canvas);
}

static void it_is_out_of_sight_when_hidden_minimised_or_unanswered_for_a_second(void **state) {
    (void)state;
    Canvas *canvas = open_plain();
    static const Uint32 flags[] = {SDL_WINDOW_HIDDEN, SDL_WINDOW_MINIMIZED, SDL_WINDOW_MAXIMIZED};
    for (int32_t i = 0; i < COUNT_OF(flags); i++) {
        desktop.flags = flags[i];
        assert_int_equal(canvas_is_visible(canvas), flags[i] == SDL_WINDOW_MAXIMIZED);
    }
    canvas->output.request = (FrameRequest){(struct wl_callback *)canvas, SDL_GetTicks64()};
    desktop.clock_us += 1000000;
    assert_true(canvas_is_visible(canvas));
    desktop.clock_us += 1000;
    assert_false(canvas_is_visible(canvas));
    canvas->output.request.unanswered = NULL;
    assert_true(canvas_is_visible(canvas));
    canvas_close(canvas);
}

static void the_pointer_and_the_refresh_rate_are_the_displays(void **state) {
    (void)state;
    Canvas *canvas = open_plain();
    assert_point(canvas_to_pixels(canvas, (Point){30, 70}), 30, 70);
    assert_int_equal(canvas_refresh_rate(canvas), 60);
    desktop.points = (Point){250, 100};
    desktop.refresh_rate = 144;
    assert_point(canvas_to_pixels(canvas, (Point){30, 70}), 60, 280);
    assert_int_equal(canvas_refresh_rate(canvas), 144);
    canvas_close(canvas);
}

static void what_is_painted_reaches_the_display_in_any_format_and_after_a_resize(void **state) {
    (void)state;
    static const Uint32 formats[] = {SDL_PIXELFORMAT_RGB888, SDL_PIXELFORMAT_BGR888,
                                     SDL_PIXELFORMAT_RGB565};
    static const Point sizes[] = {{500, 400}, {500, 420}, {520, 420}};
    for (int32_t i = 0; i < COUNT_OF(formats); i++) {
        Canvas *canvas = open_plain();
        for (const Point *size = sizes; size < sizes + COUNT_OF(sizes); size++) {
            desktop.surface = SDL_CreateRGBSurfaceWithFormat(0, size->x, size->y, 0, formats[i]);
            desktop.screen =
                SDL_CreateRGBSurfaceWithFormat(0, size->x, size->y, 0, SDL_PIXELFORMAT_RGB24);
            SDL_FillRect(desktop.screen, NULL, 0x808080);
            Canvas *plain = offscreen_canvas(size->x, size->y);
            show_square(canvas, 5);
            show_square(canvas, 12);
            show_square(plain, 12);
            SDL_Surface *wanted = canvas_snapshot(plain);
            assert_in_range(frame_gap(desktop.screen, wanted), 0, 7);
            SDL_FreeSurface(wanted);
            SDL_FreeSurface(desktop.surface);
            SDL_FreeSurface(desktop.screen);
            desktop.surface = desktop.screen = NULL;
            canvas_close(plain);
        }
        canvas_close(canvas);
    }
}

static void only_some_events_call_for_a_frame(void **state) {
    (void)state;
    static const Uint8 events[] = {SDL_WINDOWEVENT_SIZE_CHANGED, SDL_WINDOWEVENT_MOVED};
    Canvas *canvas = open_plain();
    for (int32_t i = 0; i < COUNT_OF(events); i++) {
        show_square(canvas, i);
        assert_int_equal(canvas_handle_event(
                             canvas, &(SDL_Event){.window = {SDL_WINDOWEVENT, .event = events[i]}}),
                         i == 0);
    }
    canvas_close(canvas);
}

static void a_missing_display_or_gpu_is_explained(void **state) {
    (void)state;
    const CanvasDef def = {.width = 500, 400, RENDERER_GPU};
    Errors errors = {0};
    assert_null(try_to_open(def, &errors));
    assert_contains(errors.text, "gemreel: cannot draw with a GPU (");
    assert_contains(errors.text, "); try --renderer software\n");
    assert_false(SDL_WasInit(SDL_INIT_VIDEO));
    SDL_setenv("SDL_VIDEODRIVER", "none-such", 1);
    assert_null(try_to_open(def, &errors));
    assert_contains(errors.text, "gemreel: there is no display (");
    assert_int_equal(errors.count, 2);
}

static Canvas *open_on_gpu_or_skip(void) {
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
    desktop.gl_name = "llvmpipe";
    Canvas *canvas = try_to_open((CanvasDef){.width = 400, 360, RENDERER_GPU}, &(Errors){0});
    if (!canvas) {
        skip();
    }
    return canvas;
}

static void a_gpu_is_used_unasked_only_if_it_is_real(void **state) {
    (void)state;
    static const struct {
        RendererChoice choice;
        bool has_gpu, used;
        const char *name;
    } cases[] = {
        {RENDERER_AUTO, true, true, "AMD Radeon"},
        {RENDERER_AUTO, true, false, "llvmpipe (LLVM 15.0.6, 256 bits)"},
        {RENDERER_AUTO, true, false, "softpipe"},
        {RENDERER_AUTO, false, false, "AMD Radeon"},
        {RENDERER_SOFTWARE, true, false, "AMD Radeon"},
    };
    Canvas *first = open_on_gpu_or_skip(); // which keeps OpenGL loaded
    assert_non_null(first->output.renderer);
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        desktop.has_gpu = cases[i].has_gpu;
        desktop.gl_name = cases[i].name;
        Canvas *canvas = open_window((CanvasDef){.width = 400, 360, cases[i].choice});
        assert_int_equal(canvas->output.renderer != NULL, cases[i].used);
        canvas_close(canvas);
    }
    canvas_close(first);
}

static void what_the_gpu_paints_reaches_the_display(void **state) {
    (void)state;
    Canvas *canvas = open_on_gpu_or_skip();
    desktop.screen = SDL_CreateRGBSurfaceWithFormat(0, 400, 360, 0, SDL_PIXELFORMAT_RGB24);
    show_square(canvas, 5);
    show_square(canvas, 12);
    assert_int_equal(frame_pixel(desktop.screen, 11, 20).r, 0);
    assert_int_equal(frame_pixel(desktop.screen, 12, 20).r, 255);
    assert_int_equal(frame_pixel(desktop.screen, 221, 329).b, 255);
    SDL_FreeSurface(desktop.screen);
    canvas_close(canvas);
}

// At 50 Hz a frame is early if it comes within 15 ms.
static void vsync_is_trusted_until_eight_frames_in_a_row_come_early(void **state) {
    (void)state;
    static const char frames[] = "LeeeeeeeLeeeeeee!LL";
    desktop.refresh_rate = 50;
    Canvas *canvas = open_on_gpu_or_skip();
    for (const char *frame = frames; *frame; frame++) {
        desktop.clock_us += *frame == 'L' ? 15000 : 14900;
        show_square(canvas, (int32_t)(frame - frames));
        assert_int_equal(canvas_waits_for_vsync(canvas), frame < strchr(frames, '!'));
    }
    canvas_close(canvas);
}

#define ON_DESKTOP(test) cmocka_unit_test_setup(test, set_up)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_DESKTOP(it_opens_at_a_size_that_suits_the_display),
        ON_DESKTOP(it_has_a_title_an_icon_and_a_least_size),
        ON_DESKTOP(its_shape_is_what_its_user_chose),
        ON_DESKTOP(full_screen_keeps_the_desktops_mode_and_is_asked_for_once),
        ON_DESKTOP(it_is_out_of_sight_when_hidden_minimised_or_unanswered_for_a_second),
        ON_DESKTOP(the_pointer_and_the_refresh_rate_are_the_displays),
        ON_DESKTOP(what_is_painted_reaches_the_display_in_any_format_and_after_a_resize),
        ON_DESKTOP(only_some_events_call_for_a_frame),
        ON_DESKTOP(a_missing_display_or_gpu_is_explained),
        ON_DESKTOP(a_gpu_is_used_unasked_only_if_it_is_real),
        ON_DESKTOP(what_the_gpu_paints_reaches_the_display),
        ON_DESKTOP(vsync_is_trusted_until_eight_frames_in_a_row_come_early),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
