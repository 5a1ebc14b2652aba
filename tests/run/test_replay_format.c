#include "support/support.h"

#include "formats/replay_text.h"
#include "replaying.h"

#include <string.h>

#define START "gemreel-replay 1\n"
#define TEN "abcdefghij"

static void each_error_names_its_line_and_cause(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "a.replay:1: not a replay"},
        {"mode zen\n", "a.replay:1: not a replay"},
        {"gemreel-replay 2\n@0 end\n", "a.replay:1: replay format 2 is newer"},
        {START "mood zen\n", "a.replay:2: unknown line 'mood'"},
        {START "mode chess\n", "a.replay:2: mode must be blitz, zen"},
        {START "mode result\n", "a.replay:2: mode must be"},
        {START "seed 1\nseed 2\n", "a.replay:3: 'seed' is given twice"},
        {START "seed -1\n", "a.replay:2: a seed is a whole number"},
        {START "set board.rowz 6\n", "board.rows"},
        {START "set board.rows 4\n", "a.replay:2: "},
        {START "board aaabc/cdeab/eabcd/aacde/cdaab\n", "a.replay:2: bad board"},
        {START "board ////////////////////////////////////////abcde\n", "a.replay:2: bad board"},
        {START "@1 table runes Id\n@2 end\n", "a.replay:2: no 'reload' line follows"},
        {START "refill abz\n", "a.replay:2: refill takes the letters a to g"},
        {START "own some\n", "a.replay:2: the line must be 'own all'"},
        {START "@5 undo\n@4 undo\n", "a.replay:3: tick 4 goes back in time"},
        {START "@0 undo\nmode zen\n", "a.replay:3: a line after the first timed one"},
        {START "@0 dance\n", "a.replay:2: unknown line 'dance'"},
        {START "@0 swap 1,1\n", "a.replay:2: 'swap' is missing its CELL"},
        {START "@0 swap 1 1\n", "a.replay:2: a cell is ROW,COLUMN"},
        {START "@0 undo twice\n", "a.replay:2: 'twice' is more than"},
        {START "@0 move 101 0\n", "a.replay:2: X must be a number from -100 to 100"},
        {START "@0 gait hop\n", "a.replay:2: GAIT must be walk, run or sprint"},
        {START "@0 key down Hyper\n", "a.replay:2: unknown key 'Hyper'"},
        {START "@0 pointer down 1 2 3\n", "a.replay:2: '3' is more than"},
        {START "@0 let go now\n", "a.replay:2: 'now' is more than"},
        {START "@0 reload now\n", "a.replay:2: 'now' is more than"},
        {START "@0 end now\n", "a.replay:2: 'now' is more than"},
        {START "@0 window 100 99\n", "a.replay:2: Y must be a number from 100 to 16384"},
        {START "@0 today 5\n", "a.replay:2: YYYYMMDD must be"},
        {START "@0 cards game chess\n", "a.replay:2: cards are up to 1000"},
        {START "@0 level moves 5\n@1 end\n", "a.replay:3: no 'play' line follows"},
        {START "@0 play\n", "a.replay:2: a level has 5 to 12 'row' lines"},
        {START "mode level\n@0 end\n", "a level has 5 to 12 'row' lines"},
        {START "@0 level moves 0\n", "a.replay:2: moves must be"},
        {START "table spells Id\n", "a.replay:2: the table must be"},
        {START "set rows 6\n", "did you mean board.rows?"},
        {START "@0 swap 1,x 1,1\n", "a.replay:2: COLUMN must be"},
        {START "@0 press " TEN TEN TEN TEN TEN TEN TEN "\n", "a.replay:2: a name is at most"},
        {START "@1 set carousel.up_x 0\n@1 set carousel.up_y 0\n@1 end\n", "a.replay:3: "},
        {START "refill h\n", "a.replay:2: refill takes the letters a to g"},
        {START "refill\n", "a.replay:2: 'refill' is missing its LETTERS"},
        {START "with settling luck\n", "a.replay:2: a rule must be"},
        {START "with settling\nwith settling\n", "a.replay:3: 'with' is given twice"},
        {"gemreel-replay 0\n@0 end\n", "a.replay:1: not a replay"},
        {START "@0 hash xyz\n", "a.replay:2: a hash is"},
        {START "@0 expect score\n", "a.replay:2: 'expect' takes a PATH and a VALUE"},
        {START "@1 end\n@2 end\n", "a.replay:3: a line follows 'end'"},
        {START "@1 end\n@1 expect score 5", "a.replay:3: a line follows 'end'"},
        {START "@999999999999 end\n",
         "a.replay:2: the tick must be a whole number from 0 to 60480000"},
        {START "@1 set carousel.up_x 0\n@1 set carousel.up_y 0\n@2 end\n", "a.replay:3: "},
        {START "set carousel.up_x 0\nset carousel.up_y 0\n@0 end\n", "a.replay:3: "},
        {START "table actions Tid\ntable actions 1\n@0 end\n", "a.replay:2: "},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const Replayed outcome = replay_text(cases[i][0]);
        assert_contains(outcome.errors.text, cases[i][1]);
        assert_false(outcome.sound);
    }
}

static void the_sets_of_one_tick_are_judged_together(void **state) {
    (void)state;
    assert_true(replay_text(START "set carousel.up_x 0\n@1 set carousel.up_y 0\n"
                                  "@1 set carousel.up_x 1\n@2 end\n")
                    .sound);
}

static void a_file_as_people_save_it_plays_the_same(void **state) {
    (void)state;
    static const char *const forms[] = {
        "\xEF\xBB\xBFgemreel-replay 1\r\nmode zen\r\nset board.rows 6\r\n@3 swap 0,0 0,1\r\n@9 "
        "end\r\n",
        "gemreel-replay 1\rmode zen\rset board.rows 6\r@3 swap 0,0 0,1\r@9 end",
        START "mode zen\t# tabs\nset board.rows 6\n@3 swap 0,0 0,1 #\tline up\n@9 end\n",
        "# title\n\n  Gemreel-Replay  1\nSET Board.Rows = 6\n\tMode\tZen \n@3  SWAP 0, 0  0, 1 # "
        "hm\n@9 End\n\n#",
    };
    const Replayed clean =
        replay_text(START "mode zen\nset board.rows 6\n@3 swap 0,0 0,1\n@9 end\n");
    assert_int_not_equal(clean.hash,
                         replay_text(START "mode zen\nset board.rows 6\n@9 end\n").hash);
    for (int32_t i = 0; i < COUNT_OF(forms); i++) {
        const Replayed outcome = replay_text(forms[i]);
        assert_string_equal(outcome.errors.text, "");
        assert_false(outcome.cut);
        assert_int_equal(outcome.hash, clean.hash);
    }
    write_bytes("a.replay", "\xFF\xFEg\0e\0m\0", 8);
    assert_contains(replay_file("a.replay").errors.text, "save it as UTF-8");
    write_bytes("a.replay", START "@1 un\0do\n", strlen(START) + 9);
    assert_contains(replay_file("a.replay").errors.text, "a.replay:2: this is not text");
    assert_int_equal(replay_text(START "mode zen\nrefill AB g\n@0 end\n").hash,
                     replay_text(START "mode zen\nrefill abg\n@0 end\n").hash);
}

// Line ends fall at every place in the reader's buffer, its edges too.
static void lines_are_counted_right_in_a_long_file(void **state) {
    (void)state;
    enum { LINES = 60000 };
    FILE *file = fopen("a.replay", "wb");
    fputs("gemreel-replay 1\r\n", file);
    for (int32_t i = 0; i < LINES; i++) {
        fputs("#\r\n", file);
    }
    fputs("oops\r\n", file);
    fclose(file);
    assert_contains(replay_file("a.replay").errors.text, "a.replay:60002: unknown line");
}

static void a_line_past_the_limit_is_refused(void **state) {
    (void)state;
    for (int over = 0; over <= 1; over++) {
        FILE *file = fopen("a.replay", "wb");
        fprintf(file, START "#%*s\r\n@0 end\n", LINE_BYTE_LIMIT - 1 + over, "");
        fclose(file);
        assert_string_equal(replay_file("a.replay").errors.text,
                            over ? "a.replay:2: the line is too long: the limit is 64 KiB\n" : "");
    }
}

static void a_cut_file_plays_its_whole_lines(void **state) {
    (void)state;
    static const char text[] =
        START "mode zen\n@10 swap 0,0 0,1\n@100 undo\n@250 swap 1,1 1,2\n@300 end";
    for (size_t size = strlen(START); size < strlen(text); size++) {
        write_bytes("a.replay", text, size);
        const Replayed outcome = replay_file("a.replay");
        assert_true(outcome.sound && outcome.cut);
        const Tick wanted = size > (size_t)(strstr(text, "\n@300") - text)   ? 250
                            : size > (size_t)(strstr(text, "\n@250") - text) ? 100
                            : size > (size_t)(strstr(text, "\n@100") - text) ? 10
                                                                             : 0;
        assert_int_equal(outcome.last_tick, wanted);
    }
    write_bytes("a.replay", START "@10 undo\n@2\0\0\0\0", strlen(START) + 15);
    assert_int_equal(replay_file("a.replay").last_tick, 10);
}

static void each_line_of_input_is_read_and_written_as_its_event(void **state) {
    (void)state;
    static const struct {
        const char *line;
        RawInput raw;
    } cases[] = {
        {"pointer down 1 2\n", {RAW_POINTER_DOWN, .x = 1, .y = 2}},
        {"pointer move -3 4\n", {RAW_POINTER_MOVE, .x = -3, .y = 4}},
        {"pointer up 5 -6\n", {RAW_POINTER_UP, .x = 5, .y = -6}},
        {"key down Pad A\n", {RAW_KEY_DOWN, .key = KEY_PAD_A}},
        {"key up Z\n", {RAW_KEY_UP, .key = KEY_Z}},
        {"let go\n", {.kind = RAW_LET_GO}},
        {"focus lost\n", {.kind = RAW_FOCUS_LOST}},
        {"window 100 16384\n", {RAW_WINDOW, .x = 100, .y = 16384}},
        {"today 20240229\n", {RAW_TODAY, .x = 20240229}},
        {"cards game zen,-\n", {.kind = RAW_GAME_CARDS}},
        {"cards member duel\n", {.kind = RAW_MEMBER_CARDS}},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        char line[32];
        snprintf(line, strlen(cases[i].line), "%s", cases[i].line);
        char *rest = line;
        RawInput raw = {0};
        assert_true(raw_take_name(&rest, &raw.kind) &&
                    raw_read(&raw, rest, (FileLocation){"", 0}, &(Errors){0}));
        const RawInput *wanted = &cases[i].raw;
        assert_true(raw.kind == wanted->kind && raw.x == wanted->x && raw.y == wanted->y &&
                    raw.key == wanted->key);
        FILE *out = fopen("line.txt", "wb");
        raw_write(&raw, out);
        fclose(out);
        assert_file_holds("line.txt", cases[i].line);
    }
}

static void an_expected_value_agrees_only_with_the_whole_of_its_like(void **state) {
    (void)state;
    static const struct {
        const char *a, *b;
        bool agree;
    } cases[] = {{"88", "88.0", true},  {"88", "88.001", false}, {"1,5", "1.5", false},
                 {"1, 5", "1,5", true}, {"1e1", "10", false},    {"Zen", "zen", true},
                 {"ab", "abc", false},  {"1", "one", false}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(field_values_agree(cases[i].a, cases[i].b), cases[i].agree);
        assert_int_equal(field_values_agree(cases[i].b, cases[i].a), cases[i].agree);
    }
    assert_true(checkpoint_agrees("a_b", "a b"));
    assert_false(checkpoint_agrees("12", "123") || checkpoint_agrees("123", "12"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_error_names_its_line_and_cause),
        cmocka_unit_test(the_sets_of_one_tick_are_judged_together),
        cmocka_unit_test(a_file_as_people_save_it_plays_the_same),
        cmocka_unit_test(lines_are_counted_right_in_a_long_file),
        cmocka_unit_test(a_line_past_the_limit_is_refused),
        cmocka_unit_test(a_cut_file_plays_its_whole_lines),
        cmocka_unit_test(each_line_of_input_is_read_and_written_as_its_event),
        cmocka_unit_test(an_expected_value_agrees_only_with_the_whole_of_its_like),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
