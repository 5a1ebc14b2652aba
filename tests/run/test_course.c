// The Journey and the puzzles: standings, the way on from a result, and the place that is kept.
#include "support/support.h"

#include "scene.h"
#include "sim/modes/course.h"

#include <string.h>

// Either swap can be made; the first melts the ice.
#define LEVEL(moves, standing)                                                 \
    "@0 level moves " moves                                                    \
    "\n@0 level new_gems off\n@0 level goal ice\n@0 level stars 900 9000\n"    \
    "@0 level row c c e c d\n@0 level row e f g e f\n@0 level row c d b c d\n" \
    "@0 level row e f g e f\n@0 level row a~ a b a g\n@0 list " standing "\n"
#define SHORT(standing) LEVEL("1", standing)
#define LAIR(standing) "@0 lair " standing "\n"
#define FRESH "1 0 0 0 0"

static const Swap WINNING = {{4, 2}, {4, 3}};
static const Swap IDLE = {{0, 2}, {0, 3}};

static void play_stage(const Sim *sim, int32_t number, bool wins) {
    scene_do(COMMAND_OPEN, (int32_t)(sim->in_stage ? sim->parent : sim->mode));
    scene_do(COMMAND_STAGE, number);
    assert_true(sim->in_stage);
    assert_null(course_way_on(sim));
    if (sim->mode == MODE_DUEL) {
        scene_end_duel(wins ? SIDE_HERO : SIDE_FOE);
    } else {
        scene_swap(wins ? WINNING : IDLE);
        scene_wait_for_result();
    }
}

static void a_result_offers_the_way_on_that_its_place_has(void **state) {
    (void)state;
    enum { STAYS = -1, MAP = 0 };
    static const struct {
        const char *mode, *stages;
        const char *label;
        int32_t leads_to;
        bool wins;
    } cases[] = {
        {"journey", SHORT(FRESH) SHORT(FRESH), "Next level", 2, true},
        {"journey", SHORT(FRESH) LAIR(FRESH), "Onward", MAP, true},
        {"journey", LAIR(FRESH) SHORT("2 0 0 0 0"), "Onward", MAP, true},
        {"journey", SHORT(FRESH), "Onward", MAP, true},
        {"journey", SHORT("1 0 0 1 0") SHORT(FRESH), "", STAYS, false},
        {"journey", SHORT("1 0 0 2 0") SHORT(FRESH), "Skip", 2, false},
        {"journey", LAIR("1 0 0 2 0") SHORT("2 0 0 0 0"), "Skip", MAP, false},
        {"journey", SHORT("1 0 0 9 0"), "", STAYS, false},
        {"journey", SHORT("1 1 5 9 0") SHORT(FRESH), "", STAYS, false},
        {"journey", SHORT("1 0 0 9 1") SHORT(FRESH), "", STAYS, false},
        {"puzzles", SHORT(FRESH) SHORT(FRESH), "Next puzzle", 2, true},
        {"puzzles", SHORT(FRESH), "", STAYS, true},
        {"puzzles", SHORT("1 0 0 9 0") SHORT(FRESH), "", STAYS, false},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const Sim *sim = SCENE("mode %s\n%s", cases[i].mode, cases[i].stages);
        const Course *course = course_shown(sim);
        const Standing *standing = &course->stages[0].standing;
        const bool skipped = standing->skipped || strcmp(cases[i].label, "Skip") == 0;
        play_stage(sim, 1, cases[i].wins);
        assert_string_equal(course_way_on(sim) ? course_way_on(sim) : "", cases[i].label);
        scene_do(COMMAND_NEXT, 0);
        assert_int_equal(sim->finished       ? STAYS
                         : course_shown(sim) ? MAP
                                             : course->last + 1,
                         cases[i].leads_to);
        assert_int_equal(standing->skipped, skipped);
        assert_int_equal(sim->progress_changed, cases[i].leads_to != STAYS);
    }
}

static void a_standing_keeps_the_best_of_each(void **state) {
    (void)state;
    static const struct {
        struct {
            int32_t stars, best, losses;
        } before, after;
        int64_t score;
        int32_t stars;
        bool is_new_best;
    } cases[] = {
        {{0, 900, 2}, {1, 500, 2}, 500, 1, true},
        {{2, 900, 2}, {2, 901, 2}, 901, 1, true},
        {{2, 900, 2}, {3, 900, 2}, 900, 3, false},
        {{2, 900, 2}, {2, 900, 2}, 899, 2, false},
        {{2, 900, 2}, {2, 900, 3}, 5000, 0, false},
        {{0, 0, INT32_MAX}, {0, 0, INT32_MAX}, 7, 0, false},
        {{1, 0, 0}, {1, INT32_MAX, 0}, INT64_C(1) << 32, 1, true},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Sim *sim = SCENE("mode journey\n" SHORT("1 %d %d %d 0"), cases[i].before.stars,
                         cases[i].before.best, cases[i].before.losses);
        scene_wait(7);
        scene_do(COMMAND_STAGE, 1);
        scene_wait(5);
        sim->round.score = cases[i].score;
        course_finish(sim, cases[i].stars);
        const Stage *stage = course_stage(sim);
        assert_int_equal(stage->standing.stars, cases[i].after.stars);
        assert_int_equal(stage->standing.best, cases[i].after.best);
        assert_int_equal(stage->standing.losses, cases[i].after.losses);
        assert_int_equal(stage->best_at, cases[i].is_new_best ? 7 : 0);
        assert_true(stage->played && sim->progress_changed);
    }
}

#define TWELVE_STARS SHORT("1 3 1 0 0") SHORT("1 3 1 0 0") SHORT("1 3 1 0 0") SHORT("1 3 1 0 0")

static void a_rune_comes_with_a_fifteenth_star_or_a_first_win_over_a_monster(void **state) {
    (void)state;
    static const struct {
        const char *mode, *last;
        int32_t stars, runes;
    } cases[] = {
        {"journey", SHORT(FRESH), 3, 1},      {"journey", SHORT("1 2 1 0 0"), 3, 1},
        {"journey", SHORT(FRESH), 2, 0},      {"journey", SHORT("1 3 1 0 0"), 3, 0},
        {"puzzles", SHORT(FRESH), 3, 0},      {"journey", LAIR(FRESH), 1, 1},
        {"journey", LAIR("1 1 1 0 0"), 1, 0}, {"journey", LAIR(FRESH), 0, 0},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Sim *sim = SCENE("mode %s\n" TWELVE_STARS "%s@0 stage 5\n", cases[i].mode, cases[i].last);
        assert_int_equal(course_finish(sim, cases[i].stars) != 0, cases[i].runes);
        assert_int_equal(sim->progress.runes.count, cases[i].runes);
    }
}

static void only_the_last_monsters_fall_shows_the_ending_and_only_once(void **state) {
    (void)state;
    static const struct {
        int32_t stage;
        bool wins;
        const char *map;
    } visits[] = {
        {1, true, ""}, {2, false, ""}, {2, true, "music=meadow scenery=meadow"}, {1, true, ""}};
    const Sim *sim = SCENE("mode journey\n" LAIR(FRESH) LAIR("3 0 0 0 0"));
    for (int32_t i = 0; i < COUNT_OF(visits); i++) {
        play_stage(sim, visits[i].stage, visits[i].wins);
        assert_string_equal(sim->arena.monster->name, visits[i].stage == 1 ? "Goblin" : "Golem");
        assert_ptr_equal(stage_monster(sim, course_stage(sim)), sim->arena.monster);
        assert_string_equal(scene_hud(), visits[i].stage == 1 ? "scenery=meadow hides_points=1"
                                                              : "scenery=peaks hides_points=1");
        scene_do(COMMAND_OPEN, MODE_JOURNEY);
        assert_string_equal(scene_hud(), visits[i].map);
    }
    assert_int_equal(sim->progress.rung, 0);
}

static void the_hero_is_past_the_last_win_and_the_puzzles_wait_at_the_first_gap(void **state) {
    (void)state;
    static const char stages[] = SHORT("1 2 9 0 0") SHORT(FRESH) SHORT("2 0 0 3 1")
        SHORT("2 1 9 0 0") SHORT("2 0 0 0 0") SHORT("2 0 0 0 0");
    const Course *course = course_shown(SCENE("mode journey\n%s", stages));
    assert_int_equal(course_frontier(course), 4);
    assert_true(course_is_open(course, 1) && course_is_open(course, 4));
    assert_false(course_is_open(course, 5));
    assert_memory_equal((StarCount[]){course_stars(course, 1)}, &((StarCount){1, 4, 1}),
                        sizeof(StarCount));
    assert_memory_equal((StarCount[]){course_stars(course, REGION_COUNT)}, &((StarCount){3, 6, 2}),
                        sizeof(StarCount));

    course = course_shown(SCENE("mode puzzles\n%s", stages));
    assert_int_equal(course_frontier(course), 1);
    assert_true(course_is_open(course, 5));
    assert_false(course_is_open(course, 6));
    assert_string_equal(scene_hud(), "scenery=puzzles");
}

static void regions_come_in_order_and_only_levels_are_numbered(void **state) {
    (void)state;
    const Course *course = course_shown(SCENE("mode journey\n" SHORT("2 0 0 0 0") SHORT(FRESH) LAIR(
        "2 1 0 0 0") SHORT("2 0 0 0 0") SHORT("3 0 0 0 0")));
    assert_int_equal(course->count, 3);
    assert_int_equal(course->stages[2].region, 2);
    assert_int_equal(course->stages[2].number, 2);
    assert_int_equal(course_stars(course, REGION_COUNT).earned, 0);
    scene_do(COMMAND_UNLIST, 0);
    assert_int_equal(course->count, 0);

    static const char *const places[] = {"meadow", "crypt", "peaks", "marsh", "volcano"};
    for (int32_t i = 0; i < COUNT_OF(places); i++) {
        assert_string_equal(
            course_place(SCENE("mode journey\n" SHORT("%d 0 0 0 0") "@0 stage 1\n", i + 1)),
            places[i]);
    }
    assert_null(course_place(SCENE("mode puzzles\n" SHORT(FRESH) "@0 stage 1\n")));
}

static void a_place_is_kept_for_its_own_level_in_its_own_course(void **state) {
    (void)state;
    Sim *sim = SCENE("mode puzzles\n" LEVEL("6", FRESH) LEVEL("5", FRESH) "@0 open journey\n" LEVEL(
        "5", FRESH) "@0 open puzzles\n@0 stage 2\n");
    const Course *puzzles = course_of(sim, COURSE_PUZZLES);
    assert_int_equal(course_bookmarked(sim, puzzles), NO_STAGE);
    scene_swap(IDLE);
    scene_wait(200);
    const int64_t score = sim->round.score;
    assert_int_equal(course_bookmarked(sim, puzzles), 1);
    assert_int_equal(course_bookmarked(sim, course_of(sim, COURSE_JOURNEY)), NO_STAGE);

    const Match left = sim->round.board.match;
    assert_contains(scene_hud(), "number=Puzzle %d[2] ");

    // Looking at another keeps it.
    for (int32_t stage = 1; stage <= 2; stage++) {
        scene_do(COMMAND_OPEN, MODE_PUZZLES);
        scene_do(COMMAND_STAGE, stage);
        assert_int_equal(sim->round.board.match.moves_left, stage == 1 ? 6 : 4);
        assert_int_equal(sim->round.score, stage == 1 ? 0 : score);
    }

    assert_memory_equal(&sim->round.board.match.gems, &left.gems, sizeof left.gems);

    // A save that was edited may not fit the level that it names.
    Match *kept = &sim->progress.bookmarks[COURSE_PUZZLES].match;
    int32_t *const numbers[] = {&kept->rows, &kept->columns, &kept->moves_left};
    for (int32_t i = 0; i < COUNT_OF(numbers); i++) {
        ++*numbers[i];
        assert_int_equal(course_bookmarked(sim, puzzles), NO_STAGE);
        --*numbers[i];
    }

    scene_do(COMMAND_UNDO, 0);
    assert_int_equal(sim->round.board.match.moves_left, 5);
    assert_int_equal(course_bookmarked(sim, puzzles), NO_STAGE);
}

#define FROZEN_LEVEL                                                                          \
    "@0 level moves 9\n@0 level goal ice\n@0 level goal a 50\n@0 level row .~ .~ .~ .~ .~\n"  \
    "@0 level row .~ .~ .~ .~ .~\n@0 level row .~ .~ .~ .~ .~\n@0 level row .~ .~ .~ .~ .~\n" \
    "@0 level row .~ .~ .~ .~ .~\n@0 list 2 0 0 0 0\n"

static void a_resumed_level_has_its_ice_its_goals_and_its_gems_to_come(void **state) {
    (void)state;
    const Sim *sim =
        SCENE("mode journey\n" SHORT("1 1 1 0 0") LAIR("1 1 1 0 0") FROZEN_LEVEL "@0 stage 3\n");
    assert_string_equal(scene_hud(),
                        "number=Level %d[2] dial=Moves[9],9/9,gold music=crypt scenery=crypt");
    scene_swap(sim_mode(sim)->hint(sim).swap);
    assert_false(sim_mode(sim)->hint(sim).found);
    scene_do(COMMAND_SETTLE, 0);
    assert_true(sim->progress_changed);
    const Match left = sim->round.board.match;
    scene_do(COMMAND_OPEN, MODE_JOURNEY);
    scene_do(COMMAND_STAGE, 3);
    const Match *match = &sim->round.board.match;
    assert_memory_equal(&match->terrain, &left.terrain, sizeof left.terrain);
    assert_int_equal(match->dealer.random.state, left.dealer.random.state);
    assert_int_equal(match->goals[0].left, left.goals[0].left);
    assert_int_equal(match->goals[1].left, left.goals[1].left);

    scene_do(COMMAND_AGAIN, 0);
    assert_true(sim->progress_changed && match->moves_left == 9 && !course_bookmark(sim));
    assert_int_equal(sim->parent, MODE_JOURNEY);
    scene_do(COMMAND_DAILY, 20270101);
    assert_null(course_stage(sim));
    scene_do(COMMAND_OPEN, MODE_TITLE);
    assert_int_equal(sim->parent, MODE_TITLE);
}

static void each_part_of_a_standing_is_hashed_while_its_course_is_open(void **state) {
    (void)state;
    static const char *const standings[] = {"1 1 0 0 0", "1 2 0 0 0", "1 1 1 0 0", "1 1 0 1 0",
                                            "1 1 0 0 1"};
    for (int32_t i = 0; i < 2; i++) {
        uint64_t open = 0;
        uint64_t left = 0;
        for (int32_t j = 0; j < COUNT_OF(standings); j++) {
            const Sim *sim =
                SCENE("mode %s\n" SHORT("%s"), i ? "puzzles" : "journey", standings[j]);
            assert_int_equal(course_frontier(course_shown(sim)), 0);
            assert_int_not_equal(sim_hash(sim), open);
            open = j == 0 ? sim_hash(sim) : open;
            scene_do(COMMAND_OPEN, MODE_TITLE);
            left = j == 0 ? sim_hash(sim) : left;
            assert_int_equal(sim_hash(sim), left);
        }
    }
}

static void a_last_level_leaves_no_place_and_brings_no_ending(void **state) {
    (void)state;
    const Sim *sim =
        SCENE("mode journey\n" LEVEL("2", FRESH) "@0 stage 1\n@0 swap 0,2 0,3\n@0 settle\n");
    assert_non_null(course_bookmark(sim));
    scene_swap(WINNING);
    scene_wait(100);
    assert_null(course_way_on(sim));
    scene_wait_for_result();
    assert_null(course_bookmark(sim));
    scene_do(COMMAND_NEXT, 0);
    assert_false(course_shown(sim)->shows_ending);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_result_offers_the_way_on_that_its_place_has),
        cmocka_unit_test(a_standing_keeps_the_best_of_each),
        cmocka_unit_test(a_rune_comes_with_a_fifteenth_star_or_a_first_win_over_a_monster),
        cmocka_unit_test(only_the_last_monsters_fall_shows_the_ending_and_only_once),
        cmocka_unit_test(the_hero_is_past_the_last_win_and_the_puzzles_wait_at_the_first_gap),
        cmocka_unit_test(regions_come_in_order_and_only_levels_are_numbered),
        cmocka_unit_test(a_place_is_kept_for_its_own_level_in_its_own_course),
        cmocka_unit_test(a_resumed_level_has_its_ice_its_goals_and_its_gems_to_come),
        cmocka_unit_test(each_part_of_a_standing_is_hashed_while_its_course_is_open),
        cmocka_unit_test(a_last_level_leaves_no_place_and_brings_no_ending),
    };
    return cmocka_run_group_tests(tests, NULL, scene_close);
}
