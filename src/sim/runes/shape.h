// A set of cells drawn as rows of `x` and `.`: a rune's shape, or the grid's.
#pragma once

#include "base/basics.h"

enum {
    SHAPE_SIDE_MAX = 12,
    SHAPE_CELL_MAX = SHAPE_SIDE_MAX * SHAPE_SIDE_MAX,
    QUARTER_TURNS = 4,
};

typedef struct Shape {
    int32_t rows;
    int32_t columns;
    uint16_t bits[SHAPE_SIDE_MAX]; // of each row; the lowest is its left cell
} Shape;

typedef struct ShapeText {
    char text[SHAPE_SIDE_MAX * (SHAPE_SIDE_MAX + 1)];
} ShapeText;

// In reading order.
typedef struct ShapeCells {
    Cell items[SHAPE_CELL_MAX];
    int32_t count;
} ShapeCells;

// NULL when `text` draws a shape, and otherwise the rule that it breaks, to follow "must". Blanks
// and letter case are ignored, and short rows are filled with `.`.
const char *shape_read(const char *text, Shape *shape);
ShapeText shape_text(const Shape *shape);

// False for any cell outside its box.
bool shape_has(const Shape *shape, Cell cell);
void shape_add(Shape *shape, Cell cell);
ShapeCells shape_cells(const Shape *shape);
// Its cell that is nearest to the middle of them all.
Cell shape_heart(const Shape *shape);

// In the smallest box that holds its cells.
Shape shape_trimmed(const Shape *shape);
// Both turn clockwise, by any number of quarter turns. The second says where one cell ends up.
Shape shape_turned(const Shape *shape, int32_t turns);
Cell shape_turn_cell(const Shape *shape, Cell cell, int32_t turns);

// From 0 to 3.
static inline int32_t turns_wrapped(int32_t turns) {
    return (turns % QUARTER_TURNS + QUARTER_TURNS) % QUARTER_TURNS;
}
