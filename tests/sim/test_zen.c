// Zen's levels, its undo and its saved game.
#include "board_play.h"
#include "sim/modes/zen.h"
#include "support/support.h"

static void assert_same_game(const Sim *sim, const ZenGame *game) {
    const GemGrid grid = board_grid(&sim->round.board);
    assert_same_grid(&grid, &game->grid);
    assert_int_equal(sim->round.score, game->score);
    assert_int_equal(sim->round.stats.moves, game->moves);
    assert_int_equal(sim->round.board.match.dealer.random.state, game->random.state);
}

static void levels_grow_and_then_stay_alike(void **state) {
    (void)state;
    static const int64_t cases[][4] = {
        // score, level, earned, needed
        {0, 1, 0, 2500},           {2499, 1, 2499, 2500},  {2500, 2, 0, 5000},
        {112499, 9, 22499, 22500}, {112500, 10, 0, 25000}, {612507, 30, 7, 25000},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const ZenLevel level = zen_level(cases[i][0]);
        assert_int_equal(level.number, cases[i][1]);
        assert_int_equal(level.earned, cases[i][2]);
        assert_int_equal(level.needed, cases[i][3]);
    }
    assert_int_equal(zen_level(INT64_MAX).number, INT32_MAX);
}

static void a_new_level_is_announced(void **state) {
    (void)state;
    Sim *sim = play_begin(MODE_ZEN, 0, "aabaa/bbabb/gcdef/defgc/fgcde", NULL);
    play_swap(sim, (Swap){{1, 2}, {0, 2}});
    play_until_refresh(sim);
    assert_int_equal(play_event(sim, BOARD_EVENT_LEVEL_UP)->count, 2);
    sim_destroy(sim);
}

static void undo_goes_back_as_far_as_its_depth_and_the_same_gems_come_again(void **state) {
    (void)state;
    enum { SPARE = 20, MOVES = ZEN_UNDO_DEPTH + SPARE };
    static ZenGame after[MOVES + 1];
    Sim *sim = play_begin(MODE_ZEN, 5, NULL, NULL);
    for (int32_t move = 1; move <= MOVES; move++) {
        play_hint(sim);
        after[move] = sim->progress.zen;
    }
    for (int32_t move = MOVES - 1; move >= SPARE; move--) {
        assert_true(sim_hud(sim).undos > 0);
        play_command(sim, COMMAND_UNDO);
        assert_int_equal(play_count_events(sim, BOARD_EVENT_UNDO), 1);
        assert_same_game(sim, &after[move]);
        assert_same_game(sim, &sim->progress.zen);
        assert_true(sim->progress_changed);
    }
    assert_int_equal(sim_hud(sim).undos, 0);
    for (int32_t move = SPARE + 1; move <= MOVES; move++) {
        play_hint(sim);
        assert_same_game(sim, &after[move]);
    }
    sim_destroy(sim);
}

static void a_saved_game_goes_on_as_it_would_have(void **state) {
    (void)state;
    SimDef def;
    play_def(&def, MODE_ZEN, 6, NULL, NULL);
    def.settings.values[SETTING_ROWS] = 6;
    def.settings.values[SETTING_COLOURS] = 5;
    Sim *first = play_create(&def);
    assert_false(first->progress_changed);
    play_hint(first);
    assert_true(first->progress_changed);

    play_def(&def, MODE_ZEN, 7, NULL, NULL);
    def.progress = first->progress;
    Sim *second = play_create(&def);
    assert_int_equal(sim_hud(second).undos, 0);
    for (int32_t move = 0; move < 10; move++) {
        assert_same_game(second, &first->progress.zen);
        play_hint(first);
        play_hint(second);
    }
    sim_destroy(first);
    sim_destroy(second);
}

static void a_given_board_wins_over_a_saved_game(void **state) {
    (void)state;
    SimDef def;
    play_def(&def, MODE_ZEN, 0, "aadag/efgcd/gcdef/defgc/fgcde", NULL);
    def.progress.zen = (ZenGame){.score = 500, .colours = 7};
    assert_null(gem_grid_from_text("bbdbg/efgcd/gcdef/defgc/fgcde", &def.progress.zen.grid));
    Sim *sim = play_create(&def);
    const GemGrid grid = board_grid(&sim->round.board);
    assert_same_grid(&grid, &def.opening.board);
    assert_int_equal(sim->round.score, 0);
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_grow_and_then_stay_alike),
        cmocka_unit_test(a_new_level_is_announced),
        cmocka_unit_test(undo_goes_back_as_far_as_its_depth_and_the_same_gems_come_again),
        cmocka_unit_test(a_saved_game_goes_on_as_it_would_have),
        cmocka_unit_test(a_given_board_wins_over_a_saved_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
