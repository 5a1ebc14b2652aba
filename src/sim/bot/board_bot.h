// The bot's hand on the board. All zeros is a fresh one.
#ifndef SIM_BOT_BOARD_BOT_H
#define SIM_BOT_BOARD_BOT_H

#include "base/random.h"
#include "sim/command.h"
#include "sim/ticks.h"

typedef enum BoardStyle {
    BOARD_STYLE_CASUAL,     // the best of a few moves
    BOARD_STYLE_THOUGHTFUL, // the best of all, slowly, on a board at rest
    BOARD_STYLE_HASTY,      // any move, fast
} BoardStyle;

typedef struct BoardBot {
    BoardStyle style;
    Tick thinking; // left until its next swap; 0 before it has begun to look
} BoardBot;

void board_bot_play(BoardBot *bot, Random *random, const Sim *sim, CommandList *commands);

#endif
