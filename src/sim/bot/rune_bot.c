#include "sim/bot/rune_bot.h"

#include "sim/sim.h"

void rune_bot_play(Random *random, const Sim *sim, CommandList *commands) {
    (void)random;
    (void)sim;
    (void)commands;
}
