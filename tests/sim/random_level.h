// Seeded levels with all that a level can hold.
#pragma once

#include "match/level.h"

// Settled, with no run and no goal met, but it may have no legal move.
Level random_level(Random *random, int32_t side_max, bool puzzle);
// The same pieces, terrain, goals and moves, or the test fails.
void assert_same_match(const Match *match, const Match *wanted);
