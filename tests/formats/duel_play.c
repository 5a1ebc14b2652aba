#include "duel_play.h"
#include "sim/modes/duel.h"

#include <stdlib.h>

enum { LONGEST_FIGHT = 10 * 60 * TICKS_PER_SECOND };

Sim *duel_play_open(const DuelPlan *plan, uint64_t seed) {
    SimDef def;
    sim_def_reset(&def);
    def.mode = MODE_DUEL;
    def.seed = seed;
    def.tables = plan->tables;
    def.progress.rung = plan->rung;
    Sim *sim = sim_create(&def);
    if (!sim) {
        abort();
    }
    sim_apply(sim, &(Command){.kind = COMMAND_WEAPON, .numbers = {(int32_t)plan->weapon}});
    return sim;
}

static void play_tick(Sim *sim, Bot *bot) {
    CommandList commands;
    commands.count = 0;
    if (sim->tick % 2 == 0) {
        bot_swap(bot, sim, &commands);
    }
    bot_fight(bot, sim, duel_state(sim)->steered, &commands);
    for (int32_t i = 0; i < commands.count; i++) {
        sim_apply(sim, &commands.items[i]);
    }
    sim_step(sim);
}

DuelRecord duel_play(const DuelPlan *plan, int32_t fights) {
    DuelRecord record = {0};
    for (uint64_t seed = 1; seed <= (uint64_t)fights; seed++) {
        Sim *sim = duel_play_open(plan, seed);
        Bot bot = bot_create(seed, MODE_DUEL);
        bot.hero.style = plan->style;
        while (duel_state(sim)->outcome == DUEL_UNDECIDED && sim->tick < LONGEST_FIGHT) {
            play_tick(sim, &bot);
        }
        record.wins += duel_state(sim)->outcome == DUEL_WON;
        record.health += sim->arena.fighters[SIDE_HERO].health / MILLI;
        record.ticks += sim->tick;
        record.tally.dodges += duel_state(sim)->tally.dodges;
        record.tally.blocks += duel_state(sim)->tally.blocks;
        record.tally.parries += duel_state(sim)->tally.parries;
        record.tally.wounds += duel_state(sim)->tally.wounds;
        sim_destroy(sim);
    }
    return record;
}
