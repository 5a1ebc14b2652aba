// A mod's files, saved while the game runs.
#include "rig.h"
#include "support/folders.h"
#include "support/support.h"

#include <stdlib.h>

#define EXAMPLE GEMREEL_SOURCE "/examples/mod"

static int set_up(void **state) {
    static const char *const folders[] = {"mod/tables", "mod/levels/puzzles", "mod/levels", "mod"};
    assert_true(make_folders("mod/levels/puzzles", &(Errors){0}));
    for (int32_t i = 0; i < COUNT_OF(folders); i++) {
        fresh_folder(folders[i]);
    }
    return rig_set_up(state);
}

static void save(const char *name, const char *text) {
    const Path path = path_join("mod", name);
    assert_true(make_folders(path_folder(path.text).text, &(Errors){0}));
    write_text(path.text, text);
}

static void copy_example(const char *name) {
    char *text = read_text(path_join(EXAMPLE, name).text);
    save(name, text);
    free(text);
}

static void a_new_level_joins_the_open_list(void **state) {
    (void)state;
    Rig *rig = rig_start("--mod mod --mode puzzles");
    rig_wait(rig, 500);
    const Course *course = course_shown(rig_sim(rig));
    const int32_t shipped = course->count;
    copy_example("levels/puzzles/00-ring.level");
    rig_wait(rig, 1000);
    assert_int_equal(course->count, shipped + 1);
    assert_string_equal(course->stages[0].level.name, "Fairy Ring");
    rig_stop(rig);
}

static void a_weapon_is_kept_by_its_name_and_dropped_with_its_rows(void **state) {
    (void)state;
    Rig *rig = rig_start("--mod mod --mode duel");
    const Fighter *hero = &rig_sim(rig)->arena.fighters[SIDE_HERO];
    copy_example("tables/moveset.csv");
    rig_wait(rig, 500);
    rig_tap(rig, SDL_SCANCODE_C);
    rig_tap(rig, SDL_SCANCODE_C);
    assert_string_equal(hero->own_weapon, "Hammer");
    FILE *file = fopen("mod/tables/moveset.csv", "a");
    fputs("1,Player_Axe,Attack,Any,Any,Any,Any,10111,0\n", file);
    fclose(file);
    rig_wait(rig, 500);
    assert_int_equal(hero->weapon, WEAPON_COUNT + 1);
    assert_string_equal(hero->own_weapon, "Hammer");
    remove("mod/tables/moveset.csv");
    rig_wait(rig, 1500);
    assert_int_equal(hero->weapon, WEAPON_UNARMED);
    rig_stop(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_new_level_joins_the_open_list, set_up),
        cmocka_unit_test_setup(a_weapon_is_kept_by_its_name_and_dropped_with_its_rows, set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
