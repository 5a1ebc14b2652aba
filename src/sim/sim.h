// The whole game as a value: commands change it, and one step moves it on by a tick. It is all
// integers, and knows nothing of files, the clock or the screen.
#pragma once

#include "sim/actions/arena.h"
#include "sim/carousel.h"
#include "sim/mode.h"
#include "sim/progress.h"
#include "sim/round.h"
#include "sim/runes/tablet.h"
#include "sim/tables.h"

#include <gemreel/motion.h>

// Raise this with any change that gives old recordings other hashes.
enum { RULES_VERSION = 1 };

enum { REFILL_CAPACITY = 4096 };

// The board and the refill that a scenario fixes for its first round.
typedef struct Opening {
    GemGrid board;                   // without rows to deal one from the seed
    uint8_t refill[REFILL_CAPACITY]; // the colours of the first new gems
    int32_t refill_count;
} Opening;

// Rules that a run has only if it names them, so that a replay that does not plays as it was made.
// The game and the bot take them all.
typedef enum OptionalRule {
    RULE_STANDARD_DAILY, // the Daily deals the standard board, whatever [board] says
    RULE_SETTLING,       // a round that is left is settled first
    RULE_LASTING_RUNES,  // a rune that does not fit keeps its place for when it does again
    RULE_READY_DUELS,    // a duel opens with a pause, and cannot be won before its lesson is done
    RULE_RUNE_CHOICE,    // a win offers three runes
    OPTIONAL_RULE_COUNT
} OptionalRule;

enum { ALL_OPTIONAL_RULES = (1 << OPTIONAL_RULE_COUNT) - 1 };

extern const Words optional_rule_words;

// A round that has reached its result, which is gone again if the round was being left.
typedef struct RoundEnd {
    ModeId mode;
    int64_t score;
    int32_t daily;
    BoardKind board;
    Tick opened_at;
} RoundEnd;

// All that the state at tick 0 follows from.
typedef struct SimDef {
    ModeId mode;
    uint64_t seed;
    Settings settings;
    Progress progress;
    Opening opening;
    Level level;
    bool own_all_runes;
    uint32_t optional_rules; // a bit for each OptionalRule
    const Tables *tables;    // must last until others take their place
} SimDef;

struct Sim {
    Tick tick;
    ModeId mode;
    ModeId parent; // where leaving it leads
    bool in_stage; // it plays a stage of that course
    bool finished; // the round is over, and its result shows
    bool paused;
    int32_t openings; // counts each time that a mode is opened
    Tick opened_at;
    uint32_t optional_rules;
    Random rounds;       // gives each round its seed
    uint64_t round_seed; // what the open mode seeds its generators with
    int32_t daily;       // the date of the daily board being played, or 0

    Settings settings;
    Progress progress;
    bool progress_changed; // by the last command or step
    bool round_ended;      // by the same
    RoundEnd round_end;
    Opening opening; // the first round uses it up
    Level level;     // that the level mode plays
    int32_t levels_opened;
    const Tables *tables;
    gr_motion *motion;

    // What modes share.
    Carousel carousel;
    Round round;
    Arena arena;
    RuneBoard runes;

    void *states[MODE_COUNT]; // what each keeps to itself
};

// Fills in a def for the title, seed 0, the default settings and no progress.
void sim_def_reset(SimDef *def);
// NULL when memory runs out.
Sim *sim_create(const SimDef *def);
void sim_destroy(Sim *sim);

// Each of these first forgets the events of the one before, so read them in between. A command
// that the rules do not allow now is ignored.
void sim_apply(Sim *sim, const Command *command);
void sim_step(Sim *sim);
void sim_forget_events(Sim *sim);

static inline const Mode *sim_mode(const Sim *sim) {
    return mode_of(sim->mode);
}

static inline bool sim_takes(const Sim *sim, CommandKind kind) {
    return sim_mode(sim)->commands[kind] != NULL;
}

// All zeros where the mode has none.
Hud sim_hud(const Sim *sim);
bool sim_is_earning(const Sim *sim);

static inline bool sim_has_rule(const Sim *sim, OptionalRule rule) {
    return (sim->optional_rules >> rule & 1U) != 0;
}

void sim_visit(const Sim *sim, Visitor *visitor);
// The same in parts: what the modes share, and then each mode's own.
enum { SIM_PART_COUNT = 1 + MODE_COUNT };
void sim_visit_part(const Sim *sim, int32_t part, Visitor *visitor);
uint64_t sim_hash(const Sim *sim);

// For modes.

void sim_open(Sim *sim, ModeId mode);
// A course's level, or with NULL its duel.
void sim_open_stage(Sim *sim, const Level *level);
// The round is over. Its state stays for the result to show.
void sim_finish(Sim *sim);
CommandHandler sim_again, sim_settle, sim_pause, sim_resume;

// Those of any mode that is played in time, and of one with a board.
#define PAUSE_COMMANDS [COMMAND_PAUSE] = sim_pause, [COMMAND_RESUME] = sim_resume
#define PLAY_COMMANDS PAUSE_COMMANDS, [COMMAND_AGAIN] = sim_again
#define BOARD_COMMANDS [COMMAND_SWAP] = round_swap, [COMMAND_SETTLE] = sim_settle
