// Which rune lies on each cell, and the one check that answers for the preview and for placing.
#ifndef SIM_RUNES_GRID_H
#define SIM_RUNES_GRID_H

#include "sim/runes/rune_table.h"

typedef struct RuneGrid {
    Shape outline;
    int32_t ids[SHAPE_SIDE_MOST][SHAPE_SIDE_MOST]; // 0 where free
} RuneGrid;

typedef enum RuneAnswer { RUNE_UNASKED, RUNE_VALID, RUNE_REPLACE, RUNE_OUTSIDE } RuneAnswer;

typedef struct RuneCheck {
    RuneAnswer answer;
    Shape covered;                     // the rune's cells that are on the grid
    int32_t affected[SHAPE_CELL_MOST]; // the other runes that it overlaps, in ascending order
    int32_t affected_count;
} RuneCheck;

// Room for every cell's id, and what follows each.
enum { RUNE_GRID_TEXT_CAPACITY = SHAPE_CELL_MOST * sizeof "2147483647" };

// The rune is turned, and `corner` is then the top left of its box. It may be anywhere at all.
RuneCheck rune_grid_check(const RuneGrid *grid, const RuneRow *rune, Cell corner, int32_t turns);
bool rune_check_affects(const RuneCheck *check, int32_t id);

void rune_grid_fill(RuneGrid *grid, const Shape *cells, int32_t id);
// 0 where no rune lies, off the grid too.
int32_t rune_grid_at(const RuneGrid *grid, Cell cell);
// As the path `runes.grid` shows it.
void rune_grid_print(const RuneGrid *grid, char text[RUNE_GRID_TEXT_CAPACITY]);

#endif
