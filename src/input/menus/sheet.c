#include "input/menus/sheet.h"

#include <assert.h>

enum { HEADING_HEIGHT = 68, MARGIN = 28, CREST_ROOM = 14 };

Sheet sheet_layout(const Layout *layout, int32_t width, const int32_t *row_heights,
                   int32_t row_count) {
    assert(row_count <= SHEET_ROW_CAPACITY);
    const int32_t gap = layout_px(layout, SPACE_SMALL);
    const int32_t margin = layout_px(layout, MARGIN);
    int32_t height = 2 * margin + layout_px(layout, HEADING_HEIGHT);
    for (int32_t i = 0; i < row_count; i++) {
        height += gap + layout_px(layout, row_heights[i]);
    }
    Sheet sheet = {
        .whole = rect_around(rect_centre(layout->window), layout_px(layout, width), height),
        .row_count = row_count,
    };
    sheet.whole.y += layout_px(layout, CREST_ROOM);
    Rect rest = rect_inset(sheet.whole, margin);
    sheet.heading = rect_cut_top(&rest, layout_px(layout, HEADING_HEIGHT), gap);
    for (int32_t i = 0; i < row_count; i++) {
        sheet.rows[i] = rect_cut_top(&rest, layout_px(layout, row_heights[i]), gap);
    }
    return sheet;
}

Rect sheet_button_row(const Layout *layout, Rect row) {
    return rect_cut_bottom(&row, layout_px(layout, BUTTON_HEIGHT), 0);
}
