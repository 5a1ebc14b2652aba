#include "screens/shared/board_input.h"

#include "screens/screens.h"
#include "sim/sim.h"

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
    *board_input(input) = (BoardInput){
        .cursor = fresh ? middle : board_input(input)->cursor,
        .steered = input->device != DEVICE_POINTER,
        .hints_asked = board_input(input)->hints_asked,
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
    BoardInput *state = board_input(input);
    const SwapAnswer answer = ask(input->sim, &state->held);
    if (answer == SWAP_ALLOWED) {
        input_send(input, state->held);
        state->hinting = false;
        state->hint_wanted = false;
        state->undos_advised =
            state->held.kind == COMMAND_UNDO ? max_i32(state->undos_advised - 1, 0) : 0;
        state->idle_ticks = 0;
    }
    state->held_ticks = answer == SWAP_BUSY ? state->held_ticks - 1 : 0;
}

static void send_when_free(Input *input, Command command) {
    board_input(input)->selected = false;
    board_input(input)->held = command;
    board_input(input)->held_ticks = HOLD_TICKS + 1;
    try_held(input);
}

static void swap_with(Input *input, Cell other) {
    BoardInput *state = board_input(input);
    send_when_free(input, (Command){.kind = COMMAND_SWAP, .cells = {state->cursor, other}});
    state->cursor = other;
    state->dragging = false;
}

static Cell cell_towards(Cell cell, Point way) {
    return (Cell){cell.row + (way.y > 0) - (way.y < 0), cell.column + (way.x > 0) - (way.x < 0)};
}

static void press(Input *input, Point at) {
    BoardInput *state = board_input(input);
    Cell cell;
    state->steered = false;
    if (!board_cell_at(board_place(&input->layout, input->sim), at, &cell) ||
        !board_is_loose(&input->sim->round.board, cell)) {
        state->selected = false;
        return;
    }
    const int32_t apart =
        abs(cell.row - state->cursor.row) + abs(cell.column - state->cursor.column);
    if (state->selected && apart == 1) {
        swap_with(input, cell);
        return;
    }
    state->deselects = state->selected && apart == 0;
    state->cursor = cell;
    state->selected = true;
    state->dragging = true;
    state->grabbed_at = at;
    state->pull = (Point){0, 0};
}

static void drag(Input *input, Point at) {
    BoardInput *state = board_input(input);
    const int32_t side = board_place(&input->layout, input->sim).side;
    const int32_t x = (at.x - state->grabbed_at.x) * MILLI / side;
    const int32_t y = (at.y - state->grabbed_at.y) * MILLI / side;
    const int32_t distance = max_i32(abs(x), abs(y));
    const Point pull = abs(x) >= abs(y) ? (Point){x, 0} : (Point){0, y};
    const Cell other = cell_towards(state->cursor, pull);
    const bool on_board = board_is_loose(&input->sim->round.board, other);
    const int32_t max = on_board ? SWAP_PULL : CLICK_PULL / 2;
    state->pull = (Point){clamp_i32(pull.x, -max, max), clamp_i32(pull.y, -max, max)};
    state->deselects = state->deselects || distance >= SWAP_PULL;
    if (on_board && distance >= SWAP_PULL) {
        swap_with(input, other);
    }
}

// A press during a finale skips it.
static bool skips(Input *input) {
    const bool skippable = sim_hud(input->sim).skippable;
    if (skippable) {
        input_send(input, (Command){.kind = COMMAND_SETTLE});
    }
    return skippable;
}

void board_input_pointer(Input *input, const PointerEvent *event) {
    BoardInput *state = board_input(input);
    if (event->phase == POINTER_DOWN && !skips(input)) {
        press(input, event->at);
    } else if (state->dragging && event->phase != POINTER_CANCEL) {
        drag(input, event->at);
    }
    if (state->dragging && (event->phase == POINTER_UP || event->phase == POINTER_CANCEL)) {
        state->dragging = false;
        state->selected = !state->deselects && event->phase == POINTER_UP;
    }
}

// The cursor crosses gaps and crates too, so that every island is in reach.
static void steer(Input *input, const KeyEvent *event) {
    BoardInput *state = board_input(input);
    const Board *board = &input->sim->round.board;
    const Cell next = cell_towards(state->cursor, key_way(event));
    state->steered = true;
    if (!state->selected) {
        state->cursor = (Cell){clamp_i32(next.row, 0, board->match.rows - 1),
                               clamp_i32(next.column, 0, board->match.columns - 1)};
    } else if (!event->repeated && board_is_loose(board, next)) {
        swap_with(input, next);
    }
}

bool board_input_key(Input *input, const KeyEvent *event) {
    BoardInput *state = board_input(input);
    const Point way = key_way(event);
    if (way.x || way.y) {
        steer(input, event);
    } else if (key_presses(event, INTENT_HINT)) {
        board_input_hint(input);
    } else if (key_presses(event, INTENT_UNDO) && sim_hud(input->sim).has_undo) {
        board_input_undo(input);
    } else if (key_confirms(event) || (state->selected && key_presses(event, INTENT_BACK) &&
                                       input->device == DEVICE_PAD)) {
        state->selected = !skips(input) && !state->selected &&
                          board_is_loose(&input->sim->round.board, state->cursor);
        state->steered = true;
        state->dragging = false;
    } else {
        return false;
    }
    return true;
}

static void show_hint(Input *input) {
    BoardInput *state = board_input(input);
    const Hint hint = sim_mode(input->sim)->hint(input->sim);
    state->hinting = hint.found;
    state->hint = hint.swap;
    state->undos_advised = hint.undos;
}

void board_input_hint(Input *input) {
    BoardInput *state = board_input(input);
    state->hint_wanted = sim_mode(input->sim)->is_ranked && state->idle_ticks < ASKED_HINT_TICKS;
    if (!state->hint_wanted) {
        show_hint(input);
        state->hints_asked++;
    }
}

void board_input_undo(Input *input) {
    send_when_free(input, (Command){.kind = COMMAND_UNDO});
}

void board_input_step(Input *input) {
    const Sim *sim = input->sim;
    BoardInput *state = board_input(input);
    if (state->held_ticks > 0) {
        try_held(input);
    }
    if (sim->round.board.outcome.step > 0 || !sim->round.open) {
        state->hinting = false;
    }
    state->idle_ticks = board_is_at_rest(&sim->round.board) ? state->idle_ticks + 1 : 0;
    const bool wanted = sim->progress.board_lesson_due ? state->idle_ticks == LESSON_TICKS
                                                       : state->idle_ticks == HINT_TICKS &&
                                                             sim->settings.values[SETTING_HINTS];
    if (state->hint_wanted) {
        board_input_hint(input);
    } else if (wanted && !state->hinting &&
               sim->round.board.match.rules.new_gems) { // never a puzzle
        show_hint(input);
    }
}

bool board_input_is_busy(const Input *input) {
    return board_input(input)->held_ticks > 0;
}

enum { FRAME_SHARE = 48, BOARD_SIDE = 664, COLUMN_WIDTH = 216, HEADING_HEIGHT = 84 };

static RoundLayout side_by_side(const Layout *layout) {
    const int32_t gap = layout_px(layout, SPACE_MEDIUM);
    const int32_t spare = layout->window.w - layout_px(layout, BOARD_SIDE + 2 * COLUMN_WIDTH);
    const int32_t aisle = min_i32(spare / 4, layout_px(layout, SPACE_HUGE));
    const int32_t width = layout_px(layout, COLUMN_WIDTH);
    RoundLayout round = {.board = layout_centred(layout, BOARD_SIDE, BOARD_SIDE)};
    Rect left = {round.board.x - aisle - width, round.board.y + gap, width,
                 round.board.h - 2 * gap};
    Rect right = {round.board.x + round.board.w + aisle, left.y, width, left.h};
    round.heading = rect_cut_top(&left, layout_px(layout, HEADING_HEIGHT), gap);
    round.score = rect_cut_top(&left, layout_px(layout, 140), gap);
    round.tip = rect_cut_top(&left, layout_px(layout, 130), gap);
    round.dial = rect_cut_top(&right, layout_px(layout, 200), gap);
    round.meters = rect_cut_top(&right, layout_px(layout, 190), gap);
    round.buttons = rect_cut_bottom(&right, layout_px(layout, BUTTON_HEIGHT), 0);
    return round;
}

static RoundLayout stacked(const Layout *layout) {
    enum { TOP = 116, WIDTH = PORTRAIT_WIDTH - 2 * SPACE_MEDIUM };
    const int32_t gap = layout_px(layout, SPACE_SMALL);
    const int32_t wanted = layout_px(layout, TOP + WIDTH + BUTTON_HEIGHT + 6 * SPACE_SMALL);
    Rect rest = rect_around(rect_centre(layout->window), layout_px(layout, WIDTH),
                            min_i32(wanted, layout->window.h - 2 * gap));
    Rect top = rect_cut_top(&rest, layout_px(layout, TOP), gap);
    Rect bottom = rect_cut_bottom(&rest, layout_px(layout, BUTTON_HEIGHT), gap);
    RoundLayout round = {.board = rest};
    const int32_t heading = layout_px(layout, HEADING_HEIGHT);
    if (top.y >= 2 * heading) { // callouts need room above it
        round.heading = (Rect){top.x, top.y - gap - heading, top.w, heading};
    }
    round.score = rect_cut_left(&top, layout_px(layout, 260), 2 * gap);
    round.meters = rect_cut_right(&top, layout_px(layout, 260), 2 * gap);
    round.dial = top;
    round.buttons = rect_cut_right(&bottom, layout_px(layout, COLUMN_WIDTH), gap);
    round.tip = bottom;
    return round;
}

RoundLayout round_layout(const Layout *layout) {
    return layout->portrait ? stacked(layout) : side_by_side(layout);
}

BoardPlace board_place_in(Rect area, int32_t rows, int32_t columns) {
    const int32_t frame = min_i32(area.w, area.h) / FRAME_SHARE;
    const Rect inside = rect_inset(area, frame);
    const int32_t side = max_i32(1, min_i32(inside.w / columns, inside.h / rows));
    return (BoardPlace){rect_around(rect_centre(area), side * columns, side * rows), side, frame};
}

BoardPlace board_place(const Layout *layout, const Sim *sim) {
    const Board *board = &sim->round.board;
    const Screen *screen = screen_table[screen_of_mode(sim->mode)];
    const Rect area = screen->board_area ? screen->board_area(layout) : round_layout(layout).board;
    return board->match.rows ? board_place_in(area, board->match.rows, board->match.columns)
                             : board_place_in(area, sim->settings.values[SETTING_ROWS],
                                              sim->settings.values[SETTING_COLUMNS]);
}

bool board_cell_at(BoardPlace place, Point point, Cell *cell) {
    *cell = (Cell){(point.y - place.cells.y) / place.side, (point.x - place.cells.x) / place.side};
    return rect_holds(place.cells, point);
}

Rect board_cell_rect(BoardPlace place, Cell cell) {
    return cell_grid_rect((CellGrid){{place.cells.x, place.cells.y}, place.side}, cell);
}
