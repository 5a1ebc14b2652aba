#include "rig.h"

#include "support/support.h"

static void the_daily_is_that_of_the_calendar(void **state) {
    (void)state;
    static const int32_t dates[] = {20240229, 20251231, 20260101};
    for (int32_t i = 0; i < COUNT_OF(dates); i++) {
        rig_set_date(dates[i]);
        Rig *rig = rig_start("");
        rig_tap(rig, SDL_SCANCODE_DOWN);
        rig_tap(rig, SDL_SCANCODE_LEFT);
        rig_tap(rig, SDL_SCANCODE_RETURN);
        assert_int_equal(rig_sim(rig)->daily, dates[i]);
        rig_stop(rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_daily_is_that_of_the_calendar, rig_set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
