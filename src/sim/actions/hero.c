#include "sim/actions/hero.h"

#include "sim/actions/fighter.h"
#include "sim/sim.h"

#include <stdio.h>

static Fighter *hero_of(Sim *sim) {
    return &sim->arena.fighters[SIDE_HERO];
}

void hero_move(Sim *sim, const Command *command) {
    const Spot stick = {command->numbers[0], command->numbers[1]};
    hero_of(sim)->held = footing_direction(stick);
    footing_steer(hero_of(sim), stick);
}

void hero_gait(Sim *sim, const Command *command) {
    hero_of(sim)->gait = (Gait)command->numbers[0];
}

void hero_press(Sim *sim, const Command *command) {
    arena_press(sim, SIDE_HERO, name_key(command->name));
}

void hero_release(Sim *sim, const Command *command) {
    fighter_release(hero_of(sim), name_key(command->name));
}

void hero_stance(Sim *sim, const Command *command) {
    hero_of(sim)->stance = (Stance)command->numbers[0];
}

void hero_weapon(Sim *sim, const Command *command) {
    const int32_t weapon = action_tables_weapon(&sim->tables->actions, command->name);
    if (weapon != ANY_WORD) {
        arena_arm_hero(sim, (Weapon)weapon);
    }
}

Command command_weapon(const Sim *sim, int32_t weapon) {
    Command command = {.kind = COMMAND_WEAPON};
    snprintf(command.name, sizeof command.name, "%s", sim->tables->actions.weapons[weapon]);
    return command;
}

static DodgeTiming timing_of(const Fighter *hero, const AnimationRow *dodge,
                             const WindowRow *window, Tick left, Tick hold) {
    const int64_t tick_us = animation_tick_us(dodge);
    const int64_t end_us = (int64_t)fighter_window_end(hero, window) * US_PER_MS;
    if (left * tick_us < (int64_t)window->start * US_PER_MS) {
        return DODGE_LATE;
    }
    return left * tick_us < end_us            ? DODGE_NOW
           : (left - hold) * tick_us < end_us ? DODGE_SOON
                                              : DODGE_EARLY;
}

int32_t dodge_sidestep(const Sim *sim) {
    const Fighter *hero = &sim->arena.fighters[SIDE_HERO];
    if (sim->arena.sparring || hero->held != DIRECTION_NEUTRAL ||
        !fighter_coming_hit(&sim->arena.fighters[SIDE_FOE])) {
        return 0;
    }
    return hero->position.y < 0 ? 1 : -1;
}

static const AnimationRow *dodge_chosen(const Sim *sim) {
    Fighter hero = sim->arena.fighters[SIDE_HERO];
    if (hero.held == DIRECTION_NEUTRAL) {
        hero.held = footing_direction((Spot){0, dodge_sidestep(sim)});
    }
    return fighter_consider(&hero, &sim->tables->actions, hero_input_key(HERO_INPUT_DODGE))
        .choice.animation;
}

DodgeTiming dodge_timing(const Sim *sim) {
    static const int32_t merit[] = {
        [DODGE_LATE] = 1, [DODGE_EARLY] = 2, [DODGE_SOON] = 3, [DODGE_NOW] = 4};
    const Fighter *hero = &sim->arena.fighters[SIDE_HERO];
    const Fighter *foe = &sim->arena.fighters[SIDE_FOE];
    const WindowRow *hit = fighter_coming_hit(foe);
    if (!hit || hit->payload.past_dodge > 0) {
        return DODGE_NEEDLESS;
    }
    const Tick left = fighter_ticks_until(foe, hit->start);
    const Tick hold = sim->arena.sparring ? 0 : DODGE_HOLD_TICKS;
    const AnimationRow *dodge = dodge_chosen(sim);
    DodgeTiming best = DODGE_NEEDLESS;
    for (int32_t i = 0; dodge && i < dodge->window_count; i++) {
        if (dodge->windows[i]->kind == WINDOW_INVINCIBLE) {
            const DodgeTiming timing = timing_of(hero, dodge, dodge->windows[i], left, hold);
            best = merit[timing] > merit[best] ? timing : best;
        }
    }
    return best;
}

bool parry_is_timely(const Sim *sim) {
    const Fighter *hero = &sim->arena.fighters[SIDE_HERO];
    const Fighter *foe = &sim->arena.fighters[SIDE_FOE];
    const WindowRow *hit = fighter_coming_hit(foe);
    const AnimationRow *guard =
        fighter_consider(hero, &sim->tables->actions, hero_input_key(HERO_INPUT_GUARD))
            .choice.animation;
    bool timely = false;
    for (int32_t i = 0; hit && guard && i < guard->window_count; i++) {
        timely |= guard->windows[i]->kind == WINDOW_PARRY &&
                  timing_of(hero, guard, guard->windows[i], fighter_ticks_until(foe, hit->start),
                            0) == DODGE_NOW;
    }
    return timely;
}
