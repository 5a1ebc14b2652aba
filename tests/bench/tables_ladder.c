// How hard each rung is: the bot fights it in each style and with each weapon, without runes.
// Usage: bench-ladder [TABLES_FOLDER]
#include "duel_play.h"
#include "formats/tables.h"

enum { FIGHTS = 100, LAPS = 2 };

static void print_cell(DuelPlan plan, HeroStyle style, Weapon weapon) {
    plan.style = style;
    plan.weapon = weapon;
    const DuelRecord record = duel_play(&plan, FIGHTS);
    printf(" | %3d%% %3d %3ds", record.wins * 100 / FIGHTS, record.health / FIGHTS,
           record.ticks / FIGHTS / TICKS_PER_SECOND);
}

static void print_blind(const Tables *tables) {
    static const char *const names[RHYTHM_COUNT] = {"no keys",   "Space",      "W and S", "A and D",
                                                    "tap guard", "hold guard", "both"};
    printf("\nWins of keys pressed blind, at their best beat, matching twice as fast\n%-17s", "");
    for (Rhythm rhythm = 0; rhythm < RHYTHM_COUNT; rhythm++) {
        printf(" | %10s", names[rhythm]);
    }
    for (int32_t rung = 0; rung < action_tables_ladder_length(&tables->actions); rung++) {
        printf("\n%2d %-14s", rung + 1, action_tables_ladder(&tables->actions, rung)->name);
        for (Rhythm rhythm = 0; rhythm < RHYTHM_COUNT; rhythm++) {
            const DuelPlan plan = {tables, rung, HERO_STYLE_HANDS_OFF, WEAPON_SWORD_SHIELD,
                                   .rhythm = rhythm};
            printf(" | %9d%%", duel_play_blind(plan, FIGHTS) * 100 / FIGHTS);
        }
    }
    putchar('\n');
}

int main(int argc, char **argv) {
    static Errors errors;
    const TableSources sources = {.assets.shipped = GEMREEL_ASSETS,
                                  .replacements = argc > 1 ? argv[1] : NULL};
    Tables *tables = tables_load(&sources, &errors);
    if (!tables) {
        errors_report(&errors);
        return 2;
    }
    printf("Wins, mean health left and mean length of %d fights\n%-17s", FIGHTS, "");
    static const char *const columns[] = {"hands off",  "dodge only",  "all-round",   "watchful",
                                          "with fists", "great sword", "slow, gentle"};
    for (int32_t i = 0; i < COUNT_OF(columns); i++) {
        printf(" | %-13s", columns[i]);
    }
    putchar('\n');
    const int32_t length = action_tables_ladder_length(&tables->actions);
    for (int32_t rung = 0; rung < LAPS * length; rung++) {
        const DuelPlan plan = {.tables = tables, .rung = rung};
        printf("%2d %-14s", rung + 1, action_tables_ladder(&tables->actions, rung % length)->name);
        print_cell(plan, HERO_STYLE_HANDS_OFF, WEAPON_SWORD_SHIELD);
        print_cell(plan, HERO_STYLE_DODGER, WEAPON_SWORD_SHIELD);
        print_cell(plan, HERO_STYLE_ALL_ROUND, WEAPON_SWORD_SHIELD);
        print_cell(plan, HERO_STYLE_WATCHFUL, WEAPON_SWORD_SHIELD);
        print_cell(plan, HERO_STYLE_WATCHFUL, WEAPON_UNARMED);
        print_cell(plan, HERO_STYLE_WATCHFUL, WEAPON_GREAT_SWORD);
        print_cell((DuelPlan){tables, rung, .swap_period = 3, .gentle = true}, HERO_STYLE_ALL_ROUND,
                   WEAPON_SWORD_SHIELD);
        putchar('\n');
    }
    print_blind(tables);
    tables_free(tables);
    return 0;
}
