#include "view/board/board_art.h"

#include "view/view.h"

#include <stdlib.h>

Vec cell_centre(BoardPlace place, Cell cell) {
    return rect_middle(board_cell_rect(place, cell));
}

Colour gem_tint(Gem gem) {
    return gem.special == SPECIAL_PRISM ? WHITE : gem_colour(gem.colour);
}

void draw_board_frame(View *view, BoardPlace place, Colour glow) {
    const bool stark = view_setting(view, SETTING_HIGH_CONTRAST);
    const float warmth = glow.a && !stark ? 0.2f : 0;
    const Colour felt = colour_mix(stark ? BLACK : colour_mix(NIGHT, PANEL, 0.35f), DANGER, warmth);
    const Rect frame = rect_inset(place.cells, -place.frame);
    canvas_panel(view->canvas, frame,
                 (Panel){.top = felt,
                         .edge = glow.a  ? glow
                                 : stark ? WHITE
                                         : DEEP_GOLD,
                         .halo = glow.a ? glow : colour_with_opacity(BLACK, 0.6f),
                         .radius = place.frame,
                         .edge_width = max_i32(1, place.frame / (glow.a ? 2 : 5)),
                         .halo_width = place.frame * 3 / 2});
    const Panel tile = {.top = warmth > 0
                                   ? colour_mix(felt, glow, 0.18f)
                                   : colour_mix(felt, stark ? WHITE : RAISED, stark ? 0.1f : 0.5f),
                        .radius = place.side / 7};
    for (int32_t row = 0; row < place.cells.h / place.side; row++) {
        for (int32_t column = row % 2; column < place.cells.w / place.side; column += 2) {
            canvas_panel(view->canvas, board_cell_rect(place, (Cell){row, column}), tile);
        }
    }
    draw_corners(view, rect_inset(frame, -place.frame / 3), "ornaments/board_corner",
                 place.frame * 7 / 2);
}

void draw_gem(View *view, Gem gem, int32_t side, Pose pose) {
    static const char *const marks[2][SPECIAL_PRISM] = {
        {NULL, "gems/row", "gems/column", "gems/bomb"},
        {NULL, "gems/contrast/row", "gems/contrast/column", "gems/contrast/bomb"},
    };
    static const char *const shapes[2][COLOUR_COUNT] = {
        {"gems/a", "gems/b", "gems/c", "gems/d", "gems/e", "gems/f", "gems/g"},
        {"gems/contrast/a", "gems/contrast/b", "gems/contrast/c", "gems/contrast/d",
         "gems/contrast/e", "gems/contrast/f", "gems/contrast/g"},
    };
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

void draw_cell_outline(View *view, BoardPlace place, Rect cells, Colour colour) {
    canvas_panel(view->canvas, cells,
                 (Panel){.top = colour_mix(NIGHT, colour, 0.28f),
                         .edge = colour,
                         .halo = colour_with_opacity(colour, 0.45f),
                         .radius = place.side / 6,
                         .edge_width = max_i32(2, place.side / 26),
                         .halo_width = place.side / 9});
}

Rect swap_rect(BoardPlace place, Swap swap) {
    Rect both = board_cell_rect(place, (Cell){min_i32(swap.first.row, swap.second.row),
                                              min_i32(swap.first.column, swap.second.column)});
    both.w += place.side * abs(swap.first.column - swap.second.column);
    both.h += place.side * abs(swap.first.row - swap.second.row);
    return both;
}

void draw_swap_outline(View *view, BoardPlace place, Swap swap, Colour colour) {
    draw_cell_outline(view, place, swap_rect(place, swap), colour);
}

void draw_swap_badge(View *view, BoardPlace place, Swap swap, const char *art, Colour colour) {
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
