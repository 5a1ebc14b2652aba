// Levels: the blockers, the goals and the result.
#include "effect.h"

// clang-format off
const Effect LEVEL_EFFECTS[] = {
    //    instrument, pitch, start, seconds, gain, pan, glide;  repeats, steps, gap
    // A crack that runs, and splinters. It lies above the match that is heard with it.
    {"ice", CLEAR, CHAMBER, {
        {{BURST,    C8,  0,     0.05,  1,    -0.3, A6},       2,   -1,  0.022},
        {{WOOD,     E6,  0,     0.06,  0.5,  0,    NO_PITCH}, 0,   0,   0},
        {{BURST,    G7,  0.05,  0.3,   0.25, 0,    C8},       0,   0,   0},
        {{GLASS,    A7,  0.05,  0.22,  0.3,  0.5,  NO_PITCH}, 3,   -2,  0.037}}},
    {"crate", CLEAR, CLOSE, {
        {{WOOD,     G3,  0,     0.2,   1,    0,    NO_PITCH}, 0,   0,   0},
        {{WOOD,     D4,  0.004, 0.13,  0.7,  0,    NO_PITCH}, 0,   0,   0},
        {{BURST,    D6,  0,     0.05,  0.4,  0,    D5},       0,   0,   0},
        {{WOOD,     A3,  0.07,  0.1,   0.25, 0.2,  NO_PITCH}, 0,   0,   0}}},
    // The same knock, then planks that split and clatter down.
    {"crate-break", STRONG, CHAMBER, {
        {{WOOD,     G3,  0,     0.22,  1,    0,    NO_PITCH}, 0,   0,   0},
        {{DRUM,     G3,  0,     0.3,   0.6,  0,    G2},       0,   0,   0},
        {{BURST,    A6,  0,     0.12,  0.7,  -0.3, A5},       2,   -2,  0.03},
        {{BURST,    D6,  0.04,  0.4,   0.35, 0,    D4},       0,   0,   0},
        {{WOOD,     E5,  0.08,  0.1,   0.5,  0.6,  NO_PITCH}, 3,   -2,  0.062},
        {{WOOD,     A4,  0.12,  0.09,  0.3,  -0.5, NO_PITCH}, 2,   -1,  0.097}}},
    // One link gives, and the rest rattle away.
    {"chain", CLEAR, CHAMBER, {
        {{BURST,    A7,  0,     0.04,  0.9,  0,    NO_PITCH}, 0,   0,   0},
        {{STEEL,    D6,  0,     0.3,   0.9,  0,    E6},       0,   0,   0},
        {{STEEL,    D5,  0,     0.14,  0.5,  0,    NO_PITCH}, 0,   0,   0},
        {{STEEL,    C7,  0.07,  0.09,  0.35, -0.5, NO_PITCH}, 4,   -1,  0.043},
        {{BURST,    G7,  0.07,  0.03,  0.2,  -0.5, NO_PITCH}, 4,   0,   0.043}}},
    // A jingle, and a rising fourth.
    {"key", STRONG, HALL, {
        {{STEEL,    A6,  0,     0.12,  0.3,  -0.3, NO_PITCH}, 2,   1,   0.03},
        {{BELL,     G5,  0.04,  0.35,  0.7,  -0.2, NO_PITCH}, 0,   0,   0},
        {{BELL,     C6,  0.14,  0.9,   0.9,  0.1,  NO_PITCH}, 0,   0,   0},
        {{HARP,     C5,  0.14,  0.7,   0.4,  0,    NO_PITCH}, 1,   2,   0.015},
        {{GLASS,    G6,  0.22,  0.45,  0.2,  0.6,  NO_PITCH}, 2,   2,   0.05}}},
    {"goal", FAINT, CLOSE, {
        {{MARIMBA,  C6,  0,     0.1,   1,    0,    NO_PITCH}, 0,   0,   0},
        {{GLASS,    G6,  0.012, 0.16,  0.4,  0,    NO_PITCH}, 0,   0,   0}}},
    // Short, because a finale plays one for each move that is left.
    {"charge", SOFT, CHAMBER, {
        {{BUBBLE,   G4,  0,     0.16,  0.7,  0,    G5},       0,   0,   0},
        {{WHOOSH,   G5,  0,     0.12,  0.3,  0,    G7},       0,   0,   0},
        {{GLASS,    D6,  0.06,  0.25,  0.6,  -0.3, NO_PITCH}, 1,   2,   0.035}}},
    {"level-won", GRAND, HALL, {
        {{HARP,     C4,  0,     0.5,   0.45, -0.6, NO_PITCH}, 7,   1,   0.03},
        {{BELL,     E5,  0.24,  0.4,   0.7,  -0.2, NO_PITCH}, 2,   1,   0.12},
        {{BELL,     G5,  0.6,   0.4,   0.7,  0,    NO_PITCH}, 0,   0,   0},
        {{BELL,     C6,  0.78,  1.7,   0.8,  -0.2, NO_PITCH}, 1,   2,   0.02},
        {{MARIMBA,  E4,  0.78,  1,     0.5,  0.4,  NO_PITCH}, 1,   1,   0.015},
        {{BASS,     C3,  0.76,  1.5,   0.6,  0,    NO_PITCH}, 0,   0,   0},
        {{PAD,      C4,  0.5,   1.5,   0.2,  -0.4, NO_PITCH}, 1,   3,   0},
        {{GLASS,    G6,  0.95,  0.5,   0.15, 0.7,  NO_PITCH}, 5,   1,   0.06}}},
    // A sigh that ends on an open chord, not a dirge: the next try is one press away.
    {"level-lost", CLEAR, HALL, {
        {{MARIMBA,  A5,  0,     0.5,   0.7,  0.3,  NO_PITCH}, 2,   -1,  0.17},
        {{BUBBLE,   E5,  0.5,   0.35,  0.3,  0,    D5},       0,   0,   0},
        {{BELL,     D5,  0.58,  1.3,   0.6,  0,    NO_PITCH}, 0,   0,   0},
        {{HARP,     G3,  0.58,  1.3,   0.45, -0.3, NO_PITCH}, 1,   3,   0.04},
        {{BASS,     G2,  0.56,  1.3,   0.4,  0,    NO_PITCH}, 0,   0,   0}}},
    {"star", STRONG, HALL, {
        {{DRUM,     G4,  0,     0.22,  0.6,  0,    G3},       0,   0,   0},
        {{BURST,    C8,  0,     0.3,   0.15, 0,    NO_PITCH}, 0,   0,   0},
        {{BELL,     G5,  0.005, 0.8,   0.7,  -0.2, NO_PITCH}, 1,   3,   0.012},
        {{GLASS,    G6,  0.06,  0.4,   0.22, -0.6, NO_PITCH}, 3,   2,   0.04}}},
    {0},
};
// clang-format on
