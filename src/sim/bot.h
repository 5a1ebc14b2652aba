// The bot's hand on the board. All zeros is a fresh one.
#ifndef SIM_BOT_H
#define SIM_BOT_H

#include "base/random.h"
#include "sim/actions/fighter.h"
#include "sim/command.h"
#include "sim/screen.h"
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

// The bot's hand on the hero. All zeros is a fresh one.

// Every style overlooks as many wind-ups, and mistimes by as much, as the others.
typedef enum HeroStyle {
    HERO_STYLE_ALL_ROUND, // guards, parries, keeps a distance, and dodges when short of stamina
    HERO_STYLE_DODGER,    // one key
    HERO_STYLE_HANDS_OFF,
} HeroStyle;

typedef enum Answer { ANSWER_NONE, ANSWER_DODGE, ANSWER_GUARD, ANSWER_RETREAT } Answer;

typedef struct HeroBot {
    HeroStyle style;
    int32_t noticed; // the serial of the foe's last action
    Answer answer;   // to it
    Tick lead;       // how long before the blow it guards or retreats
    Tick reaction;   // what is left of the time from the cue to its dodge
    bool guarding;
    Spot stick;
    Tick pause; // in the yard, until it tries something else
} HeroBot;

void hero_bot_play(HeroBot *bot, Random *random, const Sim *sim, CommandList *commands);

// The bot on the rune board.

void rune_bot_play(Random *random, const Sim *sim, CommandList *commands);

// A player made of code. It reads the state and gives the commands that a person would, at a
// person's pace.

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
