// A run and its view: what is on screen, whether a player or a replay drives it.
#ifndef APP_GAME_STAGE_H
#define APP_GAME_STAGE_H

#include "app/run/playback.h"
#include "view/view.h"

typedef struct Stage {
    Observer observer;
    Runner *run;
    View *view;
    Rect area;       // of the window, for the game to fill
    bool rehearsing; // the view keeps the sim's time, and is drawn but not shown
    // The view reads this copy, laid out for the real window, so that drawing cannot change what a
    // recorded click hits.
    Input shown;
} Stage;

// The stage must not move afterwards.
bool stage_open(Stage *stage, Runner *run, Canvas *canvas, Surroundings around, Faults *faults);
void stage_close(Stage *stage);

// Plays up to that tick unseen and unheard, but for the last `rehearsed` ticks, which the view
// follows so that what is in flight at that moment shows. The playback may be a new one.
bool stage_seek(Stage *stage, Playback *playback, Tick tick, Tick rehearsed, Faults *faults);
void stage_draw(Stage *stage, int64_t ahead_us);
// Says these on standard error and in a banner, and forgets them.
void stage_report(Stage *stage, BannerTopic topic, Faults *faults);

#endif
