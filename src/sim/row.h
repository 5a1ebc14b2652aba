// What the rows of every table have in common.
#pragma once

#include "base/basics.h"

// The words that the action tables, the commands and the state share.

typedef enum Stance { STANCE_RELAXED, STANCE_COMBAT } Stance;
// The tables may add more, which are numbered on from these.
typedef enum Weapon { WEAPON_UNARMED, WEAPON_SWORD_SHIELD, WEAPON_GREAT_SWORD } Weapon;
typedef enum Gait { GAIT_WALK, GAIT_RUN, GAIT_SPRINT } Gait;
typedef enum CostType { COST_INSTANT, COST_PER_SECOND } CostType;
typedef enum ActionType { ACTION_DODGE, ACTION_ATTACK, ACTION_GUARD, ACTION_OTHER } ActionType;

typedef enum GuardState { GUARD_NONE, GUARD_GUARDING, GUARD_BROKEN, GUARD_PARRY_WINDOW } GuardState;

typedef enum FighterState {
    FIGHTER_NONE,
    FIGHTER_DODGING,
    FIGHTER_ATTACKING,
    FIGHTER_GUARDING,
    FIGHTER_HIT_REACT,
    FIGHTER_DEAD
} FighterState;

typedef enum Direction {
    DIRECTION_NEUTRAL,
    DIRECTION_FORWARD,
    DIRECTION_BACKWARD,
    DIRECTION_LEFT,
    DIRECTION_RIGHT
} Direction;

// The window types that the rules know, and then all of the designer's own.
typedef enum WindowKind {
    WINDOW_INVINCIBLE,
    WINDOW_MOVEMENT_LOCK,
    WINDOW_CANCEL,
    WINDOW_HIT,
    WINDOW_PARRY,
    WINDOW_OWN
} WindowKind;

// The inputs that keys are bound to. The tables may name others.
typedef enum HeroInput { HERO_INPUT_DODGE, HERO_INPUT_ATTACK, HERO_INPUT_GUARD } HeroInput;

typedef enum Boon { BOON_STRIKE, BOON_HEAL, BOON_STAMINA, BOON_SHIELD, BOON_COUNT } Boon;
typedef enum Trick { TRICK_STEAL, TRICK_CHAINS, TRICK_CRATES, TRICK_ICE, TRICK_FIRE } Trick;

typedef enum Look {
    LOOK_GOBLIN,
    LOOK_SKELETON,
    LOOK_GOLEM,
    LOOK_WRAITH,
    LOOK_DRAGON_KNIGHT,
    LOOK_DUMMY
} Look;

enum { WEAPON_COUNT = WEAPON_GREAT_SWORD + 1, LOOK_COUNT = LOOK_DUMMY + 1 };

extern const Words stance_words;
extern const Words weapon_words;
extern const Words gait_words;
extern const Words cost_type_words;
extern const Words action_type_words;
extern const Words guard_words;
extern const Words fighter_state_words;
extern const Words direction_words;
extern const Words window_words; // all but WINDOW_OWN
extern const Words hero_input_words;
extern const Words boon_words;
extern const Words look_words;
extern const Words hero_moveset_words; // one for each Weapon

// A name of the designer's own as a number, the same in any letter case. Never ANY_NAME.
typedef uint64_t NameKey;
enum { ANY_NAME = 0 };

NameKey name_key(const char *name);
NameKey hero_input_key(HeroInput input);
// As strcmp, but ignoring letter case.
int32_t name_compare(const char *a, const char *b);

// In a column of words that also takes `Any`.
enum { ANY_WORD = -1 };

// The first member of each kind of row.
typedef struct RowHead {
    int32_t id;
    int32_t line; // in its file
} RowHead;

// A name of the designer's own. `Any` has the key ANY_NAME.
typedef struct RowName {
    const char *text;
    NameKey key;
} RowName;

// Among rows of `size` bytes in ascending order of id; NULL if none has this one.
const void *row_find(const void *rows, int32_t count, size_t size, int32_t id);
