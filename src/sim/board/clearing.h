// What one refresh removes, makes and scores. The real board and the look-ahead both come here.
#ifndef SIM_BOARD_CLEARING_H
#define SIM_BOARD_CLEARING_H

#include "sim/board/bitboard.h"
#include "sim/board/events.h"

// What a mode's state does to a clearing.
typedef struct ClearingRules {
    bool makes_specials;
    bool bursts;          // each match takes its neighbours with it
    int32_t bonus_tenths; // on top of the points
} ClearingRules;

typedef struct ClearingDef {
    ClearingRules rules;
    const Runs *runs;
    const Swap *swaps; // made and not taken back
    int32_t swap_count;
    Mask lit;            // specials that go off by themselves
    int32_t step;        // of the cascade, from 1
    BoardEvents *events; // NULL in a look-ahead
} ClearingDef;

typedef struct Cleared {
    Mask removed; // gems that are gone, or replaced by a special
    Mask made;
    bool blasted; // a special went off
    int32_t points;
    int32_t shapes; // matches of more than three that have a swapped gem
} Cleared;

// Whether a swap that has been made stays.
bool clearing_keeps(const BitBoard *gems, const Runs *runs, Swap swap);
// Removes the runs and all that they set off, puts in the new specials, and lets the rest fall.
Cleared clearing_run(BitBoard *gems, const ClearingDef *def);

#endif
