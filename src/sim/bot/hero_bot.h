// The bot's hand on the hero. All zeros is a fresh one.
#ifndef SIM_BOT_HERO_BOT_H
#define SIM_BOT_HERO_BOT_H

#include "sim/command.h"
#include "sim/random.h"

typedef struct HeroBot {
    int32_t ticks;
} HeroBot;

void hero_bot_play(HeroBot *bot, Random *random, const Sim *sim, CommandList *commands);

#endif
