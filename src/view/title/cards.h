// Drawing the lanes' cards.
#ifndef VIEW_TITLE_CARDS_H
#define VIEW_TITLE_CARDS_H

#include "view/title/lane_look.h"

// All but those that are lifted.
void cards_draw(View *view, const Reel *reel);
void cards_draw_lifted(View *view, const Reel *reel);
void cards_draw_captions(View *view, const Reel *reel);

#endif
