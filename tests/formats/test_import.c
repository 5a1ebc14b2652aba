#include "support/folders.h"
#include "support/support.h"

#include "formats/import.h"

#define SAVE(lines) "gemreel-save 1\n" lines "end\n"
#define STARS "# stars, best score, losses, skipped, tick, recording, level\n"
#define ZEN(score) "zen ababa/babab/ababa/babab/ababa 5 " score " 3 0000000000000007\n"
#define BOOKMARK(course, score)                                                               \
    "bookmark " course " 0000000000000001 a,b,a,b,a/b,a,b,a,b/a,b,a,b,a/b,a,b,a,b/a,b,a,b,a " \
    "0000000000000007 " score " 4 1 0 0 0\n"
#define ALL_DUE "due board_lesson\ndue duel_lesson\ndue rune_gift\n"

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
    assert_string_equal(errors.text, "Nothing was added: theirs/stars.save:2: stars must be a "
                                     "whole number from 0 to 3, not '4'\n");
    assert_file_holds("own/progress.save", SAVE("rung 2\nrune 1 0 1 0\ndue duel_lesson\n"));
}

static void a_score_is_a_second_one_if_its_date_tick_or_board_differs(void **state) {
    (void)state;
    write_own();
    write_text("theirs/scores.save",
               SAVE("blitz 500 20270101 random 0\nblitz 500 20270102 daily 0\n"
                    "blitz 500 20270101 random 7 a.replay\n"
                    "blitz 400 20270101 random 0\n"
                    "board rows=6\nblitz 500 20270101 random 0\n"));
    assert_true(add_theirs(&(Errors){0}));
    assert_file_holds("own/scores.save",
                      "gemreel-save 2\nboard standard\nblitz 500 20270101 random 0\n"
                      "blitz 500 20270102 daily 0\nblitz 500 20270101 random 7 a.replay\n"
                      "blitz 400 20270101 random 0\n"
                      "board rows=6\nblitz 500 20270101 random 0\nend\n");
}

static void a_record_comes_with_what_was_seen_of_it(void **state) {
    (void)state;
    write_own();
    write_text("theirs/records.save", SAVE("rounds 4 3\nmoves 5 5\ngems 80 75\n"));
    assert_true(add_theirs(&(Errors){0}));
    assert_file_holds("own/records.save", SAVE("rounds 4 3\nmoves 5 0\ngems 80 75\ndaily 8 0\n"
                                               "days 1 0\nstreak 1 0\nday 20270101 8\n"));
}

static void the_players_own_half_played_level_and_higher_rung_are_kept(void **state) {
    (void)state;
    write_own();
    write_text("own/journey.save", SAVE(BOOKMARK("journey", "10")));
    write_text("theirs/journey.save", SAVE(BOOKMARK("journey", "99")));
    write_text("theirs/puzzles.save", SAVE(BOOKMARK("puzzles", "99")));
    write_text("own/progress.save", SAVE("rung 2\n" ALL_DUE));
    write_text("theirs/progress.save", SAVE("rung 1\ndue duel_lesson\n"));
    assert_true(add_theirs(&(Errors){0}));
    assert_file_holds("own/journey.save", SAVE(BOOKMARK("journey", "10")));
    assert_file_holds("own/puzzles.save", SAVE(BOOKMARK("puzzles", "99")));
    assert_file_holds("own/progress.save", SAVE("rung 2\ndue duel_lesson\n"));
}

static void it_fails_if_any_one_save_cannot_be_written(void **state) {
    (void)state;
    static const char *const saves[][2] = {
        {"progress.save", SAVE("rung 3\n")},
        {"stars.save", SAVE("2 1 0 0 0 - journey B\n")},
        {"scores.save", SAVE("blitz 700 20270102 random 0\n")},
        {"records.save", SAVE("moves 9 0\n")},
    };
    for (int32_t i = 0; i < COUNT_OF(saves); i++) {
        fresh_folder("own");
        fresh_folder("theirs");
        write_text(path_join("theirs", saves[i][0]).text, saves[i][1]);
        assert_true(system_make_folder(path_join("own", saves[i][0]).text));
        assert_false(add_theirs(&(Errors){0}));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_better_of_each_part_is_kept_however_often_it_is_added),
        cmocka_unit_test(a_new_player_takes_the_layout_and_the_game_in_progress),
        cmocka_unit_test(one_faulty_save_stops_them_all),
        cmocka_unit_test(a_score_is_a_second_one_if_its_date_tick_or_board_differs),
        cmocka_unit_test(a_record_comes_with_what_was_seen_of_it),
        cmocka_unit_test(the_players_own_half_played_level_and_higher_rung_are_kept),
        cmocka_unit_test(it_fails_if_any_one_save_cannot_be_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
