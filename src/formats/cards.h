// Which mode each picture of a carousel's lane opens, as a replay's `cards` line says it.
#pragma once

#include "base/basics.h"
#include "sim/mode.h"

#define DECORATION MODE_TITLE // a picture that opens nothing

enum { CARD_NAME_CAPACITY = 16 }; // a mode's name and its comma

typedef struct Cards {
    uint8_t modes[PICTURE_LIMIT]; // each a ModeId
    int32_t count;
} Cards;

typedef struct CardsText {
    char text[PICTURE_LIMIT * CARD_NAME_CAPACITY];
} CardsText;

// Reads "blitz,duel,-,zen", or "bd-z" as 1.0.0 wrote it. False if it is neither, or too long.
bool cards_from_text(const char *text, Cards *cards);
void cards_to_text(const Cards *cards, CardsText *out);
bool cards_equal(const Cards *a, const Cards *b);
