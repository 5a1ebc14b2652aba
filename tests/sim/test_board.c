// What scenarios cannot see: a board's text, its events and tweens, and its shuffles.
#include "board_play.h"
#include "match/deal.h"
#include "plain_board.h"
#include "support/support.h"

static const char three[] = "cdefg/efgcd/gcdef/deagc/aacde";
static const Swap makes_three = {{3, 2}, {4, 2}};

static void text_comes_back_as_it_went_in(void **state) {
    (void)state;
    static const char cells[] = "a-b|c*?de/???efg/abcdef/cdefga/g*f|e-dcb";
    GemGrid grid;
    assert_null(gem_grid_from_text(cells, &grid));
    const BitBoard gems = bitboard_from_grid(&grid);
    GemGrid back = {.rows = 5, .columns = 6};
    bitboard_to_grid(&gems, &back);
    char text[GRID_TEXT_CAPACITY];
    gem_grid_to_text(&back, text);
    assert_string_equal(text, cells);
}

static void bad_text_says_why_and_changes_nothing(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "5 to 12"},
        {"abcd/cdab/abcd/cdab/abcd", "5 to 12"},
        {"abcde/cdeab/abcde/cdeab", "5 to 12"},
        {"abcdeabcdeabc/cdeab", "5 to 12"},
        {"a/b/a/b/a/b/a/b/a/b/a/b/a", "5 to 12"},
        {"abcde/cdeab/abcde/cdeab/abcd", "differ"},
        {"abcde/cdeab/abcde/cdeab/abcde/", "differ"},
        {"abcde/cdeab/abcdh/cdeab/abcde", "a to g"},
        {"abcde/cdeab/abcd?*/cdeab/abcde", "a to g"},
        {"abcde/cdeab/abcde--/cdeab/abcde", "a to g"},
        {"abcde/cdeab/abcde/cdeab/abb-b*e", "match"},
        {"abcde/cdeab/abcde/cdeae/abcde", "match"},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        GemGrid grid = {0};
        const char *error = gem_grid_from_text(cases[i][0], &grid);
        assert_non_null(error);
        assert_contains(error, cases[i][1]);
        assert_int_equal(grid.rows, 0);
    }
}

static void a_swap_that_only_has_to_wait_is_told_so(void **state) {
    (void)state;
    Sim *sim = play_begin(MODE_ZEN, 0, three, "bab");
    const Swap beside = {{4, 2}, {4, 3}};
    assert_int_equal(round_ask_swap(&sim->round, beside), SWAP_ALLOWED);
    play_swap(sim, makes_three);
    assert_int_equal(round_ask_swap(&sim->round, beside), SWAP_BUSY);
    assert_int_equal(round_ask_swap(&sim->round, (Swap){{4, 2}, {5, 2}}), SWAP_REFUSED);
    assert_int_equal(round_ask_swap(&sim->round, (Swap){{0, INT32_MIN}, {0, INT32_MAX}}),
                     SWAP_REFUSED);
    play_command(sim, COMMAND_FINISH);
    assert_int_equal(round_ask_swap(&sim->round, beside), SWAP_REFUSED);
    sim_destroy(sim);
}

static void a_fall_waits_speeds_up_and_lands(void **state) {
    (void)state;
    Sim *sim = play_begin(MODE_ZEN, 0, three, "bab");
    play_swap(sim, makes_three);
    assert_cell(play_event(sim, BOARD_EVENT_SWAP)->other, 4, 2);
    assert_cell(board_move(&sim->round.board, (Cell){4, 2})->from, 3, 2);
    play_until_refresh(sim);
    assert_cell(play_event(sim, BOARD_EVENT_MATCH)->cell, 4, 1);
    assert_int_equal(play_count_events(sim, BOARD_EVENT_REMOVED), 3);
    assert_int_equal(sim->round.board.outcome.gems_of[0], 3);

    const GemMove *move = board_move(&sim->round.board, (Cell){0, 0});
    assert_int_equal(move->reason, MOVE_FALL);
    assert_cell(move->from, -1, 0);
    play_ticks(sim, 12);
    assert_float_equal(gr_tween_sample(sim->motion, move->tween, 0), 0.0f, 1e-5f);
    play_ticks(sim, 10);
    assert_float_equal(gr_tween_sample(sim->motion, move->tween, 0), 0.25f, 1e-5f);
    play_ticks(sim, 10);
    assert_int_equal(move->reason, MOVE_NONE);
    assert_int_equal(play_count_events(sim, BOARD_EVENT_LANDED), 15);
    assert_int_equal(play_event(sim, BOARD_EVENT_LANDED)->count, 1);
    sim_destroy(sim);
}

static void removed_gems_name_what_took_them(void **state) {
    (void)state;
    Sim *sim = play_begin(MODE_ZEN, 0, "cdefg/efgcd/gcdef/deagc/a|acae", NULL);
    play_swap(sim, makes_three);
    play_until_refresh(sim);
    assert_int_equal(play_event(sim, BOARD_EVENT_MADE)->gem.special, SPECIAL_ROW);
    assert_int_equal(play_event(sim, BOARD_EVENT_BLAST)->blast, BLAST_COLUMN);
    assert_int_equal(play_count_events(sim, BOARD_EVENT_REMOVED), 8);
    for (int32_t i = 0; i < sim->round.events.count; i++) {
        const BoardEvent *event = &sim->round.events.items[i];
        if (event->kind == BOARD_EVENT_REMOVED) {
            const bool in_run = event->cell.row == 4;
            assert_int_equal(event->removal, in_run ? REMOVAL_MERGED : REMOVAL_BLASTED);
            assert_cell(event->other, 4, in_run ? 2 : 0);
        }
    }
    sim_destroy(sim);
}

// Every gem is swapped at once, and each prism turns a colour into one of the three specials.
static void the_busiest_refresh_fits_the_event_list(void **state) {
    (void)state;
    SimDef def;
    play_def(&def, MODE_ZEN, 0, NULL, NULL);
    def.opening.board = (GemGrid){.rows = BOARD_SIDE_MAX, .columns = BOARD_SIDE_MAX};
    for (int32_t i = 0; i < BOARD_CELLS_MAX; i++) {
        const int32_t row = i / BOARD_SIDE_MAX;
        def.opening.board.gems[row][i % BOARD_SIDE_MAX] =
            (Gem){0, (uint8_t)((i + row) % 2 ? SPECIAL_PRISM : SPECIAL_ROW + i / 2 % 3)};
    }
    Sim *sim = play_create(&def);
    for (int32_t i = 0; i < BOARD_CELLS_MAX; i += 2) {
        const Cell left = {i / BOARD_SIDE_MAX, i % BOARD_SIDE_MAX};
        play_swap(sim, (Swap){left, {left.row, left.column + 1}});
    }
    assert_int_equal(sim->round.board.moving, BOARD_CELLS_MAX);
    play_until_refresh(sim);
    assert_int_equal(play_count_events(sim, BOARD_EVENT_REMOVED), BOARD_CELLS_MAX);
    assert_in_range(sim->round.events.count, 3 * BOARD_CELLS_MAX, BOARD_EVENT_CAPACITY);
    sim_destroy(sim);
}

// Three colours on diagonals leave no move, and very few other orders of them are without a match.
static GemGrid diagonals(int32_t side) {
    GemGrid grid = {.rows = side, .columns = side};
    for (int32_t i = 0; i < side * side; i++) {
        grid.gems[i / side][i % side].colour = (uint8_t)((i / side + i % side) % 3);
    }
    grid.gems[2][2].special = SPECIAL_BOMB;
    return grid;
}

static void a_shuffle_keeps_the_gems_and_says_where_each_was(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 80; seed++) {
        SimDef def;
        play_def(&def, MODE_ZEN, seed, NULL, NULL);
        def.opening.board = diagonals(BOARD_SIDE_MIN + (int32_t)seed % 8);
        Sim *sim = play_create(&def);
        const GemGrid after = board_grid(&sim->round.board);
        assert_false(plain_has_run(&after) || plain_is_dead(&after));

        GemGrid put_back = {.rows = after.rows, .columns = after.columns};
        for (int32_t i = 0; i < sim->round.events.count; i++) {
            const BoardEvent *event = &sim->round.events.items[i];
            if (event->kind == BOARD_EVENT_SHUFFLED) {
                put_back.gems[event->other.row][event->other.column] =
                    after.gems[event->cell.row][event->cell.column];
            }
        }
        assert_same_grid(&put_back, &def.opening.board);
        sim_destroy(sim);
    }
}

static void gems_that_allow_no_board_are_dealt_anew_around_the_specials(void **state) {
    (void)state;
    GemGrid grid = {.rows = 5, .columns = 5}; // all of one colour
    grid.gems[1][3].special = SPECIAL_COLUMN;
    Match match = match_create(5, 5, (Dealer){.colours = 4});
    match.gems = bitboard_from_grid(&grid);
    Origins origins;
    assert_true(deal_shuffle(&match, &origins));
    grid = match_grid(&match);
    assert_false(plain_has_run(&grid) || plain_is_dead(&grid));
    assert_int_equal(mask_count(bitboard_specials(&match.gems)), 1);
    assert_memory_equal(&grid.gems[1][3], &((Gem){0, SPECIAL_COLUMN}), sizeof(Gem));
    assert_cell(origins.of[1][3], 1, 3);
}

static void only_the_first_round_has_the_opening(void **state) {
    (void)state;
    Sim *sim = play_begin(MODE_TITLE, 0, three, "bab");
    const Command open = {.kind = COMMAND_OPEN, .numbers = {MODE_BLITZ}};
    sim_apply(sim, &open);
    assert_int_equal(sim->round.board.match.rows, 5);
    assert_int_equal(sim->round.board.script.count, 3);
    sim_apply(sim, &open);
    assert_int_equal(sim->round.board.match.rows, 8);
    assert_int_equal(sim->round.board.script.count, 0);
    sim_destroy(sim);
}

static void the_first_match_ends_the_lesson(void **state) {
    (void)state;
    SimDef def;
    play_def(&def, MODE_BLITZ, 0, three, "bab");
    def.progress.board_lesson_due = true;
    Sim *sim = play_create(&def);
    play_swap(sim, (Swap){{0, 0}, {0, 1}});
    play_until_rest(sim);
    assert_true(sim->progress.board_lesson_due);
    play_swap(sim, makes_three);
    play_until_refresh(sim);
    assert_false(sim->progress.board_lesson_due);
    assert_true(sim->progress_changed);
    sim_destroy(sim);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_comes_back_as_it_went_in),
        cmocka_unit_test(bad_text_says_why_and_changes_nothing),
        cmocka_unit_test(a_swap_that_only_has_to_wait_is_told_so),
        cmocka_unit_test(a_fall_waits_speeds_up_and_lands),
        cmocka_unit_test(removed_gems_name_what_took_them),
        cmocka_unit_test(the_busiest_refresh_fits_the_event_list),
        cmocka_unit_test(a_shuffle_keeps_the_gems_and_says_where_each_was),
        cmocka_unit_test(gems_that_allow_no_board_are_dealt_anew_around_the_specials),
        cmocka_unit_test(only_the_first_round_has_the_opening),
        cmocka_unit_test(the_first_match_ends_the_lesson),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
