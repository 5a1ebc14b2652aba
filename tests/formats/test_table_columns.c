// What docs/actions.md and docs/runes.md say of each column: its field, its range and its default.
#include "support/support.h"
#include "table_fixture.h"

#include <string.h>

#define TEN "abcdefghij"
#define SIXTY_THREE TEN TEN TEN TEN TEN TEN "abc"

enum { TEXT_CAPACITY = 2048 };

// In each row no two numbers are alike.
static const char *const samples[TABLE_COUNT][2] = {
    {"Tid,MovesetKey,InputAction,CombatStance,GuardState,WeaponType,DirectionRule,ActionTid,"
     "Priority,Gems",
     "1,Imp,Hop,Combat,GuardBroken,GreatSword,Right,20,-30,b heal 2"},
    {"Tid,Name,Category,ActionType,StaminaCost,StaminaCostType,MinRequiredStamina,Cooldown,"
     "InputBufferTime,bLocksMovement,bUsesRootMotion,bCanBeInterrupted,NextActionTid",
     "1,Hop,Feet,Guard,2,PerSecond,3,4,5,true,true,true,6"},
    {"Tid,ActionTid,Direction,CombatStance,WeaponType,MontagePath,StartSection,PlayRate,BlendIn,"
     "BlendOut,bUseRootMotion,Length,RootDistance",
     "1,2,Left,Combat,Unarmed,hop,start,3,4,5,true,6,-7"},
    {"Tid,ActionAnimationTid,WindowType,StartTime,EndTime,Payload",
     "1,2,Hit,0,3600,damage=1 reach=2 width=3 charge=4 stagger=5"},
    {"Tid,Name,Look,MovesetKey,Health,Speed,Power,RestMin,RestMax,Inputs,Phase2,Phase3,Arena,"
     "ArtFolder",
     "1,Imp,golem,Moves,2,3,4,0,3600,One,Two,Three,crypt,imp"},
    {"Id,Name,Shape,Effect,Amount,PerTouch", "1,Dot,x,Thorns,2,3"},
};

static Errors errors;
static Table table;

static const void *read_row(TableId id, const char *header, const char *row) {
    char text[2 * TEXT_CAPACITY];
    snprintf(text, sizeof text, "%s\n%s\n", header, row);
    table_free(&table);
    errors = (Errors){0};
    table_read(&table, tables_spec(id), text, (FileLocation){"t", 1}, &errors);
    return table.rows;
}

static int32_t position_of(TableId id, const char *column) {
    char header[TEXT_CAPACITY];
    char name[64];
    snprintf(header, sizeof header, ",%s,", samples[id][0]);
    snprintf(name, sizeof name, ",%s,", column);
    int32_t position = 0;
    for (const char *at = header; at <= strstr(header, name); at++) {
        position += *at == ',';
    }
    return position;
}

// The sample's line with that cell changed.
static void change(TableId id, int32_t line, const char *column, const char *cell, char *out) {
    const char *start = samples[id][line];
    for (int32_t i = 1; i < position_of(id, column); i++) {
        start = strchr(start, ',') + 1;
    }
    snprintf(out, TEXT_CAPACITY, "%.*s\"%s\"%s", (int)(start - samples[id][line]),
             samples[id][line], cell, start + strcspn(start, ","));
}

static const void *read_with(TableId id, const char *column, const char *cell) {
    char row[TEXT_CAPACITY];
    change(id, 1, column, cell, row);
    return read_row(id, samples[id][0], row);
}

static const void *sound_with(TableId id, const char *column, const char *cell) {
    const void *row = read_with(id, column, cell);
    assert_string_equal(errors.text, "");
    return row;
}

static void refused_with(TableId id, const char *column, const char *cell, const char *cause) {
    char wanted[TEXT_CAPACITY];
    snprintf(wanted, sizeof wanted, "t:2: %s (column %d) %s", column, (int)position_of(id, column),
             cause);
    read_with(id, column, cell);
    assert_contains(errors.text, wanted);
    assert_int_equal(errors.count, 1);
}

static void assert_written(TableId id, const char *row) {
    char wanted[TEXT_CAPACITY];
    snprintf(wanted, sizeof wanted, "%s\n%s\n", samples[id][0], row);
    FILE *out = fopen("written.csv", "wb");
    assert_non_null(out);
    table_write(&table, "", TEXT_AS_IS, out);
    fclose(out);
    assert_file_holds("written.csv", wanted);
}

static void each_column_fills_its_own_field(void **state) {
    (void)state;
    const MovesetRow *move = sound_with(TABLE_MOVESET, "Tid", "1");
    assert_string_equal(move->key.text, "Imp");
    assert_string_equal(move->input.text, "Hop");
    assert_string_equal(move->weapon_name.text, "GreatSword");
    assert_string_equal(stance_words.names[move->stance], "Combat");
    assert_string_equal(guard_words.names[move->guard], "GuardBroken");
    assert_string_equal(direction_words.names[move->direction], "Right");
    assert_true(move->action == 20 && move->priority == -30);

    const ActionRow *action = sound_with(TABLE_ACTIONS, "bLocksMovement", "false");
    assert_string_equal(action->name, "Hop");
    assert_string_equal(action->category, "Feet");
    assert_true(action->type == ACTION_GUARD && action->cost_type == COST_PER_SECOND);
    assert_true(action->cost == 2000 && action->min_stamina == 3000 && action->cooldown == 4000);
    assert_true(action->buffer_time == 5000 && action->next == 6);
    assert_true(!action->locks_movement && action->uses_root_motion && action->can_be_interrupted);
    action = sound_with(TABLE_ACTIONS, "bUsesRootMotion", "");
    assert_true(action->locks_movement && !action->uses_root_motion && action->can_be_interrupted);

    const AnimationRow *animation = sound_with(TABLE_ANIMATIONS, "Tid", "1");
    assert_string_equal(animation->clip, "hop");
    assert_string_equal(animation->section, "start");
    assert_true(animation->action == 2 && animation->play_rate == 3000);
    assert_true(animation->blend_in == 4000 && animation->blend_out == 5000);
    assert_true(animation->length == 6000 && animation->root_distance == -7000);

    const MonsterRow *monster = sound_with(TABLE_MONSTERS, "RestMin", "5");
    assert_true(monster->health == 2000 && monster->speed == 3000 && monster->power == 4);
    assert_true(monster->rest_min == 5000 && monster->rest_max == 3600000);
    const char *const texts[][2] = {{monster->name, "Imp"},        {monster->moveset.text, "Moves"},
                                    {monster->inputs[0], "One"},   {monster->inputs[1], "Two"},
                                    {monster->inputs[2], "Three"}, {monster->arena, "crypt"},
                                    {monster->art, "imp"}};
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        assert_string_equal(texts[i][0], texts[i][1]);
    }

    const RuneRow *rune = sound_with(TABLE_RUNES, "Id", "1");
    assert_true(rune->effect == RUNE_THORNS && rune->amount == 2000 && rune->per_touch == 3000);
    for (TableId id = 0; id < TABLE_COUNT; id++) {
        read_row(id, samples[id][0], samples[id][1]);
        assert_written(id, samples[id][1]);
    }
}

static void each_number_has_its_range(void **state) {
    (void)state;
    static const struct {
        TableId id;
        const char *column;
        const char *range;
    } cases[] = {
        {TABLE_MOVESET, "ActionTid", "whole number from 1 to 2147483647"},
        {TABLE_MOVESET, "Priority", "whole number from -2147483648 to 2147483647"},
        {TABLE_ACTIONS, "StaminaCost", "number from 0 to 1000000"},
        {TABLE_ACTIONS, "MinRequiredStamina", "number from 0 to 1000000"},
        {TABLE_ACTIONS, "Cooldown", "number from 0 to 3600"},
        {TABLE_ACTIONS, "InputBufferTime", "number from 0 to 3600"},
        {TABLE_ACTIONS, "NextActionTid", "whole number from 0 to 2147483647"},
        {TABLE_ANIMATIONS, "PlayRate", "number from 0.001 to 1000"},
        {TABLE_ANIMATIONS, "BlendIn", "number from 0 to 3600"},
        {TABLE_ANIMATIONS, "BlendOut", "number from 0 to 3600"},
        {TABLE_ANIMATIONS, "Length", "number from 0 to 3600"},
        {TABLE_ANIMATIONS, "RootDistance", "number from -1000 to 1000"},
        {TABLE_WINDOWS, "StartTime", "number from 0 to 3600"},
        {TABLE_WINDOWS, "EndTime", "number from 0 to 3600"},
        {TABLE_MONSTERS, "Health", "number from 1 to 100000"},
        {TABLE_MONSTERS, "Speed", "number from 0 to 20"},
        {TABLE_MONSTERS, "Power", "whole number from 0 to 1000"},
        {TABLE_MONSTERS, "RestMin", "number from 0 to 3600"},
        {TABLE_MONSTERS, "RestMax", "number from 0 to 3600"},
        {TABLE_RUNES, "Amount", "number from 0 to 10000"},
        {TABLE_RUNES, "PerTouch", "number from 0 to 10000"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        char cause[128];
        snprintf(cause, sizeof cause, "must be a %s, not 'lots%%'\n", cases[i].range);
        refused_with(cases[i].id, cases[i].column, "lots%", cause);
    }
}

static void only_some_cells_and_columns_may_be_left_out(void **state) {
    (void)state;
    static const char *const needed[TABLE_COUNT] = {
        " Tid ActionTid ",
        " Tid ActionType ",
        " Tid ActionTid Length ",
        " Tid ActionAnimationTid WindowType StartTime EndTime ",
        " Tid Name Look MovesetKey Health Inputs ",
        " Id Shape Effect Amount "};
    static const char optional[] = " Gems NextActionTid Phase2 Phase3 Arena ArtFolder PerTouch ";
    for (TableId id = 0; id < TABLE_COUNT; id++) {
        for (int32_t i = 0; i < tables_spec(id)->column_count; i++) {
            const char *column = tables_spec(id)->columns[i].name;
            char word[64];
            snprintf(word, sizeof word, " %s ", column);
            if (strstr(needed[id], word)) {
                refused_with(id, column, "", "is empty\n");
            } else {
                sound_with(id, column, "");
            }
            char text[TEXT_CAPACITY];
            change(id, 0, column, "Remarks", text);
            read_row(id, text, samples[id][1]);
            snprintf(text, sizeof text, "t:1: the column %s is missing\n", column);
            assert_string_equal(errors.text, strstr(optional, word) ? "" : text);
        }
    }
}

static void an_empty_cell_has_its_default(void **state) {
    (void)state;
    static const struct {
        TableId id;
        const char *typed;
        const char *meant;
    } cases[] = {
        {TABLE_MOVESET, "1,,,,,,,2", "1,Any,Any,Any,Any,Any,Any,2,0,"},
        {TABLE_MOVESET, "1,any,dodge,ANY,none,unarmed,,2", "1,Any,Dodge,Any,None,Unarmed,Any,2,0,"},
        {TABLE_ACTIONS, "1,,,Other", "1,,,Other,0,Instant,0,0,0,false,false,false,"},
        {TABLE_ANIMATIONS, "1,2,,,,,,,,,,3", "1,2,Any,Any,Any,,,1,0,0,false,3,0"},
        {TABLE_WINDOWS, "1,2,hit,3,4",
         "1,2,Hit,3,4,damage=10 reach=1.8 width=1 charge=3 stagger=0"},
        {TABLE_WINDOWS, "1,2,parry,3,4", "1,2,Parry,3,4,charge=3 stagger=1.2"},
        {TABLE_MONSTERS, "1,A,dummy,B,2,,,,,C", "1,A,dummy,B,2,0,100,0,0,C,,,,"},
        {TABLE_RUNES, "1,,x,Health,2", "1,,x,Health,2,0"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        read_row(cases[i].id, samples[cases[i].id][0], cases[i].typed);
        assert_written(cases[i].id, cases[i].meant);
    }
}

static void a_percentage_is_a_fraction_except_in_power_and_a_runes_amounts(void **state) {
    (void)state;
    assert_int_equal(((const MonsterRow *)sound_with(TABLE_MONSTERS, "Power", "120%"))->power, 120);
    assert_int_equal(((const MonsterRow *)sound_with(TABLE_MONSTERS, "Speed", "120 %"))->speed,
                     1200);
    assert_int_equal(((const RuneRow *)sound_with(TABLE_RUNES, "Amount", "7.5%"))->amount, 7500);
    assert_int_equal(((const RuneRow *)sound_with(TABLE_RUNES, "PerTouch", "5%"))->per_touch, 5000);
    refused_with(TABLE_MOVESET, "Priority", "100%",
                 "must be a whole number from -2147483648 to 2147483647, not '100%'");
}

static void only_what_may_be_in_the_thousands_is_doubted(void **state) {
    (void)state;
    static const char doubt[] =
        "has '2,000', which could be 2000 or 2: write the one that you mean";
    refused_with(TABLE_ACTIONS, "StaminaCost", "2,000", doubt);
    refused_with(TABLE_ACTIONS, "MinRequiredStamina", "2,000", doubt);
    refused_with(TABLE_RUNES, "Amount", "2,000", doubt);
    refused_with(TABLE_RUNES, "PerTouch", "10,000", "has '10,000', which could be 10000 or 10:");
    sound_with(TABLE_RUNES, "PerTouch", "10,001");
    refused_with(TABLE_RUNES, "Amount", "\u00A02,000\u00A0", doubt);
    sound_with(TABLE_ACTIONS, "Cooldown", "2,000");
    sound_with(TABLE_WINDOWS, "Payload", "reach=1,000");
}

static void true_and_false_are_read_in_excels_languages(void **state) {
    (void)state;
    static const char *const pairs[][2] = {
        {"FALSE", "TRUE"},       {"FALSCH", "WAHR"},  {"FAUX", "VRAI"},   {"FALSO", "VERDADERO"},
        {"FALSO", "VERDADEIRO"}, {"FALSO", "VERO"},   {"ONWAAR", "WAAR"}, {"FAŁSZ", "PRAWDA"},
        {"ЛОЖЬ", "ИСТИНА"},      {"YANLIŞ", "DOĞRU"}, {"FALSKT", "SANT"}, {"FALSK", "SAND"},
        {"USANN", "SANN"},       {"EPÄTOSI", "TOSI"}, {"HAMIS", "IGAZ"},  {"NEPRAVDA", "PRAVDA"}};
    for (int32_t i = 0; i < 2 * COUNT_OF(pairs); i++) {
        const ActionRow *action = sound_with(TABLE_ACTIONS, "bLocksMovement", pairs[i / 2][i % 2]);
        assert_int_equal(action->locks_movement, i % 2);
    }
}

static void each_key_of_a_payload_has_its_field_and_its_limit(void **state) {
    (void)state;
    static const struct {
        const char *key;
        size_t offset;
        int limit;
    } keys[] = {
        {"damage", offsetof(Payload, damage), 10000},
        {"reach", offsetof(Payload, reach), 1000},
        {"width", offsetof(Payload, width), 1000},
        {"charge", offsetof(Payload, charge), 1000},
        {"stagger", offsetof(Payload, stagger), 60},
        {"past_dodge", offsetof(Payload, past_dodge), 100},
        {"past_guard", offsetof(Payload, past_guard), 100},
        {"no_parry", offsetof(Payload, no_parry), 1},
        {"chase", offsetof(Payload, chase), 20},
        {"steal", offsetof(Payload, trick_cells), 16},
        {"chains", offsetof(Payload, trick_cells), 16},
        {"crates", offsetof(Payload, trick_cells), 16},
        {"ice", offsetof(Payload, trick_cells), 16},
        {"fire", offsetof(Payload, trick_cells), 16},
    };
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        char cell[64];
        char cause[128];
        snprintf(cell, sizeof cell, "%s=%d", keys[i].key, keys[i].limit);
        const WindowRow *window = sound_with(TABLE_WINDOWS, "Payload", cell);
        int32_t value = 0;
        memcpy(&value, (const char *)&window->payload + keys[i].offset, sizeof value);
        assert_int_equal(value, keys[i].limit * MILLI);
        snprintf(cause, sizeof cause, "must give %s a number from 0 to %d, not", keys[i].key,
                 keys[i].limit);
        snprintf(cell, sizeof cell, "%s=%d.01", keys[i].key, keys[i].limit);
        refused_with(TABLE_WINDOWS, "Payload", cell, cause);
        snprintf(cell, sizeof cell, "%s=-0.01", keys[i].key);
        refused_with(TABLE_WINDOWS, "Payload", cell, cause);
    }
    refused_with(TABLE_WINDOWS, "Payload", "steal=1 ice=2", "gives a second trick, ice\n");
    refused_with(TABLE_WINDOWS, "Payload", "fire=1 steal=2", "gives a second trick, steal\n");
    sound_with(TABLE_WINDOWS, "Payload", "crates=4,chase=2,05,past_guard=3,9;no_parry=0, width=1");
    assert_written(TABLE_WINDOWS, "1,2,Hit,0,3600,damage=10 reach=1.8 width=1 charge=3 stagger=0 "
                                  "past_guard=3.9 chase=2.05 crates=4");
}

static void gems_give_what_is_listed_and_otherwise_strike(void **state) {
    (void)state;
    static const char *const sources[SOURCE_COUNT] = {"a", "b", "c",       "d",      "e",
                                                      "f", "g", "cascade", "special"};
    for (int32_t listed = 0; listed < SOURCE_COUNT; listed++) {
        char cell[64];
        snprintf(cell, sizeof cell, "%s heal 0; %s shield 100", sources[listed], sources[listed]);
        const Gain *gains = ((const MovesetRow *)sound_with(TABLE_MOVESET, "Gems", cell))->gains;
        for (int32_t i = 0; i < SOURCE_COUNT; i++) {
            assert_int_equal(gains[i].boon, i == listed ? BOON_SHIELD : BOON_STRIKE);
            assert_int_equal(gains[i].amount, i == listed ? 100000 : i < SOURCE_CASCADE ? 1000 : 0);
        }
    }
    static const char *const bad[] = {"h heal 1", "a luck 1", "a heal", "a heal -0.01",
                                      "a heal 1; b heal 100.01"};
    for (int32_t i = 0; i < COUNT_OF(bad); i++) {
        refused_with(TABLE_MOVESET, "Gems", bad[i],
                     "must list a to g, cascade or special, each with strike, heal, stamina or "
                     "shield and a number from 0 to 100, not");
    }
}

static void names_and_paths_keep_to_their_limits(void **state) {
    (void)state;
    static const struct {
        TableId id;
        const char *column;
        const char *longest;
        const char *cause;
        const char *bad[5];
    } cases[] = {
        {TABLE_MOVESET,
         "InputAction",
         SIXTY_THREE,
         "must be one name of up to 63 bytes, not",
         {SIXTY_THREE "d", "Hop,Skip"}},
        {TABLE_ANIMATIONS,
         "MontagePath",
         "own/a.b",
         "must be a path inside the clips folder, not",
         {"/hop", "a/../b", "a\\b", "c:hop"}},
        {TABLE_MONSTERS,
         "Arena",
         TEN TEN,
         "must be a plain name of up to 20 bytes, not",
         {(TEN TEN "a"), "a.svg", "a/b", "a\\b", "c:a"}},
        {TABLE_MONSTERS,
         "ArtFolder",
         SIXTY_THREE,
         "must be the name of a folder in art/cast, of up to 63 bytes, not",
         {SIXTY_THREE "d", "..", "a/b", "a\\b", "c:a"}},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        sound_with(cases[i].id, cases[i].column, cases[i].longest);
        for (int32_t j = 0; j < COUNT_OF(cases[i].bad) && cases[i].bad[j]; j++) {
            refused_with(cases[i].id, cases[i].column, cases[i].bad[j], cases[i].cause);
        }
    }
    char cell[1001] = "";
    sound_with(TABLE_ACTIONS, "Name", memset(cell, 'a', 1000));
    refused_with(TABLE_ACTIONS, "ActionType", "Any", "must be Dodge, Attack, Guard or Other, not");
}

static void only_a_first_cell_makes_a_comment_and_never_a_spreadsheets_error(void **state) {
    (void)state;
    static const char *const comments[] = {"#", "#1", "#later", "# LATER"};
    for (int32_t i = 0; i < COUNT_OF(comments); i++) {
        sound_with(TABLE_RUNES, "Id", comments[i]);
        assert_int_equal(table.count, 0);
    }
    refused_with(TABLE_RUNES, "Id", "#AD?", "must be");
    refused_with(TABLE_RUNES, "Id", "#ZAHL!", "must be");
    sound_with(TABLE_RUNES, "Name", "# one");
    assert_int_equal(table.count, 1);
}

static void the_header_is_within_the_first_fifty_lines(void **state) {
    (void)state;
    for (int over = 0; over <= 1; over++) {
        char header[128];
        memset(header, '\n', sizeof header);
        snprintf(header + 49 + over, 64, "%s", samples[TABLE_RUNES][0]);
        read_row(TABLE_RUNES, header, samples[TABLE_RUNES][1]);
        assert_int_equal(table.count, !over);
        assert_int_equal(table.header.line, over ? 1 : 50);
    }
}

static int free_table(void **state) {
    (void)state;
    table_free(&table);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_column_fills_its_own_field),
        cmocka_unit_test(each_number_has_its_range),
        cmocka_unit_test(only_some_cells_and_columns_may_be_left_out),
        cmocka_unit_test(an_empty_cell_has_its_default),
        cmocka_unit_test(a_percentage_is_a_fraction_except_in_power_and_a_runes_amounts),
        cmocka_unit_test(only_what_may_be_in_the_thousands_is_doubted),
        cmocka_unit_test(true_and_false_are_read_in_excels_languages),
        cmocka_unit_test(each_key_of_a_payload_has_its_field_and_its_limit),
        cmocka_unit_test(gems_give_what_is_listed_and_otherwise_strike),
        cmocka_unit_test(names_and_paths_keep_to_their_limits),
        cmocka_unit_test(only_a_first_cell_makes_a_comment_and_never_a_spreadsheets_error),
        cmocka_unit_test(the_header_is_within_the_first_fifty_lines),
    };
    return cmocka_run_group_tests(tests, NULL, free_table);
}
