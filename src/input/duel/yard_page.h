// The yard's controls. The arrows or the d-pad move among them, and the hero has its usual keys.
#ifndef INPUT_DUEL_YARD_PAGE_H
#define INPUT_DUEL_YARD_PAGE_H

#include "input/duel/duel_layout.h"
#include "input/duel/hero_hand.h"

typedef struct YardInput {
    HeroHand hand;
    int32_t speed;     // from 0, which is full speed
    int32_t own_input; // which of the designer's own the Press button gives
} YardInput;

enum {
    YARD_WEAPON = HERO_BUTTON_END,
    YARD_STANCE,
    YARD_GAIT,
    YARD_OWN_INPUT,
    YARD_PRESS,
    YARD_SPEED,
    YARD_STEP,
    YARD_STRIKE,
    YARD_RESET,
    YARD_PAUSE,
};

extern const PageRules yard_page;

#endif
