// The records as values, and as lines of records.save.
#include "support/folders.h"
#include "support/support.h"

#include "base/date.h"
#include "formats/records.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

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
                                           {"day x 1", "day must be"},
                                           {"day 20230229 1", "20230229 is not a date as YYYYMMDD"},
                                           {"day 20240229 1 2", "'2' is more than"},
                                           {"gems 1 0 0", "'0' is more than"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(load(cases[i][0]).text, cases[i][1]);
        assert_int_equal(file.now.values[RECORD_GEMS], 0);
    }
}

static void each_achievement_follows_the_record_that_it_speaks_of(void **state) {
    (void)state;
    static const struct {
        const char *words;
        RecordId id;
    } subjects[] = {
        {"line gems from fours", RECORD_LINES},
        {"bombs from an L", RECORD_BOMBS},
        {"Make a prism", RECORD_PRISMS},
        {"two line gems", RECORD_CROSSES},
        {"line gem with a bomb", RECORD_GREAT_CROSSES},
        {"two bombs", RECORD_MEGABOMBS},
        {"a prism with", RECORD_PRISM_PAIRS},
        {"two prisms", RECORD_SUPERNOVAS},
        {"cascade", RECORD_CASCADE},
        {"Clear", RECORD_GEMS},
        {"combo", RECORD_COMBO},
        {"multiplier", RECORD_MULTIPLIER},
        {"Fever meter", RECORD_FEVERS},
        {"fevers in one round", RECORD_FEVERS_IN_A_ROUND},
        {"standard board", RECORD_BLITZ},
        {"days running", RECORD_STREAK},
        {"Daily on", RECORD_DAYS},
        {"gold medal", RECORD_GOLD_MEDALS},
        {"Zen", RECORD_ZEN},
        {"Dodge", RECORD_DODGES},
        {"Parry", RECORD_PARRIES},
        {"without a wound", RECORD_FLAWLESS_DUELS},
        {"duel", RECORD_DUELS_WON},
        {"runes", RECORD_RUNES},
        {"stars", RECORD_STARS},
        {"puzzles", RECORD_PUZZLES},
    };
    for (int32_t i = 0; i < ACHIEVEMENT_COUNT; i++) {
        int32_t subject = 0;
        while (subject < COUNT_OF(subjects) - 1 &&
               !strstr(achievements[i].text, subjects[subject].words)) {
            subject++;
        }
        assert_int_equal(achievements[i].record, subjects[subject].id);
    }
}

static void past_the_last_4096_days_the_oldest_goes(void **state) {
    (void)state;
    load("");
    Records *records = &file.now;
    int32_t date = 20400101;
    for (records->day_count = 0; records->day_count < 4096; records->day_count++) {
        date = date_before(date);
        records->days[4095 - records->day_count] = (Day){date, 1};
    }
    const int32_t second = records->days[1].date;
    records_note_day(records, (Day){20391231, 2});
    records_note_day(records, (Day){20400230, 2});
    assert_non_null(records_day(records, date));
    records_note_day(records, (Day){20400101, 3});
    assert_int_equal(records->day_count, 4096);
    assert_int_equal(records->days[0].date, second);
    assert_int_equal(records_day(records, 20391231)->score, 2);
    assert_int_equal(records_day(records, 20400101)->score, 3);
}

static void without_a_file_they_start_from_the_scores_and_the_duels_won(void **state) {
    (void)state;
    fresh_folder("user");
    write_text("user/scores.save", "gemreel-save 2\nboard rows=6\nblitz 900 20270101 random 0\n"
                                   "board standard\nblitz 70 20270102 random 0\n"
                                   "blitz 50 20270103 daily 0\nend\n");
    Scores scores = {0};
    scores_load("user", &scores, &(Errors){0});
    for (int32_t rung = 4; rung <= 5; rung++) { // the second time there is a file
        records_load(&file, "user", &scores, rung, &(Errors){0});
        assert_true(records_store(&file, "user", &(Errors){0}));
        assert_file_holds("user/records.save",
                          "gemreel-save 1\nrounds 3 0\nduels_won 4 0\nblitz 70 0\ndaily 50 0\n"
                          "days 1 0\nstreak 1 0\nday 20270103 50\nend\n");
    }
    scores_free(&scores);
}

static void another_copys_gains_are_taken_in(void **state) {
    (void)state;
    load("moves 10 2\ngems 1000000000000000 0\nzen 50 40\nday 20270101 9");
    records_note(&file.now, RECORD_MOVES, 3);
    records_note(&file.now, RECORD_GEMS, 1);
    records_note(&file.now, RECORD_ZEN, 60);
    file.now.seen[RECORD_ZEN] = 60;
    write_text("user/records.save", "gemreel-save 1\nmoves 15 12\ngems 1000000000000000 0\n"
                                    "zen 70 40\nday 20270101 8\nday 20270102 7\nend\n");
    assert_true(records_store(&file, "user", &(Errors){0}));
#define MERGED(last)                                                                         \
    "gemreel-save 1\nmoves 18 12\ngems 1000000000000000 0\ndaily 9 0\nzen 70 60\ndays 2 0\n" \
    "streak 2 0\nday 20270101 9\nday 20270102 " last "\nend\n"
    assert_file_holds("user/records.save", MERGED("7"));
    records_note_day(&file.now, (Day){20270102, 8}); // which changes no record
    assert_true(records_store(&file, "user", &(Errors){0}));
    assert_file_holds("user/records.save", MERGED("8"));
}

static void looking_at_an_achievement_is_stored_and_nothing_else_rewrites_the_file(void **state) {
    (void)state;
    load("# mine\ndaily 5 0\ndays 1 0\nstreak 1 0\nday 20270101 5");
    assert_true(records_store(&file, "user", &(Errors){0}));
    char *text = read_text("user/records.save");
    assert_contains(text, "# mine");
    free(text);
    file.now.seen[RECORD_DAYS] = 1;
    assert_true(records_store(&file, "user", &(Errors){0}));
    assert_file_holds("user/records.save",
                      "gemreel-save 1\ndaily 5 0\ndays 1 1\nstreak 1 0\nday 20270101 5\nend\n");
    records_note_day(&file.now, (Day){20270102, 4});
    assert_int_equal(file.now.values[RECORD_STREAK], 2);
}

static void a_gain_counts_once_however_often_its_store_fails(void **state) {
    (void)state;
    load("moves 10 0");
    records_note(&file.now, RECORD_MOVES, 3);
    write_text("user/records.save", "gemreel-save 1\nmoves 15 0\nend\n");
    assert_int_equal(chmod("user/records.save", 0444), 0);
    assert_false(records_store(&file, "user", &(Errors){0}));
    assert_int_equal(chmod("user/records.save", 0644), 0);
    assert_true(records_store(&file, "user", &(Errors){0}));
    assert_file_holds("user/records.save", "gemreel-save 1\nmoves 18 0\nend\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_line_holds_its_own_record_and_totals_add_up),
        cmocka_unit_test(an_achievement_is_new_from_the_number_that_it_names_until_it_is_seen),
        cmocka_unit_test(days_in_any_order_give_streaks_and_medals),
        cmocka_unit_test(each_fault_is_named),
        cmocka_unit_test(each_achievement_follows_the_record_that_it_speaks_of),
        cmocka_unit_test(past_the_last_4096_days_the_oldest_goes),
        cmocka_unit_test(without_a_file_they_start_from_the_scores_and_the_duels_won),
        cmocka_unit_test(another_copys_gains_are_taken_in),
        cmocka_unit_test(looking_at_an_achievement_is_stored_and_nothing_else_rewrites_the_file),
        cmocka_unit_test(a_gain_counts_once_however_often_its_store_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
