// A level's rules as the manual words them, on arrays. It has no time, since the rules leave open
// how long pieces take: whoever plays it says when it is refreshed.
#pragma once

#include "plain_board.h"

typedef struct PlainSpot {
    bool exists;
    Gem gem; // SPECIAL_EMPTY under a crate, and where there is no cell
    bool chained;
    int32_t crate; // layers
    int32_t ice;
} PlainSpot;

typedef struct PlainLevel {
    int32_t rows;
    int32_t columns;
    PlainSpot spots[BOARD_SIDE_MAX][BOARD_SIDE_MAX];
    bool makes_specials;
    bool new_gems;
    Script letters; // for new gems; it starts again when it runs out
    int32_t letters_used;
    Goal goals[GOAL_CAPACITY];
    int32_t goal_count;
    int32_t moves_left;
    Swap waiting[BOARD_CELLS_MAX];
    int32_t waiting_count;
    int32_t step; // of the cascade
    int64_t score;
    int32_t reverts;
    int32_t slides;
} PlainLevel;

PlainLevel plain_level_from(const Match *match, Script letters);
// Takes over the pieces alone, as after a shuffle.
void plain_level_copy_gems(PlainLevel *level, const Match *match);
GemGrid plain_level_grid(const PlainLevel *level);

bool plain_level_is_loose(const PlainLevel *level, Cell cell);
// False, with nothing done, if the swap is not taken.
bool plain_level_swap(PlainLevel *level, Swap swap);
void plain_level_refresh(PlainLevel *level);
void plain_level_settle(PlainLevel *level);
// Makes a legal swap, and refreshes for as long as there is a run.
void plain_level_move(PlainLevel *level, Swap swap);
// Each pair of cells once, with the upper or left first.
void plain_level_legal_swaps(const PlainLevel *level, SwapList *list);
// At rest, and before any shuffle.
Outcome plain_level_outcome(const PlainLevel *level);
