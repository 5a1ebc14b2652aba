#include "sim/row.h"

#include "base/hash.h"

#include <stdlib.h>

#define WORDS(name, ...)                                     \
    static const char *const name##_names[] = {__VA_ARGS__}; \
    const Words name##_words = {name##_names, COUNT_OF(name##_names)}

WORDS(stance, "Relaxed", "Combat");
WORDS(weapon, "Unarmed", "SwordShield", "GreatSword");
WORDS(gait, "walk", "run", "sprint");
WORDS(cost_type, "Instant", "PerSecond");
WORDS(action_type, "Dodge", "Attack", "Guard", "Other");
WORDS(guard, "None", "Guarding", "GuardBroken", "ParryWindow");
WORDS(fighter_state, "None", "Dodging", "Attacking", "Guarding", "HitReact", "Dead");
WORDS(direction, "Neutral", "Forward", "Backward", "Left", "Right");
WORDS(window, "Invincible", "MovementLock", "Cancel", "Hit", "Parry");
WORDS(hero_input, "Dodge", "Attack", "Guard");
WORDS(boon, "strike", "heal", "stamina", "shield");
WORDS(look, "goblin", "skeleton", "golem", "wraith", "dragon_knight", "dummy");
WORDS(hero_moveset, "Player_Unarmed", "Player_SwordShield", "Player_GreatSword");

NameKey name_key(const char *name) {
    return hash_text(name, true) | UINT64_C(1) << 63;
}

NameKey hero_input_key(HeroInput input) {
    return name_key(hero_input_names[input]);
}

int32_t name_compare(const char *a, const char *b) {
    while (*a && lower_case(*a) == lower_case(*b)) {
        a++;
        b++;
    }
    return lower_case(*a) - lower_case(*b);
}

static int compare_ids(const void *a, const void *b) {
    const RowHead *first = a;
    const RowHead *second = b;
    return (first->id > second->id) - (first->id < second->id);
}

const void *row_find(const void *rows, int32_t count, size_t size, int32_t id) {
    return count ? bsearch(&(RowHead){.id = id}, rows, (size_t)count, size, compare_ids) : NULL;
}
