// From a folder of level files and stars.save to the stages of a course.
#include "support/folders.h"
#include "support/support.h"
#include "view/widgets.h"

#include "rig.h"

#include "app/game/course_files.h"
#include "base/text.h"

#define LEVEL                                                                                     \
    "gemreel-level 1\ngoal ice\nmoves 1\nrow c d e c d\nrow e f g e f\nrow c d b c d\nrow e f g " \
    "e f\nrow a~ a b a g\n"

static int set_up(void **state) {
    for (CourseId id = 0; id < COURSE_COUNT; id++) {
        const Path folder = path_join("own/levels", course_names[id]);
        assert_true(make_folders(folder.text, &(Errors){0}));
        fresh_folder(folder.text);
    }
    return rig_set_up(state);
}

// Each is named for its file.
static void write_levels(CourseId course, const char *names) {
    Label words = label_of("%s", names);
    for (char *rest = words.text; *rest;) {
        const char *name = text_next_word(&rest);
        write_text(label_of("own/levels/%s/%s.level", course_names[course], name).text,
                   label_of(LEVEL "name %s\n", name).text);
    }
}

static Runner *list(ModeId mode, Errors *errors) {
    SimDef def = {.mode = mode};
    settings_reset(&def.settings);
    Runner *run = runner_create(
        &def, tables_load(&(TableSources){.assets.shipped = GEMREEL_ASSETS}, errors), errors);
    Standings standings = {0};
    standings_load("user", &standings, errors);
    course_files_list(run, (Assets){"own", NULL}, &standings, errors);
    standings_free(&standings);
    return run;
}

static void a_name_gives_the_region_and_each_region_ends_in_a_duel(void **state) {
    static const struct {
        ModeId mode;
        const char *files, *stages;
    } cases[] = {
        {MODE_JOURNEY, "0-a 1-b 2-c 2-d 5-e z",
         "0-a:1 1-b:1 duel:1 2-c:2 2-d:2 duel:2 5-e:5 z:5 "
         "duel:5 "},
        {MODE_JOURNEY, "3-a 4x 6-b 45-c", "3-a:3 4x:3 6-b:3 45-c:3 duel:3 "},
        {MODE_PUZZLES, "1-a 2-b", "1-a:1 2-b:1 "},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        set_up(state);
        write_levels(cases[i].mode == MODE_JOURNEY ? COURSE_JOURNEY : COURSE_PUZZLES,
                     cases[i].files);
        Errors errors = {0};
        Runner *run = list(cases[i].mode, &errors);
        const Course *course = course_shown(run->sim);
        char stages[128] = "";
        for (const Stage *stage = course->stages; stage < course->stages + course->count; stage++) {
            const char *name = stage->is_duel ? "duel" : stage->level.name;
            SDL_strlcat(stages, label_of("%s:%d ", name, (int)stage->region + 1).text,
                        sizeof stages);
        }
        assert_string_equal(stages, cases[i].stages);
        assert_string_equal(errors.text, "");
        runner_destroy(run, &errors);
    }
}

static void assert_standing(ModeId mode, int32_t index, Standing wanted) {
    Runner *run = list(mode, &(Errors){0});
    const Standing found = course_shown(run->sim)->stages[index].standing;
    assert_int_equal(found.stars, wanted.stars);
    assert_int_equal(found.best, wanted.best);
    assert_int_equal(found.losses, wanted.losses);
    assert_int_equal(found.skipped, wanted.skipped);
    runner_destroy(run, &(Errors){0});
}

static void each_stage_has_its_own_standing(void **state) {
    (void)state;
    write_levels(COURSE_JOURNEY, "1-a 2-b");
    write_levels(COURSE_PUZZLES, "1-a");
    write_text("user/stars.save",
               "gemreel-save 1\n2 500 4 0 0 - journey 1-a\n1 60 7 0 0 - duel meadow\n"
               "0 0 3 1 0 - journey 2-b\n0 0 5 1 0 - duel crypt\n"
               "3 900 6 0 0 - puzzles 1-a\nend\n");
    assert_standing(MODE_JOURNEY, 0, (Standing){2, 500, 4, false});
    assert_standing(MODE_JOURNEY, 1, (Standing){1, 60, 7, false});
    assert_standing(MODE_JOURNEY, 2, (Standing){0, 0, 3, true});
    assert_standing(MODE_JOURNEY, 3, (Standing){0, 0, 5, true});
    assert_standing(MODE_PUZZLES, 0, (Standing){3, 900, 6, false});
}

static void assert_lists(int32_t stages, const char *said) {
    Errors errors = {0};
    Runner *run = list(MODE_JOURNEY, &errors);
    assert_int_equal(course_shown(run->sim)->count, stages);
    assert_string_equal(errors.text, said);
    runner_destroy(run, &errors);
}

static void a_folder_holds_from_1_to_1995_levels(void **state) {
    (void)state;
    assert_lists(0, "own/levels/journey: there is no .level file in this folder\n");
    for (int i = 1; i <= 1995; i++) {
        write_levels(COURSE_JOURNEY, label_of("%d-%d", 1 + i / 400, i).text);
    }
    assert_lists(2000, "");
    write_levels(COURSE_JOURNEY, "last");
    assert_lists(2000, "own/levels/journey/last.level: left out with all after it: the limit is "
                       "1995 levels\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_name_gives_the_region_and_each_region_ends_in_a_duel, set_up),
        cmocka_unit_test_setup(each_stage_has_its_own_standing, set_up),
        cmocka_unit_test_setup(a_folder_holds_from_1_to_1995_levels, set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
