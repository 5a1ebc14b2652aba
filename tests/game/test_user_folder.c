#include "support/support.h"

#include "rig.h"

#include <stdlib.h>

static uint64_t stamp_of(const char *path) {
    return system_file_info(path).stamp;
}

static void zen_is_saved_after_each_move_and_resumes(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode zen");
    rig_play_move(rig);
    const GemGrid grid = board_grid(&rig_sim(rig)->round.board);
    const int64_t score = rig_sim(rig)->round.score;
    assert_int_not_equal(stamp_of("user/zen.save"),
                         0); // before it is closed, so a kill loses nothing
    rig_stop(rig);

    const uint64_t saved = stamp_of("user/zen.save");
    rig = rig_start("--mode zen --seed 9");
    assert_int_equal(rig_sim(rig)->round.score, 0);
    rig_play_move(rig);
    rig_stop(rig);
    assert_int_equal(stamp_of("user/zen.save"), saved);

    rig = rig_start("--mode zen");
    const GemGrid resumed = board_grid(&rig_sim(rig)->round.board);
    assert_memory_equal(&resumed, &grid, sizeof grid);
    assert_int_equal(rig_sim(rig)->round.score, score);
    rig_stop(rig);
}

static void finish_round(Rig *rig) {
    while (!rig_sim(rig)->finished) {
        rig_frame(rig, CATCH_UP_US);
    }
}

static void the_top_ten_keeps_its_recordings_to_watch(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode blitz");
    rig_play_move(rig);
    finish_round(rig);
    const int64_t score = rig_sim(rig)->round.score;
    assert_int_equal(game_presenter(&rig->game)->view->context.rank, 1);
    rig_stop(rig);

    write_text("user/recordings/my bug.replay", "");
    for (int32_t i = 0; i < RECORDINGS_KEPT + 3; i++) {
        rig_stop(rig_start("--mode blitz"));
    }
    assert_int_equal(count_files("user/recordings"), RECORDINGS_KEPT + 2);

    rig = rig_start("--mode blitz");
    rig->game.own->presenter.run->input.requests.watch_rank = 1;
    rig->game.own->presenter.run->input.requests.watch_board =
        board_kind_of(&rig_sim(rig)->settings);
    rig_frame(rig, 0);
    assert_non_null(rig->game.viewer);
    rig_tap(rig, SDL_SCANCODE_END);
    assert_int_equal(rig_sim(rig)->round.score, score);
    rig_tap(rig, SDL_SCANCODE_ESCAPE);
    assert_null(rig->game.viewer);
    assert_false(rig->game.over);
    rig_stop(rig);
}

static void neither_the_bot_nor_a_replay_writes_saves_scores_or_settings(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode blitz --bot --record bot.replay");
    finish_round(rig);
    rig_stop(rig);
    assert_int_equal(remove("user/gemreel.ini"), 0);
    assert_int_equal(count_files("user"), 0);

    rig = rig_start("--replay bot.replay --at 5900");
    rig_tap(rig, SDL_SCANCODE_RETURN);
    assert_non_null(rig->game.guest);
    finish_round(rig);
    runner_apply(rig->game.guest->presenter.run, &(Command){COMMAND_OPEN, .numbers = {MODE_ZEN}});
    rig_play_move(rig);
    rig_tap(rig, SDL_SCANCODE_F11);
    rig_stop(rig);
    assert_int_equal(count_files("user"), 0);
}

static void a_damaged_save_is_set_aside_with_a_banner(void **state) {
    (void)state;
    write_text("user/zen.save", "rubbish\n");
    Rig *rig = rig_start("--mode zen");
    assert_contains(game_presenter(&rig->game)->view->banner.texts[BANNER_WARNING], "zen.save:1: ");
    rig_play_move(rig);
    rig_stop(rig);
}

static void playing_on_leaves_even_newer_scores_where_they_are(void **state) {
    (void)state;
    write_text("user/scores.save", "gemreel-save 99\nend\n");
    write_text("a.replay", "gemreel-replay 1\nmode zen\n@50 end\n");
    Rig *rig = rig_start("--replay a.replay");
    rig_tap(rig, SDL_SCANCODE_RETURN);
    rig_stop(rig);
    assert_int_not_equal(stamp_of("user/scores.save"), 0);
}

static void a_full_disk_fails_the_run_only_for_a_recording_that_was_asked_for(void **state) {
    (void)state;
    for (int32_t asked = 0; asked <= 1; asked++) {
        Rig *rig = rig_start(asked ? "--record asked.replay" : "");
        Recorder *recorder = &rig->game.own->presenter.run->recorders[0];
        assert_non_null(freopen(recorder->path.text, "rb", recorder->file));
        rig_wait(rig, 1600);
        assert_contains(game_presenter(&rig->game)->view->banner.texts[BANNER_WARNING],
                        "cannot write");
        assert_int_equal(rig_end(rig), !asked);
    }
}

static void a_top_ten_that_was_set_aside_keeps_its_recordings(void **state) {
    (void)state;
    static const char recording[] = "user/recordings/2020-01-01_00-00-00.000000Z.replay";
    write_text(recording, "");
    write_text("user/scores.save",
               "gemreel-save 9\nbest 2020-01-01_00-00-00.000000Z.replay\nend\n");
    for (int32_t i = 0; i < RECORDINGS_KEPT + 2; i++) {
        rig_stop(rig_start("--mode blitz"));
    }
    assert_int_not_equal(stamp_of(recording), 0);
    assert_int_equal(count_files("user/recordings"), RECORDINGS_KEPT + 1);
}

static void apply(Rig *rig, CommandKind kind) {
    runner_apply(rig->game.own->presenter.run, &(Command){.kind = kind});
    rig_frame(rig, TICK_US);
}

static void a_score_names_its_day_board_and_round_and_is_watched_from_there(void **state) {
    (void)state;
    rig_set_date(20240229);
    write_text("user/gemreel.ini", "[board]\nrows = 6\n");
    write_text("user/scores.save",
               "gemreel-save 2\nboard rows=6\nblitz 9999999 20240101 random 0\nend\n");
    Rig *rig = rig_start("--mode blitz --seed 3");
    rig_wait(rig, 500);
    apply(rig, COMMAND_AGAIN);
    rig_play_move(rig);
    const Tick left_at = rig_sim(rig)->tick;
    apply(rig, COMMAND_SETTLE);
    Play *play = rig->game.own;
    assert_int_equal(play->presenter.view->context.rank, 2);
    char wanted[512];
    snprintf(wanted, sizeof wanted,
             "gemreel-save 2\nboard rows=6\nblitz 9999999 20240101 random 0\nblitz %d 20240229 "
             "random 50 %s\nend\n",
             (int)rig_sim(rig)->round.score, play->user_data.recording);
    assert_file_holds("user/scores.save", wanted);
    apply(rig, COMMAND_AGAIN);
    assert_int_equal(play->presenter.view->context.rank, 0);
    rig_wait(rig, 200);

    play->presenter.run->input.requests.watch_rank = 2;
    play->presenter.run->input.requests.watch_board = rig_sim(rig)->round.kind;
    rig_frame(rig, 0);
    assert_int_equal(rig_sim(rig)->tick, 50);
    assert_false(game_presenter(&rig->game)->view->banner.up[BANNER_WARNING]);
    rig_tap(rig, SDL_SCANCODE_HOME);
    assert_int_equal(rig_sim(rig)->tick, 50);
    rig_tap(rig, SDL_SCANCODE_END);
    assert_int_equal(rig_sim(rig)->tick, left_at);
    rig_stop(rig);
}

static void scores_that_wait_are_all_written_at_exit_and_zen_has_none(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode zen");
    rig_play_move(rig);
    apply(rig, COMMAND_FINISH);
    assert_int_equal(stamp_of("user/scores.save"), 0);
    assert_true(make_folders("user/scores.save", &(Errors){0}));
    runner_apply(rig->game.own->presenter.run, &(Command){COMMAND_OPEN, .numbers = {MODE_BLITZ}});
    for (int32_t i = 0; i < 2; i++) {
        rig_play_move(rig);
        apply(rig, COMMAND_AGAIN);
    }
    assert_int_equal(remove("user/scores.save"), 0);
    rig_stop(rig);
    Scores scores = {0};
    scores_load("user", &scores, &(Errors){0});
    assert_int_equal(scores.lists->count, 2);
    assert_int_not_equal(scores.lists->items[0].tick, scores.lists->items[1].tick);
    scores_free(&scores);
}

static void a_recording_is_named_for_the_time_in_utc(void **state) {
    (void)state;
    const time_t noon = 1709197200; // of 29 February 2024, three hours east of Greenwich
    assert_int_equal(setenv("TZ", "EAST-3", 1), 0);
    tzset();
    assert_int_equal(localtime(&noon)->tm_hour, 12);
    rig_set_date(20240229);
    Rig *rig = rig_start("--mode runes");
    const char *name = rig->game.own->user_data.recording;
    assert_memory_equal(name, "2024-02-29_09-0", 15);
    assert_string_equal(name + 26, "Z.replay");
    assert_int_not_equal(stamp_of(path_join("user/recordings", name).text), 0);
    rig_stop(rig);
    assert_int_equal(unsetenv("TZ"), 0);
    tzset();
}

static void only_names_of_its_own_making_are_pruned(void **state) {
    (void)state;
    static const char *const names[] = {
        "1999-09-09_09-09-09.999999Z.replay", "1999-09-09_09-09-09.99999xZ.replay",
        "1999-09-09_09-09-09.99999-Z.replay", "1999-09-09 09-09-09.999999Z.replay",
        "1999-09-09_09-09-09.999999Z.repla"};
    assert_true(make_folders("user/recordings", &(Errors){0}));
    for (int i = 0; i < 20 + COUNT_OF(names); i++) {
        char name[64];
        snprintf(name, sizeof name, "2001-01-01_00-00-%02d.000000Z.replay", i);
        write_text(path_join("user/recordings", i < 20 ? name : names[i - 20]).text, "");
    }
    rig_stop(rig_start("--mode runes"));
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        assert_int_equal(stamp_of(path_join("user/recordings", names[i]).text) != 0, i > 0);
    }
    assert_int_equal(count_files("user/recordings"), 20 + COUNT_OF(names) - 1);
}

static void with_nowhere_to_record_it_says_so_and_a_score_names_no_recording(void **state) {
    (void)state;
    remove("user/recordings");
    write_text("user/recordings", "");
    Rig *rig = rig_start("--mode blitz");
    assert_contains(game_presenter(&rig->game)->view->banner.texts[BANNER_WARNING],
                    "user/recordings");
    rig_play_move(rig);
    apply(rig, COMMAND_SETTLE);
    assert_string_equal(rig->game.own->user_data.scores.lists->items[0].recording, "");
    rig->game.own->presenter.run->input.requests.watch_rank = 2; // past the last
    rig->game.own->presenter.run->input.requests.watch_board = rig_sim(rig)->round.kind;
    banner_show(game_presenter(&rig->game)->view, BANNER_WARNING, "");
    rig_frame(rig, 0);
    assert_false(game_presenter(&rig->game)->view->banner.up[BANNER_WARNING]);
    rig_stop(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(zen_is_saved_after_each_move_and_resumes, rig_set_up),
        cmocka_unit_test_setup(the_top_ten_keeps_its_recordings_to_watch, rig_set_up),
        cmocka_unit_test_setup(neither_the_bot_nor_a_replay_writes_saves_scores_or_settings,
                               rig_set_up),
        cmocka_unit_test_setup(a_damaged_save_is_set_aside_with_a_banner, rig_set_up),
        cmocka_unit_test_setup(playing_on_leaves_even_newer_scores_where_they_are, rig_set_up),
        cmocka_unit_test_setup(a_full_disk_fails_the_run_only_for_a_recording_that_was_asked_for,
                               rig_set_up),
        cmocka_unit_test_setup(a_top_ten_that_was_set_aside_keeps_its_recordings, rig_set_up),
        cmocka_unit_test_setup(a_score_names_its_day_board_and_round_and_is_watched_from_there,
                               rig_set_up),
        cmocka_unit_test_setup(scores_that_wait_are_all_written_at_exit_and_zen_has_none,
                               rig_set_up),
        cmocka_unit_test_setup(a_recording_is_named_for_the_time_in_utc, rig_set_up),
        cmocka_unit_test_setup(only_names_of_its_own_making_are_pruned, rig_set_up),
        cmocka_unit_test_setup(with_nowhere_to_record_it_says_so_and_a_score_names_no_recording,
                               rig_set_up),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
