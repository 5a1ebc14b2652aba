// The parts of the rune screen, in the order in which they are drawn.
#ifndef VIEW_RUNES_PARTS_H
#define VIEW_RUNES_PARTS_H

#include "gfx/canvas.h"
#include "input/runes/runes_layout.h"
#include "view/scene.h"

// What all the parts of one frame go by.
typedef struct RunesFrame {
    RunesLayout layout;
    const ShelfRune *held;    // or NULL
    const ShelfRune *pointed; // NULL while one is held
    const RuneCheck *check;   // NULL unless the held rune would go to the tablet if let go
    bool by_keys;
} RunesFrame;

bool runes_is_new(const View *view, int32_t id);

void tablet_draw(View *view, const RunesFrame *frame);
void totals_draw(View *view, const RunesFrame *frame);
void inventory_draw(View *view, const RunesFrame *frame);
void advice_draw(View *view, const RunesFrame *frame);
// A word on a small pill.
void runes_draw_tag(View *view, Point centre, Colour colour, const char *text);
// The marks and the tags of the preview, which go over the held rune.
void tablet_draw_marks(View *view, const RunesFrame *frame);

#endif
