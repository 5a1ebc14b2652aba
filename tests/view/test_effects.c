// Which effects each setting leaves out, and what happens when there are too many.
#include "support/support.h"
#include "title_stage.h"

static bool starts(View *view, EffectKind kind) {
    effects_clear(view);
    effects_add(view, (EffectDef){.kind = kind});
    return view->effects.used == 1;
}

static void each_setting_and_a_result_leave_out_their_own(void **state) {
    (void)state;
    TitleStage *stage = title_stage_create(100, 100);
    for (EffectKind kind = 0; kind <= EFFECT_CUE; kind++) {
        const bool on_scenery = kind == EFFECT_GLOW || kind == EFFECT_RAYS || kind == EFFECT_MOTES;
        const bool flashes =
            kind == EFFECT_GATHER || kind == EFFECT_FLASH || kind == EFFECT_FIREBALL;
        int32_t *values = stage->sim->settings.values;
        values[SETTING_HIGH_CONTRAST] = true;
        assert_int_equal(starts(stage->view, kind), !on_scenery);
        values[SETTING_HIGH_CONTRAST] = false;
        values[SETTING_REDUCED_MOTION] = true;
        assert_int_equal(starts(stage->view, kind), !on_scenery && !flashes);
        values[SETTING_REDUCED_MOTION] = false;
        stage->sim->finished = true;
        assert_int_equal(starts(stage->view, kind),
                         kind != EFFECT_NUMBER && kind != EFFECT_CALLOUT);
        stage->sim->finished = false;
    }
    title_stage_destroy(stage);
}

static void one_too_many_is_dropped_until_another_has_ended(void **state) {
    (void)state;
    TitleStage *stage = title_stage_create(100, 100);
    View *view = stage->view;
    for (int32_t i = 0; i <= EFFECT_CAPACITY; i++) {
        effects_add(view, (EffectDef){EFFECT_RING, .size = i, .duration_us = i == 5 ? 1 : 0});
    }
    assert_int_equal(view->effects.used, EFFECT_CAPACITY);
    view_advance(view, 10);
    effects_add(view, (EffectDef){EFFECT_RING, .size = -1});
    assert_int_equal(view->effects.items[5].def.size, -1);
    title_stage_destroy(stage);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_setting_and_a_result_leave_out_their_own),
        cmocka_unit_test(one_too_many_is_dropped_until_another_has_ended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
