// What lies behind every screen: the night sky, or the scenery that the mode's Hud names.
#pragma once

#include "gfx/image_folder.h"

typedef struct View View;

// A file under assets/art/scenery, at one size. All zeros is the night sky.
typedef struct Landscape {
    uint64_t key; // of its name and size
    TrimmedImage picture;
} Landscape;

// Starts zeroed. Scenery is slow to rasterise, so a thread does that while the last one stays up.
typedef struct Backdrop {
    Loader *loader;
    uint64_t wanted; // a Landscape's key
    int64_t request; // to the loader; 0 is none
    Landscape shown;
    Landscape leaving;
    float veil; // how much of `leaving` still shows, from 1 to 0
    gr_tween tween;
    bool looked; // for a mod's background
    bool has_background;
} Backdrop;

void backdrop_update(View *view);
void backdrop_draw(const View *view);
void backdrop_close(Backdrop *backdrop);
