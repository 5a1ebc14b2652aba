// What loading the tables, a duel's tick and a press cost as each action table grows. The extra
// moveset rows all fit the hero's Dodge, so that a search through the rows would show.
#include "formats/tables.h"
#include "duel_play.h"

#include <stdlib.h>
#include <time.h>

enum { PASSES = 7, FIGHTS = 20, PRESSES = 100000, FIRST_TID = 100000, SCRIPT_CAPACITY = 1 << 16 };

typedef struct Cue {
    Tick tick;
    Command command;
} Cue;

static double seconds_since(clock_t start) {
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

static void write_extra_row(TableId id, int tid, FILE *out) {
    switch (id) {
    case TABLE_MOVESET: fprintf(out, "%d,Player_SwordShield,Dodge,,,,,%d,-1\n", tid, tid); break;
    case TABLE_ACTIONS:
        fprintf(out, "%d,Move,Extra,Attack,5,Instant,1,0.2,0.2,true,true,false\n", tid);
        break;
    case TABLE_ANIMATIONS: fprintf(out, "%d,%d,,,,sword_1,,1,0.1,0.1,true,1,1\n", tid, tid); break;
    default: fprintf(out, "%d,%d,Hit,0.2,0.3,damage=12 reach=1.6\n", tid, tid); break;
    }
}

// The caller frees it.
static char *grown_table(const Tables *shipped, TableId id, int extra) {
    FILE *file = tmpfile();
    if (!file) {
        abort();
    }
    tables_write(shipped, id, "", file);
    for (int i = 0; i < extra; i++) {
        write_extra_row(id, FIRST_TID + i, file);
    }
    const size_t size = (size_t)ftell(file);
    char *text = calloc(size + 1, 1);
    rewind(file);
    if (!text || fread(text, 1, size, file) != size) {
        abort();
    }
    fclose(file);
    return text;
}

static Tables *load(const TableSources *sources) {
    static Errors errors;
    Tables *tables = tables_load(sources, &errors);
    if (!tables) {
        errors_report(&errors);
        exit(2);
    }
    return tables;
}

static double time_load(const TableSources *sources) {
    const clock_t start = clock();
    tables_free(load(sources));
    return seconds_since(start);
}

// The bot's thinking is not the game's cost, so its commands are gathered first.
static Tick write_script(const DuelPlan *plan, uint64_t seed, Cue *script) {
    Sim *sim = duel_play_open(plan, seed);
    Bot bot = bot_create(seed, MODE_DUEL);
    while (!sim->finished && sim->tick < SCRIPT_CAPACITY / 4) {
        CommandList commands;
        commands.count = 0;
        bot_play(&bot, sim, &commands);
        for (int32_t i = 0; i < commands.count; i++) {
            *script++ = (Cue){sim->tick, commands.items[i]};
            sim_apply(sim, &commands.items[i]);
        }
        sim_step(sim);
    }
    script->tick = -1;
    const Tick ticks = sim->tick;
    sim_destroy(sim);
    return ticks;
}

static double time_tick(const Tables *tables) {
    static Cue script[SCRIPT_CAPACITY];
    const DuelPlan plan = {.tables = tables, .rung = 4, .weapon = WEAPON_SWORD_SHIELD};
    double seconds = 0;
    Tick all_ticks = 0;
    for (uint64_t seed = 1; seed <= FIGHTS; seed++) {
        const Tick ticks = write_script(&plan, seed, script);
        Sim *sim = duel_play_open(&plan, seed);
        const clock_t start = clock();
        for (const Cue *cue = script; sim->tick < ticks; sim_step(sim)) {
            for (; cue->tick == sim->tick; cue++) {
                sim_apply(sim, &cue->command);
            }
        }
        seconds += seconds_since(start);
        all_ticks += ticks;
        sim_destroy(sim);
    }
    return seconds / all_ticks;
}

static double time_press(const Tables *tables) {
    Sim *sim = duel_play_open(&(DuelPlan){.tables = tables, .weapon = WEAPON_SWORD_SHIELD}, 1);
    const Command press = {.kind = COMMAND_PRESS, .name = "Dodge"};
    const clock_t start = clock();
    for (int32_t i = 0; i < PRESSES; i++) {
        sim_apply(sim, &press);
    }
    const double seconds = seconds_since(start);
    sim_destroy(sim);
    return seconds / PRESSES;
}

static double min(double a, double b) {
    return a < b ? a : b;
}

static void measure(const TableSources *sources, int extra) {
    Tables *tables = load(sources);
    double loading = 1e9;
    double tick = 1e9;
    double press = 1e9;
    for (int32_t pass = 0; pass < PASSES; pass++) {
        loading = min(loading, time_load(sources));
        tick = min(tick, time_tick(tables));
        press = min(press, time_press(tables));
    }
    printf("%10d %10.2f %10.0f %10.0f\n", extra, loading * 1e3, tick * 1e9, press * 1e9);
    tables_free(tables);
}

int main(void) {
    static const int extras[] = {1000, 10000, 90000};
    TableSources sources = {.assets.shipped = GEMREEL_ASSETS};
    Tables *shipped = load(&sources);
    printf("%10s %10s %10s %10s\n", "extra rows", "load ms", "tick ns", "press ns");
    measure(&sources, 0);
    for (int32_t i = 0; i < COUNT_OF(extras); i++) {
        char *texts[TABLE_WINDOWS + 1];
        for (TableId id = 0; id <= TABLE_WINDOWS; id++) {
            texts[id] = grown_table(shipped, id, extras[i]);
            sources.carried[id] = (TableText){texts[id], {table_words.names[id], 1}};
        }
        measure(&sources, extras[i]);
        for (TableId id = 0; id <= TABLE_WINDOWS; id++) {
            free(texts[id]);
        }
    }
    tables_free(shipped);
    return 0;
}
