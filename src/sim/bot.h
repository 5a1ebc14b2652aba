// A player made of code. It reads the state and gives the commands that a person would, at a
// person's pace.
#pragma once

#include "base/random.h"
#include "sim/actions/fighter.h"
#include "sim/mode.h"

typedef enum BoardStyle {
    BOARD_STYLE_CASUAL,     // the best of a few moves
    BOARD_STYLE_THOUGHTFUL, // the best of all, slowly, on a board at rest
    BOARD_STYLE_HASTY,      // any move, fast
} BoardStyle;

typedef struct BoardBot {
    BoardStyle style;
    Tick thinking; // left until its next swap; 0 before it has begun to look
} BoardBot;

typedef enum HeroStyle {
    HERO_STYLE_ALL_ROUND, // guards, parries, keeps a distance, and dodges when short of stamina
    HERO_STYLE_DODGER,    // one key
    HERO_STYLE_HANDS_OFF,
    HERO_STYLE_WATCHFUL, // all-round, but it overlooks fewer wind-ups and times its guard better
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

struct Bot {
    Random random;
    bool touring;     // it began on the title, so it visits each mode in turn
    ModeId next;      // on the tour
    int32_t openings; // the sim's count, and whether it had finished, when this stay began
    bool finished;
    Tick arrived;
    BoardBot board;
    HeroBot hero;
};

Bot bot_create(uint64_t seed, ModeId mode);
// Call once in each tick.
void bot_play(Bot *bot, const Sim *sim, CommandList *commands);

// For a mode's `bot`.
void bot_swap(Bot *player, const Sim *sim, CommandList *commands);
// `steered`: the hero no longer walks by itself.
void bot_fight(Bot *player, const Sim *sim, bool steered, CommandList *commands);
// Tries a little of everything that a hero can do.
void bot_practise(Bot *player, const Sim *sim, CommandList *commands);
void bot_place_runes(Bot *bot, const Sim *sim, CommandList *commands);
