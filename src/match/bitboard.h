// A board's pieces, as a grid to store and show, and as five bit planes for the rules to work on.
#pragma once

#include "base/hash.h"
#include "match/mask.h"

typedef enum Special {
    SPECIAL_NONE,
    SPECIAL_ROW,
    SPECIAL_COLUMN,
    SPECIAL_BOMB,
    SPECIAL_PRISM,
    SPECIAL_KEY,   // no gem, but it swaps and falls like one
    SPECIAL_EMPTY, // no piece at all
} Special;

typedef struct Gem {
    uint8_t colour;  // 0 for `a`; means nothing from SPECIAL_PRISM on
    uint8_t special; // a Special
} Gem;

typedef struct GemGrid {
    int32_t rows; // 0 for no board
    int32_t columns;
    Gem gems[BOARD_SIDE_MAX][BOARD_SIDE_MAX];
} GemGrid;

enum { COLOUR_COUNT = 7, GRID_TEXT_CAPACITY = BOARD_SIDE_MAX * (2 * BOARD_SIDE_MAX + 1) };

// Writes it as a replay or a level does, and gives the end of that, which it does not terminate.
char *gem_write(char *text, Gem gem);
// Gives the text after the gem, or NULL where there is none. Keys and empty cells are not gems.
const char *gem_read(const char *text, Gem *gem);
// Rows from the top, joined by "/", as in `board.cells`.
void gem_grid_to_text(const GemGrid *grid, char text[GRID_TEXT_CAPACITY]);
// NULL when the text is a board of a legal size that holds no match, and otherwise why it is not.
const char *gem_grid_from_text(const char *text, GemGrid *grid);

// Three planes spell the colour plus one, so that 0 is no colour. Then come a plane of gems that
// clear across and one of gems that clear down. A bomb is in both. Without a colour, a bomb is a
// prism and a column gem is a key. A cell in no plane is empty.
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

Mask bitboard_colour(const BitBoard *gems, int32_t colour);
Runs bitboard_runs(const BitBoard *gems);
// The swaps of two `loose` pieces that make a run, or are of a prism and a gem, or of two specials.
LegalSwaps bitboard_legal_swaps(const BitBoard *gems, Mask loose);
uint64_t bitboard_digest(const BitBoard *gems);

static inline Mask bitboard_coloured(const BitBoard *gems) {
    return mask_or(mask_or(gems->planes[0], gems->planes[1]), gems->planes[2]);
}

static inline Mask bitboard_specials(const BitBoard *gems) {
    return mask_or(gems->planes[PLANE_ACROSS],
                   mask_and(gems->planes[PLANE_DOWN], bitboard_coloured(gems)));
}

static inline Mask bitboard_prisms(const BitBoard *gems) {
    return mask_without(gems->planes[PLANE_ACROSS], bitboard_coloured(gems));
}

// All pieces but keys.
static inline Mask bitboard_gems(const BitBoard *gems) {
    return mask_or(bitboard_coloured(gems), gems->planes[PLANE_ACROSS]);
}

static inline Mask bitboard_keys(const BitBoard *gems) {
    return mask_without(gems->planes[PLANE_DOWN], bitboard_gems(gems));
}

static inline Mask bitboard_filled(const BitBoard *gems) {
    return mask_or(bitboard_gems(gems), gems->planes[PLANE_DOWN]);
}

static inline void bitboard_erase(BitBoard *gems, Mask cells) {
    for (int32_t plane = 0; plane < PLANE_COUNT; plane++) {
        gems->planes[plane] = mask_without(gems->planes[plane], cells);
    }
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
