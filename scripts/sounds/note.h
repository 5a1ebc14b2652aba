// The words that recipes are written in: pitches, instruments and notes.
#pragma once

#include "track.h"

// Steps of the C major (or A minor) pentatonic scale. No other pitch has a name, so whatever is
// written or transposed stays in key.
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

// Adds the note to what the track holds.
void note_play(Track *track, Note note);
