// Where things stand in a duel and in the yard.
#ifndef INPUT_DUEL_DUEL_LAYOUT_H
#define INPUT_DUEL_DUEL_LAYOUT_H

#include "input/layout.h"

typedef struct DuelLayout {
    Rect board;
    Rect arena;
    Rect tip; // the lesson, or the keys
    Rect buttons;
} DuelLayout;

enum { YARD_ROW_COUNT = 8 };

typedef struct YardLayout {
    Rect arena;
    Rect timeline;
    Rect explanation;          // of the last press
    Rect rows[YARD_ROW_COUNT]; // of controls
} YardLayout;

DuelLayout duel_layout(const Layout *layout);
YardLayout yard_layout(const Layout *layout);

#endif
