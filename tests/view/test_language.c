#include "formats/raw_input.h"
#include "sim/row.h"
#include "support/support.h"
#include "view/language.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Environment {
    const char *language;
    const char *lc_all;
    const char *lc_messages;
    const char *lang;
} Environment;

static void put(const char *variable, const char *value) {
    assert_int_equal(value ? setenv(variable, value, true) : unsetenv(variable), 0);
}

static void start_in(Environment environment) {
    put("LANGUAGE", environment.language);
    put("LC_ALL", environment.lc_all);
    put("LC_MESSAGES", environment.lc_messages);
    put("LANG", environment.lang);
}

static void assert_choice_gives(Language choice, Language shown) {
    language_choose(GEMREEL_ASSETS, choice);
    assert_string_equal(_("Keyboard"), shown == LANGUAGE_KOREAN ? "키보드" : "Keyboard");
    assert_string_equal(setlocale(LC_ALL, NULL), "C");
    assert_string_equal(_(""), "");
}

static void a_choice_overrides_the_system_and_can_be_taken_back(void **state) {
    (void)state;
    static const struct {
        Environment environment;
        Language system;
    } cases[] = {
        {{0}, LANGUAGE_ENGLISH},
        {{.lang = "C.UTF-8"}, LANGUAGE_ENGLISH},
        {{.lang = "xx_XX.UTF-8"}, LANGUAGE_ENGLISH},
        {{.lang = "ko_KR.UTF-8"}, LANGUAGE_KOREAN},
        {{.lang = "ko_KR.EUC-KR"}, LANGUAGE_KOREAN},
        {{"", "", "", "ko_KR.UTF-8"}, LANGUAGE_KOREAN},
        {{.lc_messages = "ko_KR.UTF-8", .lang = "en_US.UTF-8"}, LANGUAGE_KOREAN},
        {{.lc_messages = "en_GB.UTF-8", .lang = "ko_KR.UTF-8"}, LANGUAGE_ENGLISH},
        {{.lc_all = "C", .lc_messages = "ko_KR.UTF-8"}, LANGUAGE_ENGLISH},
        {{.language = "ko", .lc_all = "en_US.UTF-8"}, LANGUAGE_KOREAN},
        {{.language = "ko-KR:en-US"}, LANGUAGE_KOREAN},
        {{.language = "xx::ko:en"}, LANGUAGE_KOREAN},
        {{.language = "en_US:ko", .lang = "ko_KR.UTF-8"}, LANGUAGE_ENGLISH},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        for (Language first = LANGUAGE_SYSTEM; first <= LANGUAGE_KOREAN; first++) {
            start_in(cases[i].environment);
            assert_choice_gives(first, first == LANGUAGE_SYSTEM ? cases[i].system : first);
            assert_choice_gives(LANGUAGE_KOREAN, LANGUAGE_KOREAN);
            assert_choice_gives(LANGUAGE_SYSTEM, cases[i].system);
            assert_choice_gives(LANGUAGE_ENGLISH, LANGUAGE_ENGLISH);
            assert_choice_gives(LANGUAGE_SYSTEM, cases[i].system);
        }
    }
}

static void only_shipped_names_are_translated(void **state) {
    (void)state;
    start_in((Environment){0});
    language_choose(GEMREEL_ASSETS, LANGUAGE_KOREAN);
    assert_string_equal(names_rune("Ember"), "불씨");
    assert_string_equal(names_monster("Goblin"), "고블린");
    assert_string_equal(names_key(KEY_LEFT_SHIFT), "왼쪽 Shift");

    // Each of these is also a word of the menus.
    Key pause = KEY_NONE;
    assert_true(key_from_name("Pause", &pause));
    assert_string_equal(names_key(pause), "Pause");
    assert_string_equal(names_rune("Menu"), "Menu");
    assert_string_equal(names_monster("Level %d"), "Level %d");

    language_choose(GEMREEL_ASSETS, LANGUAGE_ENGLISH);
    assert_string_equal(names_rune("Ember"), "Ember");
    assert_string_equal(names_key(KEY_LEFT_SHIFT), "Left Shift");
}

static void every_pad_button_and_word_of_the_yard_has_its_korean(void **state) {
    (void)state;
    start_in((Environment){0});
    language_choose(GEMREEL_ASSETS, LANGUAGE_KOREAN);
    for (Key key = KEY_PAD_A; key_is_on_pad(key); key++) {
        assert_string_not_equal(names_key(key), key_name(key));
    }
    const Words lists[] = {stance_words,    weapon_words, guard_words,     fighter_state_words,
                           direction_words, window_words, hero_input_words};
    for (int32_t list = 0; list < COUNT_OF(lists); list++) {
        for (int32_t i = 0; i < lists[list].count; i++) {
            assert_string_not_equal(names_table_word(lists[list].names[i]), lists[list].names[i]);
        }
    }
}

static void a_catalogue_cut_anywhere_translates_rightly_or_not_at_all(void **state) {
    (void)state;
    static char bytes[1 << 18];
    FILE *whole = fopen(GEMREEL_ASSETS "/locale/ko/LC_MESSAGES/gemreel.mo", "rb");
    assert_non_null(whole);
    const size_t size = fread(bytes, 1, sizeof bytes, whole);
    fclose(whole);
    for (size_t cut = 1; cut < 2 * size; cut += 1 + cut / 2) {
        char path[32];
        snprintf(path, sizeof path, "cut-%zu.mo", cut);
        FILE *file = fopen(path, "wb");
        assert_int_equal(fwrite(bytes, cut < size ? cut : size, 1, file), 1);
        fclose(file);
        assert_int_equal(catalogue_use(path), cut >= 20);
        remove(path);
        const bool translated = strcmp(_("Keyboard"), "Keyboard") != 0;
        assert_true(translated || cut < size);
        assert_string_equal(_("Keyboard"), translated ? "키보드" : "Keyboard");
    }
    assert_false(catalogue_use(GEMREEL_ASSETS "/fonts/display.font"));
    assert_string_equal(_("Keyboard"), "Keyboard");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_choice_overrides_the_system_and_can_be_taken_back),
        cmocka_unit_test(only_shipped_names_are_translated),
        cmocka_unit_test(every_pad_button_and_word_of_the_yard_has_its_korean),
        cmocka_unit_test(a_catalogue_cut_anywhere_translates_rightly_or_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
