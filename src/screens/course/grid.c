// The puzzles, each on a tile with a miniature of its board.
#include "screens/course/view.h"
#include "screens/shared/board_view.h"

static Colour cell_colour(const Match *match, Cell cell) {
    const Gem gem = bitboard_gem(&match->gems, cell);
    return mask_has(match->terrain.crates[0], cell) ? COLOUR(0x8a5a33)
           : gem.special == SPECIAL_EMPTY           ? colour_with_opacity(MIST, 0.13f)
           : gem.special == SPECIAL_KEY             ? GOLD
                                                    : gem_tint(gem);
}

static void draw_miniature(const View *view, const Match *match, Rect box) {
    const int32_t side = max_i32(min_i32(box.w / match->columns, box.h / match->rows), 1);
    box = rect_around(rect_centre(box), side * match->columns, side * match->rows);
    const CellGrid grid = {{box.x, box.y}, side};
    Mask cells = match->terrain.cells;
    for (Cell cell; mask_take(&cells, &cell);) {
        Rect square = cell_grid_rect(grid, cell);
        square.w = square.h = side - (side > 3);
        canvas_fill(view->canvas, square, cell_colour(match, cell));
    }
}

static void draw_tile(const View *view, const Stage *stage, Rect box, bool chosen) {
    const bool solved = stage->standing.stars > 0;
    Panel face = panel_raised(view);
    face.edge = chosen ? GOLD : solved ? colour_mix(GOOD, PANEL, 0.4f) : face.edge;
    face.edge_width = px(view, chosen ? 3 : 1);
    face.top = solved ? colour_mix(face.top, GOOD, 0.2f) : face.top;
    face.halo = colour_with_opacity(GOLD, 0.5f);
    face.halo_width = chosen ? px(view, 6) : 0;
    canvas_panel(view->canvas, box, face);
    box = rect_inset(box, px(view, 7));
    Rect foot = rect_cut_bottom(&box, px(view, 20), px(view, 2));
    draw_miniature(view, &stage->level.start, box);
    canvas_text(view->canvas, foot,
                display_style(view, TEXT_SMALL, CREAM, solved ? ALIGN_LEFT : ALIGN_CENTRE),
                label_of("%d", (int)stage->number).text);
    if (solved) {
        draw_icon(view, "check", rect_cut_right(&foot, foot.h, 0), GOOD);
    }
}

// How far the list has scrolled, where it is longer than its area.
static void draw_scroll_bar(const View *view, const Strip *strip) {
    const double length = strip->length * strip->scale;
    const Rect area = strip->area;
    if (length > area.h + 1) {
        const Rect thumb = {area.x + area.w, area.y + (int32_t)(area.h * (strip->offset / length)),
                            px(view, 6),
                            max_i32((int32_t)(area.h * (area.h / length)), px(view, 6))};
        canvas_panel(view->canvas, thumb, (Panel){.top = MIST, .radius = thumb.w / 2});
    }
}

void grid_draw(const View *view) {
    const Strip *strip = &course_view(view)->strip;
    const int32_t side = px(view, TILE_SIZE);
    canvas_push(view->canvas, (Group){.clip = rect_inset(strip->area, -px(view, SPACE_SMALL))});
    for (int32_t i = 0; i < strip->course->count; i++) {
        const Point centre = strip_to_pixels(strip, strip_stage(strip, i));
        if (rect_holds(rect_inset(strip->area, -side), centre)) {
            stage_push(view, i, centre);
            draw_tile(view, &strip->course->stages[i], rect_around(centre, side, side),
                      i == course_view(view)->chosen);
            canvas_pop(view->canvas);
        }
    }
    canvas_pop(view->canvas);
    draw_scroll_bar(view, strip);
}
