#include "sim/runes/rune_table.h"

static const char *const effect_names[RUNE_EFFECT_COUNT] = {
    "RubyDamage",     "AmberDamage", "CitrineDamage", "EmeraldDamage", "SapphireDamage",
    "AmethystDamage", "PearlDamage", "Damage",        "Health",        "Stamina",
    "StaminaRegen",   "Invincible",  "Parry"};
const Words rune_effect_words = {effect_names, RUNE_EFFECT_COUNT};

const RuneRow *rune_table_find(const RuneTable *table, int32_t id) {
    return row_find(table->rows, table->count, sizeof(RuneRow), id);
}
