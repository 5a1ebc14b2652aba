#include "sim/board/board.h"

#include "sim/board/moves.h"
#include "sim/board/refresh.h"

#include <assert.h>
#include <stdlib.h>

static BoardTiming timing_from(const Settings *settings) {
    return (BoardTiming){
        .fall = (Fall)settings->values[SETTING_FALL],
        .cell = ticks_from_ms_rounded_up(settings->values[SETTING_CELL_MS]),
        .clear = ticks_from_ms_rounded_up(settings->values[SETTING_CLEAR_MS]),
        .blast = ticks_from_ms_rounded_up(settings->values[SETTING_BLAST_MS]),
    };
}

void board_begin(Board *board, const BoardDef *def) {
    const int32_t *values = def->settings->values;
    const bool given = def->grid->rows > 0;
    *board = (Board){
        .rows = given ? def->grid->rows : values[SETTING_ROWS],
        .columns = given ? def->grid->columns : values[SETTING_COLUMNS],
        .gems = bitboard_from_grid(def->grid),
        .dealer = def->dealer,
        .timing = timing_from(def->settings),
        .rules.makes_specials = values[SETTING_SPECIALS],
        .motion = def->motion,
        .events = def->events,
    };
    if (given) {
        refresh_shuffle_if_dead(board);
    } else {
        deal_anew(&board->dealer, &board->gems, board_cells(board));
    }
}

void board_step(Board *board) {
    board->clock++;
    board->outcome = (BoardOutcome){0};
    if (board->moving > 0 && moves_arrive(board)) {
        refresh_run(board);
    }
}

void board_stop(Board *board) {
    if (board_is_at_rest(board)) {
        return;
    }
    moves_forget(board);
    for (int32_t i = 0; i < board->waiting_count; i++) {
        bitboard_swap(&board->gems, board->waiting[i]);
    }
    refresh_forget_waiting(board);
    board->cascade = 0;
    deal_break_runs(&board->dealer, &board->gems, board_cells(board));
    refresh_shuffle_if_dead(board);
}

SwapAnswer board_ask_swap(const Board *board, Swap swap) {
    if (!board_has_cell(board, swap.first) || !board_has_cell(board, swap.second) ||
        abs(swap.first.row - swap.second.row) + abs(swap.first.column - swap.second.column) != 1) {
        return SWAP_REFUSED;
    }
    return mask_any(mask_and(swap_cells(swap), board_busy_cells(board))) ? SWAP_BUSY : SWAP_ALLOWED;
}

void board_swap(Board *board, Swap swap) {
    assert(board_ask_swap(board, swap) == SWAP_ALLOWED);
    bitboard_swap(&board->gems, swap);
    board->waiting[board->waiting_count++] = swap;
    board->waiting_cells = mask_or(board->waiting_cells, swap_cells(swap));
    moves_start(board, MOVE_SWAP, swap.first, swap.second, 0);
    moves_start(board, MOVE_SWAP, swap.second, swap.first, 0);
    board_events_add(
        board->events,
        (BoardEvent){.kind = BOARD_EVENT_SWAP, .cell = swap.first, .other = swap.second});
}

int32_t board_light_specials(Board *board) {
    assert(board_is_at_rest(board));
    board->lit = bitboard_specials(&board->gems);
    Mask left = board->lit;
    for (Cell cell; mask_take(&left, &cell);) {
        moves_start(board, MOVE_FUSE, cell, cell, board->timing.blast);
    }
    return board->moving;
}

Mask board_cells(const Board *board) {
    return mask_box((Cell){0, 0}, (Cell){board->rows - 1, board->columns - 1});
}

bool board_has_cell(const Board *board, Cell cell) {
    return cell.row >= 0 && cell.row < board->rows && cell.column >= 0 &&
           cell.column < board->columns;
}

Gem board_gem(const Board *board, Cell cell) {
    return bitboard_gem(&board->gems, cell);
}

GemGrid board_grid(const Board *board) {
    GemGrid grid = {.rows = board->rows, .columns = board->columns};
    bitboard_to_grid(&board->gems, &grid);
    return grid;
}

static uint64_t waiting_digest(const Board *board) {
    uint64_t digest = 0;
    for (int32_t i = 0; i < board->waiting_count; i++) {
        digest = swap_digest(digest, board->waiting[i]);
    }
    return digest;
}

static uint64_t rules_digest(const Board *board) {
    const int64_t rules[] = {
        board->timing.fall,          board->timing.cell,  board->timing.clear,
        board->timing.blast,         board->calm,         mask_any(board->lit),
        board->rules.makes_specials, board->rules.bursts, board->rules.bonus_tenths,
    };
    return digest_add_all(0, rules, COUNT_OF(rules));
}

void board_visit(const Board *board, Visitor *visitor) {
    const GemGrid grid = board_grid(board);
    char cells[GRID_TEXT_CAPACITY];
    gem_grid_to_text(&grid, cells);
    visitor->group = "board";
    visit_text(visitor, "cells", cells);
    visit_integer(visitor, "moving", board->moving);
    visit_integer(visitor, "refreshes", board->refreshes);
    visit_integer(visitor, "reverts", board->reverts);
    visit_integer(visitor, "shuffles", board->shuffles);
    visit_integer(visitor, "waiting", board->waiting_count);
    visit_integer(visitor, "cascade", board->cascade);
    visit_integer(visitor, "bombs_due", board->bombs_due);
    visit_bits(visitor, "moves", moves_digest(board));
    visit_bits(visitor, "swaps", waiting_digest(board));
    visit_bits(visitor, "rules", rules_digest(board));
    visit_bits(visitor, "dealer", dealer_digest(&board->dealer));
}
