// The panels of the rune screen: the tablet with its preview, the totals, the inventory and the
// hints.
#include "screens/runes/view.h"
#include "view/language.h"

static const float TINT_OPACITY = 0.2f;

typedef struct AnswerStyle {
    Colour tint;
    const char *icon;
} AnswerStyle;

static const AnswerStyle answer_styles[] = {
    [RUNE_VALID] = {{0, 255, 0, 255}, "check"},
    [RUNE_REPLACE] = {{255, 166, 0, 255}, "swap"},
    [RUNE_OUTSIDE] = {{255, 0, 0, 255}, "close"},
};

static void draw_slab(const View *view, const RunesLayout *layout) {
    const Shape *outline = &view->sim->runes.grid.outline;
    const StonePose pose = stone_pose(outline, layout->tablet, (Cell){0, 0}, 0);
    const int32_t circle = min_i32(layout->altar.w, layout->altar.h);
    slow_art_draw(view->canvas, &runes_view(view)->circle, (Point){circle, circle},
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
        const Rect cell = cell_grid_rect(layout->tablet, cells.items[i]);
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

static void draw_stones(const View *view, const RunesFrame *frame) {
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

static void draw_frame(const View *view, Rect cell, Colour colour, int32_t width) {
    canvas_panel(view->canvas, cell,
                 (Panel){.edge = colour, .radius = cell.w / 12, .edge_width = px(view, width)});
}

static void draw_tints(const View *view, const RunesFrame *frame) {
    const Colour tint = answer_styles[frame->check->answer].tint;
    const ShapeCells cells = shape_cells(&frame->check->covered);
    for (int32_t i = 0; i < cells.count; i++) {
        const Rect cell = cell_grid_rect(frame->layout.tablet, cells.items[i]);
        canvas_fill(view->canvas, cell, colour_with_opacity(tint, TINT_OPACITY));
        draw_frame(view, cell, colour_with_opacity(tint, 0.8f), 2);
    }
}

void tablet_draw(const View *view, const RunesFrame *frame) {
    const RunesInput *state = runes_input(view->input);
    draw_slab(view, &frame->layout);
    draw_stones(view, frame);
    if (frame->check) {
        draw_tints(view, frame);
    }
    if (frame->by_keys && state->zone == ZONE_TABLET) {
        draw_frame(view, cell_grid_rect(frame->layout.tablet, state->cursor), CREAM, 4);
    }
}

// On a cell of the rune that the held one leaves in view, if there is one.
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

// A word on a small pill.
static void runes_draw_tag(const View *view, Point centre, Colour colour, const char *text) {
    const TextStyle style = text_style(view, 15, NIGHT, ALIGN_CENTRE);
    const int32_t height = px(view, 22);
    const Rect tag =
        rect_around(centre, canvas_text_width(view->canvas, style, text) + height * 2 / 3, height);
    canvas_panel(
        view->canvas, tag,
        (Panel){.top = colour, .edge = NIGHT, .radius = height / 2, .edge_width = px(view, 1)});
    canvas_text(view->canvas, tag, style, text);
}

void tablet_draw_marks(const View *view, const RunesFrame *frame) {
    const RuneCheck *check = frame->check;
    const CellGrid tablet = frame->layout.tablet;
    const AnswerStyle *style = &answer_styles[check->answer];
    const ShapeCells cells = shape_cells(&check->covered);
    const int32_t size = max_i32(tablet.side * 3 / 10, px(view, 18));
    for (int32_t i = 0; i < cells.count; i++) {
        const Rect cell = cell_grid_rect(tablet, cells.items[i]);
        const Rect badge = {cell.x, cell.y, size, size};
        canvas_panel(view->canvas, badge, (Panel){.top = style->tint, .radius = size / 4});
        draw_icon(view, style->icon, rect_inset(badge, size / 8),
                  check->answer == RUNE_OUTSIDE ? WHITE : NIGHT);
    }
    for (int32_t i = 0; check->answer == RUNE_REPLACE && i < check->affected_count; i++) {
        // Midway between this cell's badge and that of the cell below.
        Rect room = cell_grid_rect(tablet, tag_cell(view, frame, check->affected[i]));
        rect_cut_top(&room, size, 0);
        runes_draw_tag(view, rect_centre(room), style->tint, _("Replaced"));
    }
}

// What the runes on the tablet add up to, and what they would if the held one were let go.

enum { ROW_HEIGHT_MAX = 36, ROW_HEIGHT_MIN = 28 };

static RuneTotals totals_to_come(const View *view, const RunesFrame *frame) {
    const RuneBoard *runes = &view->sim->runes;
    const ShelfRune *held = frame->held;
    if (!held || frame->check || !held->place.placed) {
        return held ? runes->hover.totals : runes->totals;
    }
    return runes_totals_without(runes, held->place.id);
}

// Whether letting go now would change anything. If not, the totals are only what might be.
static bool would_change(const RunesFrame *frame) {
    return frame->check ? frame->check->answer != RUNE_OUTSIDE
                        : frame->held && frame->held->place.placed;
}

static void draw_row(const View *view, Rect row, RuneEffect effect, int32_t now, int32_t to_come,
                     bool sure) {
    const bool active = now != 0 || to_come != 0;
    Colour colour = active ? CREAM : colour_mix(MIST, PANEL, 0.35f);
    Label value = label_of("+%s", rune_effect_amount(effect, now).text);
    if (to_come != now) {
        colour = !sure ? MIST : to_come > now ? GOOD : DANGER;
        value = label_of("%s → %s", now ? rune_effect_amount(effect, now).text : "0",
                         to_come ? rune_effect_amount(effect, to_come).text : "0");
        canvas_panel(view->canvas, rect_inset(row, 1),
                     (Panel){.top = colour_with_opacity(colour, 0.16f), .radius = row.h / 4});
    }
    const int32_t gap = px(view, 6);
    const int32_t size = min_i32(row.h - 2, px(view, 22));
    row = rect_inset_sides(row, gap);
    rune_effect_draw_glyph(view, effect, rect_middle(rect_cut_left(&row, size, gap)), size,
                           active ? 0 : 0.6f);
    if (active) {
        const TextStyle style = text_style(view, TEXT_SMALL, colour, ALIGN_RIGHT);
        const int32_t width = canvas_text_width(view->canvas, style, value.text);
        canvas_text(view->canvas, rect_cut_right(&row, min_i32(width, row.w * 6 / 10), gap), style,
                    value.text);
    }
    canvas_text(view->canvas, row, text_style(view, TEXT_SMALL, colour, ALIGN_LEFT),
                rune_effect_name(effect));
}

static void draw_fullness(const View *view, Rect box) {
    const RuneGrid *grid = &view->sim->runes.grid;
    const ShapeCells cells = shape_cells(&grid->outline);
    int32_t used = 0;
    for (int32_t i = 0; i < cells.count; i++) {
        used += rune_grid_at(grid, cells.items[i]) != 0;
    }
    draw_meter(view, rect_cut_bottom(&box, px(view, 12), 0), (float)used / (float)cells.count,
               used == cells.count ? GOOD : GOLD);
    canvas_text(view->canvas, box, text_style(view, TEXT_SMALL, MIST, ALIGN_CENTRE),
                label_of(_("%d of %d cells"), (int)used, (int)cells.count).text);
}

void totals_draw(const View *view, const RunesFrame *frame) {
    const int32_t *now = view->sim->runes.totals.amounts;
    const RuneTotals to_come = totals_to_come(view, frame);
    canvas_panel(view->canvas, frame->layout.totals, panel_raised(view));
    Rect rest = rect_inset(frame->layout.totals, px(view, 10));
    draw_fullness(view, rect_cut_bottom(&rest, px(view, 40), px(view, SPACE_TINY)));

    // Rules are listed only while they are in play, and so are gems where room is short.
    int32_t rules = 0;
    for (RuneEffect effect = RUNE_FIRST_RULE; effect < RUNE_EFFECT_COUNT; effect++) {
        rules += now[effect] != 0 || to_come.amounts[effect] != 0;
    }
    const bool roomy = rest.h >= (RUNE_FIRST_RULE + rules) * px(view, ROW_HEIGHT_MIN);
    RuneEffect listed[RUNE_EFFECT_COUNT];
    int32_t count = 0;
    for (int32_t i = 0; i < RUNE_EFFECT_COUNT; i++) {
        const RuneEffect effect = (RuneEffect)((RUNE_DAMAGE + i) % RUNE_EFFECT_COUNT); // gems last
        const bool always = effect < RUNE_FIRST_RULE && (roomy || effect >= RUNE_DAMAGE);
        if (always || now[effect] != 0 || to_come.amounts[effect] != 0) {
            listed[count++] = effect;
        }
    }
    const int32_t height = min_i32(rest.h / count, px(view, ROW_HEIGHT_MAX));
    for (int32_t i = 0; i < count; i++) {
        draw_row(view, rect_cut_top(&rest, height, 0), listed[i], now[listed[i]],
                 to_come.amounts[listed[i]], would_change(frame));
    }
}

// The scrolling list of all the runes owned.

static Panel tile_face(const View *view, bool filled, bool lit) {
    Panel face = filled ? panel_raised(view) : panel_sunk(view);
    if (lit) {
        face.top = colour_mix(face.top, MIST, 0.14f);
        face.edge = GOLD;
        face.edge_width = px(view, 2);
    }
    return face;
}

static void draw_tile_mark(const View *view, const ShelfRune *rune, Rect tile) {
    const int32_t size = px(view, 22);
    const Rect corner = {tile.x + tile.w - size * 5 / 4, tile.y + size / 4, size, size};
    if (rune->place.placed) {
        canvas_panel(view->canvas, corner, (Panel){.top = GOOD, .radius = size / 2});
        draw_icon(view, "check", rect_inset(corner, size / 6), NIGHT);
    } else if (runes_is_new(view, rune->place.id)) {
        runes_draw_tag(view, (Point){corner.x - size / 6, rect_centre(corner).y}, GOLD, _("New"));
    }
}

static void draw_tile(const View *view, const RunesFrame *frame, int32_t index,
                      const RuneTile *tile) {
    const ShelfRune *rune = &view->sim->runes.shelf[index];
    const bool filled = flight_rests(view, index, HOME_TILE);
    const ShelfRune *chosen = frame->held ? frame->held : frame->pointed;
    const bool lit = chosen && chosen->place.id == rune->place.id;
    const bool has_cursor = !frame->by_keys || runes_input(view->input)->zone == ZONE_INVENTORY;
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

static void draw_tiles(const View *view, const RunesFrame *frame, int32_t scroll) {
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

static void draw_bar_part(const View *view, Rect box, Colour colour) {
    const Rect part = rect_inset(box, box.w * 3 / 10);
    canvas_panel(view->canvas, part, (Panel){.top = colour, .radius = part.w / 2});
}

static void draw_caption(const View *view, Rect box) {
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
static void draw_more_to_win(const View *view, const RunesLayout *layout) {
    const int32_t owned = view->sim->runes.shelf_count;
    Rect rest = layout->list;
    rect_cut_top(&rest, divide_up(owned, layout->columns) * layout->pitch, 0);
    if (owned < view->sim->tables->runes.count && rest.h >= px(view, SPACE_HUGE)) {
        canvas_text(view->canvas, rest, text_style(view, TEXT_SMALL, MIST, ALIGN_CENTRE),
                    _("Each duel that you win earns a rune."));
    }
}

void inventory_draw(const View *view, const RunesFrame *frame) {
    const RunesLayout *layout = &frame->layout;
    const int32_t scroll =
        clamp_i32((int32_t)runes_view(view)->scroll.value, 0, layout->scroll_max);
    Panel dialog = panel_dialog(view);
    if (frame->held && !frame->check && frame->held->place.placed) {
        dialog.edge = CREAM;
    }
    canvas_panel(view->canvas, layout->inventory, dialog);
    draw_caption(view, layout->caption);
    draw_tiles(view, frame, scroll);
    draw_more_to_win(view, layout);
    if (layout->scroll_max > 0) {
        draw_bar_part(view, layout->bar, NIGHT);
        draw_bar_part(view, runes_thumb(layout, scroll),
                      runes_input(view->input)->on_bar ? CREAM : GOLD);
    }
}

// The line under the tablet, and the hints for the keys that do something now.

enum { HINT_COUNT = 4 };

typedef struct RuneHint {
    Label key;
    const char *action;
} RuneHint;

typedef struct Status {
    Label text;
    Colour colour;
} Status;

static Status status_of_check(const RuneBoard *runes, const RuneCheck *check) {
    if (check->answer == RUNE_OUTSIDE) {
        return (Status){label_of("%s", _("It does not fit here.")), DANGER};
    }
    if (check->answer == RUNE_VALID) {
        return (Status){label_of("%s", _("It fits.")), GOOD};
    }
    if (check->affected_count > 1) {
        return (Status){
            label_of(_("%d runes will go back to the inventory."), (int)check->affected_count),
            FLAME};
    }
    return (Status){label_of(_("%s will go back to the inventory."),
                             rune_name(runes_find(runes, check->affected[0])->row)),
                    FLAME};
}

static Status status_of(const View *view, const RunesFrame *frame) {
    const RuneBoard *runes = &view->sim->runes;
    const ShelfRune *rune = frame->held ? frame->held : frame->pointed;
    if (frame->check && frame->check->covered.rows > 0) {
        return status_of_check(runes, frame->check);
    }
    if (frame->held && !frame->check && frame->held->place.placed) {
        return (Status){label_of("%s", _("Let go here to take it off the tablet.")), CREAM};
    }
    if (rune) {
        return (Status){rune_effect_sentence(rune->row), CREAM};
    }
    if (runes->gifted && runes->placed_count == 0) {
        return (Status){label_of("%s", _("A gift to begin with: fit these onto the tablet.")),
                        GOLD};
    }
    return (Status){label_of("%s", _("Runes on the tablet strengthen you in duels.")), MIST};
}

static RuneHint hint_of(const char *key, const char *action) {
    return (RuneHint){label_of("%s", key), action};
}

static void list_hints(const View *view, const RunesFrame *frame, RuneHint hints[HINT_COUNT]) {
    const bool keys = frame->by_keys;
    const char *confirm = label_binding(view, INTENT_CONFIRM);
    const char *turn = label_binding(view, INTENT_TURN_RUNE);
    const char *remove = label_binding(view, INTENT_REMOVE_RUNE);
    if (input_is_touched(view->input)) {
        hints[0] = hint_of(_("Tap"), _("Pick up"));
        hints[1] = hint_of(_("Button"), _("Turn"));
        hints[2] = hint_of(_("Drag"), _("Place"));
        hints[3] = hint_of(_("Drag back"), _("Remove"));
        return;
    }
    if (frame->held) {
        hints[0] = hint_of(keys ? confirm : _("Drop"), _("Place"));
        hints[1] = (RuneHint){label_of(keys ? "%s" : _("%s or wheel"), turn), _("Turn")};
        hints[2] = hint_of(remove, _("Remove"));
        hints[3] = hint_of(label_binding(view, INTENT_BACK), _("Put back"));
        return;
    }
    const Key next = view->input->device == DEVICE_PAD ? KEY_PAD_LEFT_SHOULDER : KEY_TAB;
    hints[0] = hint_of(keys ? confirm : _("Drag"), _("Pick up"));
    hints[1] = hint_of(keys ? remove : _("Right click"), _("Remove"));
    hints[2] = hint_of(label_binding(view, INTENT_UNDO), _("Undo"));
    hints[3] = keys ? hint_of(names_key(next), _("Next area")) : hint_of(_("Wheel"), _("Scroll"));
}

// The key's cap and its action, together in the middle of `box`.
static void draw_hint(const View *view, Rect box, RuneHint hint) {
    const TextStyle key = text_style(view, 15, GOLD, ALIGN_CENTRE);
    const TextStyle action = text_style(view, TEXT_SMALL, MIST, ALIGN_LEFT);
    const int32_t gap = px(view, SPACE_SMALL);
    const int32_t cap_width =
        min_i32(canvas_text_width(view->canvas, key, hint.key.text) + 2 * gap, box.w * 55 / 100);
    const int32_t width = cap_width + gap + canvas_text_width(view->canvas, action, hint.action);
    Rect rest = rect_around(rect_centre(box), min_i32(width, box.w), px(view, 26));
    const Rect cap = rect_cut_left(&rest, cap_width, gap);
    Panel face = panel_sunk(view);
    face.radius = px(view, 6);
    canvas_panel(view->canvas, cap, face);
    canvas_text(view->canvas, rect_inset(cap, px(view, 2)), key, hint.key.text);
    canvas_text(view->canvas, rest, action, hint.action);
}

void hints_draw(const View *view, const RunesFrame *frame) {
    const Status status = status_of(view, frame);
    TextStyle style = text_style(view, TEXT_BODY, status.colour, ALIGN_CENTRE);
    style.wrap = true;
    canvas_text(view->canvas, frame->layout.status, style, status.text.text);

    RuneHint hints[HINT_COUNT];
    list_hints(view, frame, hints);
    Rect row = frame->layout.hints;
    row = rect_around(rect_centre(row), min_i32(row.w, px(view, 800)), row.h);
    for (int32_t i = 0; i < HINT_COUNT; i++) {
        draw_hint(view, rect_column(row, i, HINT_COUNT, px(view, SPACE_TINY)), hints[i]);
    }
}
