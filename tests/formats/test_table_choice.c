// The index gives the rows that a search through the tables gives, on seeded random tables.
#include "base/random.h"
#include "support/support.h"
#include "table_fixture.h"

enum { ROWS = 40, ACTIONS = 3, TEXT_CAPACITY = 8192 };

static const char *word_or_any(Random *random, const Words *words) {
    const int32_t pick = random_below(random, words->count + 4);
    return pick < words->count ? words->names[pick] : pick % 2 ? "Any" : "";
}

static void write_rows(Random *random, char *moveset, char *animations) {
    moveset += sprintf(moveset, MOVESET_HEADER);
    animations += sprintf(animations, ANIMATIONS_HEADER);
    for (int row = 0; row < ROWS; row++) {
        const Words *const kinds[] = {&hero_moveset_words, &hero_input_words, &stance_words,
                                      &guard_words,        &weapon_words,     &direction_words};
        const char *cells[COUNT_OF(kinds)];
        for (int32_t i = 0; i < COUNT_OF(kinds); i++) {
            cells[i] = word_or_any(random, kinds[i]);
        }
        const int tid = 1 + row * 7 % ROWS;
        const int action = 1 + random_below(random, ACTIONS);
        moveset +=
            sprintf(moveset, "%d,%s,%s,%s,%s,%s,%s,%d,%d\n", tid, cells[0], cells[1], cells[2],
                    cells[3], cells[4], cells[5], action, random_between(random, -1, 1));
        animations += sprintf(animations, "%d,%d,%s,%s,%s,,,1,0,0,,1,0\n", tid, action, cells[5],
                              cells[2], cells[4]);
    }
}

static bool fits(int32_t cell, uint32_t value) {
    return cell == ANY_WORD || cell == (int32_t)value;
}

static const MovesetRow *search_moveset(const ActionTables *tables, const Situation *now) {
    const MovesetRow *best = NULL;
    for (const MovesetRow *row = tables->moveset; row < tables->moveset + ROWS; row++) {
        if ((row->key.key == ANY_NAME || row->key.key == now->moveset) &&
            (row->input.key == ANY_NAME || row->input.key == now->input) &&
            fits(row->stance, now->stance) && fits(row->guard, now->guard) &&
            fits(row->weapon, now->weapon) && fits(row->direction, now->direction) &&
            (!best || row->priority > best->priority)) {
            best = row;
        }
    }
    return best;
}

static const AnimationRow *search_animations(const ActionTables *tables, int32_t action,
                                             const Situation *now) {
    for (int32_t loose = 0; loose <= 3; loose++) {
        for (const AnimationRow *row = tables->animations; row < tables->animations + ROWS; row++) {
            if (row->action == action && fits(row->direction, now->direction) &&
                fits(row->stance, now->stance) && fits(row->weapon, now->weapon) &&
                (row->direction < 0) + (row->stance < 0) + (row->weapon < 0) == loose) {
                return row;
            }
        }
    }
    return NULL;
}

static Situation any_situation(Random *random) {
    Situation now;
    now.moveset = name_key(hero_moveset_words.names[random_below(random, WEAPON_COUNT)]);
    now.input = hero_input_key((HeroInput)random_below(random, hero_input_words.count));
    now.stance = (Stance)random_below(random, stance_words.count);
    now.guard = (GuardState)random_below(random, guard_words.count);
    now.weapon = (Weapon)random_below(random, WEAPON_COUNT);
    now.direction = (Direction)random_below(random, direction_words.count);
    return now;
}

static void the_index_agrees_with_a_search(void **state) {
    (void)state;
    int32_t chosen = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        Random random = random_seeded(seed, RANDOM_BOT);
        char moveset[TEXT_CAPACITY];
        char animations[TEXT_CAPACITY];
        write_rows(&random, moveset, animations);
        Tables *loaded =
            fixture_load((TableTexts){{moveset, ACTIONS_HEADER "1,,,Dodge\n2,,,Attack\n3,,,Guard\n",
                                       animations, WINDOWS_HEADER}});
        const ActionTables *tables = &loaded->actions;
        for (int32_t press = 0; press < 300; press++) {
            const Situation now = any_situation(&random);
            const int32_t action = 1 + press % ACTIONS;
            assert_ptr_equal(action_tables_choose(tables, &now), search_moveset(tables, &now));
            assert_ptr_equal(action_tables_animate(tables, action, &now),
                             search_animations(tables, action, &now));
            chosen += search_moveset(tables, &now) != NULL;
        }
        tables_free(loaded);
    }
    assert_in_range(chosen, 15000, 29999);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_index_agrees_with_a_search)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
