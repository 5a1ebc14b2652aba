#include "gfx/window.h"

#include "gfx/map_request.h"
#include "gfx/painters.h"
#include "gfx/state.h"
#include "platform/files.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

enum { SIDE_MIN = 360, ICON_SIDE = 64, USUAL_REFRESH_RATE = 60, EARLY_FRAMES_LIMIT = 8 };
enum { USUAL_WIDTH = 1280, USUAL_HEIGHT = 720, FRAME_WIDTH = 16, FRAME_HEIGHT = 48 };

static const FileLocation PROGRAM = {"gemreel", 0};

static bool driver_is(const char *name) {
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

static bool start_video(Errors *errors) {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // sdl2-compat would count in pixels there, where SDL2 and other programs count in points.
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
    const char *chosen = SDL_getenv("SDL_VIDEODRIVER");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return error_at(errors, PROGRAM, "there is no display (%s); gemreel-sim runs without one",
                        SDL_GetError());
    }
    const bool invisible = driver_is("offscreen") || driver_is("dummy") || driver_is("evdev");
    if (invisible && !(chosen && *chosen)) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return error_at(errors, PROGRAM, "there is no display; gemreel-sim runs without one");
    }
    // An input method would otherwise keep the keys for itself.
    SDL_StopTextInput();
    // Else SDL loads OpenGL to show the window's surface. Other drivers have no other way.
    if (invisible || driver_is("x11")) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    return true;
}

// With no size wished for, two thirds of a large display, and the usual size where that is more.
static Point suit_display(Point wish) {
    SDL_Rect usable = {0, 0, USUAL_WIDTH + FRAME_WIDTH, USUAL_HEIGHT + FRAME_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &usable);
    const Point room = {max_i32(usable.w - FRAME_WIDTH, SIDE_MIN),
                        max_i32(usable.h - FRAME_HEIGHT, SIDE_MIN)};
    if (wish.x > 0) {
        return (Point){clamp_i32(wish.x, SIDE_MIN, room.x), clamp_i32(wish.y, SIDE_MIN, room.y)};
    }
    const int32_t share = min_i32(usable.w * 9 / 16, usable.h) * 2 / 3;
    const int32_t height = min_i32(max_i32(share, USUAL_HEIGHT), min_i32(room.x * 9 / 16, room.y));
    return (Point){height * 16 / 9, max_i32(height, SIDE_MIN)};
}

static bool open_window(Output *output, const CanvasDef *def, Errors *errors) {
    if (!start_video(errors)) {
        return false;
    }
    const Point wish = {def->width, def->height};
    const Point size = def->suits_display ? suit_display(wish) : wish;
    // Hidden until it can be drawn in, since SDL makes it anew for OpenGL.
    output->window = SDL_CreateWindow(
        "Gemreel", SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED, size.x, size.y,
        SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!output->window) {
        error_at(errors, PROGRAM, "cannot open a window: %s", SDL_GetError());
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return false;
    }
    // Asking OpenGL loads its driver, which is slow and large, so it is asked only where a GPU may
    // exist.
    if (def->renderer == RENDERER_GPU ||
        (def->renderer == RENDERER_AUTO && system_may_have_gpu())) {
        output->renderer = gpu_open(output->window, def->renderer == RENDERER_GPU);
    }
    if (!output->renderer && def->renderer == RENDERER_GPU) {
        return error_at(errors, PROGRAM, "cannot draw with a GPU (%s); try --renderer software",
                        SDL_GetError());
    }
    if (!output->renderer && !SDL_GetWindowSurface(output->window)) {
        return error_at(errors, PROGRAM, "cannot draw in the window: %s", SDL_GetError());
    }
    output->appearing =
        def->may_appear_later && !def->maximised && map_request_make(output->window);
    if (!output->appearing) {
        SDL_ShowWindow(output->window);
    }
    if (def->maximised) {
        SDL_MaximizeWindow(output->window);
    }
    output->first_size = size;
    return true;
}

static SDL_Surface *own_surface(Output *output, int32_t w, int32_t h) {
    if (!output->own || output->own->w != w || output->own->h != h) {
        SDL_FreeSurface(output->own);
        output->own = SDL_CreateRGBSurfaceWithFormat(0, w, h, 32, SDL_PIXELFORMAT_RGB888);
    }
    return output->own;
}

Canvas *canvas_open(const CanvasDef *def, Errors *errors) {
    Canvas *canvas = calloc(1, sizeof *canvas);
    if (!canvas) {
        error_at(errors, PROGRAM, "out of memory");
        return NULL;
    }
    canvas->assets = def->assets;
    const bool opened = def->offscreen
                            ? own_surface(&canvas->output, def->width, def->height) ||
                                  error_at(errors, PROGRAM, "cannot draw: %s", SDL_GetError())
                            : open_window(&canvas->output, def, errors);
    if (!opened) {
        canvas_close(canvas);
        return NULL;
    }
    return canvas;
}

void canvas_close(Canvas *canvas) {
    if (!canvas) {
        return;
    }
    sprites_clear(&canvas->sprites);
    picture_reader_stop(&canvas->reader);
    fonts_close(canvas);
    draw_list_free(&canvas->draw_list);
    draw_list_free(&canvas->previous_list);
    SDL_FreeSurface(canvas->output.own);
    frame_request_cancel(&canvas->output.request);
    if (canvas->output.renderer) {
        SDL_DestroyRenderer(canvas->output.renderer);
    }
    if (canvas->output.window) {
        SDL_DestroyWindow(canvas->output.window);
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
    free(canvas);
}

Rect canvas_size(const Canvas *canvas) {
    const Output *output = &canvas->output;
    Rect size = {0};
    if (output->renderer) {
        SDL_GetRendererOutputSize(output->renderer, &size.w, &size.h);
        return size;
    }
    const SDL_Surface *surface =
        output->window ? SDL_GetWindowSurface(output->window) : output->own;
    return surface ? (Rect){0, 0, surface->w, surface->h} : canvas->size;
}

Point canvas_to_pixels(const Canvas *canvas, Point in_window) {
    const Rect pixels = canvas_size(canvas);
    Rect window = pixels;
    if (canvas->output.window) {
        SDL_GetWindowSize(canvas->output.window, &window.w, &window.h);
    }
    return (Point){in_window.x * pixels.w / max_i32(window.w, 1),
                   in_window.y * pixels.h / max_i32(window.h, 1)};
}

bool canvas_handle_event(Canvas *canvas, const SDL_Event *event) {
    if (event->type == SDL_RENDER_DEVICE_RESET || event->type == SDL_RENDER_TARGETS_RESET) {
        canvas_forget_art(canvas);
    } else if (event->type == SDL_WINDOWEVENT) {
        canvas->stale |= event->window.event == SDL_WINDOWEVENT_EXPOSED ||
                         event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED;
    }
    return canvas->stale;
}

void canvas_resize(Canvas *canvas, int32_t width, int32_t height) {
    SDL_SetWindowSize(canvas->output.window, width, height);
}

bool canvas_is_appearing(const Canvas *canvas) {
    return canvas->output.appearing;
}

void canvas_show(Canvas *canvas) {
    SDL_ShowWindow(canvas->output.window);
    canvas->output.appearing = false;
}

void canvas_hide(Canvas *canvas) {
    SDL_HideWindow(canvas->output.window);
}

static bool window_is(const Canvas *canvas, uint32_t flags) {
    return canvas->output.window && (SDL_GetWindowFlags(canvas->output.window) & flags) != 0;
}

void canvas_set_fullscreen(Canvas *canvas, bool fullscreen) {
    if (canvas->output.window && fullscreen != window_is(canvas, SDL_WINDOW_FULLSCREEN)) {
        // SDL would ask a hidden window to leave full screen, and wait 100 ms for that.
        if (canvas_is_appearing(canvas)) {
            canvas_show(canvas);
        }
        SDL_SetWindowFullscreen(canvas->output.window,
                                fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

WindowShape canvas_shape(const Canvas *canvas, WindowShape before) {
    if (!canvas->output.window || window_is(canvas, SDL_WINDOW_FULLSCREEN)) {
        return before;
    }
    Point size;
    SDL_GetWindowSize(canvas->output.window, &size.x, &size.y);
    const Point first = canvas->output.first_size;
    const bool maximised = window_is(canvas, SDL_WINDOW_MAXIMIZED);
    const bool resized = !maximised && (size.x != first.x || size.y != first.y);
    return (WindowShape){resized ? size : before.size, maximised};
}

bool canvas_is_visible(const Canvas *canvas) {
    return !window_is(canvas, SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED) &&
           !frame_request_is_overdue(&canvas->output.request);
}

int32_t canvas_refresh_rate(const Canvas *canvas) {
    SDL_DisplayMode mode = {0};
    if (canvas->output.window) {
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(canvas->output.window), &mode);
    }
    return mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_RATE;
}

bool canvas_waits_for_vsync(const Canvas *canvas) {
    return canvas->output.renderer && canvas->output.early_frames < EARLY_FRAMES_LIMIT;
}

// Drivers promise vsync that they do not give, so the frames' own pace is the judge.
static void check_vsync(Canvas *canvas) {
    Output *output = &canvas->output;
    const uint64_t now = SDL_GetPerformanceCounter();
    const uint64_t period = SDL_GetPerformanceFrequency() / (uint64_t)canvas_refresh_rate(canvas);
    if (canvas_waits_for_vsync(canvas)) {
        const bool early = now - output->last_shown < period * 3 / 4;
        output->early_frames = early ? output->early_frames + 1 : 0;
    }
    output->last_shown = now;
}

static SDL_Surface *software_surface(Canvas *canvas) {
    Output *output = &canvas->output;
    SDL_Surface *shown = output->window ? SDL_GetWindowSurface(output->window) : NULL;
    if (shown && shown->format->format == SDL_PIXELFORMAT_RGB888 && shown->w == canvas->size.w &&
        shown->h == canvas->size.h) {
        return shown;
    }
    return own_surface(output, canvas->size.w, canvas->size.h);
}

static void show_in_software(Canvas *canvas, const Damage *damage) {
    SDL_Window *window = canvas->output.window;
    SDL_Surface *surface = software_surface(canvas);
    if (!surface) {
        return;
    }
    const Target target = {surface->pixels, surface->pitch / (int)sizeof(uint32_t)};
    painters_paint(target, &canvas->draw_list, damage);
    SDL_Rect rects[DAMAGE_CAPACITY];
    for (int32_t i = 0; i < damage->count; i++) {
        const Rect area = damage->areas[i];
        rects[i] = (SDL_Rect){area.x, area.y, area.w, area.h};
        if (window && surface == canvas->output.own) {
            SDL_Rect place = rects[i];
            SDL_BlitSurface(surface, &rects[i], SDL_GetWindowSurface(window), &place);
        }
    }
    if (window) {
        SDL_UpdateWindowSurfaceRects(window, rects, damage->count);
    }
}

// These can wait until the first frame is up.
static void set_icon_and_limits(Canvas *canvas) {
    SDL_Surface *icon =
        image_load_svg(asset_path(canvas->assets, "art/icon.svg").text, ICON_SIDE, ICON_SIDE);
    SDL_SetWindowIcon(canvas->output.window, icon);
    SDL_FreeSurface(icon);
    SDL_SetWindowMinimumSize(canvas->output.window, SIDE_MIN, SIDE_MIN);
    canvas->output.has_icon = true;
}

void window_show(Canvas *canvas, const Damage *damage) {
    frame_request_make(&canvas->output.request, canvas->output.window);
    if (canvas->output.renderer) {
        gpu_paint(canvas->output.renderer, &canvas->draw_list);
        SDL_RenderPresent(canvas->output.renderer);
        check_vsync(canvas);
    } else {
        show_in_software(canvas, damage);
    }
    if (canvas->output.window && !canvas->output.has_icon) {
        set_icon_and_limits(canvas);
    }
}

// One that has the focus is seen. Any other shows its frame again, with one pixel of damage, since
// a compositor need not answer for a frame that has none.
void window_ask_if_seen(Canvas *canvas) {
    if (frame_request_is_stale(&canvas->output.request) &&
        !window_is(canvas, SDL_WINDOW_INPUT_FOCUS)) {
        window_show(canvas, &(Damage){{{0, 0, 1, 1}}, 1});
    }
}

SDL_Surface *canvas_snapshot(Canvas *canvas) {
    SDL_Renderer *renderer = canvas->output.renderer;
    if (!renderer) {
        SDL_Surface *surface = software_surface(canvas);
        return surface ? SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_RGB24, 0) : NULL;
    }
    SDL_Surface *copy = SDL_CreateRGBSurfaceWithFormat(0, canvas->size.w, canvas->size.h, 24,
                                                       SDL_PIXELFORMAT_RGB24);
    if (copy) {
        // What has been presented cannot be read back.
        gpu_paint(renderer, &canvas->draw_list);
        SDL_RenderReadPixels(renderer, &copy->clip_rect, SDL_PIXELFORMAT_RGB24, copy->pixels,
                             copy->pitch);
    }
    return copy;
}

bool canvas_save_png(Canvas *canvas, const char *path, Errors *errors) {
    SDL_Surface *copy = canvas_snapshot(canvas);
    const bool saved = copy && IMG_SavePNG(copy, path) == 0;
    SDL_FreeSurface(copy);
    return saved ||
           error_at(errors, (FileLocation){path, 0}, "cannot be written: %s", SDL_GetError());
}
