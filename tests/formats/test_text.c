#include "support/support.h"

#include "base/random.h"
#include "formats/replay_text.h"

static void decimals_read_as_people_type_them(void **state) {
    (void)state;
    static const struct {
        const char *text;
        int64_t value;
    } cases[] = {
        {"1.5", 1500},
        {"1,5", 1500},
        {"+2", 2000},
        {".5", 500},
        {"5.", 5000},
        {"-0.25", -250},
        {"1e-3", 1},
        {"1E2", 100000},
        {"0.0005", 1},
        {"0.00049", 0},
        {"\xE2\x88\x92"
         "3",
         -3000},
        {"0.1234999999999999999999999", 123},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        int64_t value = 0;
        assert_true(text_to_decimal(cases[i].text, 3, &value));
        assert_int_equal(value, cases[i].value);
    }
}

static void what_is_no_number_is_refused(void **state) {
    (void)state;
    static const char *const cases[] = {"",      "-",   ".",    "1.2.3",
                                        "1,2.3", "nan", "inf",  "0x10",
                                        "1e",    "1 2", "1e99", "99999999999999999999999"};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        int64_t value = 0;
        assert_false(text_to_decimal(cases[i], 3, &value));
    }
}

static void a_whole_number_is_never_guessed(void **state) {
    (void)state;
    int64_t value = 0;
    assert_true(text_to_integer("8.0", &value));
    assert_int_equal(value, 8);
    assert_false(text_to_integer("8.5", &value));

    Errors errors = {0};
    assert_false(read_number("1,000", (NumberRule){"count", false, 0, 1000}, &value,
                             (FileLocation){"f", 3}, &errors));
    assert_string_equal(errors.text,
                        "f:3: count must be a whole number from 0 to 1000, not '1,000' "
                        "(write it without a separator)\n");
}

static void numbers_read_back_as_written(void **state) {
    (void)state;
    assert_string_equal(text_from_fixed(-50, 5).text, "-0.00050");
    assert_string_equal(text_from_decimal(88000, 3).text, "88");
    assert_string_equal(text_from_fixed(INT64_MIN, 0).text, "-9223372036854775808");
    Random random = {1};
    for (int32_t i = 0; i < 10000; i++) {
        const int32_t shift = random_between(&random, 8, 63);
        const int64_t wanted = (int64_t)(random_next(&random) >> shift) * (i % 2 ? 1 : -1);
        int64_t found = 0;
        assert_true(text_to_decimal(text_from_decimal(wanted, i % 6).text, i % 6, &found));
        assert_int_equal(found, wanted);
    }
}

static void values_agree_by_what_they_mean(void **state) {
    (void)state;
    assert_true(field_values_agree("88", "88.0"));
    assert_true(field_values_agree("1, 2", "1,2"));
    assert_false(field_values_agree("1,5", "1.5"));
    assert_false(field_values_agree("1,0", "1"));
    assert_false(field_values_agree("88.00001", "88"));
    assert_false(field_values_agree("1e1", "10"));
    assert_false(field_values_agree("abc", "ab"));
    assert_false(field_values_agree("1 23 4", "12 3 4"));
}

static void an_error_keeps_the_users_text_as_text(void **state) {
    (void)state;
    Errors errors = {0};
    error_at(&errors, (FileLocation){"%s%n.ini", 2}, "unknown key '%s'", "%n\x1b[2J");
    assert_string_equal(errors.text, "%s%n.ini:2: unknown key '%n\\x1B[2J'\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(decimals_read_as_people_type_them),
        cmocka_unit_test(what_is_no_number_is_refused),
        cmocka_unit_test(a_whole_number_is_never_guessed),
        cmocka_unit_test(numbers_read_back_as_written),
        cmocka_unit_test(values_agree_by_what_they_mean),
        cmocka_unit_test(an_error_keeps_the_users_text_as_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
