// The yardstick: match-3 on an array of colours, written with care but without bit tricks.
#pragma once

#include "base/random.h"
#include "match/bitboard.h"

typedef struct ScanBoard {
    int32_t side;
    uint8_t colours[BOARD_SIDE_MAX][BOARD_SIDE_MAX];
} ScanBoard;

// Those across and then those down, each column by column. Returns how many.
int32_t scan_legal_swaps(ScanBoard *board, Swap swaps[2 * BOARD_CELLS_MAX]);
void scan_swap(ScanBoard *board, Swap swap);
// Removes the runs, lets gems fall and refills. False when there was no run.
bool scan_clear(ScanBoard *board, Random *random, int32_t colours);
