// A user's folder that 1.0.0 wrote opens whole, and a run on other settings or tables spoils none
// of it.
#include "support/support.h"

#include "rig.h"

#define RELEASED GEMREEL_SOURCE "/tests/frozen/release-1/user"

typedef struct Copier {
    FolderVisitor visitor;
    const char *from;
    const char *to;
} Copier;

static void copy_file(FolderVisitor *visitor, const char *name) {
    const Copier *copier = (Copier *)visitor;
    TextFile file;
    if (text_file_read(path_join(copier->from, name).text, SIZE_MAX / 2, &file, &(Errors){0})) {
        write_text(path_join(copier->to, name).text, file.text);
        text_file_free(&file);
    }
}

static int copy_released_folder(void **state) {
    Copier files = {{copy_file}, RELEASED, "user"};
    Copier recordings = {{copy_file}, RELEASED "/recordings", "user/recordings"};
    return rig_set_up(state) != 0 || !make_folders(recordings.to, &(Errors){0}) ||
           !system_list_folder(files.from, &files.visitor) ||
           !system_list_folder(recordings.from, &recordings.visitor);
}

static void click(Rig *rig, int32_t id) {
    const Point at =
        rect_centre(controls_find(&game_presenter(&rig->game)->shown.controls, id)->rect);
    rig_button(at, true);
    rig_button(at, false);
    rig_wait(rig, 50);
}

static void its_progress_is_all_there(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode zen");
    assert_int_equal(rig_sim(rig)->round.score, 5210);
    assert_int_equal(rig_sim(rig)->progress.rung, 5);
    assert_int_equal(rig_sim(rig)->runes.shelf_count, 9);
    assert_int_equal(rig_sim(rig)->runes.placed_count, 3);
    const int64_t *records = rig->game.own->scorer.file.now.values;
    assert_int_equal(records[RECORD_ZEN], 5210);
    assert_int_equal(records[RECORD_RUNES], rig_sim(rig)->progress.runes.count);
    rig_stop(rig);
}

static void assert_filed(const Scores *scores) {
    const TopTen *standard = scores_find(scores, board_kind_standard());
    assert_int_equal(scores->count, 3);
    assert_int_equal(standard->items[0].score, 397120);
    assert_int_equal(standard->items[1].score, 210595);
    assert_int_equal(standard->items[2].score, 119128); // at a speed that Options offers
    assert_int_equal(scores->lists[0].items[0].score, 4869903);
    assert_int_equal(board_kind_value(scores->lists[0].items[0].board, SETTING_COLOURS), 4);
    assert_int_equal(scores->lists[1].items[0].score, 482501);
    assert_int_equal(board_kind_value(scores->lists[1].items[0].board, SETTING_COLUMNS), 7);
    assert_true(scores->lists[1].items[0].daily);
}

static void its_scores_are_filed_by_their_recordings_and_stay_so(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode blitz");
    assert_filed(&rig->game.own->user_data.scores);
    rig_play_move(rig);
    rig_stop(rig);

    assert_int_equal(remove("user/recordings/2027-01-02_13-36-10.567641Z.replay"), 0);
    rig = rig_start("");
    assert_filed(&rig->game.own->user_data.scores);
    assert_int_equal(scores_find(&rig->game.own->user_data.scores, board_kind_standard())->count,
                     4);
    rig_stop(rig);
}

static void a_row_of_another_board_can_be_watched(void **state) {
    (void)state;
    Rig *rig = rig_start("");
    input_open_overlay(&rig->game.own->presenter.run->input, SCREEN_SCORES);
    rig_wait(rig, 100);
    rig_tap(rig, SDL_SCANCODE_LEFT);
    click(rig, 1);
    rig_tap(rig, SDL_SCANCODE_END);
    assert_int_equal(rig_sim(rig)->round.score, 482501);
    rig_stop(rig);
}

static void assert_runes_last(const char *arguments) {
    Rig *rig = rig_start(arguments);
    Runner *run = rig->game.own->presenter.run;
    assert_int_equal(run->sim->runes.placed_count, 0);
    runner_apply(run, &(Command){.kind = COMMAND_RUNE_CLEAR});
    rig_stop(rig);
    write_text("user/gemreel.ini", "");
    rig = rig_start("");
    assert_int_equal(rig_sim(rig)->runes.placed_count, 3);
    rig_stop(rig);
}

static void runes_that_a_run_cannot_use_keep_their_places(void **state) {
    (void)state;
    write_text("tables/runes.csv", "Id,Name,Shape,Effect,Amount\n1,One,x,Health,5\n");
    assert_runes_last("--tables tables");
    write_text("user/gemreel.ini", "[runes]\ngrid = x\n");
    assert_runes_last("");
}

static void runes_return_when_a_typo_is_fixed(void **state) {
    (void)state;
    write_text("user/progress.save", "gemreel-save 1\nrune 14 6 0 0\nend\n");
    write_text("user/gemreel.ini",
               "[runes]\ngrid = xxx/xxx/xxx/xxx/xxx/xxx/xxx\n[play]\nhnts = on\n");
    Rig *rig = rig_start("");
    assert_int_equal(rig_sim(rig)->runes.placed_count, 0);
    write_text("user/gemreel.ini",
               "[runes]\ngrid = xxx/xxx/xxx/xxx/xxx/xxx/xxx\n[play]\nhints = on\n");
    rig_wait(rig, 500);
    assert_int_equal(rig_sim(rig)->runes.placed_count, 1);
    rig_stop(rig);
}

static void a_seeded_zen_says_that_it_is_not_saved(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode blitz --seed 1");
    View *view = game_presenter(&rig->game)->view;
    for (int32_t visit = 0; visit < 2; visit++) {
        rig_frame(rig, 0);
        assert_false(view->banner.up[BANNER_WARNING]);
        runner_apply(rig->game.own->presenter.run, (Command[]){command_open(MODE_ZEN)});
        rig_frame(rig, 0);
        assert_true(view->banner.up[BANNER_WARNING]);
        assert_string_equal(view->banner.texts[BANNER_WARNING],
                            "This game is not saved: --seed leaves your own Zen game as it is.");
        banner_show(view, BANNER_WARNING, "");
    }
    rig_stop(rig);
    rig = rig_start("--mode zen");
    assert_false(game_presenter(&rig->game)->view->banner.up[BANNER_WARNING]);
    rig_stop(rig);
}

static void the_daily_is_the_same_whatever_the_board_settings(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode daily");
    const GemGrid standard = board_grid(&rig_sim(rig)->round.board);
    assert_int_equal(rig_sim(rig)->daily, date_today());
    rig_stop(rig);

    write_text("user/gemreel.ini",
               "[board]\nrows = 12\ncolours = 4\nspecials = off\nclear_ms = 0\ncell_ms = 90\n");
    rig = rig_start("--mode daily");
    const Round *round = &rig_sim(rig)->round;
    const GemGrid dealt = board_grid(&round->board);
    assert_memory_equal(&dealt, &standard, sizeof dealt);
    assert_true(round->board.match.rules.makes_specials);
    assert_int_equal(round->board.timing.clear, 12);
    assert_int_equal(round->board.timing.cell, 9);
    assert_true(board_kind_equal(round->kind, board_kind_standard()));
    rig_stop(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(its_progress_is_all_there, copy_released_folder),
        cmocka_unit_test_setup(its_scores_are_filed_by_their_recordings_and_stay_so,
                               copy_released_folder),
        cmocka_unit_test_setup(a_row_of_another_board_can_be_watched, copy_released_folder),
        cmocka_unit_test_setup(runes_that_a_run_cannot_use_keep_their_places, copy_released_folder),
        cmocka_unit_test_setup(runes_return_when_a_typo_is_fixed, copy_released_folder),
        cmocka_unit_test_setup(a_seeded_zen_says_that_it_is_not_saved, copy_released_folder),
        cmocka_unit_test_setup(the_daily_is_the_same_whatever_the_board_settings,
                               copy_released_folder),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
