#include "screens/runes/input.h"

#include "sim/sim.h"

#include <math.h>
#include <stdlib.h>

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
    parts.hints = rect_cut_bottom(&rest, layout_px(layout, LINE_HEIGHT), gap / 2);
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
    parts.tablet = cell_grid_fit(outline->rows, outline->columns, rest,
                                 min_i32(side, layout_px(layout, TABLET_SIDE_MAX)));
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
    const Shape *shape = &runes->shelf[index].row->shape;
    tile.stone = cell_grid_fit(shape->rows, shape->columns, rest, layout->pitch / 4);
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

static const ShelfRune *held(const Input *input) {
    return runes_find(&input->sim->runes, runes_input(input)->carried.id);
}

static Cell corner_of(const RunesInput *state) {
    return (Cell){state->cursor.row - state->carried.grip.row,
                  state->cursor.column - state->carried.grip.column};
}

// Sends a hover unless the sim has this one already, and it is for the sim to say whether it fits.
// Lets go of a rune that has left the table.
static void carried_rune_aim(Input *input) {
    const RuneBoard *runes = &input->sim->runes;
    CarriedRune *carried = &runes_input(input)->carried;
    const Cell corner = corner_of(runes_input(input));
    if (!held(input)) {
        *carried = (CarriedRune){0};
    } else if (!runes->hovering || runes->hover.id != carried->id ||
               runes->hover.turns != carried->turns || !cell_equal(runes->hover.corner, corner)) {
        input_send(input, runes_command(COMMAND_RUNE_HOVER, carried->id, corner, carried->turns));
    }
}

// `grip` is a cell of the rune as it lies now. It is then held over the screen's cursor.
static void carried_rune_lift(Input *input, const ShelfRune *rune, Cell grip) {
    runes_input(input)->carried = (CarriedRune){
        .id = rune->place.id,
        .turns = rune->place.turns,
        .grip = grip,
        .by_pointer = input->device == DEVICE_POINTER,
    };
    runes_input(input)->zone = ZONE_TABLET;
    carried_rune_aim(input);
}

// The same for a rune on the tablet, by its cell under the cursor.
static void carried_rune_lift_at_cursor(Input *input, const ShelfRune *rune) {
    const Cell cursor = runes_input(input)->cursor;
    carried_rune_lift(
        input, rune,
        (Cell){cursor.row - rune->place.cell.row, cursor.column - rune->place.cell.column});
}

static void carried_rune_turn(Input *input, int32_t turns) {
    const ShelfRune *rune = held(input);
    CarriedRune *carried = &runes_input(input)->carried;
    if (rune) {
        const Shape before = shape_turned(&rune->row->shape, carried->turns);
        carried->grip = shape_turn_cell(&before, carried->grip, turns);
        carried->turns = turns_wrapped(carried->turns + turns);
        carried_rune_aim(input);
    }
}

static void release_with(Input *input, Command command) {
    if (held(input)) {
        input_send(input, command);
    }
    runes_input(input)->carried = (CarriedRune){0};
}

static void carried_rune_drop(Input *input) {
    const CarriedRune *carried = &runes_input(input)->carried;
    release_with(input, runes_command(COMMAND_RUNE_PLACE, carried->id,
                                      corner_of(runes_input(input)), carried->turns));
}

static void carried_rune_put_away(Input *input) {
    release_with(
        input, (Command){.kind = COMMAND_RUNE_REMOVE, .numbers = {runes_input(input)->carried.id}});
}

// Sends it to where it is already. That changes nothing, and tells a recording that it was let go.
static void carried_rune_put_back(Input *input) {
    const ShelfRune *rune = held(input);
    if (rune && rune->place.placed) {
        release_with(input, runes_command(COMMAND_RUNE_PLACE, rune->place.id, rune->place.cell,
                                          rune->place.turns));
    } else {
        carried_rune_put_away(input);
    }
}

enum { BUTTON_LEAVE = 1, BUTTON_UNDO, BUTTON_CLEAR, BUTTON_DUEL, BUTTON_TURN };

RunesLayout runes_screen_layout(const Input *input) {
    return runes_layout(&input->layout, &input->sim->runes);
}

int32_t runes_scroll(const Input *input) {
    return min_i32(runes_input(input)->scroll, runes_screen_layout(input).scroll_max);
}

static void runes_scroll_to(Input *input, int32_t scroll) {
    runes_input(input)->scroll = clamp_i32(scroll, 0, runes_screen_layout(input).scroll_max);
}

// Puts the cursor on a tile, and scrolls that into view.
static void runes_choose_tile(Input *input, int32_t index) {
    const RuneBoard *runes = &input->sim->runes;
    const RunesLayout layout = runes_screen_layout(input);
    runes_input(input)->tile = clamp_i32(index, 0, runes->shelf_count - 1);
    const int32_t top = runes_input(input)->tile / layout.columns * layout.pitch;
    const int32_t min = top + layout.pitch + layout.gap - layout.list.h;
    runes_scroll_to(input, clamp_i32(runes_scroll(input), min, top));
}

// The same runes stay at the top, unless that would hide the cursor.
static void resize(Input *input, Layout layout) {
    const RunesLayout before = runes_screen_layout(input);
    const double passed = (double)runes_scroll(input) / before.pitch * before.columns;
    input->layout = layout;
    const RunesLayout after = runes_screen_layout(input);
    runes_scroll_to(input, (int32_t)lround(passed / after.columns * after.pitch));
    if (input->device != DEVICE_POINTER && runes_input(input)->zone == ZONE_INVENTORY) {
        runes_choose_tile(input, runes_input(input)->tile);
    }
}

// As runes_pointed, but only among the tiles.
static const ShelfRune *runes_pointed_tile(const Input *input) {
    const RuneBoard *runes = &input->sim->runes;
    const RunesInput *state = runes_input(input);
    if (input->device != DEVICE_POINTER) {
        const bool there = state->zone == ZONE_INVENTORY && runes->shelf_count > 0;
        return there ? &runes->shelf[min_i32(state->tile, runes->shelf_count - 1)] : NULL;
    }
    const RunesLayout layout = runes_screen_layout(input);
    const int32_t scroll = runes_scroll(input);
    for (int32_t i = 0; rect_holds(layout.list, input->pointer) && i < runes->shelf_count; i++) {
        if (rect_holds(runes_tile(&layout, runes, i, scroll).rect, input->pointer)) {
            return &runes->shelf[i];
        }
    }
    return NULL;
}

const ShelfRune *runes_pointed(const Input *input) {
    const RuneBoard *runes = &input->sim->runes;
    const ShelfRune *tile = runes_pointed_tile(input);
    if (tile || (input->device != DEVICE_POINTER && runes_input(input)->zone != ZONE_TABLET)) {
        return tile;
    }
    const Cell cell = input->device == DEVICE_POINTER
                          ? cell_grid_cell(runes_screen_layout(input).tablet, input->pointer)
                          : runes_input(input)->cursor;
    return runes_find(runes, rune_grid_at(&runes->grid, cell));
}

static void enter(Input *input, bool fresh) {
    const RuneBoard *runes = &input->sim->runes;
    (void)fresh;
    *runes_input(input) = (RunesInput){
        .zone = runes->shelf_count > 0 ? ZONE_INVENTORY : ZONE_BUTTONS,
        .cursor = shape_heart(&runes->grid.outline),
    };
    const RunePrize *prize = &runes->prize;
    const ShelfRune *won = runes_find(runes, prize->id);
    if (won && !won->place.placed) {
        runes_choose_tile(input, (int32_t)(won - runes->shelf));
        if (prize->chosen && prize->won_in + 1 == input->sim->openings) {
            carried_rune_lift(input, won, shape_heart(&won->row->shape));
            runes_input(input)->carried.by_pointer = false; // until the pointer moves
        }
    }
}

static void list_controls(Input *input) {
    const RuneBoard *runes = &input->sim->runes;
    const Control buttons[] = {
        input_leave_button(input, BUTTON_LEAVE),
        {BUTTON_UNDO, .label = N_("Undo"), .icon = "undo", .disabled = runes->journal.changes == 0},
        {BUTTON_CLEAR, .label = N_("Clear all"), .icon = "trash",
         .disabled = runes->placed_count == 0},
        {BUTTON_DUEL, .label = N_("Duel"), .icon = "swords"},
    };
    const Rect row = runes_screen_layout(input).buttons;
    for (int32_t i = 0; i < COUNT_OF(buttons); i++) {
        Control button = buttons[i];
        button.rect =
            rect_column(row, i, COUNT_OF(buttons), layout_px(&input->layout, SPACE_MEDIUM));
        button.primary =
            button.id == (mode_of(input->sim->parent)->is_course ? BUTTON_LEAVE : BUTTON_DUEL);
        button.disabled |= runes_input(input)->carried.id != 0;
        button.pointer_only = runes_input(input)->zone != ZONE_BUTTONS;
        // A finger has no wheel.
        if (button.id == BUTTON_CLEAR && runes_input(input)->carried.id != 0 &&
            input->device == DEVICE_POINTER) {
            button = (Control){BUTTON_TURN, .rect = button.rect, .label = N_("Turn"),
                               .icon = "rotate", .pointer_only = true};
        }
        controls_add(&input->controls, button);
    }
}

static void use(Input *input, int32_t control, int32_t value) {
    (void)value;
    if (control == BUTTON_TURN) {
        carried_rune_turn(input, 1);
    } else if (control == BUTTON_LEAVE || control == BUTTON_DUEL) {
        input_send_open(input, control == BUTTON_DUEL ? MODE_DUEL : input->sim->parent);
    } else {
        input_send(input, (Command){.kind = control == BUTTON_UNDO ? COMMAND_RUNE_UNDO
                                                                   : COMMAND_RUNE_CLEAR});
    }
}

// The rune screen by keyboard and gamepad, and by the mouse's wheel and right button.

static Cell within_tablet(const Input *input, Cell cell) {
    const Shape *outline = &input->sim->runes.grid.outline;
    return (Cell){clamp_i32(cell.row, 0, outline->rows - 1),
                  clamp_i32(cell.column, 0, outline->columns - 1)};
}

// The pointer leaves the cursor anywhere, so keys take it over from the nearest cell.
static void take_over(Input *input) {
    RunesInput *state = runes_input(input);
    state->cursor = within_tablet(input, state->cursor);
    state->carried.by_pointer = state->carried.over_inventory = false;
    carried_rune_aim(input);
}

// An empty inventory is passed by, to `beyond`.
static void go_to(Input *input, RunesZone zone, RunesZone beyond) {
    const bool passed = zone == ZONE_INVENTORY && input->sim->runes.shelf_count == 0;
    runes_input(input)->zone = passed ? beyond : zone;
    if (runes_input(input)->zone == ZONE_INVENTORY) {
        runes_choose_tile(input, runes_input(input)->tile);
    }
    input_list_controls(input);
}

static void walk_tablet(Input *input, Point way) {
    RunesInput *state = runes_input(input);
    const Cell next =
        within_tablet(input, (Cell){state->cursor.row + way.y, state->cursor.column + way.x});
    if (state->carried.id != 0 || !cell_equal(next, state->cursor)) {
        state->cursor = next;
        carried_rune_aim(input);
    } else if (way.y > 0) {
        go_to(input, input->layout.portrait ? ZONE_INVENTORY : ZONE_BUTTONS, ZONE_BUTTONS);
    } else if (way.x > 0 && !input->layout.portrait) {
        go_to(input, ZONE_INVENTORY, ZONE_TABLET);
    }
}

static void walk_inventory(Input *input, Point way) {
    const int32_t columns = runes_screen_layout(input).columns;
    const int32_t last = input->sim->runes.shelf_count - 1;
    const int32_t tile = min_i32(runes_input(input)->tile, last);
    const Cell next = {tile / columns + way.y, tile % columns + way.x};
    if (last < 0 || next.row > last / columns) {
        go_to(input, ZONE_BUTTONS, ZONE_BUTTONS);
    } else if (input->layout.portrait ? next.row < 0 : next.column < 0) {
        go_to(input, ZONE_TABLET, ZONE_TABLET);
    } else if (next.row >= 0 && next.column >= 0 && next.column < columns) {
        runes_choose_tile(input, next.row * columns + next.column);
    }
}

// False where the buttons should have the key.
static bool walk(Input *input, Point way) {
    take_over(input);
    if (runes_input(input)->zone == ZONE_TABLET) {
        walk_tablet(input, way);
    } else if (runes_input(input)->zone == ZONE_INVENTORY) {
        walk_inventory(input, way);
    } else if (way.y < 0) {
        go_to(input, ZONE_INVENTORY, ZONE_TABLET);
    }
    return way.y != 0 || runes_input(input)->zone != ZONE_BUTTONS;
}

static void lift(Input *input) {
    const ShelfRune *rune = runes_pointed(input);
    if (!rune) {
        return;
    }
    if (!runes_pointed_tile(input)) {
        carried_rune_lift_at_cursor(input, rune);
        return;
    }
    const Shape *shape = &rune->row->shape;
    const Cell grip = shape_turn_cell(shape, shape_heart(shape), rune->place.turns);
    if (rune->place.placed) {
        runes_input(input)->cursor =
            (Cell){rune->place.cell.row + grip.row, rune->place.cell.column + grip.column};
    }
    carried_rune_lift(input, rune, grip);
}

// After a rune from the inventory, the next one most likely comes from there too.
static void let_go(Input *input, void (*how)(Input *input)) {
    const ShelfRune *rune = runes_find(&input->sim->runes, runes_input(input)->carried.id);
    how(input);
    if (rune && !rune->place.placed) {
        go_to(input, ZONE_INVENTORY, ZONE_TABLET);
    }
}

static void remove_pointed(Input *input) {
    const ShelfRune *rune = runes_pointed(input);
    if (rune && rune->place.placed) {
        input_send(input, (Command){.kind = COMMAND_RUNE_REMOVE, .numbers = {rune->place.id}});
    }
}

static bool key_with_rune(Input *input, const KeyEvent *event) {
    if (key_means(event, INTENT_TURN_RUNE) || event->key == KEY_MOUSE_RIGHT ||
        event->key == KEY_WHEEL_DOWN) {
        carried_rune_turn(input, 1);
    } else if (event->key == KEY_WHEEL_UP) {
        carried_rune_turn(input, -1);
    } else if (key_means(event, INTENT_REMOVE_RUNE)) {
        carried_rune_put_away(input);
    } else if (key_means(event, INTENT_BACK) || key_means(event, INTENT_UNDO)) {
        let_go(input, carried_rune_put_back);
    } else if (key_confirms(event)) {
        let_go(input, runes_input(input)->carried.over_inventory ? carried_rune_put_away
                                                                 : carried_rune_drop);
    }
    return true;
}

static bool key_without_rune(Input *input, const KeyEvent *event) {
    const RunesLayout layout = runes_screen_layout(input);
    const int32_t wheel = (event->key == KEY_WHEEL_DOWN) - (event->key == KEY_WHEEL_UP);
    const int32_t pages = (event->key == KEY_PAGE_DOWN) - (event->key == KEY_PAGE_UP);
    if (key_means(event, INTENT_REMOVE_RUNE) || event->key == KEY_MOUSE_RIGHT) {
        remove_pointed(input);
    } else if (key_means(event, INTENT_UNDO)) {
        input_send(input, (Command){.kind = COMMAND_RUNE_UNDO});
    } else if (key_confirms(event) && runes_input(input)->zone != ZONE_BUTTONS) {
        take_over(input);
        lift(input);
    } else if (wheel != 0) {
        runes_scroll_to(input, runes_scroll(input) + wheel * layout.pitch / 2);
    } else if (pages != 0) {
        runes_input(input)->tile +=
            pages * layout.columns * max_i32(1, layout.list.h / layout.pitch);
        go_to(input, ZONE_INVENTORY, ZONE_BUTTONS);
    } else if (event->key == KEY_TAB || event->key == KEY_PAD_LEFT_SHOULDER) {
        take_over(input);
        go_to(input, (runes_input(input)->zone + 1) % ZONE_COUNT, ZONE_TABLET);
    } else {
        return false;
    }
    return true;
}

static bool runes_key(Input *input, const KeyEvent *event) {
    const Point way = key_way(event);
    if (way.x != 0 || way.y != 0) {
        return walk(input, way);
    }
    return event->down &&
           (runes_input(input)->carried.id != 0 ? key_with_rune : key_without_rune)(input, event);
}

// The rune screen under the pointer. A rune is dragged, or picked up by one click and dropped by
// the next.

enum { CLICK_SLACK = 8 };

// The tile is much larger than the stone on it, so a press beside the stone takes its nearest cell.
static Cell nearest_cell(const Shape *shape, CellGrid grid, Point point) {
    const ShapeCells cells = shape_cells(shape);
    Cell nearest = cells.items[0];
    int32_t min = INT32_MAX;
    for (int32_t i = 0; i < cells.count; i++) {
        const Point middle = rect_centre(cell_grid_rect(grid, cells.items[i]));
        const int32_t distance = abs(middle.x - point.x) + abs(middle.y - point.y);
        if (distance < min) {
            min = distance;
            nearest = cells.items[i];
        }
    }
    return nearest;
}

static void lift_from_tile(Input *input, const RunesLayout *layout, const ShelfRune *rune) {
    const RuneBoard *runes = &input->sim->runes;
    const Shape *shape = &rune->row->shape;
    runes_input(input)->tile = (int32_t)(rune - runes->shelf);
    const RuneTile tile = runes_tile(layout, runes, runes_input(input)->tile, runes_scroll(input));
    const Cell grip = nearest_cell(shape, tile.stone, input->pointer);
    carried_rune_lift(input, rune, shape_turn_cell(shape, grip, rune->place.turns));
    runes_input(input)->carried.over_inventory = true;
}

static void drag_bar(Input *input, const RunesLayout *layout) {
    const int32_t thumb = runes_thumb(layout, 0).h;
    const int32_t travel = max_i32(1, layout->bar.h - thumb);
    const int64_t along = clamp_i32(input->pointer.y - layout->bar.y - thumb / 2, 0, travel);
    runes_scroll_to(input, (int32_t)(along * layout->scroll_max / travel));
}

static void press(Input *input, const RunesLayout *layout) {
    RunesInput *state = runes_input(input);
    const ShelfRune *rune = runes_pointed(input);
    state->pressed_at = input->pointer;
    state->travelled = state->carried.id != 0;
    if (state->carried.id != 0) {
        return;
    }
    state->on_bar = rect_holds(layout->bar, input->pointer);
    if (runes_pointed_tile(input)) {
        lift_from_tile(input, layout, rune);
    } else if (rune) {
        carried_rune_lift_at_cursor(input, rune);
    }
}

static void release(Input *input) {
    if (!runes_input(input)->travelled) {
        return;
    }
    if (runes_input(input)->carried.over_inventory) {
        carried_rune_put_away(input);
    } else {
        carried_rune_drop(input);
    }
}

static void runes_pointer(Input *input, const PointerEvent *event) {
    RunesInput *state = runes_input(input);
    const RunesLayout layout = runes_screen_layout(input);
    if (event->phase == POINTER_CANCEL) {
        state->on_bar = false;
        carried_rune_put_back(input);
        return;
    }
    state->cursor = cell_grid_cell(layout.tablet, event->at);
    state->carried.by_pointer = true;
    state->carried.over_inventory = rect_holds(layout.inventory, event->at);
    state->travelled |=
        abs(event->at.x - state->pressed_at.x) + abs(event->at.y - state->pressed_at.y) >
        layout_px(&input->layout, CLICK_SLACK);
    carried_rune_aim(input);
    if (event->phase == POINTER_DOWN) {
        press(input, &layout);
    }
    if (state->on_bar) {
        drag_bar(input, &layout);
    }
    if (event->phase == POINTER_UP) {
        state->on_bar = false;
        release(input);
    }
}

const Screen runes_screen = {
    .state_size = sizeof(RunesInput),
    .back = BACK_GOES_HOME,
    .enter = enter,
    .resize = resize,
    .list_controls = list_controls,
    .use = use,
    .pointer = runes_pointer,
    .key = runes_key,
    .step = carried_rune_aim, // a reload takes the preview away, and may take the rune
};
