#include "support/folders.h"
#include "support/support.h"

#include "formats/standings.h"

#include <inttypes.h>
#include <stdlib.h>

#define TOP "gemreel-save 1\n# stars, best score, losses, skipped, tick, recording, level\n"

static const Saves saves = {.folder = {"user"}};

static void store(Standings *standings, SavedStanding news) {
    assert_true(standings_merge(standings, &news));
    assert_true(standings_store(&saves, standings, &(Errors){0}));
}

static void two_copies_keep_the_better_of_each_part(void **state) {
    (void)state;
    fresh_folder("user");
    write_text("user/stars.save", TOP "2 700 0 0 5 old.replay journey Gone # away\nend\n");
    Standings a;
    Standings b;
    standings_load("user", &a, &(Errors){0});
    standings_load("user", &b, &(Errors){0});
    store(&a, (SavedStanding){{"journey Pond"}, {2, 900, 1, false}, "a.replay", 10});
    store(&b, (SavedStanding){{"journey Pond"}, {3, 800, 0, true}, "b.replay", 20});
    store(&a, (SavedStanding){{"duel crypt"}, {0, 0, 2, false}, "a.replay", 0});
    assert_file_holds("user/stars.save", TOP "2 700 0 0 5 old.replay journey Gone # away\n"
                                             "3 900 1 1 10 a.replay journey Pond\n"
                                             "0 0 2 0 0 - duel crypt\nend\n");
    assert_true(recording_is_of_a_best("user", "a.replay"));
    assert_false(recording_is_of_a_best("user", "b.replay"));
    standings_free(&a);
    standings_free(&b);
}

static void a_faulty_save_is_set_aside_whole(void **state) {
    (void)state;
    static const char *const faults[][2] = {
        {TOP "4 1 0 0 0 - journey A\nend\n", "stars.save:3: stars must be"},
        {TOP "1 -1 0 0 0 - journey A\nend\n", "stars.save:3: the best score must be"},
        {TOP "1 1 -1 0 0 - journey A\nend\n", "stars.save:3: losses must be"},
        {TOP "1 1 0 2 0 - journey A\nend\n", "stars.save:3: skipped must be"},
        {TOP "1 1 0 0 60480001 - journey A\nend\n", "stars.save:3: the tick must be"},
        {TOP "1 1 0 0 0 ../a journey A\nend\n", "stars.save:3: the line must end in"},
        {TOP "1 1 0 0 0 -\nend\n", "stars.save:3: the line must end in"},
        {TOP "1 1 0 0 0 - journey A\n", "cut short"},
    };
    for (int32_t i = 0; i < COUNT_OF(faults); i++) {
        fresh_folder("user");
        write_text("user/stars.save", faults[i][0]);
        Standings standings;
        Errors errors = {0};
        standings_load("user", &standings, &errors);
        assert_contains(errors.text, faults[i][1]);
        assert_int_equal(standings.count, 0);
        assert_file_holds("user/stars.save.damaged-1", faults[i][0]);
    }
}

static void finishing_a_level_leaves_another_copys_bookmark(void **state) {
    (void)state;
#define BOOKMARK(level)                                                                        \
    "gemreel-save 1\nbookmark journey 000000000000000" level " a,b,a,b,a/b,a,b,a,b/a,b,a,b,a/" \
    "b,a,b,a,b/a~,b,x2,@b,a 0000000000000007 900 4 1 0 0 0\nend\n"
    fresh_folder("user");
    write_text("user/journey.save", BOOKMARK("1"));
    Saves a;
    Progress progress;
    saves_load(&a, "user", &progress, &(Errors){0});
    assert_int_equal(progress.bookmarks[COURSE_JOURNEY].score, 900);
    write_text("user/journey.save", BOOKMARK("2"));
    Progress finished = progress;
    finished.bookmarks[COURSE_JOURNEY] = (Bookmark){0};
    assert_true(saves_store(&a, &finished, &(Errors){0}));
    assert_file_holds("user/journey.save", BOOKMARK("2"));
    assert_true(saves_store(&a, &progress, &(Errors){0})); // but a move takes its place
    assert_file_holds("user/journey.save", BOOKMARK("1"));
}

static void any_one_gain_is_stored_and_a_first_win_keeps_its_recording(void **state) {
    (void)state;
    static const struct {
        Standing news;
        const char *file;
    } cases[] = {
        {{.stars = 1}, TOP "1 50 2 0 9 new.replay duel crypt\nend\n"},
        {{.best = 51}, TOP "0 51 2 0 9 new.replay duel crypt\nend\n"},
        {{.best = 50, .losses = 3}, TOP "0 50 3 0 7 old.replay duel crypt\nend\n"},
        {{.skipped = true}, TOP "0 50 2 1 7 old.replay duel crypt\nend\n"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        fresh_folder("user");
        write_text("user/stars.save", TOP "0 50 2 0 7 old.replay duel crypt\nend\n");
        Standings standings;
        standings_load("user", &standings, &(Errors){0});
        assert_false(standings.unsaved || standings_have_journey(&standings));
        store(&standings, (SavedStanding){{"duel crypt"}, cases[i].news, "new.replay", 9});
        assert_file_holds("user/stars.save", cases[i].file);
        standings_free(&standings);
    }
}

static void any_one_change_of_a_bookmark_is_stored_in_its_own_file(void **state) {
    (void)state;
#define PUZZLE(level, gem, rest)                                     \
    "gemreel-save 1\nbookmark puzzles 000000000000000" level " " gem \
    ",b,a,b,a/b,a,b,a,b/a,b,a,b,a/"                                  \
    "b,a,b,a,b/a,b,a,b,a 0000000000000007 " rest " 1 2 3 4\nend\n"
    static const char *const changed[] = {PUZZLE("2", "a", "900 5"), PUZZLE("1", "c", "900 5"),
                                          PUZZLE("1", "a", "901 5"), PUZZLE("1", "a", "900 6")};
    for (int32_t i = 0; i < COUNT_OF(changed); i++) {
        fresh_folder("user");
        Saves mine;
        Progress after;
        write_text("user/puzzles.save", changed[i]);
        saves_load(&mine, "user", &after, &(Errors){0});
        write_text("user/puzzles.save", PUZZLE("1", "a", "900 5"));
        saves_load(&mine, "user", &(Progress){0}, &(Errors){0});
        assert_true(saves_store(&mine, &after, &(Errors){0}));
        assert_file_holds("user/puzzles.save", changed[i]);
        assert_int_equal(system_file_info("user/journey.save").kind, FILE_KIND_MISSING);
    }
}

static void a_level_is_known_by_its_name_or_else_its_board(void **state) {
    (void)state;
    Stage stage = {.level.name = "Frozen pond", .region = 1};
    assert_string_equal(key_of_stage(COURSE_JOURNEY, &stage).text, "journey Frozen pond");
    assert_string_equal(key_of_stage(COURSE_PUZZLES, &stage).text, "puzzles Frozen pond");
    char wanted[64];
    stage.level.name[0] = '\0';
    snprintf(wanted, sizeof wanted, "puzzles-board %016" PRIx64, level_board_digest(&stage.level));
    assert_string_equal(key_of_stage(COURSE_PUZZLES, &stage).text, wanted);
    stage.is_duel = true;
    snprintf(wanted, sizeof wanted, "duel %s", regions[1].name);
    assert_string_equal(key_of_stage(COURSE_JOURNEY, &stage).text, wanted);
}

static void a_save_too_large_to_read_again_is_not_written(void **state) {
    (void)state;
    fresh_folder("user");
    write_text("user/stars.save", TOP "end\n");
    Standings standings = {.count = 4200, .room = 4200, .unsaved = true};
    standings.items = calloc((size_t)standings.count, sizeof *standings.items);
    assert_non_null(standings.items);
    for (int i = 0; i < standings.count; i++) {
        snprintf(standings.items[i].key.text, sizeof(StageKey), "journey %0250d", i);
    }
    Errors errors = {0};
    assert_false(standings_store(&saves, &standings, &errors));
    assert_string_equal(errors.text, "user/stars.save: too many levels: the limit is 1 MiB\n");
    assert_file_holds("user/stars.save", TOP "end\n");
    PathList left = paths_in("user", &errors);
    assert_int_equal(left.count, 2); // with the lock
    paths_free(&left);
    standings_free(&standings);
}

static void a_round_that_betters_nothing_changes_nothing(void **state) {
    (void)state;
    fresh_folder("user");
    write_text("user/stars.save",
               TOP "1 9 0 0 0 - puzzles A\n2 50 3 1 7 old.replay journey A\nend\n");
    Standings standings;
    standings_load("user", &standings, &(Errors){0});
    assert_true(standings_have_journey(&standings));
    assert_string_equal(standings_find(&standings, (StageKey){"puzzles A"})->recording, "");
    assert_int_equal(standings_find(&standings, (StageKey){"puzzles B"})->standing.stars, 0);
    SavedStanding news = {{"journey A"}, {2, 50, 3, true}, "new.replay", 9};
    assert_true(standings_merge(&standings, &news));
    assert_false(standings.unsaved);
    assert_string_equal(standings_find(&standings, news.key)->recording, "old.replay");
    assert_true(standings_store(&saves, &standings, &(Errors){0}));
    assert_int_equal(system_file_info("user/saves.lock").kind, FILE_KIND_MISSING);
    standings_free(&standings);
}

static void finishing_a_level_takes_away_its_own_bookmark(void **state) {
    (void)state;
    fresh_folder("user");
    write_text("user/journey.save", BOOKMARK("1"));
    Saves mine;
    Progress progress;
    saves_load(&mine, "user", &progress, &(Errors){0});
    progress.bookmarks[COURSE_JOURNEY] = (Bookmark){0};
    assert_true(saves_store(&mine, &progress, &(Errors){0}));
    assert_file_holds("user/journey.save", "gemreel-save 1\nend\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_copies_keep_the_better_of_each_part),
        cmocka_unit_test(finishing_a_level_leaves_another_copys_bookmark),
        cmocka_unit_test(a_faulty_save_is_set_aside_whole),
        cmocka_unit_test(any_one_gain_is_stored_and_a_first_win_keeps_its_recording),
        cmocka_unit_test(any_one_change_of_a_bookmark_is_stored_in_its_own_file),
        cmocka_unit_test(a_level_is_known_by_its_name_or_else_its_board),
        cmocka_unit_test(a_save_too_large_to_read_again_is_not_written),
        cmocka_unit_test(a_round_that_betters_nothing_changes_nothing),
        cmocka_unit_test(finishing_a_level_takes_away_its_own_bookmark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
