#include "base/random.h"
#include "platform/files.h"
#include "screens/shared/arena/actor.h"
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>

// `lean` is the clip's time in hundredths of a second, and so tells where the clip is.
static const char ruler[] = "section start 0\nsection late 0.1\nsection strike 0.5\n"
                            "at 0\nlean 0\nat 1\nlean 100\n";

typedef struct Bench {
    ClipCache clips;
    Animator animator;
    Fighter fighter;
    ActionRow action;
    AnimationRow animation;
    WindowRow hit;
} Bench;

static int open_bench(void **state) {
    Bench *bench = *state = calloc(1, sizeof *bench);
    assert_non_null(bench);
    assert_true(make_folders("clips", &bench->clips.errors));
    write_text("clips/ruler.clip", ruler);
    write_text("clips/idle.clip", "at 0\nlean -10 head 7\n");
    write_text("clips/sword_1.clip", "at 0\nlean 33\n");
    bench->clips.assets = (Assets){".", NULL};
    bench->action.type = ACTION_ATTACK;
    bench->hit = (WindowRow){.kind = WINDOW_HIT, .start = 200, .end = 300};
    bench->animation = (AnimationRow){.clip = "ruler",
                                      .section = "",
                                      .play_rate = MILLI,
                                      .length = 1200,
                                      .first_hit = &bench->hit};
    bench->fighter.run.choice = (Choice){.action = &bench->action, .animation = &bench->animation};
    return 0;
}

static int close_bench(void **state) {
    Bench *bench = *state;
    clip_cache_free(&bench->clips);
    free(bench);
    return 0;
}

static Posture show(Bench *bench, int64_t ahead_us) {
    const AnimatorInput moment = {.fighter = &bench->fighter, .ahead_us = ahead_us, .leg = 0.5f};
    return animator_update(&bench->animator, &bench->clips, &moment).now;
}

static float lean_at(Bench *bench, Tick elapsed) {
    bench->fighter.clock = bench->fighter.run.elapsed = elapsed;
    return show(bench, 0).of[CHANNEL_LEAN];
}

static void assert_near(float value, float expected) {
    assert_float_equal(value, expected, 0.02f);
}

static void strike_falls_on_the_first_hit_window(void **state) {
    Bench *bench = *state;
    assert_near(lean_at(bench, 0), 0);
    assert_near(lean_at(bench, 10), 25);
    assert_near(show(bench, TICK_US / 2).of[CHANNEL_LEAN], 26.25f);
    assert_near(lean_at(bench, 20), 50);
    assert_near(lean_at(bench, 70), 75);
    assert_near(lean_at(bench, 120), 100);
    assert_near(show(bench, 0).of[CHANNEL_HEAD], 7);
    bench->animation.first_hit = NULL;
    assert_near(lean_at(bench, 60), 50);
}

static void follows_the_start_section_and_the_rate(void **state) {
    Bench *bench = *state;
    bench->animation.section = "Late";
    bench->animation.play_rate = 2 * MILLI;
    assert_near(lean_at(bench, 0), 10);
    assert_near(lean_at(bench, 10), 50);
    bench->animation.section = "strike";
    assert_near(lean_at(bench, 5), 50);
    bench->animation.section = "unknown";
    assert_near(lean_at(bench, 0), 0);
}

static void blends_in_from_the_stance_and_out_to_it(void **state) {
    Bench *bench = *state;
    bench->animation.blend_in = 200;
    bench->animation.blend_out = 200;
    assert_near(lean_at(bench, 0), -10);
    assert_near(lean_at(bench, 10), lerp(-10, 25, gr_ease(GR_EASE_OUT_SINE, 0.5f)));
    assert_near(lean_at(bench, 20), 50);
    assert_near(lean_at(bench, 110), lerp(-10, 95, 0.5f));
    assert_near(lean_at(bench, 120), -10);
}

static void a_guard_holds_until_it_is_released(void **state) {
    Bench *bench = *state;
    bench->action.type = ACTION_GUARD;
    bench->animation.blend_out = 100;
    assert_near(lean_at(bench, 500), 100);
    bench->fighter.run.choice = (Choice){0};
    assert_near(lean_at(bench, 501), 100);
    assert_near(lean_at(bench, 511), -10);
}

static void a_missing_clip_is_reported_once_and_stood_in_for(void **state) {
    Bench *bench = *state;
    bench->animation.clip = "absent";
    assert_near(lean_at(bench, 1), 33);
    assert_near(lean_at(bench, 2), 33);
    assert_int_equal(bench->clips.errors.count, 1);
    assert_contains(bench->clips.errors.text, "absent.clip");
}

static float lean_after_saving(Bench *bench, const char *text) {
    write_text("clips/ruler.clip", text);
    for (int32_t i = 0; i < bench->clips.count; i++) {
        clip_cache_refresh(&bench->clips);
    }
    return lean_at(bench, 20);
}

static void an_edit_is_taken_up_unless_it_is_faulty(void **state) {
    Bench *bench = *state;
    assert_near(lean_at(bench, 20), 50);
    assert_near(lean_after_saving(bench, "at 0\nlean x"), 50);
    assert_contains(bench->clips.errors.text, "ruler.clip:2: lean must be");
    assert_near(lean_after_saving(bench, "at 0\nlean 12"), 12);
}

static void a_full_clip_cache_makes_room(void **state) {
    Bench *bench = *state;
    for (int32_t i = 0; i < 3 * CLIP_CACHE_CAPACITY; i++) {
        char name[32];
        snprintf(name, sizeof name, "absent%d", (int)i);
        assert_null(clip_cache_find(&bench->clips, name));
        assert_near(lean_at(bench, 20), 50);
    }
}

static void blends_take_angles_the_short_way(void **state) {
    (void)state;
    const Posture rolled = {{[CHANNEL_SPIN] = 350, [CHANNEL_X] = 350}};
    const Posture upright = {{[CHANNEL_SPIN] = 10, [CHANNEL_X] = 10}};
    const Posture halfway = posture_mix(&rolled, &upright, 0.5f);
    assert_near(halfway.of[CHANNEL_SPIN], 360);
    assert_near(halfway.of[CHANNEL_X], 180);
}

static void no_posture_sinks_into_the_floor_or_stretches_a_bone(void **state) {
    (void)state;
    Random random = {1};
    for (int32_t trial = 0; trial < 2000; trial++) {
        const Build *build = build_of(trial % BUILD_COUNT);
        Posture posture;
        for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
            posture.of[channel] = (float)random_between(&random, -200, 200);
        }
        posture.of[CHANNEL_LIFT] = 0;
        const Skeleton skeleton = skeleton_pose(build, &posture, false);
        const Bone *bones = skeleton.bones;
        assert_true(skeleton_clearance(&skeleton, build) > -0.01f);
        assert_near(vec_distance(bones[BONE_FOREARM].at, bones[BONE_HAND].at), build->arm / 2);
        assert_near(vec_distance(bones[BONE_LEFT_SHIN].at, bones[BONE_LEFT_FOOT].at),
                    build->leg / 2);
    }
}

static void planted_feet_stay_while_the_body_moves(void **state) {
    (void)state;
    const Build *build = build_of(BUILD_HERO);
    Posture posture = posture_at_rest();
    const Bone standing = skeleton_pose(build, &posture, false).bones[BONE_RIGHT_FOOT];
    posture.of[CHANNEL_X] = 30;
    posture.of[CHANNEL_Y] = 50;
    posture.of[CHANNEL_LEAN] = 35;
    const Bone lunging = skeleton_pose(build, &posture, false).bones[BONE_RIGHT_FOOT];
    assert_near(standing.at.y, build->ankle);
    assert_near(vec_distance(standing.at, lunging.at), 0);
    assert_near(lunging.degrees, 0);
}

static void a_piece_takes_its_box_from_its_file(void **state) {
    (void)state;
    Errors errors = {0};
    assert_true(make_folders("art/cast/imp", &errors));
    write_text("art/cast/imp/head.svg", "<svg viewBox='-40 -80.0 90 86'/>");
    write_text("art/cast/imp/torso.svg", "<svg viewBox=\"0 0 9\"/>");
    const Cutout head = cutout_load((Assets){".", NULL}, "imp", "head", &errors);
    const Cutout tail = cutout_load((Assets){".", NULL}, "imp", "tail", &errors);
    assert_memory_equal(&head.box, &((Rect){-40, -80, 90, 86}), sizeof(Rect));
    assert_false(cutout_exists(&tail));
    assert_int_equal(errors.count, 0);
    const Cutout torso = cutout_load((Assets){".", NULL}, "imp", "torso", &errors);
    assert_false(cutout_exists(&torso));
    assert_contains(errors.text, "torso.svg: it needs a viewBox");
}

static void every_look_has_a_body_and_an_unknown_one_is_the_dummy(void **state) {
    (void)state;
    Errors errors = {0};
    for (int32_t look = 0; look < BUILD_COUNT; look++) {
        const Puppet puppet = puppet_load((Assets){GEMREEL_ASSETS, NULL}, build_of(look), &errors);
        for (Part part = PART_HEAD; part <= PART_TORSO; part++) {
            assert_true(cutout_exists(&puppet.parts[part]));
        }
    }
    assert_string_equal(errors.text, "");
    assert_ptr_equal(build_of(BUILD_COUNT), build_of(LOOK_DUMMY));
}

static void a_view_box_is_four_numbers_within_the_limit(void **state) {
    (void)state;
    static const struct {
        const char *svg;
        int32_t width;
    } cases[] = {{"<svg viewBox='-4000,1,4000,2'/>", 4000},
                 {"<svg viewBox='-4001 1 3 2'/>", 0},
                 {"<svg viewBox='1 1 4001 2'/>", 0},
                 {"<svg viewBox='1 1 0 2'/>", 0},
                 {"<svg viewBox='1 1 3 0'/>", 0},
                 {"<svg viewBox='x 1 3 2'/>", 0},
                 {"<svg/>", 0}};
    assert_true(make_folders("art/cast/imp", &(Errors){0}));
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Errors errors = {0};
        write_text("art/cast/imp/arm.svg", cases[i].svg);
        assert_int_equal(cutout_load((Assets){".", NULL}, "imp", "arm", &errors).box.w,
                         cases[i].width);
        assert_int_equal(errors.count, cases[i].width == 0);
    }
}

static void write_piece(const char *folder, const char *name, const char *box) {
    char svg[64];
    snprintf(svg, sizeof svg, "<svg viewBox='%s'/>", box);
    assert_true(make_folders(folder, &(Errors){0}));
    write_text(path_join(folder, name).text, svg);
}

static void a_mods_piece_that_starts_at_zero_takes_the_shipped_ones_place(void **state) {
    (void)state;
    static const struct {
        const char *box;
        Rect wanted;
    } cases[] = {{"0 0 10 10", {10, -30, 40, 40}},
                 {"0 0 1000 200", {-20, -20, 100, 20}},
                 {"0 -5 10 10", {0, -5, 10, 10}},
                 {"-5 0 10 10", {-5, 0, 10, 10}}};
    const Assets assets = {"shipped", "mod"};
    write_piece("shipped/art/cast/hero", "sword.svg", "-20 -30 100 40");
    write_piece("shipped/art/cast/goblin", "head.svg", "-20 -30 100 40");
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Errors errors = {0};
        write_piece("mod/art/cast/hero", "sword.svg", cases[i].box);
        write_piece("mod/art/cast/weapons", "Club.svg", cases[i].box);
        write_piece("mod/art/cast/imp", "head.svg", cases[i].box);
        Puppet hero = puppet_load(assets, build_of(BUILD_HERO), &errors);
        puppet_arm(&hero, assets, "Club", &errors);
        Puppet imp = {0};
        puppet_dress(&imp, assets, build_of(LOOK_GOBLIN), "imp", &errors);
        assert_memory_equal(&hero.parts[PART_SWORD].box, &cases[i].wanted, sizeof(Rect));
        assert_memory_equal(&hero.parts[PART_WEAPON].box, &cases[i].wanted, sizeof(Rect));
        assert_memory_equal(&imp.parts[PART_HEAD].box, &cases[i].wanted, sizeof(Rect));
        assert_int_equal(errors.count, 0);
    }
}

static void a_monster_and_a_weapon_have_their_own_art_only_while_they_are_named(void **state) {
    (void)state;
    const Assets assets = {GEMREEL_ASSETS, "outfit"};
    Errors errors = {0};
    write_piece("outfit/art/cast/imp", "torso.svg", "1 1 9 9");
    write_piece("outfit/art/cast/imp", "wings.svg", "0 0 9 7");
    write_piece("outfit/art/cast/weapons", "Club.svg", "1 1 9 9");
    Puppet puppet = {0};
    puppet_dress(&puppet, assets, build_of(LOOK_GOBLIN), "imp", &errors);
    assert_string_equal(puppet.parts[PART_TORSO].art, "cast/imp/torso");
    assert_string_equal(puppet.parts[PART_HEAD].art, "cast/goblin/head");
    assert_int_equal(puppet.parts[PART_WINGS].box.w, 9); // a goblin has none to fit them to
    puppet_dress(&puppet, assets, build_of(LOOK_GOBLIN), "", &errors);
    assert_string_equal(puppet.parts[PART_TORSO].art, "cast/goblin/torso");

    puppet_dress(&puppet, assets, build_of(BUILD_HERO), "", &errors);
    puppet_arm(&puppet, assets, "Club", &errors);
    assert_string_equal(puppet.parts[PART_WEAPON].art, "cast/weapons/Club");
    puppet_arm(&puppet, assets, NULL, &errors);
    assert_false(cutout_exists(&puppet.parts[PART_WEAPON]));
}

#define ON_BENCH(test) cmocka_unit_test_setup_teardown(test, open_bench, close_bench)

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_BENCH(strike_falls_on_the_first_hit_window),
        ON_BENCH(follows_the_start_section_and_the_rate),
        ON_BENCH(blends_in_from_the_stance_and_out_to_it),
        ON_BENCH(a_guard_holds_until_it_is_released),
        ON_BENCH(a_missing_clip_is_reported_once_and_stood_in_for),
        ON_BENCH(an_edit_is_taken_up_unless_it_is_faulty),
        ON_BENCH(a_full_clip_cache_makes_room),
        cmocka_unit_test(blends_take_angles_the_short_way),
        cmocka_unit_test(no_posture_sinks_into_the_floor_or_stretches_a_bone),
        cmocka_unit_test(planted_feet_stay_while_the_body_moves),
        cmocka_unit_test(a_piece_takes_its_box_from_its_file),
        cmocka_unit_test(every_look_has_a_body_and_an_unknown_one_is_the_dummy),
        cmocka_unit_test(a_view_box_is_four_numbers_within_the_limit),
        cmocka_unit_test(a_mods_piece_that_starts_at_zero_takes_the_shipped_ones_place),
        cmocka_unit_test(a_monster_and_a_weapon_have_their_own_art_only_while_they_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
