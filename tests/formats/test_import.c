#include "support/folders.h"
#include "support/support.h"

#include "formats/import.h"

#define SAVE(lines) "gemreel-save 1\n" lines "end\n"
#define STARS "# stars, best score, losses, skipped, tick, recording, level\n"
#define ZEN(score) "zen ababa/babab/ababa/babab/ababa 5 " score " 3 0000000000000007\n"

static bool add_theirs(Errors *errors) {
    static Import import;
    const bool added =
        import_read(&import, "theirs", errors) && import_store(&import, "own", errors);
    import_free(&import);
    return added;
}

static void write_own(void) {
    fresh_folder("own");
    fresh_folder("theirs");
    write_text("own/progress.save", SAVE("rung 2\nrune 1 0 1 0\ndue duel_lesson\n"));
    write_text("own/stars.save", SAVE(STARS "3 900 0 0 0 - journey A\n"));
    write_text("own/zen.save", SAVE(ZEN("10")));
    write_text("own/scores.save", SAVE("blitz 500 20270101 random 0\n"));
    write_text("own/records.save", SAVE("gems 70 0\nmoves 5 0\nday 20270101 8\n"));
}

static void the_better_of_each_part_is_kept_however_often_it_is_added(void **state) {
    (void)state;
    write_own();
    write_text("theirs/progress.save", SAVE("rung 3\nrune 2 0 1 0\ndue rune_gift\n"));
    write_text("theirs/stars.save", SAVE("1 950 0 0 0 - journey A\n2 1 0 0 0 - journey B\n"));
    write_text("theirs/zen.save", SAVE(ZEN("99")));
    write_text("theirs/scores.save", SAVE("blitz 700 20270102 random 0\n"));
    write_text("theirs/records.save", SAVE("gems 30 0\nmoves 9 0\nday 20270102 4\n"));
    for (int32_t i = 0; i < 2; i++) {
        assert_true(add_theirs(&(Errors){0}));
        assert_file_holds("own/progress.save", SAVE("rung 3\nrune 1 0 1 0\nrune 2\n"));
        assert_file_holds("own/stars.save",
                          SAVE(STARS "3 950 0 0 0 - journey A\n2 1 0 0 0 - journey B\n"));
        assert_file_holds("own/zen.save", SAVE(ZEN("10")));
        static Import own;
        assert_true(import_read(&own, "own", &(Errors){0}));
        assert_int_equal(own.scores.lists[0].count, 2);
        assert_int_equal(own.records.now.values[RECORD_GEMS], 70);
        assert_int_equal(own.records.now.values[RECORD_MOVES], 9);
        assert_int_equal(own.records.now.day_count, 2);
        import_free(&own);
    }
}

static void a_new_player_takes_the_layout_and_the_game_in_progress(void **state) {
    (void)state;
    fresh_folder("own");
    fresh_folder("theirs");
    write_text("theirs/progress.save", SAVE("rune 2 0 1 0\n"));
    write_text("theirs/zen.save", SAVE(ZEN("99")));
    assert_true(add_theirs(&(Errors){0}));
    assert_file_holds("own/progress.save", SAVE("rune 2 0 1 0\n"));
    assert_file_holds("own/zen.save", SAVE(ZEN("99")));
}

static void one_faulty_save_stops_them_all(void **state) {
    (void)state;
    write_own();
    write_text("theirs/progress.save", SAVE("rung 3\n"));
    write_text("theirs/stars.save", SAVE("4 1 0 0 0 - journey A\n"));
    Errors errors = {0};
    assert_false(add_theirs(&errors));
    assert_contains(errors.text, "stars.save:2: stars must be");
    assert_int_equal(errors.count, 1);
    assert_file_holds("own/progress.save", SAVE("rung 2\nrune 1 0 1 0\ndue duel_lesson\n"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_better_of_each_part_is_kept_however_often_it_is_added),
        cmocka_unit_test(a_new_player_takes_the_layout_and_the_game_in_progress),
        cmocka_unit_test(one_faulty_save_stops_them_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
