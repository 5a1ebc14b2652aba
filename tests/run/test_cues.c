// What tells a player when and how to answer a blow, and what the tables offer them.
#include "support/support.h"

#include "scene.h"
#include "sim/actions/hero.h"
#include "sim/actions/tricks.h"
#include "sim/modes/duel.h"

#include <stdio.h>
#include <string.h>

#define BOLT "table windows 1,21051,Hit,1.2,1.28,reach=30\n" // the dummy's
#define MOVESET                                                                                  \
    "table moveset Tid,MovesetKey,InputAction,CombatStance,GuardState,WeaponType,DirectionRule," \
    "ActionTid,Priority\ntable moveset 1,Dummy,Attack,,,,,11051,0\n"

// For each run of ticks that have one answer, from the wind-up's start: the answer, and how many.
static const char *runs_of(const Sim *sim, char (*ask)(const Sim *sim)) {
    static char runs[128];
    size_t used = 0;
    for (Tick tick = 0; tick < 125;) {
        const char answer = ask(sim);
        const Tick first = tick;
        for (; tick < 125 && ask(sim) == answer; tick++) {
            scene_wait(1);
        }
        used +=
            (size_t)snprintf(runs + used, sizeof runs - used, " %c%d", answer, (int)(tick - first));
    }
    return runs + 1;
}

static char ask_dodge(const Sim *sim) {
    return "-ESNL"[dodge_timing(sim)]; // needless, early, soon, now, late
}

static char ask_parry(const Sim *sim) {
    return parry_is_timely(sim) ? 'N' : '-';
}

static void a_dodge_is_cued_by_the_best_of_its_windows(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"table windows 2,20025,Invincible,0.12,0.42,\n", "E79 N30 L11 -5"},
        {"table windows 2,20025,Invincible,0.1,0.2,\ntable windows 3,20025,Invincible,0.4,0.5,\n"
         "table windows 4,20025,Cancel,0,0.7,\n",
         "E71 N10 E20 N10 L9 -5"},
        {"table windows 2,20025,Cancel,0,0.7,\n", "-125"},
        {"table windows 2,20025,Invincible,0.1,0.2,\n"
         "table windows 3,20026,Invincible,0,0.1,\n@0 move -1 0\n",
         "E111 N9 -5"},
        {MOVESET, "-125"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const Sim *sim = SCENE("mode yard\n" WINDOWS BOLT "%s@0 strike\n", cases[i][0]);
        assert_string_equal(runs_of(sim, ask_dodge), cases[i][1]);
    }
}

static void a_parry_is_cued_only_by_its_own_window(void **state) {
    (void)state;
    const Sim *sim = SCENE("mode yard\n" WINDOWS BOLT "table windows 2,20201,Parry,0.05,0.2,\n"
                           "table windows 3,20201,Cancel,0,0.4,\n@0 strike\n");
    assert_string_equal(runs_of(sim, ask_parry), "-101 N15 -9");
}

static void a_warning_names_the_defence_that_stops_most(void **state) {
    (void)state;
    static const struct {
        int32_t past_dodge, past_guard, no_parry;
        Defence defence;
    } cases[] = {{0, 0, 1, DEFENCE_ANY},
                 {0, 1, 0, DEFENCE_DODGE},
                 {1, 0, 0, DEFENCE_GUARD},
                 {1, 1, 0, DEFENCE_PARRY},
                 {1, 1, 1, DEFENCE_GUARD}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const Payload blow = {.past_dodge = cases[i].past_dodge,
                              .past_guard = cases[i].past_guard,
                              .no_parry = cases[i].no_parry};
        assert_int_equal(blow_defence(&blow), cases[i].defence);
    }
}

static void the_gentle_pace_does_not_slow_the_yard(void **state) {
    (void)state;
    assert_false(duel_is_slowed(SCENE("mode yard\nset duel.gentle_pace on\n@0 strike\n")));
}

static void without_an_attack_every_colour_still_strikes(void **state) {
    (void)state;
    const Gain *gains = gains_in_force(SCENE("mode duel\n" MOVESET));
    for (int32_t source = 0; source < SOURCE_COUNT; source++) {
        assert_int_equal(gains[source].boon, BOON_STRIKE);
        assert_int_equal(gains[source].amount, source < COLOUR_COUNT ? MILLI : 0);
    }
}

static void the_yard_lists_the_first_32_inputs_and_each_weapon_that_has_a_name(void **state) {
    (void)state;
    static const char *const keys[] = {"Player_", "Player_Two Words", "Player_a/b", "Player_Axe"};
    char rows[4096] = "";
    for (int32_t i = 0; i < 40; i++) {
        snprintf(rows + strlen(rows), sizeof rows - strlen(rows),
                 "table moveset %d,%s,Own%d,,,,,10101,0\n", (int)i + 2, keys[i % COUNT_OF(keys)],
                 (int)i);
    }
    const ActionTables *tables = &SCENE("mode yard\n" MOVESET "%s", rows)->tables->actions;
    assert_int_equal(tables->own_input_count, 32);
    assert_string_equal(tables->own_inputs[31].text, "Own31");
    assert_int_equal(tables->weapon_count, WEAPON_COUNT + 1);
    assert_string_equal(tables->weapons[WEAPON_COUNT], "Axe");
}

static void nothing_is_cued_that_would_not_work(void **state) {
    (void)state;
    const Sim *sim =
        SCENE("mode yard\n" WINDOWS "table windows 1,21051,Hit,1.2,1.28,reach=30 past_dodge=1\n"
              "table windows 2,20025,Invincible,0.1,0.4,\n@0 strike\n");
    assert_string_equal(runs_of(sim, ask_dodge), "-125");
    assert_string_equal(runs_of(SCENE("mode yard\n" MOVESET "@0 strike\n"), ask_parry), "-125");

    // Neither another kind of window nor a blow that has missed is still to come.
    sim = SCENE("mode yard\n" WINDOWS "table windows 1,21051,Hit,0.2,0.3,reach=1\n"
                "table windows 2,21051,Cancel,1,1.4,\n@0 strike\n");
    scene_wait(29);
    assert_non_null(fighter_coming_hit(&sim->arena.fighters[SIDE_FOE]));
    scene_wait(1);
    assert_null(fighter_coming_hit(&sim->arena.fighters[SIDE_FOE]));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dodge_is_cued_by_the_best_of_its_windows),
        cmocka_unit_test(a_parry_is_cued_only_by_its_own_window),
        cmocka_unit_test(a_warning_names_the_defence_that_stops_most),
        cmocka_unit_test(the_gentle_pace_does_not_slow_the_yard),
        cmocka_unit_test(without_an_attack_every_colour_still_strikes),
        cmocka_unit_test(the_yard_lists_the_first_32_inputs_and_each_weapon_that_has_a_name),
        cmocka_unit_test(nothing_is_cued_that_would_not_work),
    };
    return cmocka_run_group_tests(tests, NULL, scene_close);
}
