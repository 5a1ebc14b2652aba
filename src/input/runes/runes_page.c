#include "input/runes/runes_page.h"

#include "input/input.h"
#include "sim/modes/duel.h"

enum { BUTTON_LEAVE = 1, BUTTON_UNDO, BUTTON_CLEAR, BUTTON_DUEL };

RunesLayout runes_page_layout(const Input *input) {
    return runes_layout(&input->layout, &input->sim->runes);
}

int32_t runes_page_scroll(const Input *input) {
    return min_i32(input->runes.scroll, runes_page_layout(input).scroll_max);
}

void runes_page_scroll_to(Input *input, int32_t scroll) {
    input->runes.scroll = clamp_i32(scroll, 0, runes_page_layout(input).scroll_max);
}

const ShelfRune *runes_page_tile(const Input *input) {
    const RuneBoard *runes = &input->sim->runes;
    const RunesInput *page = &input->runes;
    if (input->device != DEVICE_POINTER) {
        const bool there = page->zone == ZONE_INVENTORY && runes->shelf_count > 0;
        return there ? &runes->shelf[min_i32(page->tile, runes->shelf_count - 1)] : NULL;
    }
    const RunesLayout layout = runes_page_layout(input);
    const int32_t scroll = runes_page_scroll(input);
    for (int32_t i = 0; rect_holds(layout.list, input->pointer) && i < runes->shelf_count; i++) {
        if (rect_holds(runes_tile(&layout, runes, i, scroll).rect, input->pointer)) {
            return &runes->shelf[i];
        }
    }
    return NULL;
}

const ShelfRune *runes_page_pointed(const Input *input) {
    const RuneBoard *runes = &input->sim->runes;
    const ShelfRune *tile = runes_page_tile(input);
    if (tile || (input->device != DEVICE_POINTER && input->runes.zone != ZONE_TABLET)) {
        return tile;
    }
    const Cell cell = input->device == DEVICE_POINTER
                          ? lattice_cell(runes_page_layout(input).tablet, input->pointer)
                          : input->runes.cursor;
    return runes_find(runes, rune_grid_at(&runes->grid, cell));
}

static void enter(Input *input, bool fresh) {
    const RuneBoard *runes = &input->sim->runes;
    (void)fresh;
    input->runes = (RunesInput){
        .zone = runes->shelf_count > 0 ? ZONE_INVENTORY : ZONE_BUTTONS,
        .cursor = shape_heart(&runes->grid.outline),
    };
    const ShelfRune *won = runes_find(runes, duel_state(input->sim)->rune_won);
    if (won && !won->place.placed) {
        runes_choose_tile(input, (int32_t)(won - runes->shelf));
    }
}

static void list_controls(Input *input) {
    const RuneBoard *runes = &input->sim->runes;
    const Control buttons[] = {
        {BUTTON_LEAVE, .label = N_("Main menu"), .icon = "back"},
        {BUTTON_UNDO, .label = N_("Undo"), .icon = "undo", .disabled = runes->journal.changes == 0},
        {BUTTON_CLEAR, .label = N_("Clear all"), .icon = "trash",
         .disabled = runes->placed_count == 0},
        {BUTTON_DUEL, .label = N_("Duel"), .icon = "swords", .primary = true},
    };
    const Rect row = runes_page_layout(input).buttons;
    for (int32_t i = 0; i < COUNT_OF(buttons); i++) {
        Control button = buttons[i];
        button.rect =
            rect_column(row, i, COUNT_OF(buttons), layout_px(&input->layout, SPACE_MEDIUM));
        button.disabled |= input->runes.hand.id != 0;
        button.pointer_only = input->runes.zone != ZONE_BUTTONS;
        controls_add(&input->controls, button);
    }
}

static void use(Input *input, int32_t control, int32_t value) {
    (void)value;
    if (control == BUTTON_LEAVE || control == BUTTON_DUEL) {
        input_send_open(input, control == BUTTON_DUEL ? MODE_DUEL : MODE_TITLE);
    } else {
        input_send(input, (Command){.kind = control == BUTTON_UNDO ? COMMAND_RUNE_UNDO
                                                                   : COMMAND_RUNE_CLEAR});
    }
}

const PageRules runes_page = {
    .name = "runes",
    .enter = enter,
    .list_controls = list_controls,
    .use = use,
    .pointer = runes_pointer,
    .key = runes_key,
    .step = rune_hand_aim, // a reload takes the preview away, and may take the rune
};
