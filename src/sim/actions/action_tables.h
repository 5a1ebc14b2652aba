// The action tables, and an index by which a press finds its rows without looking through them.
#ifndef SIM_ACTIONS_ACTION_TABLES_H
#define SIM_ACTIONS_ACTION_TABLES_H

#include "sim/actions/lookup.h"
#include "sim/actions/rows.h"

enum { OWN_INPUT_CAPACITY = 32 };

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

// For rows whose references have been checked. False when memory runs out.
bool action_tables_index(ActionTables *tables);
void action_tables_free_index(ActionTables *tables);

// Each of these is NULL where there is no such row.
const MovesetRow *action_tables_choose(const ActionTables *tables, const Situation *situation);
const AnimationRow *action_tables_animate(const ActionTables *tables, int32_t action,
                                          const Situation *situation);
const MovesetRow *action_tables_moveset(const ActionTables *tables, int32_t tid);
const ActionRow *action_tables_action(const ActionTables *tables, int32_t tid);
const AnimationRow *action_tables_animation(const ActionTables *tables, int32_t tid);
const MonsterRow *action_tables_monster(const ActionTables *tables, int32_t tid);

// The ladder is the monsters in order of Tid, without the dummy. There is at least one of each.
int32_t action_tables_ladder_length(const ActionTables *tables);
const MonsterRow *action_tables_ladder(const ActionTables *tables, int32_t place);
const MonsterRow *action_tables_dummy(const ActionTables *tables);

#endif
