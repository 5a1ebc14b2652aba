// The action tables, and an index by which a press finds its rows without looking through them.
#pragma once

#include "base/basics.h"
#include "sim/row.h"
#include "sim/ticks.h"

// A hash table from keys to row numbers, sized once.

enum { NO_ROW = -1 };

typedef struct LookupSlot {
    uint64_t key;
    int32_t row;
} LookupSlot;

typedef struct Lookup {
    LookupSlot *slots;
    size_t mask;
} Lookup;

// False when memory runs out.
bool lookup_create(Lookup *lookup, int32_t max_keys);
void lookup_destroy(Lookup *lookup);
int32_t lookup_find(const Lookup *lookup, uint64_t key);
void lookup_put(Lookup *lookup, uint64_t key, int32_t row);

// One struct for each table's rows. Times are in milliseconds, and other decimals in thousandths.

// What earns the hero something on the board: a gem of each colour, a gem for each step of a
// cascade past its first, and a special that is made or set off.
enum { SOURCE_CASCADE = 7, SOURCE_SPECIAL, SOURCE_COUNT };

typedef struct Gain {
    Boon boon;
    int32_t amount;
} Gain;

typedef struct MovesetRow {
    RowHead head;
    RowName key;
    RowName input;
    int32_t stance; // a Stance, or ANY_WORD
    int32_t guard;  // a GuardState, or ANY_WORD
    RowName weapon_name;
    int32_t weapon;    // a Weapon, or ANY_WORD; action_tables_index fills it in
    int32_t direction; // a Direction, or ANY_WORD
    int32_t action;
    int32_t priority;
    const char *gems;
    Gain gains[SOURCE_COUNT]; // while this is the row that the hero's Attack would choose
} MovesetRow;

typedef struct ActionRow {
    RowHead head;
    const char *name;
    const char *category;
    ActionType type;
    int32_t cost;
    CostType cost_type;
    int32_t min_stamina;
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

    int32_t past_dodge; // the percentage of the damage that a dodge does not stop
    int32_t past_guard; // and that a guard does not
    int32_t no_parry;   // above 0, a Parry window only guards
    int32_t chase;      // units a second at which the attacker follows until it lands
    int32_t trick_cells;
    Trick trick; // what it does to that many cells of the board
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
    RowName weapon_name;
    int32_t weapon;   // a Weapon, or ANY_WORD; action_tables_index fills it in
    const char *clip; // under assets/clips, without ".clip"; empty for none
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

enum { PHASES_MAX = 3, ARENA_NAME_LIMIT = 20 };

typedef struct MonsterRow {
    RowHead head;
    const char *name;
    Look look;
    const char *art; // a folder under art/cast, in place of its look's; or empty
    RowName moveset;
    int32_t health;
    int32_t speed;    // units a second
    int32_t power;    // the percentage of a Hit's damage that it deals
    int32_t rest_min; // between one attack's end and the next
    int32_t rest_max;
    const char *inputs[PHASES_MAX]; // what it presses in each phase; empty past its last
    const char *arena;              // where it is met; empty for the courtyard
} MonsterRow;

// How much of the animation's own time passes in one tick.
static inline int64_t animation_tick_us(const AnimationRow *animation) {
    return (int64_t)TICK_MS * animation->play_rate;
}

enum { OWN_INPUT_CAPACITY = 32, WEAPON_CAPACITY = 15 };

// Each table is in ascending order of Tid.
typedef struct ActionTables {
    MovesetRow *moveset;
    ActionRow *actions;
    AnimationRow *animations;
    WindowRow *windows;
    MonsterRow *monsters;
    int32_t moveset_count;
    int32_t action_count;
    int32_t animation_count;
    int32_t window_count;
    int32_t monster_count;

    Lookup best_moveset;       // for each set of conditions, the row that wins among those with it
    Lookup best_animation;     // the same
    uint64_t moveset_patterns; // a bit for each pattern of `Any` cells that some row has
    const WindowRow **grouped_windows;
    RowName own_inputs[OWN_INPUT_CAPACITY]; // the first that the hero has and no key is bound to
    int32_t own_input_count;
    // The three that are built in, and then X for each other MovesetKey "Player_X".
    const char *weapons[WEAPON_CAPACITY];
    NameKey weapon_movesets[WEAPON_CAPACITY];
    int32_t weapon_count;
    bool has_tricks;
} ActionTables;

// All that a choice depends on.
typedef struct Situation {
    NameKey moveset;
    NameKey input;
    Stance stance;
    GuardState guard;
    Weapon weapon;
    Direction direction;
} Situation;

// Fills in `weapons` from the moveset alone. Gives the first row that has no room, or NULL.
const MovesetRow *action_tables_list_weapons(ActionTables *tables);
// ANY_WORD if there is none of that name.
int32_t action_tables_weapon(const ActionTables *tables, const char *name);
// For rows whose references have been checked. False when memory runs out.
bool action_tables_index(ActionTables *tables);
void action_tables_free_index(ActionTables *tables);

// Each of these is NULL where there is no such row.
const MovesetRow *action_tables_choose(const ActionTables *tables, const Situation *situation);
const AnimationRow *action_tables_animate(const ActionTables *tables, int32_t action,
                                          const Situation *situation);
// The row that wins among those with just this one's conditions, which may be itself.
const MovesetRow *action_tables_rival(const ActionTables *tables, const MovesetRow *row);
const AnimationRow *action_tables_animation_rival(const ActionTables *tables,
                                                  const AnimationRow *row);
const MovesetRow *action_tables_moveset(const ActionTables *tables, int32_t tid);
const ActionRow *action_tables_action(const ActionTables *tables, int32_t tid);
const AnimationRow *action_tables_animation(const ActionTables *tables, int32_t tid);
const MonsterRow *action_tables_monster(const ActionTables *tables, int32_t tid);

// The ladder is the monsters in order of Tid, without the dummy. There is at least one of each.
int32_t action_tables_ladder_length(const ActionTables *tables);
const MonsterRow *action_tables_ladder(const ActionTables *tables, int32_t place);
const MonsterRow *action_tables_dummy(const ActionTables *tables);
