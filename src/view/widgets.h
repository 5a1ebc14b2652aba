// The pieces that screens are made of, so that they all look alike. Sizes given as numbers are
// before scaling; rectangles are in pixels.
#ifndef VIEW_WIDGETS_H
#define VIEW_WIDGETS_H

#include "sim/mode.h"
#include "view/control_looks.h"
#include "view/theme.h"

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

// A framed sheet, as of a popup; a smaller tile that stands on one; and a well sunk into one.
Panel panel_sheet(const View *view);
Panel panel_raised(const View *view);
Panel panel_sunk(const View *view);

// `name` is under assets/art/icons. It is as large as fits `box`.
void draw_icon(View *view, const char *name, Rect box, Colour colour);
// A pointing hand, with its fingertip at `at`.
void draw_hand(View *view, Vec at, int32_t size, Colour colour);
// A soft light, added to what is beneath it.
void draw_glow(View *view, int32_t size, Pose pose);
// Art drawn for the top left corner, in all four of `box`.
void draw_corners(View *view, Rect box, const char *art, int32_t size);
// Gold display text over an ornamental rule.
void draw_heading(View *view, Rect box, const char *text);
// A rounded bar, `share` full.
void draw_meter(View *view, Rect box, float share, Colour colour);
// A tip in a rounded strip, no wider than `box`.
void draw_tip(View *view, Rect box, const char *text);

#endif
