#include "formats/raw_input.h"
#include "formats/settings_file.h"
#include "formats/settings_text.h"
#include "platform/files.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

static Settings defaults(void) {
    Settings settings;
    settings_reset(&settings);
    return settings;
}

static void assert_same(const Settings *a, const Settings *b) {
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        assert_string_equal(setting_to_text(a, id).text, setting_to_text(b, id).text);
    }
}

static Settings read_sound(const char *text) {
    Settings settings;
    Errors errors = {0};
    write_text("a.ini", text);
    const bool read = settings_file_read("a.ini", &settings, &errors);
    assert_string_equal(errors.text, "");
    assert_true(read);
    return settings;
}

// Of a.ini, which must leave the settings as they were.
static Errors errors_of_file(void) {
    Settings settings = defaults();
    settings.values[SETTING_SPEED] = 77;
    const Settings before = settings;
    Errors errors = {0};
    assert_false(settings_file_read("a.ini", &settings, &errors));
    assert_same(&settings, &before);
    return errors;
}

static void edited_text_reads_the_same(void **state) {
    (void)state;
    const char *const texts[] = {
        "[carousel]\nspeed = 1.5\n[board]\nfall = linear\n",
        "\xEF\xBB\xBF[carousel]\r\nspeed = 1.5\r\n[board]\r\nfall = linear\r\n",
        "[carousel]\rspeed = 1.5\r[board]\rfall = linear\r",
        "[carousel]\nspeed=1.5\n[board]\nfall=linear",
        " [ carousel ]\n  opacity = 1\n\tspeed = 1.5\n  [board]\n    fall = linear  \n",
        "[carousel] ; cards\nspeed = 1.5 ; fast\n[board]# gems\nfall = linear # even\n",
        "[carousel]\nspeed = 1.5;fast\n[board]\nfall = linear#even\n",
        "[carousel]\nspeed = \"1.5\" ; \"fast\"\n[board]\nfall = 'linear'\n",
        "[carousel]\nspeed = \xE2\x80\x9C+1.5\xE2\x80\x9D\n[board]\nfall: linear\n",
        "[carousel]\nspeed = 1.5\n[board]\nfall = \xE2\x80\x98linear\xE2\x80\x99\n",
        "[CAROUSEL]\nSpeed = 1,5\n[Board]\nFALL = Linear\n",
        "[carousel]\nspeed\xC2\xA0=\xC2\xA0+1.5004\xC2\xA0; fast\n[board]\nfall = linear\n",
        "[board]\n[carousel]\n;speed = 9\n;[duel]\nspeed = 1.5\n# x\n[board]\nfall = linear\n",
    };
    Settings wanted = defaults();
    wanted.values[SETTING_SPEED] = 1500;
    wanted.values[SETTING_FALL] = FALL_LINEAR;
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        const Settings read = read_sound(texts[i]);
        assert_same(&read, &wanted);
    }
}

static void each_error_has_its_line_and_cause(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"[carousel]\nsped = 1",
         "a.ini:2: unknown key 'carousel.sped'; did you mean carousel.speed?"},
        {"[board]\r\n\r\nspeed = 1",
         "a.ini:3: unknown key 'board.speed'; did you mean carousel.speed?"},
        {"[pad]\nhnit = none", "did you mean pad.hint?"},
        {"\r[carrousel]\rspeed = 1",
         "a.ini:2: unknown section [carrousel]; did you mean [carousel]?"},
        {"speed = 1", "a.ini:1: 'speed' comes before any section"},
        {"[carousel]\nspeed=1\nSPEED=1",
         "a.ini:3: carousel.speed is given twice; the first is on line 2"},
        {"[carousel]\nspeed = 100.001",
         "a.ini:2: carousel.speed must be a number from -100 to 100"},
        {"[carousel]\nspeed =", "a.ini:2: carousel.speed must be a number"},
        {"[carousel]\nspeed = nan", "not 'nan'"},
        {"[carousel]\nspeed = %s%n", "not '%s%n'"},
        {"[carousel]\nspeed 2", "a.ini:2: expected [section] or key = value, not 'speed 2'"},
        {"[carousel]\nspeed ; a = 2", "a.ini:2: expected [section] or key = value"},
        {"[carousel\nspeed = 2", "a.ini:1: expected [section]"},
        {"[carousel] speed = 2", "a.ini:1: expected [section]"},
        {"[carousel]\nup_y = 0\n\nup_x = 0.0004\n",
         "a.ini:4: carousel.up_x and carousel.up_y are both zero"},
        {"[board]\nrows = 7.5", "a.ini:2: board.rows must be a whole number from 5 to 12"},
        {"[board]\nspecials = maybe", "board.specials must be on or off"},
        {"[board]\nfall = fast", "must be accelerate or linear"},
        {"[keys]\nhint = Pad A", "keys.hint must be a keyboard key"},
        {"[keys]\nhint = Mouse Right", "keys.hint must be a keyboard key"},
        {"[keys]\nhint = ; nothing", "keys.hint must be a keyboard key"},
        {"[pad]\nhint = H", "pad.hint must be a gamepad button"},
        {"[runes]\ngrid = ../..", "a.ini:2: runes.grid must have at least one x"},
        {"[runes]\ngrid = xo", "must hold only x, . and /"},
        {"[runes]\ngrid = xxxxxxxxxxxxx", "at most 12 rows of 12"},
        {"[runes]\ngrid = x/x/x/x/x/x/x/x/x/x/x/x/x", "at most 12 rows of 12"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        write_text("a.ini", cases[i][0]);
        const Errors errors = errors_of_file();
        assert_contains(errors.text, cases[i][1]);
        assert_int_equal(errors.count, 1);
    }
}

static void all_errors_are_listed(void **state) {
    (void)state;
    write_text("a.ini", "[carousel]\nwhat\nspeed = 1\nopacity = 2\nagain");
    const Errors errors = errors_of_file();
    assert_int_equal(errors.count, 3);
    assert_contains(errors.text, "a.ini:2: ");
    assert_contains(errors.text, "a.ini:4: ");
    assert_contains(errors.text, "a.ini:5: ");
}

static void utf16_and_huge_files_are_refused(void **state) {
    (void)state;
    write_bytes("a.ini", "\xFF\xFE[\0a\0]\0", 8);
    assert_contains(errors_of_file().text, "save it as UTF-8");

    char *text = calloc(SETTINGS_BYTE_LIMIT + 2, 1);
    assert_non_null(text);
    memset(text, ';', SETTINGS_BYTE_LIMIT);
    read_sound(text);
    text[SETTINGS_BYTE_LIMIT] = '\n';
    write_text("a.ini", text);
    free(text);
    assert_contains(errors_of_file().text, "the limit is 1 MiB");
}

static void folders_keep_their_names(void **state) {
    (void)state;
    const char *const cases[][2] = {
        {"", ""},
        {"\"\" ; shipped", ""},
        {"; shipped", ""},
        {"내 사진/C# and a;b ; mine", "in/내 사진/C# and a;b"},
        {"\"/my #1 = best\" # quoted", "/my #1 = best"},
        {"Sam's", "in/Sam's"},
    };
    char text[4000];
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Settings settings;
        snprintf(text, sizeof text, "[carousel]\ngame_cards = %s\n", cases[i][0]);
        assert_true(settings_lines_read(text, "in/a.ini", &settings, &(Errors){0}));
        assert_string_equal(settings_text(&settings, SETTING_GAME_CARDS), cases[i][1]);
    }
    snprintf(text, sizeof text, "[carousel]\ngame_cards = /%01500d\nspeed = 2", 7);
    const Settings settings = read_sound(text);
    assert_int_equal(strlen(settings_text(&settings, SETTING_GAME_CARDS)), 1501);
    assert_int_equal(settings.values[SETTING_SPEED], 2000);

    snprintf(text, sizeof text, "[carousel]\ngame_cards = /%03000d", 7);
    write_text("a.ini", text);
    assert_contains(errors_of_file().text,
                    "a.ini:2: carousel.game_cards is too long: the limit is 2047");
}

static void short_grid_rows_are_padded(void **state) {
    (void)state;
    const Settings settings = read_sound("[runes]\ngrid = X / .xx//x.");
    assert_string_equal(settings_text(&settings, SETTING_RUNE_GRID), "x../.xx/.../x..");
}

static void every_key_survives_the_file(void **state) {
    (void)state;
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (key == KEY_NONE || key_is_on_keyboard(key) || key_is_on_pad(key)) {
            const SettingId id = key_is_on_pad(key) ? SETTING_FIRST_BUTTON : SETTING_FIRST_KEY;
            Settings wanted = defaults();
            wanted.values[id] = (int32_t)key;
            const char *section = setting_spec(id)->section;
            char text[sizeof(SettingText) + 64];
            snprintf(text, sizeof text, "[%s]\nup = %s ; it's \"saved\"", section,
                     setting_to_text(&wanted, id).text);
            assert_int_equal(read_sound(text).values[id], key);
            snprintf(text, sizeof text, "[%s]\nup = %s ; typed", section, key_name(key));
            assert_int_equal(read_sound(text).values[id], key);
        }
    }
    assert_int_equal(read_sound("[keys]\nup = enter").values[SETTING_FIRST_KEY], KEY_RETURN);
    assert_int_equal(read_sound("[keys]\nup = Left\xC2\xA0Shift").values[SETTING_FIRST_KEY],
                     KEY_LEFT_SHIFT);
    assert_int_equal(read_sound("[keys]\nup = ESC").values[SETTING_FIRST_KEY], KEY_ESCAPE);
    assert_int_equal(read_sound("[keys]\nup = page_up").values[SETTING_FIRST_KEY], KEY_PAGE_UP);
}

typedef struct Census {
    IniVisitor visitor;
    char *text;
    int32_t keys;
} Census;

static void uncomment(IniVisitor *visitor, const IniLine *line) {
    Census *census = (Census *)visitor;
    if (line->kind != INI_LINE_SECTION) {
        assert_int_equal(line->kind == INI_LINE_KEY, strcmp(line->section, "carousel") == 0);
        census->keys += line->id != SETTING_COUNT;
    }
    if (line->kind == INI_LINE_COMMENTED_KEY) {
        census->text[line->start] = ' ';
    }
}

static void the_template_holds_every_default(void **state) {
    (void)state;
    remove("template.ini");
    assert_true(settings_file_create("template.ini", &(Errors){0}));
    Census census = {{uncomment}, read_text("template.ini"), 0};
    const Settings wanted = defaults();
    Settings read = read_sound(census.text);
    assert_same(&read, &wanted);

    assert_true(settings_lines_walk(census.text, &census.visitor));
    assert_int_equal(census.keys, SETTING_COUNT);
    read = read_sound(census.text);
    assert_same(&read, &wanted);
    free(census.text);
}

static void the_list_names_each_setting(void **state) {
    (void)state;
    const Settings settings = read_sound("[carousel]\nspeed = -1,50\n[board]\nspecials = NO");
    FILE *out = fopen("list.txt", "wb");
    assert_non_null(out);
    settings_write_list(&settings, out);
    fclose(out);
    char *list = read_text("list.txt");
    assert_contains(list, "\ncarousel.speed -1.5\n");
    assert_contains(list, "\nboard.specials off\n");
    assert_contains(list, "\nkeys.guard Left Shift\n");
    free(list);
}

static void a_folders_whole_path_has_up_to_2047_bytes(void **state) {
    (void)state;
    for (int over = 0; over <= 1; over++) {
        char text[4000];
        snprintf(text, sizeof text, "[carousel]\nmember_cards = %0*d", 2044 + over, 7);
        Settings settings;
        Errors errors = {0};
        assert_int_equal(settings_lines_read(text, "in/a.ini", &settings, &errors), !over);
        assert_string_equal(
            errors.text,
            over ? "in/a.ini:2: carousel.member_cards is too long: the limit is 2047 bytes\n" : "");
    }
}

static void the_template_says_what_each_kind_of_setting_takes(void **state) {
    (void)state;
    remove("template.ini");
    assert_true(settings_file_create("template.ini", &(Errors){0}));
    char *text = read_text("template.ini");
    static const char *const parts[] = {" (-100 to 100)\nspeed = ",
                                        " (5 to 12)\n;rows = 8\n",
                                        " (on or off)\n;specials = on\n",
                                        " (accelerate or linear)\n;fall = accelerate\n",
                                        "\ngame_cards =\n",
                                        "\n\n[board]\n; "};
    for (int32_t i = 0; i < COUNT_OF(parts); i++) {
        assert_contains(text, parts[i]);
    }
    assert_ptr_equal(strstr(text, "; Gemreel's settings."), text);
    assert_null(strstr(strstr(text, "\n[board]\n") + 1, "\n[board]\n"));
    assert_true(strstr(text, "\ngame_cards") < strstr(text, "\nmember_cards"));
    free(text);
}

static void a_folder_may_start_at_home(void **state) {
    (void)state;
    const Settings settings = read_sound("[carousel]\ngame_cards = ~/cards\t; mine");
    assert_string_equal(settings_text(&settings, SETTING_GAME_CARDS),
                        path_join(system_home_folder(), "cards").text);
    assert_string_equal(setting_to_text(&settings, SETTING_MEMBER_CARDS).text, "\"\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edited_text_reads_the_same),
        cmocka_unit_test(each_error_has_its_line_and_cause),
        cmocka_unit_test(all_errors_are_listed),
        cmocka_unit_test(utf16_and_huge_files_are_refused),
        cmocka_unit_test(folders_keep_their_names),
        cmocka_unit_test(short_grid_rows_are_padded),
        cmocka_unit_test(every_key_survives_the_file),
        cmocka_unit_test(the_template_holds_every_default),
        cmocka_unit_test(the_list_names_each_setting),
        cmocka_unit_test(a_folders_whole_path_has_up_to_2047_bytes),
        cmocka_unit_test(the_template_says_what_each_kind_of_setting_takes),
        cmocka_unit_test(a_folder_may_start_at_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
