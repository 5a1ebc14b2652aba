// The level mode, against the plain reading of its rules in plain_level.c.
#include "board_play.h"
#include "plain_level.h"
#include "random_level.h"
#include "support/support.h"

#include <stdio.h>
#include <string.h>

enum { GAMES = 2000 };

// What the games came across, so that agreeing on nothing cannot pass.
typedef struct Seen {
    int32_t events[BOARD_EVENT_LOST + 1];
    int32_t blasts[BLAST_COUNT];
    int32_t slides;
    int32_t swaps_in_cascades;
} Seen;

typedef struct Pair {
    Sim *sim;
    PlainLevel plain;
    char before[CELLS_TEXT_CAPACITY]; // the last refresh, to show if they differ
} Pair;

static void write_spot(char **text, PlainSpot spot) {
    static const char *const marks[] = {"", "-", "|", "*", "?", "k", "o"};
    const char letter[] = {(char)(spot.gem.special < SPECIAL_PRISM ? 'a' + spot.gem.colour : 0), 0};
    *text += !spot.exists ? sprintf(*text, "_")
             : spot.crate ? sprintf(*text, "x%d", (int)spot.crate)
                          : sprintf(*text, "%s%s%s", spot.chained ? "@" : "", letter,
                                    marks[spot.gem.special]);
    *text += sprintf(*text, "%.*s", (int)spot.ice, "~~");
}

static void assert_same_state(const Pair *pair) {
    const Board *board = &pair->sim->round.board;
    const PlainLevel *plain = &pair->plain;
    char found[CELLS_TEXT_CAPACITY];
    char wanted[CELLS_TEXT_CAPACITY];
    char *end = wanted;
    EACH_CELL(plain, cell) {
        end += sprintf(end, "%s", cell.column ? "," : cell.row ? "/" : "");
        write_spot(&end, AT(plain->spots, cell));
    }
    level_write_cells(&board->match, found);
    if (strcmp(found, wanted) != 0 || pair->sim->round.score != plain->score) {
        print_error("from %s\n", pair->before);
    }
    assert_string_equal(found, wanted);
    assert_int_equal(pair->sim->round.score, plain->score);
    assert_int_equal(board->match.moves_left, plain->moves_left);
    assert_int_equal(board->reverts, plain->reverts);
    for (int32_t i = 0; i < GOAL_CAPACITY; i++) {
        assert_int_equal(board->match.goals[i].left, plain->goals[i].left);
    }
}

static void assert_same_legal_swaps(const Match *match, const SwapList *list) {
    const LegalSwaps legal = match_legal_swaps(match);
    assert_int_equal(mask_count(legal.across) + mask_count(legal.down), list->count);
    for (const Swap *swap = list->items; swap < list->items + list->count; swap++) {
        assert_true(
            mask_has(swap->first.row == swap->second.row ? legal.across : legal.down, swap->first));
    }
}

// The rules leave the new order open, so the plain level takes it over.
static void follow_shuffle(Pair *pair) {
    const PlainLevel before = pair->plain;
    plain_level_copy_gems(&pair->plain, &pair->sim->round.board.match);
    EACH_CELL(&before, cell) {
        const Gem was = AT(before.spots, cell).gem;
        const Gem is = AT(pair->plain.spots, cell).gem;
        if (was.special >= SPECIAL_KEY || AT(before.spots, cell).chained) {
            assert_memory_equal(&is, &was, sizeof is);
        }
        assert_int_equal(is.special >= SPECIAL_KEY, was.special >= SPECIAL_KEY);
    }
}

// Gives the outcome.
static Outcome come_to_rest(Pair *pair) {
    const Sim *sim = pair->sim;
    Outcome outcome = plain_level_outcome(&pair->plain);
    SwapList legal;
    plain_level_legal_swaps(&pair->plain, &legal);
    if (outcome == OUTCOME_PLAYING && legal.count == 0) {
        follow_shuffle(pair);
        plain_level_legal_swaps(&pair->plain, &legal);
        outcome = legal.count ? OUTCOME_PLAYING : OUTCOME_LOST;
    }
    const GemGrid grid = plain_level_grid(&pair->plain);
    assert_false(plain_has_run(&grid));
    assert_same_state(pair);
    assert_same_legal_swaps(&sim->round.board.match, &legal);
    assert_int_equal(play_count_events(sim, BOARD_EVENT_WON), outcome == OUTCOME_WON);
    assert_int_equal(play_count_events(sim, BOARD_EVENT_LOST), outcome == OUTCOME_LOST);
    return outcome;
}

static bool is_moving(const Board *board, Cell cell) {
    return board_has_cell(board, cell) && mask_has(board->moving_cells, cell);
}

static void try_swap(Pair *pair, Random *random, Seen *seen) {
    const Board *board = &pair->sim->round.board;
    SwapList list;
    finder_list(&board->match, board_busy_cells(board), &list);
    const Swap swap = list.count > 0 && random_below(random, 3)
                          ? list.items[random_below(random, list.count)]
                          : play_random_swap(random, board);
    const bool taken = !is_moving(board, swap.first) && !is_moving(board, swap.second) &&
                       plain_level_swap(&pair->plain, swap);
    seen->swaps_in_cascades += taken && pair->plain.step > 0;
    play_swap(pair->sim, swap);
    assert_int_equal(play_count_events(pair->sim, BOARD_EVENT_SWAP), taken);
    if (taken) {
        level_write_cells(&board->match, pair->before);
    }
}

static void note_events(Seen *seen, const BoardEvents *events) {
    for (const BoardEvent *event = events->items; event < events->items + events->count; event++) {
        seen->events[event->kind]++;
        seen->blasts[event->blast] += event->kind == BOARD_EVENT_BLAST;
    }
}

static void play_both(const SimDef *def, Random *random, Seen *seen) {
    const Script letters = {def->opening.refill, def->opening.refill_count};
    Pair pair = {play_create(def), plain_level_from(&def->level.start, letters), ""};
    const Board *board = &pair.sim->round.board;
    const int32_t pause = random_between(random, 2, 20);
    Outcome outcome = come_to_rest(&pair);
    while (outcome == OUTCOME_PLAYING &&
           pair.plain.letters_used < letters.count - BOARD_CELLS_MAX) {
        while (random_below(random, board_is_at_rest(board) ? 2 : pause) == 0) {
            try_swap(&pair, random, seen);
        }
        const int32_t refreshes = board->refreshes;
        sim_step(pair.sim);
        if (board->refreshes > refreshes) {
            plain_level_refresh(&pair.plain);
            note_events(seen, &pair.sim->round.events);
            if (board_is_at_rest(board)) {
                outcome = come_to_rest(&pair);
            } else {
                assert_same_state(&pair);
            }
            level_write_cells(&board->match, pair.before);
        }
    }
    seen->slides += pair.plain.slides;
    sim_destroy(pair.sim);
}

static void random_levels_agree_at_every_refresh(void **state) {
    (void)state;
    Random random = {1};
    Seen seen = {0};
    for (int32_t game = 0; game < GAMES; game++) {
        SimDef def;
        play_def(&def, MODE_LEVEL, random_next(&random), NULL, NULL);
        def.level = random_level(&random, BOARD_SIDE_MAX, game % 4 == 0);
        def.settings.values[SETTING_CELL_MS] = random_between(&random, 1, 40);
        def.settings.values[SETTING_CLEAR_MS] = random_below(&random, 30);
        def.settings.values[SETTING_BLAST_MS] = random_below(&random, 30);
        while (def.opening.refill_count < REFILL_CAPACITY) {
            def.opening.refill[def.opening.refill_count++] =
                (uint8_t)random_below(&random, def.level.start.dealer.colours);
        }
        play_both(&def, &random, &seen);
    }
    static const BoardEventKind wanted[] = {
        BOARD_EVENT_REVERT,  BOARD_EVENT_SHUFFLE,  BOARD_EVENT_UNCHAINED, BOARD_EVENT_CRATE_HIT,
        BOARD_EVENT_ICE_HIT, BOARD_EVENT_KEY_LEFT, BOARD_EVENT_WON,       BOARD_EVENT_LOST};
    for (int32_t i = 0; i < COUNT_OF(wanted); i++) {
        assert_in_range(seen.events[wanted[i]], 50, INT32_MAX);
    }
    for (int32_t blast = 0; blast < BLAST_FEVER; blast++) {
        assert_in_range(seen.blasts[blast], 10, INT32_MAX);
    }
    assert_in_range(seen.slides, 1000, INT32_MAX);
    assert_in_range(seen.swaps_in_cascades, 200, INT32_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(random_levels_agree_at_every_refresh)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
