// The tablet, the stones on it, and the preview.
#include "view/runes/parts.h"

#include "view/view.h"

static const float TINT_OPACITY = 0.2f;

typedef struct AnswerLook {
    Colour tint;
    const char *icon;
} AnswerLook;

static const AnswerLook answer_looks[] = {
    [RUNE_VALID] = {{0, 255, 0, 255}, "check"},
    [RUNE_REPLACE] = {{255, 166, 0, 255}, "swap"},
    [RUNE_OUTSIDE] = {{255, 0, 0, 255}, "close"},
};

static void draw_slab(View *view, const RunesLayout *layout) {
    const Shape *outline = &view->sim->runes.grid.outline;
    const StonePose pose = stone_pose(outline, layout->tablet, (Cell){0, 0}, 0);
    const int32_t circle = min_i32(layout->altar.w, layout->altar.h);
    canvas_art(view->canvas, "runes/circle", circle, circle,
               (Pose){.at = pose.at, .fade = 0.72f, .tint = GOLD});
    const StoneLayer layers[] = {
        {1.4f, 0.12f, colour_mix(DEEP_GOLD, NIGHT, 0.7f)},
        {1.4f, -0.01f, colour_mix(GOLD, CREAM, 0.4f)},
        {1.4f, 0.01f, DEEP_GOLD},
        {1.3f, 0, colour_mix(RAISED, MIST, 0.1f)},
    };
    stone_draw_layers(view, outline, pose, layers, COUNT_OF(layers));
    const ShapeCells cells = shape_cells(outline);
    for (int32_t i = 0; i < cells.count; i++) {
        const Rect cell = lattice_rect(layout->tablet, cells.items[i]);
        canvas_art(view->canvas, "runes/socket", cell.w, cell.h, (Pose){.at = rect_middle(cell)});
    }
}

static bool is_replaced(const RunesFrame *frame, const ShelfRune *rune) {
    return frame->check && frame->check->answer == RUNE_REPLACE &&
           rune_check_affects(frame->check, rune->place.id);
}

static StonePose pose_of(const RunesFrame *frame, const ShelfRune *rune) {
    return stone_pose(&rune->row->shape, frame->layout.tablet, rune->place.cell, rune->place.turns);
}

static void draw_stones(View *view, const RunesFrame *frame) {
    const RuneBoard *runes = &view->sim->runes;
    for (int32_t i = 0; i < runes->shelf_count; i++) {
        const ShelfRune *rune = &runes->shelf[i];
        if (flight_rests(view, i, HOME_TABLET) && !is_replaced(frame, rune)) {
            stone_draw_glow(view, rune->row, pose_of(frame, rune),
                            rune == frame->pointed ? 0.7f : 0.35f);
        }
    }
    for (int32_t i = 0; i < runes->shelf_count; i++) {
        const ShelfRune *rune = &runes->shelf[i];
        const StoneStyle style = !flight_rests(view, i, HOME_TABLET) ? STONE_HOLLOW
                                 : is_replaced(frame, rune)          ? STONE_DULL
                                 : rune == frame->pointed            ? STONE_LIT
                                                                     : STONE_PLAIN;
        if (rune->place.placed) {
            stone_draw(view, rune->row, pose_of(frame, rune), style);
        }
    }
}

static void draw_frame(View *view, Rect cell, Colour colour, int32_t width) {
    canvas_panel(view->canvas, cell,
                 (Panel){.edge = colour, .radius = cell.w / 12, .edge_width = px(view, width)});
}

static void draw_tints(View *view, const RunesFrame *frame) {
    const Colour tint = answer_looks[frame->check->answer].tint;
    const ShapeCells cells = shape_cells(&frame->check->covered);
    for (int32_t i = 0; i < cells.count; i++) {
        const Rect cell = lattice_rect(frame->layout.tablet, cells.items[i]);
        canvas_fill(view->canvas, cell, colour_with_opacity(tint, TINT_OPACITY));
        draw_frame(view, cell, colour_with_opacity(tint, 0.8f), 2);
    }
}

void tablet_draw(View *view, const RunesFrame *frame) {
    const RunesInput *page = &view->input->runes;
    draw_slab(view, &frame->layout);
    draw_stones(view, frame);
    if (frame->check) {
        draw_tints(view, frame);
    }
    if (frame->by_keys && page->zone == ZONE_TABLET) {
        draw_frame(view, lattice_rect(frame->layout.tablet, page->cursor), CREAM, 4);
    }
}

// On a cell of the rune that the held one leaves in snapshot, if there is one.
static Cell tag_cell(const View *view, const RunesFrame *frame, int32_t id) {
    const RuneGrid *grid = &view->sim->runes.grid;
    const ShapeCells cells = shape_cells(&grid->outline);
    Cell chosen = {0, 0};
    for (int32_t i = 0; i < cells.count; i++) {
        if (rune_grid_at(grid, cells.items[i]) == id) {
            chosen = cells.items[i];
            if (!shape_has(&frame->check->covered, chosen)) {
                break;
            }
        }
    }
    return chosen;
}

void runes_draw_tag(View *view, Point centre, Colour colour, const char *text) {
    const TextStyle style = text_style(view, 15, NIGHT, ALIGN_CENTRE);
    const int32_t height = px(view, 22);
    const Rect tag =
        rect_around(centre, canvas_text_width(view->canvas, style, text) + height * 2 / 3, height);
    canvas_panel(
        view->canvas, tag,
        (Panel){.top = colour, .edge = NIGHT, .radius = height / 2, .edge_width = px(view, 1)});
    canvas_text(view->canvas, tag, style, text);
}

void tablet_draw_marks(View *view, const RunesFrame *frame) {
    const RuneCheck *check = frame->check;
    const Lattice tablet = frame->layout.tablet;
    const AnswerLook *look = &answer_looks[check->answer];
    const ShapeCells cells = shape_cells(&check->covered);
    const int32_t size = max_i32(tablet.side * 3 / 10, px(view, 18));
    for (int32_t i = 0; i < cells.count; i++) {
        const Rect cell = lattice_rect(tablet, cells.items[i]);
        const Rect badge = {cell.x, cell.y, size, size};
        canvas_panel(view->canvas, badge, (Panel){.top = look->tint, .radius = size / 4});
        draw_icon(view, look->icon, rect_inset(badge, size / 8),
                  check->answer == RUNE_OUTSIDE ? WHITE : NIGHT);
    }
    for (int32_t i = 0; check->answer == RUNE_REPLACE && i < check->affected_count; i++) {
        // Midway between this cell's badge and that of the cell below.
        Rect room = lattice_rect(tablet, tag_cell(view, frame, check->affected[i]));
        rect_cut_top(&room, size, 0);
        runes_draw_tag(view, rect_centre(room), look->tint, _("Replaced"));
    }
}
