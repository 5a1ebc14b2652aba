#include "screens/shared/board_view.h"

#include "view/widgets.h"

#include <math.h>
#include <stdlib.h>

enum { DEAL_US = 260000, DEAL_STAGGER_US = 14000, NUDGE_US = 260000, NUDGES = 3 };

void board_view_enter(View *view) {
    // A board that the program opens on is whole in its first frame.
    const bool deals = view->sim->tick > 0 && !view_setting(view, SETTING_REDUCED_MOTION);
    for (int32_t row = 0; row < BOARD_SIDE_MAX; row++) {
        for (int32_t column = 0; column < BOARD_SIDE_MAX; column++) {
            CellAnimation *animation = &board_view(view)->cells[row][column];
            const bool dealt =
                deals && board_has_cell(&view->sim->round.board, (Cell){row, column});
            eased_fade(view->motion, &animation->shrink, dealt,
                       dealt ? (int64_t)(row + column) * DEAL_STAGGER_US : 0, dealt ? DEAL_US : 0,
                       GR_EASE_OUT_BACK);
        }
    }
    eased_set(view->motion, &board_view(view)->scatter, 0);
    eased_set(view->motion, &board_view(view)->plan_ms, 0);
    board_view(view)->plan = (ClearingPlan){0};
    board_view(view)->fall_start = 0;
    board_view(view)->next_embers = 0;
}

// The hint's gems lean together a few times and then stop, so that a board at rest costs nothing.
static void start_nudging(View *view) {
    gr_tween_def def = gr_tween_default();
    def.target = &board_view(view)->nudge.value;
    def.duration_us = NUDGE_US;
    def.easing = GR_EASE_IN_OUT_SINE;
    def.repeat = 2 * NUDGES - 1;
    def.yoyo = true;
    gr_tween_replace(view->motion, &board_view(view)->nudge.tween, &def);
}

static void observe_input(View *view) {
    BoardView *board = board_view(view);
    const BoardInput *input = board_input(view->input);
    const bool asked = input->hints_asked != board->hints_asked;
    if (asked && input->undos_advised > 0) {
        audio_play(view->audio, SOUND_HINT);
    }
    if (input->hinting && (asked || !board->hinting)) {
        start_nudging(view);
        if (asked) {
            audio_play(view->audio, SOUND_HINT);
        }
    }
    if (input->selected && !board->selected) {
        audio_play(view->audio, SOUND_SELECT);
    }
    if (input->dragging) {
        board->pulled = input->cursor;
        eased_to(view->motion, &board->pull_x, (float)input->pull.x / MILLI, 0, GR_EASE_LINEAR);
        eased_to(view->motion, &board->pull_y, (float)input->pull.y / MILLI, 0, GR_EASE_LINEAR);
    }
    board->hinting = input->hinting;
    board->hints_asked = input->hints_asked;
    board->selected = input->selected;
}

// A dragged gem sets off from where it had been pulled to.
static void hand_over_pull(View *view, const BoardEvent *event) {
    BoardView *board = board_view(view);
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
    clearing_observe(view);
    mood_observe(view);
    for (int32_t i = 0; i < events->count; i++) {
        if (events->items[i].kind == BOARD_EVENT_SWAP) {
            hand_over_pull(view, &events->items[i]);
        }
        board_play_effects(view, &events->items[i]);
    }
    observe_input(view);
}

bool board_view_is_moving(const View *view) {
    return !board_is_at_rest(&view->sim->round.board) || mood_is_burning(view);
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

// Where a piece is after this many of its route's steps.
static Vec along_route(BoardPlace place, const Route *route, float steps) {
    Cell cell = route->start;
    for (int32_t i = 0; i < route->hop_count && steps > (float)route->hops[i].step; i++) {
        const Cell next = {cell.row + 1, route->hops[i].column};
        const float share = steps - (float)route->hops[i].step;
        if (share < 1) {
            return vec_lerp(cell_centre(place, cell), cell_centre(place, next), share);
        }
        cell = next;
    }
    return cell_centre(place, cell);
}

// While gems are still breaking, the rest wait. They then fall the quicker, and land on time.
static float progress_of(const View *view, const GemMove *move) {
    const Board *board = &view->sim->round.board;
    const Tick start = board_view(view)->fall_start;
    if (start == 0 || board_view(view)->refreshes != board->refreshes ||
        move->reason == MOVE_SWAP || move->reason == MOVE_FUSE) {
        return gr_tween_sample(view->sim->motion, move->tween, view->ahead_us);
    }
    const float ticks = (float)(board->clock - start) + (float)view->ahead_us / TICK_US;
    return gr_ease(move->route.steps > 0 ? GR_EASE_LINEAR : GR_EASE_IN_QUAD,
                   ticks / (float)(move->arrival - start));
}

static Pose moving_pose(const View *view, BoardPlace place, const GemMove *move, Pose pose) {
    const Route *route = &move->route;
    const Vec from = cell_centre(place, move->from);
    float progress = progress_of(view, move);
    if (move->reason == MOVE_SWAP && swap_has(board_view(view)->dragged_swap, route->end)) {
        progress = lerp(board_view(view)->head_start, 1, progress);
    }
    pose.at = vec_lerp(from, cell_centre(place, route->end), progress);
    if (route->steps > 0) {
        // One whose swap was taken back also makes its way over from where that had put it.
        const Vec start = cell_centre(place, route->start);
        pose.at = along_route(place, route, progress * (float)route->steps);
        pose.at.x += (from.x - start.x) * (1 - progress);
        pose.at.y += (from.y - start.y) * (1 - progress);
    }
    if (move->reason == MOVE_FUSE || move->reason == MOVE_STAY) {
        const float grow =
            move->reason == MOVE_FUSE ? 0.3f * progress : 0.6f * progress * (1 - progress);
        pose.grow = (Vec){grow, grow};
    }
    return pose;
}

static Pose pose_of(const View *view, BoardPlace place, Cell cell) {
    const BoardView *board = board_view(view);
    const BoardInput *input = board_input(view->input);
    const CellAnimation *animation = &board->cells[cell.row][cell.column];
    const float lift = cell_equal(cell, input->cursor) ? 0.1f * board->lift.value : 0;
    const float grow = lift - animation->shrink.value;
    Pose pose = {.at = cell_centre(place, cell), .grow = {grow, grow}};
    const GemMove *move = board_move(&view->sim->round.board, cell);
    const bool moving = move->reason != MOVE_NONE;
    if (!moving && !board_is_loose(&view->sim->round.board, cell)) {
        return pose;
    }
    pose = moving ? moving_pose(view, place, move, pose) : pose;
    if (!moving || !move->is_new) {
        const Vec push = clearing_push(view, moving ? move->from : cell);
        pose.at = vec_add(pose.at, (Vec){push.x * (float)place.side, push.y * (float)place.side});
    }
    if (moving) {
        return pose;
    }
    pose.at = vec_lerp(pose.at, cell_centre(place, animation->origin), board->scatter.value);
    pull(board, place, cell, &pose.at);
    if (input->hinting && swap_has(input->hint, cell) &&
        !view_setting(view, SETTING_REDUCED_MOTION)) {
        const Cell other =
            cell_equal(cell, input->hint.first) ? input->hint.second : input->hint.first;
        pose.at = vec_lerp(pose.at, cell_centre(place, other), 0.1f * board->nudge.value);
    }
    // One small hop.
    const float hop = 4 * animation->bounce.value * (1 - animation->bounce.value);
    pose.at.y -=
        view_setting(view, SETTING_REDUCED_MOTION) ? 0 : roundf(hop * (float)place.side / 14);
    return pose;
}

// A new gem comes out from behind the top of its column, wherever the board's shape puts that.
static void draw_piece(const View *view, BoardPlace place, Cell cell) {
    const Board *board = &view->sim->round.board;
    const GemMove *move = board_move(board, cell);
    const int32_t column = move->route.steps > 0 ? move->route.start.column : cell.column;
    const int32_t top = move->reason != MOVE_NONE && move->is_new
                            ? word_lowest_bit(mask_column(&board->match.terrain.cells, column))
                            : 0;
    const Pose pose = pose_of(view, place, cell);
    Rect seen = view->layout.window;
    rect_cut_top(&seen, place.cells.y + top * place.side, 0);
    const bool emerging = top > 0 && pose.at.y < (float)seen.y + (float)place.side / 2;
    if (emerging) {
        canvas_push(view->canvas, (Group){.clip = seen});
    }
    draw_gem(view, board_gem(board, cell), place.side, pose);
    if (emerging) {
        canvas_pop(view->canvas);
    }
}

static void draw_gems(const View *view, BoardPlace place) {
    const Match *match = &view->sim->round.board.match;
    const Cell top = board_input(view->input)->cursor;
    for (int32_t row = 0; row < match->rows; row++) {
        for (int32_t column = 0; column < match->columns; column++) {
            if (!cell_equal((Cell){row, column}, top)) {
                draw_piece(view, place, (Cell){row, column});
            }
        }
    }
    draw_piece(view, place, top);
}

static void draw_leaving_keys(const View *view, BoardPlace place) {
    const Board *board = &view->sim->round.board;
    for (const GemMove *exit = board->exits; exit < board->exits + board->exit_count; exit++) {
        if (exit->reason != MOVE_NONE) {
            draw_gem(view, (Gem){.special = SPECIAL_KEY}, place.side,
                     moving_pose(view, place, exit, (Pose){.fade = 0}));
        }
    }
}

// A run waits for every other gem to land. Meanwhile it is lit, so as not to look ignored.
static void draw_standing_runs(const View *view, BoardPlace place) {
    const Board *board = &view->sim->round.board;
    BitBoard landed = board->match.gems;
    bitboard_erase(&landed, board->moving_cells);
    Mask left = board_is_at_rest(board) ? (Mask){0} : bitboard_runs(&landed).cells;
    for (Cell cell; mask_take(&left, &cell);) {
        const Colour colour = colour_mix(gem_tint(board_gem(board, cell)), WHITE, 0.45f);
        draw_cell_outline(view, place, board_cell_rect(place, cell), colour);
        draw_glow(view, place.side * 3 / 2, (Pose){cell_centre(place, cell), .tint = colour});
    }
}

typedef void OutlineDrawer(const View *view, BoardPlace place, Rect cells, Colour colour);

static void draw_cursor(const View *view, BoardPlace place, OutlineDrawer *draw) {
    const BoardView *board = board_view(view);
    const Input *input = view->input;
    const bool pointing = !board_input(input)->steered;

    Cell hovered;
    if (board_input(input)->selected || !pointing) {
        Rect cell = board_cell_rect(place, (Cell){0, 0});
        cell.x += (int32_t)(board->cursor_column.value * (float)place.side);
        cell.y += (int32_t)(board->cursor_row.value * (float)place.side);
        draw(view, place, cell, board_input(input)->selected ? GOLD : CREAM);
    } else if (!input->pointer_held && draw == draw_cell_outline &&
               board_cell_at(place, input->pointer, &hovered) &&
               board_is_loose(&view->sim->round.board, hovered)) {
        canvas_panel(view->canvas, board_cell_rect(place, hovered),
                     (Panel){.top = colour_mix(RAISED, MIST, 0.15f), .radius = place.side / 7});
    }
}

// A gem that a key has picked up shows the ways that it can go.
static void draw_ways(const View *view, BoardPlace place, Cell cell) {
    static const Cell steps[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    const int32_t size = place.side * 3 / 10;
    for (int32_t i = 0; i < COUNT_OF(steps); i++) {
        const Cell next = {cell.row + steps[i].row, cell.column + steps[i].column};
        const Vec at = vec_lerp(cell_centre(place, cell), cell_centre(place, next), 0.58f);
        if (board_is_loose(&view->sim->round.board, next)) {
            Pose pose = {at, .grow = {0.45f, 0.45f}, .degrees = 90 * (float)i, .tint = NIGHT};
            canvas_art(view->canvas, "icons/play", size, size, pose);
            canvas_art(view->canvas, "icons/play", size, size,
                       (Pose){at, .degrees = pose.degrees, .tint = GOLD});
        }
    }
}

// A new player is shown the drag itself.
static void draw_lesson_hand(const View *view, BoardPlace place, Swap swap) {
    const Vec at = vec_lerp(cell_centre(place, swap.first), cell_centre(place, swap.second),
                            board_view(view)->nudge.value);
    draw_hand(view, at, place.side * 3 / 4, WHITE);
}

void board_view_update(View *view) {
    BoardView *board = board_view(view);
    const BoardInput *input = board_input(view->input);
    if (!input->dragging) {
        eased_to(view->motion, &board->pull_x, 0, BRISK_US, GR_EASE_OUT_CUBIC);
        eased_to(view->motion, &board->pull_y, 0, BRISK_US, GR_EASE_OUT_CUBIC);
    }
    eased_to(view->motion, &board->lift, input->selected, input->selected ? QUICK_US : 0,
             GR_EASE_OUT_BACK);
    if (view->sim->finished || !input->hinting) {
        gr_tween_cancel(view->motion, board->nudge.tween);
    }
    if (!view->sim->finished) {
        const int64_t glide_us = !input->steered || view->context.still ? 0 : QUICK_US * 2 / 3;
        eased_to(view->motion, &board->cursor_row, (float)input->cursor.row, glide_us,
                 GR_EASE_OUT_QUAD);
        eased_to(view->motion, &board->cursor_column, (float)input->cursor.column, glide_us,
                 GR_EASE_OUT_QUAD);
    }
}

void board_view_draw(const View *view) {
    const Sim *sim = view->sim;
    const BoardInput *input = board_input(view->input);
    const BoardPlace place = board_place(&view->layout, sim);
    const bool in_play = !sim->finished;
    const bool hinting = in_play && input->hinting;

    canvas_push(view->canvas, (Group){.offset = effects_shake_offset(view)});
    const Match *match = &sim->round.board.match;
    const Terrain terrain = clearing_terrain(view);
    mood_draw_flames(view, place);
    draw_terrain_frame(view, place, match, accent_colour(sim_hud(sim).glow));
    if (hinting) {
        draw_cell_outline(view, place, swap_rect(place, input->hint), GOOD);
    }
    if (in_play) {
        draw_cursor(view, place, draw_cell_outline);
    }
    draw_ice(view, place, &terrain);
    draw_standing_runs(view, place);
    // New gems wait just above the top row, unseen.
    Rect seen = rect_inset(place.cells, -place.frame / 2);
    rect_cut_top(&seen, place.frame / 2, 0);
    canvas_push(view->canvas, (Group){.clip = seen});
    draw_gems(view, place);
    canvas_pop(view->canvas);
    draw_leaving_keys(view, place);
    draw_crates_and_chains(view, place, &terrain);
    clearing_draw(view, place);
    if (in_play && mask_any(mask_or(match->terrain.ice[0], match->terrain.crates[0]))) {
        draw_cursor(view, place, draw_cell_edge);
        if (hinting) {
            draw_cell_edge(view, place, swap_rect(place, input->hint), GOOD);
        }
    }
    if (in_play && input->selected && input->steered) {
        draw_ways(view, place, input->cursor);
    }
    if (hinting && sim->progress.board_lesson_due && !input->steered) {
        draw_lesson_hand(view, place, input->hint);
    } else if (hinting) {
        draw_swap_badge(view, place, input->hint, "icons/swap", GOOD);
    }
    canvas_pop(view->canvas);
}
