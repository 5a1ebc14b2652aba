#include "formats/saves.h"
#include "sim/runes/kit.h"
#include "support/support.h"

#define BOARD "abcde/cdeab/eabcd/aacde/cdaab"
#define CELLS "a,b,a,b,a/b,a,b,a,b/a,b,a,b,a/b,a,b,a,b/a~,b,x2,@b,a"

static bool read_line(Progress *progress, const char *text, Errors *errors) {
    char line[512];
    snprintf(line, sizeof line, "%s", text);
    return progress_read_line(progress, line, (FileLocation){"a.save", 7}, errors);
}

static void assert_written(const Progress *progress, const char *wanted) {
    FILE *out = fopen("out.txt", "wb");
    assert_non_null(out);
    progress_write(progress, "progress ", out);
    fclose(out);
    assert_file_holds("out.txt", wanted);
}

static void lines_come_back_in_one_order(void **state) {
    (void)state;
    Progress progress = {0};
    assert_written(&progress, "");
    const char *const lines[] = {"due rune_gift", "rune 9 11 0 3", "RUNG 2", "rune 2",
                                 ("zen " BOARD " 5 9000000000 4 FF")};
    for (int32_t i = 0; i < COUNT_OF(lines); i++) {
        assert_true(read_line(&progress, lines[i], &(Errors){0}));
    }
    assert_written(&progress, "progress zen " BOARD " 5 9000000000 4 00000000000000ff\n"
                              "progress rung 2\nprogress rune 2\nprogress rune 9 11 0 3\n"
                              "progress due rune_gift\n");
}

static void a_bad_line_changes_nothing(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"", "must be zen, rune, rung, due or bookmark"},
        {"rung -1", "rung must be"},
        {"rung 10001", "rung must be"},
        {"rung 1 2", "'2' is more than"},
        {"rune 0", "a rune's id"},
        {"rune 1", "given twice"},
        {"rune 2 12 0 0", "the row"},
        {"rune 2 0", "the column"},
        {"rune 2 0 0 4", "turns"},
        {"rune 2 0 12 0", "the column"},
        {"rune 2 0 0 0 0", "'0' is more than"},
        {"zen " BOARD " 8 0 0 0", "colours"},
        {"zen " BOARD " 5 0 0 0 0", "'0' is more than"},
        {"due lunch", "due must be"},
        {"due rune_gift now", "is more than"},
        {"zen aaade/cdeab/eabcd/abcde/cdaab 5 0 0 0", "the Zen game"},
        {"zen ab/cd 5 0 0 0", "the Zen game"},
        {"zen " BOARD " 3 0 0 0", "colours"},
        {"zen " BOARD " 5 -1 0 0", "the score"},
        {"zen " BOARD " 5 9000000000000000000 0 0", "the score"},
        {"zen " BOARD " 5 0 2147483647 0", "moves"},
        {"zen " BOARD " 5 0 0", "the generator"},
        {"bookmark zen 1 " CELLS " 2 3 4 5 6 7 8", "the course must be journey or puzzles"},
        {"bookmark journey x " CELLS " 2 3 4 5 6 7 8", "the level must be up to 16 hex"},
        {"bookmark journey 1 " CELLS ",b 2 3 4 5 6 7 8", "this row has 6 cells"},
        {"bookmark journey 1 " CELLS "/c,c,c,a,b 2 3 4 5 6 7 8", "cell 5,0 is in a run"},
        {"bookmark journey 1 " CELLS " x 3 4 5 6 7 8", "the generator must be"},
        {"bookmark journey 1 " CELLS " 2 -3 4 5 6 7 8", "the score must be"},
        {"bookmark journey 1 " CELLS " 2 3 0 5 6 7 8",
         "moves must be a whole number from 1 to 999"},
        {"bookmark journey 1 " CELLS " 2 3 4 -5 6 7 8", "a goal must be"},
        {"bookmark journey 1 " CELLS " 2 3 4 5 6 7 8 9", "'9' is more than"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Progress progress = {.runes = {.owned = {{.id = 1}}, .count = 1}};
        Errors errors = {0};
        assert_false(read_line(&progress, cases[i][0], &errors));
        assert_contains(errors.text, "a.save:7: ");
        assert_contains(errors.text, cases[i][1]);
        assert_int_equal(errors.count, 1);
        assert_written(&progress, "progress rune 1\n");
    }
}

static void a_full_kit_refuses_more(void **state) {
    (void)state;
    Progress progress = {0};
    for (int32_t id = RUNE_LIMIT; id > 0; id--) {
        assert_true(rune_kit_add(&progress.runes, (OwnedRune){.id = id}));
    }
    Errors errors = {0};
    assert_false(read_line(&progress, "rune 9999", &errors));
    assert_contains(errors.text, "too many runes");
}

static void a_bookmark_keeps_each_of_its_numbers(void **state) {
    (void)state;
    Progress progress = {0};
    assert_true(
        read_line(&progress, "bookmark puzzles a1 " CELLS " b2 3 999 5 6 7 8", &(Errors){0}));
    const Bookmark *mark = &progress.bookmarks[COURSE_PUZZLES];
    assert_true(mark->level == 0xa1 && mark->match.dealer.random.state == 0xb2);
    assert_true(mark->score == 3 && mark->match.moves_left == 999);
    for (int32_t i = 0; i < GOAL_CAPACITY; i++) {
        assert_int_equal(mark->match.goals[i].left, 5 + i);
    }
    assert_written(&progress, "progress bookmark puzzles 00000000000000a1 " CELLS
                              " 00000000000000b2 3 999 5 6 7 8\n");
}

static void the_ends_of_each_range_are_taken_and_zen_only_once(void **state) {
    (void)state;
    static const char *const lines[] = {"rung 0", "rung 10000", "rune 1 11 11 3",
                                        ("zen " BOARD " 4 0 0 0"), ("zen " BOARD " 7 0 0 0")};
    Progress progress;
    for (int32_t i = 0; i < COUNT_OF(lines); i++) {
        progress = (Progress){0};
        assert_true(read_line(&progress, lines[i], &(Errors){0}));
    }
    Errors errors = {0};
    assert_false(read_line(&progress, lines[3], &errors));
    assert_string_equal(errors.text, "a.save:7: the Zen game: given twice\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_come_back_in_one_order),
        cmocka_unit_test(a_bad_line_changes_nothing),
        cmocka_unit_test(a_full_kit_refuses_more),
        cmocka_unit_test(a_bookmark_keeps_each_of_its_numbers),
        cmocka_unit_test(the_ends_of_each_range_are_taken_and_zen_only_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
