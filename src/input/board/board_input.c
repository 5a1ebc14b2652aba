#include "input/board/board_input.h"

#include "input/input.h"

#include <stdlib.h>

enum {
    HOLD_TICKS = 200 / TICK_MS,
    HINT_TICKS = 7 * TICKS_PER_SECOND,
    ASKED_HINT_TICKS = 3 * TICKS_PER_SECOND, // in a ranked round, so that it costs the combo
    LESSON_TICKS = TICKS_PER_SECOND / 2,
    SWAP_PULL = 400, // thousandths of a cell
    CLICK_PULL = 150,
};

void board_input_enter(Input *input, bool fresh) {
    const Board *board = &input->sim->round.board;
    const Cell middle = {(board->match.rows - 1) / 2, (board->match.columns - 1) / 2};
    input->board = (BoardInput){
        .cursor = fresh ? middle : input->board.cursor,
        .steered = input->device != DEVICE_POINTER,
        .hints_asked = input->board.hints_asked,
    };
}

static SwapAnswer ask(const Sim *sim, const Command *command) {
    if (command->kind == COMMAND_SWAP) {
        return round_ask_swap(&sim->round, (Swap){command->cells[0], command->cells[1]});
    }
    return !board_is_at_rest(&sim->round.board) ? SWAP_BUSY
           : sim_hud(sim).undos > 0             ? SWAP_ALLOWED
                                                : SWAP_REFUSED;
}

static void try_held(Input *input) {
    BoardInput *hand = &input->board;
    const SwapAnswer answer = ask(input->sim, &hand->held);
    if (answer == SWAP_ALLOWED) {
        input_send(input, hand->held);
        hand->hinting = false;
        hand->hint_wanted = false;
        hand->idle_ticks = 0;
    }
    hand->held_ticks = answer == SWAP_BUSY ? hand->held_ticks - 1 : 0;
}

static void send_when_free(Input *input, Command command) {
    input->board.selected = false;
    input->board.held = command;
    input->board.held_ticks = HOLD_TICKS + 1;
    try_held(input);
}

static void swap_with(Input *input, Cell other) {
    BoardInput *hand = &input->board;
    send_when_free(input, (Command){.kind = COMMAND_SWAP, .cells = {hand->cursor, other}});
    hand->cursor = other;
    hand->dragging = false;
}

static Cell cell_towards(Cell cell, Point way) {
    return (Cell){cell.row + (way.y > 0) - (way.y < 0), cell.column + (way.x > 0) - (way.x < 0)};
}

static void press(Input *input, Point at) {
    BoardInput *hand = &input->board;
    Cell cell;
    hand->steered = false;
    if (!board_cell_at(board_place(&input->layout, input->sim), at, &cell)) {
        hand->selected = false;
        return;
    }
    const int32_t apart = abs(cell.row - hand->cursor.row) + abs(cell.column - hand->cursor.column);
    if (hand->selected && apart == 1) {
        swap_with(input, cell);
        return;
    }
    hand->deselects = hand->selected && apart == 0;
    hand->cursor = cell;
    hand->selected = true;
    hand->dragging = true;
    hand->grabbed_at = at;
    hand->pull = (Point){0, 0};
}

static void drag(Input *input, Point at) {
    BoardInput *hand = &input->board;
    const int32_t side = board_place(&input->layout, input->sim).side;
    const int32_t x = (at.x - hand->grabbed_at.x) * MILLI / side;
    const int32_t y = (at.y - hand->grabbed_at.y) * MILLI / side;
    const int32_t distance = max_i32(abs(x), abs(y));
    const Point pull = abs(x) >= abs(y) ? (Point){x, 0} : (Point){0, y};
    const Cell other = cell_towards(hand->cursor, pull);
    const bool on_board = board_has_cell(&input->sim->round.board, other);
    const int32_t max = on_board ? SWAP_PULL : CLICK_PULL / 2;
    hand->pull = (Point){clamp_i32(pull.x, -max, max), clamp_i32(pull.y, -max, max)};
    hand->deselects = hand->deselects || distance >= SWAP_PULL;
    if (on_board && distance >= SWAP_PULL) {
        swap_with(input, other);
    }
}

void board_input_pointer(Input *input, const PointerEvent *event) {
    BoardInput *hand = &input->board;
    if (event->phase == POINTER_DOWN) {
        press(input, event->at);
    } else if (hand->dragging && event->phase != POINTER_CANCEL) {
        drag(input, event->at);
    }
    if (hand->dragging && (event->phase == POINTER_UP || event->phase == POINTER_CANCEL)) {
        hand->dragging = false;
        hand->selected = !hand->deselects && event->phase == POINTER_UP;
    }
}

static void steer(Input *input, const KeyEvent *event) {
    BoardInput *hand = &input->board;
    const Cell next = cell_towards(hand->cursor, key_way(event));
    hand->steered = true;
    if (!board_has_cell(&input->sim->round.board, next)) {
        return;
    }
    if (!hand->selected) {
        hand->cursor = next;
    } else if (!event->repeated) {
        swap_with(input, next);
    }
}

bool board_input_key(Input *input, const KeyEvent *event) {
    BoardInput *hand = &input->board;
    const Point way = key_way(event);
    if (way.x || way.y) {
        steer(input, event);
    } else if (key_presses(event, INTENT_HINT)) {
        board_input_hint(input);
    } else if (key_presses(event, INTENT_UNDO) && sim_takes(input->sim, COMMAND_UNDO)) {
        board_input_undo(input);
    } else if (key_confirms(event) ||
               (hand->selected && key_presses(event, INTENT_BACK) && input->device == DEVICE_PAD)) {
        hand->selected = !hand->selected;
        hand->steered = true;
        hand->dragging = false;
    } else {
        return false;
    }
    return true;
}

static void show_hint(Input *input) {
    const Sim *sim = input->sim;
    input->board.hinting =
        (sim_mode(sim)->is_ranked ? round_plain_hint : round_hint)(&sim->round, &input->board.hint);
}

void board_input_hint(Input *input) {
    BoardInput *hand = &input->board;
    hand->hint_wanted = sim_mode(input->sim)->is_ranked && hand->idle_ticks < ASKED_HINT_TICKS;
    if (!hand->hint_wanted) {
        show_hint(input);
        hand->hints_asked++;
    }
}

void board_input_undo(Input *input) {
    send_when_free(input, (Command){.kind = COMMAND_UNDO});
}

void board_input_step(Input *input) {
    const Sim *sim = input->sim;
    BoardInput *hand = &input->board;
    if (hand->held_ticks > 0) {
        try_held(input);
    }
    if (sim->round.board.outcome.gems > 0 || !sim->round.open) {
        hand->hinting = false;
    }
    hand->idle_ticks = board_is_at_rest(&sim->round.board) ? hand->idle_ticks + 1 : 0;
    const bool wanted = sim->progress.board_lesson_due
                            ? hand->idle_ticks == LESSON_TICKS
                            : hand->idle_ticks == HINT_TICKS && sim->settings.values[SETTING_HINTS];
    if (hand->hint_wanted) {
        board_input_hint(input);
    } else if (wanted && !hand->hinting) {
        show_hint(input);
    }
}
