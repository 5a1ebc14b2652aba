#include "sim/modes/duel_dodge.h"

#include "sim/actions/footing.h"
#include "sim/sim.h"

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
    if (!hit) {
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
