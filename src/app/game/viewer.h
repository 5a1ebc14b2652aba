// Watching a replay, with a bar beneath it to pause, step, speed up and seek. Seeking back is
// playing again from tick 0.
#pragma once

#include "app/game/presenter.h"
#include "app/run/options.h"
#include "app/run/runner.h"

typedef enum Excerpt {
    EXCERPT_WHOLE,
    EXCERPT_ROUND, // only the round that begins where the viewer opens
} Excerpt;

typedef struct Viewer {
    Path path;
    Excerpt excerpt;
    Tick opened_at;
    Settings settings;
    ReplayDefaults defaults;
    Playback playback;
    Presenter presenter;
    Pacer pacer;
    Input bar; // the watcher's input, which never reaches the run
    View *bar_view;
} Viewer;

// NULL, with an error, unless the whole file is valid. It opens at `tick`.
Viewer *viewer_open(const char *path, const ReplayDefaults *defaults, Excerpt excerpt, Tick tick,
                    Canvas *canvas, Errors *errors);
void viewer_close(Viewer *viewer);

void viewer_handle(Viewer *viewer, const RawInput *raw);
// False, with an error, if the file has changed and can no longer be played.
bool viewer_advance(Viewer *viewer, int64_t elapsed_us, Errors *errors);
bool viewer_update(Viewer *viewer, Rect window, Errors *errors);
void viewer_draw(Viewer *viewer);
int64_t viewer_idle_us(const Viewer *viewer);
