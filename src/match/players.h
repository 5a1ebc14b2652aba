// Three players of levels, and a tally of how they fare. None reads the match's own generator, so
// none sees a gem that has yet to enter.
#pragma once

#include "match/level.h"

typedef enum Skill {
    SKILL_RANDOM, // any legal swap
    SKILL_CASUAL, // the best at a glance, of those that it happens to notice
    SKILL_EXPERT, // tries each against gems of its own imagining, and looks a move further
    SKILL_COUNT
} Skill;

extern const Words skill_words;

// There must be a legal swap that has no busy piece.
Swap player_choose(Skill skill, const Match *match, Mask busy, Random *random);
// How far a match is from being won, by rule of thumb. Less is nearer.
int32_t player_distance(const Match *match);

// A game that is played a move at a time, so that a caller can stop between any two.
typedef struct Trial {
    Match match;
    Skill skill;
    Random random;
    Outcome outcome;
    int32_t moves; // made
    int64_t score;
} Trial;

// `seed` is a replay's, so that the game begins as that replay would.
Trial trial_begin(const Level *level, Skill skill, uint64_t seed);
// The outcome must be OUTCOME_PLAYING.
void trial_move(Trial *trial);
