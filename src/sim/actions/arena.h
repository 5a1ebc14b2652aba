// The hero and a foe on one floor, and what passed between them in the last command or step.
#pragma once

#include "base/random.h"
#include "match/mask.h"
#include "sim/actions/fighter.h"
#include "sim/command.h"
#include "sim/visitor.h"

typedef enum Side { SIDE_HERO, SIDE_FOE, SIDE_COUNT } Side;

// Each is told of the fighter on `side`.
typedef enum ArenaEventKind {
    ARENA_STARTED, // an action, whose Tid is `amount`
    ARENA_REFUSED, // a press, for good; `amount` is a Refusal
    ARENA_SWUNG,   // a Hit window opened; `amount` is its reach
    ARENA_HURT,    // it lost `amount` thousandths of health
    ARENA_BLOCKED, // a blow, for `amount` thousandths of stamina
    ARENA_PARRIED, // a blow
    ARENA_DODGED,  // a blow, during Invincible or by dodging out of its reach
    ARENA_GUARD_BROKE,
    ARENA_DIED,
    ARENA_CHARGED,  // the hero banked `amount` thousandths of a gem
    ARENA_LESSON,   // the lesson went on to the LessonStep `amount`
    ARENA_HEALED,   // by `amount` thousandths, as for the next three
    ARENA_RESTED,   // its stamina rose
    ARENA_SHIELDED, // its shield did
    ARENA_ABSORBED, // its shield took a blow
    ARENA_REVIVED,
    ARENA_PHASE,   // the foe entered the phase `amount`, from 0
    ARENA_TRICKED, // the foe played the Trick `amount` on the cells `trick.landed`
    ARENA_FOILED,  // a match or a rune broke the foe's trick
    ARENA_RUNE,    // the hero's rune with the RuneEffect `amount` acted
} ArenaEventKind;

typedef struct ArenaEvent {
    ArenaEventKind kind;
    Side side;
    int32_t amount;
} ArenaEvent;

enum {
    ARENA_EVENT_CAPACITY = 32,
    ARENA_BIG_BANK = 10 * MILLI, // charge beyond this goes into harder blows
    ARENA_CLOSEST = 1200,        // from centre to centre, outside the yard
    ARENA_SHIELD_MAX = 30 * MILLI,
};

// What the foe is doing to the board.
typedef struct TrickState {
    Trick kind;
    Mask marked;    // where it is aimed; empty while there is none
    int32_t serial; // of the action that aimed it
    bool due;       // its blow has struck, and it waits for the board to rest
    Mask landed;    // where the last one did
    Mask fire;      // cells that burn until they are cleared
    int32_t warded; // tricks that a rune has stopped
} TrickState;

typedef struct Arena {
    Fighter fighters[SIDE_COUNT];
    const MonsterRow *monster;    // the foe's row in the tables in force; NULL before any fight
    int32_t power[SIDE_COUNT];    // a percentage on each one's damage, for the mode to set
    int32_t swinging[SIDE_COUNT]; // the Tid of a Hit window that is open and has found nobody
    Spot bounds;                  // fighters stay between this and its negative
    bool sparring;  // the yard: the foe blocks nobody's way and never dies, and blows are free
    int32_t charge; // the hero's bank, in thousandths of a gem
    int32_t phase;  // the foe's, from 0
    int32_t spared; // health that the foe cannot lose, for the mode to set
    int32_t chill;  // the percentage of the hero's stamina that does not return
    bool revived;
    bool has_board; // the foe's tricks and the hero's runes act on the round's
    TrickState trick;
    ArenaEvent events[ARENA_EVENT_CAPACITY];
    int32_t event_count;
} Arena;

typedef struct ArenaDef {
    const MonsterRow *monster;
    Spot bounds;
    int32_t hero_x;
    int32_t foe_x;
    bool sparring;
} ArenaDef;

// A fresh hero, Relaxed and Unarmed, and a fresh foe.
void arena_open(Sim *sim, const ArenaDef *def);
void arena_step(Sim *sim);
void arena_press(Sim *sim, Side side, NameKey input);
// Takes up what the runes give now.
void arena_equip_runes(Sim *sim);
// One of the inputs in the foe's row, picked evenly.
NameKey arena_pick_foe_input(const Arena *arena, Random *random);
void arena_arm_hero(Sim *sim, Weapon weapon);
// In thousandths of a gem for the hero's charge, and of a point for the other boons.
void arena_give(Arena *arena, Side side, Boon boon, int64_t amount);
// Cuts short what the fighter does, for this many milliseconds.
void arena_stagger(Arena *arena, Side side, int32_t time);
int32_t monster_phases(const MonsterRow *monster);
void arena_tell(Arena *arena, ArenaEventKind kind, Side side, int32_t amount);

// sim->tables has just changed.
void arena_change_tables(Sim *sim);
void arena_forget_events(Arena *arena);
void arena_visit(const Sim *sim, Visitor *visitor);

static inline Side side_opposite(Side side) {
    return side == SIDE_HERO ? SIDE_FOE : SIDE_HERO;
}

// Whom a Hit window reaches, and what a blow does to a fighter.

// What stops all of a blow, where not everything does.
typedef enum Defence { DEFENCE_ANY, DEFENCE_DODGE, DEFENCE_GUARD, DEFENCE_PARRY } Defence;

Defence blow_defence(const Payload *payload);
// A blow lands now. `stagger_time` is in milliseconds, and 0 for an ordinary one.
void blow_land(Arena *arena, Side victim, int32_t damage, int32_t stagger_time);
// Lets the fighter's open Hit window land, once, if the other is in its reach.
void blow_swing(Arena *arena, Side side);
