#include "support/support.h"
#include "view/language.h"

#include "rig.h"

#include <stdlib.h>

static const Banner *banner_of(const Rig *rig) {
    return &game_presenter(&rig->game)->view->banner;
}

static void assert_recording_ends_as_played(Rig *rig) {
    const uint64_t hash = sim_hash(rig_sim(rig));
    rig_stop(rig);
    rig = rig_start("--replay run.replay");
    rig_tap(rig, SDL_SCANCODE_END);
    assert_int_equal(sim_hash(rig_sim(rig)), hash);
    rig_stop(rig);
}

static void a_save_shows_at_once_and_an_error_keeps_the_last_good_settings(void **state) {
    (void)state;
    Rig *rig = rig_start("--record run.replay");
    write_text("user/gemreel.ini", "[carousel]\nspeed = 2\ncard_distance = 3\n");
    rig_wait(rig, 250);
    assert_int_equal(rig_sim(rig)->settings.values[SETTING_SPEED], 2000);

    write_text("user/gemreel.ini", "[carousel]\nspeed = 7\nopacty = 1\n");
    rig_wait(rig, 250);
    assert_int_equal(rig_sim(rig)->settings.values[SETTING_SPEED], 2000);
    assert_true(banner_of(rig)->up[BANNER_SETTINGS]);
    assert_contains(banner_of(rig)->texts[BANNER_SETTINGS], "gemreel.ini:3: ");
    assert_contains(banner_of(rig)->texts[BANNER_SETTINGS], "opacity");

    write_text("user/gemreel.ini", "[carousel]\nspeed = 7\nopacity = 1\n");
    rig_wait(rig, 250);
    assert_int_equal(rig_sim(rig)->settings.values[SETTING_SPEED], 7000);
    assert_false(banner_of(rig)->up[BANNER_SETTINGS]);
    assert_recording_ends_as_played(rig);
}

static void an_edit_that_is_taken_back_shows_too(void **state) {
    (void)state;
    write_text("user/gemreel.ini", "[carousel]\nspeed = 2\n");
    Rig *rig = rig_start("");
    write_text("user/gemreel.ini", "[carousel]\nspeed = 7.5\n");
    rig_wait(rig, 250);
    assert_int_equal(rig_sim(rig)->settings.values[SETTING_SPEED], 7500);
    write_text("user/gemreel.ini", "[carousel]\nspeed = 2\n");
    rig_wait(rig, 250);
    assert_int_equal(rig_sim(rig)->settings.values[SETTING_SPEED], 2000);
    rig_stop(rig);
}

static void board_settings_wait_for_the_next_round(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode blitz");
    write_text("user/gemreel.ini", "[board]\nrows = 5\n");
    rig_wait(rig, 250);
    assert_int_equal(rig_sim(rig)->round.board.match.rows, 8);
    runner_apply(rig->game.own->presenter.run, &(Command){.kind = COMMAND_AGAIN});
    assert_int_equal(rig_sim(rig)->round.board.match.rows, 5);
    rig_stop(rig);
}

static void the_options_do_not_save_what_was_only_tuned(void **state) {
    (void)state;
    write_text("user/gemreel.ini", "[carousel]\nspeed = 2 ; mine\n");
    Rig *rig = rig_start("");
    runner_apply(rig->game.own->presenter.run,
                 &(Command){COMMAND_SET, {5000}, .setting = SETTING_SPEED});
    rig_tap(rig, SDL_SCANCODE_F11);
    rig_wait(rig, 250);
    char *text = read_text("user/gemreel.ini");
    assert_contains(text, "speed = 2 ; mine\n");
    assert_contains(text, "full_screen = on");
    free(text);
    assert_int_equal(rig_sim(rig)->settings.values[SETTING_SPEED], 5000);
    rig_stop(rig);
}

static void tables_reload_in_mid_action_and_an_error_keeps_the_last_good_ones(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode yard --tables tables --record run.replay");
    const Tables *shipped = rig_sim(rig)->tables;
    write_text("tables/runes.csv", "Id,Name,Shape,Effect,Amount\n1,One,x,Luck,5\n");
    rig_wait(rig, 250);
    assert_ptr_equal(rig_sim(rig)->tables, shipped);
    assert_contains(banner_of(rig)->texts[BANNER_TABLES], "runes.csv:2: ");

    rig_tap(rig, SDL_SCANCODE_SPACE);
    write_text("tables/runes.csv", "Id,Name,Shape,Effect,Amount\n1,One,x,Health,5\n");
    rig_wait(rig, 250);
    assert_int_equal(rig_sim(rig)->tables->runes.count, 1);
    assert_false(banner_of(rig)->up[BANNER_TABLES]);
    rig_wait(rig, 500);
    assert_recording_ends_as_played(rig);
}

static void tune(Rig *rig, SettingId id, int32_t value) {
    runner_apply(rig->game.own->presenter.run, &(Command){COMMAND_SET, {value}, .setting = id});
}

static void the_tuner_saves_only_the_carousel_each_time_that_it_is_asked(void **state) {
    (void)state;
    write_text("user/gemreel.ini", "[carousel]\nspeed = 2\n");
    Rig *rig = rig_start("--mode zen");
    tune(rig, SETTING_MUSIC_VOLUME, 5);
    for (int32_t i = 0; i < 2; i++) {
        tune(rig, SETTING_SPEED, i ? 2000 : 3000);
        rig->game.own->presenter.run->input.requests.save_carousel = true;
        rig_frame(rig, 0);
        tune(rig, SETTING_SPEED, 4000);
        rig_frame(rig, 0);
        assert_file_holds("user/gemreel.ini",
                          i ? "[carousel]\nspeed = 2\n" : "[carousel]\nspeed = 3\n");
        assert_string_equal(banner_of(rig)->texts[BANNER_NOTICE], "Saved");
    }
    rig_stop(rig);
}

static void an_edit_leaves_what_was_tuned_unless_the_two_clash(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode zen");
    const int32_t *values = rig_sim(rig)->settings.values;
    tune(rig, SETTING_UP_X, 0);
    write_text("user/gemreel.ini", "[carousel]\nup_y = 2\ngame_cards = mine\n");
    rig_wait(rig, 250);
    assert_true(values[SETTING_UP_X] == 0 && values[SETTING_UP_Y] == 2000);
    assert_string_equal(settings_text(&rig_sim(rig)->settings, SETTING_GAME_CARDS), "user/mine");
    write_text("user/gemreel.ini", "[carousel]\nup_y = 0\n");
    rig_wait(rig, 250);
    assert_true(values[SETTING_UP_X] != 0 && values[SETTING_UP_Y] == 0);
    rig_stop(rig);
}

static void each_table_is_watched_even_where_none_is_in_use(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode zen --tables tables");
    for (TableId id = 0; id < TABLE_COUNT; id++) {
        char path[64];
        snprintf(path, sizeof path, "tables/%s.csv", table_words.names[id]);
        write_text(path, "Rubbish\n");
        for (int32_t up = 1; up >= 0; up--) {
            for (int32_t second = 0; second < 4; second++) {
                rig_frame(rig, 1000000);
            }
            assert_int_equal(banner_of(rig)->up[BANNER_TABLES], up);
            remove(path);
        }
    }
    rig_stop(rig);
}

static void a_slip_in_the_tables_is_shown_until_it_is_mended(void **state) {
    (void)state;
    char *rows = read_text(GEMREEL_ASSETS "/tables/windows.csv");
    write_text("tables/windows.csv", rows);
    FILE *file = fopen("tables/windows.csv", "a");
    fputs("39999,20021,Cancel,0.1,0.1,\n", file);
    fclose(file);
    Rig *rig = rig_start("--mode yard --tables tables");
    assert_true(banner_of(rig)->up[BANNER_LINT]);
    assert_contains(banner_of(rig)->texts[BANNER_LINT], "never opens");
    write_text("tables/windows.csv", rows);
    free(rows);
    rig_wait(rig, 250);
    assert_false(banner_of(rig)->up[BANNER_LINT]);
    assert_string_equal(banner_of(rig)->texts[banner_of(rig)->showing], "Tables reloaded");
    rig_stop(rig);
}

static void the_language_changes_as_soon_as_it_is_saved(void **state) {
    (void)state;
    write_text("user/gemreel.ini", "[display]\nlanguage = en\n");
    Rig *rig = rig_start("");
    assert_string_equal(_("Keyboard"), "Keyboard");
    write_text("user/gemreel.ini", "[display]\nlanguage = ko\n\n");
    rig_wait(rig, 250);
    assert_string_equal(_("Keyboard"), "키보드");
    rig_stop(rig);
}

static void a_faulty_level_in_a_mod_is_named_before_it_is_played(void **state) {
    (void)state;
    assert_true(make_folders("faulty/levels/puzzles", &(Errors){0}));
    write_text("faulty/levels/puzzles/odd.level", "gemreel-level 1\nmoves many\n");
    Rig *rig = rig_start("--mod faulty");
    assert_true(banner_of(rig)->up[BANNER_WARNING]);
    assert_contains(banner_of(rig)->texts[BANNER_WARNING], "odd.level:2");
    rig_stop(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_save_shows_at_once_and_an_error_keeps_the_last_good_settings,
                               rig_set_up),
        cmocka_unit_test_setup(an_edit_that_is_taken_back_shows_too, rig_set_up),
        cmocka_unit_test_setup(board_settings_wait_for_the_next_round, rig_set_up),
        cmocka_unit_test_setup(the_options_do_not_save_what_was_only_tuned, rig_set_up),
        cmocka_unit_test_setup(tables_reload_in_mid_action_and_an_error_keeps_the_last_good_ones,
                               rig_set_up),
        cmocka_unit_test_setup(the_tuner_saves_only_the_carousel_each_time_that_it_is_asked,
                               rig_set_up),
        cmocka_unit_test_setup(an_edit_leaves_what_was_tuned_unless_the_two_clash, rig_set_up),
        cmocka_unit_test_setup(each_table_is_watched_even_where_none_is_in_use, rig_set_up),
        cmocka_unit_test_setup(a_slip_in_the_tables_is_shown_until_it_is_mended, rig_set_up),
        cmocka_unit_test_setup(the_language_changes_as_soon_as_it_is_saved, rig_set_up),
        cmocka_unit_test_setup(a_faulty_level_in_a_mod_is_named_before_it_is_played, rig_set_up),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
