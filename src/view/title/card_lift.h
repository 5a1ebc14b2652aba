// A mode's card rises under the pointer.
#ifndef VIEW_TITLE_CARD_LIFT_H
#define VIEW_TITLE_CARD_LIFT_H

#include "input/title/title_cards.h"
#include "view/eased.h"
#include "view/scene.h"

typedef struct CardLift {
    CardPick pick;
    Eased height; // from 0 to 1
} CardLift;

// The card that the pointer has left is still sinking while the next one rises.
enum { LIFT_CAPACITY = 3 };

typedef struct CardLifts {
    CardLift items[LIFT_CAPACITY];
} CardLifts;

void card_lifts_update(View *view);
void card_lifts_stop(View *view);
float card_lift_of(const View *view, LaneId lane, int64_t card);

#endif
