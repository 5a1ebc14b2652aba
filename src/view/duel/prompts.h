// The strip under a duel's arena: the first fight's lesson, and after that the hero's keys.
#ifndef VIEW_DUEL_PROMPTS_H
#define VIEW_DUEL_PROMPTS_H

#include "view/scene.h"

void prompts_draw(View *view, Rect box);
void prompts_draw_yard_keys(View *view, Rect box);
// A key's name on its cap, no wider than `box`, in the middle of it.
void prompts_draw_key(View *view, Rect box, const char *name, bool lit);

#endif
