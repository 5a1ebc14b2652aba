#include "sim/modes/duel_tactics.h"

#include "sim/actions/footing.h"
#include "sim/sim.h"

#include <stdlib.h>

enum {
    PLAIN_REACH = 1800, // for an attack that has no Hit window
    MARGIN = 300,       // how far inside its reach a fighter stands to strike
    IN_LINE = 150,      // to one side, and near enough not to step across
    RESTING_GAP = 2700, // what the two keep between blows
    SLACK = 600,
    HOME = 2 * MILLI,            // neither backs away past this, so the fight stays in the middle
    RESERVE = 20 * STAMINA_UNIT, // that the charge leaves for a dodge or a guard
    LEFT_ALONE_TICKS = 4 * TICKS_PER_SECOND,
    LESSON_REST_TICKS = 2 * TICKS_PER_SECOND,
    LAP_HASTE_PERCENT = 10,
    HASTE_PERCENT_MOST = 50,
};

// From the hero to the foe.
static Spot gap_of(const Arena *arena) {
    const Spot hero = arena->fighters[SIDE_HERO].position;
    const Spot foe = arena->fighters[SIDE_FOE].position;
    return (Spot){foe.x - hero.x, foe.y - hero.y};
}

// The largest gap from which an attack lands, with some to spare.
static Spot range_of(const Choice *choice) {
    const WindowRow *hit = choice->animation->first_hit;
    if (!hit) {
        return (Spot){PLAIN_REACH, PLAIN_REACH / 2};
    }
    const int32_t lunge = footing_root_distance(choice, (int64_t)hit->start * US_PER_MS);
    return (Spot){max_i32(ARENA_CLOSEST, hit->payload.reach + lunge - MARGIN),
                  max_i32(IN_LINE, hit->payload.width / 2)};
}

static bool is_within(Spot gap, Spot range) {
    return gap.x <= range.x && abs(gap.y) <= range.y;
}

static Spot way_in(const Fighter *fighter, Spot gap, int32_t distance) {
    const int32_t across = (gap.y > IN_LINE) - (gap.y < -IN_LINE);
    return (Spot){gap.x > distance ? fighter->forward : 0, across * fighter->forward};
}

static Spot way_between_blows(const Fighter *fighter, Spot gap) {
    const bool has_room = fighter->position.x * fighter->forward > -HOME;
    const bool backing = fighter->course.x * fighter->forward < 0;
    if (has_room && gap.x < RESTING_GAP - (backing ? 0 : SLACK)) {
        return (Spot){-fighter->forward, 0};
    }
    return (Spot){gap.x > RESTING_GAP + SLACK ? fighter->forward : 0, 0};
}

// A hero whom the player has moved stays put, until a charge has waited a good while.
static bool walks_itself(Duel *duel, const Fighter *hero, bool charged) {
    const bool held = hero->held != DIRECTION_NEUTRAL;
    duel->steered |= held;
    duel->unsteered = held || !charged ? 0 : duel->unsteered + 1;
    return !duel->steered || duel->unsteered >= LEFT_ALONE_TICKS;
}

// Nothing that the player asked for is running or waiting.
static bool is_free(const Fighter *hero) {
    const FighterState state = fighter_state(hero);
    return !hero->buffered.choice.action &&
           (fighter_is_acting(hero)
                ? state == FIGHTER_ATTACKING && fighter_has_window(hero, WINDOW_CANCEL)
                : state == FIGHTER_NONE);
}

// Attacks if it can, and otherwise gives the way to where it could.
static Spot spend_charge(Sim *sim) {
    Fighter *hero = &sim->arena.fighters[SIDE_HERO];
    const NameKey attack = hero_input_key(HERO_INPUT_ATTACK);
    const PressReport press = fighter_consider(hero, &sim->tables->actions, attack);
    if (press.refusal != REFUSAL_NONE) {
        return (Spot){0, 0};
    }
    const Spot gap = gap_of(&sim->arena);
    const Spot range = range_of(&press.choice);
    if (!is_within(gap, range)) {
        return way_in(hero, gap, range.x);
    }
    arena_press(sim, SIDE_HERO, attack);
    hero->run.yields = fighter_is_acting(hero);
    return (Spot){0, 0};
}

bool tactics_is_winded(const Sim *sim) {
    return sim->arena.charge >= MILLI && sim->arena.fighters[SIDE_HERO].stamina < RESERVE;
}

void tactics_hero(Sim *sim) {
    Fighter *hero = &sim->arena.fighters[SIDE_HERO];
    const bool charged = sim->arena.charge >= MILLI;
    const bool automatic = walks_itself(&sim->duel, hero, charged);
    Spot way = {0, 0};
    if (charged && !tactics_is_winded(sim) && is_free(hero)) {
        way = spend_charge(sim);
    } else if (!charged && sim->duel.foe_rest > 0 && !fighter_is_acting(hero) &&
               !fighter_is_acting(&sim->arena.fighters[SIDE_FOE])) {
        way = way_between_blows(hero, gap_of(&sim->arena));
    }
    if (hero->held == DIRECTION_NEUTRAL) {
        footing_steer(hero, automatic ? way : (Spot){0, 0});
    }
}

void tactics_plan_foe(Sim *sim) {
    Duel *duel = &sim->duel;
    const MonsterRow *monster = sim->arena.monster;
    const int32_t haste = min_i32(duel->lap * LAP_HASTE_PERCENT, HASTE_PERCENT_MOST);
    const int32_t rest = random_between(&duel->random, monster->rest_least, monster->rest_most);
    duel->foe_rest = duel->soft_blows > 0 ? LESSON_REST_TICKS
                                          : ticks_from_ms_rounded_up(rest * (100 - haste) / 100);
    duel->foe_input = arena_pick_foe_input(&sim->arena, &duel->random);
}

static Spot go_for_hero(Sim *sim) {
    Fighter *foe = &sim->arena.fighters[SIDE_FOE];
    const PressReport press = fighter_consider(foe, &sim->tables->actions, sim->duel.foe_input);
    const Spot gap = gap_of(&sim->arena);
    if (press.refusal == REFUSAL_NONE) {
        const Spot range = range_of(&press.choice);
        if (press.choice.action->type == ACTION_ATTACK && !is_within(gap, range)) {
            return way_in(foe, gap, range.x);
        }
        arena_press(sim, SIDE_FOE, sim->duel.foe_input);
    }
    tactics_plan_foe(sim);
    return (Spot){0, 0};
}

// It holds a guard for the length of the guard's animation.
static void lower_guard_in_time(Fighter *foe) {
    const Choice *choice = &foe->run.choice;
    if (choice->action->type == ACTION_GUARD &&
        fighter_ticks_until(foe, choice->animation->length) == 0) {
        fighter_release(foe, choice->input);
    }
}

void tactics_foe(Sim *sim) {
    Duel *duel = &sim->duel;
    Fighter *foe = &sim->arena.fighters[SIDE_FOE];
    Spot way = {0, 0};
    if (fighter_is_acting(foe)) {
        lower_guard_in_time(foe);
    } else if (duel->foe_rest > 0) {
        duel->foe_rest -= duel->lesson != LESSON_MATCH;
        const bool pressed =
            sim->arena.charge >= MILLI || fighter_is_acting(&sim->arena.fighters[SIDE_HERO]);
        if (!pressed && foe->reaction == REACTION_NONE) {
            way = way_between_blows(foe, gap_of(&sim->arena));
        }
    } else if (foe->reaction == REACTION_NONE || foe->reaction == REACTION_FLINCH) {
        way = go_for_hero(sim);
    }
    foe->gait = duel->foe_rest > 0 ? GAIT_WALK : GAIT_RUN;
    footing_steer(foe, way);
}
