#include "sim/runes/shape.h"

#include <string.h>

const char *shape_read(const char *text, Shape *shape) {
    if (text[strspn(text, "xX./ ")] != '\0') {
        return "hold only x, . and /";
    }
    *shape = (Shape){.rows = 1};
    int32_t column = 0;
    for (const char *letter = text; *letter; letter++) {
        shape->rows += *letter == '/';
        column = *letter == '/' ? 0 : column + (*letter != ' ');
        shape->columns = max_i32(shape->columns, column);
        if (shape->rows > SHAPE_SIDE_MAX || column > SHAPE_SIDE_MAX) {
            return "have at most 12 rows of 12";
        }
        if (*letter == 'x' || *letter == 'X') {
            shape_add(shape, (Cell){shape->rows - 1, column - 1});
        }
    }
    return strpbrk(text, "xX") ? NULL : "have at least one x";
}

ShapeText shape_text(const Shape *shape) {
    ShapeText drawn = {{0}};
    char *out = drawn.text;
    for (int32_t row = 0; row < shape->rows; row++) {
        for (int32_t column = 0; column < shape->columns; column++) {
            *out++ = shape_has(shape, (Cell){row, column}) ? 'x' : '.';
        }
        *out++ = row + 1 < shape->rows ? '/' : '\0';
    }
    return drawn;
}

bool shape_has(const Shape *shape, Cell cell) {
    return cell.row >= 0 && cell.row < shape->rows && cell.column >= 0 &&
           cell.column < shape->columns && (shape->bits[cell.row] >> cell.column & 1U);
}

void shape_add(Shape *shape, Cell cell) {
    shape->bits[cell.row] |= (uint16_t)(1U << cell.column);
    shape->rows = max_i32(shape->rows, cell.row + 1);
    shape->columns = max_i32(shape->columns, cell.column + 1);
}

ShapeCells shape_cells(const Shape *shape) {
    ShapeCells cells = {0};
    for (Cell cell = {0, 0}; cell.row < shape->rows; cell.row++) {
        for (cell.column = 0; cell.column < shape->columns; cell.column++) {
            if (shape_has(shape, cell)) {
                cells.items[cells.count++] = cell;
            }
        }
    }
    return cells;
}

Cell shape_heart(const Shape *shape) {
    const ShapeCells cells = shape_cells(shape);
    Cell sum = {0, 0};
    for (int32_t i = 0; i < cells.count; i++) {
        sum = (Cell){sum.row + cells.items[i].row, sum.column + cells.items[i].column};
    }
    Cell heart = {0, 0};
    int32_t min = INT32_MAX;
    for (int32_t i = 0; i < cells.count; i++) {
        const int32_t down = cells.items[i].row * cells.count - sum.row;
        const int32_t across = cells.items[i].column * cells.count - sum.column;
        if (down * down + across * across < min) {
            min = down * down + across * across;
            heart = cells.items[i];
        }
    }
    return heart;
}

Shape shape_trimmed(const Shape *shape) {
    const ShapeCells cells = shape_cells(shape);
    Cell corner = cells.items[0];
    for (int32_t i = 1; i < cells.count; i++) {
        corner.column = min_i32(corner.column, cells.items[i].column);
    }
    Shape trimmed = {0};
    for (int32_t i = 0; i < cells.count; i++) {
        shape_add(&trimmed,
                  (Cell){cells.items[i].row - corner.row, cells.items[i].column - corner.column});
    }
    return trimmed;
}

Cell shape_turn_cell(const Shape *shape, Cell cell, int32_t turns) {
    const Cell opposite = {shape->rows - 1 - cell.row, shape->columns - 1 - cell.column};
    const Cell turned[QUARTER_TURNS] = {
        cell, {cell.column, opposite.row}, opposite, {opposite.column, cell.row}};
    return turned[turns_wrapped(turns)];
}

Shape shape_turned(const Shape *shape, int32_t turns) {
    const ShapeCells cells = shape_cells(shape);
    Shape turned = {0};
    for (int32_t i = 0; i < cells.count; i++) {
        shape_add(&turned, shape_turn_cell(shape, cells.items[i], turns));
    }
    return turned;
}
