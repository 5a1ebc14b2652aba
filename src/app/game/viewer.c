#include "app/game/viewer.h"

#include "view/canvas/window.h"
#include "view/menus/viewer_bar.h"

#include <stdlib.h>

enum { REHEARSED_TICKS = 12, SWAP_SHOWN_TICKS = 45 };

static bool reopen(Viewer *viewer, Playback *playback, Faults *faults) {
    const bool opened = playback_open(playback, viewer->path.text, &viewer->defaults, faults);
    if (!opened) {
        playback_close(playback);
    }
    playback->only_round = viewer->excerpt == EXCERPT_ROUND ? &viewer->opened_at : NULL;
    return opened;
}

static bool seek(Viewer *viewer, Tick tick, Faults *faults) {
    Playback old = {0};
    if (tick < viewer->playback.run->sim->tick) {
        Playback fresh;
        if (!reopen(viewer, &fresh, faults)) {
            return false;
        }
        old = viewer->playback;
        viewer->playback = fresh;
    }
    viewer->pacer = (Pacer){0};
    viewer->bar.sim = viewer->bar_view->sim = viewer->playback.run->sim;
    const bool sound = stage_seek(&viewer->stage, &viewer->playback, tick, REHEARSED_TICKS, faults);
    playback_close(&old);
    return sound;
}

// The tick at which its result opens.
static Tick end_of_round(Viewer *viewer, Tick first, Tick length) {
    Playback playback;
    Faults ignored = {0}; // the file is known to be sound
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

static bool begin(Viewer *viewer, Excerpt excerpt, Tick tick, Canvas *canvas, Faults *faults) {
    Playback *playback = &viewer->playback;
    Tick length = 0;
    if (!playback_survey(viewer->path.text, &viewer->defaults, tick, &length, faults)) {
        return false;
    }
    const Surroundings around = {.assets = viewer->defaults.tables.assets};
    if (!reopen(viewer, playback, faults) ||
        !stage_open(&viewer->stage, playback->run, canvas, around, faults)) {
        return false;
    }
    if (excerpt == EXCERPT_ROUND) {
        *faults = (Faults){0}; // this run's own recording has no end yet, and is no worse for it
        viewer_page_start(&viewer->bar, playback->run->sim, tick,
                          end_of_round(viewer, tick, length));
    } else {
        viewer_page_start(&viewer->bar, playback->run->sim, 0, length);
    }
    viewer->bar_view = view_create(canvas, &viewer->bar, around);
    if (!viewer->bar_view) {
        return fault_errno(faults, viewer->path.text, "open it");
    }
    stage_report(&viewer->stage, BANNER_WARNING, faults); // that it is cut
    return viewer_attend(viewer, canvas_size(canvas), faults) && seek(viewer, tick, faults);
}

Viewer *viewer_open(const char *path, const ReplayDefaults *defaults, Excerpt excerpt, Tick tick,
                    Canvas *canvas, Faults *faults) {
    Viewer *viewer = calloc(1, sizeof *viewer);
    if (!viewer) {
        fault_errno(faults, path, "open it");
        return NULL;
    }
    viewer->path = path_join("", path);
    viewer->excerpt = excerpt;
    viewer->opened_at = tick;
    viewer->settings = *defaults->settings;
    viewer->defaults = (ReplayDefaults){&viewer->settings, .tables = defaults->tables};
    if (!begin(viewer, excerpt, tick, canvas, faults)) {
        viewer_close(viewer);
        return NULL;
    }
    return viewer;
}

void viewer_close(Viewer *viewer) {
    if (viewer) {
        view_destroy(viewer->bar_view);
        stage_close(&viewer->stage);
        playback_close(&viewer->playback);
        free(viewer);
    }
}

void viewer_handle(Viewer *viewer, const RawInput *raw) {
    input_handle(&viewer->bar, raw);
    viewer->bar.commands.count = 0;
    controls_observe(viewer->bar_view);
}

bool viewer_advance(Viewer *viewer, int64_t elapsed_us, Faults *faults) {
    ViewerInput *wish = &viewer->bar.viewer;
    const Sim *sim = viewer->playback.run->sim;
    view_advance(viewer->bar_view, elapsed_us);
    viewer_page_advance(&viewer->bar, elapsed_us);
    const bool ended = sim->tick >= wish->last;
    const bool playing = !wish->paused && !ended && !viewer->bar.sliding;
    const int64_t played_us = playing ? elapsed_us * viewer_speed_in_quarters(wish) / 4 : 0;
    view_advance(viewer->stage.view, ended && !wish->paused ? elapsed_us : played_us);
    const Tick until = min_i32(sim->tick + pacer_take_steps(&viewer->pacer, played_us), wish->last);
    return playback_play_to(&viewer->playback, until, faults);
}

bool viewer_attend(Viewer *viewer, Rect window, Faults *faults) {
    ViewerInput *wish = &viewer->bar.viewer;
    viewer->bar.layout = layout_for(window.w, window.h);
    viewer->stage.area = viewer_layout(&viewer->bar.layout).picture;
    const Tick wanted = wish->seek_to;
    wish->seek_to = NO_SEEK;
    return wanted == NO_SEEK || wanted == viewer->playback.run->sim->tick ||
           seek(viewer, wanted, faults);
}

void viewer_draw(Viewer *viewer) {
    const Runner *run = viewer->playback.run;
    const bool ended = run->sim->tick >= viewer->bar.viewer.last;
    viewer->stage.view->around.exact = viewer->bar.viewer.paused || ended;
    stage_draw(&viewer->stage, ended ? 0 : viewer->pacer.ahead_us);
    const bool swapped = run->last_swap.kind == COMMAND_SWAP &&
                         run->swapped_at >= run->sim->opened_at &&
                         run->sim->tick - run->swapped_at < SWAP_SHOWN_TICKS;
    viewer_draw_input(viewer->stage.view, swapped ? &run->last_swap : NULL, run->has_input);
    input_list_controls(&viewer->bar);
    viewer->bar_view->layout = viewer->bar.layout;
    viewer_bar_draw(viewer->bar_view);
    if (viewer->playback.desync.found) {
        viewer_draw_desync(viewer->bar_view, viewer->playback.desync.first_bad);
    }
}

int64_t viewer_idle_us(const Viewer *viewer) {
    const ViewerInput *wish = &viewer->bar.viewer;
    const bool ended = viewer->playback.run->sim->tick >= wish->last;
    const bool settling =
        ended && !wish->paused && gr_motion_idle_us(viewer->stage.view->motion) == 0;
    const bool moving = (!wish->paused && !ended) || settling;
    return moving || wish->held_step ? 0 : gr_motion_idle_us(viewer->bar_view->motion);
}
