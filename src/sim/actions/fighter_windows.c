// What can be read off a fighter's running animation.
#include "sim/actions/fighter.h"

int64_t fighter_time_us(const Fighter *fighter) {
    const Run *run = &fighter->run;
    return run->choice.animation ? run->elapsed * animation_tick_us(run->choice.animation) : 0;
}

Tick fighter_ticks_until(const Fighter *fighter, int32_t time) {
    const int64_t left = (int64_t)time * US_PER_MS - fighter_time_us(fighter);
    if (left <= 0 || !fighter_is_acting(fighter)) {
        return 0;
    }
    const int64_t each = animation_tick_us(fighter->run.choice.animation);
    return (Tick)((left + each - 1) / each);
}

int32_t fighter_window_end(const Fighter *fighter, const WindowRow *window) {
    switch (window->kind) {
    case WINDOW_INVINCIBLE: return window->end + fighter->bonuses.invincible_ms;
    case WINDOW_PARRY: return window->end + fighter->bonuses.parry_ms;
    default: return window->end;
    }
}

static bool has_reached(const Fighter *fighter, int32_t time) {
    return fighter_time_us(fighter) >= (int64_t)time * US_PER_MS;
}

bool fighter_window_is_open(const Fighter *fighter, const WindowRow *window) {
    return has_reached(fighter, window->start) &&
           !has_reached(fighter, fighter_window_end(fighter, window));
}

static int32_t window_count(const Fighter *fighter) {
    return fighter_is_acting(fighter) ? fighter->run.choice.animation->window_count : 0;
}

const WindowRow *fighter_open_window(const Fighter *fighter, WindowKind kind) {
    for (int32_t i = 0; i < window_count(fighter); i++) {
        const WindowRow *window = fighter->run.choice.animation->windows[i];
        if (window->kind == kind && fighter_window_is_open(fighter, window)) {
            return window;
        }
    }
    return NULL;
}

const WindowRow *fighter_coming_hit(const Fighter *fighter) {
    const WindowRow *first = NULL;
    for (int32_t i = 0; i < window_count(fighter); i++) {
        const WindowRow *window = fighter->run.choice.animation->windows[i];
        if (window->kind == WINDOW_HIT && window->start >= fighter->run.struck &&
            !has_reached(fighter, window->end) && (!first || window->start < first->start)) {
            first = window;
        }
    }
    return first;
}

// Also notes when to look again, so that the ticks in between look at no window at all.
void fighter_review_windows(Fighter *fighter) {
    Run *run = &fighter->run;
    run->open = 0;
    int32_t edge = INT32_MAX;
    for (int32_t i = 0; i < window_count(fighter); i++) {
        const WindowRow *window = run->choice.animation->windows[i];
        if (fighter_window_is_open(fighter, window)) {
            run->open |= 1U << window->kind;
            edge = min_i32(edge, fighter_window_end(fighter, window));
        } else if (!has_reached(fighter, window->start)) {
            edge = min_i32(edge, window->start);
        }
    }
    run->edge_us = (int64_t)edge * US_PER_MS;
}

FighterState fighter_state(const Fighter *fighter) {
    static const FighterState states[] = {
        [ACTION_DODGE] = FIGHTER_DODGING,
        [ACTION_ATTACK] = FIGHTER_ATTACKING,
        [ACTION_GUARD] = FIGHTER_GUARDING,
        [ACTION_OTHER] = FIGHTER_NONE,
    };
    if (fighter_is_acting(fighter)) {
        return states[fighter->run.choice.action->type];
    }
    return fighter_is_dead(fighter)             ? FIGHTER_DEAD
           : fighter->reaction != REACTION_NONE ? FIGHTER_HIT_REACT
                                                : FIGHTER_NONE;
}

GuardState fighter_guard(const Fighter *fighter) {
    if (fighter_state(fighter) == FIGHTER_GUARDING) {
        return fighter_has_window(fighter, WINDOW_PARRY) ? GUARD_PARRY_WINDOW : GUARD_GUARDING;
    }
    return fighter->reaction == REACTION_GUARD_BREAK ? GUARD_BROKEN : GUARD_NONE;
}
