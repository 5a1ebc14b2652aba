// A monster's trick on the board: where it is aimed, its landing, and the fires that it leaves.
#pragma once

#include "screens/shared/board_view.h"

// Over the gems.
void trick_draw(const View *view, BoardPlace place);
// Sends what lands from `foe`, a place on the screen.
void trick_observe(View *view, BoardPlace place, Vec foe);
// Translated: what it does, in a sentence.
const char *trick_description(Trick trick);
