// The board and its move finder, against the plain reading of the rules in plain_board.c.
#include "board_play.h"
#include "plain_board.h"
#include "support/support.h"

enum { GAMES = 400, GAME_TICKS = 400 };

// What the games came across, so that agreeing on nothing cannot pass.
typedef struct Seen {
    int32_t blasts[BLAST_COUNT];
    int32_t made[SPECIAL_PRISM + 1];
    int32_t reverts_among_matches;
    int32_t shuffles;
} Seen;

static void sprinkle_specials(Random *random, GemGrid *grid) {
    const int32_t count = random_below(random, grid->rows * grid->columns / 2);
    for (int32_t i = 0; i < count; i++) {
        const int32_t place = random_below(random, grid->rows * grid->columns);
        grid->gems[place / grid->columns][place % grid->columns].special =
            (uint8_t)random_between(random, SPECIAL_ROW, SPECIAL_PRISM);
    }
}

static void choose_game(SimDef *def, Random *random) {
    play_def(def, MODE_ZEN, random_next(random), NULL, NULL);
    int32_t *values = def->settings.values;
    values[SETTING_ROWS] = random_between(random, BOARD_SIDE_MIN, BOARD_SIDE_MAX);
    values[SETTING_COLUMNS] = random_between(random, BOARD_SIDE_MIN, BOARD_SIDE_MAX);
    values[SETTING_COLOURS] = random_between(random, 4, COLOUR_COUNT);
    values[SETTING_SPECIALS] = random_below(random, 4) > 0;
    values[SETTING_FALL] = random_below(random, 2);
    values[SETTING_CELL_MS] = random_between(random, 1, 70);
    values[SETTING_CLEAR_MS] = random_below(random, 30);
    values[SETTING_BLAST_MS] = random_below(random, 60);
    Sim *dealt = play_create(def);
    def->opening.board = board_grid(&dealt->round.board);
    sim_destroy(dealt);
    if (random_below(random, 2)) {
        sprinkle_specials(random, &def->opening.board);
    }
    for (; def->opening.refill_count < REFILL_CAPACITY; def->opening.refill_count++) {
        def->opening.refill[def->opening.refill_count] =
            (uint8_t)random_below(random, values[SETTING_COLOURS]);
    }
}

static void note_events(Seen *seen, const Sim *sim) {
    for (int32_t i = 0; i < sim->round.events.count; i++) {
        const BoardEvent *event = &sim->round.events.items[i];
        seen->blasts[event->blast] += event->kind == BOARD_EVENT_BLAST;
        seen->made[event->gem.special] += event->kind == BOARD_EVENT_MADE;
        seen->reverts_among_matches +=
            event->kind == BOARD_EVENT_REVERT && sim->round.board.outcome.gems > 0;
        seen->shuffles += event->kind == BOARD_EVENT_SHUFFLE;
    }
}

static void assert_same_state(const Board *board, const PlainBoard *plain) {
    assert_int_equal(board->moving, plain->moving);
    assert_int_equal(board->refreshes, plain->refreshes);
    assert_int_equal(board->reverts, plain->reverts);
    const GemGrid grid = board_grid(board);
    const GemGrid wanted = plain_board_grid(plain);
    assert_same_grid(&grid, &wanted);
}

static void assert_same_legal_swaps(const Board *board) {
    const GemGrid grid = board_grid(board);
    const LegalSwaps legal = match_legal_swaps(&board->match);
    assert_false(
        mask_any(mask_without(mask_or(legal.across, legal.down), board->match.terrain.cells)));
    Mask left = board->match.terrain.cells;
    for (Cell cell; mask_take(&left, &cell);) {
        assert_int_equal(mask_has(legal.across, cell),
                         plain_is_legal(&grid, (Swap){cell, {cell.row, cell.column + 1}}));
        assert_int_equal(mask_has(legal.down, cell),
                         plain_is_legal(&grid, (Swap){cell, {cell.row + 1, cell.column}}));
    }
}

// The rules leave the new order open, so the plain board takes it over.
static void follow_shuffle(PlainBoard *plain, const Sim *sim) {
    const GemGrid before = plain_board_grid(plain);
    const bool shuffled = play_count_events(sim, BOARD_EVENT_SHUFFLE) > 0;
    assert_int_equal(shuffled, plain_is_dead(&before));
    if (shuffled) {
        const GemGrid after = board_grid(&sim->round.board);
        plain_board_set(plain, &after);
    }
}

static Swap choose_swap(Random *random, const Board *board) {
    const BoardSnapshot snapshot = board_look(board);
    SwapList list;
    finder_list(&snapshot.match, snapshot.busy, &list);
    return list.count > 0 && random_below(random, 3) ? list.items[random_below(random, list.count)]
                                                     : play_random_swap(random, board);
}

static void play_both(const SimDef *def, Random *random, Seen *seen) {
    Sim *sim = play_create(def);
    const Board *board = &sim->round.board;
    PlainBoard plain = {.def = def};
    plain_board_set(&plain, &def->opening.board);
    const int32_t pause = random_between(random, 2, 40);
    while (sim->tick < GAME_TICKS && plain.letters_used < REFILL_CAPACITY - BOARD_CELLS_MAX) {
        while (random_below(random, board_is_at_rest(board) ? 2 : pause) == 0) {
            const Swap swap = choose_swap(random, board);
            play_swap(sim, swap);
            plain_board_swap(&plain, swap);
        }
        sim_step(sim);
        plain_board_step(&plain);
        note_events(seen, sim);
        if (board->outcome.settled) {
            follow_shuffle(&plain, sim);
        }
        if (board->outcome.settled && board->refreshes % 4 == 0) {
            assert_same_legal_swaps(board);
        }
        assert_same_state(board, &plain);
    }
    sim_destroy(sim);
}

static void random_games_agree_at_every_tick(void **state) {
    (void)state;
    Random random = {1};
    Seen seen = {0};
    for (int32_t game = 0; game < GAMES; game++) {
        SimDef def;
        choose_game(&def, &random);
        play_both(&def, &random, &seen);
    }
    for (int32_t blast = 0; blast < BLAST_FEVER; blast++) {
        assert_true(seen.blasts[blast] >= 5);
    }
    for (int32_t special = SPECIAL_ROW; special <= SPECIAL_PRISM; special++) {
        assert_true(seen.made[special] >= 50);
    }
    assert_true(seen.reverts_among_matches >= 50);
    assert_true(seen.shuffles >= 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_games_agree_at_every_tick)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
