#include "duel_play.h"
#include "sim/actions/hero.h"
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
    def.settings.values[SETTING_GENTLE_PACE] = plan->gentle;
    Sim *sim = sim_create(&def);
    if (!sim) {
        abort();
    }
    const Command arm = command_weapon(sim, (int32_t)plan->weapon);
    sim_apply(sim, &arm);
    return sim;
}

static void steer(CommandList *commands, int32_t x, int32_t y) {
    command_list_add(commands, (Command){.kind = COMMAND_MOVE, .numbers = {x * MILLI, y * MILLI}});
}

// The dodge key has the help that it has in the game: it is held back, and goes sideways.
static void keep_rhythm(const DuelPlan *plan, const Sim *sim, bool *dodge_waits,
                        CommandList *commands) {
    enum { TAP_TICKS = 25 };
    const Tick within = sim->tick % plan->beat;
    const int32_t way = sim->tick / plan->beat % 2 ? 1 : -1;
    const Rhythm rhythm = plan->rhythm != RHYTHM_MIXED ? plan->rhythm
                          : way > 0                    ? RHYTHM_DODGE
                                                       : RHYTHM_HOLD_GUARD;
    if (rhythm == RHYTHM_SIDESTEP || rhythm == RHYTHM_PACE) {
        steer(commands, rhythm == RHYTHM_PACE ? way : 0, rhythm == RHYTHM_PACE ? 0 : way);
    } else if (rhythm == RHYTHM_DODGE) {
        *dodge_waits |= within == 0;
    } else if (within == 0 || within == (rhythm == RHYTHM_TAP_GUARD ? TAP_TICKS : plan->beat / 2)) {
        command_list_add(commands,
                         command_named(within ? COMMAND_RELEASE : COMMAND_PRESS, "Guard"));
    }
    if (*dodge_waits && dodge_timing(sim) != DODGE_SOON) {
        *dodge_waits = false;
        steer(commands, 0, dodge_sidestep(sim));
        command_list_add(commands, command_named(COMMAND_PRESS, "Dodge"));
        steer(commands, 0, 0);
    }
}

static void play_tick(const DuelPlan *plan, Sim *sim, Bot *bot, bool *dodge_waits) {
    CommandList commands;
    commands.count = 0;
    if (sim->tick % (plan->swap_period ? plan->swap_period : 2) == 0) {
        bot_swap(bot, sim, &commands);
    }
    if (plan->rhythm == RHYTHM_NONE) {
        bot_fight(bot, sim, duel_state(sim)->steered, &commands);
    } else {
        keep_rhythm(plan, sim, dodge_waits, &commands);
    }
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
        bool dodge_waits = false;
        while (duel_state(sim)->outcome == DUEL_UNDECIDED && sim->tick < LONGEST_FIGHT) {
            play_tick(plan, sim, &bot, &dodge_waits);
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

int32_t duel_play_blind(DuelPlan plan, int32_t fights) {
    static const Tick beats[] = {50, 75, 100, 150, 250};
    int32_t best = 0;
    plan.swap_period = 1;
    for (int32_t i = 0; i < COUNT_OF(beats); i++) {
        plan.beat = beats[i];
        best = max_i32(best, duel_play(&plan, fights).wins);
    }
    return best;
}
