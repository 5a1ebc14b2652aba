// The parts of a refresh. Only match/ uses this.
#pragma once

#include "match/match.h"

// Whether a swap that has been made stays.
bool clearing_keeps(const BitBoard *gems, const Runs *runs, Swap swap);
// Removes the runs and all that they set off, and puts in the new specials. `def` has only the
// swaps that stay.
Refreshed clearing_run(Match *match, const RefreshDef *def, const Runs *runs);

// The route of the piece in that cell, which begins there if it has none yet.
Route *gravity_route(RefreshLog *log, Cell cell);
