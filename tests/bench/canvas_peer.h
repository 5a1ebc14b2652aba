// Times frames through the canvas and, for comparison, through SDL's software renderer and pixman.
#pragma once

#include "gfx/canvas.h"

// Embed this as the first member of a struct that holds what the frames need.
typedef struct Film {
    Canvas *canvas;
    int32_t frames;
    void (*draw)(struct Film *film, int32_t frame);
    double wall_ms; // of a frame on the canvas, which may use several cores; time_canvas sets it
} Film;

typedef enum Peer { PEER_SDL, PEER_PIXMAN } Peer;

// Each gives milliseconds of CPU a frame, the best of several runs.
double time_canvas(Film *film);
// The same sprites in the same places, and only the painting. A peer too paints only the damaged
// areas, and starts each from the last sprite that hides it all.
double time_peer(Film *film, Peer peer);
