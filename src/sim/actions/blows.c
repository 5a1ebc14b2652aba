#include "sim/actions/blows.h"

#include <stdlib.h>

enum {
    FLINCH_TICKS = 300 / TICK_MS,
    DEATH_TICKS = 1200 / TICK_MS,
    STAGGERED_PERCENT = 150, // of its damage, from a blow on a fighter who reels
    UNCHARGED_PERCENT = 10,  // the least of it, from the hero with an empty bank
    SURGE_MOST = 2,          // times its own charge, that a blow may spend on top
    HARDEST = 1000000 * MILLI,
};

static void stagger(Arena *arena, Side side, int32_t time) {
    Fighter *fighter = &arena->fighters[side];
    if (time > 0 && !fighter_is_dead(fighter)) {
        fighter_react(fighter, REACTION_STAGGER, ticks_from_ms_rounded_up(time));
    }
}

static void parry(Arena *arena, Side side) {
    const Payload *payload = &fighter_open_window(&arena->fighters[side], WINDOW_PARRY)->payload;
    arena_tell(arena, ARENA_PARRIED, side, 0);
    stagger(arena, side_opposite(side), payload->stagger);
    if (side == SIDE_HERO && !arena->sparring) {
        arena_bank(arena, payload->charge);
    }
}

// Stamina takes the damage, point for point. Gives what is left of it for health to take.
static int32_t block(Arena *arena, Side side, int32_t damage) {
    Fighter *fighter = &arena->fighters[side];
    const int32_t stamina = (int32_t)(fighter->stamina / stamina_from_thousandths(1));
    fighter_pay(fighter, stamina_from_thousandths(damage));
    arena_tell(arena, ARENA_BLOCKED, side, min_i32(damage, stamina));
    if (fighter->stamina == 0) {
        fighter_break_guard(fighter);
        arena_tell(arena, ARENA_GUARD_BROKE, side, 0);
    }
    return max_i32(0, damage - stamina);
}

static bool flinches(const Fighter *fighter) {
    const Run *run = &fighter->run;
    const bool committed =
        run->choice.action && !run->choice.action->can_be_interrupted && !run->yields;
    return !committed &&
           (fighter->reaction == REACTION_NONE || fighter->reaction == REACTION_FLINCH);
}

static void wound(Arena *arena, Side side, int32_t damage, int32_t stagger_time) {
    Fighter *fighter = &arena->fighters[side];
    fighter->health = max_i32(0, fighter->health - damage);
    arena_tell(arena, ARENA_HURT, side, damage);
    if (fighter->health == 0 && side == SIDE_FOE && arena->sparring) {
        fighter->health = fighter->most_health;
    }
    if (fighter->health == 0) {
        fighter_react(fighter, REACTION_DEATH, DEATH_TICKS);
        arena_tell(arena, ARENA_DIED, side, 0);
    } else if (stagger_time > 0) {
        stagger(arena, side, stagger_time);
    } else if (flinches(fighter)) {
        fighter_react(fighter, REACTION_FLINCH, FLINCH_TICKS);
    }
}

void blow_land(Arena *arena, Side victim, int32_t damage, int32_t stagger_time) {
    const Fighter *fighter = &arena->fighters[victim];
    if (fighter_is_dead(fighter)) {
        return;
    }
    if (fighter_has_window(fighter, WINDOW_INVINCIBLE)) {
        arena_tell(arena, ARENA_DODGED, victim, 0);
    } else if (fighter_guard(fighter) == GUARD_PARRY_WINDOW) {
        parry(arena, victim);
    } else {
        const bool guarding = fighter_guard(fighter) == GUARD_GUARDING;
        const int32_t through = guarding ? block(arena, victim, damage) : damage;
        if (through > 0) {
            wound(arena, victim, through, guarding ? 0 : stagger_time);
        }
    }
}

static int32_t scaled(int32_t damage, int64_t part, int64_t whole) {
    const int64_t result = damage * part / whole;
    return result < HARDEST ? (int32_t)result : HARDEST;
}

// The hero's blow in a duel is as strong as the bank can pay for.
static Payload spend_charge(Arena *arena, Payload payload) {
    const int32_t surplus = max_i32(0, arena->charge - ARENA_BIG_BANK);
    const int32_t surge = min_i32(surplus / 2, scaled(payload.charge, SURGE_MOST, 1));
    const int32_t spent = min_i32(arena->charge, payload.charge + surge);
    arena->charge -= spent;
    if (spent != payload.charge) {
        payload.damage = max_i32(scaled(payload.damage, spent, payload.charge),
                                 scaled(payload.damage, UNCHARGED_PERCENT, 100));
    }
    if (spent < payload.charge) {
        payload.stagger = 0;
    }
    return payload;
}

static void strike(Arena *arena, Side side, Payload payload) {
    const Fighter *victim = &arena->fighters[side_opposite(side)];
    if (side == SIDE_HERO && !arena->sparring && !fighter_has_window(victim, WINDOW_INVINCIBLE)) {
        payload = spend_charge(arena, payload);
    }
    const int32_t own = side == SIDE_HERO ? 100 + arena->fighters[side].bonuses.damage_percent
                                          : arena->monster->power;
    int32_t damage = scaled(scaled(payload.damage, own, 100), arena->power[side], 100);
    if (victim->reaction == REACTION_STAGGER) {
        damage = scaled(damage, STAGGERED_PERCENT, 100);
    }
    blow_land(arena, side_opposite(side), damage, payload.stagger);
}

static bool reaches(const Fighter *fighter, const Fighter *other, const Payload *payload) {
    return abs(other->position.x - fighter->position.x) <= payload->reach &&
           abs(other->position.y - fighter->position.y) <= payload->width &&
           !fighter_is_dead(other);
}

static const WindowRow *open_hit(const Fighter *fighter) {
    const WindowRow *hit =
        fighter_has_window(fighter, WINDOW_HIT) ? fighter_coming_hit(fighter) : NULL;
    return hit && fighter_window_is_open(fighter, hit) ? hit : NULL;
}

static void miss(Arena *arena, Side side) {
    if (fighter_state(&arena->fighters[side_opposite(side)]) == FIGHTER_DODGING) {
        arena_tell(arena, ARENA_DODGED, side_opposite(side), 0);
    }
}

void blow_swing(Arena *arena, Side side) {
    Fighter *fighter = &arena->fighters[side];
    const WindowRow *hit = open_hit(fighter);
    const int32_t tid = hit ? hit->head.id : 0;
    if (tid != arena->swinging[side]) {
        if (arena->swinging[side]) {
            miss(arena, side);
        }
        if (hit) {
            arena_tell(arena, ARENA_SWUNG, side, hit->payload.reach);
        }
        arena->swinging[side] = tid;
    }
    if (hit && reaches(fighter, &arena->fighters[side_opposite(side)], &hit->payload)) {
        fighter->run.struck = hit->start + 1;
        arena->swinging[side] = 0;
        strike(arena, side, hit->payload);
    }
}
