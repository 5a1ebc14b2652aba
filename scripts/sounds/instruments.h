// What each instrument is made of.
#pragma once

#include "note.h"

enum { MAX_PARTIALS = 10 };

typedef struct Partial {
    double ratio; // to the note's frequency
    double gain;
    double damping; // how much sooner than the note it dies: overtones that go first sound soft
} Partial;

typedef struct Timbre {
    const char *name;  // in a score
    double attack;     // seconds to full strength, when struck
    double swell;      // when not struck, the share of the note that it spends growing
    double glide_rush; // 0 glides evenly; more gets most of the way sooner
    double noise;      // the gain of a band of noise
    bool held;         // blown or bowed: it keeps its strength until it is released
    double bloom;      // seconds that the overtones take to follow the fundamental
    double vibrato;    // as a share of the frequency
    double bend;       // octaves that a note of a score glides by
    Partial partials[MAX_PARTIALS];
} Timbre;

extern const Timbre TIMBRES[INSTRUMENT_COUNT];
