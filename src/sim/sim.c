#include "sim/sim.h"

#include <stdlib.h>
#include <string.h>

#define DECLARE(ID, name) extern const Mode name##_mode;
#define ADDRESS(ID, name) &name##_mode,
#define NAME(ID, name) #name,
MODES(DECLARE)
static const Mode *const modes[MODE_COUNT] = {MODES(ADDRESS)};
static const char *const mode_names[MODE_COUNT] = {MODES(NAME)};
const Words mode_words = {mode_names, MODE_COUNT};

static const char *const optional_rule_names[OPTIONAL_RULE_COUNT] = {
    "standard_daily", "settling", "lasting_runes", "ready_duels", "rune_choice"};
const Words optional_rule_words = {optional_rule_names, OPTIONAL_RULE_COUNT};

const Mode *mode_of(ModeId id) {
    return modes[id];
}

// Only rounds draw a seed, so a seed's first board is the same by way of the title or not.
static void open_mode(Sim *sim, ModeId mode, int32_t daily) {
    if (modes[mode]->is_home || modes[mode]->is_course) {
        sim->parent = MODE_TITLE;
    } else if (sim_mode(sim)->is_course) {
        sim->parent = sim->mode;
    }
    gr_motion_clear(sim->motion);
    round_close(&sim->round);
    sim->arena.has_board = false;
    sim->mode = mode;
    sim->finished = false;
    sim->paused = false;
    sim->daily = daily;
    sim->openings++;
    sim->opened_at = sim->tick;
    if (modes[mode]->takes_seed) {
        sim->round_seed = daily ? (uint64_t)daily : random_next(&sim->rounds);
    }
    if (modes[mode]->enter) {
        modes[mode]->enter(sim);
    }
}

void sim_open(Sim *sim, ModeId mode) {
    sim->in_stage = false;
    open_mode(sim, mode, 0);
}

void sim_open_stage(Sim *sim, const Level *level) {
    sim->in_stage = true;
    if (level) {
        sim->level = *level;
        sim->levels_opened++;
    }
    open_mode(sim, level ? MODE_LEVEL : MODE_DUEL, 0);
}

void sim_def_reset(SimDef *def) {
    memset(def, 0, sizeof *def);
    def->mode = MODE_TITLE;
    settings_reset(&def->settings);
}

Sim *sim_create(const SimDef *def) {
    Sim *sim = calloc(1, sizeof *sim);
    bool whole = sim && (sim->motion = gr_motion_create(BOARD_TWEEN_CAPACITY)) != NULL;
    for (ModeId id = 0; whole && id < MODE_COUNT; id++) {
        whole = (sim->states[id] = calloc(1, modes[id]->state_size + 1)) != NULL;
    }
    if (!whole) {
        sim_destroy(sim);
        return NULL;
    }
    sim->rounds = random_seeded(def->seed, RANDOM_ROUNDS);
    sim->settings = def->settings;
    sim->progress = def->progress;
    sim->opening = def->opening;
    sim->level = def->level;
    sim->tables = def->tables;
    sim->optional_rules = def->optional_rules;
    runes_start(sim, def->own_all_runes);
    sim->parent = MODE_TITLE;
    sim_open(sim, def->mode);
    return sim;
}

void sim_destroy(Sim *sim) {
    if (sim) {
        for (ModeId id = 0; id < MODE_COUNT; id++) {
            free(sim->states[id]);
        }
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

static void step_mode(Sim *sim) {
    gr_motion_step(sim->motion, TICK_US);
    if (!sim->finished && sim_mode(sim)->step) {
        sim_mode(sim)->step(sim);
    }
}

void sim_step(Sim *sim) {
    sim_forget_events(sim);
    sim->tick++;
    if (!sim->paused) {
        step_mode(sim);
    }
}

void sim_finish(Sim *sim) {
    gr_motion_clear(sim->motion);
    round_close(&sim->round);
    sim->round_ended = true;
    sim->round_end =
        (RoundEnd){sim->mode, sim->round.score, sim->daily, sim->round.kind, sim->opened_at};
    sim->finished = true;
    sim->paused = false;
}

Hud sim_hud(const Sim *sim) {
    return sim_mode(sim)->hud ? sim_mode(sim)->hud(sim) : (Hud){0};
}

bool sim_is_earning(const Sim *sim) {
    return !sim->finished && sim_mode(sim)->is_earning && sim_mode(sim)->is_earning(sim);
}

// Commands

void sim_settle(Sim *sim, const Command *command) {
    // The slowest board that the settings allow comes to rest well within this.
    enum { LONGEST_TICKS = 60 * 60 * TICKS_PER_SECOND };
    (void)command;
    for (Tick ticks = 0; ticks < LONGEST_TICKS && sim_is_earning(sim); ticks++) {
        step_mode(sim);
        round_forget_events(&sim->round);
        arena_forget_events(&sim->arena);
    }
}

static void open_named(Sim *sim, const Command *command) {
    const ModeId mode = (ModeId)command->numbers[0];
    if (!modes[mode]->needs_level || sim->level.start.rows > 0) {
        sim_open(sim, mode);
    }
}

static void open_daily(Sim *sim, const Command *command) {
    sim->in_stage = false;
    open_mode(sim, MODE_BLITZ, command->numbers[0]);
}

static void open_level(Sim *sim, const Command *command) {
    sim->level = *command->level;
    sim->levels_opened++;
    sim_open(sim, MODE_LEVEL);
}

void sim_again(Sim *sim, const Command *command) {
    (void)command;
    open_mode(sim, sim->mode, sim->daily);
}

void sim_pause(Sim *sim, const Command *command) {
    (void)command;
    sim->paused = true;
}

void sim_resume(Sim *sim, const Command *command) {
    (void)command;
    sim->paused = false;
}

static void change_setting(Sim *sim, const Command *command) {
    const int32_t before = sim->settings.values[command->setting];
    settings_put(&sim->settings, command->setting, command->numbers[0], command->text);
    if (command->setting == SETTING_CARD_DISTANCE) {
        carousel_respace(&sim->carousel, before, command->numbers[0]);
    } else if (command->setting == SETTING_RUNE_GRID) {
        runes_refit(sim);
    }
}

static void change_tables(Sim *sim, const Command *command) {
    sim->tables = command->tables;
    runes_refit(sim);
    arena_change_tables(sim);
}

void sim_apply(Sim *sim, const Command *command) {
    static CommandHandler *const in_any_mode[COMMAND_COUNT] = {
        [COMMAND_OPEN] = open_named,      [COMMAND_DAILY] = open_daily,
        [COMMAND_LEVEL] = open_level,     [COMMAND_SET] = change_setting,
        [COMMAND_TABLES] = change_tables, [COMMAND_RUNE_CHOOSE] = runes_choose,
    };
    sim_forget_events(sim);
    const CommandKind kind = command->kind;
    CommandHandler *handler = in_any_mode[kind] ? in_any_mode[kind] : sim_mode(sim)->commands[kind];
    const CommandTime now = sim->finished ? COMMAND_ANY_TIME
                            : sim->paused ? COMMAND_EVEN_PAUSED
                                          : COMMAND_IN_PLAY;
    if (!handler || command_spec(kind)->when < now) {
        return;
    }
    if ((command_opens(command) || kind == COMMAND_FINISH) && sim_has_rule(sim, RULE_SETTLING)) {
        sim_settle(sim, command);
    }
    handler(sim, command);
}

// The state

static void visit_shared(const Sim *sim, Visitor *visitor) {
    visitor->group = NULL;
    visit_integer(visitor, "tick", sim->tick);
    visit_text(visitor, "screen", sim->finished ? "result" : mode_names[sim->mode]);
    visit_text(visitor, "mode", mode_names[sim->mode]);
    visit_flag(visitor, "paused", sim->paused);
    visit_bits(visitor, "random", sim->rounds.state);
    visit_integer(visitor, "daily", sim->daily);
    round_visit(sim, visitor);
}

void sim_visit_part(const Sim *sim, int32_t part, Visitor *visitor) {
    visitor->index = 0;
    if (part == 0) {
        visit_shared(sim, visitor);
        return;
    }
    const ModeId id = (ModeId)(part - 1);
    visitor->unused = !modes[id]->always_hashed && id != sim->mode;
    if (modes[id]->visit) {
        visitor->group = mode_names[id];
        modes[id]->visit(sim, visitor);
    }
    visitor->unused = false;
}

void sim_visit(const Sim *sim, Visitor *visitor) {
    for (int32_t part = 0; part < SIM_PART_COUNT; part++) {
        sim_visit_part(sim, part, visitor);
    }
}

typedef struct Hasher {
    Visitor visitor;
    uint64_t digest;
} Hasher;

static void hash_field(Visitor *visitor, const Field *field) {
    Hasher *hasher = (Hasher *)visitor;
    if (!visitor->unused) {
        hasher->digest = digest_add_field(hasher->digest, field);
    }
}

uint64_t sim_hash(const Sim *sim) {
    Hasher hasher = {.visitor.see = hash_field};
    sim_visit(sim, &hasher.visitor);
    return random_mix(hasher.digest);
}
