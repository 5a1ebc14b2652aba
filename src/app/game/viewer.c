#include "app/game/viewer.h"

#include "app/game/presenter.h"
#include "gfx/window.h"
#include "screens/screens.h"
#include "screens/viewer/input.h"
#include "screens/viewer/view.h"

#include <stdlib.h>

enum { WARM_UP_TICKS = 12, SWAP_SHOWN_TICKS = 45 };

static bool reopen(Viewer *viewer, Playback *playback, Errors *errors) {
    const bool opened = playback_open(playback, viewer->path.text, &viewer->defaults, errors);
    if (!opened) {
        playback_close(playback);
    }
    playback->only_round = viewer->excerpt == EXCERPT_ROUND ? &viewer->opened_at : NULL;
    return opened;
}

static bool seek(Viewer *viewer, Tick tick, Errors *errors) {
    Playback old = {0};
    if (tick < viewer->playback.run->sim->tick) {
        Playback fresh;
        if (!reopen(viewer, &fresh, errors)) {
            return false;
        }
        old = viewer->playback;
        viewer->playback = fresh;
    }
    viewer->pacer = (Pacer){0};
    viewer->bar.sim = viewer->bar_view->sim = viewer->playback.run->sim;
    const bool valid =
        presenter_seek(&viewer->presenter, &viewer->playback, tick, WARM_UP_TICKS, errors);
    playback_close(&old);
    return valid;
}

// The tick at which its result opens.
static Tick end_of_round(Viewer *viewer, Tick first, Tick length) {
    Playback playback;
    Errors ignored = {0}; // the file is known to be valid
    Tick tick = first;
    if (reopen(viewer, &playback, &ignored)) {
        while (tick < length && playback_play_to(&playback, tick + 1, &ignored) &&
               !playback.run->sim->finished) {
            tick++;
        }
        playback_close(&playback);
    }
    return min_i32(tick + 1, length);
}

static bool begin(Viewer *viewer, Excerpt excerpt, Tick tick, Canvas *canvas, Errors *errors) {
    Playback *playback = &viewer->playback;
    Tick length = 0;
    if (!playback_validate(viewer->path.text, &viewer->defaults, tick, &length, errors)) {
        return false;
    }
    const ViewContext context = {.assets = viewer->defaults.tables.assets};
    if (!reopen(viewer, playback, errors) ||
        !presenter_open(&viewer->presenter, playback->run, canvas, context, errors)) {
        return false;
    }
    if (excerpt == EXCERPT_ROUND) {
        *errors = (Errors){0}; // this run's own recording has no end yet, and is no worse for it
        viewer_input_start(&viewer->bar, playback->run->sim, tick,
                           end_of_round(viewer, tick, length));
    } else {
        viewer_input_start(&viewer->bar, playback->run->sim, 0, length);
    }
    viewer->bar_view = view_create(canvas, &viewer->bar, screen_view_table, context);
    if (!viewer->bar_view) {
        return error_errno(errors, viewer->path.text, "open it");
    }
    presenter_report(&viewer->presenter, BANNER_WARNING, errors); // that it is cut
    return viewer_update(viewer, canvas_size(canvas), errors) && seek(viewer, tick, errors);
}

Viewer *viewer_open(const char *path, const ReplayDefaults *defaults, Excerpt excerpt, Tick tick,
                    Canvas *canvas, Errors *errors) {
    Viewer *viewer = calloc(1, sizeof *viewer);
    if (!viewer) {
        error_errno(errors, path, "open it");
        return NULL;
    }
    viewer->path = path_join("", path);
    viewer->excerpt = excerpt;
    viewer->opened_at = tick;
    viewer->settings = *defaults->settings;
    viewer->defaults = (ReplayDefaults){&viewer->settings, .tables = defaults->tables};
    if (!begin(viewer, excerpt, tick, canvas, errors)) {
        viewer_close(viewer);
        return NULL;
    }
    return viewer;
}

void viewer_close(Viewer *viewer) {
    if (viewer) {
        view_destroy(viewer->bar_view);
        presenter_close(&viewer->presenter);
        playback_close(&viewer->playback);
        free(viewer);
    }
}

void viewer_handle(Viewer *viewer, const RawInput *raw) {
    if (raw->kind == RAW_KEY_DOWN && raw->key == KEY_F11) {
        viewer->settings.values[SETTING_FULL_SCREEN] ^= 1;
    }
    input_handle(&viewer->bar, raw);
    viewer->bar.commands.count = 0;
    viewer->bar_view->audio = viewer->presenter.view->audio;
    controls_observe(viewer->bar_view);
}

bool viewer_advance(Viewer *viewer, int64_t elapsed_us, Errors *errors) {
    ViewerInput *request = viewer_input(&viewer->bar);
    const Sim *sim = viewer->playback.run->sim;
    view_advance(viewer->bar_view, elapsed_us);
    viewer_input_advance(&viewer->bar, elapsed_us);
    const bool ended = sim->tick >= request->last;
    const bool playing = !request->paused && !ended && !viewer->bar.sliding;
    const int64_t played_us = playing ? elapsed_us * viewer_speed_in_quarters(request) / 4 : 0;
    view_advance(viewer->presenter.view, ended && !request->paused ? elapsed_us : played_us);
    const Tick until =
        min_i32(sim->tick + pacer_take_steps(&viewer->pacer, played_us), request->last);
    return playback_play_to(&viewer->playback, until, errors);
}

bool viewer_update(Viewer *viewer, Rect window, Errors *errors) {
    ViewerInput *request = viewer_input(&viewer->bar);
    viewer->bar.layout = layout_for(window.w, window.h);
    viewer->presenter.area = viewer_layout(&viewer->bar.layout).picture;
    const Tick wanted = request->seek_to;
    request->seek_to = NO_SEEK;
    return wanted == NO_SEEK || wanted == viewer->playback.run->sim->tick ||
           seek(viewer, wanted, errors);
}

void viewer_draw(Viewer *viewer) {
    const Runner *run = viewer->playback.run;
    const bool ended = run->sim->tick >= viewer_input(&viewer->bar)->last;
    viewer->presenter.view->context.exact = viewer_input(&viewer->bar)->paused || ended;
    presenter_draw(&viewer->presenter, ended ? 0 : viewer->pacer.ahead_us);
    const bool swapped = run->last_swap.kind == COMMAND_SWAP &&
                         run->swapped_at >= run->sim->opened_at &&
                         run->sim->tick - run->swapped_at < SWAP_SHOWN_TICKS;
    viewer_draw_input(viewer->presenter.view, swapped ? &run->last_swap : NULL, run->has_input);
    input_list_controls(&viewer->bar);
    viewer->bar_view->layout = viewer->bar.layout;
    controls_update(viewer->bar_view);
    viewer_bar_draw(viewer->bar_view);
    if (viewer->playback.desync.found) {
        viewer_draw_desync(viewer->bar_view, viewer->playback.desync.first_bad);
    }
}

int64_t viewer_idle_us(const Viewer *viewer) {
    const ViewerInput *request = viewer_input(&viewer->bar);
    const bool ended = viewer->playback.run->sim->tick >= request->last;
    const bool settling =
        ended && !request->paused && gr_motion_idle_us(viewer->presenter.view->motion) == 0;
    const bool moving = (!request->paused && !ended) || settling;
    return moving || request->held_step ? 0 : gr_motion_idle_us(viewer->bar_view->motion);
}
