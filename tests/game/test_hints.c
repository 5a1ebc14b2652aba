// Against the clock a hint gets a player going, and no more.
#include "rig.h"
#include "screens/shared/board_input.h"
#include "support/support.h"

static int32_t hinted_points(Rig *rig) {
    const BoardInput *hand = board_input(&rig->game.own->presenter.run->input);
    const BoardSnapshot snapshot = board_look(&rig_sim(rig)->round.board);
    return hand->hinting ? finder_value(&snapshot, hand->hint) : 0;
}

static void only_zen_gives_the_best_move_at_once(void **state) {
    (void)state;
    write_text("user/progress.save", "gemreel-save 1\nend\n");
    Rig *rig = rig_start("--mode zen --seed 7");
    rig_tap(rig, SDL_SCANCODE_H);
    assert_true(hinted_points(rig) >= 500);
    rig_stop(rig);

    rig = rig_start("--mode blitz --seed 7");
    rig_tap(rig, SDL_SCANCODE_H);
    rig_wait(rig, 2900);
    assert_int_equal(hinted_points(rig), 0);
    rig_wait(rig, 200);
    assert_int_equal(hinted_points(rig), 100);
    rig_play_move(rig);
    rig_tap(rig, SDL_SCANCODE_H);
    assert_int_equal(hinted_points(rig), 0);
    rig_stop(rig);

    rig = rig_start("--mode blitz --seed 7");
    rig_wait(rig, 7100);
    assert_int_equal(hinted_points(rig), 100);
    rig_stop(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(only_zen_gives_the_best_move_at_once, rig_set_up),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
