// One struct for each table's rows. Times are in milliseconds, and other decimals in thousandths.
#ifndef SIM_ACTIONS_ROWS_H
#define SIM_ACTIONS_ROWS_H

#include "sim/actions/kinds.h"
#include "sim/row.h"
#include "sim/ticks.h"

typedef struct MovesetRow {
    RowHead head;
    RowName key;
    RowName input;
    int32_t stance;    // a Stance, or ANY_WORD
    int32_t guard;     // a GuardState, or ANY_WORD
    int32_t weapon;    // a Weapon, or ANY_WORD
    int32_t direction; // a Direction, or ANY_WORD
    int32_t action;
    int32_t priority;
} MovesetRow;

typedef struct ActionRow {
    RowHead head;
    const char *name;
    const char *category;
    ActionType type;
    int32_t cost;
    CostType cost_type;
    int32_t least_stamina;
    int32_t cooldown;
    int32_t buffer_time;
    int32_t next; // in its chain, or 0
    bool locks_movement;
    bool uses_root_motion;
    bool can_be_interrupted;
} ActionRow;

// What a Hit or a Parry window carries.
typedef struct Payload {
    int32_t damage;
    int32_t reach;   // along the arena, from centre to centre
    int32_t width;   // to either side
    int32_t charge;  // the gems that the hero's blow spends in a duel, or that a parry banks
    int32_t stagger; // how long the other fighter reels
} Payload;

typedef struct WindowRow {
    RowHead head;
    int32_t animation;
    RowName type;
    WindowKind kind;
    int32_t start;
    int32_t end;
    const char *payload_text;
    Payload payload;
} WindowRow;

typedef struct AnimationRow {
    RowHead head;
    int32_t action;
    int32_t direction; // a Direction, or ANY_WORD
    int32_t stance;    // a Stance, or ANY_WORD
    int32_t weapon;    // a Weapon, or ANY_WORD
    const char *clip;  // under assets/clips, without ".clip"; empty for none
    const char *section;
    int32_t play_rate;
    int32_t blend_in;
    int32_t blend_out;
    int32_t length;
    int32_t root_distance;
    bool uses_root_motion;

    // Filled in by action_tables_index.
    const WindowRow *const *windows; // in order of Tid
    int32_t window_count;
    const WindowRow *first_hit; // the Hit window that opens first, or NULL
    bool has_movement_lock;
} AnimationRow;

typedef struct MonsterRow {
    RowHead head;
    const char *name;
    Look look;
    RowName moveset;
    int32_t health;
    int32_t speed;      // units a second
    int32_t power;      // the percentage of a Hit's damage that it deals
    int32_t rest_least; // between one attack's end and the next
    int32_t rest_most;
    const char *inputs; // what it presses, one space between each and the next
} MonsterRow;

// How much of the animation's own time passes in one tick.
static inline int64_t animation_tick_us(const AnimationRow *animation) {
    return (int64_t)TICK_MS * animation->play_rate;
}

#endif
