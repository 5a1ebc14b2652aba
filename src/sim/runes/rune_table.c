#include "sim/runes/rune_table.h"

static const char *const effect_names[RUNE_EFFECT_COUNT] = {
    "RubyDamage",     "AmberDamage", "CitrineDamage", "EmeraldDamage", "SapphireDamage",
    "AmethystDamage", "PearlDamage", "Damage",        "Health",        "Stamina",
    "StaminaRegen",   "Invincible",  "Parry",         "Crossfire",     "WideBombs",
    "ParryBomb",      "DodgeLine",   "OpeningPrism",  "OpeningShield", "Thorns",
    "Leech",          "Revive",      "CascadeStun",   "Ward",          "Fury",
    "Amplify"};
const Words rune_effect_words = {effect_names, RUNE_EFFECT_COUNT};

const RuneRow *rune_table_find(const RuneTable *table, int32_t id) {
    return row_find(table->rows, table->count, sizeof(RuneRow), id);
}

_Static_assert((int)RUNE_DAMAGE == (int)BONUS_COLOUR_COUNT, "each colour has its effect");

HeroBonuses rune_totals_bonuses(const RuneTotals *totals) {
    const int32_t *amounts = totals->amounts;
    HeroBonuses bonuses = {
        .damage_percent = amounts[RUNE_DAMAGE] / MILLI,
        .stamina = amounts[RUNE_STAMINA],
        .health = amounts[RUNE_HEALTH],
        .stamina_regen = amounts[RUNE_STAMINA_REGEN],
        .invincible_ms = amounts[RUNE_INVINCIBLE],
        .parry_ms = amounts[RUNE_PARRY],
        .thorns_percent = amounts[RUNE_THORNS] / MILLI,
        .leech_percent = amounts[RUNE_LEECH] / MILLI,
        .revival = amounts[RUNE_REVIVE],
    };
    for (int32_t colour = 0; colour < BONUS_COLOUR_COUNT; colour++) {
        bonuses.colour_percent[colour] = amounts[RUNE_RUBY_DAMAGE + colour] / MILLI;
    }
    return bonuses;
}

void rune_totals_visit(const RuneTotals *totals, Visitor *visitor) {
    static const char *const names[RUNE_EFFECT_COUNT] = {
        "ruby",           "amber",     "citrine",    "emerald",    "sapphire",      "amethyst",
        "pearl",          "damage",    "health",     "stamina",    "stamina_regen", "invincible",
        "parry",          "crossfire", "wide_bombs", "parry_bomb", "dodge_line",    "opening_prism",
        "opening_shield", "thorns",    "leech",      "revive",     "cascade_stun",  "ward",
        "fury",           "amplify"};
    visitor->group = "bonus";
    for (RuneEffect effect = 0; effect < RUNE_EFFECT_COUNT; effect++) {
        if (effect < RUNE_FIRST_RULE) {
            visit_decimal(visitor, names[effect], totals->amounts[effect], MILLI_DECIMALS);
        } else {
            visit_extra(visitor, names[effect], totals->amounts[effect], MILLI_DECIMALS);
        }
    }
}
