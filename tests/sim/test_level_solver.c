// The solver, against trying every swap on the plain level.
#include "match/solver.h"
#include "plain_level.h"
#include "random_level.h"
#include "support/support.h"

enum { PUZZLE_MOVES = 4 };

static bool can_win(const PlainLevel *level, int32_t moves) {
    SwapList legal = {.count = 0};
    if (moves > 0) {
        plain_level_legal_swaps(level, &legal);
    }
    for (int32_t i = 0; i < 2 * legal.count; i++) {
        const Swap swap = legal.items[i / 2];
        PlainLevel after = *level;
        plain_level_move(&after, i % 2 ? (Swap){swap.second, swap.first} : swap);
        if (plain_level_outcome(&after) == OUTCOME_WON || can_win(&after, moves - 1)) {
            return true;
        }
    }
    return false;
}

static void a_puzzle_has_no_shorter_solution_and_none_if_the_solver_says_so(void **state) {
    (void)state;
    Random random = {6};
    int32_t lengths[PUZZLE_MOVES + 1] = {0};
    for (int32_t game = 0; game < 600; game++) {
        Match match = random_level(&random, BOARD_SIDE_MIN, true).start;
        match.moves_left = PUZZLE_MOVES;
        match.goal_count = 1;
        PlainLevel plain = plain_level_from(&match, (Script){0});
        Solution solution;
        const Verdict verdict = solver_solve(&match, &(int64_t){INT64_MAX}, &solution);
        assert_int_equal(verdict, solution.count ? VERDICT_SOLVED : VERDICT_NONE);
        assert_false(can_win(&plain, solution.count ? solution.count - 1 : PUZZLE_MOVES));
        for (int32_t i = 0; i < solution.count; i++) {
            plain_level_move(&plain, solution.swaps[i]);
        }
        assert_int_equal(plain_level_outcome(&plain) == OUTCOME_WON, verdict == VERDICT_SOLVED);
        assert_int_equal(plain.reverts, 0);
        lengths[solution.count]++;
    }
    for (int32_t length = 0; length <= PUZZLE_MOVES; length++) {
        assert_in_range(lengths[length], 3, INT32_MAX);
    }
}

static void a_search_that_is_cut_short_gives_up_and_proves_nothing(void **state) {
    (void)state;
    Random random = {7};
    int32_t searches = 0;
    for (int32_t game = 0; game < 200; game++) {
        const Match match = random_level(&random, BOARD_SIDE_MIN, true).start;
        Solution solution;
        int64_t left = INT64_MAX;
        const Verdict verdict = solver_solve(&match, &left, &solution);
        const int64_t needed = INT64_MAX - left;
        assert_int_equal(solver_solve(&match, &(int64_t){needed}, &solution), verdict);
        if (needed > 0) {
            assert_int_equal(solver_solve(&match, &(int64_t){needed - 1}, &solution),
                             VERDICT_GAVE_UP);
            searches++;
        }
    }
    assert_in_range(searches, 50, INT32_MAX);
}

static void a_solution_with_new_gems_wins_on_its_last_swap(void **state) {
    (void)state;
    Random random = {8};
    int32_t wins = 0;
    for (int32_t game = 0; game < 60; game++) {
        Match match = random_level(&random, 6, false).start;
        match.moves_left = min_i32(match.moves_left, 8);
        Outcome outcome = level_rest(&match);
        Solution solution;
        const Verdict verdict = solver_solve(&match, &(int64_t){INT64_MAX}, &solution);
        for (int32_t i = 0; i < solution.count; i++) {
            assert_int_equal(outcome, OUTCOME_PLAYING);
            outcome = level_move(&match, solution.swaps[i], &(int64_t){0});
        }
        assert_int_equal(outcome == OUTCOME_WON, verdict == VERDICT_SOLVED);
        wins += outcome == OUTCOME_WON;
    }
    assert_in_range(wins, 10, INT32_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_puzzle_has_no_shorter_solution_and_none_if_the_solver_says_so),
        cmocka_unit_test(a_search_that_is_cut_short_gives_up_and_proves_nothing),
        cmocka_unit_test(a_solution_with_new_gems_wins_on_its_last_swap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
