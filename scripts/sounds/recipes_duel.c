// Duels and the yard.
#include "effect.h"

// clang-format off
const Effect DUEL_EFFECTS[] = {
    //    instrument, pitch, start, seconds, gain, pan, glide;  repeats, steps, gap
    {"swing", SOFT, CLOSE, {
        {{WHOOSH,   A6,  0,     0.18,  1,    0,    A5},       0,   0,   0}}},
    {"heavy-swing", CLEAR, CLOSE, {
        {{WHOOSH,   A5,  0,     0.36,  1,    0,    A3},       0,   0,   0},
        {{PAD,      A3,  0,     0.3,   0.25, 0,    A2},       0,   0,   0}}},
    {"hit", CLEAR, CLOSE, {
        {{DRUM,     A4,  0,     0.35,  1,    0,    A2},       0,   0,   0},
        {{BURST,    A6,  0,     0.16,  0.8,  0,    A4},       0,   0,   0},
        {{STEEL,    A4,  0.01,  0.35,  0.4,  0,    NO_PITCH}, 0,   0,   0}}},
    {"hurt", STRONG, CLOSE, {
        {{DRUM,     E4,  0,     0.55,  1,    0,    E2},       0,   0,   0},
        {{BURST,    E5,  0,     0.25,  0.7,  0,    E3},       0,   0,   0},
        {{BUBBLE,   E4,  0.04,  0.4,   0.6,  0,    A3},       0,   0,   0}}},
    {"block", CLEAR, CLOSE, {
        {{WOOD,     D4,  0,     0.14,  1,    0,    NO_PITCH}, 0,   0,   0},
        {{STEEL,    D4,  0,     0.3,   0.6,  0,    NO_PITCH}, 0,   0,   0},
        {{BURST,    D6,  0,     0.07,  0.4,  0,    NO_PITCH}, 0,   0,   0}}},
    {"parry", STRONG, HALL, {
        {{BURST,    A7,  0,     0.06,  0.4,  0,    NO_PITCH}, 0,   0,   0},
        {{STEEL,    A5,  0,     0.8,   0.9,  0,    NO_PITCH}, 0,   0,   0},
        {{BELL,     E6,  0.05,  0.9,   0.5,  -0.3, NO_PITCH}, 1,   2,   0.05}}},
    {"guard-break", STRONG, CHAMBER, {
        {{DRUM,     D4,  0,     0.5,   0.9,  0,    D2},       0,   0,   0},
        {{BURST,    D7,  0,     0.45,  0.6,  0,    D5},       0,   0,   0},
        {{STEEL,    D4,  0,     0.6,   0.5,  0,    NO_PITCH}, 0,   0,   0},
        {{STEEL,    D6,  0.04,  0.25,  0.3,  0.6,  NO_PITCH}, 4,   -2,  0.055}}},
    {"roll", SOFT, CLOSE, {
        {{WHOOSH,   G4,  0,     0.3,   1,    0,    G5},       0,   0,   0},
        {{DRUM,     G3,  0.22,  0.14,  0.6,  0,    G2},       0,   0,   0}}},
    // A warning: it opens with a knock so that it is heard at once.
    {"wind-up", CLEAR, CHAMBER, {
        {{WOOD,     A4,  0,     0.12,  0.8,  0,    NO_PITCH}, 0,   0,   0},
        {{RISER,    A3,  0,     0.42,  0.5,  0,    E4},       0,   0,   0},
        {{WHOOSH,   A4,  0.1,   0.4,   0.2,  0,    A6},       0,   0,   0}}},
    {"victory", GRAND, HALL, {
        {{BELL,     G4,  0,     0.5,   0.7,  -0.4, NO_PITCH}, 2,   2,   0.13},
        {{BELL,     G5,  0.39,  0.6,   0.7,  0,    NO_PITCH}, 0,   0,   0},
        {{BELL,     A5,  0.65,  0.4,   0.6,  0,    NO_PITCH}, 0,   0,   0},
        {{BELL,     C6,  0.78,  1.8,   0.9,  0,    NO_PITCH}, 0,   0,   0},
        {{HARP,     G4,  0.78,  1.6,   0.45, -0.4, NO_PITCH}, 2,   2,   0.02},
        {{BASS,     C3,  0.78,  1.6,   0.6,  0,    NO_PITCH}, 0,   0,   0},
        {{PAD,      C4,  0.5,   1.5,   0.2,  0.4,  NO_PITCH}, 1,   3,   0},
        {{GLASS,    E6,  0.95,  0.6,   0.15, -0.6, NO_PITCH}, 4,   1,   0.07}}},
    {"defeat", CLEAR, HALL, {
        {{HARP,     E5,  0,     0.9,   0.7,  0.3,  NO_PITCH}, 2,   -1,  0.24},
        {{BELL,     A4,  0.76,  1.7,   0.7,  0,    NO_PITCH}, 0,   0,   0},
        {{BASS,     A2,  0.76,  1.7,   0.6,  0,    NO_PITCH}, 0,   0,   0},
        {{PAD,      A3,  0.4,   1.6,   0.22, -0.3, NO_PITCH}, 1,   3,   0}}},
    {0},
};
// clang-format on
