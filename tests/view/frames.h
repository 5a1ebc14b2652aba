// Drawing without a display, and looking at what was drawn.
#pragma once

#include "gfx/window.h"

Canvas *offscreen_canvas(int32_t w, int32_t h);
// Of a canvas_snapshot.
Colour frame_pixel(const SDL_Surface *frame, int32_t x, int32_t y);
// The most by which red, green or blue differs.
int32_t colour_gap(Colour a, Colour b);
int32_t frame_gap(const SDL_Surface *a, const SDL_Surface *b);

// A PNG, or a JPEG if the name ends in "jpg", whose top left quarter is `corner`.
void write_picture(const char *path, int32_t w, int32_t h, Colour colour, Colour corner);
