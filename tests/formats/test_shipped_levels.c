// The Journey keeps to its curve, and each puzzle is proved. docs/levels.md states both.
#include "support/support.h"

#include "formats/level_file.h"
#include "formats/standings.h"
#include "match/players.h"
#include "match/solver.h"

enum { LEVEL_CAPACITY = 200 };

static Level levels[LEVEL_CAPACITY];

static int32_t load(CourseId course) {
    PathList files;
    Errors errors = {0};
    assert_true(paths_find(path_join(GEMREEL_ASSETS "/levels", course_names[course]).text, ".level",
                           &files, &errors));
    const int32_t count = files.count;
    assert_in_range(count, 1, LEVEL_CAPACITY);
    for (int32_t i = 0; i < count; i++) {
        LevelReader reader;
        if (level_file_read(files.items[i], &reader, &errors)) {
            level_warn(&reader, files.items[i], &errors);
        }
        assert_string_equal(errors.text, "");
        levels[i] = reader.level;
        assert_int_equal(level_is_puzzle(&levels[i]), course == COURSE_PUZZLES);
        for (int32_t j = 0; j < i; j++) {
            assert_string_not_equal(levels[i].name, levels[j].name);
        }
    }
    paths_free(&files);
    return count;
}

// In thousandths, of the games that `rate` plays first.
static int32_t wins(const Level *level, Skill skill) {
    static const int32_t games[SKILL_COUNT] = {250, 500, 40};
    int32_t won = 0;
    for (int32_t seed = 0; seed < games[skill]; seed++) {
        Trial trial = trial_begin(level, skill, (uint64_t)seed);
        while (trial.outcome == OUTCOME_PLAYING) {
            trial_move(&trial);
        }
        won += trial.outcome == OUTCOME_WON;
    }
    return won * MILLI / games[skill];
}

static void the_journey_rises_from_easy_to_hard_and_rewards_thought(void **state) {
    (void)state;
    const int32_t count = load(COURSE_JOURNEY);
    assert_true(count >= 60);
    int32_t last_twenty = 0;
    int32_t late[SKILL_COUNT] = {0};
    for (int32_t i = 0; i < count; i++) {
        const int32_t casual = wins(&levels[i], SKILL_CASUAL);
        const int32_t expert = wins(&levels[i], SKILL_EXPERT);
        if (casual < (i < 5 ? 900 : 200) || expert < 600) {
            fail_msg("%s is too hard: casual wins %d and expert %d in 1000", levels[i].name,
                     (int)casual, (int)expert);
        }
        last_twenty += i >= count - 20 ? casual : 0;
        if (i >= count / 2) {
            late[SKILL_RANDOM] += wins(&levels[i], SKILL_RANDOM);
            late[SKILL_CASUAL] += casual;
            late[SKILL_EXPERT] += expert;
        }
    }
    assert_in_range(last_twenty, 0, 20 * 500);
    assert_true(late[SKILL_CASUAL] >= 3 * late[SKILL_RANDOM]);
    assert_true(late[SKILL_EXPERT] - late[SKILL_CASUAL] >= 150 * (count - count / 2));
}

static void each_puzzle_needs_exactly_its_moves(void **state) {
    (void)state;
    const int32_t count = load(COURSE_PUZZLES);
    int32_t long_ones = 0;
    int32_t longest = 0;
    for (int32_t i = 0; i < count; i++) {
        Match match = level_deal(&levels[i], 0);
        Solution solution;
        if (solver_solve(&match, &(int64_t){20000000}, &solution) != VERDICT_SOLVED ||
            solution.count != match.moves_left) {
            fail_msg("the shortest win of %s is not its 'moves'", levels[i].name);
        }
        for (int32_t move = 0; move < solution.count; move++) {
            level_move(&match, solution.swaps[move], &(int64_t){0});
        }
        assert_int_equal(match_outcome(&match), OUTCOME_WON);
        long_ones += solution.count >= 5;
        longest = max_i32(longest, solution.count);
    }
    assert_true(count >= 40);
    assert_true(long_ones >= 10);
    assert_int_equal(levels[0].start.moves_left, 1);
    assert_int_equal(longest, 8);
}

static void assert_bookmark_reads_back(const Match *match) {
    char cells[CELLS_TEXT_CAPACITY];
    level_write_cells(match, cells);
    Match read;
    Errors errors = {0};
    level_read_cells(cells, &read, (FileLocation){"a.save", 1}, &errors);
    assert_string_equal(errors.text, "");
    assert_memory_equal(&read.gems, &match->gems, sizeof read.gems);
    assert_memory_equal(&read.terrain, &match->terrain, sizeof read.terrain);
}

static void any_board_at_rest_can_be_bookmarked(void **state) {
    (void)state;
    for (CourseId course = 0; course < COURSE_COUNT; course++) {
        const int32_t count = load(course);
        for (int32_t i = 0; i < count * 5; i++) {
            for (Trial trial = trial_begin(&levels[i % count], SKILL_CASUAL, (uint64_t)i);
                 trial.outcome == OUTCOME_PLAYING; trial_move(&trial)) {
                assert_bookmark_reads_back(&trial.match);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_journey_rises_from_easy_to_hard_and_rewards_thought),
        cmocka_unit_test(each_puzzle_needs_exactly_its_moves),
        cmocka_unit_test(any_board_at_rest_can_be_bookmarked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
