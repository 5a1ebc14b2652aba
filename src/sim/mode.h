// A mode is one descriptor: its state, its commands, what a tick does, its bot, and what it shows,
// as data. Code outside sim/modes/ reads the open mode's descriptor, and never asks which it is.
//
// To add one, define `const Mode NAME_mode` in a file under sim/modes/, and add a line to MODES.
#pragma once

#include "match/bitboard.h"
#include "sim/command.h"
#include "sim/ticks.h"
#include "sim/visitor.h"

#include <stddef.h>

// In the order of their state paths, which recordings depend on: a new one goes last.
#define MODES(X)        \
    X(BLITZ, blitz)     \
    X(ZEN, zen)         \
    X(TITLE, title)     \
    X(DUEL, duel)       \
    X(RUNES, runes)     \
    X(YARD, yard)       \
    X(LEVEL, level)     \
    X(JOURNEY, journey) \
    X(PUZZLES, puzzles)

#define MODE_ID(ID, name) MODE_##ID,
typedef enum ModeId { MODES(MODE_ID) MODE_COUNT } ModeId;
#undef MODE_ID

extern const Words mode_words; // their names in files and options

// Text marked with N_, whose %s and %d the view fills in this order: the monster and the key, where
// it has them, and then the number.
typedef struct Phrase {
    const char *text; // NULL for none
    int64_t number;
    const char *monster;
    bool has_key;
    Intent key;
} Phrase;

typedef enum Accent {
    ACCENT_NONE,
    ACCENT_GOLD,
    ACCENT_GOOD,
    ACCENT_DANGER,
    ACCENT_FLAME,
    ACCENT_VIOLET
} Accent;

typedef struct Meter {
    const char *icon; // under assets/art/icons
    Phrase label;
    int64_t value;
    int64_t full; // above 0
    Accent accent;
} Meter;

enum { HUD_METER_CAPACITY = 3, RESULT_STAT_COUNT = 4 };

// What stands around the board. Any part may be left zero.
typedef struct Hud {
    const char *name;    // of a level, in place of the mode's title; not marked with N_
    const char *own_tip; // likewise
    Phrase number;       // its place in a course, such as "Level 3"
    Meter dial;          // shows its label's number large
    Meter meters[HUD_METER_CAPACITY];
    int32_t meter_count;
    int32_t multiplier; // shown when above 1
    Accent glow;        // of the board's frame
    const char *tip;
    int32_t stars;     // that a win with this score would earn
    int32_t nearness;  // to that win, in percent
    int32_t next_star; // the score for one more, or 0
    bool has_undo;
    int32_t undos;       // moves that can be taken back
    bool skippable;      // a press settles the round
    int32_t countdown;   // one of the last seconds, which tick aloud
    int32_t pitch;       // notes added to the sound of a match
    const char *music;   // a piece in place of the mode's, such as a region's
    const char *scenery; // under assets/art/scenery, in place of the night sky
    bool intense;        // the music tightens
    bool hides_points;   // of each match
    bool changes;        // by itself, and next after `changes_in` ticks
    Tick changes_in;
} Hud;

typedef struct Stat {
    const char *name;
    int64_t value;
} Stat;

// What the popup says when a round has finished.
typedef struct Result {
    const char *heading;
    const char *ending; // a word for `gemreel-sim bot`, if not "finished"
    Phrase headline;    // in place of the score, with the caption beneath
    Phrase caption;
    Stat stats[RESULT_STAT_COUNT];
    bool won;
    int32_t stars;    // earned
    bool shows_goals; // in place of the statistics and the review
    bool offers_undo;
    int32_t rune_won; // its id, or 0
    int32_t unused_runes;
    const char *again; // the first button, if not "Play again"
    bool leads_on;     // a button opens `next`
    ModeId next;
} Result;

typedef struct Hint {
    bool found;
    Swap swap;
    int32_t undos; // in its place: no win is left until this many moves are taken back
} Hint;

typedef struct Bot Bot;

// Text is marked with N_. All but the title and the screen may be left out.
typedef struct Mode {
    const char *title;
    const char *caption; // on its card
    const char *icon;
    const char *screen; // the name of the one that shows it; "board" draws a board and the Hud
    const char *music;  // the name of its piece, in assets/sounds/music

    bool is_home;       // where the others return to
    bool is_course;     // its state is a Course, and what it opens returns to it
    bool takes_seed;    // a new `sim->round_seed` each time that it opens
    bool is_endless;    // it ends only when the player says so
    bool is_ranked;     // its scores enter the top ten, so its hints give nothing away
    bool resumes;       // from `progress.zen`
    bool needs_level;   // so it cannot be opened until `sim->level` has one
    bool uses_tables;   // so a change to them should show at once
    bool wants_runes;   // the bot is given them all
    bool always_hashed; // as in rules 1; the others' paths count only while they are open

    size_t state_size;                       // `sim->states[ID]` has this many bytes, zeroed once
    CommandHandler *commands[COMMAND_COUNT]; // those that it takes

    void (*enter)(Sim *sim);
    void (*step)(Sim *sim);
    // Whether the moves made so far would still earn something if the player did no more.
    bool (*is_earning)(const Sim *sim);
    void (*visit)(const Sim *sim, Visitor *visitor);
    void (*bot)(Bot *bot, const Sim *sim, CommandList *commands);
    Hint (*hint)(const Sim *sim); // needed with a board
    Hud (*hud)(const Sim *sim);
    Result (*result)(const Sim *sim); // needed if it calls `sim_finish`
} Mode;

const Mode *mode_of(ModeId id);
