// Menus, the moments of a round, and the rune board.
#include "effect.h"

// clang-format off
const Effect MENU_EFFECTS[] = {
    //    instrument, pitch, start, seconds, gain, pan, glide;  repeats, steps, gap
    {"hover", FAINT, CLOSE, {
        {{MARIMBA,  A5,  0,     0.12,  1,    0,    NO_PITCH}, 0,   0,   0}}},
    {"press", SOFT, CLOSE, {
        {{MARIMBA,  G4,  0,     0.2,   0.8,  0,    NO_PITCH}, 0,   0,   0},
        {{GLASS,    C6,  0.045, 0.3,   0.6,  0,    NO_PITCH}, 0,   0,   0},
        {{MARIMBA,  C5,  0.045, 0.25,  1,    0,    NO_PITCH}, 0,   0,   0}}},
    {"back", SOFT, CLOSE, {
        {{MARIMBA,  C5,  0,     0.18,  0.9,  0,    NO_PITCH}, 0,   0,   0},
        {{MARIMBA,  G4,  0.06,  0.28,  1,    0,    NO_PITCH}, 0,   0,   0}}},
    {"popup", SOFT, CHAMBER, {
        {{WHOOSH,   C5,  0,     0.22,  0.25, 0,    C7},       0,   0,   0},
        {{HARP,     C5,  0.03,  0.5,   0.7,  -0.3, NO_PITCH}, 2,   2,   0.05}}},
    {"row", SOFT, CLOSE, {
        {{WOOD,     E5,  0,     0.08,  0.6,  0,    NO_PITCH}, 0,   0,   0},
        {{GLASS,    E6,  0.005, 0.25,  0.5,  0,    NO_PITCH}, 0,   0,   0}}},
    {"fever", GRAND, HALL, {
        {{WHOOSH,   C4,  0,     0.6,   0.4,  0,    C8},       0,   0,   0},
        {{DRUM,     C4,  0,     0.5,   0.7,  0,    C2},       0,   0,   0},
        {{HARP,     C4,  0,     0.5,   0.5,  -0.6, NO_PITCH}, 9,   1,   0.033},
        {{BELL,     C6,  0.34,  1.2,   0.6,  0,    NO_PITCH}, 0,   0,   0},
        {{BELL,     E5,  0.34,  1.2,   0.55, -0.4, NO_PITCH}, 1,   1,   0.012},
        {{PAD,      C4,  0.1,   1.1,   0.25, 0.4,  NO_PITCH}, 2,   3,   0}}},
    {"clock", SOFT, CLOSE, {
        {{WOOD,     A5,  0,     0.1,   1,    0,    NO_PITCH}, 0,   0,   0},
        {{MARIMBA,  A4,  0,     0.22,  0.6,  0,    NO_PITCH}, 0,   0,   0}}},
    {"time-up", STRONG, HALL, {
        {{BELL,     G5,  0,     0.8,   0.7,  0.3,  NO_PITCH}, 2,   -1,  0.14},
        {{BELL,     C5,  0.42,  1.6,   0.9,  0,    NO_PITCH}, 0,   0,   0},
        {{BELL,     C4,  0.42,  1.8,   0.7,  0,    NO_PITCH}, 0,   0,   0},
        {{BASS,     C3,  0.42,  1.5,   0.5,  0,    NO_PITCH}, 0,   0,   0}}},
    {"level-up", STRONG, HALL, {
        {{MARIMBA,  C5,  0,     0.4,   0.8,  -0.4, NO_PITCH}, 1,   2,   0.09},
        {{MARIMBA,  G5,  0.18,  0.4,   0.8,  0,    NO_PITCH}, 0,   0,   0},
        {{BELL,     C6,  0.27,  1.3,   0.9,  0,    NO_PITCH}, 0,   0,   0},
        {{HARP,     C4,  0.27,  1.2,   0.5,  -0.3, NO_PITCH}, 1,   3,   0.02},
        {{GLASS,    E6,  0.4,   0.6,   0.2,  0.6,  NO_PITCH}, 3,   1,   0.06}}},
    {"record", GRAND, HALL, {
        {{BELL,     G5,  0,     0.3,   0.6,  0,    NO_PITCH}, 2,   0,   0.11},
        {{BELL,     C6,  0.33,  0.8,   0.8,  -0.2, NO_PITCH}, 0,   0,   0},
        {{HARP,     C4,  0.33,  0.9,   0.5,  0,    NO_PITCH}, 1,   3,   0.015},
        {{BELL,     E6,  0.66,  1.5,   0.7,  0.2,  NO_PITCH}, 0,   0,   0},
        {{BELL,     G5,  0.66,  1.5,   0.5,  -0.3, NO_PITCH}, 1,   2,   0.015},
        {{PAD,      C4,  0.4,   1.3,   0.25, -0.4, NO_PITCH}, 1,   3,   0},
        {{GLASS,    G7,  0.8,   0.6,   0.16, 0.7,  NO_PITCH}, 6,   -1,  0.065}}},
    {"rune-lift", SOFT, CLOSE, {
        {{WOOD,     D4,  0,     0.07,  0.5,  0,    NO_PITCH}, 0,   0,   0},
        {{BUBBLE,   D4,  0.01,  0.22,  0.8,  0,    A4},       0,   0,   0},
        {{GLASS,    A5,  0.05,  0.25,  0.25, 0,    NO_PITCH}, 0,   0,   0}}},
    {"rune-turn", SOFT, CLOSE, {
        {{WHOOSH,   A5,  0,     0.1,   0.2,  0,    A6},       0,   0,   0},
        {{WOOD,     D5,  0,     0.07,  0.7,  -0.3, NO_PITCH}, 1,   2,   0.05}}},
    {"rune-place", CLEAR, CHAMBER, {
        {{DRUM,     A3,  0,     0.2,   0.8,  0,    A2},       0,   0,   0},
        {{WOOD,     A4,  0,     0.08,  0.7,  0,    NO_PITCH}, 0,   0,   0},
        {{GLASS,    A5,  0.03,  0.6,   0.4,  -0.3, NO_PITCH}, 1,   3,   0.04}}},
    {"rune-refuse", SOFT, CLOSE, {
        {{WOOD,     E3,  0,     0.18,  1,    0,    NO_PITCH}, 1,   -1,  0.1},
        {{MARIMBA,  D4,  0,     0.14,  0.4,  0,    NO_PITCH}, 1,   -1,  0.1}}},
    {0},
};
// clang-format on
