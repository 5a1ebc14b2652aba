// What a player sees and hears. The linker sends the game's calls to the canvas and the sound
// device through here.
#pragma once

#include "gfx/canvas.h"

enum { SIGHT_CAPACITY = 512, SIGHT_TEXT_CAPACITY = 256, HEARD_CAPACITY = 16384 };

typedef struct Glimpse {
    char text[SIGHT_TEXT_CAPACITY]; // for an icon, its art's name, as in icons/play
    Point at;
} Glimpse;

typedef struct Senses {
    Glimpse sights[SIGHT_CAPACITY]; // in the last frame, back to front
    int32_t sight_count;
    char heard[HEARD_CAPACITY]; // each sound's name after a space, until the reader empties it
    int effects_volume;         // the mixer's, up to 128
    int music_volume;
    const char *piece; // of music, or NULL
    bool intense;
    bool full_screen;
    bool skimming; // frames are traced, but not painted
    bool foreign;  // what is translated gets a mark, so that the trace tells it from what is not
} Senses;

extern Senses senses;
