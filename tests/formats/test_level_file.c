// Reading and writing .level files.
#include "formats/level_file.h"
#include "support/support.h"

#include <stdlib.h>

#define HEAD "gemreel-level 1\nmoves 9\ngoal a 5\n" // so that the next line is the fourth
#define DOTS "row . . . . .\n"
#define FOUR_ROWS DOTS DOTS DOTS DOTS
#define ROWS DOTS FOUR_ROWS
#define NOTHING "row o o o o o\n"
#define PUZZLE HEAD "new_gems off\n" NOTHING NOTHING NOTHING

static const char everything[] = "gemreel-level 1\n"
                                 "name 첫 서리 #1 at 100%s\n"
                                 "tip Mind the key\n"
                                 "moves 18\n"
                                 "colours 6\n"
                                 "specials off\n"
                                 "new_gems on\n"
                                 "stars 100 2000\n"
                                 "goal ice\n"
                                 "goal f 12\n"
                                 "goal score 5000\n"
                                 "goal keys\n"
                                 "row _   .   k~  .   _\n"
                                 "row a-  b|  c*  ?   g\n"
                                 "row @a~ @.  .~~ x3~ x2\n"
                                 "row x1  x1  x1  x1~ o\n"
                                 "row o~  o   o   o   _\n";

static bool read_level(const char *text, LevelReader *reader, Errors *errors) {
    remove("a.level");
    write_text("a.level", text);
    return level_file_read("a.level", reader, errors);
}

static LevelReader read_sound(const char *text) {
    Errors errors = {0};
    LevelReader reader;
    const bool read = read_level(text, &reader, &errors);
    assert_string_equal(errors.text, "");
    assert_true(read);
    return reader;
}

// The caller frees it.
static char *written_again(const char *text) {
    const Level level = read_sound(text).level;
    FILE *file = fopen("written.level", "wb");
    assert_non_null(file);
    fputs("gemreel-level 1\n", file);
    level_write(&level, "", file);
    fclose(file);
    return read_text("written.level");
}

static void every_line_and_cell_is_read(void **state) {
    (void)state;
    const Level level = read_sound(everything).level;
    const Match *match = &level.start;
    assert_string_equal(level.name, "첫 서리 #1 at 100%s");
    assert_int_equal(match->moves_left, 18);
    assert_int_equal(match->dealer.colours, 6);
    assert_false(match->rules.makes_specials);
    assert_int_equal(level_stars(&level, 99), 1);
    assert_int_equal(level_stars(&level, 100), 2);
    assert_int_equal(level_stars(&level, 2000), 3);
    static const int32_t left[GOAL_CAPACITY] = {7, 12, 5000, 1};
    for (int32_t i = 0; i < GOAL_CAPACITY; i++) {
        assert_int_equal(match->goals[i].left, left[i]);
    }
    assert_int_equal(match->goals[1].colour, 5);
    assert_int_equal(mask_count(level.dealt), 4);
    assert_int_equal(mask_count(match->terrain.cells), 22);
}

static void a_level_is_written_as_it_was_read(void **state) {
    (void)state;
    char *written = written_again(everything);
    assert_string_equal(written, everything);
    free(written);
}

static void what_is_left_out_has_its_default(void **state) {
    (void)state;
    const Match match = read_sound(HEAD ROWS).level.start;
    assert_int_equal(match.dealer.colours, 5);
    assert_true(match.rules.makes_specials && match.rules.new_gems);
    char *written = written_again(HEAD ROWS);
    assert_contains(
        written, "gemreel-level 1\nmoves 9\ncolours 5\nspecials on\nnew_gems on\ngoal a 5\nrow ");
    free(written);
}

static void lenient_forms_read_like_the_clean_one(void **state) {
    (void)state;
    static const char *const forms[] = {
        "\xef\xbb\xbf" HEAD "row k x1~ @a b- _\n" FOUR_ROWS,
        "gemreel-level 1\r\nmoves 9\r\ngoal a 5\r\nrow k x1~ @a b- _\r\n" FOUR_ROWS,
        "gemreel-level 1\rmoves 9\rgoal a 5\rrow k x1~ @a b- _\r" FOUR_ROWS,
        "GEMREEL-LEVEL 1\nMoves 9\nGOAL A 5\nSpecials ON\nRow K X1~ @A B- _\n" FOUR_ROWS,
        "\n  gemreel-level\t1 \n\tmoves   9\n\ngoal\ta\t5\nrow\tk  x1~\t@a b- _ \n" FOUR_ROWS
        "\n\n",
        "# Mine\ngemreel-level 1 #format\n#moves 3\nmoves 9#few\ngoal a 5 #red\n"
        "row k x1~ @a b- _ # top\n" FOUR_ROWS "# the end",
        HEAD "colors 5\nrow k,x1~,@a,b-,_\n" DOTS DOTS DOTS "row . . . . .",
        "gemreel-level 1\nrow k x1~ @a b- _\n" FOUR_ROWS "goal a 5\nmoves 9\n",
    };
    char *clean = written_again(HEAD "row k x1~ @a b- _\n" FOUR_ROWS);
    for (int32_t i = 0; i < COUNT_OF(forms); i++) {
        char *written = written_again(forms[i]);
        assert_string_equal(written, clean);
        free(written);
    }
    free(clean);
}

static void bad_input_is_refused_with_its_line_and_cause(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", ":1: not a level"},
        {"\n\ngemreel-replay 1\n", ":3: not a level"},
        {"gemreel-level 0\n", ":1: not a level"},
        {"gemreel-level 2\n", ":1: level format 2 is newer"},
        {HEAD "mvoes 3\n" ROWS, ":4: a line's first word"},
        {HEAD "\r\n# again\r\nmoves 3\n" ROWS, ":6: 'moves' is given twice"},
        {"gemreel-level 1\nmoves 0\n", ":2: moves must be"},
        {"gemreel-level 1\nmoves 1000\n", ":2: moves must be"},
        {"gemreel-level 1\nmoves 5 6\n", ":2: '6' is more than"},
        {"gemreel-level 1\ngoal a 5\n" ROWS, ":7: the level has no 'moves'"},
        {"gemreel-level 1\nmoves 5\n" ROWS, ":7: the level has no 'goal'"},
        {HEAD "colours 3\n" ROWS, ":4: colours must be"},
        {HEAD "colours 8\n" ROWS, ":4: colours must be"},
        {HEAD "specials maybe\n" ROWS, ":4: specials must be on or off"},
        {HEAD "stars 100\n" ROWS, ":4: the third star's score"},
        {HEAD "stars 200 100\n" ROWS, ":4: the third star's score"},
        {HEAD "goal h 3\n" ROWS, ":4: a goal"},
        {HEAD "goal b\n" ROWS, ":4: the goal's amount"},
        {HEAD "goal score 0\n" ROWS, ":4: the goal's amount"},
        {HEAD "goal b 1\ngoal c 1\ngoal d 1\ngoal e 1\n" ROWS, ":7: a level has at most 4 goals"},
        {HEAD "goal ice\n" ROWS, ":4: this goal is met before"},
        {HEAD "goal crates\n" ROWS, ":4: this goal is met before"},
        {HEAD "goal chains\n" ROWS, ":4: this goal is met before"},
        {HEAD "goal keys\n" ROWS, ":4: this goal is met before"},
        {HEAD "goal clear\n" ROWS, ":4: a board with new gems cannot be cleared"},
        {HEAD FOUR_ROWS, ":7: a level has 5 to 12 'row' lines"},
        {HEAD FOUR_ROWS FOUR_ROWS ROWS, ":16: a level has at most 12 rows"},
        {HEAD "row . . . .\n" FOUR_ROWS, ":4: a row has 5 to 12 cells"},
        {HEAD "row . . . . . . . . . . . . .\n" FOUR_ROWS, ":4: a row has 5 to 12 cells"},
        {HEAD FOUR_ROWS "row . . . . . .\n", ":8: this row has 6 cells"},
        {HEAD DOTS "row . a @a a- .\n" FOUR_ROWS, ":5: cell 1,1 is in a run"},
        {HEAD FOUR_ROWS "row . . o . .\n", ":8: cell 4,2 is empty"},
        {HEAD "row . o . . .\n" FOUR_ROWS, ":4: cell 0,1 is empty"},
        {HEAD "row . x1 . . .\nrow . o . . .\n" FOUR_ROWS, ":5: cell 1,1 is empty"},
        {HEAD FOUR_ROWS "row . . k . .\n", ":8: cell 4,2 holds a key that would leave"},
        {HEAD FOUR_ROWS "row . . k . .\nrow . . _ . .\n", ":8: cell 4,2 holds a key"},
        {PUZZLE "row o o o a o\nrow a b a o o\n", ":9: cell 4,3 is empty"},
        {PUZZLE "row o o o a o\nrow a b a k o\n", ":9: cell 4,3 holds a key"},
        {PUZZLE "row o o o k o\nrow a b a k o\n", ":9: cell 4,3 holds a key"},
        {PUZZLE "row o o o k o\nrow a b a o o\n", ":8: cell 3,3 holds a key that would fall"},
        {PUZZLE NOTHING "row a b a . o\n", ":9: cell 4,3 is left to the seed"},
        {PUZZLE NOTHING "row a b a @. o\n", ":9: cell 4,3 is left to the seed"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Errors errors = {0};
        LevelReader reader;
        assert_false(read_level(cases[i][0], &reader, &errors));
        assert_contains(errors.text, cases[i][1]);
        assert_int_equal(errors.count, 1);
    }
}

static void a_bad_cell_is_named(void **state) {
    (void)state;
    static const char *const cells[] = {"h",     "x",   "x0", "x4",  "x12", "@", "@k",
                                        "@?",    "@a-", "@o", "@x1", "_~",  "~", "a~~~",
                                        "@a~~~", "?*",  "ab", ".-",  "a1"};
    for (int32_t i = 0; i < COUNT_OF(cells); i++) {
        char text[256];
        snprintf(text, sizeof text, HEAD DOTS "row . . %s . .\n" FOUR_ROWS, cells[i]);
        Errors errors = {0};
        LevelReader reader;
        assert_false(read_level(text, &reader, &errors));
        snprintf(text, sizeof text, "a.level:5: cell 1,2 is '%s'", cells[i]);
        assert_contains(errors.text, text);
    }
}

static void a_goal_that_the_board_cannot_supply_is_a_warning(void **state) {
    (void)state;
    static const struct {
        const char *text;
        int32_t warnings;
    } cases[] = {
        {HEAD ROWS, 0},
        {HEAD "goal f 1\n" ROWS, 1},
        {PUZZLE "goal score 900\nrow a b a a o\nrow a a b a o\n", 0},
        {HEAD "goal f 1\nrow f . . . .\n" FOUR_ROWS, 0},
        {PUZZLE "row a b a a o\nrow a a b a o\n", 0},
        {PUZZLE NOTHING "row a a b a a\n", 1},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const LevelReader reader = read_sound(cases[i].text);
        Errors warnings = {0};
        level_warn(&reader, "a.level", &warnings);
        assert_int_equal(warnings.count, cases[i].warnings);
    }
}

static void dealt_gems_make_no_run_and_leave_a_move(void **state) {
    (void)state;
    const Level level =
        read_sound(HEAD "colours 4\nrow a a . b b\nrow _ x1 @. x1 _\nrow . . @. . .\n" DOTS DOTS)
            .level;
    for (uint64_t seed = 0; seed < 200; seed++) {
        const Match match = level_deal(&level, seed);
        assert_false(mask_any(bitboard_runs(&match.gems).cells) || match_is_dead(&match));
        assert_in_range(bitboard_gem(&match.gems, (Cell){0, 2}).colour, 2, 3);
        assert_int_equal(bitboard_gem(&match.gems, (Cell){0, 3}).colour, 1);
    }
}

static void a_name_may_be_as_long_as_the_limit_and_no_longer(void **state) {
    (void)state;
    for (int over = 0; over <= 1; over++) {
        char text[LEVEL_TEXT_CAPACITY + 256];
        snprintf(text, sizeof text, HEAD "name %0*d\n" ROWS, LEVEL_TEXT_CAPACITY - 1 + over, 7);
        Errors errors = {0};
        LevelReader reader;
        assert_int_equal(read_level(text, &reader, &errors), !over);
        assert_contains(errors.text,
                        over ? ":4: the name is too long: the limit is 255 bytes" : "");
    }
}

static void each_number_in_a_message_is_the_right_one(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {HEAD "stars x 5\n" ROWS, "a.level:4: the second star's score must be a whole number from "
                                  "0 to 100000000, not 'x'\n"},
        {HEAD FOUR_ROWS "row . . . . . . .\n",
         "a.level:8: this row has 7 cells, and those above it have 5\n"},
        {HEAD "row . . .\n" ROWS, "a.level:4: a row has 5 to 12 cells, and this has 3\n"},
        {HEAD DOTS DOTS "tip Two\n",
         "a.level:5: a level has 5 to 12 'row' lines, and this has 2\n"},
        {HEAD "goal chains\ngoal b 1\n" ROWS,
         "a.level:4: this goal is met before the first move: the board has no chains\n"},
        {PUZZLE NOTHING NOTHING "goal clear\n",
         "a.level:10: this goal is met before the first move: the board has no gems\n"},
        {HEAD "stars 1 2\nstars 1 2\ntip a\ntip b\n" ROWS,
         "a.level:5: 'stars' is given twice\na.level:7: 'tip' is given twice\n"},
        {HEAD "colours 4\nrow _ _ c _ _\nrow _ _ c _ _\nrow a a . b b\nrow _ _ d _ _\n"
              "row _ _ d _ _\n",
         "a.level:7: cell 2,2 makes a run, whatever colour it is dealt\n"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Errors errors = {0};
        LevelReader reader;
        assert_false(read_level(cases[i][0], &reader, &errors));
        assert_string_equal(errors.text, cases[i][1]);
    }
    const LevelReader reader = read_sound(HEAD "goal g 3\nrow g . . . .\n" FOUR_ROWS);
    Errors warnings = {0};
    level_warn(&reader, "a.level", &warnings);
    assert_string_equal(
        warnings.text,
        "a.level:4: the goal needs 3 of 'g', but the board has 1 and no more can enter\n");
}

static void the_largest_level_is_read(void **state) {
    (void)state;
#define WIDE "row . . . . . . . . . . . .\n"
#define FOUR_WIDE WIDE WIDE WIDE WIDE
    const Level level = read_sound("gemreel-level 1\ntip Match #1 first\nmoves 999\ncolours 7\n"
                                   "stars 5 5\ngoal g 1\n" FOUR_WIDE FOUR_WIDE FOUR_WIDE)
                            .level;
    assert_int_equal(mask_count(level.dealt), 144);
    assert_string_equal(level.tip, "Match #1 first");
}

static void some_other_kind_of_file_gets_twenty_errors(void **state) {
    (void)state;
#define FIVE_BAD "x\nx\nx\nx\nx\n"
    Errors errors = {0};
    LevelReader reader;
    assert_false(read_level(HEAD FIVE_BAD FIVE_BAD FIVE_BAD FIVE_BAD FIVE_BAD, &reader, &errors));
    assert_int_equal(errors.count, 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_and_cell_is_read),
        cmocka_unit_test(a_level_is_written_as_it_was_read),
        cmocka_unit_test(what_is_left_out_has_its_default),
        cmocka_unit_test(lenient_forms_read_like_the_clean_one),
        cmocka_unit_test(bad_input_is_refused_with_its_line_and_cause),
        cmocka_unit_test(a_bad_cell_is_named),
        cmocka_unit_test(a_goal_that_the_board_cannot_supply_is_a_warning),
        cmocka_unit_test(dealt_gems_make_no_run_and_leave_a_move),
        cmocka_unit_test(a_name_may_be_as_long_as_the_limit_and_no_longer),
        cmocka_unit_test(each_number_in_a_message_is_the_right_one),
        cmocka_unit_test(the_largest_level_is_read),
        cmocka_unit_test(some_other_kind_of_file_gets_twenty_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
