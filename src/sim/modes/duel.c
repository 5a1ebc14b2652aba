#include "sim/modes/duel.h"

#include "sim/actions/footing.h"
#include "sim/modes/duel_tactics.h"
#include "sim/modes/flow.h"
#include "sim/sim.h"

_Static_assert((int)BONUS_COLOUR_COUNT == COLOUR_COUNT, "each colour has a bonus");

enum {
    HALF_WIDTH = 7 * MILLI,
    HALF_DEPTH = 2 * MILLI,
    START_X = 1400,
    AFTERMATH_TICKS = 1800 / TICK_MS,
    RUNG_HEALTH_PERCENT = 4,
    LAP_POWER_PERCENT = 30,
    HEALTH_MOST = 2000000 * MILLI,
    POINTS_PER_HEALTH = 20, // that the hero has left

    // The lesson begins with both striking softly, so that there is time to learn.
    LESSON_POWER = 30,
    LESSON_SOFT_BLOWS = 8,
    LESSON_LEAST_TICKS = TICKS_PER_SECOND, // so that a key already held does not hide a step
};

static void set_soft_blows(Sim *sim, int32_t count) {
    sim->duel.soft_blows = count;
    sim->arena.power[SIDE_HERO] = count > 0 ? LESSON_POWER : 100;
    sim->arena.power[SIDE_FOE] = count > 0 ? LESSON_POWER : 100 + sim->duel.lap * LAP_POWER_PERCENT;
}

// Past the ladder's top every monster outlasts the one that stood there, by more at each rung.
static void toughen(Fighter *foe, const MonsterRow *top, int32_t rungs_past) {
    const int64_t health = (int64_t)max_i32(foe->most_health, top->health) *
                           (100 + rungs_past * RUNG_HEALTH_PERCENT) / 100;
    foe->health = foe->most_health = health < HEALTH_MOST ? (int32_t)health : HEALTH_MOST;
}

void duel_enter(Sim *sim) {
    Arena *arena = &sim->arena;
    const ActionTables *tables = &sim->tables->actions;
    const int32_t rung = sim->progress.rung;
    const int32_t length = action_tables_ladder_length(tables);
    const bool fought_last = arena->monster && !arena->sparring;
    const Weapon weapon = fought_last ? arena->fighters[SIDE_HERO].weapon : WEAPON_SWORD_SHIELD;
    sim->duel = (Duel){
        .rung = rung,
        .lap = rung / length,
        .ladder_length = length,
        .lesson = sim->progress.duel_lesson_due ? LESSON_MATCH : LESSON_NONE,
        .random = random_seeded(sim->round_seed, RANDOM_ARENA),
    };
    arena_open(sim, &(ArenaDef){
                        .monster = action_tables_ladder(tables, rung % length),
                        .bounds = {HALF_WIDTH, HALF_DEPTH},
                        .hero_x = -START_X,
                        .foe_x = START_X,
                    });
    arena_arm_hero(arena, weapon);
    arena->fighters[SIDE_HERO].stance = STANCE_COMBAT;
    if (rung >= length) {
        toughen(&arena->fighters[SIDE_FOE], action_tables_ladder(tables, length - 1),
                rung - length + 1);
    }
    set_soft_blows(sim, sim->progress.duel_lesson_due ? LESSON_SOFT_BLOWS : 0);
    tactics_plan_foe(sim);
    round_begin(sim);
}

static void bank_matches(Arena *arena, const BoardOutcome *outcome) {
    const HeroBonuses *bonuses = &arena->fighters[SIDE_HERO].bonuses;
    int64_t charge = (int64_t)outcome->gems * MILLI;
    for (int32_t colour = 0; colour < COLOUR_COUNT; colour++) {
        charge +=
            (int64_t)outcome->gems_of[colour] * bonuses->colour_percent[colour] * (MILLI / 100);
    }
    arena_bank(arena, charge);
}

static void finish_lesson(Sim *sim) {
    sim->progress_changed |= sim->progress.duel_lesson_due;
    sim->progress.duel_lesson_due = false;
}

static void advance_lesson(Sim *sim) {
    const LessonStep next = sim->duel.lesson == LESSON_MOVE ? LESSON_NONE : sim->duel.lesson + 1;
    sim->duel.lesson = next;
    sim->duel.lesson_ticks = 0;
    arena_tell(&sim->arena, ARENA_LESSON, SIDE_HERO, (int32_t)next);
    if (next == LESSON_NONE) {
        set_soft_blows(sim, 0);
        finish_lesson(sim);
    }
}

static bool shows_mastery(LessonStep step, const ArenaEvent *event) {
    const bool of_hero = event->side == SIDE_HERO;
    switch (step) {
    case LESSON_MATCH: return !of_hero && event->kind == ARENA_HURT;
    case LESSON_DODGE: return of_hero && event->kind == ARENA_DODGED;
    case LESSON_GUARD:
        return of_hero && (event->kind == ARENA_BLOCKED || event->kind == ARENA_PARRIED);
    default: return false;
    }
}

// A step stays until it is done, however the fight goes meanwhile.
static void step_lesson(Sim *sim) {
    Duel *duel = &sim->duel;
    duel->lesson_ticks++;
    bool done = duel->lesson == LESSON_MOVE && duel->lesson_ticks >= LESSON_LEAST_TICKS &&
                sim->arena.fighters[SIDE_HERO].held != DIRECTION_NEUTRAL;
    for (int32_t i = 0; i < sim->arena.event_count; i++) {
        const ArenaEvent *event = &sim->arena.events[i];
        if (event->kind == ARENA_SWUNG && event->side == SIDE_FOE && duel->soft_blows > 0) {
            set_soft_blows(sim, duel->soft_blows - 1);
        }
        done |= shows_mastery(duel->lesson, event);
    }
    if (done) {
        advance_lesson(sim);
    }
}

static void keep_tally(DuelTally *tally, const Arena *arena) {
    for (int32_t i = 0; i < arena->event_count; i++) {
        const ArenaEvent *event = &arena->events[i];
        if (event->side == SIDE_HERO) {
            tally->dodges += event->kind == ARENA_DODGED;
            tally->blocks += event->kind == ARENA_BLOCKED;
            tally->parries += event->kind == ARENA_PARRIED;
            tally->wounds += event->kind == ARENA_HURT;
        }
    }
}

// Progress is kept at once, so that leaving before the result shows loses nothing.
static void decide(Sim *sim, DuelOutcome outcome) {
    Fighter *hero = &sim->arena.fighters[SIDE_HERO];
    sim->duel.outcome = outcome;
    sim->duel.lesson = LESSON_NONE;
    sim->round.open = false;
    footing_steer(&sim->arena.fighters[SIDE_FOE], (Spot){0, 0});
    if (hero->held == DIRECTION_NEUTRAL) {
        footing_steer(hero, (Spot){0, 0});
    }
    if (outcome == DUEL_WON) {
        sim->round.score += (int64_t)hero->health * POINTS_PER_HEALTH / MILLI;
        sim->progress.rung = min_i32(sim->duel.rung + 1, RUNG_LIMIT);
        sim->progress_changed = true;
        sim->duel.rune_won = runes_award(sim);
        finish_lesson(sim);
    }
}

static void fight(Sim *sim) {
    Duel *duel = &sim->duel;
    duel->ticks++;
    if (sim->round.board.outcome.gems > 0) {
        bank_matches(&sim->arena, &sim->round.board.outcome);
    }
    tactics_hero(sim);
    tactics_foe(sim);
    keep_tally(&duel->tally, &sim->arena);
    if (duel->lesson != LESSON_NONE) {
        step_lesson(sim);
    }
    if (fighter_is_dead(&sim->arena.fighters[SIDE_FOE])) {
        decide(sim, DUEL_WON);
    } else if (fighter_is_dead(&sim->arena.fighters[SIDE_HERO])) {
        decide(sim, DUEL_LOST);
    }
}

void duel_step(Sim *sim) {
    round_step(sim);
    arena_step(sim);
    if (sim->duel.outcome == DUEL_UNDECIDED) {
        fight(sim);
    } else if (++sim->duel.aftermath == AFTERMATH_TICKS) {
        flow_show_result(sim);
    }
}

// A charge that is banked, or on its way, may yet be the last blow.
bool duel_is_earning(const Sim *sim) {
    return sim->duel.outcome == DUEL_UNDECIDED &&
           (!board_is_at_rest(&sim->round.board) || sim->arena.charge >= MILLI ||
            fighter_state(&sim->arena.fighters[SIDE_HERO]) == FIGHTER_ATTACKING);
}

void duel_visit(const Sim *sim, Visitor *visitor) {
    static const char *const outcomes[] = {"undecided", "won", "lost"};
    static const char *const lessons[] = {"none", "match", "dodge", "guard", "move"};
    const Duel *duel = &sim->duel;
    visitor->group = "duel";
    visit_integer(visitor, "rung", sim->progress.rung);
    visit_text(visitor, "outcome", outcomes[duel->outcome]);
    visit_integer(visitor, "aftermath", duel->aftermath);
    visit_integer(visitor, "rune_won", duel->rune_won);
    visit_text(visitor, "lesson", lessons[duel->lesson]);
    visit_flag(visitor, "steered", duel->steered);
    visit_integer(visitor, "foe_rest", duel->foe_rest);
    visit_integer(visitor, "dodges", duel->tally.dodges);
    visit_integer(visitor, "blocks", duel->tally.blocks);
    visit_integer(visitor, "parries", duel->tally.parries);
    visit_integer(visitor, "wounds", duel->tally.wounds);
    visit_bits(visitor, "random", duel->random.state);
}
