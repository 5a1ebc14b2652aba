// The user's folder beside other programs, and the machine's settings beside a replay's.

#include "support/support.h"

#include "rig.h"

#include <stdlib.h>
#include <string.h>

static bool exists(const char *path) {
    return system_file_info(path).kind != FILE_KIND_MISSING;
}

static void write_recordings(int32_t year) {
    assert_true(make_folders("user/recordings", &(Errors){0}));
    for (int32_t day = 1; day <= RECORDINGS_KEPT + 1; day++) {
        char path[96];
        snprintf(path, sizeof path, "user/recordings/%d-01-%02d_00-00-00.000000Z.replay", year,
                 day);
        write_text(path, "");
    }
}

static void recordings_from_the_future_push_out_no_real_run(void **state) {
    (void)state;
    write_recordings(2999);
    Rig *rig = rig_start("--mode blitz");
    const Path first = rig->game.own->presenter.run->recorders[0].path;
    rig_stop(rig);
    rig_stop(rig_start("--mode blitz"));
    assert_true(exists(first.text));
}

static void a_replay_sets_nothing_of_the_machine(void **state) {
    (void)state;
    write_text("a.replay", "gemreel-replay 1\nmode zen\nset display.full_screen on\n"
                           "set carousel.game_cards /\nset display.high_contrast on\n"
                           "@1 set sound.music 100\n@1 set display.language ko\n"
                           "@1 set carousel.member_cards /\n@5 key down F11\n@9 end\n");
    Settings own;
    settings_reset(&own);
    for (int32_t playing_on = 0; playing_on <= 1; playing_on++) {
        Rig *rig = rig_start(playing_on ? "--replay a.replay --at 9" : "--replay a.replay --at 2");
        if (playing_on) {
            rig_tap(rig, SDL_SCANCODE_RETURN);
            assert_non_null(rig->game.guest);
        }
        for (SettingId id = 0; id < SETTING_COUNT; id++) {
            assert_true(settings_agree(&rig_sim(rig)->settings, &own, id));
        }
        assert_false(rig->game.full_screen);
        rig_stop(rig);
    }
}

static void playing_on_does_not_copy_the_tables_for_a_bare_reload(void **state) {
    (void)state;
    write_text("a.replay", "gemreel-replay 1\nmode zen\n@1 reload\n@9 end\n");
    rig_stop(rig_start("--replay a.replay --at 9 --record on.replay"));
    char *text = read_text("on.replay");
    assert_contains(text, "@1 reload\n");
    assert_null(strstr(text, "@1 table"));
    free(text);
}

#ifndef _WIN32

#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void a_recording_is_not_pruned_while_it_is_written(void **state) {
    (void)state;
    static const char live[] = "user/recordings/2001-01-01_00-00-00.000000Z.replay";
    write_recordings(2002);
    SimDef def = {0};
    settings_reset(&def.settings);
    Errors errors = {0};
    Runner *other = runner_create(
        &def, tables_load(&(TableSources){.assets.shipped = GEMREEL_ASSETS}, &errors), &errors);
    assert_true(runner_record(other, live, RECORDING_OF_COMMANDS, &def, &errors));
    free(read_text(live)); // as its viewer would
    rig_stop(rig_start("--mode blitz"));
    assert_true(exists(live));
    assert_true(runner_destroy(other, &errors));
    rig_stop(rig_start("--mode blitz"));
    assert_false(exists(live));
}

typedef struct Holder {
    pid_t process;
    int leash; // it lets go when this is closed
} Holder;

static Holder hold_lock(void) {
    int ready[2] = {0};
    int leash[2] = {0};
    assert_true(pipe(ready) == 0 && pipe(leash) == 0);
    char byte = 0;
    const pid_t process = fork();
    if (process == 0) {
        close(leash[1]);
        FILE *lock = fopen("user/saves.lock", "ab");
        _exit(!lock || !system_lock(lock) || write(ready[1], "", 1) != 1 ||
              read(leash[0], &byte, 1) != 0);
    }
    close(ready[1]);
    close(leash[0]);
    assert_int_equal(read(ready[0], &byte, 1), 1);
    close(ready[0]);
    return (Holder){process, leash[1]};
}

static void let_go(Holder holder) {
    close(holder.leash);
    assert_int_equal(waitpid(holder.process, NULL, 0), holder.process);
}

static void a_save_waits_for_the_lock_while_play_goes_on(void **state) {
    (void)state;
    const Holder holder = hold_lock();
    Rig *rig = rig_start("--mode zen");
    rig_play_move(rig);
    assert_contains(game_presenter(&rig->game)->view->banner.texts[BANNER_WARNING], "saves.lock");
    assert_false(exists("user/zen.save"));
    let_go(holder);
    rig_wait(rig, 700);
    assert_true(exists("user/zen.save"));
    rig_stop(rig);
}

static void a_lock_that_is_never_let_go_loses_nothing(void **state) {
    (void)state;
    const Holder holder = hold_lock();
    for (int32_t zen = 0; zen <= 1; zen++) {
        Rig *rig = rig_start(zen ? "--mode zen" : "--mode blitz");
        rig_play_move(rig);
        rig_stop(rig);
        assert_true(exists(zen ? "user/zen.save" : "user/scores.save"));
    }
    let_go(holder);
}

static void pipes_in_the_folder_stop_nothing(void **state) {
    (void)state;
    static const char *const pipes[] = {"user/gemreel.ini", "user/saves.lock", "user/zen.save",
                                        "user/scores.save"};
    write_recordings(2002);
    for (int32_t i = 0; i < COUNT_OF(pipes); i++) {
        remove(pipes[i]);
        assert_int_equal(mkfifo(pipes[i], 0600), 0);
    }
    Rig *rig = rig_start("--mode zen");
    assert_contains(game_presenter(&rig->game)->view->banner.texts[BANNER_SETTINGS], "pipe");
    rig_play_move(rig);
    rig_tap(rig, SDL_SCANCODE_F11);
    rig_drop(rig, pipes[0]);
    assert_null(rig->game.viewer);
    rig_stop(rig);
    for (int32_t i = 0; i < COUNT_OF(pipes); i++) {
        assert_int_equal(system_file_info(pipes[i]).kind, FILE_KIND_OTHER);
        remove(pipes[i]);
    }
}

static void settings_from_a_pipe_serve_every_dropped_replay(void **state) {
    (void)state;
    static const char settings[] = "[board]\nrows = 6\n";
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(write(ends[1], settings, strlen(settings)), strlen(settings));
    close(ends[1]);
    char options[64];
    snprintf(options, sizeof options, "--config /dev/fd/%d", ends[0]);
    write_text("bare.replay", "gemreel-replay 1\nmode zen\n@100 end\n");
    Rig *rig = rig_start(options);
    rig_drop(rig, "bare.replay");
    assert_int_equal(game_presenter(&rig->game)->run->sim->settings.values[SETTING_ROWS], 6);
    assert_non_null(rig->game.viewer);
    rig_stop(rig);
    close(ends[0]);
}

static void read_only_settings_stay_and_a_link_is_written_through(void **state) {
    (void)state;
    remove("user/gemreel.ini");
    assert_int_equal(symlink("real.ini", "user/gemreel.ini"), 0);
    rig_stop(rig_start(""));
    assert_true(exists("user/real.ini"));

    write_text("user/real.ini", "[board]\n");
    assert_int_equal(chmod("user/real.ini", 0444), 0);
    Rig *rig = rig_start("");
    rig_tap(rig, SDL_SCANCODE_F11);
    assert_contains(game_presenter(&rig->game)->view->banner.texts[BANNER_WARNING], "read-only");
    rig_stop(rig);
    assert_file_holds("user/gemreel.ini", "[board]\n");
    remove("user/gemreel.ini");
}

#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(recordings_from_the_future_push_out_no_real_run, rig_set_up),
        cmocka_unit_test_setup(a_replay_sets_nothing_of_the_machine, rig_set_up),
        cmocka_unit_test_setup(playing_on_does_not_copy_the_tables_for_a_bare_reload, rig_set_up),
#ifndef _WIN32
        cmocka_unit_test_setup(a_recording_is_not_pruned_while_it_is_written, rig_set_up),
        cmocka_unit_test_setup(a_save_waits_for_the_lock_while_play_goes_on, rig_set_up),
        cmocka_unit_test_setup(a_lock_that_is_never_let_go_loses_nothing, rig_set_up),
        cmocka_unit_test_setup(pipes_in_the_folder_stop_nothing, rig_set_up),
        cmocka_unit_test_setup(settings_from_a_pipe_serve_every_dropped_replay, rig_set_up),
        cmocka_unit_test_setup(read_only_settings_stay_and_a_link_is_written_through, rig_set_up),
#endif
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
