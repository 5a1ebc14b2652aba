#include "sim/actions/action_tables.h"

#include "base/random.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

bool lookup_create(Lookup *lookup, int32_t max_keys) {
    size_t size = 2;
    while (size < 2 * (size_t)max_keys) {
        size *= 2;
    }
    *lookup = (Lookup){malloc(size * sizeof *lookup->slots), size - 1};
    for (size_t i = 0; lookup->slots && i < size; i++) {
        lookup->slots[i] = (LookupSlot){0, NO_ROW};
    }
    return lookup->slots != NULL;
}

void lookup_destroy(Lookup *lookup) {
    free(lookup->slots);
    *lookup = (Lookup){0};
}

// The key's slot, or the free one where it would go. At least half of them are free.
static LookupSlot *slot_for(const Lookup *lookup, uint64_t key) {
    size_t at = (size_t)random_mix(key) & lookup->mask;
    while (lookup->slots[at].row != NO_ROW && lookup->slots[at].key != key) {
        at = (at + 1) & lookup->mask;
    }
    return &lookup->slots[at];
}

int32_t lookup_find(const Lookup *lookup, uint64_t key) {
    return slot_for(lookup, key)->row;
}

void lookup_put(Lookup *lookup, uint64_t key, int32_t row) {
    *slot_for(lookup, key) = (LookupSlot){key, row};
}

// A row is filed under its conditions, `Any` and all. A press asks for its own situation once for
// each pattern of `Any` cells, so its cost does not depend on how many rows there are.
enum {
    ANY_DIRECTION = 1 << 0,
    ANY_STANCE = 1 << 1,
    ANY_WEAPON = 1 << 2,
    ANY_GUARD = 1 << 3,
    ANY_INPUT = 1 << 4,
    ANY_MOVESET = 1 << 5,
    ANIMATION_PATTERNS = 1 << 3,
    MOVESET_PATTERNS = 1 << 6,
};

static uint64_t pack_words(int32_t direction, int32_t stance, int32_t weapon, int32_t guard) {
    return (uint64_t)((direction + 1) | (stance + 1) << 4 | (weapon + 1) << 8 | (guard + 1) << 12);
}

static uint64_t pack_situation(const Situation *situation, uint32_t pattern) {
    return pack_words(pattern & ANY_DIRECTION ? ANY_WORD : (int32_t)situation->direction,
                      pattern & ANY_STANCE ? ANY_WORD : (int32_t)situation->stance,
                      pattern & ANY_WEAPON ? ANY_WORD : (int32_t)situation->weapon,
                      pattern & ANY_GUARD ? ANY_WORD : (int32_t)situation->guard);
}

static uint64_t moveset_key(NameKey moveset, NameKey input, uint64_t words) {
    return random_mix(random_mix(moveset) + input) + words;
}

static uint64_t animation_key(int32_t action, uint64_t words) {
    return (uint64_t)action << 32 | words;
}

static uint32_t pattern_of(const MovesetRow *row) {
    return (row->direction == ANY_WORD ? ANY_DIRECTION : 0U) |
           (row->stance == ANY_WORD ? ANY_STANCE : 0U) |
           (row->weapon == ANY_WORD ? ANY_WEAPON : 0U) | (row->guard == ANY_WORD ? ANY_GUARD : 0U) |
           (row->input.key == ANY_NAME ? ANY_INPUT : 0U) |
           (row->key.key == ANY_NAME ? ANY_MOVESET : 0U);
}

static bool moveset_beats(const MovesetRow *row, const MovesetRow *best) {
    return !best || row->priority > best->priority ||
           (row->priority == best->priority && row->head.id < best->head.id);
}

static int32_t count_any(const AnimationRow *row) {
    return (row->direction == ANY_WORD) + (row->stance == ANY_WORD) + (row->weapon == ANY_WORD);
}

static bool animation_beats(const AnimationRow *row, const AnimationRow *best) {
    return !best || count_any(row) < count_any(best) ||
           (count_any(row) == count_any(best) && row->head.id < best->head.id);
}

const MovesetRow *action_tables_choose(const ActionTables *tables, const Situation *situation) {
    const MovesetRow *best = NULL;
    for (uint32_t pattern = 0; pattern < MOVESET_PATTERNS; pattern++) {
        if (!(tables->moveset_patterns >> pattern & 1U)) {
            continue;
        }
        const uint64_t key = moveset_key(pattern & ANY_MOVESET ? ANY_NAME : situation->moveset,
                                         pattern & ANY_INPUT ? ANY_NAME : situation->input,
                                         pack_situation(situation, pattern));
        const int32_t found = lookup_find(&tables->best_moveset, key);
        if (found != NO_ROW && moveset_beats(&tables->moveset[found], best)) {
            best = &tables->moveset[found];
        }
    }
    return best;
}

const AnimationRow *action_tables_animate(const ActionTables *tables, int32_t action,
                                          const Situation *situation) {
    const AnimationRow *best = NULL;
    for (uint32_t pattern = 0; pattern < ANIMATION_PATTERNS; pattern++) {
        const uint64_t key = animation_key(action, pack_situation(situation, pattern | ANY_GUARD));
        const int32_t found = lookup_find(&tables->best_animation, key);
        if (found != NO_ROW && animation_beats(&tables->animations[found], best)) {
            best = &tables->animations[found];
        }
    }
    return best;
}

static uint64_t key_of_moveset(const MovesetRow *row) {
    return moveset_key(row->key.key, row->input.key,
                       pack_words(row->direction, row->stance, row->weapon, row->guard));
}

static uint64_t key_of_animation(const AnimationRow *row) {
    return animation_key(row->action,
                         pack_words(row->direction, row->stance, row->weapon, ANY_WORD));
}

const MovesetRow *action_tables_rival(const ActionTables *tables, const MovesetRow *row) {
    return &tables->moveset[lookup_find(&tables->best_moveset, key_of_moveset(row))];
}

const AnimationRow *action_tables_animation_rival(const ActionTables *tables,
                                                  const AnimationRow *row) {
    return &tables->animations[lookup_find(&tables->best_animation, key_of_animation(row))];
}

const MovesetRow *action_tables_moveset(const ActionTables *tables, int32_t tid) {
    return row_find(tables->moveset, tables->moveset_count, sizeof(MovesetRow), tid);
}

const ActionRow *action_tables_action(const ActionTables *tables, int32_t tid) {
    return row_find(tables->actions, tables->action_count, sizeof(ActionRow), tid);
}

const AnimationRow *action_tables_animation(const ActionTables *tables, int32_t tid) {
    return row_find(tables->animations, tables->animation_count, sizeof(AnimationRow), tid);
}

const MonsterRow *action_tables_monster(const ActionTables *tables, int32_t tid) {
    return row_find(tables->monsters, tables->monster_count, sizeof(MonsterRow), tid);
}

int32_t action_tables_ladder_length(const ActionTables *tables) {
    int32_t length = 0;
    for (int32_t i = 0; i < tables->monster_count; i++) {
        length += tables->monsters[i].look != LOOK_DUMMY;
    }
    return length;
}

const MonsterRow *action_tables_ladder(const ActionTables *tables, int32_t place) {
    const MonsterRow *monster = tables->monsters;
    while (monster->look == LOOK_DUMMY || place-- > 0) {
        monster++;
    }
    return monster;
}

const MonsterRow *action_tables_dummy(const ActionTables *tables) {
    const MonsterRow *monster = tables->monsters;
    while (monster->look != LOOK_DUMMY) {
        monster++;
    }
    return monster;
}

int32_t action_tables_weapon(const ActionTables *tables, const char *name) {
    int32_t weapon = ANY_WORD;
    text_to_word(name, &(Words){tables->weapons, tables->weapon_count}, &weapon);
    return weapon;
}

static void add_weapon(ActionTables *tables, const char *moveset) {
    tables->weapons[tables->weapon_count] = text_after(moveset, "Player_");
    tables->weapon_movesets[tables->weapon_count++] = name_key(moveset);
}

const MovesetRow *action_tables_list_weapons(ActionTables *tables) {
    for (tables->weapon_count = 0; tables->weapon_count < WEAPON_COUNT;) {
        add_weapon(tables, hero_moveset_words.names[tables->weapon_count]);
    }
    for (int32_t i = 0; i < tables->moveset_count; i++) {
        const char *name = text_after(tables->moveset[i].key.text, "Player_");
        if (!name || !name[0] || strpbrk(name, " /\\") ||
            action_tables_weapon(tables, name) != ANY_WORD) {
            continue;
        }
        if (tables->weapon_count == WEAPON_CAPACITY) {
            return &tables->moveset[i];
        }
        add_weapon(tables, tables->moveset[i].key.text);
    }
    return NULL;
}

static int32_t weapon_filter(const ActionTables *tables, RowName name) {
    return name.key == ANY_NAME ? ANY_WORD : action_tables_weapon(tables, name.text);
}

static void note_own_input(ActionTables *tables, const MovesetRow *row) {
    const bool for_hero = row->key.key == ANY_NAME || text_after(row->key.text, "Player_");
    if (!for_hero || row->input.key == ANY_NAME ||
        text_to_word(row->input.text, &hero_input_words, &(int32_t){0}) ||
        tables->own_input_count == OWN_INPUT_CAPACITY) {
        return;
    }
    for (int32_t i = 0; i < tables->own_input_count; i++) {
        if (tables->own_inputs[i].key == row->input.key) {
            return;
        }
    }
    tables->own_inputs[tables->own_input_count++] = row->input;
}

static void index_moveset(ActionTables *tables) {
    for (int32_t i = 0; i < tables->moveset_count; i++) {
        MovesetRow *row = &tables->moveset[i];
        row->weapon = weapon_filter(tables, row->weapon_name);
        const uint64_t key = key_of_moveset(row);
        const int32_t rival = lookup_find(&tables->best_moveset, key);
        if (rival == NO_ROW || moveset_beats(row, &tables->moveset[rival])) {
            lookup_put(&tables->best_moveset, key, i);
        }
        tables->moveset_patterns |= UINT64_C(1) << pattern_of(row);
        note_own_input(tables, row);
    }
}

// From the highest Tid down, so that the lowest is the one left.
static void index_animations(ActionTables *tables) {
    for (int32_t i = tables->animation_count - 1; i >= 0; i--) {
        AnimationRow *row = &tables->animations[i];
        row->weapon = weapon_filter(tables, row->weapon_name);
        lookup_put(&tables->best_animation, key_of_animation(row), i);
    }
}

static AnimationRow *owner_of(const ActionTables *tables, const WindowRow *window) {
    const AnimationRow *owner = action_tables_animation(tables, window->animation);
    return &tables->animations[owner - tables->animations];
}

static void add_window(const ActionTables *tables, const WindowRow *window) {
    AnimationRow *animation = owner_of(tables, window);
    const ptrdiff_t first = animation->windows - tables->grouped_windows;
    tables->grouped_windows[first + animation->window_count++] = window;
    animation->has_movement_lock |= window->kind == WINDOW_MOVEMENT_LOCK;
    if (window->kind == WINDOW_HIT &&
        (!animation->first_hit || window->start < animation->first_hit->start)) {
        animation->first_hit = window;
    }
}

// Counts each animation's windows, gives it that much of the array, and then fills that in.
static void group_windows(ActionTables *tables) {
    for (int32_t i = 0; i < tables->window_count; i++) {
        owner_of(tables, &tables->windows[i])->window_count++;
        tables->has_tricks |= tables->windows[i].payload.trick_cells > 0;
    }
    const WindowRow **next = tables->grouped_windows;
    for (int32_t i = 0; i < tables->animation_count; i++) {
        tables->animations[i].windows = next;
        next += tables->animations[i].window_count;
        tables->animations[i].window_count = 0;
    }
    for (int32_t i = 0; i < tables->window_count; i++) {
        add_window(tables, &tables->windows[i]);
    }
}

bool action_tables_index(ActionTables *tables) {
    tables->grouped_windows = calloc((size_t)tables->window_count + 1, sizeof(const WindowRow *));
    if (!tables->grouped_windows || !lookup_create(&tables->best_moveset, tables->moveset_count) ||
        !lookup_create(&tables->best_animation, tables->animation_count)) {
        return false;
    }
    action_tables_list_weapons(tables);
    index_moveset(tables);
    index_animations(tables);
    group_windows(tables);
    return true;
}

void action_tables_free_index(ActionTables *tables) {
    free(tables->grouped_windows);
    lookup_destroy(&tables->best_moveset);
    lookup_destroy(&tables->best_animation);
}
