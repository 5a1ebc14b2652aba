// Reads a score: a text file under scores/. Its lines are these, and one that starts with a space
// continues the last:
//
//   # a comment
//   tempo BEATS_A_MINUTE BEATS_A_BAR SWING
//   room SECONDS WET
//   voice NAME INSTRUMENT DECIBELS PAN RING WET LOWEST   or `fever`, for one that only fever adds
//   NAME = WORDS                                         from here on, NAME stands for the words
//   play CHORDS VOICE:NOTES ...                          the next section; NOTES+12 is an octave up
//
// A section lasts as long as its chords, and notes repeat to fill it. In both, `|` ends a bar,
// whose words share it evenly. Chords are written as Am, F#dim, Gsus4 or C/E, and notes as:
//
//   C4 F#5 Bb3   that note
//   - .          hold the last, and rest
//   1 3 5 8      the chord's bass, third, fifth and octave, from the voice's LOWEST up
//   a b c d e    the chord's notes as they come, from LOWEST up; `abc` sounds three together
//   x o          LOWEST itself, hard and soft, for drums
#pragma once

#include "note.h"
#include "reverb.h"

enum { NAME_SIZE = 32, MAX_VOICES = 16, MAX_NOTES = 16384 };

typedef struct Voice {
    char name[NAME_SIZE];
    Instrument instrument;
    double decibels; // at its loudest
    double pan;
    double ring; // seconds that a note sounds past its written end
    double wet;  // times the room's
    int32_t lowest;
    bool in_fever;
} Voice;

typedef struct ScoreNote {
    const Voice *voice;
    int32_t key;
    int32_t order; // among those that sound together
    double start;  // in bars
    double end;
    double gain;
} ScoreNote;

typedef struct Score {
    double tempo;
    double beats;
    double swing; // the share of a beat by which its middle comes late
    Room room;
    int32_t bars;
    Voice voices[MAX_VOICES];
    int32_t voice_count;
    ScoreNote notes[MAX_NOTES];
    int32_t note_count;
} Score;

// Into a zeroed score. A mistake ends the program, naming its line and word.
void score_read(Score *score, const char *path);
