#define _XOPEN_SOURCE 700

#include "formats/saves.h"
#include "formats/scores.h"
#include "sim/runes/kit.h"
#include "support/folders.h"
#include "support/support.h"

#include <stdlib.h>
#include <string.h>

#ifndef _WIN32
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#define FOLDER "내 저장 folder"
#define PROGRESS FOLDER "/progress.save"
#define ZEN FOLDER "/zen.save"
#define FROZEN GEMREEL_SOURCE "/tests/frozen/saves-1"

// One running copy of the game.
typedef struct Copy {
    Saves saves;
    Progress progress;
    Errors errors;
} Copy;

static Copy start(void) {
    Copy copy = {0};
    saves_load(&copy.saves, FOLDER, &copy.progress, &copy.errors);
    return copy;
}

static bool store(Copy *copy) {
    return saves_store(&copy->saves, &copy->progress, &copy->errors);
}

static void win(Copy *copy, int32_t rune) {
    copy->progress.rung++;
    rune_kit_add(&copy->progress.runes, (OwnedRune){.id = rune});
}

static int empty_folder(void **state) {
    (void)state;
    fresh_folder(FOLDER);
    return 0;
}

static void copy_frozen(const char *name) {
    char *text = read_text(path_join(FROZEN, name).text);
    write_text(path_join(FOLDER, name).text, text);
    free(text);
}

static void a_new_player_has_everything_due(void **state) {
    (void)state;
    Copy copy = start();
    assert_true(copy.progress.board_lesson_due && copy.progress.duel_lesson_due &&
                copy.progress.rune_gift_due);
    assert_true(store(&copy));
    assert_int_equal(copy.errors.count, 0);
    assert_int_equal(system_file_info(PROGRESS).kind, FILE_KIND_MISSING);

    copy.progress = (Progress){0};
    assert_true(store(&copy));
    assert_false(start().progress.board_lesson_due);
}

static void version_one_opens(void **state) {
    (void)state;
    copy_frozen("progress.save");
    copy_frozen("zen.save");
    copy_frozen("scores.save");
    Copy copy = start();
    const Progress *progress = &copy.progress;
    assert_int_equal(progress->rung, 3);
    assert_true(progress->duel_lesson_due && !progress->board_lesson_due);
    assert_int_equal(progress->runes.count, 3);
    assert_false(progress->runes.owned[1].placed);
    assert_true(cell_equal(progress->runes.owned[2].cell, (Cell){2, 4}));
    assert_int_equal(progress->runes.owned[2].turns, 3);
    assert_int_equal(progress->zen.score, 12340);
    assert_int_equal(progress->zen.moves, 57);
    assert_int_equal(progress->zen.random.state, 0x0123456789abcdef);
    assert_int_equal(progress->zen.grid.gems[2][2].special, SPECIAL_BOMB);

    Scores scores = {0};
    scores_load(FOLDER, &scores, &copy.errors);
    assert_int_equal(scores.lists->count, 2);
    assert_int_equal(scores.lists->items[0].score, 48200);
    assert_int_equal(scores.lists->items[0].date, 20270101);
    assert_int_equal(scores.lists->items[0].tick, 1250);
    assert_true(scores.lists->items[0].daily && !scores.lists->items[1].daily);
    assert_string_equal(scores.lists->items[0].recording, "첫 판.replay");
    scores_free(&scores);
    assert_string_equal(copy.errors.text, "");
}

static void only_a_changed_file_is_written(void **state) {
    (void)state;
    copy_frozen("progress.save");
    copy_frozen("zen.save");
    Copy copy = start();
    const uint64_t progress_stamp = system_file_info(PROGRESS).stamp;
    copy.progress.zen.grid.gems[0][0].special = SPECIAL_NONE;
    assert_true(store(&copy));
    assert_int_equal(system_file_info(PROGRESS).stamp, progress_stamp);
    assert_int_equal(start().progress.zen.grid.gems[0][0].special, SPECIAL_NONE);

    copy.saves.leave_zen = true;
    copy.progress.zen.score = 1;
    win(&copy, 2);
    assert_true(store(&copy));
    assert_int_equal(start().progress.zen.score, 12340);
    assert_int_equal(start().progress.rung, 4);
}

static void a_save_cut_anywhere_is_set_aside(void **state) {
    char *whole = read_text(FROZEN "/progress.save");
    for (size_t size = strlen(whole) - 1; size-- > 0;) {
        empty_folder(state);
        whole[size] = '\0';
        write_text(PROGRESS, whole);
        const Copy copy = start();
        assert_int_equal(copy.progress.rung, 0);
        assert_contains(copy.errors.text, "set aside as progress.save.damaged-1");
        assert_file_holds(PROGRESS ".damaged-1", whole);
    }
    free(whole);
}

static void a_newer_save_is_never_overwritten(void **state) {
    (void)state;
    write_text(PROGRESS, "gemreel-save 2\nend\n");
    Copy copy = start();
    assert_contains(copy.errors.text, "progress.save:1: a newer Gemreel wrote this save");
    write_text(PROGRESS, "gemreel-save 3\nend\n");
    win(&copy, 1);
    assert_true(store(&copy));
    assert_file_holds(PROGRESS ".newer-1", "gemreel-save 2\nend\n");
    assert_file_holds(PROGRESS ".newer-2", "gemreel-save 3\nend\n");
    assert_int_equal(start().progress.rung, 1);
}

static void an_unreadable_save_is_left_and_joined_later(void **state) {
    (void)state;
    assert_true(system_make_folder(PROGRESS));
    Copy copy = start();
    assert_contains(copy.errors.text, "cannot read it");
    win(&copy, 2);
    assert_false(store(&copy));
    assert_int_equal(remove(PROGRESS), 0);
    copy_frozen("progress.save");
    assert_true(store(&copy));
    assert_file_holds(PROGRESS,
                      "gemreel-save 1\nrung 4\nrune 1 0 1 0\nrune 2\nrune 4\nrune 9 2 4 3\n"
                      "due duel_lesson\nend\n");
}

static void two_copies_keep_both_their_news(void **state) {
    (void)state;
    copy_frozen("progress.save");
    Copy first = start();
    Copy second = start();
    first.progress.runes.owned[0].turns = 2;
    first.progress.duel_lesson_due = false;
    win(&first, 5);
    win(&second, 6);
    assert_true(store(&first) && store(&second));
    win(&second, 7);
    assert_true(store(&second));
    assert_file_holds(PROGRESS,
                      "gemreel-save 1\nrung 6\nrune 1 0 1 2\nrune 4\nrune 5\nrune 6\nrune 7\n"
                      "rune 9 2 4 3\nend\n");
}

static void a_prize_that_was_exchanged_stays_gone(void **state) {
    (void)state;
    copy_frozen("progress.save");
    Copy copy = start();
    win(&copy, 5);
    assert_true(store(&copy));
    rune_kit_drop(&copy.progress.runes, 5);
    rune_kit_add(&copy.progress.runes, (OwnedRune){.id = 6});
    assert_true(store(&copy));
    copy = start();
    assert_null(rune_kit_find(&copy.progress.runes, 5));
    assert_non_null(rune_kit_find(&copy.progress.runes, 6));
}

static void each_kind_of_board_has_a_list_of_its_own(void **state) {
    (void)state;
    Scores scores = {0};
    Errors errors = {0};
    Settings settings;
    settings_reset(&settings);
    const BoardKind standard = board_kind_of(&settings);
    settings.values[SETTING_CELL_MS] = 90;
    assert_true(board_kind_equal(board_kind_of(&settings), standard));
    for (SettingId id = SETTING_ROWS; id <= SETTING_BLAST_MS; id++) {
        settings_reset(&settings);
        settings.values[id] += id == SETTING_FALL ? 1 : -1;
        const Score score = {.score = 1000 - id, .board = board_kind_of(&settings)};
        assert_int_equal(scores_add(FOLDER, &score, &scores, &errors), 1);
    }
    scores_load(FOLDER, &scores, &errors);
    assert_string_equal(errors.text, "");
    assert_null(scores_find(&scores, standard));
    assert_int_equal(scores_page_count(&scores, standard), BOARD_SETTING_COUNT + 1);
    const BoardKind third = scores_page_board(&scores, standard, 3);
    assert_int_equal(board_kind_value(third, SETTING_COLOURS), 6);
    assert_int_equal(scores_page_count(&scores, third), BOARD_SETTING_COUNT);
    assert_true(board_kind_equal(scores_page_board(&scores, third, BOARD_SETTING_COUNT), third));
    static const int32_t order[BOARD_SETTING_COUNT] = {2, 0, 1, 3, 4, 5, 6, 7};
    for (int32_t page = 0; page < BOARD_SETTING_COUNT; page++) {
        const TopTen *list = scores_find(&scores, scores_page_board(&scores, third, page));
        assert_int_equal(list->items[0].score, 1000 - SETTING_ROWS - order[page]);
    }

    write_text(FOLDER "/scores.save", "gemreel-save 2\nboard rows=40\nend\n");
    scores_load(FOLDER, &scores, &errors);
    assert_contains(errors.text, "scores.save:2: board.rows must be");
}

static void a_row_of_format_1_is_filed_by_the_board_that_its_round_opened_with(void **state) {
    (void)state;
    Scores scores = {0};
    Errors errors = {0};
    assert_true(make_folders(FOLDER "/recordings", &errors));
    write_text(FOLDER "/recordings/a.replay",
               "gemreel-replay 1\n@10 set board.rows 6\n@20 open blitz\n@20 set board.rows 7\n"
               "@21 open blitz\n");
    write_text(FOLDER "/scores.save", "gemreel-save 1\nblitz 9 20270101 random 20 a.replay\n"
                                      "blitz 5 20270101 random 20 gone.replay\nend\n");
    scores_load(FOLDER, &scores, &errors);
    assert_int_equal(board_kind_value(scores.lists[0].items[0].board, SETTING_ROWS), 6);
    assert_int_equal(scores_find(&scores, board_kind_standard())->items[0].score, 5);
    assert_int_equal(remove(FOLDER "/recordings/a.replay") + remove(FOLDER "/recordings"), 0);
    scores_free(&scores);
}

static void the_best_ten_scores_are_kept(void **state) {
    (void)state;
    Scores scores = {0};
    Errors errors = {0};
    const BoardKind board = board_kind_standard();
    assert_int_equal(scores_add(FOLDER, &(Score){0}, &scores, &errors), 0);
    for (int64_t score = 100; score <= 1100; score += 100) {
        assert_int_equal(
            scores_add(FOLDER, &(Score){.score = score, .board = board}, &scores, &errors), 1);
    }
    assert_int_equal(scores_add(FOLDER, &(Score){.score = 200, .board = board}, &scores, &errors),
                     0);
    const Score tie = {900, 20270102, true, "a b.replay", 42, board};
    assert_int_equal(scores_add(FOLDER, &tie, &scores, &errors), 4);
    scores_load(FOLDER, &scores, &errors);
    assert_int_equal(scores.lists->count, SCORE_LIMIT);
    assert_string_equal(scores.lists->items[3].recording, tie.recording);
    assert_int_equal(scores.lists->items[9].score, 300);
    assert_string_equal(errors.text, "");

    write_text(FOLDER "/scores.save", "gemreel-save 1\nblitz 5 20270101 daily 0 ../x\nend\n");
    scores_load(FOLDER, &scores, &errors);
    assert_int_equal(scores.count, 0);
    assert_contains(errors.text, "scores.save:2: the recording must be a file's name alone");
}

#ifndef _WIN32

static int status_of(pid_t child) {
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

// Saves a win in a process that may write only a few bytes, and then fails or is killed.
static int save_on_full_disk(void (*at_the_limit)(int)) {
    const pid_t child = fork();
    if (child == 0) {
        Copy copy = start();
        win(&copy, 2);
        signal(SIGXFSZ, at_the_limit);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, 20});
        _exit(!store(&copy) && strstr(copy.errors.text, "cannot write it") ? 0 : 1);
    }
    return status_of(child);
}

static void die(int cause) {
    (void)cause;
    kill(getpid(), SIGKILL);
}

static void a_full_disk_or_a_kill_keeps_the_old_save(void **state) {
    (void)state;
    copy_frozen("progress.save");
    char *old = read_text(PROGRESS);
    assert_int_equal(save_on_full_disk(SIG_IGN), 0);
    assert_file_holds(PROGRESS, old);
    const int status = save_on_full_disk(die);
    assert_true(WIFSIGNALED(status));
    assert_file_holds(PROGRESS, old);
    free(old);

    Copy copy = start();
    win(&copy, 2);
    assert_true(store(&copy));
    assert_int_equal(start().progress.rung, 4);
}

static void copies_that_race_lose_nothing(void **state) {
    (void)state;
    enum { COPIES = 3, WINS = 12 };
    pid_t children[COPIES];
    Scores scores = {0};
    for (int32_t i = 0; i < COPIES; i++) {
        children[i] = fork();
        if (children[i] == 0) {
            Copy copy = start();
            for (int32_t id = i + 1; id <= COPIES * WINS; id += COPIES) {
                win(&copy, id);
                const Score score = {.score = id, .board = board_kind_standard()};
                while (!store(&copy) ||
                       scores_add(FOLDER, &score, &scores, &copy.errors) == SCORE_NOT_SAVED) {
                    if (!strstr(copy.errors.text, "another program holds it")) {
                        _exit(1);
                    }
                    copy.errors = (Errors){0};
                }
            }
            _exit(copy.errors.count);
        }
    }
    for (int32_t i = 0; i < COPIES; i++) {
        assert_int_equal(status_of(children[i]), 0);
    }
    Copy copy = start();
    assert_int_equal(copy.progress.rung, COPIES * WINS);
    assert_int_equal(copy.progress.runes.count, COPIES * WINS);
    scores_load(FOLDER, &scores, &copy.errors);
    for (int32_t i = 0; i < SCORE_LIMIT; i++) {
        assert_int_equal(scores.lists->items[i].score, COPIES * WINS - i);
    }
    scores_free(&scores);
}

#endif

static void any_one_change_is_stored(void **state) {
    for (int32_t i = 0; i < 9; i++) {
        empty_folder(state);
        copy_frozen("progress.save");
        copy_frozen("zen.save");
        Copy copy = start();
        Progress *mine = &copy.progress;
        OwnedRune *runes = mine->runes.owned;
        mine->zen.score += i == 0;
        mine->zen.moves += i == 1;
        mine->zen.colours += i != 2 ? 0 : mine->zen.colours < COLOUR_COUNT ? 1 : -1;
        mine->zen.random.state += i == 3;
        mine->rung += i == 4;
        runes[0].cell.row += i == 5;
        runes[0].cell.column += i == 6;
        runes[1].placed = i == 7;
        runes[2] = i == 8 ? (OwnedRune){.id = runes[2].id} : runes[2];
        assert_true(store(&copy));

        const Progress disk = start().progress;
        assert_true(disk.zen.score == mine->zen.score && disk.zen.moves == mine->zen.moves);
        assert_true(disk.zen.colours == mine->zen.colours && disk.rung == mine->rung);
        assert_int_equal(disk.zen.random.state, mine->zen.random.state);
        for (int32_t rune = 0; rune < mine->runes.count; rune++) {
            assert_true(owned_rune_equal(&disk.runes.owned[rune], &runes[rune]));
        }
    }
}

static void a_lesson_is_done_if_either_copy_did_it(void **state) {
    static const char *const left[] = {
        "gemreel-save 1\nrung 1\ndue duel_lesson\ndue rune_gift\nend\n",
        "gemreel-save 1\nrung 1\ndue board_lesson\ndue rune_gift\nend\n",
        "gemreel-save 1\nrung 1\ndue board_lesson\ndue duel_lesson\nend\n"};
    for (int32_t i = 0; i < COUNT_OF(left); i++) {
        empty_folder(state);
        Copy first = start();
        Copy second = start();
        first.progress.board_lesson_due = i != 0;
        first.progress.duel_lesson_due = i != 1;
        first.progress.rune_gift_due = i != 2;
        second.progress.rung++;
        assert_true(store(&first) && store(&second));
        assert_file_holds(PROGRESS, left[i]);
    }
}

static void a_zen_game_is_replaced_only_by_a_move_made_after_it_was_read(void **state) {
    (void)state;
    assert_true(system_make_folder(ZEN));
    Copy blind = start();
    assert_int_equal(remove(ZEN), 0);
    copy_frozen("zen.save");
    Copy first = start();
    Copy second = start();
    blind.progress.zen = first.progress.zen;
    first.progress.zen.score = 1;
    assert_true(store(&first));
    second.progress.zen.score = 2;
    assert_true(store(&second));
    win(&first, 1);
    assert_true(store(&first) && store(&first) && store(&blind));
    assert_int_equal(start().progress.zen.score, 2);
}

static void each_fault_in_the_scores_is_named(void **state) {
    static const char *const cases[][2] = {
        {"best 5", "starts with 'blitz' or 'board'"},
        {"blitz 0 20270101 daily 0", "the score must be"},
        {"blitz 5 100000101 daily 0", "the date must be"},
        {"blitz 5 20270101 weekly 0", "the board must be random or daily"},
        {"blitz 5 20270101 daily -1", "the tick must be"},
        {"blitz 5 20270101 daily 0 ..", "name alone"},
        {"blitz 5 20270101 daily 0 a\\b", "name alone"},
        {"blitz 5 20270101 daily 0 c:b", "name alone"},
        {"board speed=1", "'speed' is not a key of [board]"},
        {"board rows colours=5", "board.rows must be"},
        {"board standard too", "'too' is more than"},
        {"end\nboard standard", "its last line must be 'end'"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        empty_folder(state);
        char text[128];
        snprintf(text, sizeof text, "gemreel-save 2\n# mine\n\nblitz 9 20270101 daily 0\n%s\nend\n",
                 cases[i][0]);
        write_text(FOLDER "/scores.save", text);
        Scores scores = {0};
        Errors errors = {0};
        scores_load(FOLDER, &scores, &errors);
        assert_contains(errors.text, cases[i][1]);
        assert_int_equal(scores.count, 0);
    }
}

static void one_kind_of_board_too_many_is_refused_and_loses_nothing(void **state) {
    (void)state;
    FILE *file = fopen(FOLDER "/scores.save", "wb");
    assert_non_null(file);
    fputs("gemreel-save 2\n", file);
    for (int kind = 0; kind < 250; kind++) {
        fprintf(file, "board rows=5 clear_ms=%d\nblitz 5 20270101 random 0\n", kind);
    }
    fputs("end\n", file);
    fclose(file);
    Scores scores = {0};
    Errors errors = {0};
    const Score score = {.score = 9, .board = board_kind_standard()};
    assert_int_equal(scores_add(FOLDER, &score, &scores, &errors), SCORE_NOT_SAVED);
    assert_contains(errors.text, "too many kinds of board");
    scores_load(FOLDER, &scores, &errors);
    assert_int_equal(scores.count, 250);
    scores_free(&scores);
}

static void a_store_with_no_news_takes_no_lock(void **state) {
    (void)state;
    copy_frozen("progress.save");
    copy_frozen("zen.save");
    Copy copy = start();
    assert_true(store(&copy));
    assert_int_equal(system_file_info(FOLDER "/saves.lock").kind, FILE_KIND_MISSING);
    rune_kit_drop(&copy.progress.runes, 9);
    assert_true(store(&copy));
    rune_kit_drop(&copy.progress.runes, 4); // now the last, and not placed
    assert_true(store(&copy));
    assert_int_equal(start().progress.runes.count, 1);
}

static void a_recordings_name_has_up_to_255_bytes(void **state) {
    (void)state;
    char name[257] = "";
    assert_true(recording_name_is_bare(memset(name, 'a', 255)));
    assert_false(recording_name_is_bare(memset(name, 'a', 256)));
    assert_false(recording_name_is_bare("a\nend") || recording_name_is_bare("a\rend"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_new_player_has_everything_due, empty_folder),
        cmocka_unit_test_setup(version_one_opens, empty_folder),
        cmocka_unit_test_setup(only_a_changed_file_is_written, empty_folder),
        cmocka_unit_test_setup(a_save_cut_anywhere_is_set_aside, empty_folder),
        cmocka_unit_test_setup(a_newer_save_is_never_overwritten, empty_folder),
        cmocka_unit_test_setup(an_unreadable_save_is_left_and_joined_later, empty_folder),
        cmocka_unit_test_setup(two_copies_keep_both_their_news, empty_folder),
        cmocka_unit_test_setup(a_prize_that_was_exchanged_stays_gone, empty_folder),
        cmocka_unit_test_setup(a_row_of_format_1_is_filed_by_the_board_that_its_round_opened_with,
                               empty_folder),
        cmocka_unit_test_setup(the_best_ten_scores_are_kept, empty_folder),
        cmocka_unit_test_setup(each_kind_of_board_has_a_list_of_its_own, empty_folder),
#ifndef _WIN32
        cmocka_unit_test_setup(a_full_disk_or_a_kill_keeps_the_old_save, empty_folder),
        cmocka_unit_test_setup(copies_that_race_lose_nothing, empty_folder),
#endif
        cmocka_unit_test_setup(any_one_change_is_stored, empty_folder),
        cmocka_unit_test_setup(a_lesson_is_done_if_either_copy_did_it, empty_folder),
        cmocka_unit_test_setup(a_zen_game_is_replaced_only_by_a_move_made_after_it_was_read,
                               empty_folder),
        cmocka_unit_test_setup(each_fault_in_the_scores_is_named, empty_folder),
        cmocka_unit_test_setup(one_kind_of_board_too_many_is_refused_and_loses_nothing,
                               empty_folder),
        cmocka_unit_test_setup(a_store_with_no_news_takes_no_lock, empty_folder),
        cmocka_unit_test_setup(a_recordings_name_has_up_to_255_bytes, empty_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
