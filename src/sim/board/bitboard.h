// A board's gems as five bit planes: the form in which the rules and the look-ahead work. A cell
// may be empty, as it is in a look-ahead, which knows no new gems.
#ifndef SIM_BOARD_BITBOARD_H
#define SIM_BOARD_BITBOARD_H

#include "sim/board/mask.h"
#include "sim/visitor.h"

// Three planes spell the colour plus one, so that 0 is no colour. Then come a plane of gems that
// clear across and one of gems that clear down. A bomb is in both, and a prism is a bomb without a
// colour.
enum { COLOUR_PLANES = 3, PLANE_ACROSS = COLOUR_PLANES, PLANE_DOWN, PLANE_COUNT };

typedef struct BitBoard {
    Mask planes[PLANE_COUNT];
} BitBoard;

// Two side-by-side cells, in the order in which the player gave them.
typedef struct Swap {
    Cell first;
    Cell second;
} Swap;

// The cells in runs of three or more.
typedef struct Runs {
    Mask cells;
    Mask shared; // by a run across and a run down
    Mask across; // each cell that starts three alike to the right
    Mask down;   // and downwards
} Runs;

// A swap is marked at its upper or left cell.
typedef struct LegalSwaps {
    Mask across;
    Mask down;
} LegalSwaps;

BitBoard bitboard_from_grid(const GemGrid *grid);
// Fills as many rows and columns as the grid says that it has.
void bitboard_to_grid(const BitBoard *gems, GemGrid *grid);

Gem bitboard_gem(const BitBoard *gems, Cell cell);
void bitboard_put(BitBoard *gems, Cell cell, Gem gem);
void bitboard_swap(BitBoard *gems, Swap swap);
void bitboard_erase(BitBoard *gems, Mask cells);
// Empties these cells and lets the gems above them fall.
void bitboard_collapse(BitBoard *gems, Mask holes);

Mask bitboard_colour(const BitBoard *gems, int32_t colour);
Runs bitboard_runs(const BitBoard *gems);
// Those that make a run, or swap a prism or two specials.
LegalSwaps bitboard_legal_swaps(const BitBoard *gems);
bool bitboard_is_dead(const BitBoard *gems);
uint64_t bitboard_digest(const BitBoard *gems);

static inline Mask bitboard_coloured(const BitBoard *gems) {
    return mask_or(mask_or(gems->planes[0], gems->planes[1]), gems->planes[2]);
}

static inline Mask bitboard_specials(const BitBoard *gems) {
    return mask_or(gems->planes[PLANE_ACROSS], gems->planes[PLANE_DOWN]);
}

static inline Mask bitboard_prisms(const BitBoard *gems) {
    return mask_without(gems->planes[PLANE_ACROSS], bitboard_coloured(gems));
}

static inline Mask bitboard_filled(const BitBoard *gems) {
    return mask_or(bitboard_coloured(gems), gems->planes[PLANE_ACROSS]);
}

static inline Mask swap_cells(Swap swap) {
    return mask_or(mask_of(swap.first), mask_of(swap.second));
}

static inline uint64_t cell_digest(uint64_t digest, Cell cell) {
    return digest_add(digest, cell.row * STEP_ACROSS + cell.column);
}

static inline uint64_t swap_digest(uint64_t digest, Swap swap) {
    return cell_digest(cell_digest(digest, swap.first), swap.second);
}

#endif
