// What each instrument is made of.
#pragma once

#include "note.h"

enum { MAX_PARTIALS = 6 };

typedef struct Partial {
    double ratio; // to the note's frequency
    double gain;
    double damping; // how much sooner than the note it dies: overtones that go first sound soft
} Partial;

typedef struct Timbre {
    double attack;     // seconds to full strength, when struck
    double swell;      // when not struck, the share of the note that it spends growing
    double glide_rush; // 0 glides evenly; more gets most of the way sooner
    double noise;      // the gain of a band of noise
    Partial partials[MAX_PARTIALS];
} Timbre;

extern const Timbre TIMBRES[INSTRUMENT_COUNT];
