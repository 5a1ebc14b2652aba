// The figures that docs/actions.md and docs/runes.md give for a duel.
#include "support/support.h"

#include "app/run/state.h"
#include "scene.h"
#include "sim/actions/tricks.h"
#include "sim/modes/duel.h"

#define IDLE_MONSTER MONSTER("200,0,100,600,600,Attack")

static const char *value_of(const Sim *sim, const char *path) {
    static StateValue value;
    assert_true(state_find(sim, path, &value));
    return value.text;
}

static void a_monsters_rest_follows_its_phase_its_lap_and_the_pace(void **state) {
    (void)state;
    static const struct {
        const char *header;
        int32_t phase;
        Tick rest;
    } cases[] = {{"", 0, 100},
                 {"", 1, 80},
                 {"", 2, 60},
                 {"progress rung 1\n", 1, 70},
                 {"progress rung 2\n", 2, 50},
                 {"set duel.gentle_pace on\n", 0, 160},
                 {"set duel.gentle_pace on\n", 1, 140}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Sim *sim = SCENE("mode duel\n" MONSTER("200,0,100,1,1,Attack,Attack,Attack") WINDOWS
                         "table windows 1,21001,Hit,1.2,1.28,reach=30\n%s",
                         cases[i].header);
        sim->arena.phase = cases[i].phase;
        while (!fighter_is_acting(&sim->arena.fighters[SIDE_FOE]) && sim->tick < 500) {
            scene_wait(1);
        }
        assert_int_equal(duel_state(sim)->foe_rest, cases[i].rest);
    }
}

static void the_heros_blow_follows_its_runes_the_pace_and_the_lesson(void **state) {
    (void)state;
    static const char *const cases[][2] = {{"", "190"},
                                           {"progress rune 1 0 0 0\n", "187.5"},
                                           {"set duel.gentle_pace on\n", "186"},
                                           {"progress due duel_lesson\n", "197"}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Sim *sim = SCENE("mode duel\nset runes.grid x\n" RUNES
                         "table runes 1,,x,Damage,25\n" IDLE_MONSTER "%s",
                         cases[i][0]);
        sim->arena.charge = 3 * MILLI;
        assert_true(sim_is_earning(sim));
        scene_do(COMMAND_SETTLE, 0);
        assert_string_equal(value_of(sim, "foe.health"), cases[i][1]);
        assert_int_equal(fighter_state(&sim->arena.fighters[SIDE_HERO]), FIGHTER_NONE);
    }
}

static void a_hero_who_was_moved_delivers_a_charge_after_four_seconds(void **state) {
    (void)state;
    Sim *sim = SCENE("mode duel\n" IDLE_MONSTER "@0 move -1 0\n");
    Fighter *hero = &sim->arena.fighters[SIDE_HERO];
    scene_wait(50);
    scene_do(COMMAND_MOVE, 0);
    scene_wait(500);
    const int32_t left_at = hero->position.x;
    sim->arena.charge = MILLI;
    scene_wait(400);
    assert_int_equal(hero->position.x, left_at);
    scene_wait(1);
    assert_true(hero->position.x > left_at);

    hero->stamina = (int64_t)20 * STAMINA_UNIT;
    assert_false(duel_is_winded(sim));
    hero->stamina--;
    assert_true(duel_is_winded(sim));
    sim->arena.charge--;
    assert_false(duel_is_winded(sim));
}

static void a_decided_fight_stands_still_and_its_lesson_is_over(void **state) {
    (void)state;
    for (Side winner = 0; winner < SIDE_COUNT; winner++) {
        Sim *sim =
            SCENE("mode duel\nprogress due duel_lesson\n" MONSTER("200,2,100,600,600,Attack"));
        Fighter *fighter = &sim->arena.fighters[winner];
        footing_steer(fighter, (Spot){0, 1});
        fighter->position.x = 6 * MILLI * -fighter->forward;
        sim->arena.trick.marked = mask_of((Cell){0, 0});
        sim->arena.trick.due = true;
        scene_swap((Swap){{0, 0}, {0, 1}});
        blow_land(&sim->arena, side_opposite(winner), 1000 * MILLI, 0);
        scene_wait(1);
        const Spot stood = fighter->position;
        assert_false(sim_is_earning(sim) || sim->round.open || mask_any(sim->arena.trick.marked));
        scene_wait_for_result();
        assert_true(fighter->position.x == stood.x && fighter->position.y == stood.y);
        assert_string_equal(value_of(sim, "duel.lesson"), "none");
        assert_int_equal(sim->progress.duel_lesson_due, winner == SIDE_FOE);
    }
}

static void ice_and_fire_go_only_so_far(void **state) {
    (void)state;
    for (int32_t gentle = 0; gentle < 2; gentle++) {
        Sim *sim =
            SCENE("mode duel\nset duel.stamina_regen 10\nset duel.gentle_pace %s\n" IDLE_MONSTER,
                  gentle ? "on" : "off");
        Fighter *hero = &sim->arena.fighters[SIDE_HERO];
        sim->round.board.match.terrain.ice[0] = sim->round.board.match.terrain.cells;
        for (int32_t column = 0; column < 5; column++) {
            sim->arena.trick.fire = mask_or(sim->arena.trick.fire, mask_of((Cell){0, column}));
        }
        scene_wait(1);
        hero->stamina = sim->arena.fighters[SIDE_FOE].stamina = 0;
        hero->health = 3 * MILLI;
        scene_wait(100);
        assert_string_equal(value_of(sim, "hero.stamina"), "2");
        assert_string_equal(value_of(sim, "foe.stamina"), "10");
        assert_string_equal(value_of(sim, "foe.fires"), "5");
        assert_string_equal(value_of(sim, "hero.health"), gentle ? "2.4" : "1.5");
        scene_wait(400);
        assert_string_equal(value_of(sim, "hero.health"), "1");
    }
}

static void cascades_specials_and_prisms_each_give_their_own(void **state) {
    (void)state;
    Sim *sim = SCENE(
        "mode duel\ntable moveset Tid,MovesetKey,InputAction,CombatStance,GuardState,WeaponType,"
        "DirectionRule,ActionTid,Priority,Gems\n"
        "table moveset 1,,Attack,,,,,10111,0,g heal 2; cascade shield 0.5; special stamina 7\n");
    sim->arena.fighters[SIDE_HERO].stamina = 0;
    sim->arena.fighters[SIDE_HERO].health = MILLI;
    sim->round.board.outcome = (BoardOutcome){
        .gems = 9, .gems_of = {3, [6] = 4}, .step = 3, .specials_made = 1, .specials_fired = 2};
    gains_collect(sim);
    assert_string_equal(value_of(sim, "hero.charge"), "5");
    assert_string_equal(value_of(sim, "hero.health"), "9");
    assert_string_equal(value_of(sim, "hero.shield"), "9");
    assert_string_equal(value_of(sim, "hero.stamina"), "21");
}

static void a_rune_makes_at_most_eight_specials(void **state) {
    (void)state;
    const Sim *sim = SCENE("mode duel\nset runes.grid x\nprogress rune 1 0 0 0\n" RUNES
                           "table runes 1,,x,OpeningPrism,20\n");
    int32_t prisms = 0;
    for (const char *cell = value_of(sim, "board.cells"); *cell; cell++) {
        prisms += *cell == '?';
    }
    assert_int_equal(prisms, 8);
}

static void each_rune_that_changes_a_rule_has_its_own_path(void **state) {
    (void)state;
    static const char *const effects[][2] = {{"Crossfire", "crossfire"},
                                             {"WideBombs", "wide_bombs"},
                                             {"ParryBomb", "parry_bomb"},
                                             {"DodgeLine", "dodge_line"},
                                             {"OpeningPrism", "opening_prism"},
                                             {"OpeningShield", "opening_shield"},
                                             {"Thorns", "thorns"},
                                             {"Leech", "leech"},
                                             {"Revive", "revive"},
                                             {"CascadeStun", "cascade_stun"},
                                             {"Ward", "ward"},
                                             {"Fury", "fury"},
                                             {"Amplify", "amplify"}};
    for (int32_t i = 0; i < COUNT_OF(effects); i++) {
        char path[32];
        snprintf(path, sizeof path, "bonus.%s", effects[i][1]);
        const Sim *sim = SCENE("mode runes\nset runes.grid xx\n" RUNES "table runes 1,,x,%s,3\n"
                               "table runes 2,,x,%s,4\n@0 rune place 1 0,0\n@0 rune place 2 0,1\n",
                               effects[i][0], effects[i][0]);
        assert_string_equal(value_of(sim, path), "7");
    }
}

static void a_rune_touches_by_each_side_and_by_no_corner(void **state) {
    (void)state;
    for (int32_t i = 0; i < 9; i++) {
        Sim *sim =
            SCENE("mode runes\nset runes.grid xxx/xxx/xxx\n" RUNES "table runes 1,,x,Health,10,3\n"
                  "table runes 2,,x,Stamina,1\n@0 rune place 2 %d,%d\n@0 rune place 1 1,1\n",
                  i / 3, i % 3);
        assert_string_equal(value_of(sim, "bonus.health"), i % 2 ? "13" : "10");

        // Held off the tablet, one that is not on it shows what it would give.
        scene_do(COMMAND_RUNE_REMOVE, 2);
        for (int32_t id = 1; id <= 2; id++) {
            scene_apply(runes_command(COMMAND_RUNE_HOVER, id, (Cell){9, 9}, 0));
            assert_int_equal(sim->runes.hover.totals.amounts[RUNE_HEALTH], 10 * MILLI);
            assert_int_equal(sim->runes.hover.totals.amounts[RUNE_STAMINA], (id - 1) * MILLI);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_monsters_rest_follows_its_phase_its_lap_and_the_pace),
        cmocka_unit_test(the_heros_blow_follows_its_runes_the_pace_and_the_lesson),
        cmocka_unit_test(a_hero_who_was_moved_delivers_a_charge_after_four_seconds),
        cmocka_unit_test(a_decided_fight_stands_still_and_its_lesson_is_over),
        cmocka_unit_test(ice_and_fire_go_only_so_far),
        cmocka_unit_test(cascades_specials_and_prisms_each_give_their_own),
        cmocka_unit_test(a_rune_makes_at_most_eight_specials),
        cmocka_unit_test(each_rune_that_changes_a_rule_has_its_own_path),
        cmocka_unit_test(a_rune_touches_by_each_side_and_by_no_corner),
    };
    return cmocka_run_group_tests(tests, NULL, scene_close);
}
