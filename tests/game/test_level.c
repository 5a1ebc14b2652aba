// Playing and designing a level in the real game.
#include "support/support.h"

#include "rig.h"

#include "screens/shared/board_input.h"

#define TOP "gemreel-level 1\nstars 600 99999\n"
// Swapping 4,2 with 4,3 clears the ice. The cell at 0,0 is an island.
#define ROWS \
    "goal ice\nrow . _ . . .\nrow _ . . . .\nrow . . x1 @e .\nrow . . b c .\nrow a~ a b a c\n"

static const Match *match_of(const Rig *rig) {
    return &rig_sim(rig)->round.board.match;
}

static const View *view_of(const Rig *rig) {
    return game_presenter(&rig->game)->view;
}

static const BoardInput *hand_of(const Rig *rig) {
    const Input *input = &game_presenter(&rig->game)->run->input;
    return board_input(input);
}

static void tap_all(Rig *rig, const char *keys) {
    static const SDL_Scancode codes[] = {['u'] = SDL_SCANCODE_UP,
                                         ['d'] = SDL_SCANCODE_DOWN,
                                         ['l'] = SDL_SCANCODE_LEFT,
                                         ['r'] = SDL_SCANCODE_RIGHT,
                                         ['.'] = SDL_SCANCODE_RETURN};
    for (; *keys; keys++) {
        rig_tap(rig, codes[(uint8_t)*keys]);
    }
}

static void a_save_restarts_it_and_a_faulty_one_keeps_the_last(void **state) {
    (void)state;
    write_text("a.level", TOP "moves 5\n" ROWS);
    Rig *rig = rig_start("--level a.level --record a.replay");
    while (view_of(rig)->context.tallies[SKILL_EXPERT].games < 20) {
        rig_frame(rig, 1000);
    }
    const Tally *tallies = view_of(rig)->context.tallies;
    assert_int_equal(tallies[SKILL_EXPERT].wins, tallies[SKILL_EXPERT].games);
    assert_true(tallies[SKILL_RANDOM].moves > tallies[SKILL_EXPERT].moves);

    write_text("a.level", TOP "moves 17\n" ROWS);
    rig_wait(rig, 200);
    assert_int_equal(match_of(rig)->moves_left, 17);
    write_text("a.level", TOP "moves 19\n" ROWS "row a b z d e\n");
    rig_wait(rig, 200);
    assert_int_equal(match_of(rig)->moves_left, 17);
    assert_contains(view_of(rig)->banner.texts[BANNER_LEVEL], "a.level:10: cell 5,2 is 'z'");
    rig_play_move(rig);
    rig_stop(rig);
    assert_int_equal(count_files("user"), 1); // the settings, and no save

    assert_int_equal(remove("a.level"), 0);
    rig = rig_start("--replay a.replay");
    rig_tap(rig, SDL_SCANCODE_END);
    assert_false(rig->game.viewer->playback.desync.found);
    assert_int_equal(match_of(rig)->moves_left, 16);
    rig_stop(rig);
}

static void a_dropped_level_opens_even_over_a_replay(void **state) {
    (void)state;
    write_text("b.LEVEL", TOP "moves 7\n" ROWS);
    write_text("b.replay", "gemreel-replay 1\n@50 end\n");
    for (int32_t i = 0; i < 2; i++) {
        Rig *rig = rig_start(i ? "--replay b.replay" : "--mode zen");
        rig_drop(rig, "b.LEVEL");
        assert_int_equal(rig_sim(rig)->mode, MODE_LEVEL);
        assert_int_equal(match_of(rig)->moves_left, 7);
        rig_stop(rig);
    }
}

static void the_keys_reach_every_cell_and_pick_up_only_loose_pieces(void **state) {
    (void)state;
    write_text("a.level", TOP "moves 5\n" ROWS);
    Rig *rig = rig_start("--level a.level");
    tap_all(rig, "."); // a crate
    assert_false(hand_of(rig)->selected);
    tap_all(rig, "r."); // chains
    assert_false(hand_of(rig)->selected);
    tap_all(rig, "uuullll.r");
    assert_true(hand_of(rig)->selected && cell_equal(hand_of(rig)->cursor, (Cell){0, 0}));
    assert_true(board_is_at_rest(&rig_sim(rig)->round.board));
    rig_stop(rig);
}

static void skipping_the_finale_changes_no_score(void **state) {
    (void)state;
    write_text("a.level", TOP "moves 9\n" ROWS);
    int64_t scores[2];
    for (int32_t skips = 0; skips < 2; skips++) {
        Rig *rig = rig_start("--level a.level --seed 5");
        tap_all(rig, "dd.r");
        while (rig_sim(rig)->round.open) {
            rig_wait(rig, 50);
        }
        tap_all(rig, skips ? "." : "");
        assert_int_equal(rig_sim(rig)->finished, skips);
        while (!rig_sim(rig)->finished) {
            rig_wait(rig, 50);
        }
        scores[skips] = rig_sim(rig)->round.score;
        assert_int_equal(sim_mode(rig_sim(rig))->result(rig_sim(rig)).stars, 2);
        rig_stop(rig);
    }
    assert_true(scores[0] >= 100 + 8 * FINALE_MOVE_POINTS);
    assert_int_equal(scores[0], scores[1]);
}

static void a_puzzles_hint_leads_to_the_win_or_back_to_where_there_is_one(void **state) {
    (void)state;
    write_text("a.level",
               "gemreel-level 1\nmoves 2\nnew_gems off\ngoal a 3\ngoal b 3\n"
               "row o o o o o\nrow o o o o o\nrow c c d c d\nrow b b e b e\nrow a a f a f\n");
    Rig *rig = rig_start("--level a.level");
    tap_all(rig, ".r"); // wastes a move on the c's
    rig_wait(rig, 1000);
    rig_tap(rig, SDL_SCANCODE_H);
    assert_false(hand_of(rig)->hinting);
    assert_int_equal(hand_of(rig)->undos_advised, 1);

    tap_all(rig, "dl.r");
    rig_wait(rig, 3000);
    assert_string_equal(sim_mode(rig_sim(rig))->result(rig_sim(rig)).caption.text,
                        "You were %d%% of the way there.");
    assert_int_equal(sim_mode(rig_sim(rig))->result(rig_sim(rig)).caption.number, 50);
    rig_tap(rig, SDL_SCANCODE_Z); // from the result
    rig_tap(rig, SDL_SCANCODE_Z);
    assert_int_equal(match_of(rig)->moves_left, 2);
    while (rig_sim(rig)->round.open) {
        rig_tap(rig, SDL_SCANCODE_H);
        assert_true(hand_of(rig)->hinting);
        const Swap hint = hand_of(rig)->hint;
        runner_apply(rig->game.own->presenter.run,
                     &(Command){COMMAND_SWAP, .cells = {hint.first, hint.second}});
        rig_wait(rig, 1000);
    }
    assert_true(match_goals_are_met(match_of(rig)));
    rig_stop(rig);
}

static void a_loss_is_retried_in_one_press(void **state) {
    (void)state;
    write_text("a.level", TOP "moves 1\ngoal g 99\n" ROWS);
    Rig *rig = rig_start("--level a.level");
    rig_play_move(rig);
    while (!rig_sim(rig)->finished) {
        rig_wait(rig, 50);
    }
    tap_all(rig, ".");
    assert_true(rig_sim(rig)->round.open);
    assert_int_equal(match_of(rig)->moves_left, 1);
    rig_stop(rig);
}

static void a_level_that_was_left_is_no_longer_watched(void **state) {
    (void)state;
    write_text("a.level", TOP "moves 5\n" ROWS);
    Rig *rig = rig_start("--level a.level");
    write_text("a.level", TOP "moves none\n" ROWS);
    rig_wait(rig, 200);
    assert_true(view_of(rig)->banner.up[BANNER_LEVEL]);
    runner_apply(rig->game.own->presenter.run, &(Command){COMMAND_OPEN, .numbers = {MODE_ZEN}});
    rig_drop(rig, "a.level");
    assert_contains(view_of(rig)->banner.texts[BANNER_WARNING], "a.level:3: ");
    write_text("a.level", TOP "moves 6\n" ROWS);
    rig_wait(rig, 200);
    assert_int_equal(rig_sim(rig)->mode, MODE_ZEN);
    assert_false(view_of(rig)->banner.up[BANNER_LEVEL]);
    assert_null(view_of(rig)->context.tallies);
    rig_stop(rig);
}

static void a_puzzle_gives_no_hint_unasked(void **state) {
    (void)state;
    write_text("a.level",
               "gemreel-level 1\nmoves 2\nnew_gems off\ngoal a 3\n"
               "row o o o o o\nrow o o o o o\nrow o o o o o\nrow b b e b e\nrow a a f a f\n");
    Rig *rig = rig_start("--level a.level");
    play_advance(rig->game.own, 8000000);
    assert_false(hand_of(rig)->hinting);
    rig_stop(rig);
}

static void a_loss_with_nothing_done_is_given_no_percent(void **state) {
    (void)state;
    write_text("a.level",
               "gemreel-level 1\nmoves 1\nnew_gems off\ngoal a 3\n"
               "row o o o o o\nrow o o o o o\nrow c c d c d\nrow b b e b e\nrow a a f a f\n");
    Rig *rig = rig_start("--level a.level");
    tap_all(rig, ".r");
    rig_wait(rig, 3000);
    assert_int_equal(match_of(rig)->moves_left, 0);
    assert_null(sim_mode(rig_sim(rig))->result(rig_sim(rig)).caption.text);
    rig_stop(rig);
}

static void it_is_rated_as_by_rate_and_then_the_loop_rests_until_a_save(void **state) {
    (void)state;
    write_text("a.level", TOP "moves 1\n" ROWS);
    Rig *rig = rig_start("--level a.level");
    const LevelPreview *preview = &rig->game.own->preview;
    rig_await_scenery(rig);
    rig_tap(rig, SDL_SCANCODE_P);
    for (int32_t frames = 0; game_idle_us(&rig->game) == 0; frames++) {
        assert_true(frames < 100000);
        rig_frame(rig, 100000);
    }
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        Tally wanted = {0};
        for (uint64_t seed = 0; seed < 1000; seed++) {
            Trial trial = trial_begin(&preview->level, skill, seed);
            while (trial.outcome == OUTCOME_PLAYING) {
                trial_move(&trial);
            }
            tally_add(&wanted, &trial);
        }
        assert_memory_equal(&view_of(rig)->context.tallies[skill], &wanted, sizeof wanted);
    }
    write_text("a.level", TOP "moves 12\n" ROWS);
    rig_frame(rig, 0);
    assert_int_equal(game_idle_us(&rig->game), 0);
    rig_wait(rig, 100);
    assert_int_equal(match_of(rig)->moves_left, 12);
    assert_in_range(view_of(rig)->context.tallies[SKILL_RANDOM].games, 0, 1000);
    rig_stop(rig);
}

static void a_goal_out_of_reach_is_warned_of_however_the_level_opens(void **state) {
    (void)state;
    static const char short_of_gems[] =
        "gemreel-level 1\nmoves 2\nnew_gems off\ngoal a 4\n"
        "row o o o o o\nrow o o o o o\nrow o o o o o\nrow b b e b e\nrow a a f a f\n";
    enum { STARTED, DROPPED, SAVED };
    write_text("b.level", short_of_gems);
    for (int32_t way = STARTED; way <= SAVED; way++) {
        write_text("a.level", TOP "moves 5\n" ROWS);
        Rig *rig = rig_start(way == STARTED ? "--level b.level" : "--level a.level");
        assert_int_equal(view_of(rig)->banner.up[BANNER_LEVEL], way == STARTED);
        if (way == DROPPED) {
            rig_drop(rig, "b.level");
        } else if (way == SAVED) {
            write_text("a.level", short_of_gems);
        }
        rig_wait(rig, 100);
        assert_true(view_of(rig)->banner.up[BANNER_LEVEL]);
        assert_contains(view_of(rig)->banner.texts[BANNER_LEVEL], ".level:4: the goal needs 4");
        assert_false(rig_sim(rig)->progress.board_lesson_due);
        rig_stop(rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_save_restarts_it_and_a_faulty_one_keeps_the_last, rig_set_up),
        cmocka_unit_test_setup(a_dropped_level_opens_even_over_a_replay, rig_set_up),
        cmocka_unit_test_setup(the_keys_reach_every_cell_and_pick_up_only_loose_pieces, rig_set_up),
        cmocka_unit_test_setup(skipping_the_finale_changes_no_score, rig_set_up),
        cmocka_unit_test_setup(a_puzzles_hint_leads_to_the_win_or_back_to_where_there_is_one,
                               rig_set_up),
        cmocka_unit_test_setup(a_loss_is_retried_in_one_press, rig_set_up),
        cmocka_unit_test_setup(a_level_that_was_left_is_no_longer_watched, rig_set_up),
        cmocka_unit_test_setup(a_puzzle_gives_no_hint_unasked, rig_set_up),
        cmocka_unit_test_setup(a_loss_with_nothing_done_is_given_no_percent, rig_set_up),
        cmocka_unit_test_setup(it_is_rated_as_by_rate_and_then_the_loop_rests_until_a_save,
                               rig_set_up),
        cmocka_unit_test_setup(a_goal_out_of_reach_is_warned_of_however_the_level_opens,
                               rig_set_up),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
