// The bot on the rune board.
#ifndef SIM_BOT_RUNE_BOT_H
#define SIM_BOT_RUNE_BOT_H

#include "base/random.h"
#include "sim/command.h"

void rune_bot_play(Random *random, const Sim *sim, CommandList *commands);

#endif
