#include "sim/bot/board_bot.h"

#include "sim/sim.h"

void board_bot_play(BoardBot *bot, Random *random, const Sim *sim, CommandList *commands) {
    (void)bot;
    (void)random;
    (void)sim;
    (void)commands;
}
