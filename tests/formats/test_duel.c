// Whole duels, played by the bot. They need tables, so they are tested with the formats.
#include "duel_play.h"
#include "sim/modes/duel.h"
#include "support/support.h"
#include "table_fixture.h"

enum { FIGHTS = 30, LADDER = 5, SHORTEST_WIND_UP = 80 };

static int load_frozen(void **state) {
    *state = fixture_load((TableTexts){0});
    return 0;
}

static int free_tables(void **state) {
    tables_free(*state);
    return 0;
}

static DuelRecord play(const Tables *tables, int32_t rung, HeroStyle style) {
    return duel_play(&(DuelPlan){tables, rung, style, .weapon = WEAPON_SWORD_SHIELD}, FIGHTS);
}

static void one_dodge_key_wins_each_rung_and_each_is_harder(void **state) {
    DuelRecord below = {.health = 100 * FIGHTS};
    for (int32_t rung = 0; rung < LADDER; rung++) {
        const DuelRecord record = play(*state, rung, HERO_STYLE_DODGER);
        assert_true(record.wins > FIGHTS * 6 / 10);
        assert_true(record.health < below.health);
        assert_true(record.tally.dodges > 0 && record.tally.blocks + record.tally.parries == 0);
        below = record;
    }
}

static void guarding_does_better_and_doing_nothing_worse(void **state) {
    for (int32_t rung = 0; rung < LADDER; rung++) {
        const DuelRecord idle = play(*state, rung, HERO_STYLE_HANDS_OFF);
        const DuelRecord dodger = play(*state, rung, HERO_STYLE_DODGER);
        const DuelRecord all_round = play(*state, rung, HERO_STYLE_ALL_ROUND);
        assert_true(idle.health < dodger.health && dodger.health < all_round.health);
        assert_true(all_round.ticks < dodger.ticks);
        assert_true(all_round.tally.parries > 0 && all_round.tally.blocks > 0);
        assert_true(rung == 0 ? idle.wins == FIGHTS : rung == 1 || idle.wins < FIGHTS / 2);
    }
}

static void the_ladder_goes_on_harder(void **state) {
    for (int32_t rung = 0; rung < LADDER; rung++) {
        assert_true(play(*state, rung + LADDER, HERO_STYLE_DODGER).health <
                    play(*state, rung, HERO_STYLE_DODGER).health);
    }
    assert_int_equal(play(*state, RUNG_LIMIT, HERO_STYLE_DODGER).wins, 0);
}

static void play_tick(Sim *sim, Bot *bot) {
    CommandList commands = {0};
    bot_play(bot, sim, &commands);
    for (int32_t i = 0; i < commands.count; i++) {
        sim_apply(sim, &commands.items[i]);
    }
    sim_step(sim);
}

static void a_win_is_kept_at_once_and_the_result_follows(void **state) {
    Sim *sim = duel_play_open(&(DuelPlan){.tables = *state, .weapon = WEAPON_GREAT_SWORD}, 1);
    Bot bot = bot_create(1, MODE_DUEL);
    while (duel_state(sim)->outcome == DUEL_UNDECIDED) {
        play_tick(sim, &bot);
    }
    assert_true(duel_state(sim)->outcome == DUEL_WON && sim->progress_changed && !sim->round.open);
    assert_int_equal(sim->progress.rung, 1);
    assert_int_equal(sim->progress.runes.owned[0].id, duel_state(sim)->rune_won);
    const Tick won = sim->tick;
    while (!sim->finished) {
        play_tick(sim, &bot);
    }
    assert_int_equal(sim->tick - won, 180);
    sim_apply(sim, &(Command){.kind = COMMAND_AGAIN});
    assert_string_equal(sim->arena.monster->name, "Skeleton");
    assert_int_equal(sim->arena.fighters[SIDE_HERO].weapon, WEAPON_GREAT_SWORD);
    sim_destroy(sim);
}

static void each_lesson_stays_until_it_is_done_but_the_softness_ends(void **state) {
    Sim *sim = duel_play_open(&(DuelPlan){.tables = *state}, 1);
    sim->progress.duel_lesson_due = true;
    sim_apply(sim, &(Command){.kind = COMMAND_AGAIN});
    while (sim->tick < 3000) {
        sim_step(sim);
    }
    assert_int_equal(duel_state(sim)->lesson, LESSON_MATCH);
    assert_int_equal(sim->arena.fighters[SIDE_FOE].run.serial, 0);

    Bot bot = bot_create(1, MODE_DUEL);
    bot.hero.style = HERO_STYLE_HANDS_OFF;
    while (duel_state(sim)->lesson == LESSON_MATCH) {
        play_tick(sim, &bot);
    }
    Fighter *hero = &sim->arena.fighters[SIDE_HERO];
    sim->arena.charge = 0;
    assert_true(sim->arena.power[SIDE_FOE] < 100);
    for (LessonStep step = LESSON_DODGE; step <= LESSON_MOVE; step++) {
        bot.hero =
            (HeroBot){.style = step == LESSON_DODGE ? HERO_STYLE_DODGER : HERO_STYLE_ALL_ROUND};
        sim_apply(sim, &(Command){.kind = COMMAND_RELEASE, .name = "Guard"});
        for (Tick tick = 0; tick < 4000; tick++) {
            hero->health = hero->max_health;
            sim_step(sim);
        }
        assert_true(duel_state(sim)->lesson == step && sim->progress.duel_lesson_due);
        assert_int_equal(sim->arena.power[SIDE_FOE], 100);
        for (Tick tick = 0; tick < 2000 && duel_state(sim)->lesson == step; tick++) {
            if (step == LESSON_MOVE) {
                sim_apply(sim, &(Command){.kind = COMMAND_MOVE, .numbers = {-MILLI}});
            }
            sim->arena.charge = 0;
            play_tick(sim, &bot);
        }
    }
    assert_true(duel_state(sim)->outcome == DUEL_UNDECIDED && !sim->progress.duel_lesson_due);
    sim_destroy(sim);
}

static void a_big_bank_spends_more_and_strikes_harder(void **state) {
    // The bank, and what the sword's first blow of 10 for 3 then spends and deals.
    const int32_t cases[][3] = {{3, 3, 10}, {10, 3, 10}, {16, 6, 20}, {22, 9, 30}, {99, 9, 30}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Sim *sim = duel_play_open(&(DuelPlan){.tables = *state, .weapon = WEAPON_SWORD_SHIELD}, 1);
        const Fighter *foe = &sim->arena.fighters[SIDE_FOE];
        sim->arena.charge = cases[i][0] * MILLI;
        while (foe->health == foe->max_health) {
            sim_step(sim);
        }
        assert_int_equal(sim->arena.charge, (cases[i][0] - cases[i][1]) * MILLI);
        assert_int_equal(foe->max_health - foe->health, cases[i][2] * MILLI);
        sim_destroy(sim);
    }
}

static Sim *open_with_rune(const char *runes, ModeId mode, Tables **tables) {
    *tables = fixture_load((TableTexts){.of[TABLE_RUNES] = runes});
    SimDef def;
    sim_def_reset(&def);
    def.mode = MODE_RUNES;
    def.tables = *tables;
    def.own_all_runes = true;
    settings_put(&def.settings, SETTING_RUNE_GRID, 0, "xxxx");
    Sim *sim = sim_create(&def);
    for (int32_t id = 1; id <= (*tables)->runes.count; id++) {
        sim_apply(sim, &(Command){.kind = COMMAND_RUNE_PLACE, .numbers = {id}, .cells = {{0, id}}});
    }
    sim_apply(sim, &(Command){.kind = COMMAND_OPEN, .numbers = {(int32_t)mode}});
    return sim;
}

static void runes_reach_the_hero(void **state) {
    (void)state;
    Tables *tables = NULL;
    Sim *sim = open_with_rune("Id,Name,Shape,Effect,Amount\n1,,x,health,20\n2,,x,invincible,0.05\n"
                              "3,,x,damage,50\n",
                              MODE_YARD, &tables);
    const Fighter *hero = &sim->arena.fighters[SIDE_HERO];
    assert_int_equal(hero->health, 120 * MILLI);
    sim_apply(sim, &(Command){.kind = COMMAND_PRESS, .name = "Dodge"});
    while (sim->tick < 100) {
        assert_int_equal(fighter_has_window(hero, WINDOW_INVINCIBLE),
                         sim->tick >= 12 && sim->tick < 47);
        sim_step(sim);
    }
    sim_apply(sim, &(Command){.kind = COMMAND_PRESS, .name = "Double"});
    assert_int_equal(sim->arena.fighters[SIDE_FOE].health, 94 * MILLI);
    sim_apply(sim, &(Command){.kind = COMMAND_RUNE_CLEAR});
    sim_step(sim);
    assert_int_equal(hero->health, 100 * MILLI);
    sim_destroy(sim);
    tables_free(tables);
}

static void a_colours_rune_raises_the_charge_from_that_colour(void **state) {
    (void)state;
    Tables *tables = NULL;
    Sim *sim =
        open_with_rune("Id,Name,Shape,Effect,Amount\n1,,x,RubyDamage,50\n", MODE_DUEL, &tables);
    Bot bot = bot_create(1, MODE_DUEL);
    const BoardOutcome *outcome = &sim->round.board.outcome;
    while (outcome->gems_of[0] == 0) {
        play_tick(sim, &bot);
    }
    int32_t banked = 0;
    for (int32_t i = 0; i < sim->arena.event_count; i++) {
        banked = sim->arena.events[i].kind == ARENA_CHARGED ? sim->arena.events[i].amount : banked;
    }
    assert_int_equal(banked, outcome->gems * MILLI + outcome->gems_of[0] * MILLI / 2);
    sim_destroy(sim);
    tables_free(tables);
}

static bool is_a_monsters(const ActionTables *tables, const ActionRow *action) {
    for (int32_t row = 0; row < tables->moveset_count; row++) {
        for (int32_t i = 0; i < tables->monster_count; i++) {
            if (tables->moveset[row].action == action->head.id &&
                tables->moveset[row].key.key == tables->monsters[i].moveset.key) {
                return true;
            }
        }
    }
    return false;
}

static bool has_window(const AnimationRow *animation, WindowKind kind) {
    for (int32_t i = 0; i < animation->window_count; i++) {
        if (animation->windows[i]->kind == kind) {
            return true;
        }
    }
    return false;
}

static void shipped_monsters_wind_up_and_shipped_dodges_protect(void **state) {
    (void)state;
    Tables *shipped = tables_load(&(TableSources){.assets.shipped = GEMREEL_ASSETS}, &(Errors){0});
    assert_non_null(shipped);
    const ActionTables *tables = &shipped->actions;
    int32_t wind_ups = 0;
    for (int32_t i = 0; i < tables->animation_count; i++) {
        const AnimationRow *animation = &tables->animations[i];
        const ActionRow *action = action_tables_action(tables, animation->action);
        assert_true(action->type != ACTION_DODGE || has_window(animation, WINDOW_INVINCIBLE));
        if (animation->first_hit && is_a_monsters(tables, action)) {
            const Fighter foe = {.run.choice = {.action = action, .animation = animation}};
            assert_true(fighter_ticks_until(&foe, animation->first_hit->start) >= SHORTEST_WIND_UP);
            wind_ups++;
        }
    }
    assert_true(action_tables_ladder_length(tables) >= LADDER && wind_ups >= LADDER);
    tables_free(shipped);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_dodge_key_wins_each_rung_and_each_is_harder),
        cmocka_unit_test(guarding_does_better_and_doing_nothing_worse),
        cmocka_unit_test(the_ladder_goes_on_harder),
        cmocka_unit_test(a_win_is_kept_at_once_and_the_result_follows),
        cmocka_unit_test(each_lesson_stays_until_it_is_done_but_the_softness_ends),
        cmocka_unit_test(a_big_bank_spends_more_and_strikes_harder),
        cmocka_unit_test(runes_reach_the_hero),
        cmocka_unit_test(a_colours_rune_raises_the_charge_from_that_colour),
        cmocka_unit_test(shipped_monsters_wind_up_and_shipped_dodges_protect),
    };
    return cmocka_run_group_tests(tests, load_frozen, free_tables);
}
