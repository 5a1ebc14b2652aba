#include "sim/actions/footing.h"

#include <stdlib.h>

enum {
    SPRINT_COST = 18 * STAMINA_UNIT / TICKS_PER_SECOND,
    SECOND_WIND = 25 * STAMINA_UNIT, // what a winded fighter needs to sprint again
    TURN_DEGREES = 12,               // the most in one step
};

static const int32_t gait_percent[] = {[GAIT_WALK] = 45, [GAIT_RUN] = 100, [GAIT_SPRINT] = 165};

static const Spot direction_ways[] = {
    [DIRECTION_NEUTRAL] = {1, 0}, [DIRECTION_FORWARD] = {1, 0}, [DIRECTION_BACKWARD] = {-1, 0},
    [DIRECTION_LEFT] = {0, 1},    [DIRECTION_RIGHT] = {0, -1},
};

Direction footing_direction(Spot stick) {
    if (abs(stick.y) > abs(stick.x)) {
        return stick.y > 0 ? DIRECTION_LEFT : DIRECTION_RIGHT;
    }
    return stick.x > 0 ? DIRECTION_FORWARD : stick.x < 0 ? DIRECTION_BACKWARD : DIRECTION_NEUTRAL;
}

// Newton's method, from a first guess that is never too small.
static int32_t length_of(Spot way) {
    const int32_t square = way.x * way.x + way.y * way.y;
    int32_t length = abs(way.x) + abs(way.y);
    while (length * length > square) {
        length = (length + square / length) / 2;
    }
    return length;
}

void footing_steer(Fighter *fighter, Spot way) {
    if (way.x == 0 || way.y == 0) {
        fighter->course =
            (Spot){((way.x > 0) - (way.x < 0)) * MILLI, ((way.y > 0) - (way.y < 0)) * MILLI};
        return;
    }
    const int32_t longer = max_i32(abs(way.x), abs(way.y));
    const Spot scaled = {way.x * MILLI / longer, way.y * MILLI / longer};
    const int32_t length = max_i32(MILLI, length_of(scaled));
    fighter->course = (Spot){scaled.x * MILLI / length, scaled.y * MILLI / length};
}

int32_t footing_root_distance(const Choice *choice, int64_t time_us) {
    const AnimationRow *animation = choice->animation;
    if (!choice->action->uses_root_motion || !animation->uses_root_motion) {
        return 0;
    }
    const int64_t length_us = (int64_t)animation->length * US_PER_MS;
    return time_us >= length_us ? animation->root_distance
                                : (int32_t)(animation->root_distance * time_us / length_us);
}

static void follow_root(Fighter *fighter) {
    const Choice *choice = &fighter->run.choice;
    const int64_t now = fighter_time_us(fighter);
    const int64_t next = now + animation_tick_us(choice->animation);
    const int32_t stride = footing_root_distance(choice, next) - footing_root_distance(choice, now);
    const Spot way = direction_ways[choice->direction];
    fighter->position.x += way.x * fighter->forward * stride;
    fighter->position.y += way.y * fighter->forward * stride;
}

static bool is_rooted(const Fighter *fighter) {
    const Choice *choice = &fighter->run.choice;
    if (!choice->action) {
        return fighter_is_dead(fighter);
    }
    return choice->animation->has_movement_lock ? fighter_has_window(fighter, WINDOW_MOVEMENT_LOCK)
                                                : choice->action->locks_movement;
}

// A guard walks, and only a fighter who is doing nothing else sprints.
static Gait pace_of(Fighter *fighter, bool moving) {
    fighter->winded = fighter->stamina < (fighter->winded ? SECOND_WIND : 1);
    if (!moving || fighter_state(fighter) == FIGHTER_GUARDING) {
        return GAIT_WALK;
    }
    const bool held_back = fighter->winded || fighter_is_acting(fighter);
    return fighter->gait == GAIT_SPRINT && held_back ? GAIT_RUN : fighter->gait;
}

void footing_move(Fighter *fighter) {
    const bool moving = (fighter->course.x || fighter->course.y) && !is_rooted(fighter);
    fighter->previous = fighter->position;
    fighter->velocity = (Spot){0, 0};
    fighter->pace = pace_of(fighter, moving);
    if (moving) {
        const int32_t speed = fighter->speed * gait_percent[fighter->pace] / 100;
        fighter->velocity =
            (Spot){fighter->course.x * speed / MILLI, fighter->course.y * speed / MILLI};
        fighter->position.x += fighter->velocity.x / TICKS_PER_SECOND;
        fighter->position.y += fighter->velocity.y / TICKS_PER_SECOND;
    }
    if (fighter->pace == GAIT_SPRINT) {
        fighter_pay(fighter, SPRINT_COST);
    }
    if (fighter_is_acting(fighter)) {
        follow_root(fighter);
    }
}

// To within a degree: a parabola stands in for the arctangent over each eighth of a turn.
static int32_t bearing_of(Spot way) {
    if (way.y == 0) {
        return way.x < 0 ? 180 : 0;
    }
    const int32_t x = abs(way.x);
    const int32_t y = abs(way.y);
    const int32_t slope = min_i32(x, y) * MILLI / max_i32(x, y);
    const int32_t eighth = (45 * slope + 16 * slope * (MILLI - slope) / MILLI + MILLI / 2) / MILLI;
    const int32_t quarter = y > x ? 90 - eighth : eighth;
    const int32_t half = way.x < 0 ? 180 - quarter : quarter;
    return way.y < 0 ? -half : half;
}

static int32_t within_half_turn(int32_t degrees) {
    return degrees > 180 ? degrees - 360 : degrees <= -180 ? degrees + 360 : degrees;
}

// A dodge's directions are the arena's, so it faces along the arena wherever the foe is.
static Spot way_to_face(const Fighter *fighter, Spot foe) {
    if (fighter_state(fighter) == FIGHTER_DODGING) {
        return (Spot){fighter->forward, 0};
    }
    if (fighter->stance == STANCE_COMBAT || fighter_is_acting(fighter)) {
        return (Spot){foe.x - fighter->position.x, foe.y - fighter->position.y};
    }
    return fighter->velocity;
}

void footing_turn(Fighter *fighter, Spot foe) {
    const Spot way = way_to_face(fighter, foe);
    fighter->turn_rate = 0;
    if ((way.x || way.y) && !fighter_is_dead(fighter)) {
        const int32_t left = within_half_turn(bearing_of(way) - fighter->facing);
        fighter->turn_rate = clamp_i32(left, -TURN_DEGREES, TURN_DEGREES);
        fighter->facing = within_half_turn(fighter->facing + fighter->turn_rate);
    }
}
