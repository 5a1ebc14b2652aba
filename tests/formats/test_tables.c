#include "formats/table.h"
#include "support/support.h"
#include "table_fixture.h"

#include <stdlib.h>
#include <string.h>

static const char clean_windows[] =
    WINDOWS_HEADER "1,20021,Invincible,0.12,0.42,\n"
                   "2,20021,Hit,0.5,1,damage=12 reach=1.6 width=1 charge=3 stagger=0\n";

static char *canonical(TableId id, const char *text) {
    TableTexts texts = {0};
    texts.of[id] = text;
    Tables *tables = fixture_load(texts);
    char *written = fixture_text(tables, id);
    tables_free(tables);
    return written;
}

static void assert_reads_as(TableId id, const char *text, const char *wanted) {
    char *written = canonical(id, text);
    assert_string_equal(written, wanted);
    free(written);
}

static void assert_errors(TableTexts texts, const char *wanted) {
    Errors errors = {0};
    assert_null(fixture_try(texts, &errors));
    assert_string_equal(errors.text, wanted);
}

static void assert_windows_errors(const char *text, const char *wanted) {
    assert_errors((TableTexts){.of[TABLE_WINDOWS] = text}, wanted);
}

static void every_spelling_gives_one_form(void **state) {
    (void)state;
    static const char *const spellings[] = {
        clean_windows,
        "Tid;ActionAnimationTid;WindowType;StartTime;EndTime;Payload;;\r\n;;;;;;;\r\n"
        "2;20021;HIT;0,5;1,000;\"Reach=1,6; DAMAGE=12\";;\r\n1;20021;invincible;0,12;0,42;;;\r\n",
        "Windows of \"the roll\", draft\r\r"
        "payload\tEnd Time\tstart_time\tNotes\tWindowType\tActionAnimationTid\tTID\r"
        "\t.42\t0.1204\tfirst\tInvincible\t20021.0\t1\r"
        "damage = 12, reach = 1.6\t1\t5e-1\t\"two\nlines\"\tHit\t20021\t2",
        "sep=,\n" WINDOWS_HEADER "# the roll\n \"1\" , 20021 ,Invincible,\"0,12\",0.42\n\n"
        "2,20021,Hit,0.5,1,damage:12|reach:1.6\n,,,,,\n",
        "\"A title\nthat wraps\"\n\"an open quote\n"
        "\"Notes\r\n(optional)\",Tid,ActionAnimationTid,WindowType,\"Start\nTime\",EndTime,"
        "Payload\n"
        ",1,20021,Invincible,0.12,0.42,\n,2,20021,Hit,0.5,1,damage=12 reach=1.6\n",
    };
    for (int32_t i = 0; i < COUNT_OF(spellings); i++) {
        assert_reads_as(TABLE_WINDOWS, spellings[i], clean_windows);
    }
}

static void the_canonical_form_reads_back_unchanged(void **state) {
    (void)state;
    Tables *tables = fixture_load((TableTexts){0});
    for (TableId id = 0; id < TABLE_COUNT; id++) {
        char *text = fixture_text(tables, id);
        assert_reads_as(id, text, text);
        free(text);
    }
    tables_free(tables);
}

static void text_stays_on_one_line_and_is_never_a_formula(void **state) {
    (void)state;
    static const char written[] = WINDOWS_HEADER "1,20021,'@Own,0,1,'=SUM(A1)\n"
                                                 "2,20021,'@Own,0,1,\"'-1;\"\"two\"\", lines\"\n"
                                                 "3,20021,'@Own,0,1,''+kept\n"
                                                 "4,20021,'@Own,0,1,'tis 100%s\n";
    static const char typed[] = WINDOWS_HEADER "1,20021,@Own,0,1,=SUM(A1)\n"
                                               "2,20021,@OWN,0,1,\"-1;\"\"two\"\",\r\nlines\"\n"
                                               "3,20021,@own,0,1,''+kept\n"
                                               "4,20021,@own,0,1,'tis 100%s\n";
    assert_reads_as(TABLE_WINDOWS, typed, written);
    assert_reads_as(TABLE_WINDOWS, written, written);
    Tables *tables = fixture_load((TableTexts){.of[TABLE_WINDOWS] = written});
    assert_string_equal(tables->actions.windows[0].payload_text, "=SUM(A1)");
    tables_free(tables);
}

static void all_errors_are_reported_at_once(void **state) {
    (void)state;
    assert_errors(
        (TableTexts){{
            [TABLE_MOVESET] = MOVESET_HEADER "1,Any,Dodge,Fierce,,,,7,0\n"
                                             "2,Any,Two words,,,,,8,0\n",
            [TABLE_ACTIONS] = "A title\n" ACTIONS_HEADER "7,\"Two\nlines\",,Dodge,0,,0,0,0,,,\n"
                              "7,Again,,Leap,0,,0,0,0,maybe,,\n",
            [TABLE_ANIMATIONS] = ANIMATIONS_HEADER "9,7,,,,,,0,0,0,,1,0\n"
                                                   "10,7,,,,../secret,,-1,0,0,,,0\n",
            [TABLE_WINDOWS] = "Tid,ActionAnimationTid,WindowType,StartTime,EndTime\n"
                              "1,9,Cancel,0.5,0.4\n"
                              "2,11,Cancel,0.5,soon\n",
        }},
        "moveset.csv:2: CombatStance (column 4) must be Any, Relaxed or Combat, not 'Fierce'\n"
        "moveset.csv:3: InputAction (column 3) must be one word, not 'Two words'\n"
        "actions.csv:5: ActionType (column 4) must be Dodge, Attack, Guard or Other, not 'Leap'\n"
        "actions.csv:5: bLocksMovement (column 10) must be true or false, not 'maybe'\n"
        "actions.csv:5: Tid (column 1) 7 is a duplicate of line 3\n"
        "animations.csv:2: PlayRate (column 8) must be a number from 0.001 to 1000, not '0'\n"
        "animations.csv:3: PlayRate (column 8) must be a number from 0.001 to 1000, not '-1'\n"
        "animations.csv:3: Length (column 12) is empty\n"
        "animations.csv:3: MontagePath (column 6) must be a path inside the clips folder, not "
        "'../secret'\n"
        "windows.csv:1: the column Payload is missing\n"
        "windows.csv:2: EndTime (column 5) is 0.4, before its StartTime of 0.5\n"
        "windows.csv:3: EndTime (column 5) must be a number from 0 to 3600, not 'soon'\n"
        "moveset.csv:3: ActionTid (column 8) refers to 8, which is no Tid in actions.csv\n"
        "windows.csv:3: ActionAnimationTid (column 2) refers to 11, which is no Tid in "
        "animations.csv\n");
}

static void lines_are_counted_past_a_header_that_wraps(void **state) {
    (void)state;
    assert_windows_errors(
        "Tid,ActionAnimationTid,WindowType,StartTime,EndTime,Payload,\"My\nnotes\"\n"
        "1,20021,Cancel,0.5,0.4\n",
        "windows.csv:3: EndTime (column 5) is 0.4, before its StartTime of 0.5\n");
}

static void a_damaged_file_is_never_misread(void **state) {
    (void)state;
    assert_windows_errors("", "windows.csv:1: no header: one of the first 50 lines must name the "
                              "columns (Tid, ActionAnimationTid...)\n");
    assert_windows_errors(WINDOWS_HEADER "1,20021,Cancel,0,45,0,65\n",
                          "windows.csv:2: column 7 is past the header's last; a cell that holds "
                          "the separator needs quotes\n");
    assert_windows_errors(WINDOWS_HEADER "#REF!,20021,Cancel,0,1,\n",
                          "windows.csv:2: Tid (column 1) must be a whole number from 1 to "
                          "2147483647, not '#REF!'\n");
    assert_windows_errors(
        WINDOWS_HEADER "1,20021,Can\"cel,0,1,\n2,20021,Cancel,0\n3,20021,Own,0,1,\"open\n\n",
        "windows.csv:2: column 3 has a stray quote: put the cell in quotes, and write \"\"\n"
        "windows.csv:3: EndTime (column 5) is empty\n"
        "windows.csv:4: column 6 has a quote that is never closed\n");
    assert_windows_errors("EndTime," WINDOWS_HEADER,
                          "windows.csv:1: EndTime (column 1) comes again as column 6\n");
}

static void a_payload_is_checked(void **state) {
    (void)state;
    assert_windows_errors(
        WINDOWS_HEADER "1,20021,Hit,0,1,damge=3 reach=far\n2,20021,Parry,0,1,damage=1\n"
                       "3,20021,Hit,0,1,damage=1 damage=2\n",
        "windows.csv:2: Payload (column 6) of a Hit window takes charge, stagger, damage, reach, "
        "width, past_dodge, past_guard, no_parry, chase, steal, chains, crates, ice or fire, not "
        "'damge'\n"
        "windows.csv:2: Payload (column 6) must give reach a number from 0 to 1000, not 'far'\n"
        "windows.csv:3: Payload (column 6) of a Parry window takes charge or stagger, not "
        "'damage'\n"
        "windows.csv:4: Payload (column 6) gives damage twice\n");
}

static void the_cast_needs_a_dummy_and_a_monster(void **state) {
    (void)state;
    static const char monsters[] = MONSTERS_HEADER "1,Imp,goblin,Goblin,10,1,,2,1,Attack\n";
    assert_errors(
        (TableTexts){.of[TABLE_MONSTERS] = monsters},
        "monsters.csv:2: RestMax (column 9) is 1, before its RestMin of 2\n"
        "monsters.csv:1: there must be a row whose Look is dummy, for the yard, and another for "
        "the ladder\n");
}

static void a_table_without_rows_is_safe_or_an_error(void **state) {
    (void)state;
    TableTexts texts = {{MOVESET_HEADER, ACTIONS_HEADER, ANIMATIONS_HEADER, WINDOWS_HEADER}};
    Tables *tables = fixture_load(texts);
    assert_null(action_tables_choose(&tables->actions, &(Situation){0}));
    assert_null(action_tables_action(&tables->actions, 1));
    tables_free(tables);
    texts.of[TABLE_MONSTERS] = MONSTERS_HEADER;
    Errors errors = {0};
    assert_null(fixture_try(texts, &errors));
    assert_contains(errors.text, "monsters.csv:1: there must be a row");
}

static void write_replacements(const char *clip) {
    char animations[512];
    snprintf(animations, sizeof animations, ANIMATIONS_HEADER "2,1,,,,%s,,1,0,0,FALSE,1,0\n", clip);
    assert_true(system_make_folder("own"));
    write_text("own/moveset.csv", "\xEF\xBB\xBF" MOVESET_HEADER "1,player_unarmed,Hop,,,,,1,0\n");
    write_text("own/actions.csv", ACTIONS_HEADER "1,Hop,,Dodge,1,Instant,0,0,0,TRUE,,\n");
    write_text("own/animations.csv", animations);
    write_text("own/windows.csv", WINDOWS_HEADER);
}

static void a_folder_replaces_only_the_tables_that_it_has(void **state) {
    (void)state;
    write_replacements("roll_forward.clip");
    Errors errors = {0};
    Tables *tables = tables_load(
        &(TableSources){.assets.shipped = GEMREEL_ASSETS, .replacements = "own"}, &errors);
    assert_string_equal(errors.text, "");
    assert_string_equal(tables->actions.moveset[0].key.text, "Player_Unarmed");
    assert_string_equal(tables->actions.animations[0].clip, "roll_forward");
    assert_int_equal(tables->actions.own_input_count, 1);
    assert_true(tables->actions.monster_count > 1);
    tables_free(tables);

    assert_null(tables_load(
        &(TableSources){.assets.shipped = GEMREEL_ASSETS, .replacements = "absent"}, &errors));
    assert_string_equal(errors.text, "absent: this is not a folder of tables\n");
}

static void a_missing_clip_is_an_error_except_in_a_recording(void **state) {
    (void)state;
    write_replacements("no_such_clip");
    Errors errors = {0};
    TableSources sources = {.assets.shipped = GEMREEL_ASSETS, .replacements = "own"};
    assert_null(tables_load(&sources, &errors));
    assert_contains(errors.text,
                    "own/animations.csv:2: MontagePath (column 6) names a missing clip");

    char *text = read_text("own/animations.csv");
    sources.carried[TABLE_ANIMATIONS] = (TableText){text, {"a.replay", 9}};
    Tables *tables = tables_load(&sources, &errors);
    assert_non_null(tables);
    tables_free(tables);
    free(text);
}

static void limits_are_exact(void **state) {
    (void)state;
    char *text = calloc(TABLE_BYTE_LIMIT + 1, 1);
    assert_non_null(text);
    char *end = text + sprintf(text, WINDOWS_HEADER);
    for (int row = 1; row <= TABLE_ROW_LIMIT; row++) {
        end += sprintf(end, "%d,20021,Own,0,1,\n", row);
    }
    tables_free(fixture_load((TableTexts){.of[TABLE_WINDOWS] = text}));
    sprintf(end, "999999,20021,Own,0,1,\nnot read");
    assert_windows_errors(text, "windows.csv:100002: too many rows: the limit is 100000\n");

    sprintf(text, WINDOWS_HEADER "1,20021,Own,0,1,%0*d\n", TABLE_TEXT_LIMIT + 1, 0);
    assert_windows_errors(
        text, "windows.csv:2: Payload (column 6) is too long: the limit is 1000 bytes\n");

    write_replacements("");
    write_bytes("own/windows.csv", memset(text, '\n', TABLE_BYTE_LIMIT + 1), TABLE_BYTE_LIMIT + 1);
    Errors errors = {0};
    assert_null(tables_load(
        &(TableSources){.assets.shipped = GEMREEL_ASSETS, .replacements = "own"}, &errors));
    assert_contains(errors.text, "too large: the limit is 16 MiB");
    free(text);
}

static void a_number_that_may_be_in_thousands_is_never_guessed(void **state) {
    (void)state;
    static const char *const rows[][3] = {
        // Health and Speed; the separator; the error, or the two as they are read
        {"\"1,200\",1.8", ",", "has '1,200', which could be 1200 or 1.2:"},
        {"\"1,200\",2", ",", "has '1,200', which could be 1200 or 1.2:"},
        {"1.200;1,8", ";", "has '1.200', which could be 1200 or 1,2:"},
        {"1.200,\"1,8\"", ",", "has '1.200', which could be 1200 or 1,2:"},
        {"1.125,2", ",", ",1.125,2,"},
        {"1.125;1.8", ";", ",1.125,1.8,"},
        {"1,125;0,250", ";", ",1.125,0.25,"},
        {"\"1,125\",\"0,250\"", ",", ",1.125,0.25,"},
        {"1200,\"1,125\"", ",", ",1200,1.125,"},
        {"\"120,500\",1.8", ",", ",120.5,1.8,"},
    };
    for (int32_t i = 0; i < COUNT_OF(rows); i++) {
        char plain[] =
            MONSTERS_HEADER "2,D,dummy,D,9,0,1,0,0,Attack\n1,G,goblin,G,@,1,0,0,Attack\n";
        for (char *comma = plain; (comma = strchr(comma, ',')) != NULL; comma++) {
            *comma = rows[i][1][0];
        }
        char text[256];
        const size_t split = strcspn(plain, "@");
        snprintf(text, sizeof text, "%.*s%s%s", (int)split, plain, rows[i][0], plain + split + 1);
        Errors errors = {0};
        Tables *tables = fixture_try((TableTexts){.of[TABLE_MONSTERS] = text}, &errors);
        char *written = tables ? fixture_text(tables, TABLE_MONSTERS) : NULL;
        assert_contains(written ? written : errors.text, rows[i][2]);
        free(written);
        tables_free(tables);
    }
    assert_windows_errors(WINDOWS_HEADER "1,20021,Hit,0.5,1,\"damage=1,200\"\n",
                          "windows.csv:2: Payload (column 6) has '1,200', which could be 1200 or "
                          "1.2: write the one that you mean\n");
}

static void a_chain_an_animation_and_a_weapon_must_name_what_is_there(void **state) {
    (void)state;
    assert_errors(
        (TableTexts){{
            MOVESET_HEADER "1,Player_Club,Attack,,,Club,,7,0\n2,Any,Attack,,,Whip,,7,0\n",
            "NextActionTid," ACTIONS_HEADER "8,7,,,Attack\n",
            ANIMATIONS_HEADER "1,7,,,club,,,,,,,1\n2,9,,,Axe,,,,,,,1\n",
            WINDOWS_HEADER,
            MONSTERS_HEADER "1,Post,dummy,Post,5,,,,,Attack\n",
        }},
        "actions.csv:2: NextActionTid (column 1) refers to 8, which is no Tid in actions.csv\n"
        "animations.csv:3: ActionTid (column 2) refers to 9, which is no Tid in actions.csv\n"
        "moveset.csv:3: WeaponType (column 6) must be Any, Unarmed, SwordShield, GreatSword or "
        "Club, not 'Whip'\n"
        "animations.csv:3: WeaponType (column 5) must be Any, Unarmed, SwordShield, GreatSword or "
        "Club, not 'Axe'\n"
        "monsters.csv:1: there must be a row whose Look is dummy, for the yard, and another for "
        "the ladder\n");
}

static void there_are_fifteen_weapons_at_most(void **state) {
    (void)state;
    char text[1024];
    char *end = text + sprintf(text, MOVESET_HEADER);
    for (int weapon = 4; weapon <= 15; weapon++) {
        end += sprintf(end, "%d,Player_W%d,Attack,,,,,10021,0\n", weapon, weapon);
    }
    tables_free(fixture_load((TableTexts){{text}}));
    sprintf(end, "16,Player_W16,Attack,,,,,10021,0\n");
    assert_errors((TableTexts){{text}},
                  "moveset.csv:14: MovesetKey (column 2) adds too many weapons: the limit is 15\n");
}

static void each_source_of_a_table_wins_over_those_after_it(void **state) {
    (void)state;
    static const char *const folders[] = {"option", "replay", "mod/tables"};
    for (int32_t i = 0; i < COUNT_OF(folders); i++) {
        char text[128];
        snprintf(text, sizeof text, "Id,Name,Shape,Effect,Amount\n1,%s,x,Health,1\n", folders[i]);
        assert_true(make_folders(folders[i], &(Errors){0}));
        write_text(path_join(folders[i], "runes.csv").text, text);
    }
    for (int32_t i = 0; i < COUNT_OF(folders); i++) {
        const TableSources sources = {{GEMREEL_ASSETS, "mod"},
                                      .replacements = i < 1 ? "option" : NULL,
                                      .of_replay = i < 2 ? "replay" : NULL};
        Tables *tables = tables_load(&sources, &(Errors){0});
        assert_string_equal(tables->runes.rows[0].name, folders[i]);
        tables_free(tables);
    }
    Errors errors = {0};
    assert_null(tables_load(&(TableSources){.assets = {"nowhere", "mod"}}, &errors));
    assert_contains(errors.text, "nowhere: tables/monsters.csv is missing\n");
    assert_int_equal(errors.count, TABLE_COUNT - 1);
}

static void a_missing_clip_is_sought_in_the_mod_if_there_is_one(void **state) {
    (void)state;
    write_replacements("hop");
    for (int modded = 0; modded <= 1; modded++) {
        Errors errors = {0};
        const TableSources sources = {{GEMREEL_ASSETS, modded ? "mod" : NULL},
                                      .replacements = "own"};
        assert_null(tables_load(&sources, &errors));
        assert_contains(errors.text, modded ? "there is no mod/clips/hop.clip\n"
                                            : "there is no " GEMREEL_ASSETS "/clips/hop.clip\n");
    }
}

static void a_fault_is_told_once_and_blames_no_other_row_or_table(void **state) {
    (void)state;
    assert_windows_errors(
        WINDOWS_HEADER "1,20021,Own,0,1,,x\r\n2,20021,Own,0,1\r\n2,20021,Own,0,1\r\n"
                       "2,20021,Own,0,1\r\n",
        "windows.csv:2: column 7 is past the header's last; a cell that holds the separator needs "
        "quotes\n"
        "windows.csv:4: Tid (column 1) 2 is a duplicate of line 3\n"
        "windows.csv:5: Tid (column 1) 2 is a duplicate of line 3\n");
    assert_errors((TableTexts){{[TABLE_ACTIONS] = "", [TABLE_MONSTERS] = ""}},
                  "actions.csv:1: no header: one of the first 50 lines must name the columns (Tid, "
                  "Name...)\nmonsters.csv:1: no header: one of the first 50 lines must name the "
                  "columns (Tid, Name...)\n");
}

static void
only_decimal_columns_and_then_the_separator_say_which_the_decimal_mark_is(void **state) {
    (void)state;
    assert_reads_as(TABLE_RUNES, "Id;Name;Shape;Effect;Amount\n1;Mr. A;x.;Health;1,125\n",
                    "Id,Name,Shape,Effect,Amount\n1,Mr. A,x,Health,1.125\n");
}

static void a_table_for_a_person_to_read_has_its_control_codes_escaped(void **state) {
    (void)state;
    Tables *tables = fixture_load(
        (TableTexts){.of[TABLE_WINDOWS] = WINDOWS_HEADER "1,20021,Own,0,1,a  b\x7F\x02\n"});
    FILE *out = fopen("printed.csv", "wb");
    tables_print(tables, TABLE_WINDOWS, out);
    tables_write(tables, TABLE_WINDOWS, "", out);
    fclose(out);
    tables_free(tables);
    assert_file_holds("printed.csv", WINDOWS_HEADER "1,20021,Own,0,1,a  b\\x7F\n" WINDOWS_HEADER
                                                    "1,20021,Own,0,1,a  b\x7F\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_gives_one_form),
        cmocka_unit_test(the_canonical_form_reads_back_unchanged),
        cmocka_unit_test(text_stays_on_one_line_and_is_never_a_formula),
        cmocka_unit_test(all_errors_are_reported_at_once),
        cmocka_unit_test(lines_are_counted_past_a_header_that_wraps),
        cmocka_unit_test(a_damaged_file_is_never_misread),
        cmocka_unit_test(a_payload_is_checked),
        cmocka_unit_test(the_cast_needs_a_dummy_and_a_monster),
        cmocka_unit_test(a_table_without_rows_is_safe_or_an_error),
        cmocka_unit_test(a_folder_replaces_only_the_tables_that_it_has),
        cmocka_unit_test(a_missing_clip_is_an_error_except_in_a_recording),
        cmocka_unit_test(limits_are_exact),
        cmocka_unit_test(a_number_that_may_be_in_thousands_is_never_guessed),
        cmocka_unit_test(a_chain_an_animation_and_a_weapon_must_name_what_is_there),
        cmocka_unit_test(there_are_fifteen_weapons_at_most),
        cmocka_unit_test(each_source_of_a_table_wins_over_those_after_it),
        cmocka_unit_test(a_missing_clip_is_sought_in_the_mod_if_there_is_one),
        cmocka_unit_test(a_fault_is_told_once_and_blames_no_other_row_or_table),
        cmocka_unit_test(only_decimal_columns_and_then_the_separator_say_which_the_decimal_mark_is),
        cmocka_unit_test(a_table_for_a_person_to_read_has_its_control_codes_escaped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
