// The records as values, and as lines of records.save.
#include "support/folders.h"
#include "support/support.h"

#include "formats/records.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static RecordsFile file;

static Errors load(const char *lines) {
    char text[256];
    snprintf(text, sizeof text, "gemreel-save 1\n%s\nend\n", lines);
    fresh_folder("user");
    write_text("user/records.save", text);
    Errors errors = {0};
    records_load(&file, "user", &(Scores){0}, 0, &errors);
    return errors;
}

static void each_line_holds_its_own_record_and_totals_add_up(void **state) {
    (void)state;
    static const struct {
        const char *name;
        RecordId id;
    } lines[RECORD_COUNT] = {
        {"rounds", RECORD_ROUNDS},
        {"moves", RECORD_MOVES},
        {"gems", RECORD_GEMS},
        {"lines", RECORD_LINES},
        {"bombs", RECORD_BOMBS},
        {"prisms", RECORD_PRISMS},
        {"crosses", RECORD_CROSSES},
        {"great_crosses", RECORD_GREAT_CROSSES},
        {"megabombs", RECORD_MEGABOMBS},
        {"prism_pairs", RECORD_PRISM_PAIRS},
        {"supernovas", RECORD_SUPERNOVAS},
        {"fevers", RECORD_FEVERS},
        {"dodges", RECORD_DODGES},
        {"parries", RECORD_PARRIES},
        {"duels_won", RECORD_DUELS_WON},
        {"flawless_duels", RECORD_FLAWLESS_DUELS},
        {"blitz", RECORD_BLITZ},
        {"daily", RECORD_DAILY},
        {"zen", RECORD_ZEN},
        {"cascade", RECORD_CASCADE},
        {"combo", RECORD_COMBO},
        {"multiplier", RECORD_MULTIPLIER},
        {"fevers_in_a_round", RECORD_FEVERS_IN_A_ROUND},

        {"runes", RECORD_RUNES},
        {"stars", RECORD_STARS},
        {"puzzles", RECORD_PUZZLES},
        {"days", RECORD_DAYS},
        {"streak", RECORD_STREAK},
        {"gold_medals", RECORD_GOLD_MEDALS},
    };
    bool is_total = true;
    for (int32_t i = 0; i < RECORD_COUNT; i++) {
        is_total &= lines[i].id != RECORD_BLITZ;
        char text[128];
        snprintf(text, sizeof text, "%s 5 3", lines[i].name);
        assert_int_equal(load(text).count, 0);
        for (int32_t times = 0; times < 2; times++) {
            records_note(&file.now, lines[i].id, 7);
            assert_true(records_store(&file, "user", &(Errors){0}));
        }
        snprintf(text, sizeof text, "gemreel-save 1\n%s %d 3\nend\n", lines[i].name,
                 is_total ? 19 : 7);
        assert_file_holds("user/records.save", text);
    }
}

static void an_achievement_is_new_from_the_number_that_it_names_until_it_is_seen(void **state) {
    (void)state;
    for (int32_t i = 0; i < ACHIEVEMENT_COUNT; i++) {
        char digits[16] = "";
        for (const char *at = achievements[i].text; *at; at++) {
            strncat(digits, at, *at >= '0' && *at <= '9');
        }
        const int64_t target = digits[0] ? strtoll(digits, NULL, 10) : 1;
        load("");
        const RecordId id = achievements[i].record;
        for (int32_t step = 0; step < 3; step++) {
            file.now.values[id] = target - (step == 0);
            file.now.seen[id] = step == 2 ? target : 0;
            assert_int_equal(achievements_unseen(&file.now) >> i & 1U, step == 1);
        }
    }
}

static void days_in_any_order_give_streaks_and_medals(void **state) {
    (void)state;
    load("day 20240301 140000\nday 20240228 139999\nday 20240304 5\nday 20240229 150000");
    const int64_t *values = file.now.values;
    assert_true(values[RECORD_DAYS] == 4 && values[RECORD_STREAK] == 3);
    assert_true(values[RECORD_GOLD_MEDALS] == 2 && values[RECORD_DAILY] == 150000);
    static const int32_t streaks[][2] = {
        {20240229, 2}, {20240302, 3}, {20240303, 0}, {20240304, 1}};
    for (int32_t i = 0; i < COUNT_OF(streaks); i++) {
        assert_int_equal(records_streak(&file.now, streaks[i][0]), streaks[i][1]);
    }
    static const int64_t least[MEDAL_COUNT] = {0, 30000, 65000, 140000};
    for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        assert_int_equal(medal_for(least[medal]), medal);
        assert_int_equal(medal_for(least[medal] - 1), medal - 1);
    }
    records_note_day(&file.now, (Day){20240304, 6});
    assert_true(records_store(&file, "user", &(Errors){0}));
    char *text = read_text("user/records.save");
    assert_contains(text, "day 20240301 140000\nday 20240304 6\nend\n");
    free(text);
}

static void each_fault_is_named(void **state) {
    (void)state;
    static const char *const cases[][2] = {{"luck 1 0", "a record must be"},
                                           {"gems -1 0", "gems must be"},
                                           {"gems 1", "the value last seen must be"},
                                           {"day 20240229 x", "the score must be"},
                                           {"gems 1 0 0", "'0' is more than"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(load(cases[i][0]).text, cases[i][1]);
        assert_int_equal(file.now.values[RECORD_GEMS], 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_line_holds_its_own_record_and_totals_add_up),
        cmocka_unit_test(an_achievement_is_new_from_the_number_that_it_names_until_it_is_seen),
        cmocka_unit_test(days_in_any_order_give_streaks_and_medals),
        cmocka_unit_test(each_fault_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
