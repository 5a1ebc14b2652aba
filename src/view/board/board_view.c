#include "view/board/board_view.h"

#include "view/board/board_flourishes.h"
#include "view/view.h"

#include <math.h>

enum { DEAL_US = 260000, DEAL_STAGGER_US = 14000, NUDGE_US = 260000, NUDGES = 3 };

void board_view_enter(View *view) {
    // A board that the program opens on is whole in its first frame.
    const bool deals = view->sim->tick > 0 && !view_setting(view, SETTING_REDUCED_MOTION);
    for (int32_t row = 0; row < BOARD_SIDE_MAX; row++) {
        for (int32_t column = 0; column < BOARD_SIDE_MAX; column++) {
            CellLook *look = &view->board.cells[row][column];
            const bool dealt =
                deals && board_has_cell(&view->sim->round.board, (Cell){row, column});
            eased_set(view->motion, &look->pop, 0);
            eased_fade(view->motion, &look->shrink, dealt,
                       dealt ? (int64_t)(row + column) * DEAL_STAGGER_US : 0, dealt ? DEAL_US : 0,
                       GR_EASE_OUT_BACK);
        }
    }
    eased_set(view->motion, &view->board.scatter, 0);
}

// The hint's gems lean together a few times and then stop, so that a board at rest costs nothing.
static void start_nudging(View *view) {
    gr_tween_def def = gr_tween_default();
    def.target = &view->board.nudge.value;
    def.duration_us = NUDGE_US;
    def.easing = GR_EASE_IN_OUT_SINE;
    def.repeat = 2 * NUDGES - 1;
    def.yoyo = true;
    gr_tween_replace(view->motion, &view->board.nudge.tween, &def);
}

static void observe_hand(View *view) {
    BoardView *board = &view->board;
    const BoardInput *hand = &view->input->board;
    const bool asked = hand->hints_asked != board->hints_asked;
    if (hand->hinting && (asked || !board->hinting)) {
        start_nudging(view);
        if (asked) {
            audio_play(view->audio, SOUND_HINT);
        }
    }
    if (hand->selected && !board->selected) {
        audio_play(view->audio, SOUND_SELECT);
    }
    if (hand->dragging) {
        board->pulled = hand->cursor;
        eased_to(view->motion, &board->pull_x, (float)hand->pull.x / MILLI, 0, GR_EASE_LINEAR);
        eased_to(view->motion, &board->pull_y, (float)hand->pull.y / MILLI, 0, GR_EASE_LINEAR);
    }
    board->hinting = hand->hinting;
    board->hints_asked = hand->hints_asked;
    board->selected = hand->selected;
}

// A dragged gem sets off from where it had been pulled to.
static void hand_over_pull(View *view, const BoardEvent *event) {
    BoardView *board = &view->board;
    board->dragged_swap = (Swap){event->cell, event->other};
    board->head_start =
        cell_equal(board->pulled, event->cell)
            ? board->pull_x.value * (float)(event->other.column - event->cell.column) +
                  board->pull_y.value * (float)(event->other.row - event->cell.row)
            : 0;
    eased_to(view->motion, &board->pull_x, 0, 0, GR_EASE_LINEAR);
    eased_to(view->motion, &board->pull_y, 0, 0, GR_EASE_LINEAR);
}

void board_view_observe(View *view) {
    const BoardEvents *events = &view->sim->round.events;
    for (int32_t i = 0; i < events->count; i++) {
        if (events->items[i].kind == BOARD_EVENT_SWAP) {
            hand_over_pull(view, &events->items[i]);
        }
        board_flourish(view, &events->items[i]);
    }
    observe_hand(view);
}

bool board_view_is_moving(const View *view) {
    return !board_is_at_rest(&view->sim->round.board);
}

static bool swap_has(Swap swap, Cell cell) {
    return cell_equal(swap.first, cell) || cell_equal(swap.second, cell);
}

// The pulled gem follows the pointer, and the one in its way gives ground.
static void pull(const BoardView *board, BoardPlace place, Cell cell, Vec *at) {
    const float x = board->pull_x.value;
    const float y = board->pull_y.value;
    const Cell other = {board->pulled.row + (y > 0) - (y < 0),
                        board->pulled.column + (x > 0) - (x < 0)};
    const float share = cell_equal(cell, board->pulled) ? 1.0f
                        : cell_equal(cell, other)       ? -1.0f
                                                        : 0.0f;
    at->x += share * x * (float)place.side;
    at->y += share * y * (float)place.side;
}

static void travel(const View *view, BoardPlace place, Cell cell, Pose *pose) {
    const GemMove *move = board_move(&view->sim->round.board, cell);
    float progress = gr_tween_sample(view->sim->motion, move->tween, view->ahead_us);
    if (move->reason == MOVE_SWAP && swap_has(view->board.dragged_swap, cell)) {
        progress = lerp(view->board.head_start, 1, progress);
    }
    pose->at = vec_lerp(cell_centre(place, move->from), pose->at, progress);
    if (move->reason == MOVE_FUSE) {
        pose->grow = (Vec){0.3f * progress, 0.3f * progress};
    }
}

static Pose pose_of(const View *view, BoardPlace place, Cell cell) {
    const BoardView *board = &view->board;
    const BoardInput *hand = &view->input->board;
    const CellLook *look = &board->cells[cell.row][cell.column];
    const float lift = cell_equal(cell, hand->cursor) ? 0.1f * board->lift.value : 0;
    const float grow = lift - look->shrink.value;
    Pose pose = {.at = cell_centre(place, cell), .grow = {grow, grow}};
    if (board_move(&view->sim->round.board, cell)->reason != MOVE_NONE) {
        travel(view, place, cell, &pose);
        return pose;
    }
    pose.at = vec_lerp(pose.at, cell_centre(place, look->origin), board->scatter.value);
    pull(board, place, cell, &pose.at);
    if (hand->hinting && swap_has(hand->hint, cell) &&
        !view_setting(view, SETTING_REDUCED_MOTION)) {
        const Cell other =
            cell_equal(cell, hand->hint.first) ? hand->hint.second : hand->hint.first;
        pose.at = vec_lerp(pose.at, cell_centre(place, other), 0.1f * board->nudge.value);
    }
    // One small hop.
    const float hop = 4 * look->bounce.value * (1 - look->bounce.value);
    pose.at.y -=
        view_setting(view, SETTING_REDUCED_MOTION) ? 0 : roundf(hop * (float)place.side / 14);
    return pose;
}

static void draw_gems(View *view, BoardPlace place) {
    const Board *board = &view->sim->round.board;
    const Cell top = view->input->board.cursor;
    for (int32_t row = 0; row < board->match.rows; row++) {
        for (int32_t column = 0; column < board->match.columns; column++) {
            const Cell cell = {row, column};
            if (!cell_equal(cell, top)) {
                draw_gem(view, board_gem(board, cell), place.side, pose_of(view, place, cell));
            }
        }
    }
    draw_gem(view, board_gem(board, top), place.side, pose_of(view, place, top));
}

// A removed gem swells and shrinks to nothing, or slides into the special that it makes.
static void draw_pops(View *view, BoardPlace place) {
    const Board *board = &view->sim->round.board;
    for (int32_t row = 0; row < board->match.rows; row++) {
        for (int32_t column = 0; column < board->match.columns; column++) {
            const Cell cell = {row, column};
            const CellLook *look = &view->board.cells[row][column];
            if (look->pop.value <= 0) {
                continue;
            }
            const float age = 1 - look->pop.value;
            const float gone = gr_ease(GR_EASE_IN_BACK, age);
            const float grow = gone < 0 ? -2 * gone : -gone;
            const Vec at =
                vec_lerp(cell_centre(place, cell), cell_centre(place, look->popped_towards),
                         gr_ease(GR_EASE_OUT_QUAD, age));
            draw_gem(view, look->popped, place.side, (Pose){.at = at, .grow = {grow, grow}});
        }
    }
}

static void draw_cursor(View *view, BoardPlace place) {
    BoardView *board = &view->board;
    const Input *input = view->input;
    const bool pointing = !input->board.steered;
    const int64_t glide_us = pointing || view->context.still ? 0 : QUICK_US * 2 / 3;
    eased_to(view->motion, &board->cursor_row, (float)input->board.cursor.row, glide_us,
             GR_EASE_OUT_QUAD);
    eased_to(view->motion, &board->cursor_column, (float)input->board.cursor.column, glide_us,
             GR_EASE_OUT_QUAD);
    Cell hovered;
    if (input->board.selected || !pointing) {
        Rect cell = board_cell_rect(place, (Cell){0, 0});
        cell.x += (int32_t)(board->cursor_column.value * (float)place.side);
        cell.y += (int32_t)(board->cursor_row.value * (float)place.side);
        draw_cell_outline(view, place, cell, input->board.selected ? GOLD : CREAM);
    } else if (!input->pointer_held && board_cell_at(place, input->pointer, &hovered)) {
        canvas_panel(view->canvas, board_cell_rect(place, hovered),
                     (Panel){.top = colour_mix(RAISED, MIST, 0.15f), .radius = place.side / 7});
    }
}

// A gem that a key has picked up shows the ways that it can go.
static void draw_ways(View *view, BoardPlace place, Cell cell) {
    static const Cell steps[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    const int32_t size = place.side * 3 / 10;
    for (int32_t i = 0; i < COUNT_OF(steps); i++) {
        const Cell next = {cell.row + steps[i].row, cell.column + steps[i].column};
        const Vec at = vec_lerp(cell_centre(place, cell), cell_centre(place, next), 0.58f);
        if (board_has_cell(&view->sim->round.board, next)) {
            Pose pose = {at, .grow = {0.45f, 0.45f}, .degrees = 90 * (float)i, .tint = NIGHT};
            canvas_art(view->canvas, "icons/play", size, size, pose);
            canvas_art(view->canvas, "icons/play", size, size,
                       (Pose){at, .degrees = pose.degrees, .tint = GOLD});
        }
    }
}

// A new player is shown the drag itself.
static void draw_lesson_hand(View *view, BoardPlace place, Swap swap) {
    const Vec at = vec_lerp(cell_centre(place, swap.first), cell_centre(place, swap.second),
                            view->board.nudge.value);
    draw_hand(view, at, place.side * 3 / 4, WHITE);
}

void board_view_draw(View *view) {
    BoardView *board = &view->board;
    const Sim *sim = view->sim;
    const BoardInput *hand = &view->input->board;
    const BoardPlace place = board_place(&view->layout, sim);
    const bool in_play = !sim->finished;
    const bool hinting = in_play && hand->hinting;
    if (!hand->dragging) {
        eased_to(view->motion, &board->pull_x, 0, BRISK_US, GR_EASE_OUT_CUBIC);
        eased_to(view->motion, &board->pull_y, 0, BRISK_US, GR_EASE_OUT_CUBIC);
    }
    eased_to(view->motion, &board->lift, hand->selected, hand->selected ? QUICK_US : 0,
             GR_EASE_OUT_BACK);
    if (!hinting) {
        gr_tween_cancel(view->motion, board->nudge.tween);
    }

    canvas_push(view->canvas, (Group){.offset = effects_shake_offset(view)});
    draw_board_frame(view, place, accent_colour(sim_hud(sim).glow));
    if (hinting) {
        draw_swap_outline(view, place, hand->hint, GOOD);
    }
    if (in_play) {
        draw_cursor(view, place);
    }
    // New gems wait just above the top row, unseen.
    Rect seen = rect_inset(place.cells, -place.frame / 2);
    rect_cut_top(&seen, place.frame / 2, 0);
    canvas_push(view->canvas, (Group){.clip = seen});
    draw_gems(view, place);
    canvas_pop(view->canvas);
    draw_pops(view, place);
    if (in_play && hand->selected && hand->steered) {
        draw_ways(view, place, hand->cursor);
    }
    if (hinting && sim->progress.board_lesson_due && !hand->steered) {
        draw_lesson_hand(view, place, hand->hint);
    } else if (hinting) {
        draw_swap_badge(view, place, hand->hint, "icons/swap", GOOD);
    }
    canvas_pop(view->canvas);
}
