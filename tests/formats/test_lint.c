// Each warning of the tables in full, and what is near one but is none. See docs/mods.md.
#include "formats/lint.h"
#include "formats/settings_file.h"
#include "support/folders.h"
#include "support/support.h"
#include "table_fixture.h"

#include <stdlib.h>

#define NEXT_HEADER                                                                         \
    "Tid,Name,Category,ActionType,StaminaCost,StaminaCostType,MinRequiredStamina,Cooldown," \
    "InputBufferTime,bLocksMovement,bUsesRootMotion,bCanBeInterrupted,NextActionTid\n"

// Small tables with nothing to warn of. A case adds its rows to them.
static const char *const clean[TABLE_COUNT] = {
    MOVESET_HEADER "1,Player_Unarmed,Guard,,,,,2,0\n2,Goblin,Bite,,,,,1,0\n",
    NEXT_HEADER "1,,,Attack\n2,,,Guard\n",
    ANIMATIONS_HEADER "1,1,,,,,,,,,,0.5\n2,2,,,,,,,,,,0.5\n",
    WINDOWS_HEADER,
    "Tid,Name,Look,MovesetKey,Health,Speed,Power,RestMin,RestMax,Inputs,Phase2,Phase3,ArtFolder\n"
    "1,A,dummy,Goblin,1,,,,,Bite\n2,B,goblin,Goblin,1,,,,,Bite\n",
};

static const Assets shipped = {GEMREEL_ASSETS, NULL};

static Tables *clean_with(const char *const rows[TABLE_COUNT]) {
    char texts[TABLE_RUNES][1024];
    TableTexts all = {0};
    for (TableId id = 0; id < TABLE_RUNES; id++) {
        snprintf(texts[id], sizeof texts[id], "%s%s", clean[id], rows[id] ? rows[id] : "");
        all.of[id] = texts[id];
    }
    return fixture_load(all);
}

static void each_slip_in_a_table_has_its_warning(void **state) {
    (void)state;
    static const struct {
        const char *rows[TABLE_COUNT];
        const char *wanted;
    } cases[] = {
        {{NULL}, ""},
        {{"3,Any,Dodg,,,,,1\n4,Player_Club,Attacks,,,,,1\n5,Goblin,Atack,,,,,1\n"
          "6,Any,Attack2,,,,,1\n7,Any,Dodge_9,,,,,1\n8,Any,Taunt,,,,,1"},
         "moveset.csv:4: no key presses the InputAction Dodg; did you mean Dodge?\n"
         "moveset.csv:5: no key presses the InputAction Attacks; did you mean Attack?\n"},
        {{"3,Goblin,Bite,,,,,1,5\n4,Goblin,Bite,Combat,,,,1,0"},
         "moveset.csv:3: this row is never chosen: line 4 has its conditions, and wins\n"},
        {{"3,Player_GreatSwrod,Attack,,,,,1\n4,Player_Unarmed2,Attack,,,,,1"},
         "moveset.csv:4: the MovesetKey Player_GreatSwrod adds a weapon; did you mean "
         "Player_GreatSword?\n"},
        {{("3,Troll,Bite,,,,,1\n4,Gobiln,Bite,,,,,1\n5,PlayerUnarmed,Bite,,,,,1\n"
           "6,Wraith,Bite,,,,,1\n7,Wrath,Bite,,,,,1"),
          [TABLE_MONSTERS] = "3,C,wraith,Wraith,1,,,,,Bite"},
         "moveset.csv:4: no weapon or monster has the MovesetKey Troll\n"
         "moveset.csv:5: no weapon or monster has the MovesetKey Gobiln; did you mean Goblin?\n"
         "moveset.csv:6: no weapon or monster has the MovesetKey PlayerUnarmed; did you mean "
         "Player_Unarmed?\n"
         "moveset.csv:8: no weapon or monster has the MovesetKey Wrath; did you mean Wraith?\n"},

        {{[TABLE_MONSTERS] = "3,C,golem,Goblin,1,,,,,\"Bite,bite;Byte Gaurd\",Kick,Bite Spit"},
         "monsters.csv:4: no moveset row of Goblin has the InputAction Byte; did you mean Bite?\n"
         "monsters.csv:4: no moveset row of Goblin has the InputAction Gaurd\n"
         "monsters.csv:4: no moveset row of Goblin has the InputAction Kick\n"
         "monsters.csv:4: no moveset row of Goblin has the InputAction Spit\n"},
        {{[TABLE_MONSTERS] = "3,C,golem,Goblins,1,,,,,Bite Kick\n4,D,golem,Troll,1,,,,,Bite"},
         "monsters.csv:4: no moveset row has the MovesetKey Goblins; did you mean Goblin?\n"
         "monsters.csv:5: no moveset row has the MovesetKey Troll\n"},
        {{"3,Any,Kick,,,,,1", [TABLE_MONSTERS] = "3,C,golem,Goblin,1,,,,,Kick"}, ""},
        {{"3,Goblin,Any,,,,,1", [TABLE_MONSTERS] = "3,C,golem,Goblin,1,,,,,Kick"}, ""},
        {{"3,Any,Any,,,,,1", [TABLE_MONSTERS] = "3,C,golem,Goblin,1,,,,,Kick"}, ""},

        {{[TABLE_ACTIONS] = "7,,,Other"},
         "actions.csv:4: no moveset row or chain leads to action 7\n"
         "actions.csv:4: action 7 has no animation, so it never starts\n"},
        {{"3,Goblin,Kick,,,,,3", "3,,,Other,,,,,,,,,4\n4,,,Other,,,,,,,,,5\n5,,,Other,,,,,,,,,3",
          "13,3,,,,,,,,,,1\n15,5,,,,,,,,,,1"},
         "actions.csv:5: action 4 has no animation, so it never starts\n"},
        {{[TABLE_ANIMATIONS] = "3,2,Left,,,,,,,,,1\n4,2,,,,,,,,,,1"},
         "animations.csv:5: this row is never chosen: line 3 has its conditions, and wins\n"},

        {{[TABLE_WINDOWS] = "1,1,Hit,0.1,0.5\n2,1,Hit,0.499,0.501\n3,1,Cancel,0.5,0.6\n"
                            "4,2,Parry,0.6,0.7\n5,2,Parry,0.2,0.2\n6,1,Cancle,0,0.1"},
         "windows.csv:3: this Hit window ends at 0.501, but its animation's Length is 0.5\n"
         "windows.csv:4: this Cancel window starts at 0.5, but its animation's Length is 0.5\n"
         "windows.csv:6: this Parry window never opens: it ends as it starts\n"
         "windows.csv:7: the WindowType Cancle does nothing; did you mean Cancel?\n"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Tables *tables = clean_with(cases[i].rows);
        Errors warnings = {0};
        lint_tables(tables, shipped, &warnings);
        assert_string_equal(warnings.text, cases[i].wanted);
        tables_free(tables);
    }
}

static void a_heading_is_a_slip_only_while_its_column_is_absent(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"Runes\nId,Name,Shape,Effect,Amount,PerTuoch\n",
         "runes.csv:2: the column PerTuoch is ignored; did you mean PerTouch?\n"},
        {"Id,Name,Shape,Effect,Amount,PerTuoch,PerTouch\n", ""},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Tables *tables = tables_load(
            &(TableSources){shipped, .carried[TABLE_RUNES] = {cases[i][0], {"runes.csv", 1}}},
            &(Errors){0});
        Errors warnings = {0};
        lint_tables(tables, shipped, &warnings);
        assert_string_equal(warnings.text, cases[i][1]);
        tables_free(tables);
    }
}

// The designer's moveset has no use for most of the shipped actions.
static void a_shipped_action_may_be_idle_and_a_designers_may_not(void **state) {
    (void)state;
    char *actions = read_text(GEMREEL_ASSETS "/tables/actions.csv");
    for (int own = 0; own <= 1; own++) {
        const TableSources sources = {
            shipped, .carried = {{MOVESET_HEADER "1,Any,Any,,,,,10021,0\n", {"moveset.csv", 1}},
                                 {own ? actions : NULL, {"actions.csv", 1}}}};
        Tables *tables = tables_load(&sources, &(Errors){0});
        Errors warnings = {0};
        lint_tables(tables, shipped, &warnings);
        assert_int_equal(warnings.count, own ? tables->actions.action_count - 1 : 0);
        tables_free(tables);
    }
    free(actions);
}

#define LEVEL(name)                                                              \
    "gemreel-level 1\n" name "moves 9\ngoal a 5\nrow . . . . .\nrow . . . . .\n" \
    "row . . . . .\nrow . . . . .\nrow . . . . .\n"

static void each_slip_in_a_mods_files_has_its_warning(void **state) {
    (void)state;
    static const char *const files[][2] = {
        {"bare/clips/idle.clip", "section start 0\nat 0\nx 1"},
        {"mod/Sounds/a.ogg", ""},
        {"mod/README", ""},
        {"mod/a.clip", ""},
        {"mod/a.level", ""},
        {"mod/a.ods", ""},
        {"mod/art/cast/imp/head.svg", ""},
        {"mod/art/cast/weapons/Whip.svg", ""},
        {"mod/clips/own/hop.clip", "section leap 0\nsection land 0\nat 0\nx 1"},
        {"mod/clips/popup.clip", "at 0\nopacity 1 scale 1 x 1 y 1 lean 1"},
        {"mod/clips/walk.clip", "at 0\nopacity 1"},
        {"mod/tables/notes.csv", ""},
        {"mod/levels/a.level", LEVEL("")},
        {"mod/levels/journey/b.level", LEVEL("")},
        {"mod/levels/journey/c.level", LEVEL("name Pond\n")},
        {"mod/levels/journey/c2.level", LEVEL("name POND\n")},
        {"mod/levels/journey/c3.level", LEVEL("name Pond\n")},
        {"mod/levels/journey/c4.level", LEVEL("")},
        {"mod/levels/puzzles/d.level", LEVEL("name Pond\ngoal f 2\n")},
    };
    for (int32_t i = 0; i < COUNT_OF(files); i++) {
        assert_true(make_folders(path_folder(files[i][0]).text, &(Errors){0}));
        write_text(files[i][0], files[i][1]);
    }
    assert_true(system_make_folder("bare/levels"));
    Tables *tables = clean_with((const char *const[TABLE_COUNT]){
        "3,Player_Club,Attack,,,,,1\n4,Player_Whip,Attack,,,,,1",
        [TABLE_ANIMATIONS] = ("3,1,Left,,,own/hop,LEAP,,,,,1\n4,1,Right,,,own/hop,lnad,,,,,1\n"
                              "5,2,Left,,,idle,leap,,,,,1\n6,2,Right,,,idle,,,,,,1"),
        [TABLE_MONSTERS] =
            "3,C,golem,Goblin,1,,,,,Bite,,,imp\n4,D,golem,Goblin,1,,,,,Bite,,,ogre"});
    Errors errors = {0};
    Errors warnings = {0};
    lint_all(&(TableSources){.assets = {"bare", "mod"}}, tables, &errors, &warnings);
    tables_free(tables);
    assert_contains(errors.text,
                    "mod/clips/popup.clip:2: a channel must be opacity, scale, x or y, not 'lean'\n"
                    "mod/clips/walk.clip:2: a channel must be x, y, lift, spin,");
    assert_int_equal(errors.count, 2);
#define ASTRAY ": unused: a mod's files go in art, cards, clips, levels, sounds or tables"
    assert_string_equal(
        warnings.text,
        "mod/tables/notes.csv: unused: no table has this name\n"
        "monsters.csv:5: there is no folder art/cast/ogre, so it is drawn as its Look\n"
        "mod: there is no art/cast/weapons/Club.svg, so that weapon is drawn as the sword\n"
        "mod/a.clip" ASTRAY "\nmod/a.level" ASTRAY "\nmod/a.ods" ASTRAY "\n"
        "mod/Sounds" ASTRAY "; did you mean sounds?\n"
        "animations.csv:6: the clip idle has no section 'leap'\n"
        "animations.csv:5: the clip own/hop has no section 'lnad'; did you mean land?\n"
        "mod/levels/a.level: unused: a level goes in levels/journey or levels/puzzles\n"
        "mod/levels/journey/c3.level: left out: mod/levels/journey/c.level has the same name\n"
        "mod/levels/journey/c4.level: left out: mod/levels/journey/b.level has the same board, "
        "and no name either\n"
        "mod/levels/puzzles/d.level:3: the goal needs 2 of 'f', but the board has 0 and no more "
        "can enter\n");
}

static void a_folder_of_cards_must_be_there_if_it_is_named(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"[carousel]\ngame_cards = cards\nmember_cards =\n", ""},
        {"[carousel]\n;member_cards = old\nmember_cards = a.ini\ngame_cards = gone\n",
         "a.ini:3: carousel.member_cards names a missing folder: there is no ./a.ini\n"
         "a.ini:4: carousel.game_cards names a missing folder: there is no ./gone\n"},
    };
    fresh_folder("cards");
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Settings settings;
        Errors errors = {0};
        write_text("a.ini", cases[i][0]);
        assert_true(settings_file_read("a.ini", &settings, &errors));
        lint_settings(&settings, "a.ini", &errors);
        lint_settings(&settings, "cards", &errors); // as for a pipe, which is read only once
        assert_string_equal(errors.text, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_slip_in_a_table_has_its_warning),
        cmocka_unit_test(a_heading_is_a_slip_only_while_its_column_is_absent),
        cmocka_unit_test(a_shipped_action_may_be_idle_and_a_designers_may_not),
        cmocka_unit_test(each_slip_in_a_mods_files_has_its_warning),
        cmocka_unit_test(a_folder_of_cards_must_be_there_if_it_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
