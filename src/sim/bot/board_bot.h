// The bot's hand on the board. All zeros is a fresh one.
#ifndef SIM_BOT_BOARD_BOT_H
#define SIM_BOT_BOARD_BOT_H

#include "sim/command.h"
#include "sim/random.h"

typedef struct BoardBot {
    int32_t ticks;
} BoardBot;

void board_bot_play(BoardBot *bot, Random *random, const Sim *sim, CommandList *commands);

#endif
