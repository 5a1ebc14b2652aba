// A sound effect as data. The recipes are in the recipes_*.c files.
#pragma once

#include "note.h"

#include <stdint.h>

enum { MAX_RUNS = 8 };

// In decibels. The more often a sound is heard, the quieter it is.
typedef enum Loudness { FAINT = -36, SOFT = -30, CLEAR = -25, STRONG = -22, GRAND = -20 } Loudness;

typedef enum Space { CLOSE, CHAMBER, HALL } Space;

// A note, alone or repeated along the scale, while the pan crosses to the other side.
typedef struct Run {
    Note first;
    int32_t repeats;
    int32_t steps; // of the scale, from one note to the next
    double gap;    // seconds
} Run;

typedef struct Effect {
    const char *name; // of the file; NULL ends a list
    Loudness loudness;
    Space space;
    Run runs[MAX_RUNS];
} Effect;

extern const Effect MENU_EFFECTS[];
extern const Effect BOARD_EFFECTS[];
extern const Effect DUEL_EFFECTS[];
extern const Effect LEVEL_EFFECTS[];

Track effect_render(const Effect *effect);
