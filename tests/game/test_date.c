#include "rig.h"

#include "support/support.h"

#include <stdlib.h>

static void the_daily_is_that_of_the_calendar(void **state) {
    (void)state;
    static const int32_t dates[] = {20240229, 20251231, 20260101};
    for (int32_t i = 0; i < COUNT_OF(dates); i++) {
        rig_set_date(dates[i]);
        Rig *rig = rig_start("");
        rig_tap(rig, SDL_SCANCODE_DOWN);
        rig_tap(rig, SDL_SCANCODE_DOWN);
        rig_tap(rig, SDL_SCANCODE_LEFT);
        rig_tap(rig, SDL_SCANCODE_RETURN);
        rig_tap(rig, SDL_SCANCODE_RETURN);
        assert_int_equal(rig_sim(rig)->daily, dates[i]);
        rig_stop(rig);
    }
}

static void a_daily_score_is_marked_as_one(void **state) {
    (void)state;
    rig_set_date(20240229);
    Rig *rig = rig_start("--mode daily");
    rig_play_move(rig);
    rig_stop(rig);
    char *text = read_text("user/scores.save");
    assert_contains(text, " 20240229 daily ");
    free(text);
}

static void after_midnight_the_title_has_the_new_day_and_a_daily_keeps_its_own(void **state) {
    (void)state;
    rig_set_date(20240229);
    Rig *rig = rig_start("--mode daily");
    Runner *run = rig->game.own->presenter.run;
    rig_play_move(rig);
    rig_set_date(20240301);
    runner_apply(run, &(Command){COMMAND_OPEN, .numbers = {MODE_TITLE}});
    rig_frame(rig, TICK_US);
    assert_int_equal(rig->game.own->user_data.scores.lists->items[0].date, 20240229);
    assert_int_equal(run->input.today, 20240301);
    rig_set_date(20240302);
    rig_frame(rig, 60000000);
    assert_int_equal(run->input.today, 20240302);
    rig_stop(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_daily_is_that_of_the_calendar, rig_set_up),
        cmocka_unit_test_setup(a_daily_score_is_marked_as_one, rig_set_up),
        cmocka_unit_test_setup(after_midnight_the_title_has_the_new_day_and_a_daily_keeps_its_own,
                               rig_set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
