#include "sim/modes/zen.h"

#include "match/deal.h"
#include "sim/sim.h"

// Each level needs this much more than the one before, up to the level from which all are alike.
enum { LEVEL_POINTS = 2500, LEVEL_OF_LONGEST = 10 };

ZenLevel zen_level(int64_t score) {
    ZenLevel level = {.number = 1, .earned = score, .needed = LEVEL_POINTS};
    while (level.number < LEVEL_OF_LONGEST && level.earned >= level.needed) {
        level.earned -= level.needed;
        level.needed += LEVEL_POINTS;
        level.number++;
    }
    const int64_t more = level.earned / level.needed;
    level.number = more < INT32_MAX - level.number ? level.number + (int32_t)more : INT32_MAX;
    level.earned %= level.needed;
    return level;
}

static ZenStep step_of(const Round *round, uint64_t digest_before) {
    const Board *board = &round->board;
    uint64_t digest = digest_add(digest_before ^ bitboard_digest(&board->match.gems), round->score);
    digest =
        digest_add(digest ^ dealer_digest(&board->match.dealer, board->script), round->stats.moves);
    return (ZenStep){board->match.gems, board->match.dealer, round->score,
                     round->stats,      round->review,       digest};
}

static void save_game(Sim *sim) {
    const Round *round = &sim->round;
    sim->progress.zen = (ZenGame){
        .grid = board_grid(&round->board),
        .random = round->board.match.dealer.random,
        .score = round->score,
        .colours = round->board.match.dealer.colours,
        .moves = round->stats.moves,
    };
    sim->progress_changed = true;
}

void zen_enter(Sim *sim) {
    Zen *zen = &sim->zen;
    round_resume(sim, &sim->progress.zen);
    zen->newest = 0;
    zen->undos = 0;
    zen->steps[0] = step_of(&sim->round, 0);
}

static void remember_rest(Zen *zen, const Round *round) {
    const uint64_t digest = zen->steps[zen->newest].digest;
    zen->newest = (zen->newest + 1) % COUNT_OF(zen->steps);
    zen->undos = min_i32(zen->undos + 1, ZEN_UNDO_DEPTH);
    zen->steps[zen->newest] = step_of(round, digest);
}

void zen_step(Sim *sim) {
    Round *round = &sim->round;
    round_step(sim);
    const BoardOutcome *outcome = &round->board.outcome;
    if (outcome->points > 0) {
        const int32_t level = zen_level(round->score).number;
        if (level > zen_level(round->score - outcome->points).number) {
            round_announce(round, BOARD_EVENT_LEVEL_UP, level);
        }
    }
    // A swap that only went back is nothing to undo or to save.
    if (outcome->settled && round->score != sim->zen.steps[sim->zen.newest].score) {
        remember_rest(&sim->zen, round);
        save_game(sim);
    }
}

bool zen_is_earning(const Sim *sim) {
    return !board_is_at_rest(&sim->round.board);
}

bool zen_can_undo(const Sim *sim) {
    return sim->screen == SCREEN_ZEN && sim->zen.undos > 0 && board_is_at_rest(&sim->round.board);
}

void zen_undo(Sim *sim, const Command *command) {
    (void)command;
    if (!zen_can_undo(sim)) {
        return;
    }
    Zen *zen = &sim->zen;
    Round *round = &sim->round;
    zen->newest = (zen->newest + ZEN_UNDO_DEPTH) % COUNT_OF(zen->steps);
    zen->undos--;
    const ZenStep *step = &zen->steps[zen->newest];
    round->board.match.gems = step->gems;
    round->board.match.dealer = step->dealer;
    round->score = step->score;
    round->stats = step->stats;
    round->review = step->review;
    round_announce(round, BOARD_EVENT_UNDO, 0);
    save_game(sim);
}

static uint64_t game_digest(const ZenGame *game) {
    const BitBoard gems = bitboard_from_grid(&game->grid);
    const uint64_t digest = digest_add(bitboard_digest(&gems) ^ game->random.state, game->score);
    return digest_add(digest_add(digest, game->colours), game->moves);
}

void zen_visit(const Sim *sim, Visitor *visitor) {
    const Zen *zen = &sim->zen;
    visitor->group = "zen";
    visit_integer(visitor, "level",
                  sim->mode == SCREEN_ZEN ? zen_level(sim->round.score).number : 0);
    visit_integer(visitor, "undos", zen->undos);
    visit_bits(visitor, "history", zen->steps[zen->newest].digest);
    visit_bits(visitor, "saved", game_digest(&sim->progress.zen));
}
