// Where a duel meets the board: tricks, defences, what colours give, and runes that change rules.
#include "duel_play.h"
#include "sim/actions/tricks.h"
#include "support/support.h"
#include "table_fixture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The monster winds up at once, and its blow lands at this tick.
enum { BLOW_TICK = 121, FULL = 100 * MILLI };

typedef struct Setup {
    const char *payload; // of the monster's blow
    const char *runes;   // rows, each a single cell, laid side by side in order
    const char *gems;
    const char *board;
    uint64_t seed;
    uint32_t rules;
    bool lesson;
    bool gentle;
    bool small; // a board of 5 by 5
} Setup;

static Tables *tables;
static Sim *sim;
static const Fighter *hero;
static const Fighter *foe;
static Board *board;

static int close_duel(void **state) {
    (void)state;
    sim_destroy(sim);
    tables_free(tables);
    sim = NULL;
    tables = NULL;
    return 0;
}

static Tables *tables_for(const Setup *setup) {
    static const char monsters[] =
        "Tid,Name,Look,MovesetKey,Health,Speed,Power,RestMin,RestMax,Inputs,Phase2\n"
        "1,Post,goblin,Goblin,200,2,100,0,0,Attack,Idle\n2,Dummy,dummy,Dummy,100,0,100,0,0,"
        "Attack\n";
    char windows[512];
    char runes[256];
    char moveset[512];
    snprintf(
        windows, sizeof windows,
        WINDOWS_HEADER
        "1,21001,Hit,1.2,1.28,damage=20 %s%s\n"
        "2,20202,Parry,0,0.24,\n3,20025,Invincible,0.12,0.42,\n4,20111,Hit,0.2,0.28,reach=30\n",
        setup->payload && strstr(setup->payload, "reach") ? "" : "reach=30 width=10 ",
        setup->payload ? setup->payload : "");
    snprintf(runes, sizeof runes, "Id,Name,Shape,Effect,Amount,PerTouch\n%s",
             setup->runes ? setup->runes : "");
    snprintf(moveset, sizeof moveset,
             "Tid,MovesetKey,InputAction,CombatStance,GuardState,WeaponType,DirectionRule,"
             "ActionTid,Priority,Gems\n"
             "1,Goblin,Attack,,,,,11001\n2,Player_SwordShield,Dodge,,,,,10021\n"
             "3,Player_SwordShield,Guard,,,,,10202\n4,Player_SwordShield,Attack,,,,,10111,0,%s\n",
             setup->gems ? setup->gems : "");
    return fixture_load((TableTexts){{[TABLE_WINDOWS] = windows,
                                      [TABLE_RUNES] = runes,
                                      [TABLE_MOVESET] = moveset,
                                      [TABLE_MONSTERS] = monsters}});
}

static void open_duel(Setup setup) {
    static SimDef def;
    close_duel(NULL);
    sim_def_reset(&def);
    def.mode = MODE_DUEL;
    def.seed = setup.seed;
    def.tables = tables = tables_for(&setup);
    def.optional_rules = setup.rules;
    def.progress.duel_lesson_due = setup.lesson;
    def.settings.values[SETTING_GENTLE_PACE] = setup.gentle;
    def.settings.values[SETTING_ROWS] = def.settings.values[SETTING_COLUMNS] = setup.small ? 5 : 8;
    settings_put(&def.settings, SETTING_RUNE_GRID, 0, "xxxx");
    for (int32_t i = 0; i < tables->runes.count; i++) {
        rune_kit_add(&def.progress.runes, (OwnedRune){i + 1, true, {0, i}, 0});
    }
    assert_true(!setup.board || !gem_grid_from_text(setup.board, &def.opening.board));
    sim = sim_create(&def);
    hero = &sim->arena.fighters[SIDE_HERO];
    foe = &sim->arena.fighters[SIDE_FOE];
    board = &sim->round.board;
}

static void run_to(Tick tick) {
    while (sim->tick < tick) {
        sim_step(sim);
    }
}

static void press_before_blow(const char *input, Tick lead) {
    run_to(BLOW_TICK - lead);
    const Command press = command_named(COMMAND_PRESS, input);
    sim_apply(sim, &press);
    run_to(BLOW_TICK);
}

static void play(Swap swap) {
    sim_apply(sim, &(Command){.kind = COMMAND_SWAP, .cells = {swap.first, swap.second}});
    do {
        sim_step(sim);
    } while (board->outcome.gems == 0);
}

static int32_t count_special(Special special) {
    int32_t count = 0;
    Mask left = board->match.terrain.cells;
    for (Cell cell; mask_take(&left, &cell);) {
        count += board_gem(board, cell).special == special;
    }
    return count;
}

static void each_defence_stops_what_its_blow_says(void **state) {
    (void)state;
    static const struct {
        const char *payload;
        Defence defence;
        int32_t lost[3]; // to a dodge, a guard and a parry
    } cases[] = {
        {"", DEFENCE_ANY, {0, 0, 0}},
        {"past_guard=100 no_parry=1", DEFENCE_DODGE, {0, 20, 20}},
        {"past_dodge=100 no_parry=1", DEFENCE_GUARD, {20, 0, 0}},
        {"past_dodge=75 past_guard=50", DEFENCE_PARRY, {15, 10, 0}},
    };
    for (int32_t i = 0; i < COUNT_OF(cases) * 3; i++) {
        open_duel((Setup){.payload = cases[i / 3].payload});
        assert_int_equal(blow_defence(&tables->actions.windows[0].payload), cases[i / 3].defence);
        press_before_blow(i % 3 ? "Guard" : "Dodge", i % 3 == 1 ? 50 : 20);
        assert_int_equal(FULL - hero->health, cases[i / 3].lost[i % 3] * MILLI);
    }
}

static void a_blow_that_chases_cannot_be_walked_away_from(void **state) {
    (void)state;
    for (int32_t chases = 0; chases < 2; chases++) {
        open_duel((Setup){.payload = chases ? "reach=3.2 chase=4" : "reach=3.2"});
        run_to(5);
        sim_apply(sim, &(Command){.kind = COMMAND_MOVE, .numbers = {-MILLI, MILLI}});
        run_to(BLOW_TICK + 10);
        assert_int_equal(FULL - hero->health, chases * 20 * MILLI);
    }
}

static void a_trick_lands_where_it_was_shown(void **state) {
    (void)state;
    static const char *const payloads[] = {"steal=4", "chains=4", "crates=4", "ice=4", "fire=4"};
    for (Trick trick = TRICK_STEAL; trick <= TRICK_FIRE; trick++) {
        open_duel((Setup){.payload = payloads[trick]});
        sim->arena.fighters[SIDE_FOE].health = 150 * MILLI;
        run_to(BLOW_TICK - 100);
        const Mask marked = sim->arena.trick.marked;
        assert_int_equal(mask_count(marked), 4);
        run_to(BLOW_TICK);
        const Terrain *terrain = &board->match.terrain;
        const Mask found[] = {sim->arena.trick.landed, terrain->chains, terrain->crates[0],
                              terrain->ice[0], sim->arena.trick.fire};
        assert_false(mask_any(mask_xor(found[trick], marked)));
        assert_int_equal(foe->health, (trick == TRICK_STEAL ? 162 : 150) * MILLI);
        assert_int_equal(board_is_at_rest(board), trick != TRICK_STEAL);
        sim->arena.fighters[SIDE_HERO].stamina = 0;
        const int32_t health = hero->health;
        run_to(BLOW_TICK + TICKS_PER_SECOND);
        assert_int_equal(hero->stamina, (trick == TRICK_ICE ? 15 : 25) * STAMINA_UNIT);
        assert_int_equal(health - hero->health, trick == TRICK_FIRE ? 1200 : 0);
    }
}

static Swap swap_that_foils(void) {
    SwapList list;
    finder_list(&board->match, (Mask){0}, &list);
    for (int32_t i = 0; i < list.count; i++) {
        BitBoard gems = board->match.gems;
        bitboard_swap(&gems, list.items[i]);
        if (mask_any(mask_and(bitboard_runs(&gems).cells, sim->arena.trick.marked))) {
            return list.items[i];
        }
    }
    fail_msg("no match clears a marked cell");
    return list.items[0];
}

static void a_dodge_a_parry_or_the_right_match_answers_a_trick(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 60; seed++) {
        open_duel((Setup){.payload = "chains=1", .seed = seed});
        run_to(10);
        if (seed < 2) {
            press_before_blow(seed ? "Guard" : "Dodge", 20);
        } else {
            play(swap_that_foils());
            assert_int_equal(foe->reaction, REACTION_STAGGER);
        }
        run_to(BLOW_TICK + 5);
        assert_false(mask_any(board->match.terrain.chains) || mask_any(sim->arena.trick.marked));
        assert_int_equal(hero->health, FULL);
    }
}

static void a_trick_waits_for_the_board_to_rest(void **state) {
    (void)state;
    open_duel((Setup){.payload = "chains=4"});
    run_to(BLOW_TICK - 5);
    sim_apply(sim, &(Command){.kind = COMMAND_SWAP, .cells = {{0, 0}, {0, 1}}});
    run_to(BLOW_TICK + 5);
    assert_true(hero->health < FULL && !mask_any(board->match.terrain.chains));
    while (!board_is_at_rest(board)) {
        sim_step(sim);
    }
    assert_true(mask_any(board->match.terrain.chains));
}

static void a_board_under_tricks_always_has_a_move_and_settles(void **state) {
    (void)state;
    static const char *const payloads[] = {"steal=16", "chains=16", "crates=16"};
    for (uint64_t seed = 0; seed < 30; seed++) {
        open_duel((Setup){.payload = payloads[seed % 3], .seed = seed, .small = true});
        Bot bot = bot_create(seed, MODE_DUEL);
        int32_t landed = 0;
        while (sim->tick < 5000) {
            CommandList commands = {0};
            sim->arena.fighters[SIDE_HERO].health = FULL;
            sim->arena.charge = 0;
            if (sim->tick % 3 == 0) {
                bot_swap(&bot, sim, &commands);
            }
            if (commands.count > 0) {
                sim_apply(sim, &commands.items[0]);
            }
            sim_step(sim);
            landed = max_i32(landed, mask_count(sim->arena.trick.landed));
            assert_true(mask_count(match_fixed(&board->match)) <= 5);
            if (board_is_at_rest(board)) {
                assert_true(round_best_hint(sim).found);
                assert_false(mask_any(bitboard_runs(&board->match.gems).cells));
            }
        }
        assert_true(landed >= 4);
        sim_apply(sim, &(Command){.kind = COMMAND_SETTLE});
        assert_false(sim_is_earning(sim));
    }
}

static void terrain_gives_way_where_no_shuffle_can_help(void **state) {
    (void)state;
    open_duel((Setup){.small = true});
    board->match.terrain.chains = board->match.terrain.cells;
    sim_step(sim);
    assert_false(mask_any(match_fixed(&board->match)) || match_is_dead(&board->match));
}

static void the_cells_are_hashed_only_where_a_monster_has_a_trick(void **state) {
    (void)state;
    for (int32_t tricks = 0; tricks < 2; tricks++) {
        open_duel((Setup){.payload = tricks ? "ice=1" : ""});
        const uint64_t hash = sim_hash(sim);
        board->match.terrain.ice[0] = mask_of((Cell){0, 0});
        assert_int_equal(sim_hash(sim) != hash, tricks);
    }
}

// Swapping these clears three of `a` in the fourth row, with whatever the board makes of the first.
static const Swap three_rubies = {{3, 2}, {4, 2}};
#define BOARD_WITH(first) "bcdefg/defgbc/fgbcde/" first "acdeb/cdafgc/efgbcd"

static void a_colour_gives_what_the_weapon_says(void **state) {
    (void)state;
    static const char *const gems[] = {"a strike 2", "a heal 2", "a stamina 2", "a shield 2"};
    for (Boon boon = 0; boon < BOON_COUNT; boon++) {
        open_duel(
            (Setup){.gems = gems[boon], .board = BOARD_WITH("a"), .runes = "1,,x,RubyDamage,50\n"});
        sim->settings.values[SETTING_STAMINA_REGEN] = 0;
        sim->arena.fighters[SIDE_HERO].health = MILLI;
        sim->arena.fighters[SIDE_HERO].stamina = 0;
        play(three_rubies);
        const int64_t got[] = {sim->arena.charge, hero->health - MILLI,
                               hero->stamina / TICKS_PER_SECOND, hero->shield};
        for (Boon other = 0; other < BOON_COUNT; other++) {
            assert_int_equal(got[other], other == boon ? 9 * MILLI : 0);
        }
    }
    run_to(BLOW_TICK);
    assert_int_equal(hero->shield, 0);
}

static void runes_change_what_a_match_clears(void **state) {
    (void)state;
    static const struct {
        const char *board;
        const char *runes;
        int32_t without;
        int32_t with;
    } cases[] = {
        {BOARD_WITH("a-"), "1,,x,Crossfire,1\n", 6, 11},
        {BOARD_WITH("a*"), "1,,x,WideBombs,1\n", 7, 15},
        {BOARD_WITH("a"), "1,,x,Fury,101\n", 3, 10},
    };
    for (int32_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        open_duel((Setup){.board = cases[i / 2].board,
                          .runes = i % 2 ? cases[i / 2].runes : "",
                          .gems = "special strike 5"});
        play(three_rubies);
        assert_int_equal(board->outcome.gems, i % 2 ? cases[i / 2].with : cases[i / 2].without);
        assert_int_equal(sim->arena.charge, (board->outcome.gems + (i < 4 ? 5 : 0)) * MILLI);
    }
}

static void runes_answer_the_fight(void **state) {
    (void)state;
    open_duel((Setup){.runes = "1,,x,ParryBomb,2\n2,,x,OpeningPrism,1\n"});
    press_before_blow("Guard", 10);
    assert_true(count_special(SPECIAL_BOMB) == 2 && count_special(SPECIAL_PRISM) == 1);

    open_duel((Setup){.runes = "1,,x,DodgeLine,1\n"});
    press_before_blow("Dodge", 20);
    assert_int_equal(count_special(SPECIAL_ROW) + count_special(SPECIAL_COLUMN), 1);

    open_duel((Setup){.runes = "1,,x,Thorns,50\n2,,x,Leech,10\n"});
    sim->arena.fighters[SIDE_HERO].health = 50 * MILLI;
    press_before_blow("Guard", 50);
    assert_true(foe->health == 190 * MILLI && hero->health == 51 * MILLI);

    open_duel((Setup){.runes = "1,,x,OpeningShield,8\n2,,x,Ward,1\n", .payload = "ice=3"});
    run_to(BLOW_TICK + 5);
    assert_true(hero->health == 88 * MILLI && !mask_any(board->match.terrain.ice[0]));
    run_to(3 * BLOW_TICK);
    assert_int_equal(mask_count(board->match.terrain.ice[0]), 3);

    open_duel((Setup){.runes = "1,,x,Revive,15\n"});
    sim->arena.fighters[SIDE_HERO].health = MILLI;
    run_to(BLOW_TICK);
    assert_int_equal(hero->health, 15 * MILLI);
    run_to(3 * BLOW_TICK);
    assert_int_equal(duel_state(sim)->outcome, DUEL_LOST);

    for (int32_t before = 1; before <= 2; before++) {
        open_duel((Setup){.runes = "1,,x,CascadeStun,2\n", .board = BOARD_WITH("a")});
        board->match.cascade = before;
        play(three_rubies);
        assert_int_equal(foe->reaction_length, before == 2 ? 200 : 0);
    }
}

static void runes_reward_what_they_touch(void **state) {
    (void)state;
    open_duel((Setup){.runes = "1,,x,Amplify,50\n2,,x,Health,10,3\n3,,x,Stamina,10\n"});
    assert_int_equal(sim->runes.totals.amounts[RUNE_HEALTH], 24 * MILLI);
    assert_int_equal(sim->runes.totals.amounts[RUNE_STAMINA], 10 * MILLI);
    assert_int_equal(runes_totals_without(&sim->runes, 1).amounts[RUNE_HEALTH], 13 * MILLI);
    runes_hover(sim, &(Command){.numbers = {1}, .cells = {{0, 3}}});
    assert_int_equal(sim->runes.hover.totals.amounts[RUNE_HEALTH], 13 * MILLI);
    assert_int_equal(sim->runes.hover.totals.amounts[RUNE_STAMINA], 15 * MILLI);
    assert_int_equal(runes_unused(&sim->runes), 0);
    runes_remove(sim, &(Command){.numbers = {2}});
    assert_int_equal(runes_unused(&sim->runes), 1);
}

static void a_wounded_monster_takes_its_next_phase(void **state) {
    (void)state;
    open_duel((Setup){0});
    blow_land(&sim->arena, SIDE_FOE, 99 * MILLI, 0);
    assert_true(arena_pick_foe_input(&sim->arena, &(Random){0}) == name_key("Attack"));
    blow_land(&sim->arena, SIDE_FOE, MILLI, 0);
    assert_true(arena_pick_foe_input(&sim->arena, &(Random){0}) == name_key("Idle"));
}

static void a_duel_opens_with_a_pause_and_its_lesson_cannot_be_skipped(void **state) {
    (void)state;
    open_duel((Setup){.rules = 1U << RULE_READY_DUELS});
    run_to(200 + BLOW_TICK - 1);
    assert_int_equal(hero->health, FULL);
    sim_step(sim);
    assert_int_equal(hero->health, 80 * MILLI);

    open_duel((Setup){.rules = 1U << RULE_READY_DUELS, .lesson = true});
    blow_land(&sim->arena, SIDE_FOE, 1000 * MILLI, 0);
    sim_step(sim);
    assert_true(foe->health == 50 * MILLI && duel_state(sim)->outcome == DUEL_UNDECIDED);
}

static void the_gentle_pace_doubles_a_wind_up_and_softens_its_blow(void **state) {
    (void)state;
    open_duel((Setup){.gentle = true});
    run_to(2 * BLOW_TICK - 5);
    assert_int_equal(hero->health, FULL);
    run_to(2 * BLOW_TICK);
    assert_int_equal(hero->health, 92 * MILLI);
}

static void the_shipped_ladder_needs_eyes(void **state) {
    (void)state;
    enum { FIGHTS = 20, LAST = 4 };
    tables = tables_load(&(TableSources){.assets.shipped = GEMREEL_ASSETS}, &(Errors){0});
    DuelPlan plan = {tables, 0, HERO_STYLE_HANDS_OFF, .weapon = WEAPON_SWORD_SHIELD};
    assert_true(duel_play(&plan, FIGHTS).wins >= FIGHTS * 9 / 10);
    plan.rung = LAST;
    for (plan.rhythm = RHYTHM_DODGE; plan.rhythm < RHYTHM_COUNT; plan.rhythm++) {
        assert_true(duel_play_blind(plan, FIGHTS) <= FIGHTS / 5);
    }
    plan = (DuelPlan){tables, 0, HERO_STYLE_WATCHFUL, .weapon = WEAPON_SWORD_SHIELD};
    for (; plan.rung <= LAST; plan.rung++) {
        assert_true(duel_play(&plan, FIGHTS).wins >= FIGHTS * 6 / 10);
    }
    plan = (DuelPlan){tables,           LAST,          HERO_STYLE_ALL_ROUND, WEAPON_SWORD_SHIELD,
                      .swap_period = 3, .gentle = true};
    assert_true(duel_play(&plan, FIGHTS).wins >= FIGHTS * 6 / 10);
}

static void new_table_text_is_checked_and_written_back(void **state) {
    (void)state;
    static Errors errors;
    assert_null(fixture_try(
        (TableTexts){
            {[TABLE_WINDOWS] = WINDOWS_HEADER "1,21001,Hit,0,1,ice=1 fire=2\n",
             [TABLE_MOVESET] =
                 "Tid,MovesetKey,InputAction,CombatStance,GuardState,WeaponType,DirectionRule,"
                 "ActionTid,Priority,Gems\n1,,Attack,,,,,10111,0,d mend 2\n"}},
        &errors));
    assert_non_null(strstr(errors.text, "moveset.csv:2: Gems (column 10) must list"));
    assert_non_null(
        strstr(errors.text, "windows.csv:2: Payload (column 6) gives a second trick, fire"));
    open_duel((Setup){.payload = "crates=3 chase=2"});
    char *text = fixture_text(tables, TABLE_WINDOWS);
    assert_non_null(strstr(text, "stagger=0 chase=2 crates=3\n"));
    free(text);
}

#define TEST(name) cmocka_unit_test_teardown(name, close_duel)

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(each_defence_stops_what_its_blow_says),
        TEST(a_blow_that_chases_cannot_be_walked_away_from),
        TEST(a_trick_lands_where_it_was_shown),
        TEST(a_dodge_a_parry_or_the_right_match_answers_a_trick),
        TEST(a_trick_waits_for_the_board_to_rest),
        TEST(a_board_under_tricks_always_has_a_move_and_settles),
        TEST(terrain_gives_way_where_no_shuffle_can_help),
        TEST(the_cells_are_hashed_only_where_a_monster_has_a_trick),
        TEST(a_colour_gives_what_the_weapon_says),
        TEST(runes_change_what_a_match_clears),
        TEST(runes_answer_the_fight),
        TEST(runes_reward_what_they_touch),
        TEST(a_wounded_monster_takes_its_next_phase),
        TEST(a_duel_opens_with_a_pause_and_its_lesson_cannot_be_skipped),
        TEST(the_gentle_pace_doubles_a_wind_up_and_softens_its_blow),
        TEST(the_shipped_ladder_needs_eyes),
        TEST(new_table_text_is_checked_and_written_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
