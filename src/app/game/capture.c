#include "app/game/capture.h"

#include "app/game/presenter.h"
#include "gfx/animation.h"
#include "gfx/window.h"
#include "screens/title/view.h"
#include "view/language.h"

#include <SDL_image.h>
#include <inttypes.h>
#include <string.h>

enum {
    WARM_UP_TICKS = 2 * TICKS_PER_SECOND, // longer than any effect lasts
    FRAME_TICKS = 4,
};

typedef struct Capture {
    const Options *options;
    Tick length; // of the replay
    Canvas *canvas;
    Playback playback;
    Presenter presenter;
} Capture;

// False if some art is missing.
static bool draw(Capture *capture) {
    canvas_begin(capture->canvas);
    presenter_draw(&capture->presenter, 0);
    canvas_end(capture->canvas);
    const bool whole = canvas_errors(capture->canvas)->count == 0;
    errors_report(canvas_errors(capture->canvas));
    return whole;
}

static bool advance_to(Capture *capture, Tick tick, Errors *errors) {
    bool valid = true;
    for (Tick next = capture->playback.run->sim->tick + 1; valid && next <= tick; next++) {
        view_advance(capture->presenter.view, TICK_US);
        valid = playback_play_to(&capture->playback, next, errors);
    }
    return valid;
}

// From the frame that is drawn, for that many ticks, which its frames share as evenly as they can.
static bool write_animation(Capture *capture, const char *path, Tick ticks, Errors *errors) {
    const Tick from = capture->playback.run->sim->tick;
    const int64_t frames = max_i32(1, ticks / FRAME_TICKS);
    Animation animation;
    if (!animation_begin(&animation, path, capture->options->width, capture->options->height,
                         errors)) {
        return false;
    }
    bool going = true;
    for (int64_t i = 0; going && i < frames; i++) {
        const Tick start = (Tick)(i * ticks / frames);
        const Tick end = (Tick)((i + 1) * ticks / frames);
        going = (i == 0 || (advance_to(capture, from + start, errors) && draw(capture))) &&
                animation_add(&animation, canvas_snapshot(capture->canvas),
                              max_i32(1, end - start) * TICK_MS, errors) &&
                (!system_quit_requested() ||
                 error_at(errors, (FileLocation){path, 0}, "stopped, and not written"));
    }
    return animation_end(&animation, going, errors);
}

static bool export_animation(Capture *capture, Errors *errors) {
    const Options *options = capture->options;
    const FileLocation where = {options->given[OPTION_REPLAY], 0};
    int64_t to = options->given[OPTION_TO] ? options->to : capture->length;
    if (options->to_loop) {
        const bool on_title = sim_mode(capture->playback.run->sim)->is_home;
        const int64_t loop = on_title ? title_loop_ticks(capture->presenter.view) : 0;
        if (loop == 0) {
            return error_at(errors, where, "--to loop needs the title, with its cards moving");
        }
        to = options->from + loop;
    }
    if (to > capture->length) {
        return error_at(errors, where, "--to %" PRId64 " is past the end, at tick %" PRId32, to,
                        capture->length);
    }
    if (to < options->from) {
        return error_at(errors, where, "--to is before --from");
    }
    return write_animation(capture, options->given[OPTION_EXPORT], (Tick)to - options->from,
                           errors);
}

static bool save_frame(Capture *capture, const char *path, Errors *errors) {
    return animation_format(path) == ANIMATION_NONE
               ? canvas_save_png(capture->canvas, path, errors)
               : write_animation(capture, path, FRAME_TICKS, errors);
}

// Dims the frame, with the pixels that differ in magenta, and counts those. Both are RGB24.
static int64_t mark_differences(SDL_Surface *frame, const SDL_Surface *golden) {
    int64_t differing = 0;
    for (int32_t y = 0; y < frame->h; y++) {
        uint8_t *rgb = (uint8_t *)frame->pixels + (ptrdiff_t)y * frame->pitch;
        for (int32_t x = 0; x < frame->w; x++, rgb += 3) {
            const bool differs =
                x >= golden->w || y >= golden->h || memcmp(rgb, rgb_at(golden, x, y), 3) != 0;
            differing += differs;
            for (int32_t i = 0; i < 3; i++) {
                rgb[i] = differs ? (i == 1 ? 0 : UINT8_MAX) : rgb[i] / 3;
            }
        }
    }
    return differing;
}

static Status compare_pictures(SDL_Surface *frame, const SDL_Surface *golden, const char *path,
                               Errors *errors) {
    const FileLocation where = {path, 0};
    const int64_t differing = mark_differences(frame, golden);
    if (frame->w != golden->w || frame->h != golden->h) {
        error_at(errors, where, "it is %dx%d and the frame is %dx%d; see --window", golden->w,
                 golden->h, frame->w, frame->h);
    } else if (differing == 0) {
        return STATUS_DONE;
    }
    Path marked;
    snprintf(marked.text, sizeof marked.text, "%.*s.difference.png",
             (int)strlen(path) - (text_ends_with(path, ".png") ? 4 : 0), path);
    if (IMG_SavePNG(frame, marked.text) == 0) {
        error_at(errors, where, "%" PRId64 " pixels differ; see %.400s", differing, marked.text);
    } else {
        error_at(errors, where, "%" PRId64 " pixels differ; %s", differing, SDL_GetError());
    }
    return STATUS_CHECK_FAILED;
}

static Status compare_frame(Capture *capture, const char *path, Errors *errors) {
    if (system_file_info(path).kind != FILE_KIND_PLAIN) {
        error_at(errors, (FileLocation){path, 0},
                 "there is no such picture; --screenshot makes one");
        return STATUS_BAD_INPUT;
    }
    SDL_Surface *file = IMG_Load(path);
    SDL_Surface *golden = file ? SDL_ConvertSurfaceFormat(file, SDL_PIXELFORMAT_RGB24, 0) : NULL;
    SDL_Surface *frame = golden ? canvas_snapshot(capture->canvas) : NULL;
    if (!frame) {
        error_at(errors, (FileLocation){path, 0}, "cannot read it: %s", SDL_GetError());
    }
    const Status status = frame ? compare_pictures(frame, golden, path, errors) : STATUS_BAD_INPUT;
    SDL_FreeSurface(file);
    SDL_FreeSurface(golden);
    SDL_FreeSurface(frame);
    return status;
}

static Status take(Capture *capture, Errors *errors) {
    const Options *options = capture->options;
    const char *const *given = options->given;
    const Tick tick = given[OPTION_EXPORT] ? options->from
                      : given[OPTION_AT]   ? options->at
                                           : capture->length;
    const bool done =
        (tick <= capture->length ||
         error_at(errors, (FileLocation){given[OPTION_REPLAY], 0},
                  "--from %" PRId32 " is past the end, at tick %" PRId32, tick, capture->length)) &&
        presenter_seek(&capture->presenter, &capture->playback, tick, WARM_UP_TICKS, errors) &&
        draw(capture) && (!given[OPTION_EXPORT] || export_animation(capture, errors)) &&
        (!given[OPTION_SCREENSHOT] || save_frame(capture, given[OPTION_SCREENSHOT], errors));
    return !done                   ? STATUS_BAD_INPUT
           : given[OPTION_COMPARE] ? compare_frame(capture, given[OPTION_COMPARE], errors)
                                   : STATUS_DONE;
}

// A file must hold what its name says.
static bool names_are_known(const Options *options, Errors *errors) {
    static const char *const others[] = {".jpg", ".jpeg", ".bmp", ".tif", ".tiff", ".avif", ".svg"};
    const char *shot = options->given[OPTION_SCREENSHOT];
    const char *clip = options->given[OPTION_EXPORT];
    for (int32_t i = 0; shot && i < COUNT_OF(others); i++) {
        if (text_ends_with(shot, others[i])) {
            return error_at(errors, (FileLocation){shot, 0},
                            "--screenshot writes .png, .webp or .gif");
        }
    }
    return !clip || animation_format(clip) != ANIMATION_NONE ||
           error_at(errors, (FileLocation){clip, 0}, "--export writes .webp or .gif");
}

Status capture_replay(const Options *options, Errors *errors) {
    Settings settings;
    Errors settings_errors = {0};
    options_read_settings(options, &settings, &settings_errors);
    if (!names_are_known(options, errors) || !options_protect_cards(options, &settings, errors)) {
        return STATUS_BAD_INPUT;
    }
    language_choose(options->assets.text, (Language)settings.values[SETTING_LANGUAGE]);
    const char *path = options->given[OPTION_REPLAY];
    const ReplayDefaults defaults = {&settings, .tables = options_table_sources(options),
                                     .for_picture = true};
    const CanvasDef def = {options_assets(options), options->width, options->height,
                           .offscreen = true};
    const ViewContext context = {.assets = options_assets(options), .still = true};

    Capture capture = {.options = options};
    if (!playback_validate(path, &defaults, options->at, &capture.length, errors)) {
        return STATUS_BAD_INPUT;
    }
    errors_report(errors);
    Status status = STATUS_BAD_INPUT;
    capture.canvas = canvas_open(&def, errors);
    if (capture.canvas && playback_open(&capture.playback, path, &defaults, errors) &&
        presenter_open(&capture.presenter, capture.playback.run, capture.canvas, context, errors)) {
        presenter_report(&capture.presenter, BANNER_SETTINGS, &settings_errors);
        status = take(&capture, errors);
        playback_note_any_desync(&capture.playback, &defaults, errors);
    }
    presenter_close(&capture.presenter);
    playback_close(&capture.playback);
    canvas_close(capture.canvas);
    return status;
}
