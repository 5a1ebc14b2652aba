// The runes that there are, and what each does for the hero.
#pragma once

#include "sim/actions/fighter.h"
#include "sim/row.h"
#include "sim/runes/shape.h"
#include "sim/visitor.h"

typedef enum RuneEffect {
    // In percent. The first seven follow the gems, from a to g.
    RUNE_RUBY_DAMAGE,
    RUNE_AMBER_DAMAGE,
    RUNE_CITRINE_DAMAGE,
    RUNE_EMERALD_DAMAGE,
    RUNE_SAPPHIRE_DAMAGE,
    RUNE_AMETHYST_DAMAGE,
    RUNE_PEARL_DAMAGE,
    RUNE_DAMAGE,
    // In points, and points a second.
    RUNE_HEALTH,
    RUNE_STAMINA,
    RUNE_STAMINA_REGEN,
    // In seconds.
    RUNE_INVINCIBLE,
    RUNE_PARRY,
    // These change a rule, and docs/runes.md says what the amount of each means.
    RUNE_CROSSFIRE,
    RUNE_WIDE_BOMBS,
    RUNE_PARRY_BOMB,
    RUNE_DODGE_LINE,
    RUNE_OPENING_PRISM,
    RUNE_OPENING_SHIELD,
    RUNE_THORNS,
    RUNE_LEECH,
    RUNE_REVIVE,
    RUNE_CASCADE_STUN,
    RUNE_WARD,
    RUNE_FURY,
    RUNE_AMPLIFY,
    RUNE_EFFECT_COUNT,
    RUNE_FIRST_RULE = RUNE_CROSSFIRE
} RuneEffect;

extern const Words rune_effect_words;

typedef struct RuneRow {
    RowHead head;
    const char *name;
    const char *drawing; // the shape as its file has it
    Shape shape;         // trimmed
    RuneEffect effect;
    int32_t amount;    // in thousandths
    int32_t per_touch; // more for each rune that it touches on the tablet
} RuneRow;

// In ascending order of id.
typedef struct RuneTable {
    const RuneRow *rows;
    int32_t count;
} RuneTable;

// NULL where there is no such row.
const RuneRow *rune_table_find(const RuneTable *table, int32_t id);

// What some runes add up to, and what that does for the hero.

typedef struct RuneTotals {
    int32_t amounts[RUNE_EFFECT_COUNT]; // in thousandths
} RuneTotals;

HeroBonuses rune_totals_bonuses(const RuneTotals *totals);
void rune_totals_visit(const RuneTotals *totals, Visitor *visitor);
