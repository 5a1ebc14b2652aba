#include "sim/round.h"

#include "match/deal.h"
#include "sim/sim.h"

void round_begin_match(Sim *sim, const Settings *settings, const Match *match) {
    Round *round = &sim->round;
    Opening *opening = &sim->opening;
    round->kind = board_kind_of(settings);
    round->score = 0;
    round->stats = (RoundStats){0};
    round->review.count = 0;
    round->open = true;
    round->started = false;
    round_forget_events(round);
    board_begin(&round->board, &(BoardDef){
                                   .settings = settings,
                                   .match = match,
                                   .script = {opening->refill, opening->refill_count},
                                   .motion = sim->motion,
                                   .events = &round->events,
                               });
    // The dealer goes on reading the letters, but no later round will.
    opening->board.rows = 0;
    opening->refill_count = 0;
}

static void begin_with(Sim *sim, const Settings *settings, const GemGrid *grid, Random random,
                       int32_t colours) {
    const int32_t *values = settings->values;
    const bool given = grid->rows > 0;
    Match match =
        match_create(given ? grid->rows : values[SETTING_ROWS],
                     given ? grid->columns : values[SETTING_COLUMNS], (Dealer){random, colours, 0});
    match.rules.makes_specials = values[SETTING_SPECIALS];
    match.gems = bitboard_from_grid(grid);
    if (!given) {
        deal_anew(&match, match.terrain.cells);
    }
    round_begin_match(sim, settings, &match);
}

void round_begin(Sim *sim) {
    Settings settings = sim->settings;
    if (sim->daily && sim_has_rule(sim, RULE_STANDARD_DAILY)) {
        settings_use_standard_board(&settings);
    }
    begin_with(sim, &settings, &sim->opening.board, random_seeded(sim->round_seed, RANDOM_BOARD),
               settings.values[SETTING_COLOURS]);
}

void round_resume(Sim *sim, const ZenGame *game) {
    if (game->grid.rows == 0 || sim->opening.board.rows > 0) {
        round_begin(sim);
        return;
    }
    begin_with(sim, &sim->settings, &game->grid, game->random, game->colours);
    sim->round.score = game->score;
    sim->round.stats.moves = game->moves;
}

static void count_outcome(RoundStats *stats, const BoardOutcome *outcome) {
    stats->moves += outcome->swaps;
    stats->gems += outcome->gems;
    stats->specials += outcome->specials_made;
    stats->best_cascade = max_i32(stats->best_cascade, outcome->step);
}

void round_step(Sim *sim) {
    Round *round = &sim->round;
    board_step(&round->board);
    const BoardOutcome *outcome = &round->board.outcome;
    if (outcome->step == 0) {
        return;
    }
    round->score += outcome->points;
    count_outcome(&round->stats, outcome);
    if (sim->progress.board_lesson_due) {
        sim->progress.board_lesson_due = false;
        sim->progress_changed = true;
    }
}

void round_close(Round *round) {
    round->open = false;
    board_stop(&round->board);
}

SwapAnswer round_ask_swap(const Round *round, Swap swap) {
    return round->open ? board_ask_swap(&round->board, swap) : SWAP_REFUSED;
}

// With a swap or a run still to be cleared, nobody could say which board to show.
static void judge(Round *round, Swap swap) {
    const Board *board = &round->board;
    if (board_is_at_rest(board) ||
        (board->waiting_count == 0 && !mask_any(bitboard_runs(&board->match.gems).cells))) {
        const BoardSnapshot snapshot = board_look(board);
        const GemGrid grid = board_grid(board);
        review_judge(&round->review, &snapshot, &grid, swap, round->stats.moves + 1);
    }
}

void round_swap(Sim *sim, const Command *command) {
    Round *round = &sim->round;
    const Swap swap = {command->cells[0], command->cells[1]};
    if (round_ask_swap(round, swap) == SWAP_ALLOWED) {
        // A level is not played for points, and the review shows no crates or chains.
        if (round->board.match.goal_count == 0 && !mask_any(match_fixed(&round->board.match))) {
            judge(round, swap);
        }
        board_swap(&round->board, swap);
        round->started = true;
    }
}

static Hint hint_of(const Round *round, ValuedSwap (*find)(const BoardSnapshot *snapshot)) {
    const BoardSnapshot snapshot = board_look(&round->board);
    const ValuedSwap found = find(&snapshot);
    return (Hint){round->open && found.points > 0, .swap = found.swap};
}

Hint round_best_hint(const Sim *sim) {
    return hint_of(&sim->round, finder_best);
}

Hint round_plain_hint(const Sim *sim) {
    return hint_of(&sim->round, finder_plainest);
}

Result round_result(const Round *round, const char *heading, Stat own) {
    const RoundStats *stats = &round->stats;
    return (Result){heading, .stats = {{N_("Moves"), stats->moves},
                                       {N_("Specials"), stats->specials},
                                       {N_("Best cascade"), stats->best_cascade},
                                       own}};
}

void round_announce(Round *round, BoardEventKind kind, int32_t count) {
    board_events_add(&round->events, (BoardEvent){.kind = kind, .count = count});
}

void round_forget_events(Round *round) {
    round->events.count = 0;
}

void round_visit(const Sim *sim, Visitor *visitor) {
    const Round *round = &sim->round;
    visitor->group = NULL;
    visit_integer(visitor, "score", round->score);
    board_visit(&round->board, visitor);
    visitor->group = "round";
    visit_flag(visitor, "open", round->open);
    visit_flag(visitor, "started", round->started);
    visit_integer(visitor, "moves", round->stats.moves);
    visit_integer(visitor, "gems", round->stats.gems);
    visit_integer(visitor, "specials", round->stats.specials);
    visit_integer(visitor, "best_cascade", round->stats.best_cascade);
    visit_integer(visitor, "best_combo", round->stats.best_combo);
    visit_integer(visitor, "misses", round->review.count);
    visit_bits(visitor, "review", review_digest(&round->review));
    visit_flag(visitor, "lesson_due", sim->progress.board_lesson_due);
}
