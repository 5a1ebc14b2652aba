// The words that recipes are written in: pitches, instruments and notes.
#pragma once

#include "track.h"

#include <stdint.h>

// Steps of the C major (or A minor) pentatonic scale. No other pitch has a name, so whatever
// effect is written or transposed stays in key.
// clang-format off
typedef enum Pitch {
    NO_PITCH,
    C1, D1, E1, G1, A1,
    C2, D2, E2, G2, A2,
    C3, D3, E3, G3, A3,
    C4, D4, E4, G4, A4,
    C5, D5, E5, G5, A5,
    C6, D6, E6, G6, A6,
    C7, D7, E7, G7, A7,
    C8
} Pitch;
// clang-format on

typedef enum Instrument {
    GLASS,   // a struck goblet
    BELL,    // rounder and longer, with a slow beat
    MARIMBA, // soft mallets
    WOOD,    // a dry knock
    HARP,
    STEEL,  // a blade or a shield
    BUBBLE, // nearly a sine, for glides
    DRUM,   // drops to `glide_to` at once
    BASS,
    PAD,    // swells and fades
    RISER,  // a pad that swells until it stops
    WHOOSH, // noise that swells and fades
    BURST,  // noise that is struck
    // The rest are the music's.
    OCARINA,
    FLUTE,
    CLARINET,
    OBOE,
    HORN,
    BRASS,
    FIDDLE,
    STRINGS,
    CHOIR,
    ORGAN,
    PULSE, // a synthesiser's lead
    KEYS,  // an electric piano
    KALIMBA,
    GUITAR,
    BANJO,
    WIRE,    // bright and plucked: a harpsichord, or low down an electric bass
    UPRIGHT, // a plucked double bass
    TIMPANI,
    KICK,
    SNARE,
    FROG,
    INSTRUMENT_COUNT
} Instrument;

typedef struct Note {
    Instrument instrument;
    Pitch pitch;    // of noise, the middle of its band
    double start;   // seconds
    double seconds; // until it has died away
    double gain;
    double pan;     // from -1, left, to 1, right
    Pitch glide_to; // or NO_PITCH, to hold the pitch
} Note;

// A note at any frequency.
typedef struct Tone {
    Instrument instrument;
    double hertz;
    double last_hertz; // where it glides to
    double start;
    double seconds;
    double release; // how many of those a held instrument takes to fade
    double gain;
    double pan;
    uint32_t seed; // of its noise
} Tone;

double hertz_of_key(int32_t key); // as MIDI numbers them: 60 is middle C

// These add to what the track holds.
void tone_play(Track *track, Tone tone);
void note_play(Track *track, Note note);
