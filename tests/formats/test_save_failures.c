// Each kind of save, when it cannot be stored: it says so, and the next try loses nothing.
#define _XOPEN_SOURCE 700

#include "formats/records.h"
#include "formats/standings.h"
#include "support/folders.h"
#include "support/support.h"

#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define ZEN "zen ababa/babab/ababa/babab/ababa 5 10 3 0000000000000007\n"
#define BOOKMARK                                                                           \
    "bookmark puzzles 0000000000000001 a,b,a,b,a/b,a,b,a,b/a,b,a,b,a/b,a,b,a,b/a,b,a,b,a " \
    "0000000000000007 900 4 1 0 0 0\n"
#define EMPTY "gemreel-save 1\nend\n"

typedef enum Kind { RUNG, GAME, MARK, STARS, SCORE, RECORD, KIND_COUNT } Kind;

// Each file, and what it holds once its news is stored.
static const char *const files[KIND_COUNT][2] = {
    {"user/progress.save", "gemreel-save 1\nrung 2\nend\n"},
    {"user/zen.save", "gemreel-save 1\n" ZEN "end\n"},
    {"user/puzzles.save", "gemreel-save 1\n" BOOKMARK "end\n"},
    {"user/stars.save", "gemreel-save 1\n# stars, best score, losses, skipped, tick, recording, "
                        "level\n2 0 0 0 0 - duel crypt\nend\n"},
    {"user/scores.save", "gemreel-save 2\nboard standard\nblitz 5 20270101 random 0\nend\n"},
    {"user/records.save", "gemreel-save 1\ngems 3 0\nend\n"},
};

static Saves saves;
static Progress progress;
static Standings standings;
static RecordsFile records;

static void start_with_news(Kind kind) {
    static const char *const lines[] = {"rung 2", ZEN, BOOKMARK};
    fresh_folder("user");
    write_text(files[RUNG][0], EMPTY);
    saves_load(&saves, "user", &progress, &(Errors){0});
    if (kind < STARS) {
        char line[256];
        snprintf(line, sizeof line, "%s", lines[kind]);
        assert_true(progress_read_line(&progress, line, (FileLocation){"", 0}, &(Errors){0}));
    }
    standings_free(&standings);
    standings_merge(&standings, &(SavedStanding){{"duel crypt"}, .standing.stars = 2});
    records_load(&records, "user", &(Scores){0}, 0, &(Errors){0});
    records_note(&records.now, RECORD_GEMS, 3);
}

static bool store(Kind kind, Errors *errors) {
    if (kind == SCORE) {
        // A name that could not be read again is left out.
        const Score score = {5, 20270101, .recording = "a/b", .board = board_kind_standard()};
        Scores scores = {0};
        const int32_t rank = scores_add("user", &score, &scores, errors);
        assert_int_equal(rank, scores.count ? 1 : SCORE_NOT_SAVED);
        scores_free(&scores);
        return rank == 1;
    }
    return kind == STARS    ? standings_store(&saves, &standings, errors)
           : kind == RECORD ? records_store(&records, "user", errors)
                            : saves_store(&saves, &progress, errors);
}

static void fails_until_it_is_gone(Kind kind, const char *obstacle, const char *cause) {
    Errors errors = {0};
    assert_false(store(kind, &errors));
    assert_contains(errors.text, obstacle);
    assert_contains(errors.text, cause);
    assert_int_equal(errors.count, 1);
    assert_int_equal(remove(obstacle), 0);
    assert_true(store(kind, &errors));
    assert_file_holds(files[kind][0], files[kind][1]);
    standings_free(&standings);
}

static void a_save_that_cannot_be_read_is_not_written(void **state) {
    (void)state;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        start_with_news(kind);
        remove(files[kind][0]);
        assert_true(system_make_folder(files[kind][0]));
        fails_until_it_is_gone(kind, files[kind][0], "cannot read it: it is not a file");
    }
}

static void a_read_only_save_is_not_written(void **state) {
    (void)state;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        start_with_news(kind);
        write_text(files[kind][0], EMPTY);
        assert_int_equal(chmod(files[kind][0], 0444), 0);
        fails_until_it_is_gone(kind, files[kind][0], "cannot write it: it is read-only");
    }
}

static void nothing_is_written_without_the_lock(void **state) {
    (void)state;
    for (Kind kind = 0; kind < RECORD; kind++) { // the records' caller takes it
        start_with_news(kind);
        assert_true(system_make_folder("user/saves.lock"));
        fails_until_it_is_gone(kind, "user/saves.lock", "cannot lock the saves");
    }
}

static void a_recording_is_needed_by_a_save_that_was_set_aside_or_cannot_be_read(void **state) {
    (void)state;
    fresh_folder("user");
    write_text("user/scores.save.damaged-1", "blitz 5 20270101 random 0 a.replay");
    write_text("user/stars.save.newer-2", "b.replay");
    write_text("user/notes.txt", "c.replay");
    assert_true(recording_is_of_a_best("user", "a.replay"));
    assert_true(recording_is_of_a_best("user", "b.replay"));
    assert_false(recording_is_of_a_best("user", "c.replay"));
    write_text("user/stars.save", "\xFF\xFE");
    assert_true(recording_is_of_a_best("user", "c.replay"));
    assert_true(recording_is_of_a_best("user/notes.txt", "c.replay"));
}

static void a_save_starts_with_its_signature(void **state) {
    (void)state;
    static const char *const texts[] = {"gemreel-level 1\nend\n", "gemreel-save 0\nend\n",
                                        "gemreel-save 1x\nend\n"};
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        fresh_folder("user");
        write_text("user/zen.save", texts[i]);
        Errors errors = {0};
        saves_load(&saves, "user", &progress, &errors);
        assert_string_equal(errors.text, "user/zen.save:1: a save starts with 'gemreel-save 1'\n"
                                         "user/zen.save: set aside as zen.save.damaged-1\n");
    }
}

static void a_damaged_save_stays_where_it_is_without_the_lock(void **state) {
    (void)state;
    fresh_folder("user");
    write_text("user/zen.save", "cut");
    assert_true(system_make_folder("user/saves.lock"));
    Errors errors = {0};
    saves_load(&saves, "user", &progress, &errors);
    assert_contains(errors.text, "user/zen.save:1: a save starts with");
    assert_true(saves.leave_zen);
    assert_file_holds("user/zen.save", "cut");
}

static void only_a_game_that_is_exiting_saves_past_a_lock_that_is_held(void **state) {
    (void)state;
    start_with_news(RUNG);
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    const pid_t child = fork();
    char byte = 0;
    if (child == 0) { // holds the lock until the other end closes
        close(ends[0]);
        _exit(!save_lock("user", false, &(Errors){0}) || write(ends[1], &byte, 1) != 1 ||
              read(ends[1], &byte, 1) != 0);
    }
    close(ends[1]);
    assert_int_equal(read(ends[0], &byte, 1), 1);
    Errors errors = {0};
    const bool early = store(RUNG, &errors) || store(STARS, &errors) || store(SCORE, &errors);
    saves_prepare_exit(&saves);
    Scores scores = {0};
    const Score score = {5, 20270101, .board = board_kind_standard()};
    const bool late = store(RUNG, &errors) && store(STARS, &errors) &&
                      scores_add_at_exit("user", &score, &scores, &errors) == 1;
    close(ends[0]);
    assert_int_equal(waitpid(child, NULL, 0), child);
    assert_true(!early && late);
    assert_contains(errors.text, "user/saves.lock: another program holds it");
    assert_int_equal(errors.count, 3);
    assert_file_holds(files[RUNG][0], files[RUNG][1]);
    scores_free(&scores);
    standings_free(&standings);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_that_cannot_be_read_is_not_written),
        cmocka_unit_test(a_read_only_save_is_not_written),
        cmocka_unit_test(nothing_is_written_without_the_lock),
        cmocka_unit_test(a_recording_is_needed_by_a_save_that_was_set_aside_or_cannot_be_read),
        cmocka_unit_test(a_save_starts_with_its_signature),
        cmocka_unit_test(a_damaged_save_stays_where_it_is_without_the_lock),
        cmocka_unit_test(only_a_game_that_is_exiting_saves_past_a_lock_that_is_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
