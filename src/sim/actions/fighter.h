// One fighter, hero or monster: a press chooses rows of the tables, and those rows then run.
#pragma once

#include "base/basics.h"
#include "sim/actions/action_tables.h"
#include "sim/ticks.h"

// What runes add to the hero, in Duel and the yard. All zeros adds nothing.

enum { BONUS_COLOUR_COUNT = 7 };

typedef struct HeroBonuses {
    int32_t colour_percent[BONUS_COLOUR_COUNT]; // more charge, and so damage, from gems a to g
    int32_t damage_percent;
    int32_t stamina;        // in thousandths, over the usual 100
    int32_t health;         // in thousandths, over the usual 100
    int32_t stamina_regen;  // in thousandths a second
    int32_t invincible_ms;  // how much later each Invincible window closes
    int32_t parry_ms;       // the same for each Parry window
    int32_t thorns_percent; // of a blow that it blocks, which the attacker takes
    int32_t leech_percent;  // of the damage that it deals, which heals it
    int32_t revival;        // the health with which it gets up again, once
} HeroBonuses;

enum {
    // So that a rate in thousandths a second is a whole number of these in each tick.
    STAMINA_UNIT = MILLI * TICKS_PER_SECOND,
    STAMINA_DECIMALS = 5,
    COOLDOWN_CAPACITY = 256,
};

// In thousandths of a unit; a fighter is about 2 units high. x grows to the right, and y away from
// the camera.
typedef struct Spot {
    int32_t x;
    int32_t y;
} Spot;

// The rows that a press chose. They point into the tables in force, and are NULL for none.
typedef struct Choice {
    const MovesetRow *row;
    const ActionRow *action;
    const AnimationRow *animation;
    NameKey input;
    Direction direction;
} Choice;

typedef struct Run {
    Choice choice; // its action is NULL while none runs
    Tick elapsed;
    int32_t serial;  // counts starts, which tells an action from the same one begun again
    bool yields;     // a duel's charge pressed it, so any dodge or guard cuts it short
    uint32_t open;   // a bit for each WindowKind that is open
    int64_t edge_us; // the animation's time at which a window next opens or closes
    int32_t struck;  // Hit windows that start before this time have had their effect
} Run;

typedef struct Buffered {
    Choice choice; // its action is NULL while none waits
    Tick left;     // steps at whose end it is tried again
} Buffered;

typedef struct Cooldown {
    int32_t action;
    Tick ready; // on the fighter's clock
} Cooldown;

// Why a press does not start.
typedef enum Refusal {
    REFUSAL_NONE,
    REFUSAL_DEAD,
    REFUSAL_NO_MOVESET_ROW,
    REFUSAL_NO_ANIMATION,
    REFUSAL_STAMINA,
    REFUSAL_COOLDOWN,
    REFUSAL_BUSY,
} Refusal;

typedef enum PressOutcome {
    PRESS_NONE,
    PRESS_STARTED, // at once, or from the buffer if there is a refusal
    PRESS_BUFFERED,
    PRESS_REFUSED,
    PRESS_EXPIRED,  // its time in the buffer ran out
    PRESS_RELEASED, // a buffered guard, let go
} PressOutcome;

// What became of the last press.
typedef struct PressReport {
    Situation situation;
    Choice choice; // as far as it got
    PressOutcome outcome;
    Refusal refusal; // the latest
    Tick waited;     // in the buffer
} PressReport;

// What a blow, or running out of stamina, does to a fighter's bearing. It is no action, and so
// keeps no press from starting.
typedef enum Reaction {
    REACTION_NONE,
    REACTION_FLINCH,
    REACTION_STAGGER,
    REACTION_GUARD_BREAK,
    REACTION_DEATH,
} Reaction;

typedef struct Fighter {
    NameKey moveset;
    Stance stance;
    Weapon weapon;
    const char *own_weapon; // the name of one that the tables add; otherwise NULL
    HeroBonuses bonuses;
    Tick clock; // steps taken

    int32_t health; // in thousandths
    int32_t max_health;
    int32_t shield;  // takes damage before health does
    int64_t stamina; // in STAMINA_UNITs
    int64_t max_stamina;

    Spot position;
    Spot previous;     // a step ago
    Spot velocity;     // a second, by its own feet: root motion is not in it
    int32_t forward;   // the sign of x that is Forward: 1 for the hero, -1 for a foe
    int32_t facing;    // in degrees from +x towards +y, -179 to 180
    int32_t turn_rate; // degrees in the last step
    Direction held;    // what a press would see
    Spot course;       // where it wants to go: of length 1, or 0
    Gait gait;         // asked for
    Gait pace;         // kept: a winded sprinter runs
    int32_t speed;     // at a run, a second
    bool winded;

    Reaction reaction;
    Tick reaction_elapsed;
    Tick reaction_length; // death outlasts it

    Run run;
    Buffered buffered;
    PressReport press;
    int32_t cooldown_count;
    Cooldown cooldowns[COOLDOWN_CAPACITY]; // some may be over: see fighter_cooldown_left
} Fighter;

FighterState fighter_state(const Fighter *fighter);
GuardState fighter_guard(const Fighter *fighter);
// The running animation's time, or 0.
int64_t fighter_time_us(const Fighter *fighter);
// When a window closes for this fighter, in milliseconds: its EndTime and any bonus.
int32_t fighter_window_end(const Fighter *fighter, const WindowRow *window);
// `window` is one of the running animation's.
bool fighter_window_is_open(const Fighter *fighter, const WindowRow *window);
// The open window of that kind with the lowest Tid, or NULL.
const WindowRow *fighter_open_window(const Fighter *fighter, WindowKind kind);
// The Hit window that is open or opens next and has had no effect yet, or NULL.
const WindowRow *fighter_coming_hit(const Fighter *fighter);
// Until the running animation reaches a time in milliseconds; 0 if it has.
Tick fighter_ticks_until(const Fighter *fighter, int32_t time);
Tick fighter_cooldown_left(const Fighter *fighter, int32_t action);

// What a press would choose now, without pressing.
PressReport fighter_consider(const Fighter *fighter, const ActionTables *tables, NameKey input);
void fighter_press(Fighter *fighter, const ActionTables *tables, NameKey input);
void fighter_release(Fighter *fighter, NameKey input);
// The part of a step that concerns stamina, the running action and the buffer.
void fighter_step(Fighter *fighter, int32_t stamina_regen);
// Takes STAMINA_UNITs, down to 0 at the lowest.
void fighter_pay(Fighter *fighter, int64_t cost);
// Cuts short whatever runs.
void fighter_react(Fighter *fighter, Reaction reaction, Tick length);
void fighter_break_guard(Fighter *fighter);
// After a change to its bonuses.
void fighter_review_windows(Fighter *fighter);
// Finds its rows again by Tid, and drops what used one that is gone. The old tables must be alive.
void fighter_change_tables(Fighter *fighter, const ActionTables *tables);

static inline int64_t stamina_from_thousandths(int32_t thousandths) {
    return (int64_t)thousandths * (STAMINA_UNIT / MILLI);
}

static inline bool fighter_is_acting(const Fighter *fighter) {
    return fighter->run.choice.action != NULL;
}

static inline bool fighter_has_window(const Fighter *fighter, WindowKind kind) {
    return (fighter->run.open >> kind & 1U) != 0;
}

static inline bool fighter_is_dead(const Fighter *fighter) {
    return fighter->reaction == REACTION_DEATH;
}

// How a fighter gets about: its own feet, root motion, and which way it faces.

// The larger of the two decides, and x wins a tie. +x is Forward and +y is Left.
Direction footing_direction(Spot stick);
// Any way but (0, 0) is taken at the gait's full speed.
void footing_steer(Fighter *fighter, Spot way);
// How far an animation's root motion has gone by a time.
int32_t footing_root_distance(const Choice *choice, int64_t time_us);

// One step, by the windows that are open at its start. The caller keeps it within bounds.
void footing_move(Fighter *fighter);
void footing_turn(Fighter *fighter, Spot foe);
