#include "sim/modes/blitz.h"

#include "sim/bot.h"
#include "sim/sim.h"

// Speed adds to the points only so far. The multiplier, which only a look for shapes earns, goes
// much further.
enum {
    COMBO_TENTHS_MAX = 5,
    METER_PER_GEM = 2,
    METER_PER_SHAPE = 400,
    METER_PER_STEP = 10, // of a cascade, after the first
    METER_DRAIN = 1,     // each tick without a combo
};

const Blitz *blitz_state(const Sim *sim) {
    return sim->states[MODE_BLITZ];
}

static void enter(Sim *sim) {
    Blitz *blitz = sim->states[MODE_BLITZ];
    *blitz = (Blitz){.ticks_left = BLITZ_TICKS, .multiplier = 1};
    round_begin(sim);
}

// Any match keeps a combo alive, and only the player's own add to it.
static void step_combo(Blitz *blitz, Round *round) {
    const BoardOutcome *outcome = &round->board.outcome;
    if (outcome->gems > 0) {
        blitz->combo += outcome->swaps;
        blitz->combo_ticks = BLITZ_COMBO_TICKS;
        round->stats.best_combo = max_i32(round->stats.best_combo, blitz->combo);
    } else if (blitz->combo_ticks > 0 && --blitz->combo_ticks == 0) {
        blitz->combo = 0;
    }
    if (outcome->swaps > 0 && blitz->combo > 1) {
        round_announce(round, BOARD_EVENT_COMBO, blitz->combo);
    }
}

static void set_fever(Blitz *blitz, Round *round, Tick ticks) {
    if ((ticks > 0) != (blitz->fever_ticks > 0)) {
        round_announce(round, ticks > 0 ? BOARD_EVENT_FEVER_ON : BOARD_EVENT_FEVER_OFF, 0);
    }
    blitz->fever_ticks = ticks;
    blitz->meter = ticks * BLITZ_METER_FULL / BLITZ_FEVER_TICKS;
}

static void step_meter(Blitz *blitz, Round *round) {
    const BoardOutcome *outcome = &round->board.outcome;
    if (blitz->fever_ticks > 0) {
        set_fever(blitz, round, blitz->fever_ticks - 1);
    } else if (outcome->gems > 0) {
        blitz->meter += outcome->gems * METER_PER_GEM + outcome->shapes * METER_PER_SHAPE +
                        (outcome->step - 1) * METER_PER_STEP;
        if (blitz->meter >= BLITZ_METER_FULL) {
            set_fever(blitz, round, BLITZ_FEVER_TICKS);
        }
    } else if (blitz->combo_ticks == 0) {
        blitz->meter = max_i32(blitz->meter - METER_DRAIN, 0);
    }
}

static void step_gauge(Blitz *blitz, Board *board) {
    if (board->match.rules.makes_specials && board->outcome.gems > 0) {
        blitz->gauge += board->outcome.gems;
        board->match.bombs_due += blitz->gauge / BLITZ_GAUGE_FULL;
        blitz->gauge %= BLITZ_GAUGE_FULL;
    }
}

static void set_rules(const Blitz *blitz, MatchRules *rules) {
    rules->bursts = blitz->fever_ticks > 0 && rules->makes_specials;
    rules->bonus_tenths =
        (10 + min_i32(blitz->combo, COMBO_TENTHS_MAX)) * blitz_multiplier(blitz) - 10;
}

static void step_clock(Blitz *blitz, Round *round) {
    step_combo(blitz, round);
    blitz->multiplier =
        min_i32(blitz->multiplier + round->board.outcome.shapes, BLITZ_MULTIPLIER_MAX);
    step_meter(blitz, round);
    step_gauge(blitz, &round->board);
    set_rules(blitz, &round->board.match.rules);
    if (--blitz->ticks_left == 0) {
        blitz->phase = BLITZ_TIME_UP;
        round->open = false;
        round_announce(round, BOARD_EVENT_TIME_UP, 0);
    }
}

// The last cascade scores as it would have. What follows has no fever and no luck, so it is short.
static void wind_down(Sim *sim) {
    Blitz *blitz = sim->states[MODE_BLITZ];
    Round *round = &sim->round;
    blitz->combo = 0;
    blitz->combo_ticks = 0;
    set_fever(blitz, round, 0);
    set_rules(blitz, &round->board.match.rules);
    round->board.match.rules.calm_step = 1;
    const int32_t lit = board_light_specials(&round->board);
    if (lit == 0) {
        sim_finish(sim);
    } else if (blitz->phase == BLITZ_TIME_UP) {
        blitz->phase = BLITZ_LAST_HURRAH;
        round_announce(round, BOARD_EVENT_LAST_HURRAH, lit);
    }
}

static void step(Sim *sim) {
    Blitz *blitz = sim->states[MODE_BLITZ];
    round_step(sim);
    if (blitz->phase == BLITZ_READY && sim->round.started) {
        blitz->phase = BLITZ_RUNNING;
    }
    if (blitz->phase == BLITZ_RUNNING) {
        step_clock(blitz, &sim->round);
    }
    if (blitz->ticks_left == 0 && board_is_at_rest(&sim->round.board)) {
        wind_down(sim);
    }
}

// Until the result, since the last hurrah pays for the specials that were made.
static bool is_earning(const Sim *sim) {
    return sim->round.started;
}

static void visit(const Sim *sim, Visitor *visitor) {
    static const char *const phases[] = {"ready", "running", "time_up", "last_hurrah"};
    const Blitz *blitz = sim->states[MODE_BLITZ];
    visit_text(visitor, "phase", phases[blitz->phase]);
    visit_integer(visitor, "ticks_left", blitz->ticks_left);
    visit_integer(visitor, "multiplier", blitz->multiplier);
    visit_integer(visitor, "combo", blitz->combo);
    visit_integer(visitor, "combo_ticks", blitz->combo_ticks);
    visit_integer(visitor, "meter", blitz->meter);
    visit_integer(visitor, "fever_ticks", blitz->fever_ticks);
    visit_integer(visitor, "gauge", blitz->gauge);
}

static Hud hud(const Sim *sim) {
    enum { WARNING_SECONDS = 10, TICKING_SECONDS = 5, COMBO_PER_NOTE = 3, NOTES_MAX = 3 };
    const Blitz *blitz = blitz_state(sim);
    const int32_t seconds = divide_up(blitz->ticks_left, TICKS_PER_SECOND);
    const bool draining = blitz->combo_ticks > 0 || blitz->meter > 0;
    return (Hud){
        .dial = {NULL,
                 {N_("Time"), .number = seconds},
                 seconds,
                 BLITZ_TICKS / TICKS_PER_SECOND,
                 seconds <= WARNING_SECONDS ? ACCENT_DANGER : ACCENT_GOLD},
        .meters =
            {
                {"bolt",
                 {blitz->combo > 1 ? N_("Combo %d") : N_("Combo"), .number = blitz->combo},
                 blitz->combo_ticks,
                 BLITZ_COMBO_TICKS,
                 ACCENT_GOLD},
                {"flame", {.text = N_("Fever")}, blitz->meter, BLITZ_METER_FULL, ACCENT_FLAME},
                {"bomb", {.text = N_("Bomb")}, blitz->gauge, BLITZ_GAUGE_FULL, ACCENT_VIOLET},
            },
        .meter_count = sim->round.board.match.rules.makes_specials ? 3 : 2,
        .multiplier = blitz_multiplier(blitz),
        .glow = blitz->fever_ticks > 0 ? ACCENT_FLAME : ACCENT_NONE,
        .tip = blitz->phase == BLITZ_READY ? N_("The clock starts with your first move.")
               : blitz->multiplier == 1    ? N_("Line up four or five to raise your multiplier.")
                                           : NULL,
        .countdown = seconds <= TICKING_SECONDS ? seconds : 0,
        .pitch = min_i32(blitz->combo / COMBO_PER_NOTE, NOTES_MAX),
        .scenery = "blitz",
        .intense = !sim->finished && (blitz->fever_ticks > 0 || seconds <= WARNING_SECONDS),
        .changes = blitz->phase == BLITZ_RUNNING,
        .changes_in = draining ? 0 : (blitz->ticks_left - 1) % TICKS_PER_SECOND,
    };
}

static Result result(const Sim *sim) {
    return round_result(&sim->round, N_("Time's up"),
                        (Stat){N_("Best combo"), sim->round.stats.best_combo});
}

const Mode blitz_mode = {
    .title = N_("Blitz"),
    .caption = N_("Sixty seconds. Fours and fives multiply your score."),
    .icon = "bolt",
    .screen = "board",
    .music = "blitz",
    .takes_seed = true,
    .is_ranked = true,
    .always_hashed = true,
    .state_size = sizeof(Blitz),
    .commands = {PLAY_COMMANDS, BOARD_COMMANDS},
    .enter = enter,
    .step = step,
    .is_earning = is_earning,
    .visit = visit,
    .bot = bot_swap,
    .hint = round_plain_hint,
    .hud = hud,
    .result = result,
};
