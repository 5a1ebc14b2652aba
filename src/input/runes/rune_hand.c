#include "input/runes/rune_hand.h"

#include "input/input.h"

static const ShelfRune *held(const Input *input) {
    return runes_find(&input->sim->runes, input->runes.hand.id);
}

static Cell corner_of(const RunesInput *page) {
    return (Cell){page->cursor.row - page->hand.grip.row,
                  page->cursor.column - page->hand.grip.column};
}

void rune_hand_lift(Input *input, const ShelfRune *rune, Cell grip) {
    input->runes.hand = (RuneHand){
        .id = rune->place.id,
        .turns = rune->place.turns,
        .grip = grip,
        .by_pointer = input->device == DEVICE_POINTER,
    };
    input->runes.zone = ZONE_TABLET;
    rune_hand_aim(input);
}

void rune_hand_lift_at_cursor(Input *input, const ShelfRune *rune) {
    const Cell cursor = input->runes.cursor;
    rune_hand_lift(
        input, rune,
        (Cell){cursor.row - rune->place.cell.row, cursor.column - rune->place.cell.column});
}

void rune_hand_aim(Input *input) {
    const RuneBoard *runes = &input->sim->runes;
    RuneHand *hand = &input->runes.hand;
    const Cell corner = corner_of(&input->runes);
    if (!held(input)) {
        *hand = (RuneHand){0};
    } else if (!runes->hovering || runes->hover.id != hand->id ||
               runes->hover.turns != hand->turns || !cell_equal(runes->hover.corner, corner)) {
        input_send(input, runes_command(COMMAND_RUNE_HOVER, hand->id, corner, hand->turns));
    }
}

void rune_hand_turn(Input *input, int32_t turns) {
    const ShelfRune *rune = held(input);
    RuneHand *hand = &input->runes.hand;
    if (rune) {
        const Shape before = shape_turned(&rune->row->shape, hand->turns);
        hand->grip = shape_turn_cell(&before, hand->grip, turns);
        hand->turns = turns_wrapped(hand->turns + turns);
        rune_hand_aim(input);
    }
}

static void let_go(Input *input, Command command) {
    if (held(input)) {
        input_send(input, command);
    }
    input->runes.hand = (RuneHand){0};
}

void rune_hand_drop(Input *input) {
    const RuneHand *hand = &input->runes.hand;
    let_go(input,
           runes_command(COMMAND_RUNE_PLACE, hand->id, corner_of(&input->runes), hand->turns));
}

void rune_hand_put_away(Input *input) {
    let_go(input, (Command){.kind = COMMAND_RUNE_REMOVE, .numbers = {input->runes.hand.id}});
}

// Sends it to where it is already. That changes nothing, and tells a recording that it was let go.
void rune_hand_put_back(Input *input) {
    const ShelfRune *rune = held(input);
    if (rune && rune->place.placed) {
        let_go(input, runes_command(COMMAND_RUNE_PLACE, rune->place.id, rune->place.cell,
                                    rune->place.turns));
    } else {
        rune_hand_put_away(input);
    }
}
