// The move finder, and the hint and the review that are built on it.
#include "board_play.h"
#include "support/support.h"

static void a_value_counts_the_cascade_that_can_be_seen_and_no_other(void **state) {
    (void)state;
    // The a go, two b fall beside a third, and the new gems happen to match as well.
    Sim *sim = play_begin(MODE_ZEN, 0, "cdefg/efgcd/gbbef/aafbc/fgade", "aaa");
    const BoardSnapshot snapshot = board_look(&sim->round.board);
    const Swap swap = {{4, 2}, {3, 2}};
    assert_int_equal(finder_value(&snapshot, swap), 100 + 150);
    assert_int_equal(finder_value(&snapshot, (Swap){{0, 0}, {0, 1}}), 0);
    play_swap(sim, swap);
    play_until_refresh(sim);
    play_until_refresh(sim);
    assert_int_equal(sim->round.score, 100 + 150 + 150);
    sim_destroy(sim);
}

static bool cleared_a_new_gem(const Sim *sim, const BitBoard *old_gems) {
    bool cleared = false;
    for (int32_t i = 0; i < sim->round.events.count; i++) {
        const BoardEvent *event = &sim->round.events.items[i];
        cleared |=
            event->kind == BOARD_EVENT_REMOVED && !mask_has(bitboard_filled(old_gems), event->cell);
    }
    return cleared;
}

// Lets the cascade run, and says whether any new gem had a part in it.
static bool settles_by_luck(Sim *sim) {
    BitBoard old_gems = {.planes = {sim->round.board.match.terrain.cells}};
    bool lucky = false;
    while (!board_is_at_rest(&sim->round.board)) {
        play_until_refresh(sim);
        lucky |= cleared_a_new_gem(sim, &old_gems);
        Mask holes = {0};
        for (int32_t i = 0; i < sim->round.events.count; i++) {
            const BoardEvent *event = &sim->round.events.items[i];
            if (event->kind == BOARD_EVENT_REMOVED &&
                !(event->removal == REMOVAL_MERGED && cell_equal(event->cell, event->other))) {
                holes = mask_or(holes, mask_of(event->cell));
            }
        }
        Match marks = sim->round.board.match;
        marks.rules.new_gems = false;
        marks.gems = old_gems;
        bitboard_erase(&marks.gems, holes);
        gravity_settle(&marks, (Script){0}, NULL);
        old_gems = marks.gems;
    }
    return lucky;
}

static void a_move_without_luck_scores_its_value(void **state) {
    (void)state;
    Sim *sim = play_begin(MODE_ZEN, 4, NULL, NULL);
    int32_t large = 0;
    for (int32_t move = 0; move < 2000; move++) {
        const BoardSnapshot snapshot = board_look(&sim->round.board);
        const ValuedSwap best = finder_best(&snapshot);
        const int64_t before = sim->round.score;
        play_swap(sim, best.swap);
        if (!settles_by_luck(sim)) {
            assert_int_equal(sim->round.score - before, best.points);
            large += best.points > 100;
        }
    }
    assert_true(large > 500);
    sim_destroy(sim);
}

static void the_hint_swaps_two_specials_the_better_way_round(void **state) {
    (void)state;
    Sim *sim = play_begin(MODE_ZEN, 0, "cdefg/efgcd/gcda*b*/defgc/fgcde", NULL);
    Swap hint;
    assert_true(round_best_hint(sim).found);
    hint = round_best_hint(sim).swap;
    assert_cell(hint.first, 2, 4);
    assert_cell(hint.second, 2, 3);
    play_swap(sim, hint);
    assert_false(round_best_hint(sim).found);
    sim_destroy(sim);
}

static void gems_on_their_way_in_are_not_seen(void **state) {
    (void)state;
    // Two new a fall in at the top. An a at rest near them will complete a run.
    Sim *sim = play_begin(MODE_ZEN, 0, "cbbfb/efgca/gcdef/defgc/fgcde", "gaa");
    play_swap(sim, (Swap){{0, 4}, {0, 3}});
    play_until_refresh(sim);
    Swap hint;
    assert_false(round_best_hint(sim).found);
    assert_int_equal(round_ask_swap(&sim->round, (Swap){{0, 4}, {1, 4}}), SWAP_ALLOWED);
    play_until_rest(sim);
    assert_true(round_best_hint(sim).found);
    hint = round_best_hint(sim).swap;
    assert_cell(hint.second, 1, 4);
    sim_destroy(sim);
}

// Takes the best moves between its careless ones, so that no chance is passed over twice.
static void the_review_keeps_the_five_worst_with_their_boards(void **state) {
    (void)state;
    enum { TURNS = 40, MOVES_IN_A_TURN = 8 };
    Sim *sim = play_begin(MODE_ZEN, 9, NULL, NULL);
    GemGrid grids[TURNS];
    int32_t missed[TURNS];
    for (int32_t turn = 0; turn < TURNS; turn++) {
        const BoardSnapshot snapshot = board_look(&sim->round.board);
        SwapList list;
        finder_list(&snapshot.match, snapshot.busy, &list);
        const int32_t played = finder_value(&snapshot, list.items[0]);
        const int32_t best = finder_best(&snapshot).points;
        missed[turn] = best >= 2 * played ? best - played : 0;
        grids[turn] = board_grid(&sim->round.board);
        play_swap(sim, list.items[0]);
        play_until_rest(sim);
        for (int32_t move = 1; move < MOVES_IN_A_TURN; move++) {
            play_hint(sim);
        }
    }
    const Review *review = &sim->round.review;
    assert_int_equal(review->count, REVIEW_CAPACITY);
    for (const Miss *miss = review->misses; miss != review->misses + review->count; miss++) {
        int32_t worst = 0;
        for (int32_t turn = 0; turn < TURNS; turn++) {
            worst = missed[turn] > missed[worst] ? turn : worst;
        }
        assert_int_equal(miss->number, worst * MOVES_IN_A_TURN + 1);
        assert_int_equal(miss->better.points - miss->played.points, missed[worst]);
        assert_same_grid(&miss->grid, &grids[worst]);
        assert_int_equal(miss->chance, 0);
        missed[worst] = 0;
    }
    sim_destroy(sim);
}

static void the_best_moves_and_slips_are_no_misses(void **state) {
    (void)state;
    Sim *sim = play_begin(MODE_ZEN, 0, "aadag/efacd/gcdef/defgc/fgcde", NULL);
    play_swap(sim, (Swap){{4, 0}, {4, 1}});
    play_until_rest(sim);
    for (int32_t move = 0; move < 50; move++) {
        play_hint(sim);
    }
    assert_int_equal(sim->round.board.reverts, 1);
    assert_int_equal(sim->round.review.count, 0);
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_counts_the_cascade_that_can_be_seen_and_no_other),
        cmocka_unit_test(a_move_without_luck_scores_its_value),
        cmocka_unit_test(the_hint_swaps_two_specials_the_better_way_round),
        cmocka_unit_test(gems_on_their_way_in_are_not_seen),
        cmocka_unit_test(the_review_keeps_the_five_worst_with_their_boards),
        cmocka_unit_test(the_best_moves_and_slips_are_no_misses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
