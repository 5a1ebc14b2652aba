// Finds a way to win a level, knowing all that the generator will bring.
#pragma once

#include "match/level.h"

typedef enum Verdict {
    VERDICT_SOLVED,
    VERDICT_NONE,    // for a puzzle there is no win; for any other level, none was found
    VERDICT_GAVE_UP, // out of positions, or of memory
} Verdict;

typedef struct Solution {
    Swap swaps[LEVEL_MOVES_MAX];
    int32_t count;
} Solution;

// From a match at rest, after any shuffle. A puzzle's solution is a shortest one, and its search
// takes each position that it meets from `*positions`.
Verdict solver_solve(const Match *match, int64_t *positions, Solution *solution);
