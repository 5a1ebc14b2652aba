#include "sim/modes/flow.h"

#include "sim/sim.h"

typedef struct ModeRules {
    void (*enter)(Sim *sim);
    void (*step)(Sim *sim);
    bool takes_seed;
    bool (*is_earning)(const Sim *sim);
} ModeRules;

static void title_step(Sim *sim) {
    carousel_step(&sim->carousel, &sim->settings);
}

static const ModeRules modes[SCREEN_COUNT] = {
    [SCREEN_TITLE] = {NULL, title_step, false, NULL},
    [SCREEN_BLITZ] = {blitz_enter, blitz_step, true, blitz_is_earning},
    [SCREEN_ZEN] = {zen_enter, zen_step, true, zen_is_earning},
    [SCREEN_DUEL] = {duel_enter, duel_step, true, duel_is_earning},
    [SCREEN_YARD] = {yard_enter, yard_step, true, NULL},
    [SCREEN_RUNES] = {runes_enter, NULL, false, NULL},
};

bool flow_is_earning(const Sim *sim) {
    return modes[sim->screen].is_earning && modes[sim->screen].is_earning(sim);
}

void flow_settle(Sim *sim, const Command *command) {
    // The slowest board that the settings allow comes to rest well within this.
    enum { LONGEST_TICKS = 60 * 60 * TICKS_PER_SECOND };
    (void)command;
    for (Tick ticks = 0; ticks < LONGEST_TICKS && flow_is_earning(sim); ticks++) {
        flow_step(sim);
        round_forget_events(&sim->round);
        arena_forget_events(&sim->arena);
    }
}

static void leave(Sim *sim) {
    if (sim_has_rule(sim, RULE_SETTLING)) {
        flow_settle(sim, NULL);
    }
}

// Only rounds draw a seed, so a seed's first board is the same by way of the title or not.
static void open_mode(Sim *sim, Screen mode, int32_t daily) {
    gr_motion_clear(sim->motion);
    round_close(&sim->round);
    sim->screen = mode;
    sim->mode = mode;
    sim->paused = false;
    sim->daily = daily;
    sim->openings++;
    sim->opened_at = sim->tick;
    if (modes[mode].takes_seed) {
        sim->round_seed = daily ? (uint64_t)daily : random_next(&sim->rounds);
    }
    if (modes[mode].enter) {
        modes[mode].enter(sim);
    }
}

static void drop_zen_game(Sim *sim) {
    sim->progress.zen = (ZenGame){0};
    sim->progress_changed = true;
}

void flow_open(Sim *sim, const Command *command) {
    leave(sim);
    open_mode(sim, (Screen)command->numbers[0], 0);
}

void flow_daily(Sim *sim, const Command *command) {
    leave(sim);
    open_mode(sim, SCREEN_BLITZ, command->numbers[0]);
}

void flow_again(Sim *sim, const Command *command) {
    (void)command;
    leave(sim);
    if (sim->mode == SCREEN_ZEN) {
        drop_zen_game(sim);
    }
    open_mode(sim, sim->mode, sim->daily);
}

void flow_finish(Sim *sim, const Command *command) {
    (void)command;
    leave(sim);
    drop_zen_game(sim);
    flow_show_result(sim);
}

void flow_pause(Sim *sim, const Command *command) {
    (void)command;
    sim->paused = true;
}

void flow_resume(Sim *sim, const Command *command) {
    (void)command;
    sim->paused = false;
}

void flow_set(Sim *sim, const Command *command) {
    const int32_t before = sim->settings.values[command->setting];
    settings_put(&sim->settings, command->setting, command->numbers[0], command->text);
    if (command->setting == SETTING_CARD_DISTANCE) {
        carousel_respace(&sim->carousel, before, command->numbers[0]);
    } else if (command->setting == SETTING_RUNE_GRID) {
        runes_refit(sim);
    }
}

void flow_tables(Sim *sim, const Command *command) {
    sim->tables = command->tables;
    runes_refit(sim);
    arena_change_tables(sim);
}

void flow_step(Sim *sim) {
    gr_motion_step(sim->motion, TICK_US);
    if (modes[sim->screen].step) {
        modes[sim->screen].step(sim);
    }
}

void flow_show_result(Sim *sim) {
    gr_motion_clear(sim->motion);
    round_close(&sim->round);
    sim->round_ended = true;
    sim->round_end =
        (RoundEnd){sim->mode, sim->round.score, sim->daily, sim->round.kind, sim->opened_at};
    sim->screen = SCREEN_RESULT;
    sim->paused = false;
}
