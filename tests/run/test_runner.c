// The runner's pacing, what it notes and whom it tells, and the playback that drives it.
#include "support/support.h"

#include "replaying.h"

#include <string.h>

static void a_gap_between_frames_counts_up_to_a_fifth_of_a_second(void **state) {
    (void)state;
    static const int64_t gaps[][2] = {{-1, 0},          {0, 0},           {1, 1},
                                      {199999, 199999}, {200001, 200000}, {INT32_MAX, 200000}};
    for (int32_t i = 0; i < COUNT_OF(gaps); i++) {
        assert_int_equal(pacer_gap_us(777, 777 + gaps[i][0]), gaps[i][1]);
    }
}

static void time_left_over_goes_to_the_next_frame(void **state) {
    (void)state;
    static const int32_t frames[][3] = {
        {9999, 0, 9999}, {1, 1, 0}, {16667, 1, 6667}, {16667, 2, 3334}, {0, 0, 3334}};
    Pacer pacer = {0};
    for (int32_t i = 0; i < COUNT_OF(frames); i++) {
        assert_int_equal(pacer_take_steps(&pacer, frames[i][0]), frames[i][1]);
        assert_int_equal(pacer.ahead_us, frames[i][2]);
    }
}

static void an_interval_runs_from_when_it_was_last_due(void **state) {
    (void)state;
    static const int32_t asked[][2] = {{0, true},   {99, false},  {100, true}, {100, false},
                                       {450, true}, {549, false}, {550, true}};
    Interval interval = {0};
    for (int32_t i = 0; i < COUNT_OF(asked); i++) {
        assert_int_equal(interval_is_due(&interval, asked[i][0], 100), asked[i][1]);
    }
}

static const ReplayDefaults *defaults(void) {
    static Settings settings;
    static const ReplayDefaults usual = {&settings, .tables.assets.shipped = GEMREEL_ASSETS};
    settings_reset(&settings);
    return &usual;
}

#define BOARD "gemreel-replay 1\nmode zen\nboard abcde/cdeab/eabcd/aacde/cdaab\n"

static void open_text(Playback *playback, const char *text) {
    write_text("a.replay", text);
    assert_true(playback_open(playback, "a.replay", defaults(), &(Errors){0}));
}

static void play_to(Playback *playback, Tick tick) {
    assert_true(playback_play_to(playback, tick, &(Errors){0}));
}

typedef struct Listener {
    Observer observer;
    char *log;
    const char *letters; // for a command, and for a step
} Listener;

static void listen_to(Observer *observer, bool stepped) {
    const Listener *listener = (Listener *)observer;
    listener->log[strlen(listener->log)] = listener->letters[stepped];
}

static void the_scorer_is_told_before_the_observer(void **state) {
    (void)state;
    Playback playback;
    char log[16] = "";
    Listener scorer = {{listen_to}, log, "sS"};
    Listener observer = {{listen_to}, log, "oO"};
    open_text(&playback, BOARD "@1 pause\n@2 end\n");
    playback.run->scorer = &scorer.observer;
    playback.run->observer = &observer.observer;
    play_to(&playback, 2);
    assert_string_equal(log, "SOsoSO");
    playback_close(&playback);
}

static void only_a_swap_that_was_taken_is_the_last(void **state) {
    (void)state;
    Playback playback;
    open_text(&playback, BOARD "@3 swap 1,2 1,3\n@5 swap 0,0 4,4\n@6 finish\n@9 end\n");
    play_to(&playback, 5);
    const Runner *run = playback.run;
    assert_int_equal(run->swapped_at, 3);
    assert_true(cell_equal(run->last_swap.cells[1], (Cell){1, 3}));
    assert_false(run->round_ended || run->progress_changed);
    play_to(&playback, 9);
    assert_true(run->round_ended && run->progress_changed);
    playback_close(&playback);
}

static void a_single_round_stays_where_it_was_left(void **state) {
    (void)state;
    Playback playback;
    open_text(&playback, BOARD "@5 open blitz\n@6 pause\n@7 open title\n@8 hash 1\n@9 end\n");
    playback.only_round = &(Tick){5};
    play_to(&playback, 6);
    assert_true(playback.run->sim->paused && !playback.stayed);
    play_to(&playback, 9);
    assert_int_equal(playback.run->sim->mode, MODE_BLITZ);
    assert_true(playback.stayed && !playback.desync.found && playback_is_over(&playback));
    playback_close(&playback);
}

static void a_file_to_watch_is_read_to_its_end_first(void **state) {
    (void)state;
    static const struct {
        const char *text;
        Tick wanted, length; // 0 if it is refused
        const char *said;
    } cases[] = {
        {BOARD "@9 end\n", 9, 9, ""},
        {BOARD "@9 end\n", 10, 0, "a.replay:4: --at 10 is past the end, at tick 9\n"},
        {BOARD "@2 undo\n@7 undo\n", 3, 7,
         "a.replay:5: the file is cut: it has no 'end' line, and stops at tick 7\n"},
        {BOARD "@2 undo\n@7 dance\n@9 end\n", 0, 0, "a.replay:5: "},
        {BOARD "@2 table runes Id\n@2 reload\n@9 end\n", 0, 0, "a.replay:4: "},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Errors errors = {0};
        Tick length = 0;
        write_text("a.replay", cases[i].text);
        const bool valid =
            playback_validate("a.replay", defaults(), cases[i].wanted, &length, &errors);
        assert_int_equal(valid, cases[i].length > 0);
        assert_true(!valid || length == cases[i].length);
        assert_contains(errors.text, cases[i].said);
        assert_int_equal(errors.count > 0, cases[i].said[0] != '\0');
    }
}

static void only_the_machines_settings_are_taken_back(void **state) {
    (void)state;
    Playback playback;
    Settings own = *defaults()->settings;
    open_text(&playback, BOARD "@1 end\n");
    settings_put(&own, SETTING_ROWS, 6, NULL);
    settings_put(&own, SETTING_GAME_CARDS, 0, "mine");
    char log[16] = "";
    Listener observer = {{listen_to}, log, "oO"};
    playback.run->observer = &observer.observer;
    runner_take_machine_settings(playback.run, &own);
    const Settings *taken = &playback.run->sim->settings;
    assert_string_equal(settings_text(taken, SETTING_GAME_CARDS), "mine");
    assert_int_not_equal(taken->values[SETTING_ROWS], 6);
    assert_string_equal(log, "o");
    playback_close(&playback);
}

static void a_recording_that_fails_counts_only_if_it_was_asked_for(void **state) {
    (void)state;
    if (system_file_info("/dev/full").kind != FILE_KIND_OTHER) {
        skip();
    }
    for (int32_t unasked = 0; unasked < 2; unasked++) {
        SimDef def;
        Errors errors = {0};
        sim_def_reset(&def);
        Runner *run = runner_create(&def, frozen_tables(NULL), &errors);
        assert_true(runner_record(run, "lost.replay", RECORDING_OF_COMMANDS, &def, &errors));
        assert_true(runner_record(run, "whole.replay", RECORDING_OF_COMMANDS, &def, &errors));
        run->recorders[0].unasked = unasked;
        assert_non_null(freopen("/dev/full", "wb", run->recorders[0].file));
        runner_step(run);
        assert_false(runner_flush(run, &errors));
        assert_int_equal(runner_destroy(run, &errors), unasked);
        assert_true(replay_file("whole.replay").sound && !replay_file("whole.replay").cut);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gap_between_frames_counts_up_to_a_fifth_of_a_second),
        cmocka_unit_test(time_left_over_goes_to_the_next_frame),
        cmocka_unit_test(an_interval_runs_from_when_it_was_last_due),
        cmocka_unit_test(the_scorer_is_told_before_the_observer),
        cmocka_unit_test(only_a_swap_that_was_taken_is_the_last),
        cmocka_unit_test(a_single_round_stays_where_it_was_left),
        cmocka_unit_test(a_file_to_watch_is_read_to_its_end_first),
        cmocka_unit_test(only_the_machines_settings_are_taken_back),
        cmocka_unit_test(a_recording_that_fails_counts_only_if_it_was_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
