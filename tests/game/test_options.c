// Each option of the game reaches the run, whether that is played or watched.
#include "support/support.h"

#include "rig.h"

#include <stdlib.h>

static void write_files(void) {
    write_text("my.ini", "[board]\nrows = 6\n[sound]\nmusic = 7\n");
    write_text("tables/runes.csv", "Id,Name,Shape,Effect,Amount\n1,Mine,x,Health,5\n");
    write_text("a.replay", "gemreel-replay 1\nmode zen\n@900 end\n");
}

static void the_recording_shows_each_option(void **state) {
    (void)state;
    static const struct {
        const char *arguments, *held, *lacked;
    } cases[] = {
        {"--record r", "\nmode title\n", " key down "},
        {"--record r --mode yard --seed 12345678901", "\nmode yard\nseed 12345678901\n", " daily "},
        {"--record r --mode daily", "\n@0 daily 20240229\n", "Mine"},
        {"--record r --mode runes", "\nwith standard_daily settling lasting_runes", "own all"},
        {"--record r --mode runes --bot", "\nown all\n", "progress due"},
        {"--record r --mode zen --bot", " swap ", "own all"},
        {"--record r --config my.ini", "\nset board.rows 6\n", "sound.music"},
        {"--record r --tables tables", "1,Mine,", "keys.hint"},
        {"--record-input r", " key down H\n", "sound.music"},
        {"--record-input r --mode zen", " window 640 360\n", " swap "},
        {"--record r --replay a.replay --config my.ini", "\nset board.rows 6\n", "@900 end"},
        {"--record r --replay a.replay --tables tables", "1,Mine,", "@0 end"},
        {"--record-input r --replay a.replay --at 30", "\n@30 end\n", " key down "},
    };
    write_files();
    rig_set_date(20240229);
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        remove("r");
        Rig *rig = rig_start(cases[i].arguments);
        for (int32_t frame = 0; frame < (strstr(cases[i].held, "swap") ? 20 : 1); frame++) {
            rig_frame(rig, CATCH_UP_US);
        }
        rig_tap(rig, SDL_SCANCODE_H);
        rig_stop(rig);
        char *text = read_text("r");
        assert_contains(text, cases[i].held);
        assert_null(strstr(text, cases[i].lacked));
        free(text);
    }
}

static uint64_t hash_of(const char *arguments) {
    Rig *rig = rig_start(arguments);
    const uint64_t hash = sim_hash(rig_sim(rig));
    rig_stop(rig);
    return hash;
}

static void only_a_seed_deals_the_same_board_again(void **state) {
    (void)state;
    assert_int_equal(hash_of("--mode blitz --seed 0"), hash_of("--mode blitz --seed 0"));
    assert_int_not_equal(hash_of("--mode blitz"), hash_of("--mode blitz"));
}

static void a_dropped_replay_takes_the_config_as_it_is_now_and_the_tables(void **state) {
    (void)state;
    write_files();
    Rig *rig = rig_start("--mode zen --config my.ini --tables tables");
    assert_int_equal(system_file_info("user/gemreel.ini").kind, FILE_KIND_MISSING);
    write_text("my.ini", "[board]\nrows = 7\n");
    rig_drop(rig, "a.replay");
    rig_tap(rig, SDL_SCANCODE_RETURN);
    assert_non_null(rig->game.guest);
    assert_int_equal(rig_sim(rig)->round.board.match.rows, 7);
    assert_int_equal(rig_sim(rig)->tables->runes.count, 1);
    assert_int_equal(rig_sim(rig)->settings.values[SETTING_MUSIC_VOLUME], 7);

    runner_apply(rig->game.guest->presenter.run, &(Command){COMMAND_OPEN, .numbers = {MODE_TITLE}});
    rig_frame(rig, 0);
    assert_null(rig->game.guest);
    assert_int_equal(rig_sim(rig)->round.board.match.rows, 6); // the player's own game again
    rig_stop(rig);
}

static void a_faulty_file_is_shown_from_the_start(void **state) {
    (void)state;
    write_files();
    write_text("my.ini", "[board]\nrows = 60\n");
    write_text("tables/runes.csv", "Id\n");
    write_text("cut.replay", "gemreel-replay 1\n@5 undo\n");
    static const struct {
        const char *arguments;
        BannerTopic topic;
        const char *text;
    } cases[] = {
        {"--mode zen --config my.ini", BANNER_SETTINGS, "my.ini:2: "},
        {"--replay a.replay --config my.ini", BANNER_SETTINGS, "my.ini:2: "},
        {"--mode zen --tables tables", BANNER_TABLES, "runes.csv:1: "},
        {"--replay cut.replay", BANNER_WARNING, "the file is cut"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Rig *rig = rig_start(cases[i].arguments);
        assert_contains(game_presenter(&rig->game)->view->banner.texts[cases[i].topic],
                        cases[i].text);
        rig_stop(rig);
    }
}

static void closing_the_window_or_the_only_replay_ends_the_game(void **state) {
    (void)state;
    write_files();
    for (int32_t watching = 0; watching <= 1; watching++) {
        Rig *rig = rig_start(watching ? "--replay a.replay" : "--mode zen");
        assert_false(rig->game.over);
        SDL_PushEvent(&(SDL_Event){
            .key = {watching ? SDL_KEYDOWN : SDL_QUIT, .keysym = {SDL_SCANCODE_ESCAPE}}});
        rig_frame(rig, 0);
        assert_true(rig->game.over);
        rig_stop(rig);
    }
}

static void input_is_laid_out_for_a_window_that_differs_in_one_side(void **state) {
    (void)state;
    static const char *const windows[] = {"--window 1280x400", "--window 400x720"};
    for (int32_t i = 0; i < COUNT_OF(windows); i++) {
        Rig *rig = rig_start(windows[i]);
        const Rect window = rig->game.own->presenter.run->input.layout.window;
        assert_true(window.w == rig->options.width && window.h == rig->options.height);
        rig_stop(rig);
    }
}

static void the_bot_says_so_and_plays_as_it_does_without_a_window(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode blitz --bot --seed 7");
    assert_string_equal(game_presenter(&rig->game)->view->banner.texts[BANNER_NOTICE],
                        "The bot is playing. Nothing is saved.");
    play_advance(rig->game.own, 10000000);
    SimDef def = {.mode = MODE_BLITZ, .seed = 7, .optional_rules = ALL_OPTIONAL_RULES};
    settings_reset(&def.settings);
    Errors errors = {0};
    Runner *run = runner_create(
        &def, tables_load(&(TableSources){.assets.shipped = GEMREEL_ASSETS}, &errors), &errors);
    for (Bot bot = bot_create(7, MODE_BLITZ); run->sim->tick < 1000; runner_step(run)) {
        runner_let_bot_play(run, &bot);
    }
    assert_true(run->sim->round.score > 0);
    assert_int_equal(sim_hash(rig_sim(rig)), sim_hash(run->sim));
    runner_destroy(run, &errors);
    rig_stop(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_recording_shows_each_option, rig_set_up),
        cmocka_unit_test_setup(only_a_seed_deals_the_same_board_again, rig_set_up),
        cmocka_unit_test_setup(a_dropped_replay_takes_the_config_as_it_is_now_and_the_tables,
                               rig_set_up),
        cmocka_unit_test_setup(a_faulty_file_is_shown_from_the_start, rig_set_up),
        cmocka_unit_test_setup(closing_the_window_or_the_only_replay_ends_the_game, rig_set_up),
        cmocka_unit_test_setup(input_is_laid_out_for_a_window_that_differs_in_one_side, rig_set_up),
        cmocka_unit_test_setup(the_bot_says_so_and_plays_as_it_does_without_a_window, rig_set_up),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
