// The board: moves, matches, the specials and their pairings.
#include "effect.h"

// clang-format off
// A pop, a mallet and a glint above it, at one step of a cascade.
#define MATCH(name, low, middle, high)                                   \
    {name, CLEAR, CHAMBER, {                                             \
        {{BUBBLE,  low,    0,     0.09, 0.4,  0,    middle},   0, 0, 0}, \
        {{MARIMBA, middle, 0.005, 0.35, 0.7,  -0.1, NO_PITCH}, 0, 0, 0}, \
        {{BELL,    middle, 0.005, 0.7,  0.6,  0.1,  NO_PITCH}, 0, 0, 0}, \
        {{GLASS,   high,   0.045, 0.35, 0.18, 0.4,  NO_PITCH}, 0, 0, 0}, \
        {{BURST,   A7,     0,     0.08, 0.12, 0,    A6},       0, 0, 0}}}

const Effect BOARD_EFFECTS[] = {
    //    instrument, pitch, start, seconds, gain, pan, glide;  repeats, steps, gap
    {"select", SOFT, CLOSE, {
        {{GLASS,    E5,  0,     0.22,  1,    0,    NO_PITCH}, 0,   0,   0},
        {{WOOD,     E5,  0,     0.05,  0.3,  0,    NO_PITCH}, 0,   0,   0}}},
    {"swap", SOFT, CLOSE, {
        {{WHOOSH,   G5,  0,     0.15,  0.5,  0,    G6},       0,   0,   0},
        {{BUBBLE,   E4,  0.01,  0.18,  0.7,  0,    A4},       0,   0,   0}}},
    {"revert", SOFT, CLOSE, {
        {{BUBBLE,   A4,  0,     0.16,  0.8,  0,    E4},       0,   0,   0},
        {{MARIMBA,  C4,  0.09,  0.25,  0.9,  0,    NO_PITCH}, 0,   0,   0}}},
    {"land", FAINT, CLOSE, {
        {{WOOD,     G4,  0,     0.07,  1,    0,    NO_PITCH}, 0,   0,   0},
        {{GLASS,    G6,  0.004, 0.07,  0.15, 0,    NO_PITCH}, 0,   0,   0}}},
    MATCH("match-1", C4, C5, C6),
    MATCH("match-2", D4, D5, D6),
    MATCH("match-3", E4, E5, E6),
    MATCH("match-4", G4, G5, G6),
    MATCH("match-5", A4, A5, A6),
    MATCH("match-6", C5, C6, C7),
    MATCH("match-7", D5, D6, D7),
    MATCH("match-8", E5, E6, E7),
    {"special-made", CLEAR, CHAMBER, {
        {{GLASS,    G5,  0,     0.5,   0.5,  -0.5, NO_PITCH}, 4,   1,   0.04},
        {{BELL,     G6,  0.2,   0.8,   0.5,  0,    NO_PITCH}, 0,   0,   0},
        {{PAD,      G4,  0,     0.5,   0.25, 0,    NO_PITCH}, 1,   2,   0}}},
    {"line", CLEAR, CHAMBER, {
        {{WHOOSH,   G7,  0,     0.35,  0.6,  0,    G5},       0,   0,   0},
        {{BUBBLE,   G6,  0,     0.3,   0.4,  0,    G4},       0,   0,   0},
        {{GLASS,    C6,  0.02,  0.3,   0.35, -0.7, NO_PITCH}, 5,   1,   0.03}}},
    {"bomb", STRONG, CHAMBER, {
        {{DRUM,     C4,  0,     1,     1,    0,    C2},       0,   0,   0},
        {{BURST,    C6,  0,     1.1,   0.7,  0,    C3},       0,   0,   0},
        {{MARIMBA,  C4,  0.01,  0.8,   0.4,  0,    NO_PITCH}, 0,   0,   0},
        {{GLASS,    A6,  0.07,  0.35,  0.12, 0.6,  NO_PITCH}, 3,   -2,  0.05}}},
    {"prism", STRONG, HALL, {
        {{GLASS,    C5,  0,     0.6,   0.5,  -0.7, NO_PITCH}, 10,  1,   0.035},
        {{PAD,      C4,  0,     0.8,   0.3,  0.4,  NO_PITCH}, 2,   3,   0},
        {{WHOOSH,   C6,  0,     0.6,   0.15, 0,    C8},       0,   0,   0}}},
    // Two lines, one from each side.
    {"cross", STRONG, CHAMBER, {
        {{WHOOSH,   G7,  0,     0.35,  0.6,  -0.5, G5},       1,   -2,  0.11},
        {{BUBBLE,   G6,  0,     0.3,   0.4,  -0.4, G4},       1,   2,   0.11},
        {{GLASS,    C6,  0.02,  0.35,  0.3,  -0.7, NO_PITCH}, 5,   1,   0.03},
        {{GLASS,    E7,  0.13,  0.45,  0.3,  0.7,  NO_PITCH}, 5,   -1,  0.03}}},
    {"big-cross", GRAND, HALL, {
        {{DRUM,     G3,  0,     0.8,   1,    0,    G1},       0,   0,   0},
        {{BURST,    G5,  0,     0.7,   0.6,  0,    G3},       0,   0,   0},
        {{WHOOSH,   G7,  0.03,  0.4,   0.4,  -0.6, C5},       2,   -1,  0.09},
        {{BELL,     G4,  0.03,  0.9,   0.4,  -0.5, NO_PITCH}, 2,   2,   0.09},
        {{GLASS,    C6,  0.15,  0.4,   0.2,  0.7,  NO_PITCH}, 6,   1,   0.04}}},
    {"big-bomb", GRAND, HALL, {
        {{DRUM,     C4,  0,     0.5,   0.8,  0,    C2},       0,   0,   0},
        {{BURST,    C6,  0,     0.5,   0.6,  0,    C4},       0,   0,   0},
        {{DRUM,     A3,  0.14,  1.3,   1,    0,    A1},       0,   0,   0},
        {{BURST,    A5,  0.14,  1.5,   0.8,  0,    A2},       0,   0,   0},
        {{BELL,     A3,  0.14,  1.2,   0.4,  -0.3, NO_PITCH}, 1,   3,   0},
        {{GLASS,    E7,  0.25,  0.45,  0.1,  0.7,  NO_PITCH}, 6,   -1,  0.06}}},
    {"prism-lines", GRAND, HALL, {
        {{GLASS,    C5,  0,     0.6,   0.45, -0.7, NO_PITCH}, 10,  1,   0.028},
        {{PAD,      C4,  0,     1,     0.25, 0.4,  NO_PITCH}, 2,   3,   0},
        {{WHOOSH,   G7,  0.2,   0.3,   0.45, -0.7, G5},       4,   -1,  0.1},
        {{BUBBLE,   C6,  0.22,  0.3,   0.4,  0.6,  C5},       4,   1,   0.1}}},
    {"prism-bombs", GRAND, HALL, {
        {{GLASS,    A4,  0,     0.6,   0.4,  -0.7, NO_PITCH}, 10,  1,   0.028},
        {{PAD,      A3,  0,     1,     0.2,  0.4,  NO_PITCH}, 2,   3,   0},
        {{DRUM,     E4,  0.2,   0.6,   0.9,  -0.4, E2},       3,   -1,  0.13},
        {{BURST,    E6,  0.2,   0.6,   0.6,  0.5,  E3},       3,   -1,  0.13}}},
    // The whole board goes: the longest run, over the deepest chord.
    {"prism-prism", GRAND, HALL, {
        {{DRUM,     C4,  0,     1.4,   0.9,  0,    C2},       0,   0,   0},
        {{BURST,    C6,  0,     1.4,   0.5,  0,    C3},       0,   0,   0},
        {{HARP,     C4,  0,     0.8,   0.4,  -0.8, NO_PITCH}, 15,  1,   0.03},
        {{PAD,      C3,  0,     1.6,   0.25, -0.4, NO_PITCH}, 1,   3,   0},
        {{BELL,     C5,  0.48,  1.8,   0.5,  -0.4, NO_PITCH}, 1,   3,   0.015},
        {{BELL,     C6,  0.5,   1.8,   0.4,  0.4,  NO_PITCH}, 1,   2,   0.015},
        {{GLASS,    A7,  0.6,   0.6,   0.14, 0.8,  NO_PITCH}, 9,   -1,  0.06}}},
    {"shuffle", CLEAR, CHAMBER, {
        {{WHOOSH,   C5,  0,     0.6,   0.25, 0,    C7},       0,   0,   0},
        {{MARIMBA,  A5,  0,     0.18,  0.6,  0.6,  NO_PITCH}, 5,   -1,  0.08},
        {{MARIMBA,  G4,  0.04,  0.18,  0.6,  -0.6, NO_PITCH}, 5,   1,   0.08},
        {{GLASS,    C6,  0.52,  0.5,   0.5,  0,    NO_PITCH}, 0,   0,   0}}},
    {"hint", SOFT, HALL, {
        {{GLASS,    A5,  0,     0.6,   0.8,  -0.3, NO_PITCH}, 1,   3,   0.13}}},
    {"undo", SOFT, CHAMBER, {
        {{WHOOSH,   A6,  0,     0.22,  0.25, 0,    A4},       0,   0,   0},
        {{MARIMBA,  A5,  0,     0.2,   0.7,  0.4,  NO_PITCH}, 3,   -2,  0.045}}},
    {0},
};
// clang-format on
