// The rune screen by keyboard and gamepad, and by the mouse's wheel and right button.
#include "input/runes/runes_page.h"

#include "input/input.h"

static Cell within_tablet(const Input *input, Cell cell) {
    const Shape *outline = &input->sim->runes.grid.outline;
    return (Cell){clamp_i32(cell.row, 0, outline->rows - 1),
                  clamp_i32(cell.column, 0, outline->columns - 1)};
}

// The pointer leaves the cursor anywhere, so keys take it over from the nearest cell.
static void take_over(Input *input) {
    RunesInput *page = &input->runes;
    page->cursor = within_tablet(input, page->cursor);
    page->hand.by_pointer = page->hand.over_inventory = false;
    rune_hand_aim(input);
}

void runes_choose_tile(Input *input, int32_t index) {
    const RuneBoard *runes = &input->sim->runes;
    const RunesLayout layout = runes_page_layout(input);
    input->runes.tile = clamp_i32(index, 0, runes->shelf_count - 1);
    const int32_t top = input->runes.tile / layout.columns * layout.pitch;
    const int32_t min = top + layout.pitch + layout.gap - layout.list.h;
    runes_page_scroll_to(input, clamp_i32(runes_page_scroll(input), min, top));
}

// An empty inventory is passed by, to `beyond`.
static void go_to(Input *input, RunesZone zone, RunesZone beyond) {
    const bool passed = zone == ZONE_INVENTORY && input->sim->runes.shelf_count == 0;
    input->runes.zone = passed ? beyond : zone;
    if (input->runes.zone == ZONE_INVENTORY) {
        runes_choose_tile(input, input->runes.tile);
    }
    input_list_controls(input);
}

static void walk_tablet(Input *input, Point way) {
    RunesInput *page = &input->runes;
    const Cell next =
        within_tablet(input, (Cell){page->cursor.row + way.y, page->cursor.column + way.x});
    if (page->hand.id != 0 || !cell_equal(next, page->cursor)) {
        page->cursor = next;
        rune_hand_aim(input);
    } else if (way.y > 0) {
        go_to(input, input->layout.portrait ? ZONE_INVENTORY : ZONE_BUTTONS, ZONE_BUTTONS);
    } else if (way.x > 0 && !input->layout.portrait) {
        go_to(input, ZONE_INVENTORY, ZONE_TABLET);
    }
}

static void walk_inventory(Input *input, Point way) {
    const int32_t columns = runes_page_layout(input).columns;
    const int32_t last = input->sim->runes.shelf_count - 1;
    const int32_t tile = min_i32(input->runes.tile, last);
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
    if (input->runes.zone == ZONE_TABLET) {
        walk_tablet(input, way);
    } else if (input->runes.zone == ZONE_INVENTORY) {
        walk_inventory(input, way);
    } else if (way.y < 0) {
        go_to(input, ZONE_INVENTORY, ZONE_TABLET);
    }
    return way.y != 0 || input->runes.zone != ZONE_BUTTONS;
}

static void lift(Input *input) {
    const ShelfRune *rune = runes_page_pointed(input);
    if (!rune) {
        return;
    }
    if (!runes_page_tile(input)) {
        rune_hand_lift_at_cursor(input, rune);
        return;
    }
    const Shape *shape = &rune->row->shape;
    const Cell grip = shape_turn_cell(shape, shape_heart(shape), rune->place.turns);
    if (rune->place.placed) {
        input->runes.cursor =
            (Cell){rune->place.cell.row + grip.row, rune->place.cell.column + grip.column};
    }
    rune_hand_lift(input, rune, grip);
}

// After a rune from the inventory, the next one most likely comes from there too.
static void let_go(Input *input, void (*how)(Input *input)) {
    const ShelfRune *rune = runes_find(&input->sim->runes, input->runes.hand.id);
    how(input);
    if (rune && !rune->place.placed) {
        go_to(input, ZONE_INVENTORY, ZONE_TABLET);
    }
}

static void remove_pointed(Input *input) {
    const ShelfRune *rune = runes_page_pointed(input);
    if (rune && rune->place.placed) {
        input_send(input, (Command){.kind = COMMAND_RUNE_REMOVE, .numbers = {rune->place.id}});
    }
}

static bool key_with_rune(Input *input, const KeyEvent *event) {
    if (key_means(event, INTENT_TURN_RUNE) || event->key == KEY_MOUSE_RIGHT ||
        event->key == KEY_WHEEL_DOWN) {
        rune_hand_turn(input, 1);
    } else if (event->key == KEY_WHEEL_UP) {
        rune_hand_turn(input, -1);
    } else if (key_means(event, INTENT_REMOVE_RUNE)) {
        rune_hand_put_away(input);
    } else if (key_means(event, INTENT_BACK) || key_means(event, INTENT_UNDO)) {
        let_go(input, rune_hand_put_back);
    } else if (key_confirms(event)) {
        let_go(input, input->runes.hand.over_inventory ? rune_hand_put_away : rune_hand_drop);
    }
    return true;
}

static bool key_without_rune(Input *input, const KeyEvent *event) {
    const RunesLayout layout = runes_page_layout(input);
    const int32_t wheel = (event->key == KEY_WHEEL_DOWN) - (event->key == KEY_WHEEL_UP);
    const int32_t pages = (event->key == KEY_PAGE_DOWN) - (event->key == KEY_PAGE_UP);
    if (key_means(event, INTENT_REMOVE_RUNE) || event->key == KEY_MOUSE_RIGHT) {
        remove_pointed(input);
    } else if (key_means(event, INTENT_UNDO)) {
        input_send(input, (Command){.kind = COMMAND_RUNE_UNDO});
    } else if (key_confirms(event) && input->runes.zone != ZONE_BUTTONS) {
        take_over(input);
        lift(input);
    } else if (wheel != 0) {
        runes_page_scroll_to(input, runes_page_scroll(input) + wheel * layout.pitch / 2);
    } else if (pages != 0) {
        input->runes.tile += pages * layout.columns * max_i32(1, layout.list.h / layout.pitch);
        go_to(input, ZONE_INVENTORY, ZONE_BUTTONS);
    } else if (event->key == KEY_TAB || event->key == KEY_PAD_LEFT_SHOULDER) {
        take_over(input);
        go_to(input, (input->runes.zone + 1) % ZONE_COUNT, ZONE_TABLET);
    } else {
        return false;
    }
    return true;
}

bool runes_key(Input *input, const KeyEvent *event) {
    const Point way = key_way(event);
    if (way.x != 0 || way.y != 0) {
        return walk(input, way);
    }
    return event->down &&
           (input->runes.hand.id != 0 ? key_with_rune : key_without_rune)(input, event);
}
