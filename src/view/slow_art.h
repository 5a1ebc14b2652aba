// Art too large to rasterise in a frame. The loader does that, while the last picture stays up, and
// the new one then fades in over it.
#pragma once

#include "gfx/canvas.h"
#include "gfx/image_folder.h"

#include <gemreel/motion.h>

typedef struct View View;

typedef struct SlowArtDef {
    const char *name; // a file under assets/art, without its ending; NULL for no picture
    PictureFit fit;
    Point box;
    int64_t fade_us;
    const char *stand_in; // a mod's file of this name serves, where the mod lacks `name`
} SlowArtDef;

// All zeros is no picture.
typedef struct LoadedArt {
    uint64_t key; // of its name and box
    Point box;
    TrimmedImage picture;
} LoadedArt;

// Starts zeroed, and must stay where it is in memory until it is freed.
typedef struct SlowArt {
    uint64_t wanted; // a LoadedArt's key
    int64_t request; // to the loader; 0 is none
    LoadedArt shown;
    LoadedArt leaving;
    float veil; // how much of `leaving` still shows, from 1 to 0
    gr_tween tween;
} SlowArt;

// Before each frame.
void slow_art_update(View *view, SlowArt *art, SlowArtDef def);
void slow_art_free(View *view, SlowArt *art);

// One that was made for another box is stretched to cover this one.
void loaded_art_draw(Canvas *canvas, const LoadedArt *art, Point box, Pose pose);
void slow_art_draw(Canvas *canvas, const SlowArt *art, Point box, Pose pose);
