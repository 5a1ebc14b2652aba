// The scrolling list of all the runes owned.
#include "view/runes/parts.h"

#include "view/runes/effect_looks.h"
#include "view/view.h"

static Panel tile_face(const View *view, bool filled, bool lit) {
    Panel face = filled ? panel_raised(view) : panel_sunk(view);
    if (lit) {
        face.top = colour_mix(face.top, MIST, 0.14f);
        face.edge = GOLD;
        face.edge_width = px(view, 2);
    }
    return face;
}

static void draw_tile_mark(View *view, const ShelfRune *rune, Rect tile) {
    const int32_t size = px(view, 22);
    const Rect corner = {tile.x + tile.w - size * 5 / 4, tile.y + size / 4, size, size};
    if (rune->place.placed) {
        canvas_panel(view->canvas, corner, (Panel){.top = GOOD, .radius = size / 2});
        draw_icon(view, "check", rect_inset(corner, size / 6), NIGHT);
    } else if (runes_is_new(view, rune->place.id)) {
        runes_draw_tag(view, (Point){corner.x - size / 6, rect_centre(corner).y}, GOLD, _("New"));
    }
}

static void draw_tile(View *view, const RunesFrame *frame, int32_t index, const RuneTile *tile) {
    const ShelfRune *rune = &view->sim->runes.shelf[index];
    const bool filled = flight_rests(view, index, HOME_TILE);
    const ShelfRune *chosen = frame->held ? frame->held : frame->pointed;
    const bool lit = chosen && chosen->place.id == rune->place.id;
    const bool has_cursor = !frame->by_keys || view->input->runes.zone == ZONE_INVENTORY;
    canvas_panel(view->canvas, tile->rect, tile_face(view, filled, lit && has_cursor));

    StonePose pose = stone_pose(&rune->row->shape, tile->stone, (Cell){0, 0}, 0);
    if (filled && lit) {
        pose.at.y -= (float)px(view, 2);
        stone_draw_glow(view, rune->row, pose, 0.4f);
    }
    stone_draw(view, rune->row, pose, !filled ? STONE_HOLLOW : lit ? STONE_LIT : STONE_PLAIN);

    const Colour colour = colour_mix(rune_effect_colour(rune->row->effect), WHITE, 0.3f);
    canvas_text(view->canvas, tile->name,
                display_style(view, TEXT_BODY, filled ? CREAM : MIST, ALIGN_CENTRE),
                rune_name(rune->row));
    canvas_text(
        view->canvas, tile->effect,
        text_style(view, 15, filled ? colour : colour_mix(colour, PANEL, 0.3f), ALIGN_CENTRE),
        rune_effect_summary(rune->row).text);
    draw_tile_mark(view, rune, tile->rect);
}

static void draw_tiles(View *view, const RunesFrame *frame, int32_t scroll) {
    const RunesLayout *layout = &frame->layout;
    const RuneBoard *runes = &view->sim->runes;
    const int32_t first = scroll / layout->pitch * layout->columns;
    const int32_t end = ((scroll + layout->list.h) / layout->pitch + 1) * layout->columns;
    canvas_push(view->canvas, (Group){.clip = layout->list});
    for (int32_t i = first; i < min_i32(end, runes->shelf_count); i++) {
        const RuneTile tile = runes_tile(layout, runes, i, scroll);
        draw_tile(view, frame, i, &tile);
    }
    canvas_pop(view->canvas);
}

static void draw_bar_part(View *view, Rect box, Colour colour) {
    const Rect part = rect_inset(box, box.w * 3 / 10);
    canvas_panel(view->canvas, part, (Panel){.top = colour, .radius = part.w / 2});
}

static void draw_caption(View *view, Rect box) {
    const Sim *sim = view->sim;
    box = rect_inset_sides(box, px(view, SPACE_SMALL));
    canvas_text(
        view->canvas, rect_cut_right(&box, box.w / 2, 0),
        text_style(view, TEXT_SMALL, MIST, ALIGN_RIGHT),
        label_of(_("%d of %d found"), (int)sim->runes.shelf_count, (int)sim->tables->runes.count)
            .text);
    canvas_text(view->canvas, box, display_style(view, TEXT_LABEL, GOLD, ALIGN_LEFT),
                _("Inventory"));
}

// Under the last row of tiles, where there is room.
static void draw_more_to_win(View *view, const RunesLayout *layout) {
    const int32_t owned = view->sim->runes.shelf_count;
    Rect rest = layout->list;
    rect_cut_top(&rest, divide_up(owned, layout->columns) * layout->pitch, 0);
    if (owned < view->sim->tables->runes.count && rest.h >= px(view, SPACE_HUGE)) {
        canvas_text(view->canvas, rest, text_style(view, TEXT_SMALL, MIST, ALIGN_CENTRE),
                    _("Each duel that you win earns a rune."));
    }
}

void inventory_draw(View *view, const RunesFrame *frame) {
    const RunesLayout *layout = &frame->layout;
    const int32_t scroll = clamp_i32((int32_t)view->runes.scroll.value, 0, layout->scroll_max);
    Panel sheet = panel_sheet(view);
    if (frame->held && !frame->check && frame->held->place.placed) {
        sheet.edge = CREAM;
    }
    canvas_panel(view->canvas, layout->inventory, sheet);
    draw_caption(view, layout->caption);
    draw_tiles(view, frame, scroll);
    draw_more_to_win(view, layout);
    if (layout->scroll_max > 0) {
        draw_bar_part(view, layout->bar, NIGHT);
        draw_bar_part(view, runes_thumb(layout, scroll), view->input->runes.on_bar ? CREAM : GOLD);
    }
}
