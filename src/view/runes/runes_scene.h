// The rune board and the inventory.
#ifndef VIEW_RUNES_RUNES_SCENE_H
#define VIEW_RUNES_RUNES_SCENE_H

#include "view/runes/flights.h"

typedef struct RunesView {
    Flight flights[RUNE_LIMIT]; // one for each rune on the sim's shelf
    Eased scroll;
    int32_t fresh[RUNE_LIMIT]; // the ids won since the last visit
    int32_t fresh_count;

    // As they were when last looked at, to sound a change once.
    int32_t held;
    int32_t turns;
    int32_t pointed;
    uint64_t kit_digest;
} RunesView;

extern const Scene runes_scene;

// The next visit shows this rune as new. 0 is none.
void runes_mark_new(View *view, int32_t id);
// The row of the result popup that shows a rune just won.
void rune_prize_draw(View *view, Rect box, int32_t id);

#endif
