#include "input/runes/runes_layout.h"

enum {
    CONTENT_WIDTH_MAX = 1400,
    TOTALS_WIDTH = 236,
    HEADING_HEIGHT = 72,
    LINE_HEIGHT = 30,
    TABLET_SIDE_MAX = 88,
    TILE_WIDTH_MIN = 124,
    TILE_HEIGHT = 138,
    BAR_WIDTH = 18,
};

static int32_t divide_down(int32_t value, int32_t divisor) {
    return value / divisor - (value % divisor < 0);
}

Cell lattice_cell(Lattice lattice, Point point) {
    return (Cell){divide_down(point.y - lattice.origin.y, lattice.side),
                  divide_down(point.x - lattice.origin.x, lattice.side)};
}

Rect lattice_rect(Lattice lattice, Cell cell) {
    return (Rect){lattice.origin.x + cell.column * lattice.side,
                  lattice.origin.y + cell.row * lattice.side, lattice.side, lattice.side};
}

Lattice lattice_fit(const Shape *shape, Rect box, int32_t side_max) {
    const int32_t fitting = min_i32(box.w / shape->columns, box.h / shape->rows);
    const int32_t side = max_i32(2, min_i32(fitting, side_max) / 2 * 2);
    const Rect used = rect_around(rect_centre(box), side * shape->columns, side * shape->rows);
    return (Lattice){{used.x, used.y}, side};
}

static void lay_out_inventory(RunesLayout *parts, const Layout *layout, int32_t count) {
    parts->gap = layout_px(layout, SPACE_SMALL);
    parts->list = rect_inset(parts->inventory, parts->gap);
    parts->caption = rect_cut_top(&parts->list, layout_px(layout, 36), 0);
    parts->bar = rect_cut_right(&parts->list, layout_px(layout, BAR_WIDTH), 0);
    parts->columns = max_i32(1, parts->list.w / layout_px(layout, TILE_WIDTH_MIN + SPACE_SMALL));
    parts->pitch = layout_px(layout, TILE_HEIGHT) + parts->gap;
    const int32_t rows = divide_up(count, parts->columns);
    parts->scroll_max = max_i32(0, rows * parts->pitch + parts->gap - parts->list.h);
}

RunesLayout runes_layout(const Layout *layout, const RuneBoard *runes) {
    const int32_t gap = layout_px(layout, SPACE_MEDIUM);
    Rect rest = rect_inset(layout->window, layout_px(layout, SPACE_LARGE));
    rest = rect_around(rect_centre(rest), min_i32(rest.w, layout_px(layout, CONTENT_WIDTH_MAX)),
                       rest.h);
    RunesLayout parts = {0};
    parts.buttons = rect_cut_bottom(&rest, layout_px(layout, BUTTON_HEIGHT), gap / 2);
    parts.prompts = rect_cut_bottom(&rest, layout_px(layout, LINE_HEIGHT), gap / 2);
    parts.inventory = layout->portrait ? rect_cut_bottom(&rest, rest.h * 42 / 100, gap / 2)
                                       : rect_cut_right(&rest, rest.w * 38 / 100, gap);
    if (layout->portrait) {
        parts.status = rect_cut_bottom(&rest, layout_px(layout, LINE_HEIGHT), gap / 2);
    }
    parts.totals = rect_cut_left(&rest, layout_px(layout, TOTALS_WIDTH), gap);
    parts.heading = rect_cut_top(&parts.totals, layout_px(layout, HEADING_HEIGHT), gap / 2);
    if (!layout->portrait) {
        parts.status = rect_cut_bottom(&rest, layout_px(layout, 2 * LINE_HEIGHT), 0);
    }
    // The tablet's rim takes up to half a cell on each side.
    const Shape *outline = &runes->grid.outline;
    const int32_t side =
        min_i32(2 * rest.w / (2 * outline->columns + 1), 2 * rest.h / (2 * outline->rows + 1));
    parts.altar = rest;
    parts.tablet = lattice_fit(outline, rest, min_i32(side, layout_px(layout, TABLET_SIDE_MAX)));
    lay_out_inventory(&parts, layout, runes->shelf_count);
    return parts;
}

RuneTile runes_tile(const RunesLayout *layout, const RuneBoard *runes, int32_t index,
                    int32_t scroll) {
    const int32_t gap = layout->gap;
    const Rect row = {layout->list.x + gap / 2,
                      layout->list.y + gap + index / layout->columns * layout->pitch - scroll,
                      layout->list.w - gap, layout->pitch - gap};
    RuneTile tile = {.rect = rect_column(row, index % layout->columns, layout->columns, gap)};
    Rect rest = rect_inset(tile.rect, gap * 3 / 4);
    tile.effect = rect_cut_bottom(&rest, layout->pitch * 13 / 100, 0);
    tile.name = rect_cut_bottom(&rest, layout->pitch * 16 / 100, gap / 2);
    tile.stone = lattice_fit(&runes->shelf[index].row->shape, rest, layout->pitch / 4);
    return tile;
}

Rect runes_thumb(const RunesLayout *layout, int32_t scroll) {
    Rect thumb = layout->bar;
    const int64_t whole = max_i32(1, layout->list.h + layout->scroll_max);
    thumb.h = max_i32((int32_t)((int64_t)thumb.h * layout->list.h / whole), 2 * thumb.w);
    thumb.y +=
        (int32_t)((int64_t)(layout->bar.h - thumb.h) * scroll / max_i32(1, layout->scroll_max));
    return thumb;
}
