#include "sim/bot/hero_bot.h"

#include "sim/sim.h"

void hero_bot_play(HeroBot *bot, Random *random, const Sim *sim, CommandList *commands) {
    (void)bot;
    (void)random;
    (void)sim;
    (void)commands;
}
