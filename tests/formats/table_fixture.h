// The frozen tables, with any of them replaced by text.
#pragma once

#include "formats/tables.h"

#define MOVESET_HEADER                                                                       \
    "Tid,MovesetKey,InputAction,CombatStance,GuardState,WeaponType,DirectionRule,ActionTid," \
    "Priority\n"
#define ACTIONS_HEADER                                                                      \
    "Tid,Name,Category,ActionType,StaminaCost,StaminaCostType,MinRequiredStamina,Cooldown," \
    "InputBufferTime,bLocksMovement,bUsesRootMotion,bCanBeInterrupted\n"
#define ANIMATIONS_HEADER                                                                \
    "Tid,ActionTid,Direction,CombatStance,WeaponType,MontagePath,StartSection,PlayRate," \
    "BlendIn,BlendOut,bUseRootMotion,Length,RootDistance\n"
#define WINDOWS_HEADER "Tid,ActionAnimationTid,WindowType,StartTime,EndTime,Payload\n"
#define MONSTERS_HEADER "Tid,Name,Look,MovesetKey,Health,Speed,Power,RestMin,RestMax,Inputs\n"

// NULL for a table that stays as it is frozen.
typedef struct TableTexts {
    const char *of[TABLE_COUNT];
} TableTexts;

// Errors name each text as "moveset.csv" and so on.
Tables *fixture_try(TableTexts texts, Errors *errors);
// Fails the test on any error.
Tables *fixture_load(TableTexts texts);
// The canonical form. The caller frees it.
char *fixture_text(const Tables *tables, TableId id);
