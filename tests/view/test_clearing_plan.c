#include "support/support.h"

#include "screens/shared/clearing_plan.h"

static ClearingPlan plan;

// Of the refresh after a swap of the first two gems.
static void plan_swap(const char *text, float limit_ms) {
    static BoardEvents events;
    static RefreshLog log = {.events = &events};
    GemGrid grid;
    assert_null(gem_grid_from_text(text, &grid));
    Match match = {.rows = grid.rows, .columns = grid.columns, .gems = bitboard_from_grid(&grid)};
    match.terrain.cells = mask_box((Cell){0, 0}, (Cell){grid.rows - 1, grid.columns - 1});
    match.terrain.ice[0] = mask_of((Cell){0, 5});
    const Swap swap = {{0, 0}, {0, 1}};
    bitboard_swap(&match.gems, swap);
    events.count = 0;
    match_refresh(&match, &(RefreshDef){&swap, 1, .log = &log});
    clearing_plan(&plan, &events, limit_ms);
}

static float broken(int32_t row, int32_t column) {
    return plan_fate(&plan, (Cell){row, column})->broken_ms;
}

static const char chain[] = "a-b|cd*ef/cdefgc/efgcde/gcdefg/defgcd";

static void a_beam_breaks_each_gem_in_turn_and_a_bomb_waits_for_it(void **state) {
    (void)state;
    plan_swap(chain, 10000);
    assert_true(broken(0, 1) < broken(0, 2) && broken(0, 2) < broken(0, 4));
    assert_true(broken(0, 4) < broken(0, 5) && broken(0, 5) < broken(0, 3));
    assert_true(broken(0, 3) < broken(1, 3) && broken(1, 3) < broken(1, 4));
    assert_true(mask_has(plan.worn.ice[0], (Cell){0, 5}));
    const CellFate *below = plan_fate(&plan, (Cell){2, 4});
    assert_true(below->push.y > 0 && below->pushed_ms >= broken(0, 2));
}

static void a_long_chain_is_hurried_to_fit(void **state) {
    (void)state;
    plan_swap(chain, 100);
    assert_float_equal(broken(1, 4), 100, 0.01f);
    assert_true(broken(0, 3) < broken(1, 3));
}

static void a_prism_turns_all_its_gems_before_one_goes_off(void **state) {
    (void)state;
    plan_swap("?a*cdef/cdefgc/efgcde/gcdefg/defgca", 10000);
    const CellFate *far = plan_fate(&plan, (Cell){4, 5});
    assert_int_equal(far->gem.special, SPECIAL_NONE);
    assert_int_equal(far->struck_gem.special, SPECIAL_BOMB);
    assert_true(far->struck_ms < broken(0, 0) && broken(0, 0) < far->broken_ms);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_beam_breaks_each_gem_in_turn_and_a_bomb_waits_for_it),
        cmocka_unit_test(a_long_chain_is_hurried_to_fit),
        cmocka_unit_test(a_prism_turns_all_its_gems_before_one_goes_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
