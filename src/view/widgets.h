// The game's one palette and its sizes of text, and the widgets that screens are made of, so that
// they all look alike. Spacings are in ui/layout.h.
#pragma once

#include "gfx/canvas.h"
#include "sim/mode.h"
#include "view/view.h"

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

// Below, sizes given as numbers are before scaling, and rectangles are in pixels.

typedef struct Label {
    char text[256];
} Label;

// Like snprintf, into a value.
Label label_of(const char *format, ...) PRINTF_LIKE(1, 2);
// 12,345
Label label_number(int64_t number);
// 2027-03-14, from 20270314.
Label label_date(int32_t date);
// Translated and filled in; empty for none.
Label label_phrase(const View *view, Phrase phrase);
Colour accent_colour(Accent accent);
// The name of its key or button, by the device in use.
const char *label_binding(const View *view, Intent intent);

TextStyle text_style(const View *view, int32_t size, Colour colour, Align align);
TextStyle display_style(const View *view, int32_t size, Colour colour, Align align);

// A framed dialog, as of a popup; a smaller tile that stands on one; and a well sunk into one.
Panel panel_dialog(const View *view);
Panel panel_raised(const View *view);
Panel panel_sunk(const View *view);

// `name` is under assets/art/icons. It is as large as fits `box`.
void draw_icon(const View *view, const char *name, Rect box, Colour colour);
// A pointing hand, with its fingertip at `at`.
void draw_hand(const View *view, Vec at, int32_t size, Colour colour);
// A soft light, added to what is beneath it.
void draw_glow(const View *view, int32_t size, Pose pose);
// Art drawn for the top left corner, in all four of `box`.
void draw_corners(const View *view, Rect box, const char *art, int32_t size);
// Gold display text over an ornamental rule.
void draw_heading(const View *view, Rect box, const char *text);
// An achievement's icon on a disc, which is gold once it is earned.
void draw_emblem(const View *view, Rect box, const char *icon, bool earned);
// A tick in place of MEDAL_NONE.
void draw_medal(const View *view, Rect box, Medal medal);
// Tiles side by side, each with a number over its name.
void draw_stats(const View *view, Rect row, const Stat *stats, int32_t count);
// A rounded bar, `share` full.
void draw_meter(const View *view, Rect box, float share, Colour colour);
// A tip in a rounded strip, no wider than `box`.
void draw_tip(const View *view, Rect box, const char *text);
