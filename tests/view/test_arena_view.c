#include "formats/tables.h"
#include "frames.h"
#include "gfx/state.h"
#include "screens/duel/input.h"
#include "screens/duel/view.h"
#include "screens/runes/view.h"
#include "screens/screens.h"
#include "screens/yard/view.h"
#include "sim/modes/duel.h"
#include "support/support.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct Show {
    Tables *tables;
    Sim *sim;
    Input input;
    Canvas *canvas;
    View *view;
} Show;

static void draw(Show *show) {
    view_update(show->view, canvas_begin(show->canvas), 0);
    view_draw(show->view);
}

static Show *open_show(ModeId mode, int32_t w, int32_t h) {
    Show *show = calloc(1, sizeof *show);
    assert_non_null(show);
    const TableSources sources = {.assets.shipped = GEMREEL_ASSETS,
                                  .replacements = GEMREEL_SOURCE "/tests/frozen/tables"};
    SimDef def;
    sim_def_reset(&def);
    def.mode = mode;
    def.tables = show->tables = tables_load(&sources, &(Errors){0});
    assert_non_null(show->tables);
    show->sim = sim_create(&def);
    input_start(&show->input, show->sim, screen_table);
    show->canvas = offscreen_canvas(w, h);
    show->view = view_create(show->canvas, &show->input, screen_view_table,
                             (ViewContext){{GEMREEL_ASSETS, NULL}, .still = true});
    view_observe(show->view);
    draw(show);
    return show;
}

static void close_show(Show *show) {
    view_destroy(show->view);
    canvas_close(show->canvas);
    sim_destroy(show->sim);
    tables_free(show->tables);
    free(show);
}

static void order(Show *show, Command command) {
    sim_apply(show->sim, &command);
    input_follow(&show->input);
    view_observe(show->view);
}

static void move(Show *show, int32_t x, int32_t y) {
    order(show, (Command){.kind = COMMAND_MOVE, .numbers = {x * MILLI, y * MILLI}});
}

static void play(Show *show, Tick ticks) {
    for (; ticks > 0; ticks--) {
        sim_step(show->sim);
        view_observe(show->view);
        view_advance(show->view, TICK_US);
        draw(show);
    }
}

static void the_cue_shows_on_exactly_the_ticks_when_a_dodge_works(void **state) {
    (void)state;
    Show *show = open_show(MODE_YARD, 640, 360);
    Sim *sim = show->sim;
    const Fighter *hero = &sim->arena.fighters[SIDE_HERO];
    int32_t cued = 0;
    for (Tick delay = 0; delay < 100; delay++) {
        sim_apply(sim, &(Command){.kind = COMMAND_AGAIN});
        assert_null(warning_of(sim).hit);
        sim_apply(sim, &(Command){.kind = COMMAND_STRIKE});
        for (Tick tick = 0; tick < delay; tick++) {
            sim_step(sim);
        }
        const Warning warning = warning_of(sim);
        assert_float_equal(warning.wound, (float)delay / 100, 1e-4f);
        sim_apply(sim, &(Command){.kind = COMMAND_PRESS, .name = "Dodge"});
        for (Tick tick = delay; tick < 120; tick++) {
            sim_step(sim);
        }
        assert_int_equal(warning.cued, hero->health == hero->max_health);
        cued += warning.cued;
    }
    assert_int_equal(cued, 30);
    close_show(show);
}

static bool is_saying(const Show *show, const char *text) {
    const Effects *effects = &show->view->effects;
    for (int32_t i = 0; i < effects->used; i++) {
        if (strcmp(effects->items[i].text, text) == 0) {
            return true;
        }
    }
    return false;
}

static void a_failed_dodge_says_why(void **state) {
    (void)state;
    const Tick presses[] = {10, 50, 70, 95, 110}; // the blow lands at 100
    for (int32_t i = 0; i < COUNT_OF(presses); i++) {
        Show *show = open_show(MODE_YARD, 640, 360);
        order(show, (Command){.kind = COMMAND_STRIKE});
        play(show, presses[i]);
        order(show, (Command){.kind = COMMAND_PRESS, .name = "Dodge"});
        play(show, 115 - presses[i]);
        assert_int_equal(is_saying(show, "Too early"), presses[i] < 70);
        assert_int_equal(is_saying(show, "Too late"), presses[i] > 70);
        close_show(show);
    }
}

static void a_charge_that_waits_for_stamina_says_so(void **state) {
    (void)state;
    Show *show = open_show(MODE_DUEL, 640, 360);
    show->sim->arena.fighters[SIDE_HERO].stamina = 0;
    play(show, 2);
    assert_false(is_saying(show, "Winded"));
    show->sim->arena.charge = 3 * MILLI;
    play(show, 2);
    assert_true(is_saying(show, "Winded") && duel_view(show->view)->arena.gasp.value > 0);
    close_show(show);
}

static void a_rune_won_is_new_for_one_visit(void **state) {
    (void)state;
    Show *show = open_show(MODE_DUEL, 640, 360);
    show->sim->arena.fighters[SIDE_FOE].health = 1;
    show->sim->arena.charge = 3 * MILLI;
    play(show, 100);
    for (int32_t visit = 0; visit < 2; visit++) {
        order(show, (Command){.kind = COMMAND_OPEN, .numbers = {MODE_RUNES}});
        assert_int_equal(runes_is_new(show->view, duel_state(show->sim)->rune_won), visit == 0);
        order(show, (Command){.kind = COMMAND_OPEN, .numbers = {MODE_YARD}});
    }
    close_show(show);
}

static void the_field_of_view_eases_to_each_gait(void **state) {
    (void)state;
    Show *show = open_show(MODE_YARD, 640, 360);
    const CameraRig *rig = &yard_arena(show->view)->rig;
    int32_t *settings = show->sim->settings.values;
    move(show, -100, 0);
    for (Gait gait = GAIT_WALK; gait <= GAIT_SPRINT; gait++) {
        const float wanted = 60 + 10 * (float)gait;
        settings[SETTING_FOV_WALK + (int32_t)gait] = (int32_t)wanted * MILLI;
        order(show, (Command){.kind = COMMAND_GAIT, .numbers = {(int32_t)gait}});
        play(show, 10);
        assert_true(rig->fov.value > wanted - 9 && rig->fov.value < wanted - 1);
        play(show, 55);
        assert_float_equal(rig->fov.value, wanted, 1e-3f);
    }
    close_show(show);
}

static float most_lean_on_turning_back(int32_t setting) {
    Show *show = open_show(MODE_YARD, 640, 360);
    show->sim->settings.values[SETTING_LEAN] = setting * MILLI;
    move(show, -100, 0);
    float max = 0;
    for (Tick tick = 0; tick < 60; tick++) {
        play(show, 1);
        max = fminf(max, yard_arena(show->view)->actors[SIDE_HERO].placement.tilt);
    }
    assert_float_equal(yard_arena(show->view)->rig.lean.value, 0, 1e-3f);
    close_show(show);
    return max;
}

static void the_hero_leans_into_a_turn_by_the_setting(void **state) {
    (void)state;
    const float lean = most_lean_on_turning_back(20);
    assert_true(lean < -12 && lean >= -20);
    assert_float_equal(most_lean_on_turning_back(0), 0, 1e-3f);
}

static void both_fighters_stay_in_the_frame_of_any_window(void **state) {
    (void)state;
    const Point sizes[] = {{640, 360}, {360, 640}, {800, 800}, {3840, 2160}};
    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        Show *show = open_show(MODE_DUEL, sizes[i].x, sizes[i].y);
        const Rect frame = duel_layout(&show->view->layout).arena;
        order(show, (Command){.kind = COMMAND_GAIT, .numbers = {GAIT_SPRINT}});
        move(show, -100, i % 2 ? 40 : -40);
        for (Tick tick = 0; tick < 150; tick++) {
            play(show, 1);
            for (Side side = 0; side < SIDE_COUNT; side++) {
                const Vec feet = duel_view(show->view)->arena.actors[side].placement.feet;
                assert_true(rect_holds(frame, (Point){(int32_t)feet.x, (int32_t)feet.y}));
            }
        }
        assert_string_equal(canvas_errors(show->canvas)->text, "");
        close_show(show);
    }
}

static void a_blow_neither_shakes_nor_flashes_under_reduced_motion(void **state) {
    (void)state;
    for (int32_t reduced = 0; reduced <= 1; reduced++) {
        Show *show = open_show(MODE_YARD, 640, 360);
        show->sim->settings.values[SETTING_REDUCED_MOTION] = reduced;
        order(show, (Command){.kind = COMMAND_HIT, .numbers = {20 * MILLI}});
        play(show, 1);
        assert_int_equal(show->view->effects.shake.value == 0, reduced);
        assert_int_equal(yard_arena(show->view)->actors[SIDE_HERO].placement.tint.a == 0, reduced);
        close_show(show);
    }
}

static void actions_of_any_length_and_rate_can_be_drawn(void **state) {
    (void)state;
    const int32_t timings[][2] = {{0, MILLI}, {1, 1000 * MILLI}, {600 * MILLI, 1}};
    for (int32_t i = 0; i < COUNT_OF(timings); i++) {
        Show *show = open_show(MODE_YARD, 640, 360);
        const ActionTables *tables = &show->tables->actions;
        for (int32_t row = 0; row < tables->animation_count; row++) {
            tables->animations[row].length = timings[i][0];
            tables->animations[row].play_rate = timings[i][1];
        }
        order(show, (Command){.kind = COMMAND_STRIKE});
        order(show, (Command){.kind = COMMAND_PRESS, .name = "Dodge"});
        draw(show);
        play(show, 3);
        assert_true(
            isfinite(yard_arena(show->view)->actors[SIDE_HERO].performance.now.of[CHANNEL_Y]));
        close_show(show);
    }
}

// Loose, since designers edit these files.
static void the_shipped_animations_have_clips_that_read(void **state) {
    (void)state;
    ClipCache *clips = calloc(1, sizeof *clips);
    assert_non_null(clips);
    clips->assets = (Assets){GEMREEL_ASSETS, NULL};
    Tables *tables = tables_load(&(TableSources){.assets.shipped = GEMREEL_ASSETS}, &clips->errors);
    assert_non_null(tables);
    for (int32_t i = 0; i < tables->actions.animation_count; i++) {
        clip_cache_find(clips, tables->actions.animations[i].clip);
    }
    assert_true(clips->count > 0);
    assert_string_equal(clips->errors.text, "");
    tables_free(tables);
    clip_cache_free(clips);
    free(clips);
}

// How far to the right the drawing reaches that a shield of this strength adds.
static int32_t shield_end(Show *show, int32_t shield, int32_t health) {
    Fighter *hero = &show->sim->arena.fighters[SIDE_HERO];
    hero->health = health;
    hero->shield = 0;
    draw(show);
    canvas_end(show->canvas);
    hero->shield = shield;
    draw(show);
    Damage damage = {0};
    damage_compare(&damage, &show->canvas->previous_list, &show->canvas->draw_list);
    int32_t end = 0;
    for (int32_t i = 0; i < damage.count; i++) {
        end = max_i32(end, damage.areas[i].x + damage.areas[i].w);
    }
    return end;
}

static void a_shield_is_as_long_as_the_health_that_it_is_worth(void **state) {
    (void)state;
    Show *show = open_show(MODE_DUEL, 1280, 720);
    const int32_t full = show->sim->arena.fighters[SIDE_HERO].max_health;
    assert_int_equal(shield_end(show, full / 2, full / 2), shield_end(show, full / 2, full));
    assert_true(shield_end(show, full / 2, full) < shield_end(show, full, full) - 50);
    close_show(show);
}

static void high_contrast_doubles_an_edge_and_brightens_it(void **state) {
    (void)state;
    Show *show = open_show(MODE_DUEL, 1920, 1080);
    draw(show);
    const Panel usual = panel_raised(show->view);
    show->sim->settings.values[SETTING_HIGH_CONTRAST] = true;
    assert_true(panel_raised(show->view).edge_width >= 2 * usual.edge_width);
    assert_true(panel_raised(show->view).edge.g > usual.edge.g + 50);
    close_show(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shield_is_as_long_as_the_health_that_it_is_worth),
        cmocka_unit_test(high_contrast_doubles_an_edge_and_brightens_it),
        cmocka_unit_test(the_cue_shows_on_exactly_the_ticks_when_a_dodge_works),
        cmocka_unit_test(a_failed_dodge_says_why),
        cmocka_unit_test(a_charge_that_waits_for_stamina_says_so),
        cmocka_unit_test(a_rune_won_is_new_for_one_visit),
        cmocka_unit_test(the_field_of_view_eases_to_each_gait),
        cmocka_unit_test(the_hero_leans_into_a_turn_by_the_setting),
        cmocka_unit_test(both_fighters_stay_in_the_frame_of_any_window),
        cmocka_unit_test(a_blow_neither_shakes_nor_flashes_under_reduced_motion),
        cmocka_unit_test(actions_of_any_length_and_rate_can_be_drawn),
        cmocka_unit_test(the_shipped_animations_have_clips_that_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
