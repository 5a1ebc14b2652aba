#include "base/random.h"
#include "formats/settings_file.h"
#include "formats/settings_text.h"
#include "platform/files.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

static bool save_one(const char *name, const char *value, Errors *errors) {
    Settings before;
    settings_reset(&before);
    Settings wanted = before;
    SettingId id = 0;
    assert_true(setting_find(name, &id, (FileLocation){"", 0}, errors));
    assert_true(setting_read(&wanted, id, value, (FileLocation){"", 0}, errors));
    return settings_file_save("a.ini", &before, &wanted, errors);
}

static void only_the_value_changes(void **state) {
    (void)state;
    // The file, the key, its new value, and the file afterwards.
    const char *const cases[][4] = {
        {"\xEF\xBB\xBF# mine\r\n[Carousel]\r\n  SPEED=\"1,5\"  ; why\r\nopacity = .5",
         "carousel.speed", "2",
         "\xEF\xBB\xBF# mine\r\n[Carousel]\r\n  SPEED=2  ; why\r\nopacity = .5"},
        {"[board]\n; Rows\n;rows = 8 ; tall\n;columns = 8\n", "board.rows", "6",
         "[board]\n; Rows\nrows = 6 ; tall\n;columns = 8\n"},
        {"[board]\n;rows = 8\nrows = 7\n", "board.rows", "6", "[board]\n;rows = 8\nrows = 6\n"},
        {"[board]\n# rows = 11\ncolumns = 9\n", "board.rows", "6",
         "[board]\n# rows = 11\nrows = 6\ncolumns = 9\n"},
        {"[board]\rcolumns = 9 ; wide\r\r; next\r[duel]\r", "board.rows", "6",
         "[board]\rcolumns = 9 ; wide\rrows = 6\r\r; next\r[duel]\r"},
        {"[board]\n;rows = 8\n;rows = 8\n", "board.rows", "6", "[board]\nrows = 6\n;rows = 8\n"},
        {"[board]", "board.rows", "6", "[board]\nrows = 6"},
        {"[pad]\r\nup = none", "keys.up", ";",
         "[pad]\r\nup = none\r\n\r\n[keys]\r\nup = \";\"\r\n"},
        {"[pad]\n", "board.rows", "6", "[pad]\n\n[board]\nrows = 6\n"},
        {"", "sound.music", "0", "[sound]\nmusic = 0\n"},
        {"[carousel]\ngame_cards = ; none\n", "carousel.game_cards", "/x",
         "[carousel]\ngame_cards = /x ; none\n"},
        {"[carousel]\ngame_cards =\n", "carousel.game_cards", "/a \"b\"",
         "[carousel]\ngame_cards ='/a \"b\"'\n"},
        // A faulty file is mended, or keeps the error that it had.
        {"[board]\nrows = many\n", "board.rows", "6", "[board]\nrows = 6\n"},
        {"[board]\nwhat\nrows = 7\n", "board.rows", "6", "[board]\nwhat\nrows = 6\n"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        write_text("a.ini", cases[i][0]);
        assert_true(save_one(cases[i][1], cases[i][2], &(Errors){0}));
        assert_file_holds("a.ini", cases[i][3]);
    }
}

static void a_file_never_gains_an_error(void **state) {
    (void)state;
    Errors errors = {0};
    write_text("a.ini", "[carousel]\nup_x = 0\n");
    assert_false(save_one("carousel.up_y", "0", &errors));
    assert_contains(errors.text, "a.ini: not saved");
    assert_file_holds("a.ini", "[carousel]\nup_x = 0\n");

    write_text("a.ini", "[carousel]\nup_x = 1\n");
    assert_true(save_one("carousel.up_y", "0", &errors));

    write_text("a.ini", "\xFF\xFE[");
    assert_false(save_one("carousel.speed", "3", &errors));
    assert_file_holds("a.ini", "\xFF\xFE[");
}

static void any_changes_to_a_new_file_read_back(void **state) {
    (void)state;
    remove("a.ini");
    Random random = {1};
    Settings before;
    settings_reset(&before);
    for (int32_t round = 0; round < 12; round++) {
        Settings wanted = before;
        for (SettingId id = 0; id < SETTING_COUNT; id++) {
            const SettingSpec *spec = setting_spec(id);
            if (random_below(&random, 3) == 0) {
                wanted.values[id] = random_between(&random, spec->min, spec->max);
            }
        }
        Settings read;
        assert_true(settings_file_save("a.ini", &before, &wanted, &(Errors){0}));
        assert_true(settings_file_read("a.ini", &read, &(Errors){0}));
        assert_memory_equal(read.values, wanted.values, sizeof read.values);
        before = wanted;
    }
    char *text = read_text("a.ini");
    assert_contains(text, "; Rows of gems (5 to 12)\nrows = ");
    free(text);
}

static void write_jumble(Random *random) {
    static const char *const pieces[] = {
        "[board]\n", "[board]\r\n", "[keys]\n", "[carousel]",  "rows = 7", "rows:'9'",
        "rows = 8",  "columns=6",   "up = ;",   "speed = 1,5", "\n",       "\n",
        "\r\n",      "\r",          ";",        "#",           " ",        "\t",
        "\xC2\xA0",  "=",           "\"",       "[",           "]"};
    FILE *file = fopen("a.ini", "wb");
    assert_non_null(file);
    for (int32_t count = random_below(random, 8); count > 0; count--) {
        fputs(pieces[random_below(random, COUNT_OF(pieces))], file);
    }
    fclose(file);
}

static void a_save_changes_one_setting_in_any_sound_file(void **state) {
    (void)state;
    Random random = {2};
    for (int32_t sound = 0; sound < 80;) {
        write_jumble(&random);
        Settings wanted;
        if (settings_file_read("a.ini", &wanted, &(Errors){0})) {
            sound++;
            wanted.values[SETTING_ROWS] = 5;
            Settings read;
            assert_true(save_one("board.rows", "5", &(Errors){0}));
            assert_true(settings_file_read("a.ini", &read, &(Errors){0}));
            assert_memory_equal(read.values, wanted.values, sizeof read.values);
        }
    }
}

static void a_file_that_cannot_be_made_or_read_again_is_not_saved(void **state) {
    (void)state;
    Settings before;
    settings_reset(&before);
    Errors errors = {0};
    assert_false(settings_file_save("nowhere/a.ini", &before, &before, &errors));
    assert_contains(errors.text, "nowhere/a.ini: cannot write it");
    assert_int_equal(errors.count, 1);

    char *text = calloc(SETTINGS_BYTE_LIMIT + 1, 1);
    assert_non_null(text);
    write_text("a.ini", memset(text, ';', SETTINGS_BYTE_LIMIT - 10));
    assert_false(save_one("board.rows", "6", &errors));
    assert_file_holds("a.ini", text);
    free(text);
}

static void a_file_that_has_the_value_already_is_not_touched(void **state) {
    (void)state;
    write_text("a.ini", "[board]\nrows = 6\n");
    const uint64_t stamp = system_file_info("a.ini").stamp;
    assert_true(save_one("board.rows", "6", &(Errors){0}));
    assert_int_equal(system_file_info("a.ini").stamp, stamp);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_value_changes),
        cmocka_unit_test(a_file_never_gains_an_error),
        cmocka_unit_test(a_save_changes_one_setting_in_any_sound_file),
        cmocka_unit_test(any_changes_to_a_new_file_read_back),
        cmocka_unit_test(a_file_that_cannot_be_made_or_read_again_is_not_saved),
        cmocka_unit_test(a_file_that_has_the_value_already_is_not_touched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
