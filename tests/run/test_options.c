// The command line, from words to values.
#include "support/support.h"

#include "app/run/options.h"
#include "base/text.h"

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
        {"--record saves.lock", "the game's own files"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        read_line(cases[i][0], cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_value_goes_to_its_own_place),
        cmocka_unit_test(each_refusal_names_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
