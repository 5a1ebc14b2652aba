// What lies behind every screen: the night sky, or the scenery that the mode's Hud names.
#pragma once

#include "view/slow_art.h"

// Starts zeroed.
typedef struct Backdrop {
    SlowArt landscape; // with no picture, the night sky shows
    bool looked;       // for a mod's background
    bool has_background;
} Backdrop;

void backdrop_update(View *view);
void backdrop_draw(const View *view);
