// Each topic of "How to play" must show what it says, and a reviewed move must play as it was
// valued.
#include "rig.h"

#include "screens/help/input.h"
#include "screens/shared/small_board.h"
#include "support/support.h"

static Input *input_of(Rig *rig) {
    return &rig->game.own->presenter.run->input;
}

// Both screens begin their state with one.
static const SmallBoard *small_board(Rig *rig) {
    return game_presenter(&rig->game)->view->states[input_of(rig)->screen];
}

typedef struct Shown {
    BoardEventKind kind;
    int32_t detail; // the blast, the gems of a match, or a combo's least count
} Shown;

static bool is_shown(const BoardEvent *event, Shown shown) {
    return event->kind == shown.kind &&
           (shown.kind == BOARD_EVENT_BLAST ? (int32_t)event->blast == shown.detail
                                            : event->count >= shown.detail);
}

static void each_topic_shows_what_it_says(void **state) {
    (void)state;
    static const Shown expected[CHAPTER_COUNT][TOPIC_CAPACITY] = {
        {{BOARD_EVENT_MATCH, 3},
         {BOARD_EVENT_BLAST, BLAST_ROW},
         {BOARD_EVENT_BLAST, BLAST_BOMB},
         {BOARD_EVENT_BLAST, BLAST_PRISM}},
        {{BOARD_EVENT_BLAST, BLAST_CROSS},
         {BOARD_EVENT_BLAST, BLAST_WIDE_CROSS},
         {BOARD_EVENT_BLAST, BLAST_BIG_BOMB},
         {BOARD_EVENT_BLAST, BLAST_PRISM_LINES},
         {BOARD_EVENT_BLAST, BLAST_PRISM_BOMBS},
         {BOARD_EVENT_BLAST, BLAST_BOARD}},
        {{BOARD_EVENT_ICE_HIT, 1},
         {BOARD_EVENT_CRATE_HIT, 2},
         {BOARD_EVENT_UNCHAINED, 0},
         {BOARD_EVENT_KEY_LEFT, 0}},
        {{BOARD_EVENT_MATCH, 4},
         {BOARD_EVENT_COMBO, 5},
         {BOARD_EVENT_BLAST, BLAST_FEVER},
         {BOARD_EVENT_BOMB_EARNED, 0}},
    };
    Rig *rig = rig_start("");
    Runner *run = rig->game.own->presenter.run;
    input_open_overlay(input_of(rig), SCREEN_HELP);
    for (Chapter chapter = 0; chapter < CHAPTER_COUNT; chapter++) {
        for (int32_t topic = 0; topic < TOPIC_CAPACITY && help_topics[chapter][topic].name;
             topic++) {
            *help_input(input_of(rig)) = (HelpInput){chapter, topic};
            runner_step(run);
            const Match *match = &small_board(rig)->sim->round.board.match;
            assert_true(match->rows == 7 && match->columns == 7 &&
                        !mask_any(bitboard_runs(&match->gems).cells));
            bool shown = false;
            for (int32_t tick = 0; tick < 30 * TICKS_PER_SECOND && !shown; tick++) {
                runner_step(run);
                const BoardEvents *events = &small_board(rig)->sim->round.events;
                for (int32_t i = 0; i < events->count; i++) {
                    shown |= is_shown(&events->items[i], expected[chapter][topic]);
                }
            }
            if (!shown) {
                fail_msg("'%s' does not show it", help_topics[chapter][topic].name);
            }
        }
    }
    assert_int_equal(input_of(rig)->records->values[RECORD_GEMS], 0);
    rig_stop(rig);
}

static void a_reviewed_move_plays_out_for_its_points_and_changes_nothing(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode blitz --seed 3");
    Runner *run = rig->game.own->presenter.run;
    const Sim *sim = run->sim;
    while (sim->round.review.count == 0) {
        const Swap swap = round_plain_hint(sim).swap;
        runner_apply(run, &(Command){COMMAND_SWAP, .cells = {swap.first, swap.second}});
        rig_wait(rig, 3000);
    }
    runner_apply(run, &(Command){.kind = COMMAND_SETTLE});
    rig_wait(rig, 1000);
    rig_tap(rig, SDL_SCANCODE_UP);
    rig_tap(rig, SDL_SCANCODE_RETURN);
    const Miss *miss = &sim->round.review.misses[0];
    const int64_t score = sim->round.score;
    const int32_t points[] = {miss->played.points, miss->better.points};
    for (int32_t i = 0; i < COUNT_OF(points); i++) {
        rig_tap(rig, SDL_SCANCODE_DOWN);
        rig_tap(rig, SDL_SCANCODE_RETURN);
        assert_true(small_board(rig)->sim->round.started);
        while (small_board(rig)->rested == 0) {
            runner_step(run);
        }
        assert_int_equal(small_board(rig)->sim->round.score, points[i]);
        rig_wait(rig, 1500);
        const BitBoard before = bitboard_from_grid(&miss->grid);
        assert_memory_equal(&small_board(rig)->sim->round.board.match.gems, &before, sizeof before);
    }
    assert_int_equal(sim->round.score, score);
    rig_stop(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(each_topic_shows_what_it_says, rig_set_up),
        cmocka_unit_test_setup(a_reviewed_move_plays_out_for_its_points_and_changes_nothing,
                               rig_set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
