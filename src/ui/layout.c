#include "ui/layout.h"

#include <assert.h>

Layout layout_for(int32_t width, int32_t height) {
    const bool portrait = width * 5 < height * 6;
    const int32_t across = width * MILLI / (portrait ? PORTRAIT_WIDTH : LANDSCAPE_WIDTH);
    const int32_t down = height * MILLI / (portrait ? PORTRAIT_HEIGHT : LANDSCAPE_HEIGHT);
    return (Layout){{0, 0, width, height}, portrait, min_i32(across, down)};
}

bool layout_is_tall(const Layout *layout) {
    return layout->window.h * 2 >= layout->window.w * 3;
}

// Just longer than what the viewer's bar leaves of a 16:9 window.
bool layout_is_long(const Layout *layout) {
    return layout->window.w * 100 >= layout->window.h * 205;
}

int32_t layout_px(const Layout *layout, int32_t size) {
    const int32_t pixels = size * layout->scale / MILLI;
    return pixels == 0 && size > 0 ? 1 : pixels;
}

Rect layout_centred(const Layout *layout, int32_t width, int32_t height) {
    return rect_around(rect_centre(layout->window), layout_px(layout, width),
                       layout_px(layout, height));
}

static int32_t divide_down(int32_t value, int32_t divisor) {
    return value / divisor - (value % divisor < 0);
}

Cell cell_grid_cell(CellGrid grid, Point point) {
    return (Cell){divide_down(point.y - grid.origin.y, grid.side),
                  divide_down(point.x - grid.origin.x, grid.side)};
}

Rect cell_grid_rect(CellGrid grid, Cell cell) {
    return (Rect){grid.origin.x + cell.column * grid.side, grid.origin.y + cell.row * grid.side,
                  grid.side, grid.side};
}

CellGrid cell_grid_fit(int32_t rows, int32_t columns, Rect box, int32_t side_max) {
    const int32_t fitting = min_i32(box.w / columns, box.h / rows);
    const int32_t side = max_i32(2, min_i32(fitting, side_max) / 2 * 2);
    const Rect used = rect_around(rect_centre(box), side * columns, side * rows);
    return (CellGrid){{used.x, used.y}, side};
}

enum { HEADING_HEIGHT = 68, MARGIN = 28, CREST_ROOM = 14 };

DialogLayout dialog_layout(const Layout *layout, int32_t width, const int32_t *row_heights,
                           int32_t row_count) {
    assert(row_count <= DIALOG_ROW_CAPACITY);
    const int32_t gap = layout_px(layout, SPACE_SMALL);
    const int32_t margin = layout_px(layout, MARGIN);
    int32_t height = 2 * margin + layout_px(layout, HEADING_HEIGHT);
    for (int32_t i = 0; i < row_count; i++) {
        height += gap + layout_px(layout, row_heights[i]);
    }
    DialogLayout dialog = {
        .whole = rect_around(rect_centre(layout->window), layout_px(layout, width), height),
        .row_count = row_count,
    };
    dialog.whole.y += layout_px(layout, CREST_ROOM);
    Rect rest = rect_inset(dialog.whole, margin);
    dialog.heading = rect_cut_top(&rest, layout_px(layout, HEADING_HEIGHT), gap);
    for (int32_t i = 0; i < row_count; i++) {
        dialog.rows[i] = rect_cut_top(&rest, layout_px(layout, row_heights[i]), gap);
    }
    return dialog;
}

Rect dialog_button_row(const Layout *layout, Rect row) {
    return rect_cut_bottom(&row, layout_px(layout, BUTTON_HEIGHT), 0);
}
