// What each mode gives its screen to show: the HUD, the hint and the result.
#include "support/support.h"

#include "scene.h"
#include "sim/modes/blitz.h"
#include "sim/modes/duel.h"

#define BLITZ_DIAL(seconds, accent) "dial=Time[" #seconds "]," #seconds "/60," #accent
#define NO_METERS " bolt=Combo,0/300,gold flame=Fever,0/1000,flame bomb=Bomb,0/100,violet"

static void blitz_shows_its_clock_and_its_meters(void **state) {
    (void)state;
    static const struct {
        Blitz blitz;
        const char *hud;
    } cases[] = {
        {{BLITZ_READY, 6000, .multiplier = 1},
         BLITZ_DIAL(60, gold) NO_METERS
         " multiplier=1 tip=The clock starts with your first move. scenery=blitz"},
        {{BLITZ_RUNNING, 1001, 1, 1, 250, 40, 0, 7},
         BLITZ_DIAL(
             11,
             gold) " bolt=Combo[1],250/300,gold flame=Fever,40/1000,flame bomb=Bomb,7/100,violet"
                   " multiplier=1 tip=Line up four or five to raise your multiplier. scenery=blitz "
                   "changes=1"},
        {{BLITZ_RUNNING, 1000, .multiplier = 2},
         BLITZ_DIAL(10, danger) NO_METERS
         " multiplier=2 scenery=blitz intense=1 changes=1 changes_in=99"},
        {{BLITZ_RUNNING, 501, .multiplier = 2},
         BLITZ_DIAL(6, danger) NO_METERS " multiplier=2 scenery=blitz intense=1 changes=1"},
        {{BLITZ_RUNNING, 450, .multiplier = 2},
         BLITZ_DIAL(5, danger) NO_METERS
         " multiplier=2 countdown=5 scenery=blitz intense=1 changes=1 changes_in=49"},
        {{BLITZ_RUNNING, 3050, 4, 2, 0, 500, 300, 0},
         BLITZ_DIAL(
             31,
             gold) " bolt=Combo %d[2],0/300,gold flame=Fever,500/1000,flame bomb=Bomb,0/100,violet"
                   " multiplier=5 glow=flame scenery=blitz intense=1 changes=1"},
    };
    Sim *sim = SCENE("mode blitz\n");
    Blitz *blitz = sim->states[MODE_BLITZ];
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        *blitz = cases[i].blitz;
        assert_string_equal(scene_hud(), cases[i].hud);
    }
    static const int32_t notes[] = {0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3};
    for (blitz->combo = 0; blitz->combo < COUNT_OF(notes); blitz->combo++) {
        assert_int_equal(sim_hud(sim).pitch, notes[blitz->combo]);
    }
    sim->round.stats =
        (RoundStats){.moves = 1, .gems = 2, .specials = 3, .best_cascade = 4, .best_combo = 5};
    sim_finish(sim);
    assert_false(sim_hud(sim).intense);
    assert_string_equal(scene_result(), "Time's up Moves=1 Specials=3 Best cascade=4 Best combo=5");
    assert_int_equal(sim_hud(SCENE("mode blitz\nset board.specials off\n")).meter_count, 2);
}

static void zen_shows_its_level_and_goes_round_its_sceneries(void **state) {
    (void)state;
    Sim *sim = SCENE("mode zen\n");
    static const int32_t starts[] = {0, 2500, 7500, 15000, 25000};
    static const char *const sceneries[] = {"zen-1", "zen-2", "zen-3", "zen-4", "zen-1"};
    for (int32_t i = 0; i < COUNT_OF(starts); i++) {
        sim->round.score = starts[i];
        assert_string_equal(sim_hud(sim).scenery, sceneries[i]);
    }
    sim->round.score = 2600;
    assert_string_equal(scene_hud(),
                        "dial=Level[2],100/5000,good lotus=%s to go[4900],100/5000,good"
                        " has_undo=1 scenery=zen-2");
    scene_do(COMMAND_FINISH, 0);
    assert_string_equal(scene_result(), "Well played Level=2");
}

static void zen_takes_no_undo_while_paused_or_over(void **state) {
    (void)state;
    static const CommandKind stops[] = {COMMAND_PAUSE, COMMAND_FINISH};
    for (int32_t i = 0; i < COUNT_OF(stops); i++) {
        const Sim *sim = SCENE("mode zen\n");
        scene_swap(round_best_hint(sim).swap);
        scene_do(COMMAND_SETTLE, 0);
        assert_int_equal(sim_hud(sim).undos, 1);
        scene_do(stops[i], 0);
        scene_do(COMMAND_UNDO, 0);
        assert_int_equal(sim->round.stats.moves, 1);
        assert_int_equal(round_best_hint(sim).found, stops[i] == COMMAND_PAUSE);
    }
}

// Its one swap clears three of the reds, for 100 points.
#define PUZZLE                                                                                     \
    "mode level\nlevel new_gems off\nlevel row o o o o o\nlevel row o o o o o\nlevel row o o o o " \
    "o\n"                                                                                          \
    "level row o o o o o\nlevel row a a b a _\n"
static const Swap REDS = {{4, 2}, {4, 3}};

static void a_lost_level_says_why_and_how_near_it_came(void **state) {
    (void)state;
    static const struct {
        int32_t moves, score;
        const char *result;
    } cases[] = {
        {1, 125,
         "Out of moves ending=lost headline=So close! caption=You were %d%% of the way there.[80]"},
        {1, 127,
         "Out of moves ending=lost headline=Not this time caption=You were %d%% of the way "
         "there.[79]"},
        {2, 101,
         "No move is left ending=lost headline=So close! caption=You were %d%% of the way "
         "there.[99]"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const Sim *sim =
            SCENE(PUZZLE "level moves %d\nlevel goal score %d\n", cases[i].moves, cases[i].score);
        scene_swap(REDS);
        scene_wait_for_result();
        assert_contains(scene_result(), cases[i].result);
        assert_contains(scene_result(), "] shows_goals=1 offers_undo=1 again=Try again");
        assert_false(sim_mode(sim)->hint(sim).found || sim_hud(sim).changes);
    }
}

static void a_puzzle_shows_its_tip_until_it_is_solved(void **state) {
    (void)state;
    const Sim *sim = SCENE(PUZZLE "level name One\nlevel tip Red\nlevel moves 2\nlevel goal a 3\n"
                                  "level stars 50 9000\n");
    assert_string_equal(scene_hud(),
                        "name=One own_tip=Red dial=Moves[2],2/2,gold stars=1 next_star=50"
                        " has_undo=1 music=puzzles scenery=puzzles");
    scene_swap(REDS);
    scene_wait(100);
    assert_string_equal(
        scene_hud(),
        "name=One dial=Moves[1],1/2,gold glow=gold stars=2 nearness=100"
        " next_star=9000 has_undo=1 skippable=1 music=puzzles scenery=puzzles changes=1");
    scene_wait_for_result();
    assert_int_equal(sim_hud(sim).dial.value, 0);
    assert_string_equal(scene_result(), "Solved! ending=won won=1 stars=2 shows_goals=1");

    sim = SCENE(PUZZLE
                "level moves 2\nlevel goal a 3\nlevel stars 50 100\n@0 swap 4,2 4,3\n@0 settle\n");
    assert_true(sim_hud(sim).stars == 3 && sim_hud(sim).next_star == 0);

    sim = SCENE(PUZZLE "level moves 2\nlevel goal score 999\n");
    scene_swap(REDS);
    scene_wait(100);
    scene_do(COMMAND_PAUSE, 0);
    scene_do(COMMAND_UNDO, 0);
    assert_int_equal(sim_hud(sim).undos, 1);
    assert_int_equal(sim_hud(sim).nearness, 0);
    scene_do(COMMAND_RESUME, 0);
    scene_do(COMMAND_UNDO, 0);
    assert_true(sim->round.score == 0 && sim->round.stats.moves == 0);
}

static void a_level_warns_of_its_last_five_moves_and_weighs_its_goals_alike(void **state) {
    (void)state;
    Sim *sim = SCENE("mode level\nlevel moves 6\nlevel goal a 10\nlevel goal score 1000\n"
                     "level row . . . . .\nlevel row . . . . .\nlevel row . . . . .\n"
                     "level row . . . . .\nlevel row . . . . .\n");
    assert_string_equal(scene_hud(), "dial=Moves[6],6/6,gold music=meadow scenery=meadow");
    Match *match = &sim->round.board.match;
    match->moves_left = 5;
    match->goals[0].left = 2;
    match->goals[1].left = 900;
    assert_string_equal(scene_hud(),
                        "dial=Moves[5],5/6,danger nearness=45 music=meadow scenery=meadow");

    scene_do(COMMAND_OPEN, MODE_TITLE);
    scene_do(COMMAND_OPEN, MODE_LEVEL);
    assert_int_equal(sim->mode, MODE_LEVEL);
    assert_int_equal(SCENE("@0 open level\n")->mode, MODE_TITLE);
}

#define TWO_RUNES                                                                    \
    "own all\ntable runes Id,Name,Shape,Effect,Amount\ntable runes 1,A,x,Damage,1\n" \
    "table runes 2,B,.x/xx,Damage,1\n"

static void a_defeat_advises_the_first_thing_that_was_not_tried(void **state) {
    (void)state;
    static const struct {
        DuelTally tally;
        bool has_rune;
        const char *advice;
    } cases[] = {
        {{.wounds = 4}, true, "Press %s to dodge when the warning turns green.[dodge] Wounds=4 "},
        {{.dodges = 2, .blocks = 1, .parries = 3},
         false,
         "Runes on the tablet strengthen you in duels. Dodges=2 Blocks=1 Parries=3 "},
        {{.dodges = 2, .blocks = 2},
         true,
         "Press %s just before a blow lands to parry it.[guard] Dodges=2 Blocks=2 "},
        {{.parries = 3},
         true,
         "Keep matching: a big charge strikes up to three times as hard. Parries=3 "},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Sim *sim = SCENE("mode runes\nset runes.grid xxx/xxx/xxx\n" TWO_RUNES "%s@0 open duel\n",
                         cases[i].has_rune ? "@0 rune place 1 2,2\n" : "");
        sim->arena.fighters[SIDE_FOE].health = 41001;
        scene_end_duel(SIDE_FOE);
        ((Duel *)sim->states[MODE_DUEL])->tally = cases[i].tally;
        assert_contains(scene_result(),
                        "Defeat ending=lost headline=%s had %s health left[Goblin][42] caption=");
        assert_contains(scene_result(), cases[i].advice);
        assert_contains(scene_result(), cases[i].has_rune
                                            ? " unused_runes=1 again=Try again next=runes"
                                            : " unused_runes=2 again=Try again next=runes");
    }
}

static void a_victory_names_what_comes_next(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"mode duel\nprogress rung 1\n",
         "[Skeleton] caption=Next: %s[Golem] won=1 rune_won=7 again=Next foe next=runes"},
        {"mode duel\nprogress rung 4\n", "[Dragon Knight] caption=The ladder begins again, harder. "
                                         "Next: %s[Goblin] won=1 rune_won=7 again=Next foe"},
        {"mode journey\n@0 lair 4 0 0 0 0\n@0 stage 1\n",
         "[Wraith] caption=The road is open. won=1 rune_won=7 next=runes"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const Sim *sim = SCENE(
            "table runes Id,Name,Shape,Effect,Amount\ntable runes 7,A,x,Damage,1\n%s", cases[i][0]);
        scene_end_duel(SIDE_HERO);
        assert_contains(scene_result(), "Victory ending=won headline=%s defeated[");
        assert_contains(scene_result(), cases[i][1]);
        assert_int_equal(sim->round.score, 100 * 20);
    }
}

static void a_rune_is_unused_only_if_it_would_fit_some_way_round(void **state) {
    (void)state;
    static const struct {
        const char *grid, *placing;
        int32_t unused;
    } cases[] = {{"xxx", "", 1},
                 {"xx/x.", "", 2},
                 {"x./xx", "", 2},
                 {"xx/.x", "", 2},
                 {"x../.../..x/.xx", "@0 rune place 1 0,0\n", 1},
                 {"xx/x.", "@0 rune place 1 1,0\n", 0}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const Sim *sim = SCENE("mode runes\nset runes.grid %s\n" TWO_RUNES "%s", cases[i].grid,
                               cases[i].placing);
        assert_int_equal(runes_unused(&sim->runes), cases[i].unused);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blitz_shows_its_clock_and_its_meters),
        cmocka_unit_test(zen_shows_its_level_and_goes_round_its_sceneries),
        cmocka_unit_test(zen_takes_no_undo_while_paused_or_over),
        cmocka_unit_test(a_lost_level_says_why_and_how_near_it_came),
        cmocka_unit_test(a_puzzle_shows_its_tip_until_it_is_solved),
        cmocka_unit_test(a_level_warns_of_its_last_five_moves_and_weighs_its_goals_alike),
        cmocka_unit_test(a_defeat_advises_the_first_thing_that_was_not_tried),
        cmocka_unit_test(a_victory_names_what_comes_next),
        cmocka_unit_test(a_rune_is_unused_only_if_it_would_fit_some_way_round),
    };
    return cmocka_run_group_tests(tests, NULL, scene_close);
}
