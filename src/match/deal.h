// Where gems come from: first boards and shuffles.
#pragma once

#include "match/match.h"

// For each cell, where its gem was before.
typedef struct Origins {
    Cell of[BOARD_SIDE_MAX][BOARD_SIDE_MAX];
} Origins;

// One of these cells, of which there must be some.
Cell deal_pick(Dealer *dealer, Mask cells);
// Gives other colours to those of these cells that are in a run, until none is. False if it gave
// up.
bool deal_break_runs(Match *match, Mask cells);
// Gives these cells gems, so that the board has no run and a legal move. False if it gave up.
bool deal_anew(Match *match, Mask cells);
// Gives a dead board no run and a legal move: with the same loose gems, or else the same specials.
// False, with the board as it was, if it gave up.
bool deal_shuffle(Match *match, Origins *origins);

uint64_t dealer_digest(const Dealer *dealer, Script script);
