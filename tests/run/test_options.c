// The command line, from words to values.
#include "support/support.h"

#include "app/run/options.h"
#include "base/text.h"

#include <unistd.h>

// Its `given` texts last until the next call.
static Options read_line(const char *arguments, const char *error) {
    static char words[256];
    static char *argv[32];
    snprintf(words, sizeof words, "program %s", arguments);
    int argc = 0;
    for (char *rest = words; *rest;) {
        argv[argc++] = text_next_word(&rest);
    }
    Options options;
    Errors errors = {0};
    assert_int_equal(options_read(&options, "program", UINT32_MAX, argc, argv, &errors), !error);
    assert_contains(errors.text, error ? error : "");
    return options;
}

static void each_value_goes_to_its_own_place(void **state) {
    (void)state;
    Options options =
        read_line("--mode ZEN --seed 1 --seed=18446744073709551615 --at 2 --ticks 3 first "
                  "--games 4 --jobs 5 --target 6 --player casual --window 100X8192",
                  NULL);
    assert_true(options.mode == MODE_ZEN && !options.daily && options.seed == UINT64_MAX);
    assert_true(options.at == 2 && options.ticks == 3 && options.skill == SKILL_CASUAL);
    assert_true(options.games == 4 && options.jobs == 5 && options.target == 6);
    assert_true(options.width == 100 && options.height == 8192 && options.operand_count == 1);
    assert_string_equal(options.operands[0], "first");

    options = read_line("--from 7 --to 8", NULL);
    assert_true(options.from == 7 && options.to == 8 && !options.to_loop);
    assert_true(read_line("--to LOOP", NULL).to_loop);

    options = read_line("", NULL);
    assert_true(options.mode == MODE_TITLE && options.width == 1280 && options.height == 720);
    options = read_line("--mode daily", NULL);
    assert_true(options.mode == MODE_BLITZ && options.daily);
    assert_int_equal(read_line("--level a", NULL).mode, MODE_LEVEL);
    assert_int_equal(read_line("--level a --mode level", NULL).mode, MODE_LEVEL);
    assert_non_null(read_line("-h", NULL).given[OPTION_HELP]);
    assert_int_equal(read_line("--renderer auto", NULL).renderer, 0);
    assert_int_equal(read_line("--renderer gpu", NULL).renderer, 1);
    assert_int_equal(read_line("--renderer software", NULL).renderer, 2);
}

static void each_refusal_names_its_cause(void **state) {
    (void)state;
    assert_true(make_folders("art", &(Errors){0}));
    static const char *const cases[][2] = {
        {"--at -1", "--at must be a whole number from 0 to 60480000"},
        {"--ticks 60480001", "--ticks must be a whole number from 0 to 60480000"},
        {"--games 0", "--games must be a whole number from 1 to 1000000000"},
        {"--jobs 0", "--jobs must be a whole number from 1 to "},
        {"--target 101", "--target must be a whole number from 1 to 100,"},
        {"--window 99x100", "--window must be WxH, each from 100 to 8192"},
        {"--window 100x8193", "--window must be"},
        {"--window 100x", "--window must be"},
        {"--mode level", "go together"},
        {"--level a --mode zen", "go together"},
        {"--config=", "--config needs a value"},
        {"--mode=", "--mode needs a value"},
        {"-x", "unknown option '-x'"},
        {"--level a --record a", "--record would write over"},
        {"--config a --screenshot a", "--screenshot would write over"},
        {"--replay a --record-input a", "--record-input would write over"},
        {"--record gemreel.ini", "the game's own files"},
        {"--record progress.save", "the game's own files"},
        {"--record zen.save", "the game's own files"},
        {"--record scores.save", "the game's own files"},
        {"--record stars.save", "the game's own files"},
        {"--record journey.save", "the game's own files"},
        {"--record puzzles.save", "the game's own files"},
        {"--record window.save", "the game's own files"},
        {"--record records.save", "the game's own files"},
        {"--mod . --export art/a.gif", "the game's own files"},
        {"--compare a --export a", "--export would write over"},
        {"--config a --junit a", "--junit would write over"},
        {"--mod absent", "--mod needs a folder"},
        {"--window 640", "--window must be"},
        {"--mode chess", "--mode must be daily, "},
        {"--to never", "--to must be a whole number"},
        {"--seed x", "seed"},
        {"--seed", "--seed needs a value"},
        {"--window x640", "--window must be"},
        {"--from -1", "--from must be a whole number from 0 to 60480000"},
        {"--to 60480001", "--to must be a whole number from 0 to 60480000"},
        {"--jobs 257", "--jobs must be a whole number from 1 to 256"},
        {"--target 0", "--target must be a whole number from 1 to 100"},
        {"--player nobody", "--player must be random, casual or expert"},
        {"--renderer fast", "--renderer must be auto, gpu or software"},
        {"--tables absent", "--tables needs a folder"},
        {"--record a --record-input a", "--record-input would write over"},
        {"--record saves.lock", "the game's own files"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        read_line(cases[i][0], cases[i][1]);
    }
}

static void put_file(const char *path, const char *text) {
    assert_true(make_folders(path_folder(path).text, &(Errors){0}));
    write_text(path, text);
}

static void put_link(const char *file, const char *name) {
    remove(name);
    assert_int_equal(symlink(file, name), 0);
}

static void what_the_game_reads_is_kept_under_any_name_and_the_rest_is_free(void **state) {
    (void)state;
    put_file("user/scores.save", "top.replay\n");
    put_file("user/stars.save", "best.replay\n");
    put_file("user/gemreel.ini", "");
    put_file("user/recordings/top.replay", "");
    put_file("user/recordings/best.replay", "");
    put_file("user/recordings/old.replay", "");
    put_file("own/notes.txt", "");
    put_file("shared.csv", "");
    put_link("../shared.csv", "own/runes.csv");
    put_link("user/gemreel.ini", "settings");
    put_link("user/recordings/top.replay", "alias");
    static const char *const cases[][2] = {
        {"--user-dir user --record user/recordings/top.replay", "--record would write over"},
        {"--user-dir user --junit user/recordings/best.replay", "--junit would write over"},
        {"--user-dir user --record alias", "top.replay: --record would write over"},
        {"--user-dir user --record settings", "gemreel.ini: --record would write over"},
        {"--user-dir user --record user/recordings/old.replay"},
        {"--user-dir user --record top.replay"},
        {"--tables own --record own/new.xlsx", "the game's own files"},
        {"--tables own --record shared.csv", "runes.csv: --record would write over"},
        {"--tables own --record own/notes.txt"},
        {"--tables own --record other.csv"},
        {"--mod own --record own/a.replay"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        read_line(cases[i][0], cases[i][1]);
    }
    static const char *const folders[] = {"art", "cards", "clips", "levels", "sounds", "tables"};
    for (int32_t i = 0; i < COUNT_OF(folders); i++) {
        char line[64];
        put_file(path_join(path_join("mod", folders[i]).text, "a").text, "");
        snprintf(line, sizeof line, "--mod mod --screenshot mod/%s/a", folders[i]);
        read_line(line, "--screenshot would write over one of the game's own files");
    }
}

static void no_picture_is_written_over_a_card(void **state) {
    (void)state;
    put_file("games/a.png", "");
    put_file("members/b.gif", "");
    Settings settings;
    settings_reset(&settings);
    settings_put(&settings, SETTING_GAME_CARDS, 0, "games");
    settings_put(&settings, SETTING_MEMBER_CARDS, 0, "members");
    static const struct {
        const char *line;
        bool safe;
    } cases[] = {{"--screenshot games/a.png", false}, {"--screenshot members/b.gif", false},
                 {"--export members/b.gif", false},   {"--screenshot games/new.png", true},
                 {"--screenshot a.png", true},        {"--export b.gif", true}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const Options options = read_line(cases[i].line, NULL);
        assert_int_equal(options_protect_cards(&options, &settings, &(Errors){0}), cases[i].safe);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_value_goes_to_its_own_place),
        cmocka_unit_test(each_refusal_names_its_cause),
        cmocka_unit_test(what_the_game_reads_is_kept_under_any_name_and_the_rest_is_free),
        cmocka_unit_test(no_picture_is_written_over_a_card),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
