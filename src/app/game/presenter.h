// A run and its view: what is on screen, whether a player or a replay drives it.
#pragma once

#include "app/run/playback.h"
#include "view/view.h"

typedef struct Presenter {
    Observer observer;
    Runner *run;
    View *view;
    Rect area;       // of the window, for the game to fill
    bool warming_up; // the view keeps the sim's time, and is drawn but not shown
    // The view reads this copy, laid out for the real window, so that drawing cannot change what a
    // recorded click hits.
    Input shown;
} Presenter;

// The presenter must not move afterwards.
bool presenter_open(Presenter *presenter, Runner *run, Canvas *canvas, ViewContext context,
                    Errors *errors);
void presenter_close(Presenter *presenter);

// Plays up to that tick unseen and unheard, but for the last `warm_up` ticks, which the view
// follows so that what is in flight at that moment shows. The playback may be a new one.
bool presenter_seek(Presenter *presenter, Playback *playback, Tick tick, Tick warm_up,
                    Errors *errors);
void presenter_draw(Presenter *presenter, int64_t ahead_us);
// Reports these on standard error and in a banner, and forgets them.
void presenter_report(Presenter *presenter, BannerTopic topic, Errors *errors);
