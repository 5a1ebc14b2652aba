// The rune screen under the pointer. A rune is dragged, or picked up by one click and dropped by
// the next.
#include "input/runes/runes_page.h"

#include "input/input.h"

#include <stdlib.h>

enum { CLICK_SLACK = 8 };

// The tile is much larger than the stone on it, so a press beside the stone takes its nearest cell.
static Cell nearest_cell(const Shape *shape, Lattice lattice, Point point) {
    const ShapeCells cells = shape_cells(shape);
    Cell nearest = cells.items[0];
    int32_t min = INT32_MAX;
    for (int32_t i = 0; i < cells.count; i++) {
        const Point middle = rect_centre(lattice_rect(lattice, cells.items[i]));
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
    input->runes.tile = (int32_t)(rune - runes->shelf);
    const RuneTile tile = runes_tile(layout, runes, input->runes.tile, runes_page_scroll(input));
    const Cell grip = nearest_cell(shape, tile.stone, input->pointer);
    rune_hand_lift(input, rune, shape_turn_cell(shape, grip, rune->place.turns));
    input->runes.hand.over_inventory = true;
}

static void drag_bar(Input *input, const RunesLayout *layout) {
    const int32_t thumb = runes_thumb(layout, 0).h;
    const int32_t travel = max_i32(1, layout->bar.h - thumb);
    const int64_t along = clamp_i32(input->pointer.y - layout->bar.y - thumb / 2, 0, travel);
    runes_page_scroll_to(input, (int32_t)(along * layout->scroll_max / travel));
}

static void press(Input *input, const RunesLayout *layout) {
    RunesInput *page = &input->runes;
    const ShelfRune *rune = runes_page_pointed(input);
    page->pressed_at = input->pointer;
    page->travelled = page->hand.id != 0;
    if (page->hand.id != 0) {
        return;
    }
    page->on_bar = rect_holds(layout->bar, input->pointer);
    if (runes_page_tile(input)) {
        lift_from_tile(input, layout, rune);
    } else if (rune) {
        rune_hand_lift_at_cursor(input, rune);
    }
}

static void release(Input *input) {
    if (!input->runes.travelled) {
        return;
    }
    if (input->runes.hand.over_inventory) {
        rune_hand_put_away(input);
    } else {
        rune_hand_drop(input);
    }
}

void runes_pointer(Input *input, const PointerEvent *event) {
    RunesInput *page = &input->runes;
    const RunesLayout layout = runes_page_layout(input);
    if (event->phase == POINTER_CANCEL) {
        page->on_bar = false;
        rune_hand_put_back(input);
        return;
    }
    page->cursor = lattice_cell(layout.tablet, event->at);
    page->hand.by_pointer = true;
    page->hand.over_inventory = rect_holds(layout.inventory, event->at);
    page->travelled |=
        abs(event->at.x - page->pressed_at.x) + abs(event->at.y - page->pressed_at.y) >
        layout_px(&input->layout, CLICK_SLACK);
    rune_hand_aim(input);
    if (event->phase == POINTER_DOWN) {
        press(input, &layout);
    }
    if (page->on_bar) {
        drag_bar(input, &layout);
    }
    if (event->phase == POINTER_UP) {
        page->on_bar = false;
        release(input);
    }
}
