#include "screens/shared/board_view.h"

#include "view/widgets.h"

#include <math.h>
#include <stdlib.h>

Vec cell_centre(BoardPlace place, Cell cell) {
    return rect_middle(board_cell_rect(place, cell));
}

Colour gem_tint(Gem gem) {
    return gem.special == SPECIAL_PRISM ? WHITE : gem_colour(gem.colour);
}

typedef struct FrameStyle {
    Colour felt;
    Colour edge;
    int32_t edge_width;
    Panel tile;
} FrameStyle;

static FrameStyle frame_style(const View *view, BoardPlace place, Colour glow) {
    const bool stark = view_setting(view, SETTING_HIGH_CONTRAST);
    const float warmth = glow.a && !stark ? 0.2f : 0;
    const Colour felt = colour_mix(stark ? BLACK : colour_mix(NIGHT, PANEL, 0.35f), DANGER, warmth);
    return (FrameStyle){
        felt,
        glow.a  ? glow
        : stark ? WHITE
                : DEEP_GOLD,
        max_i32(1, place.frame / (glow.a ? 2 : 5)),
        {.top = warmth > 0 ? colour_mix(felt, glow, 0.18f)
                           : colour_mix(felt, stark ? WHITE : RAISED, stark ? 0.1f : 0.5f),
         .radius = place.side / 7},
    };
}

static Mask cells_of(BoardPlace place) {
    return mask_box((Cell){0, 0},
                    (Cell){place.cells.h / place.side - 1, place.cells.w / place.side - 1});
}

static void draw_tiles(const View *view, BoardPlace place, Mask cells, Panel tile) {
    for (Cell cell; mask_take(&cells, &cell);) {
        if ((cell.row + cell.column) % 2 == 0) {
            canvas_panel(view->canvas, board_cell_rect(place, cell), tile);
        }
    }
}

static void draw_board_frame(const View *view, BoardPlace place, Colour glow) {
    const FrameStyle style = frame_style(view, place, glow);
    const Rect frame = rect_inset(place.cells, -place.frame);
    canvas_panel(view->canvas, frame,
                 (Panel){.top = style.felt,
                         .edge = style.edge,
                         .halo = glow.a ? glow : colour_with_opacity(BLACK, 0.6f),
                         .radius = place.frame,
                         .edge_width = style.edge_width,
                         .halo_width = place.frame * 3 / 2});
    draw_tiles(view, place, cells_of(place), style.tile);
    draw_corners(view, rect_inset(frame, -place.frame / 3), "ornaments/board_corner",
                 place.frame * 7 / 2);
}

// The board's shape, grown by a margin: a rounded bar over each column's stretches of cells.
static void draw_shape(const View *view, BoardPlace place, Mask cells, int32_t margin,
                       Colour colour) {
    Mask tops = mask_without(cells, mask_at(cells, -STEP_DOWN));
    for (Cell top; mask_take(&tops, &top);) {
        Rect bar = board_cell_rect(place, top);
        bar.h *= word_lowest_bit(~(uint64_t)mask_column(&cells, top.column) >> top.row);
        canvas_panel(view->canvas, rect_inset(bar, -margin),
                     (Panel){.top = colour, .radius = margin});
    }
}

static void draw_key_exits(const View *view, BoardPlace place, const Match *match) {
    const Mask keys = bitboard_keys(&match->gems);
    for (int32_t column = 0; column < match->columns; column++) {
        if (mask_column(&keys, column)) {
            Vec at = cell_centre(
                place,
                (Cell){word_highest_bit(mask_column(&match->terrain.cells, column)), column});
            at.y += (float)place.side * 0.64f;
            canvas_art(view->canvas, "terrain/exit", place.side / 2, place.side / 2,
                       (Pose){.at = at});
        }
    }
}

void draw_terrain_frame(const View *view, BoardPlace place, const Match *match, Colour glow) {
    const Mask cells = match->terrain.cells;
    if (!mask_any(mask_xor(cells, cells_of(place)))) {
        draw_board_frame(view, place, glow);
    } else {
        const FrameStyle style = frame_style(view, place, glow);
        const int32_t inner = max_i32(1, place.frame * 2 / 5);
        const int32_t outer = inner + max_i32(style.edge_width, place.frame / 4);
        draw_shape(view, place, cells, outer + max_i32(1, place.frame / 5),
                   glow.a ? DEEP_GOLD : colour_mix(NIGHT, BLACK, 0.6f));
        draw_shape(view, place, cells, outer, style.edge);
        draw_shape(view, place, cells, inner, style.felt);
        draw_tiles(view, place, cells, style.tile);
    }
    draw_key_exits(view, place, match);
}

void draw_terrain_art(const View *view, const char *name, int32_t side, Pose pose) {
    const char *folder = view_setting(view, SETTING_HIGH_CONTRAST) ? "terrain/contrast" : "terrain";
    canvas_art(view->canvas, label_of("%s/%s", folder, name).text, side, side, pose);
}

void draw_ice(const View *view, BoardPlace place, const Terrain *terrain) {
    Mask left = terrain->ice[0];
    for (Cell cell; mask_take(&left, &cell);) {
        draw_terrain_art(view, mask_has(terrain->ice[1], cell) ? "ice-2" : "ice-1", place.side,
                         (Pose){.at = cell_centre(place, cell)});
    }
}

void draw_crates_and_chains(const View *view, BoardPlace place, const Terrain *terrain) {
    static const char *const names[CRATE_LAYERS_MAX + 1] = {"chains", "crate-1", "crate-2",
                                                            "crate-3"};
    Mask left = mask_or(terrain->chains, terrain->crates[0]);
    for (Cell cell; mask_take(&left, &cell);) {
        const CellAnimation *animation = &board_view(view)->cells[cell.row][cell.column];
        const float jolt = view_setting(view, SETTING_REDUCED_MOTION) ? 0 : animation->jolt.value;
        // Ice shows around a crate that stands on it.
        const float grow =
            -animation->shrink.value -
            (mask_has(mask_and(terrain->ice[0], terrain->crates[0]), cell) ? 0.12f : 0);
        draw_terrain_art(view, names[layers_at(terrain->crates, CRATE_LAYERS_MAX, cell)],
                         place.side,
                         (Pose){.at = cell_centre(place, cell),
                                .grow = {grow, grow},
                                .degrees = 9 * jolt * sinf(2 * FULL_TURN * jolt)});
    }
}

void draw_gem(const View *view, Gem gem, int32_t side, Pose pose) {
    static const char *const marks[2][SPECIAL_PRISM] = {
        {NULL, "gems/row", "gems/column", "gems/bomb"},
        {NULL, "gems/contrast/row", "gems/contrast/column", "gems/contrast/bomb"},
    };
    static const char *const shapes[2][COLOUR_COUNT] = {
        {"gems/a", "gems/b", "gems/c", "gems/d", "gems/e", "gems/f", "gems/g"},
        {"gems/contrast/a", "gems/contrast/b", "gems/contrast/c", "gems/contrast/d",
         "gems/contrast/e", "gems/contrast/f", "gems/contrast/g"},
    };
    if (gem.special >= SPECIAL_KEY) {
        if (gem.special == SPECIAL_KEY) {
            draw_terrain_art(view, "key", side, pose);
        }
        return;
    }
    if (gem.special == SPECIAL_PRISM) {
        canvas_art(view->canvas, "gems/prism", side, side, pose);
        return;
    }
    if (gem.special == SPECIAL_BOMB) {
        canvas_art(view->canvas, "gems/bomb_back", side, side, pose);
    }
    canvas_art(view->canvas, shapes[view_setting(view, SETTING_HIGH_CONTRAST)][gem.colour], side,
               side, pose);
    if (gem.special != SPECIAL_NONE) {
        canvas_art(view->canvas, marks[view_setting(view, SETTING_HIGH_CONTRAST)][gem.special],
                   side, side, pose);
    }
}

void draw_cell_outline(const View *view, BoardPlace place, Rect cells, Colour colour) {
    canvas_panel(view->canvas, cells,
                 (Panel){.top = colour_mix(NIGHT, colour, 0.28f),
                         .edge = colour,
                         .halo = colour_with_opacity(colour, 0.45f),
                         .radius = place.side / 6,
                         .edge_width = max_i32(2, place.side / 26),
                         .halo_width = place.side / 9});
}

void draw_cell_edge(const View *view, BoardPlace place, Rect cells, Colour colour) {
    const int32_t width = max_i32(2, place.side / 14);
    const int32_t shadow = max_i32(1, width / 2);
    canvas_panel(view->canvas, rect_inset(cells, -shadow),
                 (Panel){.edge = NIGHT,
                         .radius = place.side / 6 + shadow,
                         .edge_width = width + 2 * shadow});
    canvas_panel(view->canvas, cells,
                 (Panel){.edge = colour, .radius = place.side / 6, .edge_width = width});
}

Rect swap_rect(BoardPlace place, Swap swap) {
    Rect both = board_cell_rect(place, (Cell){min_i32(swap.first.row, swap.second.row),
                                              min_i32(swap.first.column, swap.second.column)});
    both.w += place.side * abs(swap.first.column - swap.second.column);
    both.h += place.side * abs(swap.first.row - swap.second.row);
    return both;
}

void draw_swap_badge(const View *view, BoardPlace place, Swap swap, const char *art,
                     Colour colour) {
    const int32_t size = place.side * 2 / 5;
    const Rect badge = rect_around(rect_centre(swap_rect(place, swap)), size, size);
    canvas_panel(
        view->canvas, badge,
        (Panel){.top = colour, .edge = NIGHT, .radius = size / 2, .edge_width = size / 14});
    canvas_art(view->canvas, art, size * 2 / 3, size * 2 / 3,
               (Pose){.at = rect_middle(badge),
                      .degrees = swap.first.row == swap.second.row ? 0 : 90,
                      .tint = NIGHT});
}
