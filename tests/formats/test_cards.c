// A replay's `cards` line, by names and by the first letters of 1.0.0.
#include "formats/cards.h"
#include "support/support.h"

#include <string.h>

static void assert_rewritten(const char *text, const char *wanted) {
    Cards cards;
    CardsText written;
    assert_true(cards_from_text(text, &cards));
    cards_to_text(&cards, &written);
    assert_string_equal(written.text, wanted);
}

static void names_and_letters_read_alike(void **state) {
    (void)state;
    assert_rewritten("blitz,duel,-,zen", "blitz,duel,-,zen");
    assert_rewritten("bdrzyt-", "blitz,duel,runes,zen,yard,-,-");
    assert_rewritten("yard", "yard");
    assert_rewritten("yrd", "yard,runes,duel");
    assert_rewritten("", "");
}

static void cards_are_equal_only_in_every_mode(void **state) {
    (void)state;
    const Cards cards = {.count = 2, .modes = {MODE_ZEN, MODE_DUEL}};
    assert_true(
        cards_equal(&cards, &(Cards){.count = 2, .modes = {MODE_ZEN, MODE_DUEL, MODE_YARD}}));
    assert_false(cards_equal(&cards, &(Cards){.count = 2, .modes = {MODE_ZEN, MODE_YARD}}));
    assert_false(cards_equal(&(Cards){.count = 1, .modes = {MODE_ZEN}}, &cards));
}

static void other_text_is_refused(void **state) {
    (void)state;
    const char *const bad[] = {"blitz,", ",zen",       "b,d",
                               "chess",  "blitz duel", "zen,aaaaaaaaaaaaaaaaaaaa"};
    for (int32_t i = 0; i < COUNT_OF(bad); i++) {
        assert_false(cards_from_text(bad[i], &(Cards){0}));
    }
}

static void a_full_folder_fits_and_no_more(void **state) {
    (void)state;
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        Cards full = {.count = PICTURE_LIMIT};
        memset(full.modes, (int)mode, sizeof full.modes);
        CardsText written;
        cards_to_text(&full, &written);
        Cards read;
        assert_true(cards_from_text(written.text, &read) && cards_equal(&full, &read));
        memcpy(strchr(written.text, '\0'), ",-", sizeof ",-");
        assert_false(cards_from_text(written.text, &read));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_and_letters_read_alike),
        cmocka_unit_test(cards_are_equal_only_in_every_mode),
        cmocka_unit_test(other_text_is_refused),
        cmocka_unit_test(a_full_folder_fits_and_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
