// The game's one palette, and its sizes of text. Spacings are in input/layout.h.
#ifndef VIEW_THEME_H
#define VIEW_THEME_H

#include "gfx/canvas.h"

#define COLOUR(hex) ((Colour){(hex) >> 16, (hex) >> 8 & 0xff, (hex)&0xff, 0xff})

#define NIGHT COLOUR(0x14102b)
#define INDIGO COLOUR(0x221a4a)
#define PLUM COLOUR(0x4a1f52)
#define PANEL COLOUR(0x1c1640)
#define RAISED COLOUR(0x2e2563)
#define GOLD COLOUR(0xf2c15a)
#define DEEP_GOLD COLOUR(0xb9812e)
#define CREAM COLOUR(0xfff4dc)
#define MIST COLOUR(0xb4a9d9)
#define DANGER COLOUR(0xff5d6c)
#define GOOD COLOUR(0x5fe0a0)
#define FLAME COLOUR(0xff8a3d)
#define WHITE COLOUR(0xffffff)
#define BLACK COLOUR(0x000000)

// Before scaling to the window.
enum { TEXT_SMALL = 17, TEXT_BODY = 20, TEXT_LABEL = 25, TEXT_HEADING = 44, TEXT_HUGE = 64 };
enum { RADIUS_SMALL = 10, RADIUS_LARGE = 20 };

// How long things take to answer, in microseconds.
enum { QUICK_US = 90000, BRISK_US = 180000, CALM_US = 400000 };

// `colour` is 0 for gem `a`.
Colour gem_colour(int32_t colour);
// Both take 0 to 1, and clamp it.
Colour colour_with_opacity(Colour colour, float opacity);
Colour colour_mix(Colour from, Colour to, float share);

#endif
