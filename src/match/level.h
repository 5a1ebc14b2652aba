// A level: the match that it starts as, but for the gems that each seed deals anew.
#pragma once

#include "match/match.h"

enum {
    LEVEL_MOVES_MAX = 999,
    LEVEL_TEXT_CAPACITY = 256,
    STARS_MAX = 3,
    CELL_TEXT_CAPACITY = sizeof "@a~~",
    CELLS_TEXT_CAPACITY = BOARD_CELLS_MAX * CELL_TEXT_CAPACITY,
};

typedef struct Level {
    char name[LEVEL_TEXT_CAPACITY];
    char tip[LEVEL_TEXT_CAPACITY]; // a line to show beside the board
    int32_t stars[STARS_MAX - 1];  // the scores for a second and a third
    Match start;                   // without rows for no level
    Mask dealt;                    // the gems whose colours the seed decides
} Level;

static inline bool level_is_puzzle(const Level *level) {
    return !level->start.rules.new_gems;
}

// With no run, and a legal move if dealing can give it one.
Match level_deal(const Level *level, uint64_t round_seed);
// Of its board alone, and of all that tells it from another level in play. Saves hold both.
uint64_t level_board_digest(const Level *level);
uint64_t level_digest(const Level *level);
// For a win.
int32_t level_stars(const Level *level, int64_t score);

// Plays a level without time. Each shuffles a dead board, and leaves the match at rest.
Outcome level_rest(Match *match);
Outcome level_move(Match *match, Swap swap, int64_t *score);

// The finale: each move that is left pays, and the first few each make a line gem. Then the
// specials go off, in waves while that makes more.
enum { FINALE_MOVE_POINTS = 500, FINALE_CHARGES_MAX = 12, FINALE_WAVES_MAX = 4 };

// Makes a line gem of a plain one. False if the board has none.
bool level_charge_gem(Match *match, Cell *cell);
// All of it at once. Gives its points.
int32_t level_finale(Match *match);

// As a level file has it, in which `dealt` are dots. Gives the end of the text.
char *level_write_cell(char *text, const Match *match, Mask dealt, Cell cell);
// As `level.cells`.
void level_write_cells(const Match *match, char text[CELLS_TEXT_CAPACITY]);
