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
    printf(" | %-13s | %-13s | %-13s | %-13s | %s\n", "hands off", "dodge only", "all-round",
           "fists", "great sword");
    const int32_t length = action_tables_ladder_length(&tables->actions);
    for (int32_t rung = 0; rung < LAPS * length; rung++) {
        const DuelPlan plan = {.tables = tables, .rung = rung};
        printf("%2d %-14s", rung + 1, action_tables_ladder(&tables->actions, rung % length)->name);
        print_cell(plan, HERO_STYLE_HANDS_OFF, WEAPON_SWORD_SHIELD);
        print_cell(plan, HERO_STYLE_DODGER, WEAPON_SWORD_SHIELD);
        print_cell(plan, HERO_STYLE_ALL_ROUND, WEAPON_SWORD_SHIELD);
        print_cell(plan, HERO_STYLE_ALL_ROUND, WEAPON_UNARMED);
        print_cell(plan, HERO_STYLE_ALL_ROUND, WEAPON_GREAT_SWORD);
        putchar('\n');
    }
    tables_free(tables);
    return 0;
}
