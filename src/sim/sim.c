#include "sim/sim.h"

#include "sim/modes/flow.h"

#include <stdlib.h>
#include <string.h>

// Room for every gem of the largest board to move at once.
enum { TWEEN_CAPACITY = BOARD_SIDE_MOST * BOARD_SIDE_MOST };

static const char *const screen_names[SCREEN_COUNT] = {"title", "blitz", "zen",   "duel",
                                                       "yard",  "runes", "result"};
const Words screen_words = {screen_names, SCREEN_COUNT};
const Words mode_words = {screen_names, SCREEN_RESULT};

static const char *const optional_rule_names[OPTIONAL_RULE_COUNT] = {"standard_daily", "settling",
                                                                     "lasting_runes"};
const Words optional_rule_words = {optional_rule_names, OPTIONAL_RULE_COUNT};

void sim_def_reset(SimDef *def) {
    memset(def, 0, sizeof *def);
    settings_reset(&def->settings);
}

Sim *sim_create(const SimDef *def) {
    Sim *sim = calloc(1, sizeof *sim);
    gr_motion *motion = gr_motion_create(TWEEN_CAPACITY);
    if (!sim || !motion) {
        free(sim);
        gr_motion_destroy(motion);
        return NULL;
    }
    sim->motion = motion;
    sim->rounds = random_seeded(def->seed, RANDOM_ROUNDS);
    sim->settings = def->settings;
    sim->progress = def->progress;
    sim->opening = def->opening;
    sim->tables = def->tables;
    sim->optional_rules = def->optional_rules;
    runes_start(sim, def->own_all_runes);
    flow_open(sim, &(Command){.kind = COMMAND_OPEN, .numbers = {(int32_t)def->mode}});
    return sim;
}

void sim_destroy(Sim *sim) {
    if (sim) {
        gr_motion_destroy(sim->motion);
        free(sim);
    }
}

void sim_forget_events(Sim *sim) {
    sim->progress_changed = false;
    sim->round_ended = false;
    round_forget_events(&sim->round);
    arena_forget_events(&sim->arena);
    runes_forget_events(&sim->runes);
}

void sim_apply(Sim *sim, const Command *command) {
    sim_forget_events(sim);
    const CommandSpec *spec = command_spec(command->kind);
    const uint32_t needed = (1U << sim->screen) | (sim->paused ? COMMAND_WHILE_PAUSED : 0U);
    if ((spec->screens & needed) == needed) {
        spec->apply(sim, command);
    }
}

void sim_step(Sim *sim) {
    sim_forget_events(sim);
    sim->tick++;
    if (!sim->paused) {
        flow_step(sim);
    }
}

void sim_visit(const Sim *sim, Visitor *visitor) {
    visitor->group = NULL;
    visit_integer(visitor, "tick", sim->tick);
    visit_text(visitor, "screen", screen_names[sim->screen]);
    visit_text(visitor, "mode", screen_names[sim->mode]);
    visit_flag(visitor, "paused", sim->paused);
    visit_bits(visitor, "random", sim->rounds.state);
    visit_integer(visitor, "daily", sim->daily);
    round_visit(sim, visitor);
    blitz_visit(sim, visitor);
    zen_visit(sim, visitor);
    carousel_visit(&sim->carousel, visitor);
    runes_visit(sim, visitor);
    arena_visit(sim, visitor);
    duel_visit(sim, visitor);
}

typedef struct Hasher {
    Visitor visitor;
    uint64_t digest;
} Hasher;

static void hash_field(Visitor *visitor, const Field *field) {
    Hasher *hasher = (Hasher *)visitor;
    hasher->digest = digest_add_field(hasher->digest, field);
}

uint64_t sim_hash(const Sim *sim) {
    Hasher hasher = {.visitor.see = hash_field};
    sim_visit(sim, &hasher.visitor);
    return random_mix(hasher.digest);
}
