// The bot's hand on the hero. All zeros is a fresh one.
#ifndef SIM_BOT_HERO_BOT_H
#define SIM_BOT_HERO_BOT_H

#include "base/random.h"
#include "sim/actions/fighter.h"
#include "sim/command.h"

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

#endif
