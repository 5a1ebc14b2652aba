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
        {"2e+1", 20000},
        {"1e-999999999999999999999", 0},
        {"-0.0015", -2},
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
    assert_false(text_to_integer("8.5", &value) || text_to_integer("8.05", &value) ||
                 text_to_integer("1e2", &value) || text_to_integer("1E2", &value));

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

static void switches_and_bits_take_their_own_words_only(void **state) {
    (void)state;
    static const char *const words[] = {"OFF", "On", "False", "TRUE", "no", "Yes", "0", "1"};
    bool on = false;
    for (int32_t i = 0; i < COUNT_OF(words); i++) {
        assert_true(text_to_switch(words[i], &on));
        assert_int_equal(on, i % 2);
    }
    assert_false(text_to_switch("2", &on) || text_to_switch("o", &on) || text_to_switch("", &on));
    uint64_t bits = 0;
    assert_true(text_to_hex("fFfFaBcDeF012345", &bits) && bits == UINT64_C(0xffffabcdef012345));
    assert_false(text_to_hex("10000000000000000", &bits) || text_to_hex("0x1", &bits) ||
                 text_to_hex("-1", &bits) || text_to_hex("", &bits));
    const FileLocation where = {"f", 1};
    Errors errors = {0};
    assert_true(read_seed("18446744073709551615", &bits, where, &errors) && bits == UINT64_MAX);
    assert_false(read_seed("18446744073709551616", &bits, where, &errors) ||
                 read_seed("1f", &bits, where, &errors));
}

static void names_sort_as_people_count(void **state) {
    (void)state;
    static const char *const order[] = {"",     "1",     "02", "2",   "9z",  "10", "A", "a",
                                        "a2b3", "a2b20", "A3", "a10", "a11", "ab", "B", "é"};
    for (int32_t i = 0; i < COUNT_OF(order); i++) {
        for (int32_t j = 0; j < COUNT_OF(order); j++) {
            assert_int_equal(clamp_i32(text_compare_naturally(order[i], order[j]), -1, 1),
                             clamp_i32(i - j, -1, 1));
        }
    }
}

static void blanks_and_comments_are_cut_off(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"\r\n\t \u00A0a\u00A0b\u00A0 \t\r\n", "a\u00A0b"},
        {"voilà", "voilà"}, // which ends in the second byte of a no-break space
        {"«a»", "«a»"},
        {"#a", ""},
        {"a # b # c", "a"},
        {"a# b #c\t#\td", "a# b #c"},
        {"key #", "key #"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        char text[64];
        snprintf(text, sizeof text, "%s", cases[i][0]);
        assert_string_equal(text_without_comment(text_trim(text)), cases[i][1]);
    }
    char line[] = " Rune\t PLACE  1";
    char *rest = line;
    assert_false(text_take(&rest, "run") || text_take(&rest, "run e") ||
                 text_take(&rest, "rune places"));
    assert_true(text_take(&rest, "rune place"));
    assert_string_equal(rest, "1");
}

static void the_nearest_name_is_suggested_if_it_is_near(void **state) {
    (void)state;
    static const char *const names[] = {"up", "hit", "undo", "guard", "guards", "quart"};
    static const char *const cases[][2] = {
        {"UP", "up"},           {"us", ""},        {"hat", "hit"},      {"hi", "hit"},
        {"hint", "hit"},        {"ham", ""},       {"nudo", "undo"},    {"nuod", ""},
        {"ugadr", "guard"},     {"ard", "guard"},  {"rd", ""},          {"gards", "guards"},
        {"guardsxx", "guards"}, {"guardsxxx", ""}, {"quarts", "quart"}, {"guart", "guard"},
        {"ＵＮｄｏ", "undo"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const char *meant = text_nearest(cases[i][0], &(Words){names, COUNT_OF(names)});
        assert_string_equal(meant ? meant : "", cases[i][1]);
    }
    assert_int_equal(text_distance("kitten", "SITTING"), 3);
    assert_int_equal(text_distance("xbc", "acb"), 2);
    assert_int_equal(text_distance("xa", "ab"), 2);
    assert_int_equal(text_distance("", "abc"), 3);
    assert_int_equal(text_distance("abc", ""), 3);
}

// The edges of each length, from the Unicode standard's table of well-formed sequences.
static void only_well_formed_characters_are_utf8(void **state) {
    (void)state;
    static const char *const sound[] = {"\x7F",         "\xC2\x80",         "\xDF\xBF",
                                        "\xE0\xA0\x80", "\xED\x9F\xBF",     "\xEE\x80\x80",
                                        "\xEF\xBF\xBF", "\xF0\x90\x80\x80", "\xF4\x8F\xBF\xBF"};
    static const char *const broken[] = {"\x80",         "\xC1\xBF",         "\xC2",
                                         "\xC2\xC2",     "\xE0\x9F\xBF",     "\xED\xA0\x80",
                                         "\xED\xBF\xBF", "\xF0\x8F\xBF\xBF", "\xE1\x80",
                                         "\xFF",         "\xF4\x90\x80\x80", "\xF8\x90\x80\x80"};
    for (int32_t i = 0; i < COUNT_OF(sound); i++) {
        assert_null(utf8_find_invalid(sound[i]));
    }
    for (int32_t i = 0; i < COUNT_OF(broken); i++) {
        char text[16];
        snprintf(text, sizeof text, "é%sa", broken[i]);
        assert_ptr_equal(utf8_find_invalid(text), text + 2);
    }
}

static void control_codes_are_escaped_and_no_character_is_cut(void **state) {
    (void)state;
    char out[64];
    utf8_escape("\x1F ~\x7F\xC2\x9F\xC2\xA0\xFF불", out, sizeof out);
    assert_string_equal(out, "\\x1F ~\\x7F\\xC2\\x9F\xC2\xA0\\xFF불");
    utf8_escape("a불", out, 5);
    assert_string_equal(out, "a불");
    utf8_escape("a불", out, 4);
    assert_string_equal(out, "a");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(decimals_read_as_people_type_them),
        cmocka_unit_test(what_is_no_number_is_refused),
        cmocka_unit_test(a_whole_number_is_never_guessed),
        cmocka_unit_test(numbers_read_back_as_written),
        cmocka_unit_test(values_agree_by_what_they_mean),
        cmocka_unit_test(an_error_keeps_the_users_text_as_text),
        cmocka_unit_test(switches_and_bits_take_their_own_words_only),
        cmocka_unit_test(names_sort_as_people_count),
        cmocka_unit_test(blanks_and_comments_are_cut_off),
        cmocka_unit_test(the_nearest_name_is_suggested_if_it_is_near),
        cmocka_unit_test(only_well_formed_characters_are_utf8),
        cmocka_unit_test(control_codes_are_escaped_and_no_character_is_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
