// Eight phrases of two bars. In each, a pad holds a chord over the bass, a harp picks through it,
// and glass sings above.
#include "music.h"

#include "note.h"
#include "reverb.h"

#include <stdint.h>

enum { PHRASES = 8, EIGHTHS = 16, CHORD_NOTES = 4, REST = -1 };

typedef struct Phrase {
    Pitch bass;
    Pitch chord[CHORD_NOTES];
    Pitch melody[EIGHTHS];
} Phrase;

static const double EIGHTH_SECONDS = 30.0 / 64; // 64 beats a minute
static const double LILT_SECONDS = 0.025;       // how late the off-beats come
static const double RINGING_SECONDS = 12;
static const double LOUDNESS_DECIBELS = -25;
static const Room NIGHT = {3.2, 0.13};

// clang-format off
#define o NO_PITCH
static const Phrase SCORE[PHRASES] = {
    {A2, {E3, A3, C4, E4}, {o,  o, o,  o,  E5, o, o,  G5,   A5, o, o,  o,  o,  o, G5, o}},
    {C3, {G3, C4, E4, G4}, {E5, o, o,  o,  o,  o, D5, E5,   G5, o, o,  o,  o,  o, o,  o}},
    {D3, {A3, C4, E4, A4}, {o,  o, o,  o,  D5, o, o,  E5,   A5, o, o,  G5, E5, o, o,  o}},
    {G2, {D3, G3, D4, A4}, {D5, o, o,  o,  o,  o, o,  o,    o,  o, o,  o,  A4, o, C5, D5}},
    {A2, {E3, C4, E4, G4}, {E5, o, o,  o,  A5, o, o,  C6,   D6, o, C6, o,  A5, o, o,  o}},
    {E2, {G3, C4, D4, G4}, {G5, o, o,  o,  o,  o, E5, G5,   C6, o, o,  o,  G5, o, o,  o}},
    {G2, {D3, A3, D4, G4}, {A5, o, o,  G5, E5, o, o,  o,    D5, o, o,  o,  E5, o, D5, o}},
    {C3, {G3, C4, E4, G4}, {C5, o, o,  o,  o,  o, o,  o,    o,  o, o,  o,  o,  o, o,  o}},
};
#undef o

// Which note of the chord the harp picks on each eighth; odd phrases answer even ones.
static const int32_t PICKING[2][EIGHTHS] = {
    {0, 1, 2, 3, REST, 2,    1, REST,   0, 1,    2, 3, REST, REST, 2,    REST},
    {0, 1, 2, 3, REST, REST, 2, REST,   0, REST, 2, 1, 3,    REST, REST, REST},
};
// clang-format on

static double time_of(size_t phrase, size_t eighth) {
    return (double)(phrase * EIGHTHS + eighth) * EIGHTH_SECONDS +
           (double)(eighth % 2) * LILT_SECONDS;
}

static double spread(size_t chord_note) {
    return (double)chord_note / (CHORD_NOTES - 1) - 0.5;
}

static void play_chord(Track *track, size_t phrase) {
    const double start = time_of(phrase, 0);
    const double held = 1.2 * EIGHTHS * EIGHTH_SECONDS; // into the next, to leave no gap
    const Pitch bass = SCORE[phrase].bass;
    note_play(track, (Note){BASS, bass, start, held, 0.55, 0, NO_PITCH});
    note_play(track,
              (Note){BASS, bass, time_of(phrase, EIGHTHS / 2), held * 0.7, 0.3, 0, NO_PITCH});
    for (size_t i = 0; i < CHORD_NOTES; i++) {
        note_play(track,
                  (Note){PAD, SCORE[phrase].chord[i], start, held, 0.08, -spread(i), NO_PITCH});
    }
}

static void play_eighth(Track *track, size_t phrase, size_t eighth) {
    const double start = time_of(phrase, eighth);
    const double accent = eighth % 2 == 0 ? 1 : 0.75;
    const int32_t picked = PICKING[phrase % 2][eighth];
    if (picked != REST) {
        const Pitch pitch = SCORE[phrase].chord[picked];
        note_play(track,
                  (Note){HARP, pitch, start, 3, 0.3 * accent, spread((size_t)picked), NO_PITCH});
    }
    const Pitch sung = SCORE[phrase].melody[eighth];
    if (sung != NO_PITCH) {
        const double echo = start + 3 * EIGHTH_SECONDS;
        note_play(track, (Note){GLASS, sung, start, 4, 0.36 * accent, 0.15, NO_PITCH});
        note_play(track, (Note){GLASS, sung, echo, 3, 0.06 * accent, -0.6, NO_PITCH});
    }
}

Track music_render(void) {
    const double seconds = time_of(PHRASES, 0);
    Track track = track_create(seconds + RINGING_SECONDS);
    for (size_t phrase = 0; phrase < PHRASES; phrase++) {
        play_chord(&track, phrase);
        for (size_t eighth = 0; eighth < EIGHTHS; eighth++) {
            play_eighth(&track, phrase, eighth);
        }
    }
    reverb_apply(&track, NIGHT);
    track_fold_into_loop(&track, seconds);
    track_set_loudness(&track, LOUDNESS_DECIBELS);
    return track;
}
