// Numbers, phrases and runes as the player reads them, and which message the banner shows.
#include "title_stage.h"

#include "screens/shared/rune_art.h"
#include "support/support.h"
#include "view/widgets.h"

static TitleStage *still_title(void) {
    TitleStage *stage = title_stage_create(100, 100);
    title_stage_isolate_card(stage);
    settings_put(&stage->sim->settings, SETTING_GAME_CARDS, 0, "");
    return stage;
}

static void numbers_and_phrases_are_filled_in(void **state) {
    (void)state;
    assert_string_equal(label_number(-999).text, "-999");
    assert_string_equal(label_number(-1234567).text, "-1,234,567");
    assert_string_equal(label_date(20270304).text, "2027-03-04");
    static const struct {
        Phrase phrase;
        const char *reads;
    } cases[] = {
        {{.text = NULL}, ""},
        {{"%d%% of it", .number = 1000}, "1,000% of it"},
        {{"%s had %d", 7, .monster = "100%s"}, "100%s had 7"},
        {{"%3$d %2$s %1$s.", 7, "Imp", true, INTENT_DODGE}, "7 Space Imp."},
    };
    TitleStage *stage = still_title();
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(label_phrase(stage->view, cases[i].phrase).text, cases[i].reads);
    }
    title_stage_destroy(stage);
}

static void each_rune_says_what_it_does(void **state) {
    (void)state;
    static const struct {
        RuneEffect effect;
        int32_t amount;
        const char *part;
    } cases[] = {
        {RUNE_PEARL_DAMAGE, 2500, "Pearl matches give 2.5% more"},
        {RUNE_DAMAGE, 2000, "deals 2% more"},
        {RUNE_HEALTH, 2000, "2 more health"},
        {RUNE_STAMINA, 2000, "2 more stamina"},
        {RUNE_STAMINA_REGEN, 2000, "returns 2/s"},
        {RUNE_INVINCIBLE, 30, "invincible for 30 ms"},
        {RUNE_PARRY, 30, "30 ms more time to parry"},
        {RUNE_CROSSFIRE, 1000, "across and down"},
        {RUNE_WIDE_BOMBS, 1000, "one cell further"},
        {RUNE_PARRY_BOMB, 1000, "parry makes a bomb"},
        {RUNE_PARRY_BOMB, 2000, "parry makes 2 bombs"},
        {RUNE_DODGE_LINE, 1000, "dodge makes a line gem"},
        {RUNE_DODGE_LINE, 2000, "dodge makes 2 line gems"},
        {RUNE_OPENING_PRISM, 1000, "with a prism"},
        {RUNE_OPENING_PRISM, 2000, "with 2 prisms"},
        {RUNE_OPENING_SHIELD, 2000, "a shield of 2."},
        {RUNE_THORNS, 2000, "throws 2% of the blow"},
        {RUNE_LEECH, 2000, "heal you for 2%"},
        {RUNE_REVIVE, 2000, "again with 2 health"},
        {RUNE_CASCADE_STUN, 2000, "reel for 2 s"},
        {RUNE_WARD, 1000, "first trick"},
        {RUNE_WARD, 2000, "first 2 tricks"},
        {RUNE_FURY, 2000, "Below 2 health"},
        {RUNE_AMPLIFY, 2000, "gives 2% more"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const RuneRow rune = {.effect = cases[i].effect, .amount = cases[i].amount};
        assert_contains(rune_effect_sentence(&rune).text, cases[i].part);
    }
    RuneRow rune = {.effect = RUNE_HEALTH, .per_touch = 7000};
    assert_string_equal(rune_effect_summary(&rune).text, "Health by touch");
    assert_contains(rune_effect_sentence(&rune).text, "Health: +7 for each");
    rune.amount = 2000;
    assert_string_equal(rune_effect_summary(&rune).text, "Health +2");
    assert_contains(rune_effect_sentence(&rune).text, "2 more health. +7 for each");
    rune.effect = RUNE_FIRST_RULE;
    assert_string_equal(rune_effect_summary(&rune).text, rune_effect_name(RUNE_FIRST_RULE));
}

static const char *banner_after(TitleStage *stage, int32_t ms) {
    View *view = stage->view;
    view_advance(view, (int64_t)ms * 1000);
    title_stage_show(stage, 0);
    view_advance(view, 0);
    return view->banner.drop.value > 0 ? view->banner.texts[view->banner.showing] : "";
}

static void the_gravest_message_shows_and_only_errors_stay(void **state) {
    (void)state;
    TitleStage *stage = still_title();
    View *view = stage->view;
    banner_after(stage, 0);
    banner_show(view, BANNER_NOTICE, "notice");
    assert_string_equal(banner_after(stage, 2400), "notice");
    assert_string_equal(banner_after(stage, 200), "");
    banner_show(view, BANNER_WARNING, "warning\n");
    banner_show(view, BANNER_NOTICE, "notice");
    assert_string_equal(banner_after(stage, 0), "warning");
    assert_string_equal(banner_after(stage, 11900), "warning");
    assert_string_equal(banner_after(stage, 200), "");
    banner_show(view, BANNER_SETTINGS, "1\n2\n3\n4\n5\n");
    banner_show(view, BANNER_PICTURES, "pictures");
    assert_string_equal(banner_after(stage, 60000), "1\n2\n3\n4");
    banner_show(view, BANNER_SETTINGS, "");
    assert_string_equal(banner_after(stage, 60000), "pictures");
    title_stage_destroy(stage);
}

static void the_loop_wakes_for_a_timer_at_any_speed_of_animation(void **state) {
    (void)state;
    TitleStage *stage = still_title();
    stage->sim->settings.values[SETTING_ANIMATION_SPEED] = 200;
    banner_show(stage->view, BANNER_NOTICE, "notice");
    banner_after(stage, 0);
    banner_after(stage, 1000);
    assert_in_range(view_idle_us(stage->view), 250000, 250001);
    title_stage_destroy(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_and_phrases_are_filled_in),
        cmocka_unit_test(each_rune_says_what_it_does),
        cmocka_unit_test(the_gravest_message_shows_and_only_errors_stay),
        cmocka_unit_test(the_loop_wakes_for_a_timer_at_any_speed_of_animation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
