// The board's rules as docs/rules.md words them, on arrays and with no thought for speed. It shares
// no code with the real board, which the tests hold against it tick by tick.
#pragma once

#include "sim/sim.h"

#define EACH_CELL(of, cell)                           \
    for (Cell cell = {0, 0}; (cell).row < (of)->rows; \
         (cell).column = ((cell).column + 1) % (of)->columns, (cell).row += (cell).column == 0)
#define AT(array, cell) (array)[(cell).row][(cell).column]

typedef bool Marks[BOARD_SIDE_MAX][BOARD_SIDE_MAX];

typedef struct PlainRun {
    Cell start;
    bool down;
    int32_t length;
    int32_t group; // the first of the runs that it shares cells with
} PlainRun;

// What a refresh is about to do to a board.
typedef struct Refresh {
    GemGrid grid;
    Marks chained;
    const Swap *swaps;
    int32_t swap_count;
    bool makes_specials;

    PlainRun runs[BOARD_CELLS_MAX];
    int32_t run_count;
    bool goes_back[BOARD_CELLS_MAX]; // for each swap
    Marks in_run;
    Marks hit;
    Marks spent;
    Special made[BOARD_SIDE_MAX][BOARD_SIDE_MAX];
    bool blasted;
    int32_t matches;
    int32_t match_points; // as at a cascade's first step
} Refresh;

typedef struct PlainCell {
    Gem gem;
    Cell shown; // where the gem is, as against where it belongs
    Tick left;  // until it arrives; 0 at rest
} PlainCell;

typedef struct PlainBoard {
    const SimDef *def; // its settings, and enough refill letters for the whole game
    int32_t rows;
    int32_t columns;
    PlainCell cells[BOARD_SIDE_MAX][BOARD_SIDE_MAX];
    Swap waiting[BOARD_CELLS_MAX];
    int32_t waiting_count;
    int32_t letters_used;
    int32_t moving;
    int32_t refreshes;
    int32_t reverts;
} PlainBoard;

// Puts these gems on the board, at rest.
void plain_board_set(PlainBoard *board, const GemGrid *grid);
GemGrid plain_board_grid(const PlainBoard *board);
// Does nothing if the swap is not allowed.
void plain_board_swap(PlainBoard *board, Swap swap);
// Leaves a dead board as it is.
void plain_board_step(PlainBoard *board);

// Fills in the rest from the first five fields, and takes swaps back in `grid`.
void plain_judge(Refresh *refresh);

bool plain_has_run(const GemGrid *grid);
bool plain_is_legal(const GemGrid *grid, Swap swap);
bool plain_is_dead(const GemGrid *grid);
