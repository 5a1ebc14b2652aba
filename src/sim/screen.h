// What the sim is showing: one of the modes, or the result of a round.
#ifndef SIM_SCREEN_H
#define SIM_SCREEN_H

#include "base/basics.h"

typedef enum Screen {
    SCREEN_TITLE,
    SCREEN_BLITZ,
    SCREEN_ZEN,
    SCREEN_DUEL,
    SCREEN_YARD,
    SCREEN_RUNES,
    SCREEN_RESULT,
    SCREEN_COUNT
} Screen;

extern const Words screen_words;
extern const Words mode_words; // the screens that can be opened: all but the result

#endif
