// Times frames through the canvas and, for comparison, through SDL's software renderer.
#pragma once

#include "gfx/canvas.h"

// Embed this as the first member of a struct that holds what the frames need.
typedef struct Film {
    Canvas *canvas;
    int32_t frames;
    void (*draw)(struct Film *film, int32_t frame);
} Film;

// Each gives milliseconds of CPU a frame, the best of several runs.
double time_canvas(Film *film);
// The same sprites in the same places, by SDL_RenderCopy, or SDL_RenderCopyEx where they are
// turned. It too paints only the damaged areas, and starts each from the last sprite that hides it
// all.
double time_sdl_software(Film *film);
