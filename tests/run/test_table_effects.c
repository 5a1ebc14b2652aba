// Each rune effect, and each column of a monster, reaches the fight. No two amounts are alike, so
// that one read in place of another shows.
#include "replaying.h"

#include "support/support.h"

#include "app/run/playback.h"

#include <stdio.h>

typedef struct Case {
    const char *lines;
    Tick tick;
    const char *path;
    const char *wanted;
} Case;

static void check(const char *header, Case test) {
    char text[2048];
    snprintf(text, sizeof text, "gemreel-replay 1\n%s%s\n@%d end\n", header, test.lines,
             (int)test.tick);
    write_text("a.replay", text);
    Settings settings;
    settings_reset(&settings);
    const ReplayDefaults defaults = {
        &settings, .tables = {.assets.shipped = GEMREEL_ASSETS,
                              .replacements = GEMREEL_SOURCE "/tests/frozen/tables"}};
    Playback playback;
    Errors errors = {0};
    if (!playback_open(&playback, "a.replay", &defaults, &errors) ||
        !playback_play_to(&playback, test.tick, &errors)) {
        fail_msg("%s", errors.text);
    }
    StateValue value;
    assert_true(state_find(playback.run->sim, test.path, &value));
    playback_close(&playback);
    print_message("%s at %d\n", test.path, (int)test.tick);
    assert_string_equal(value.text, test.wanted);
}

#define RUNES \
    "mode runes\nown all\nset runes.grid xxxxxxx\ntable runes Id,Name,Shape,Effect,Amount\n"
#define BOARD "board abcde/cdeab/eabcd/aacde/cdaab\nrefill fgf\n"

static void a_match_gets_the_bonus_of_its_own_colour(void **state) {
    (void)state;
    static const char header[] =
        RUNES "table runes 1,A,x,RubyDamage,10\ntable runes 2,B,x,AmberDamage,20\n"
              "table runes 3,C,x,CitrineDamage,30\ntable runes 4,D,x,EmeraldDamage,40\n"
              "table runes 5,E,x,SapphireDamage,50\ntable runes 6,F,x,AmethystDamage,60\n"
              "table runes 7,G,x,PearlDamage,70\n";
    static const char *const charges[] = {"3.3", "3.6", "3.9", "4.2", "4.5", "4.8", "5.1"};
    for (int colour = 0; colour < COUNT_OF(charges); colour++) {
        char cells[] = "abcde/cdeab/eabcd/aacde/cdaab fgf";
        for (char *cell = cells; *cell; cell++) {
            *cell = (char)(*cell < 'a' ? *cell : 'a' + (*cell - 'a' + colour) % 7);
        }
        char lines[512];
        snprintf(lines, sizeof lines,
                 "board %.29s\nrefill %s\n@0 rune place 1 0,0\n@0 rune place 2 0,1\n"
                 "@0 rune place 3 0,2\n@0 rune place 4 0,3\n@0 rune place 5 0,4\n"
                 "@0 rune place 6 0,5\n@0 rune place 7 0,6\n@0 open duel\n@0 swap 3,2 4,2",
                 cells, cells + 30);
        check(header, (Case){lines, 20, "hero.charge", charges[colour]});
    }
}

#define WEARING(effect, mode) \
    "table runes 1,A,x," effect "\n@0 rune place 1 0,0\n@0 open " mode "\n"

static void each_other_effect_reaches_the_hero(void **state) {
    (void)state;
    // A slash deals 10. A roll costs 12, takes 0.7 s and is invincible until 0.42 s. A shield
    // parries until 0.24 s.
    static const Case cases[] = {
        {WEARING("Damage,50", "duel") "@0 swap 3,2 4,2", 75, "foe.health", "145"},
        {WEARING("Health,7", "yard"), 0, "hero.health", "107"},
        {WEARING("Stamina,9", "yard"), 0, "hero.stamina", "109"},
        {"set duel.stamina_regen 0\n" WEARING("StaminaRegen,4", "yard") "@0 press Dodge", 170,
         "hero.stamina", "92"},
        {WEARING("Invincible,0.1", "yard") "@0 press Dodge\n@51 hit 10", 51, "hero.health", "100"},
        {WEARING("Invincible,0.1", "yard") "@0 press Dodge\n@52 hit 10", 52, "hero.health", "90"},
        {WEARING("Parry,0.1", "duel") "@0 press Guard", 33, "hero.windows", "Parry"},
        {WEARING("Parry,0.1", "duel") "@0 press Guard", 34, "hero.windows", "-"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        check(RUNES BOARD, cases[i]);
    }
}

#define MONSTER(cells) "table monsters 1,Foe,goblin," cells

static void each_column_of_a_monster_reaches_the_fight(void **state) {
    (void)state;
    static const char header[] =
        "mode duel\ntable monsters Tid,Name,Look,MovesetKey,Health,Speed,Power,RestMin,RestMax,"
        "Inputs\ntable monsters 2,Dummy,dummy,Dummy,100,0,100,0,0,Attack\n";
    // A goblin's Attack deals 10 and its Heavy 14; a skeleton's Attack deals 13.
    static const Case cases[] = {
        {MONSTER("Goblin,77,2,100,3,3,Attack"), 0, "foe.health", "77"},
        {MONSTER("Goblin,77,2,100,3,3,Attack"), 700, "hero.health", "90"},
        {MONSTER("Goblin,77,2,250,3,3,Attack"), 700, "hero.health", "75"},
        {MONSTER("Goblin,77,2,,3,3,Heavy"), 700, "hero.health", "86"},
        {MONSTER("Skeleton,77,2,100,3,3,Attack"), 700, "hero.health", "87"},
        {MONSTER("Goblin,77,0,100,3,3,Attack"), 700, "foe.x", "1.4"},
        {MONSTER("Goblin,77,2,100,9,9,Attack"), 700, "hero.health", "100"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        check(header, cases[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_gets_the_bonus_of_its_own_colour),
        cmocka_unit_test(each_other_effect_reaches_the_hero),
        cmocka_unit_test(each_column_of_a_monster_reaches_the_fight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
