#include "sim/board/moves.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static int64_t root_rounded_up(int64_t square) {
    int64_t below = 0; // the largest number whose square is less
    for (int64_t bit = 1 << 13; bit > 0; bit >>= 1) {
        below += (below + bit) * (below + bit) < square ? bit : 0;
    }
    return below + 1;
}

static Tick duration_of(const BoardTiming *timing, Cell from, Cell to) {
    const int32_t cells = abs(to.row - from.row) + abs(to.column - from.column);
    if (cells <= 1) {
        return timing->cell;
    }
    return timing->fall == FALL_LINEAR
               ? cells * timing->cell
               : (Tick)root_rounded_up((int64_t)timing->cell * timing->cell * cells);
}

static gr_easing easing_of(const BoardTiming *timing, MoveReason reason) {
    switch (reason) {
    case MOVE_SWAP: return GR_EASE_OUT_CUBIC;
    case MOVE_REVERT: return GR_EASE_IN_OUT_QUAD;
    case MOVE_FALL: return timing->fall == FALL_LINEAR ? GR_EASE_LINEAR : GR_EASE_IN_QUAD;
    default: return GR_EASE_LINEAR;
    }
}

void moves_start(Board *board, MoveReason reason, Cell from, Cell to, Tick wait) {
    assert(!mask_has(board->moving_cells, to));
    const Tick duration = duration_of(&board->timing, from, to);
    gr_tween_def def = gr_tween_default();
    def.delay_us = (int64_t)wait * TICK_US;
    def.duration_us = (int64_t)duration * TICK_US;
    def.easing = easing_of(&board->timing, reason);
    def.tag = (uint32_t)(to.row * BOARD_SIDE_MOST + to.column);
    board->moves[to.row][to.column] = (GemMove){
        .reason = reason,
        .from = from,
        .tween = gr_tween_start(board->motion, &def),
        .arrival = board->clock + wait + duration,
    };
    board->moving_cells = mask_or(board->moving_cells, mask_of(to));
    board->moving++;
}

static void arrive(Board *board, Cell cell) {
    GemMove *move = &board->moves[cell.row][cell.column];
    assert(move->arrival == board->clock);
    if (move->reason == MOVE_FALL) {
        board_events_add(board->events, (BoardEvent){.kind = BOARD_EVENT_LANDED,
                                                     .cell = cell,
                                                     .gem = board_gem(board, cell),
                                                     .count = cell.row - move->from.row});
    }
    *move = (GemMove){0};
    board->moving_cells = mask_without(board->moving_cells, mask_of(cell));
    board->moving--;
}

bool moves_arrive(Board *board) {
    const gr_finished_list finished = gr_motion_finished(board->motion);
    for (size_t i = 0; i < finished.count; i++) {
        const int32_t tag = (int32_t)finished.items[i].tag;
        arrive(board, (Cell){tag / BOARD_SIDE_MOST, tag % BOARD_SIDE_MOST});
    }
    assert((size_t)board->moving == gr_motion_active_count(board->motion));
    return finished.count > 0 && board->moving == 0;
}

void moves_forget(Board *board) {
    memset(board->moves, 0, sizeof board->moves);
    board->moving_cells = (Mask){0};
    board->moving = 0;
}

uint64_t moves_digest(const Board *board) {
    uint64_t digest = 0;
    Mask left = board->moving_cells;
    for (Cell cell; mask_take(&left, &cell);) {
        const GemMove *move = board_move(board, cell);
        digest = cell_digest(cell_digest(digest, cell), move->from);
        digest = digest_add(digest, move->arrival - board->clock);
    }
    return digest;
}
