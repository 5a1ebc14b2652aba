// Duel: the board and the hero at once.
#pragma once

#include "screens/shared/board_input.h"
#include "screens/shared/hero_input.h"

typedef struct DuelLayout {
    Rect board;
    Rect arena;
    Rect tip; // the lesson, or the keys
    Rect buttons;
} DuelLayout;

DuelLayout duel_layout(const Layout *layout);

typedef struct DuelInput {
    BoardInput board; // first, where board_input() finds it
    HeroControls controls;
} DuelInput;

#define duel_input(input) INPUT_STATE(DuelInput, input, SCREEN_DUEL)

enum { DUEL_BUTTON_WEAPON = HERO_BUTTON_END, DUEL_BUTTON_HINT, DUEL_BUTTON_PAUSE };
