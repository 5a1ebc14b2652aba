// What the cards say: a name on the plate of each shipped one, and what a mode is.
#ifndef VIEW_TITLE_CARD_WORDS_H
#define VIEW_TITLE_CARD_WORDS_H

#include "gfx/canvas.h"
#include "sim/mode.h"
#include "view/scene.h"

// `pose` is that of the whole card, when it is `height` pixels high.
void card_draw_name(View *view, const char *file_name, int32_t height, Pose pose);
// `foot` is the middle of the card's lower edge.
void card_draw_caption(View *view, ModeId mode, Vec foot, float fade);

#endif
