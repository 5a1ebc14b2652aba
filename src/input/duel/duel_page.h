// Duel: one hand on the board and one on the hero.
#ifndef INPUT_DUEL_DUEL_PAGE_H
#define INPUT_DUEL_DUEL_PAGE_H

#include "input/duel/duel_layout.h"
#include "input/duel/hero_hand.h"

typedef struct DuelInput {
    HeroHand hand;
} DuelInput;

enum { DUEL_BUTTON_WEAPON = HERO_BUTTON_END, DUEL_BUTTON_HINT, DUEL_BUTTON_PAUSE };

extern const PageRules duel_page;

#endif
