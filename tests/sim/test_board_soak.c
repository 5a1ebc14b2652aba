// Seeded play on every size and number of colours, with the invariants checked at every tick.
#include "board_play.h"
#include "plain_board.h"
#include "sim/modes/blitz.h"
#include "support/support.h"

static void assert_moves_are_counted(const Sim *sim) {
    const Board *board = &sim->round.board;
    assert_int_equal(board->moving, gr_motion_active_count(sim->motion));
    assert_int_equal(board->moving, mask_count(board->moving_cells));
    Mask left = board->moving_cells;
    for (Cell cell; mask_take(&left, &cell);) {
        assert_true(gr_tween_is_active(sim->motion, board_move(board, cell)->tween));
    }
}

// Each cell has one gem, and a gem that sets off leaves from a place that no other does.
static void assert_no_cell_is_empty_or_shared(const Board *board, bool just_refreshed) {
    assert_false(
        mask_any(mask_xor(bitboard_filled(&board->match.gems), board->match.terrain.cells)));
    bool taken[2 * BOARD_SIDE_MAX][BOARD_SIDE_MAX] = {{false}};
    Mask left = board->match.terrain.cells;
    for (Cell cell; just_refreshed && mask_take(&left, &cell);) {
        const GemMove *move = board_move(board, cell);
        const Cell from = move->reason == MOVE_NONE ? cell : move->from;
        assert_false(taken[from.row + BOARD_SIDE_MAX][from.column]);
        taken[from.row + BOARD_SIDE_MAX][from.column] = true;
    }
}

static void assert_playable_at_rest(const Board *board) {
    const GemGrid grid = board_grid(board);
    assert_int_equal(board->waiting_count, 0);
    assert_false(plain_has_run(&grid));
    assert_false(plain_is_dead(&grid));
}

static void assert_events_tell_the_outcome(const Sim *sim, int64_t points) {
    Mask removed = {0};
    for (int32_t i = 0; i < sim->round.events.count; i++) {
        const BoardEvent *event = &sim->round.events.items[i];
        points -= event->points;
        if (event->kind == BOARD_EVENT_REMOVED) {
            assert_false(mask_has(removed, event->cell));
            removed = mask_or(removed, mask_of(event->cell));
        }
    }
    assert_int_equal(points, 0);
    assert_int_equal(mask_count(removed), sim->round.board.outcome.gems);
}

static void step_and_check(Sim *sim) {
    const Board *board = &sim->round.board;
    const int32_t moving = board->moving;
    const int32_t refreshes = board->refreshes;
    const int64_t score = sim->round.score;
    sim_step(sim);
    if (sim->finished) {
        return;
    }
    const bool reached_zero = moving > 0 && gr_motion_finished(sim->motion).count == (size_t)moving;
    assert_int_equal(board->refreshes, refreshes + reached_zero);
    assert_moves_are_counted(sim);
    assert_no_cell_is_empty_or_shared(board, reached_zero);
    assert_events_tell_the_outcome(sim, sim->round.score - score);
    if (reached_zero && board_is_at_rest(board)) {
        assert_playable_at_rest(board);
    }
}

static Sim *begin_quick(ModeId mode, int32_t shape) {
    enum { SIDES = BOARD_SIDE_MAX - BOARD_SIDE_MIN + 1 };
    SimDef def;
    play_def(&def, mode, (uint64_t)shape, NULL, NULL);
    def.settings.values[SETTING_ROWS] = BOARD_SIDE_MIN + shape % SIDES;
    def.settings.values[SETTING_COLUMNS] = BOARD_SIDE_MIN + shape / SIDES % SIDES;
    def.settings.values[SETTING_COLOURS] = 4 + shape / SIDES / SIDES;
    def.settings.values[SETTING_CELL_MS] = 60;
    Sim *sim = play_create(&def);
    assert_int_equal(sim->round.board.moving, 0);
    assert_playable_at_rest(&sim->round.board);
    return sim;
}

enum { SHAPES = 8 * 8 * 4 };

static void the_bot_plays_blitz_to_its_result_on_every_board(void **state) {
    (void)state;
    Random random = {2};
    for (int32_t shape = 0; shape < SHAPES; shape++) {
        Sim *sim = begin_quick(MODE_BLITZ, shape);
        BoardBot bot = {0};
        while (!sim->finished) {
            play_bot(sim, &bot, &random);
            step_and_check(sim);
            assert_true(sim->tick < BLITZ_TICKS + 20 * TICKS_PER_SECOND);
        }
        assert_playable_at_rest(&sim->round.board);
        assert_false(mask_any(bitboard_specials(&sim->round.board.match.gems)));
        assert_true(sim->round.stats.moves >= 20);
        sim_destroy(sim);
    }
}

static void any_swaps_undos_and_endings_keep_the_invariants(void **state) {
    (void)state;
    Random random = {3};
    for (int32_t shape = 0; shape < SHAPES; shape++) {
        Sim *sim = begin_quick(MODE_ZEN, shape);
        while (sim->tick < 600) {
            const int32_t choice = random_below(&random, 30);
            if (choice < 2) {
                play_swap(sim, play_random_swap(&random, &sim->round.board));
            } else if (choice == 2) {
                play_command(sim, COMMAND_UNDO);
            }
            step_and_check(sim);
        }
        play_command(sim, COMMAND_FINISH);
        assert_int_equal(sim->round.board.moving, 0);
        assert_no_cell_is_empty_or_shared(&sim->round.board, true);
        assert_playable_at_rest(&sim->round.board);
        sim_destroy(sim);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bot_plays_blitz_to_its_result_on_every_board),
        cmocka_unit_test(any_swaps_undos_and_endings_keep_the_invariants),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
