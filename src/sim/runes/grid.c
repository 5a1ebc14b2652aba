#include "sim/runes/grid.h"

#include <inttypes.h>
#include <stdio.h>

bool rune_check_affects(const RuneCheck *check, int32_t id) {
    for (int32_t i = 0; i < check->affected_count; i++) {
        if (check->affected[i] == id) {
            return true;
        }
    }
    return false;
}

static void add_affected(RuneCheck *check, int32_t id) {
    int32_t at = check->affected_count++;
    for (; at > 0 && check->affected[at - 1] > id; at--) {
        check->affected[at] = check->affected[at - 1];
    }
    check->affected[at] = id;
}

// Further out than this a rune misses the grid just the same, and sums could overflow.
static int32_t within_reach(int32_t place) {
    return clamp_i32(place, -SHAPE_SIDE_MOST, SHAPE_SIDE_MOST);
}

RuneCheck rune_grid_check(const RuneGrid *grid, const RuneRow *rune, Cell corner, int32_t turns) {
    const Shape shape = shape_turned(&rune->shape, turns);
    const ShapeCells cells = shape_cells(&shape);
    RuneCheck check = {0};
    bool outside = false;
    for (int32_t i = 0; i < cells.count; i++) {
        const Cell cell = {within_reach(corner.row) + cells.items[i].row,
                           within_reach(corner.column) + cells.items[i].column};
        const int32_t other = rune_grid_at(grid, cell);
        if (shape_has(&grid->outline, cell)) {
            shape_add(&check.covered, cell);
        } else {
            outside = true;
        }
        if (other != 0 && other != rune->head.id && !rune_check_affects(&check, other)) {
            add_affected(&check, other);
        }
    }
    check.answer = outside ? RUNE_OUTSIDE : check.affected_count > 0 ? RUNE_REPLACE : RUNE_VALID;
    return check;
}

void rune_grid_fill(RuneGrid *grid, const Shape *cells, int32_t id) {
    const ShapeCells filled = shape_cells(cells);
    for (int32_t i = 0; i < filled.count; i++) {
        grid->ids[filled.items[i].row][filled.items[i].column] = id;
    }
}

int32_t rune_grid_at(const RuneGrid *grid, Cell cell) {
    return shape_has(&grid->outline, cell) ? grid->ids[cell.row][cell.column] : 0;
}

void rune_grid_print(const RuneGrid *grid, char text[RUNE_GRID_TEXT_CAPACITY]) {
    const Shape *outline = &grid->outline;
    size_t used = 0;
    for (Cell cell = {0, 0}; cell.row < outline->rows; cell.row++) {
        for (cell.column = 0; cell.column < outline->columns; cell.column++) {
            const char *joint = cell.column > 0 ? "," : cell.row > 0 ? "/" : "";
            const size_t room = RUNE_GRID_TEXT_CAPACITY - used;
            used += (size_t)(shape_has(outline, cell) ? snprintf(text + used, room, "%s%" PRId32,
                                                                 joint, rune_grid_at(grid, cell))
                                                      : snprintf(text + used, room, "%s-", joint));
        }
    }
}
