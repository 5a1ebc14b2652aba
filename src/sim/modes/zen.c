#include "sim/modes/zen.h"

#include "match/deal.h"
#include "sim/bot.h"
#include "sim/sim.h"

// Each level needs this much more than the one before, up to the level from which all are alike.
enum { LEVEL_POINTS = 2500, LEVEL_OF_LONGEST = 10 };

// All that an undo puts back.
typedef struct ZenStep {
    BitBoard gems;
    Dealer dealer;
    int64_t score;
    RoundStats stats;
    Review review;
    uint64_t digest; // of this step and those before it
} ZenStep;

typedef struct Zen {
    ZenStep steps[ZEN_UNDO_DEPTH + 1]; // a ring of the times that the board came to rest
    int32_t newest;
    int32_t undos; // steps before the newest
} Zen;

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

static void enter(Sim *sim) {
    Zen *zen = sim->states[MODE_ZEN];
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

static void step(Sim *sim) {
    Zen *zen = sim->states[MODE_ZEN];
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
    if (outcome->settled && round->score != zen->steps[zen->newest].score) {
        remember_rest(zen, round);
        save_game(sim);
    }
}

static bool is_earning(const Sim *sim) {
    return !board_is_at_rest(&sim->round.board);
}

static void undo(Sim *sim, const Command *command) {
    (void)command;
    Zen *zen = sim->states[MODE_ZEN];
    if (sim->paused || sim->finished || zen->undos == 0 || !board_is_at_rest(&sim->round.board)) {
        return;
    }
    Round *round = &sim->round;
    zen->newest = (zen->newest + ZEN_UNDO_DEPTH) % COUNT_OF(zen->steps);
    zen->undos--;
    const ZenStep *back = &zen->steps[zen->newest];
    round->board.match.gems = back->gems;
    round->board.match.dealer = back->dealer;
    round->score = back->score;
    round->stats = back->stats;
    round->review = back->review;
    round_announce(round, BOARD_EVENT_UNDO, 0);
    save_game(sim);
}

static void drop_game(Sim *sim) {
    sim->progress.zen = (ZenGame){0};
    sim->progress_changed = true;
}

static void again(Sim *sim, const Command *command) {
    drop_game(sim);
    sim_again(sim, command);
}

static void finish(Sim *sim, const Command *command) {
    (void)command;
    drop_game(sim);
    sim_finish(sim);
}

static uint64_t game_digest(const ZenGame *game) {
    const BitBoard gems = bitboard_from_grid(&game->grid);
    const uint64_t digest = digest_add(bitboard_digest(&gems) ^ game->random.state, game->score);
    return digest_add(digest_add(digest, game->colours), game->moves);
}

static void visit(const Sim *sim, Visitor *visitor) {
    const Zen *zen = sim->states[MODE_ZEN];
    visit_integer(visitor, "level", sim->mode == MODE_ZEN ? zen_level(sim->round.score).number : 0);
    visit_integer(visitor, "undos", zen->undos);
    visit_bits(visitor, "history", zen->steps[zen->newest].digest);
    visit_bits(visitor, "saved", game_digest(&sim->progress.zen));
}

static Hud hud(const Sim *sim) {
    static const char *const sceneries[] = {"zen-1", "zen-2", "zen-3", "zen-4"};
    const Zen *zen = sim->states[MODE_ZEN];
    const ZenLevel level = zen_level(sim->round.score);
    return (Hud){
        .dial =
            {NULL, {N_("Level"), .number = level.number}, level.earned, level.needed, ACCENT_GOOD},
        .meters = {{"lotus",
                    {N_("%s to go"), .number = level.needed - level.earned},
                    level.earned,
                    level.needed,
                    ACCENT_GOOD}},
        .meter_count = 1,
        .scenery = sceneries[(level.number - 1) % COUNT_OF(sceneries)],
        .has_undo = true,
        .undos = zen->undos,
    };
}

static Result result(const Sim *sim) {
    return round_result(&sim->round, N_("Well played"),
                        (Stat){N_("Level"), zen_level(sim->round.score).number});
}

const Mode zen_mode = {
    .title = N_("Zen"),
    .caption = N_("No clock. Undo at will, and come back any time."),
    .icon = "lotus",
    .screen = "board",
    .music = "zen",
    .takes_seed = true,
    .is_endless = true,
    .resumes = true,
    .always_hashed = true,
    .state_size = sizeof(Zen),
    .commands =
        {PAUSE_COMMANDS,
         BOARD_COMMANDS, [COMMAND_AGAIN] = again, [COMMAND_FINISH] = finish, [COMMAND_UNDO] = undo},
    .enter = enter,
    .step = step,
    .is_earning = is_earning,
    .visit = visit,
    .bot = bot_swap,
    .hint = round_best_hint,
    .hud = hud,
    .result = result,
};
