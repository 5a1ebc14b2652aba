// A player made of code. It reads the state and gives the commands that a person would, at a
// person's pace.
#ifndef SIM_BOT_BOT_H
#define SIM_BOT_BOT_H

#include "sim/bot/board_bot.h"
#include "sim/bot/hero_bot.h"
#include "sim/bot/rune_bot.h"
#include "sim/screen.h"
#include "sim/ticks.h"

typedef struct Bot {
    Random random;
    bool touring;     // it began on the title, so it visits each mode in turn
    int32_t visits;   // modes opened on the tour
    int32_t openings; // the sim's count, and its screen, when this stay began
    Screen screen;
    Tick arrived;
    BoardBot board;
    HeroBot hero;
} Bot;

Bot bot_create(uint64_t seed, Screen mode);
// Call once in each tick.
void bot_play(Bot *bot, const Sim *sim, CommandList *commands);

#endif
