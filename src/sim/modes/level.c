// A level: goals to meet within a number of moves. A puzzle has undo.
#include "match/players.h"
#include "match/solver.h"
#include "sim/actions/tricks.h"
#include "sim/bot.h"
#include "sim/modes/course.h"
#include "sim/sim.h"

enum {
    APPLAUSE_TICKS = 110, // between the outcome and what follows it
    CHARGE_TICKS = 9,     // between the finale's line gems
    FEW_MOVES = 5,
    HINT_POSITIONS = 60000, // that a puzzle's hint may search: about a frame's worth
};

typedef struct UndoStep {
    Match match;
    int64_t score;
    RoundStats stats;
} UndoStep;

typedef struct LevelPlay {
    Outcome outcome;
    Tick wait;      // until the next thing that follows the outcome
    int32_t cashed; // moves that the finale has paid for
    int32_t waves;  // of specials that it has set off
    int32_t rune_won;
    int32_t undos;                       // the newest of the steps
    UndoStep steps[LEVEL_MOVES_MAX + 1]; // each time that a puzzle came to rest
} LevelPlay;

static LevelPlay *state(const Sim *sim) {
    return sim->states[MODE_LEVEL];
}

static void note_rest(Sim *sim) {
    LevelPlay *play = state(sim);
    Round *round = &sim->round;
    const Match *match = &round->board.match;
    if (level_is_puzzle(&sim->level)) {
        play->undos += match->moves_left < play->steps[play->undos].match.moves_left;
        play->steps[play->undos] = (UndoStep){*match, round->score, round->stats};
    }
    play->outcome = match_outcome(match);
    if (play->outcome != OUTCOME_PLAYING) {
        play->wait = APPLAUSE_TICKS;
        round->open = false;
        round_announce(round, play->outcome == OUTCOME_WON ? BOARD_EVENT_WON : BOARD_EVENT_LOST, 0);
    } else {
        course_keep_place(sim);
    }
}

static Match resumed(Match match, const Match *kept) {
    match.gems = kept->gems;
    match.terrain = kept->terrain;
    match.dealer.random = kept->dealer.random;
    match.moves_left = kept->moves_left;
    for (int32_t i = 0; i < match.goal_count; i++) {
        match.goals[i].left = kept->goals[i].left;
    }
    return match;
}

static void enter(Sim *sim) {
    LevelPlay *play = state(sim);
    const Bookmark *bookmark = course_bookmark(sim);
    Match match = level_deal(&sim->level, sim->round_seed);
    play->wait = play->cashed = play->waves = play->undos = 0;
    play->steps[0].match = match;
    match = bookmark ? resumed(match, &bookmark->match) : match;
    round_begin_match(sim, &sim->settings, &match);
    sim->round.score = bookmark ? bookmark->score : 0;
    note_rest(sim);
}

static void start_again(Sim *sim, const Command *command) {
    course_forget_place(sim);
    sim_again(sim, command);
}

static int32_t stars_won(const Sim *sim) {
    return state(sim)->outcome == OUTCOME_WON ? level_stars(&sim->level, sim->round.score) : 0;
}

static void finish(Sim *sim) {
    state(sim)->rune_won = course_finish(sim, stars_won(sim));
    sim_finish(sim);
}

// As level_finale does it, a step at a time.
static void step_finale(Sim *sim) {
    LevelPlay *play = state(sim);
    Round *round = &sim->round;
    Match *match = &round->board.match;
    match->rules.calm_step = 1;
    if (play->cashed < match->moves_left) {
        const int32_t moves =
            play->cashed + 1 < FINALE_CHARGES_MAX ? 1 : match->moves_left - play->cashed;
        play->cashed += moves;
        play->wait = CHARGE_TICKS;
        round->score += (int64_t)moves * FINALE_MOVE_POINTS;
        BoardEvent event = {.kind = BOARD_EVENT_CHARGED};
        if (level_charge_gem(match, &event.cell)) {
            event.gem = board_gem(&round->board, event.cell);
            board_events_add(&round->events, event);
        }
    } else if (play->waves++ == FINALE_WAVES_MAX || board_light_specials(&round->board) == 0) {
        finish(sim);
    }
}

static void step(Sim *sim) {
    LevelPlay *play = state(sim);
    const Board *board = &sim->round.board;
    round_step(sim);
    if (play->outcome == OUTCOME_PLAYING) {
        if (board->outcome.settled) {
            note_rest(sim);
        }
    } else if (play->wait > 0) {
        play->wait--;
    } else if (play->outcome == OUTCOME_LOST) {
        finish(sim);
    } else if (board_is_at_rest(board)) {
        step_finale(sim);
    }
}

static bool is_earning(const Sim *sim) {
    return state(sim)->outcome != OUTCOME_PLAYING || !board_is_at_rest(&sim->round.board);
}

static int32_t undos_left(const Sim *sim) {
    return state(sim)->outcome == OUTCOME_WON ? 0 : state(sim)->undos;
}

// It takes back a loss too, even from the result.
static void undo(Sim *sim, const Command *command) {
    (void)command;
    LevelPlay *play = state(sim);
    Round *round = &sim->round;
    if (sim->paused || undos_left(sim) == 0 || !board_is_at_rest(&round->board)) {
        return;
    }
    const UndoStep *back = &play->steps[--play->undos];
    round->board.match = back->match;
    round->score = back->score;
    round->stats = back->stats;
    round->open = true;
    play->outcome = OUTCOME_PLAYING;
    play->wait = 0;
    sim->finished = false;
    course_keep_place(sim);
    round_announce(round, BOARD_EVENT_UNDO, 0);
}

static void visit(const Sim *sim, Visitor *visitor) {
    static const char *const outcomes[] = {"playing", "won", "lost"};
    static const char *const goals[GOAL_CAPACITY] = {"goal1", "goal2", "goal3", "goal4"};
    const LevelPlay *play = state(sim);
    const Match *match = &sim->round.board.match;
    const bool unused = visitor->unused;
    visitor->unused = unused && !tricks_are_in_play(sim);
    if (!visit_skips_unchanged(visitor, match, sizeof *match)) {
        char cells[CELLS_TEXT_CAPACITY];
        level_write_cells(match, cells);
        visit_text(visitor, "cells", cells);
    }
    visitor->unused = unused;
    visit_integer(visitor, "moves_left", match->moves_left);
    for (int32_t i = 0; i < GOAL_CAPACITY; i++) {
        visit_integer(visitor, goals[i], match->goals[i].left);
    }
    visit_text(visitor, "outcome", outcomes[play->outcome]);
    visit_integer(visitor, "stars", stars_won(sim));
    visit_integer(visitor, "undos", undos_left(sim));
    visit_integer(visitor, "wait", play->wait);
}

// The next move of a solution, or else how far back the last position is that has one. Where the
// search is too large, it finds neither.
static Hint solve_for_hint(const LevelPlay *play) {
    int64_t positions = HINT_POSITIONS;
    Solution solution;
    Verdict verdict = VERDICT_NONE;
    int32_t undos = -1;
    while (verdict == VERDICT_NONE && ++undos <= play->undos) {
        verdict = solver_solve(&play->steps[play->undos - undos].match, &positions, &solution);
    }
    if (verdict == VERDICT_SOLVED && undos == 0) {
        return (Hint){true, .swap = solution.swaps[0]};
    }
    return (Hint){.undos = verdict == VERDICT_NONE ? 0 : undos};
}

static Hint hint(const Sim *sim) {
    const Round *round = &sim->round;
    if (!round->open || !board_is_at_rest(&round->board)) {
        return (Hint){0};
    }
    const Hint solved = level_is_puzzle(&sim->level) ? solve_for_hint(state(sim)) : (Hint){0};
    if (solved.found || solved.undos > 0) {
        return solved;
    }
    return (Hint){
        true, .swap = player_choose(SKILL_EXPERT, &round->board.match, (Mask){0}, &(Random){0})};
}

static void play_bot(Bot *bot, const Sim *sim, CommandList *commands) {
    enum { THINKING_TICKS = 60 };
    if (sim->round.open && board_is_at_rest(&sim->round.board) &&
        ++bot->board.thinking >= THINKING_TICKS) {
        const Hint next = hint(sim);
        bot->board.thinking = 0;
        command_list_add(commands, (Command){next.found ? COMMAND_SWAP : COMMAND_UNDO,
                                             .cells = {next.swap.first, next.swap.second}});
    }
}

// How much of its goals a level that is not won has met, in percent.
static int32_t nearness(const Sim *sim) {
    const Match *start = &sim->level.start;
    int64_t sum = 0;
    for (int32_t i = 0; i < start->goal_count; i++) {
        sum += 100 - (int64_t)sim->round.board.match.goals[i].left * 100 / start->goals[i].left;
    }
    return min_i32((int32_t)(sum / max_i32(start->goal_count, 1)), 99);
}

static Hud hud(const Sim *sim) {
    const LevelPlay *play = state(sim);
    const Level *level = &sim->level;
    const int32_t moves = sim->round.board.match.moves_left - play->cashed;
    const bool few = play->outcome != OUTCOME_WON && !level_is_puzzle(level) && moves <= FEW_MOVES;
    const int32_t stars = level->stars[1] > 0 ? level_stars(level, sim->round.score) : 0;
    const char *region = course_place(sim) ? course_place(sim) : regions[0].name;
    const char *place = level_is_puzzle(level) ? "puzzles" : region;
    const Stage *stage = course_stage(sim);
    const char *counted = sim->parent == MODE_PUZZLES ? N_("Puzzle %d") : N_("Level %d");
    return (Hud){
        .number = stage ? (Phrase){counted, .number = stage->number} : (Phrase){0},
        .stars = stars,
        .nearness = play->outcome == OUTCOME_WON    ? 100
                    : play->outcome == OUTCOME_LOST ? 0
                                                    : nearness(sim),
        .next_star = stars > 0 && stars < STARS_MAX ? level->stars[stars - 1] : 0,
        .name = level->name[0] ? level->name : NULL,
        .own_tip = level->tip[0] && play->outcome == OUTCOME_PLAYING ? level->tip : NULL,
        .dial = {NULL,
                 {N_("Moves"), .number = moves},
                 moves,
                 level->start.moves_left,
                 few ? ACCENT_DANGER : ACCENT_GOLD},
        .glow = play->outcome == OUTCOME_WON ? ACCENT_GOLD : ACCENT_NONE,
        .music = place,
        .scenery = place,
        .has_undo = level_is_puzzle(level),
        .undos = undos_left(sim),
        .skippable = play->outcome != OUTCOME_PLAYING,
        .changes = play->outcome != OUTCOME_PLAYING && !sim->finished,
    };
}

static Result result(const Sim *sim) {
    enum { NEAR_PERCENT = 80 };
    if (state(sim)->outcome == OUTCOME_WON) {
        return (Result){level_is_puzzle(&sim->level) ? N_("Solved!") : N_("Level complete!"),
                        "won",
                        .won = true,
                        .stars = stars_won(sim),
                        .rune_won = state(sim)->rune_won,
                        .shows_goals = true};
    }
    const int32_t percent = nearness(sim);
    return (Result){
        .heading =
            sim->round.board.match.moves_left == 0 ? N_("Out of moves") : N_("No move is left"),
        .ending = "lost",
        .headline = {percent >= NEAR_PERCENT ? N_("So close!") : N_("Not this time"), .number = 0},
        .caption = {percent > 0 ? N_("You were %d%% of the way there.") : NULL, .number = percent},
        .shows_goals = true,
        .offers_undo = undos_left(sim) > 0,
        .again = N_("Try again"),
    };
}

const Mode level_mode = {
    .title = N_("Level"),
    .icon = "flag",
    .screen = "board",
    .music = "meadow",
    .takes_seed = true,
    .needs_level = true,
    .state_size = sizeof(LevelPlay),
    .commands = {PAUSE_COMMANDS, BOARD_COMMANDS, [COMMAND_AGAIN] = start_again,
                 [COMMAND_NEXT] = course_next, [COMMAND_UNDO] = undo},
    .enter = enter,
    .step = step,
    .is_earning = is_earning,
    .visit = visit,
    .bot = play_bot,
    .hint = hint,
    .hud = hud,
    .result = result,
};
