// New tables arrive in mid-action, and the old ones are freed at once.
#include "sim/bot.h"
#include "sim/sim.h"
#include "support/support.h"
#include "table_fixture.h"

typedef struct Bench {
    Tables *tables;
    Sim *sim;
} Bench;

static const char hop_moveset[] = MOVESET_HEADER "1,,Dodge,,,,,10021,0\n";
static const char hop_actions[] = ACTIONS_HEADER "10021,Hop,,Dodge,0,,0,0,0,true,true,false\n";

static Bench open_bench(ModeId mode) {
    SimDef def;
    sim_def_reset(&def);
    Tables *tables = fixture_load((TableTexts){0});
    def.mode = mode;
    def.tables = tables;
    return (Bench){tables, sim_create(&def)};
}

static void close_bench(Bench *bench) {
    sim_destroy(bench->sim);
    tables_free(bench->tables);
}

static void reload(Bench *bench, TableTexts texts) {
    Tables *tables = fixture_load(texts);
    sim_apply(bench->sim, &(Command){.kind = COMMAND_TABLES, .tables = tables});
    tables_free(bench->tables);
    bench->tables = tables;
}

static void wait_ticks(Bench *bench, Tick ticks) {
    for (; ticks > 0; ticks--) {
        sim_step(bench->sim);
    }
}

// 20 ticks into a roll, with an attack in the buffer.
static const Fighter *start_rolling(Bench *bench) {
    sim_apply(bench->sim, &(Command){.kind = COMMAND_PRESS, .name = "Dodge"});
    wait_ticks(bench, 20);
    sim_apply(bench->sim, &(Command){.kind = COMMAND_PRESS, .name = "Attack"});
    return &bench->sim->arena.fighters[SIDE_HERO];
}

static void a_moved_window_counts_at_once(void **state) {
    (void)state;
    Bench bench = open_bench(MODE_YARD);
    const Fighter *hero = start_rolling(&bench);
    assert_true(fighter_has_window(hero, WINDOW_INVINCIBLE));
    reload(&bench, (TableTexts){.of[TABLE_WINDOWS] = WINDOWS_HEADER "1,20025,Cancel,0.23,1,\n"});
    assert_false(fighter_has_window(hero, WINDOW_INVINCIBLE));
    wait_ticks(&bench, 2);
    assert_int_equal(fighter_state(hero), FIGHTER_DODGING);
    wait_ticks(&bench, 1);
    assert_int_equal(fighter_state(hero), FIGHTER_ATTACKING);
    assert_int_equal(hero->press.outcome, PRESS_STARTED);
    assert_int_equal(hero->press.refusal, REFUSAL_BUSY);
    assert_int_equal(hero->press.waited, 3);
    close_bench(&bench);
}

static void an_action_ends_when_its_rows_go_or_its_time_is_past(void **state) {
    (void)state;
    static const char *const animations[] = {
        ANIMATIONS_HEADER "7,10021,,,,,,1,0,0,true,1,1\n",
        ANIMATIONS_HEADER "20025,10021,,,,,,1,0,0,true,0.2,1\n",
    };
    for (int32_t i = 0; i < COUNT_OF(animations); i++) {
        Bench bench = open_bench(MODE_YARD);
        const Fighter *hero = start_rolling(&bench);
        const int32_t x = hero->position.x;
        reload(&bench, (TableTexts){{hop_moveset, hop_actions, animations[i], WINDOWS_HEADER}});
        assert_false(fighter_is_acting(hero));
        assert_null(hero->buffered.choice.action);
        wait_ticks(&bench, 50);
        assert_int_equal(hero->position.x, x);
        close_bench(&bench);
    }
}

static void reloading_the_same_tables_changes_nothing(void **state) {
    (void)state;
    for (ModeId mode = MODE_DUEL; mode <= MODE_YARD; mode++) {
        Bench quiet = open_bench(mode);
        Bench busy = open_bench(mode);
        Bot bot = bot_create(1, mode);
        while (quiet.sim->tick < 3000) {
            CommandList commands = {0};
            bot_play(&bot, quiet.sim, &commands);
            for (int32_t i = 0; i < commands.count; i++) {
                sim_apply(quiet.sim, &commands.items[i]);
                sim_apply(busy.sim, &commands.items[i]);
            }
            if (quiet.sim->tick % 13 == 0) {
                reload(&busy, (TableTexts){0});
            }
            wait_ticks(&quiet, 1);
            wait_ticks(&busy, 1);
            assert_int_equal(sim_hash(quiet.sim), sim_hash(busy.sim));
        }
        close_bench(&quiet);
        close_bench(&busy);
    }
}

static void a_duel_outlives_its_monsters_rows(void **state) {
    (void)state;
    Bench bench = open_bench(MODE_DUEL);
    const Arena *arena = &bench.sim->arena;
    while (!fighter_is_acting(&arena->fighters[SIDE_FOE])) {
        wait_ticks(&bench, 1);
    }
    reload(&bench,
           (TableTexts){{hop_moveset, hop_actions, ANIMATIONS_HEADER, WINDOWS_HEADER,
                         MONSTERS_HEADER
                         "7,Post,dummy,Post,5,,,,,Attack\n8,Imp,wraith,Imp,5,,,,,Attack\n"}});
    wait_ticks(&bench, 1000);
    assert_string_equal(arena->monster->name, "Imp");
    assert_int_equal(arena->fighters[SIDE_HERO].health, 100 * MILLI);
    close_bench(&bench);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_moved_window_counts_at_once),
        cmocka_unit_test(an_action_ends_when_its_rows_go_or_its_time_is_past),
        cmocka_unit_test(reloading_the_same_tables_changes_nothing),
        cmocka_unit_test(a_duel_outlives_its_monsters_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
