// What the sim tells its view and its saves: each event, with its tick, its side and its amount.
#include "support/support.h"

#include "scene.h"
#include "sim/modes/blitz.h"
#include "sim/modes/duel.h"
#include "sim/modes/yard.h"

#include <string.h>

static const char *const arena_names[] = {
    [ARENA_STARTED] = "started", [ARENA_REFUSED] = "refused",   [ARENA_SWUNG] = "swung",
    [ARENA_HURT] = "hurt",       [ARENA_BLOCKED] = "blocked",   [ARENA_PARRIED] = "parried",
    [ARENA_DODGED] = "dodged",   [ARENA_GUARD_BROKE] = "broke", [ARENA_DIED] = "died",
    [ARENA_CHARGED] = "charged", [ARENA_LESSON] = "lesson",     [ARENA_HEALED] = "healed",
    [ARENA_RESTED] = "rested",   [ARENA_SHIELDED] = "shielded", [ARENA_ABSORBED] = "absorbed",
    [ARENA_REVIVED] = "revived", [ARENA_PHASE] = "phase",       [ARENA_TRICKED] = "tricked",
    [ARENA_FOILED] = "foiled",   [ARENA_RUNE] = "rune"};
// Not those that every match has.
static const char *const board_names[] = {[BOARD_EVENT_MADE] = "made",
                                          [BOARD_EVENT_UNDO] = "undo",
                                          [BOARD_EVENT_COMBO] = "combo",
                                          [BOARD_EVENT_LEVEL_UP] = "level",
                                          [BOARD_EVENT_UNCHAINED] = "unchained",
                                          [BOARD_EVENT_CRATE_HIT] = "crate",
                                          [BOARD_EVENT_CHARGED] = "charged",
                                          [BOARD_EVENT_WON] = "won",
                                          [BOARD_EVENT_LOST] = "lost"};
static const char *const rune_names[] = {NULL, "placed", "refused", "removed", "undone"};

static Sim *sim;
static char heard[2048];

static void note(const char *who, const char *what, int32_t amount) {
    char *end = heard + strlen(heard);
    const size_t room = sizeof heard - strlen(heard);
    if (what) {
        snprintf(end, room, amount ? ", %d %s%s %d" : ", %d %s%s", (int)sim->tick, who, what,
                 (int)amount);
    }
}

static void hear(Observer *observer, bool stepped) {
    (void)observer;
    (void)stepped;
    for (int32_t i = 0; i < sim->arena.event_count; i++) {
        const ArenaEvent event = sim->arena.events[i];
        note(event.side == SIDE_HERO ? "hero " : "foe ", arena_names[event.kind], event.amount);
    }
    for (int32_t i = 0; i < sim->round.events.count; i++) {
        const BoardEvent *event = &sim->round.events.items[i];
        note("", board_names[event->kind], event->count);
    }
    note("", rune_names[sim->runes.event],
         sim->runes.event == RUNE_EVENT_PLACED ? sim->runes.event_id : 0);
    note("", sim->progress_changed ? "saved" : NULL, 0);
    note("", sim->round_ended ? "ended" : NULL, 0);
}

static void listen_to(Sim *scene) {
    static Observer observer = {hear};
    sim = scene;
    memset(heard, 0, sizeof heard);
    sim_forget_events(sim);
    scene_observe(&observer);
}

// Since it was last asked, and for that many ticks more.
static const char *events_after(Tick ticks) {
    static char text[sizeof heard];
    scene_wait(ticks);
    memcpy(text, heard, sizeof text);
    memset(heard, 0, sizeof heard);
    return text + 2;
}

static void a_blow_tells_how_it_was_met(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"damage=9", "", "20 hero hurt 9000"},
        {"damage=9", "@0 press Guard\n", "20 hero blocked 9000"},
        {"damage=9 past_guard=100", "@0 press Guard\n", "20 hero hurt 9000"},
        {"damage=100", "@0 press Guard\n",
         "20 hero blocked 97200, 20 hero broke, 20 hero hurt 2800"},
        {"damage=9", "@0 press Dodge\n", "20 hero dodged"},
        {"damage=9 past_dodge=50", "@0 press Dodge\n", "20 hero hurt 4500"},
        {"damage=9", "@0 press Brace\n", "20 hero parried"},
        {"damage=101", "", "20 hero hurt 101000, 20 hero died"},
        {"damage=110", "@0 rune place 1 0,0\n", "20 hero hurt 110000, 20 hero revived 15000"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        listen_to(
            SCENE("mode yard\nset runes.grid x\n" RUNES "table runes 1,,x,Revive,15\n" WINDOWS
                  "table windows 1,21051,Hit,0.2,0.3,reach=30 %s\n"
                  "table windows 2,20025,Invincible,0,0.4,\ntable windows 3,20202,Parry,0,0.4,\n%s",
                  cases[i][0], cases[i][1]));
        scene_do(COMMAND_STRIKE, 0);
        char wanted[128];
        snprintf(wanted, sizeof wanted, "0 foe started 11051, 20 foe swung 30000, %s", cases[i][2]);
        assert_string_equal(events_after(50), wanted);
    }
}

static void the_dead_and_the_unharmed_are_told_of_no_more(void **state) {
    (void)state;
    listen_to(SCENE("mode yard\n@0 hit 100\n"));
    scene_do(COMMAND_HIT, MILLI);
    arena_give(&sim->arena, SIDE_HERO, BOON_HEAL, MILLI);
    arena_give(&sim->arena, SIDE_FOE, BOON_HEAL, 0);
    arena_stagger(&sim->arena, SIDE_HERO, 500);
    arena_stagger(&sim->arena, SIDE_FOE, 0);
    assert_int_equal(sim->arena.event_count, 0);
    assert_int_equal(fighter_state(&sim->arena.fighters[SIDE_HERO]), FIGHTER_DEAD);
    assert_int_equal(fighter_state(&sim->arena.fighters[SIDE_FOE]), FIGHTER_NONE);
    assert_string_equal(events_after(0), "");
}

static void a_press_tells_what_became_of_it(void **state) {
    (void)state;
    static const struct {
        const char *input;
        const char *events;
        Tick at; // in a jab of 40 ticks, whose press waits for 35
        PressOutcome at_once, in_the_end;
        Tick waited;
    } cases[] = {
        {"Attack", "40 hero started 10102", 10, PRESS_BUFFERED, PRESS_STARTED, 30},
        {"Attack", "37 hero refused 6", 2, PRESS_BUFFERED, PRESS_EXPIRED, 35},
        {"Quick", "2 hero refused 6", 2, PRESS_REFUSED, PRESS_REFUSED, 0},
        {"Dance", "2 hero refused 2", 2, PRESS_REFUSED, PRESS_REFUSED, 0},
        {"Unanimated", "2 hero refused 3", 2, PRESS_REFUSED, PRESS_REFUSED, 0},
        {"Dodge", "45 hero started 10021", 45, PRESS_STARTED, PRESS_STARTED, 0},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        listen_to(SCENE("mode yard\n" WINDOWS "@0 press Attack\n"));
        const PressReport *press = &sim->arena.fighters[SIDE_HERO].press;
        scene_wait(cases[i].at);
        scene_press(cases[i].input);
        assert_int_equal(press->outcome, cases[i].at_once);
        assert_string_equal(yard_state(sim)->input, cases[i].input);
        assert_string_equal(events_after(60), cases[i].events);
        assert_int_equal(press->outcome, cases[i].in_the_end);
        assert_int_equal(press->waited, cases[i].waited);
        assert_true(press->waited == 0 || press->refusal == REFUSAL_BUSY);
    }

    // At 14 a second.
    listen_to(SCENE("mode yard\n@0 press Guard\n"));
    assert_string_equal(events_after(900), "715 hero broke");
}

static void a_boon_tells_how_much_of_it_there_was_room_for(void **state) {
    (void)state;
    listen_to(SCENE("mode yard\n@0 hit 7\n@0 press Dodge\n"));
    for (int32_t i = 0; i < 2 * BOON_COUNT; i++) {
        arena_give(&sim->arena, SIDE_HERO, (Boon)(i % BOON_COUNT), i < BOON_COUNT ? 5000 : 40000);
    }
    blow_land(&sim->arena, SIDE_HERO, 20 * MILLI, 0);
    blow_land(&sim->arena, SIDE_HERO, 13 * MILLI, 0);
    hear(NULL, false);
    assert_string_equal(
        events_after(0),
        "0 hero charged 5000, 0 hero healed 5000, 0 hero rested 5000, 0 hero shielded 5000, "
        "0 hero charged 40000, 0 hero healed 2000, 0 hero rested 7000, 0 hero shielded 25000, "
        "0 hero absorbed 20000, 0 hero absorbed 10000, 0 hero hurt 3000");
}

static void each_phase_is_told_once_and_the_yards_foe_begins_again(void **state) {
    (void)state;
    listen_to(SCENE("mode yard\n" MONSTER("9,0,100,0,0,Attack,Heavy,Brace") "@0 foe 1\n"));
    static const int32_t blows[] = {2999, 1, 2999, 1, 3000};
    for (int32_t i = 0; i < COUNT_OF(blows); i++) {
        blow_land(&sim->arena, SIDE_FOE, blows[i], 0);
    }
    hear(NULL, false);
    assert_string_equal(events_after(0),
                        "0 foe hurt 2999, 0 foe hurt 1, 0 foe phase 1, 0 foe hurt 2999, "
                        "0 foe hurt 1, 0 foe phase 2, 0 foe hurt 3000");
    assert_true(sim->arena.phase == 0 && sim->arena.fighters[SIDE_FOE].health == 9 * MILLI);
}

static void a_trick_is_played_in_the_yard_unless_a_rune_stops_it(void **state) {
    (void)state;
    listen_to(SCENE("mode yard\nset runes.grid x\n" RUNES "table runes 1,,x,Ward,1\n" MONSTER(
        "90,0,100,0,0,Attack") WINDOWS "table windows 1,21001,Hit,0.2,0.3,ice=2\n"
                                       "@0 rune place 1 0,0\n@0 weapon GreatSword\n@0 foe 1\n"));
    assert_int_equal(sim->arena.fighters[SIDE_HERO].weapon, WEAPON_GREAT_SWORD);
    scene_do(COMMAND_STRIKE, 0);
    assert_contains(events_after(200), "20 hero hurt 10000, 20 hero rune 23");
    scene_do(COMMAND_STRIKE, 0);
    assert_contains(events_after(200), "220 hero hurt 10000, 220 foe tricked 3");
    scene_do(COMMAND_FOE, 9);
    assert_false(sim->arena.has_board || sim->round.open);
}

static void the_tablet_tells_of_each_change_and_saves_it(void **state) {
    (void)state;
    static const struct {
        CommandKind kind;
        int32_t column;
        const char *events;
    } steps[] = {
        {COMMAND_RUNE_UNDO, 0, ""},
        {COMMAND_RUNE_HOVER, 0, ""},
        {COMMAND_RUNE_PLACE, 5, "0 refused"},
        {COMMAND_RUNE_HOVER, 0, ""},
        {COMMAND_RUNE_PLACE, 0, "0 placed 4, 0 saved"},
        {COMMAND_RUNE_HOVER, 0, ""},
        {COMMAND_RUNE_PLACE, 0, ""},
        {COMMAND_RUNE_REMOVE, 0, "0 removed, 0 saved"},
        {COMMAND_RUNE_CLEAR, 0, ""},
        {COMMAND_RUNE_HOVER, 0, ""},
        {COMMAND_RUNE_UNDO, 0, "0 undone, 0 saved"},
        {COMMAND_RUNE_CLEAR, 0, "0 removed, 0 saved"},
    };
    listen_to(SCENE("mode runes\nset runes.grid xx\n" RUNES "table runes 4,,x,Health,1\n"));
    for (int32_t i = 0; i < COUNT_OF(steps); i++) {
        scene_apply(runes_command(steps[i].kind, 4, (Cell){0, steps[i].column}, 0));
        assert_string_equal(events_after(0), steps[i].events);
        assert_int_equal(sim->runes.hovering, steps[i].kind == COMMAND_RUNE_HOVER);
    }
}

static void a_win_and_the_choice_of_its_prize_are_saved_at_once(void **state) {
    (void)state;
    listen_to(SCENE("mode duel\nwith rune_choice\n"));
    scene_end_duel(SIDE_HERO);
    assert_string_equal(events_after(5), "1 saved, 181 ended");
    const int32_t second = sim->runes.prize.offers[1];
    scene_do(COMMAND_RUNE_CHOOSE, 999);
    scene_do(COMMAND_RUNE_CHOOSE, second);
    assert_string_equal(events_after(0), "186 saved");
    assert_true(sim->progress.runes.count == 1 && sim->progress.runes.owned[0].id == second);

    listen_to(SCENE("mode duel\nown all\n"));
    scene_end_duel(SIDE_HERO);
    assert_string_equal(events_after(0), "1 saved, 181 ended");
}

#define PUZZLE                                                                                    \
    "mode level\nset board.cell_ms 100\nset board.clear_ms 0\nlevel new_gems off\nlevel row o o " \
    "o o o\nlevel row o o o o o\n"                                                                \
    "level row o o o o o\nlevel row o o o o o\nlevel row a a b a c\n"

static void a_level_applauds_and_then_pays_for_each_move_left(void **state) {
    (void)state;
    listen_to(SCENE(PUZZLE "level moves 3\nlevel goal a 3\n@0 swap 4,2 4,3\n"));
    assert_contains(events_after(400), "10 won, 121 charged, 131 charged, ");

    listen_to(SCENE(PUZZLE "level moves 3\nlevel goal score 999\n@0 swap 4,2 4,3\n"));
    assert_string_equal(events_after(400), "10 lost, 121 ended");
    scene_do(COMMAND_UNDO, 0);
    assert_string_equal(events_after(400), "400 undo");
}

// This swap clears three, at tick 10, and no more follow.
#define BOARD "set board.cell_ms 100\nboard abcde/cdeab/eabcd/aacde/cdaab\nrefill fgf\n"
static const Swap THREE = {{3, 2}, {4, 2}};

static void a_combo_is_told_from_its_second_move_and_a_level_once(void **state) {
    (void)state;
    for (int32_t combo = 0; combo < 2; combo++) {
        listen_to(SCENE("mode blitz\n" BOARD));
        ((Blitz *)sim->states[MODE_BLITZ])->combo = combo;
        scene_swap(THREE);
        assert_string_equal(events_after(100), combo ? "10 combo 2" : "");

        listen_to(SCENE("mode zen\n" BOARD));
        sim->round.score = combo ? 2400 : 2500;
        scene_swap(THREE);
        assert_string_equal(events_after(10), combo ? "10 level 2" : "");
    }
}

static void a_rune_tells_when_it_acts(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"ParryBomb,2", "@0 press Brace\n", "20 hero parried, 20 hero rune 15, 20 made, 20 made"},
        {"DodgeLine,1", "@0 press Dodge\n", "20 hero dodged, 20 hero rune 16, 20 made"},
        {"DodgeLine,1", "@0 press Brace\n", "20 hero parried"},
        {"DodgeLine,1", "", "20 hero hurt 10000"},
        {"Fury,90", "", "20 hero hurt 10000"},
        {"Fury,91", "", "20 hero hurt 10000, 20 hero rune 24"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        listen_to(
            SCENE("mode yard\nset runes.grid x\n" RUNES
                  "table runes 1,,x,%s\n" MONSTER("90,0,100,0,0,Attack") WINDOWS
                  "table windows 1,21001,Hit,0.2,0.3,reach=9\n"
                  "table windows 2,20025,Invincible,0,0.4,\ntable windows 3,20202,Parry,0,0.4,\n"
                  "@0 rune place 1 0,0\n@0 foe 1\n@0 strike\n%s",
                  cases[i][0], cases[i][1]));
        char wanted[128];
        snprintf(wanted, sizeof wanted, "20 foe swung 9000, %s", cases[i][2]);
        assert_string_equal(events_after(50), wanted);
    }
}

#define TRICKSTER                                               \
    "mode duel\n" BOARD MONSTER("900,0,100,0,0,Attack") WINDOWS \
        "table windows 1,21001,Hit,1.2,1.3,reach=9 fire=5\n"

static void a_match_foils_a_trick_and_puts_out_a_fire(void **state) {
    (void)state;
    listen_to(SCENE(TRICKSTER));
    TrickState *trick = &sim->arena.trick;
    assert_string_equal(events_after(5), "1 foe started 11001");
    Mask left = trick->marked;
    assert_int_equal(mask_count(left), 5);
    for (Cell cell; mask_take(&left, &cell);) {
        assert_true(mask_any(
            mask_and(mask_beside(mask_of(cell)), mask_without(trick->marked, mask_of(cell)))));
    }
    trick->marked = mask_of((Cell){3, 0});
    trick->fire = mask_or(mask_of((Cell){3, 1}), mask_of((Cell){4, 4}));
    scene_swap(THREE);
    assert_string_equal(events_after(10), "15 hero charged 3000, 15 foe foiled");
    assert_int_equal(sim->arena.fighters[SIDE_FOE].reaction_length, 120);
    assert_true(mask_count(trick->fire) == 1 && mask_has(trick->fire, (Cell){4, 4}));
}

static void a_board_that_no_shuffle_helps_tells_what_gave_way(void **state) {
    (void)state;
    listen_to(SCENE(TRICKSTER));
    Match *match = &sim->round.board.match;
    match->terrain.crates[0] = mask_of((Cell){0, 0});
    match->terrain.chains = mask_without(match->terrain.cells, match->terrain.crates[0]);
    assert_contains(events_after(1), "1 crate, 1 unchained, ");
}

static void the_lesson_has_no_trick_and_only_its_own_step_counts(void **state) {
    (void)state;
    static const struct {
        ArenaEventKind kind;
        Side side;
        LessonStep after;
    } seen[] = {{ARENA_HURT, SIDE_HERO, LESSON_MATCH},   {ARENA_DODGED, SIDE_FOE, LESSON_MATCH},
                {ARENA_HURT, SIDE_FOE, LESSON_DODGE},    {ARENA_DODGED, SIDE_FOE, LESSON_DODGE},
                {ARENA_DODGED, SIDE_HERO, LESSON_GUARD}, {ARENA_BLOCKED, SIDE_FOE, LESSON_GUARD},
                {ARENA_PARRIED, SIDE_HERO, LESSON_MOVE}};
    listen_to(SCENE("with ready_duels\nprogress due duel_lesson\n" TRICKSTER));
    for (int32_t i = 0; i < COUNT_OF(seen); i++) {
        sim_forget_events(sim);
        arena_tell(&sim->arena, seen[i].kind, seen[i].side, 0);
        sim_mode(sim)->step(sim);
        assert_int_equal(duel_state(sim)->lesson, seen[i].after);
    }
    assert_contains(events_after(450), "foe started");
    assert_false(mask_any(sim->arena.trick.marked));
    scene_do(COMMAND_MOVE, MILLI);
    assert_contains(events_after(1), "451 hero lesson, 451 saved");
    assert_int_equal(sim->arena.spared, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blow_tells_how_it_was_met),
        cmocka_unit_test(the_dead_and_the_unharmed_are_told_of_no_more),
        cmocka_unit_test(a_press_tells_what_became_of_it),
        cmocka_unit_test(a_boon_tells_how_much_of_it_there_was_room_for),
        cmocka_unit_test(each_phase_is_told_once_and_the_yards_foe_begins_again),
        cmocka_unit_test(a_trick_is_played_in_the_yard_unless_a_rune_stops_it),
        cmocka_unit_test(the_tablet_tells_of_each_change_and_saves_it),
        cmocka_unit_test(a_win_and_the_choice_of_its_prize_are_saved_at_once),
        cmocka_unit_test(a_level_applauds_and_then_pays_for_each_move_left),
        cmocka_unit_test(a_combo_is_told_from_its_second_move_and_a_level_once),
        cmocka_unit_test(a_rune_tells_when_it_acts),
        cmocka_unit_test(a_match_foils_a_trick_and_puts_out_a_fire),
        cmocka_unit_test(a_board_that_no_shuffle_helps_tells_what_gave_way),
        cmocka_unit_test(the_lesson_has_no_trick_and_only_its_own_step_counts),
    };
    return cmocka_run_group_tests(tests, NULL, scene_close);
}
