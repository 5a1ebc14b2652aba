// A press's way through the rules: choose, start or wait in the buffer, run, end.
#include "sim/actions/fighter.h"

#include <stdlib.h>

enum { GUARD_BREAK_TICKS = 800 / TICK_MS };

static bool is_guard(const Choice *choice) {
    return choice->action && choice->action->type == ACTION_GUARD;
}

Tick fighter_cooldown_left(const Fighter *fighter, int32_t action) {
    for (int32_t i = 0; i < fighter->cooldown_count; i++) {
        if (fighter->cooldowns[i].action == action) {
            return max_i32(0, fighter->cooldowns[i].ready - fighter->clock);
        }
    }
    return 0;
}

// Forgets those that are over. Should the list still be full, the oldest goes.
static void begin_cooldown(Fighter *fighter, const ActionRow *action) {
    int32_t kept = 0;
    for (int32_t i = fighter->cooldown_count == COOLDOWN_CAPACITY; i < fighter->cooldown_count;
         i++) {
        if (fighter->cooldowns[i].ready > fighter->clock) {
            fighter->cooldowns[kept++] = fighter->cooldowns[i];
        }
    }
    fighter->cooldowns[kept] =
        (Cooldown){action->head.id, fighter->clock + ticks_from_ms_rounded_up(action->cooldown)};
    fighter->cooldown_count = kept + 1;
}

// Ends the running action, if there is one, and begins its cooldown.
static void fighter_stop(Fighter *fighter) {
    const ActionRow *action = fighter->run.choice.action;
    if (action && action->cooldown > 0) {
        begin_cooldown(fighter, action);
    }
    fighter->run = (Run){.serial = fighter->run.serial};
}

void fighter_react(Fighter *fighter, Reaction reaction, Tick length) {
    fighter_stop(fighter);
    fighter->reaction = reaction;
    fighter->reaction_elapsed = 0;
    fighter->reaction_length = length;
}

void fighter_break_guard(Fighter *fighter) {
    fighter_react(fighter, REACTION_GUARD_BREAK, GUARD_BREAK_TICKS);
}

static bool gives_way(const Fighter *fighter, const ActionRow *action) {
    const Run *run = &fighter->run;
    return !run->choice.action || run->choice.action->can_be_interrupted ||
           fighter_has_window(fighter, WINDOW_CANCEL) ||
           (run->yields && action->type != ACTION_ATTACK);
}

static Refusal judge(const Fighter *fighter, const ActionRow *action) {
    if (fighter_is_dead(fighter)) {
        return REFUSAL_DEAD;
    }
    if (!gives_way(fighter, action)) {
        return REFUSAL_BUSY;
    }
    const bool cuts_itself = action == fighter->run.choice.action && action->cooldown > 0;
    if (cuts_itself || fighter_cooldown_left(fighter, action->head.id) > 0) {
        return REFUSAL_COOLDOWN;
    }
    return fighter->stamina < stamina_from_thousandths(action->min_stamina) ? REFUSAL_STAMINA
                                                                            : REFUSAL_NONE;
}

// Choosing again the action that began the running chain takes that chain's next link.
static const ActionRow *chosen_action(const Fighter *fighter, const ActionTables *tables,
                                      const MovesetRow *row) {
    const Choice *running = &fighter->run.choice;
    const bool chains =
        running->row && running->row->action == row->action && running->action->next;
    return action_tables_action(tables, chains ? running->action->next : row->action);
}

PressReport fighter_consider(const Fighter *fighter, const ActionTables *tables, NameKey input) {
    PressReport report = {
        .situation = {fighter->moveset, input, fighter->stance, fighter_guard(fighter),
                      fighter->weapon, fighter->held},
        .choice = {.input = input, .direction = fighter->held},
        .outcome = PRESS_REFUSED,
        .refusal = REFUSAL_NO_MOVESET_ROW,
    };
    Choice *choice = &report.choice;
    choice->row = action_tables_choose(tables, &report.situation);
    if (choice->row) {
        choice->action = chosen_action(fighter, tables, choice->row);
        choice->animation =
            action_tables_animate(tables, choice->action->head.id, &report.situation);
        report.refusal = choice->animation ? judge(fighter, choice->action) : REFUSAL_NO_ANIMATION;
    }
    return report;
}

void fighter_pay(Fighter *fighter, int64_t cost) {
    fighter->stamina = fighter->stamina > cost ? fighter->stamina - cost : 0;
}

static void end_if_over(Fighter *fighter) {
    const Choice *choice = &fighter->run.choice;
    if (!is_guard(choice) &&
        fighter_time_us(fighter) >= (int64_t)choice->animation->length * US_PER_MS) {
        fighter_stop(fighter);
    }
}

static void start(Fighter *fighter, Choice choice) {
    fighter_stop(fighter);
    fighter->buffered = (Buffered){0};
    fighter->run.choice = choice;
    fighter->run.serial++;
    if (fighter->reaction != REACTION_GUARD_BREAK || is_guard(&choice)) {
        fighter->reaction = REACTION_NONE;
    }
    if (choice.action->cost_type == COST_INSTANT) {
        fighter_pay(fighter, stamina_from_thousandths(choice.action->cost));
    }
    fighter_review_windows(fighter);
    end_if_over(fighter);
}

void fighter_press(Fighter *fighter, const ActionTables *tables, NameKey input) {
    PressReport *press = &fighter->press;
    *press = fighter_consider(fighter, tables, input);
    if (press->refusal == REFUSAL_NONE) {
        press->outcome = PRESS_STARTED;
        start(fighter, press->choice);
    } else if (press->choice.animation) {
        const Tick patience = press->choice.action->buffer_time / TICK_MS;
        const bool waits = patience > 0 && !fighter_is_dead(fighter);
        fighter->buffered = waits ? (Buffered){press->choice, patience} : (Buffered){0};
        press->outcome = waits ? PRESS_BUFFERED : PRESS_REFUSED;
    }
}

// The report is of the buffered press unless a later one has chosen nothing.
static void settle_buffer(Fighter *fighter, PressOutcome outcome) {
    fighter->buffered = (Buffered){0};
    if (fighter->press.outcome == PRESS_BUFFERED) {
        fighter->press.outcome = outcome;
    }
}

void fighter_release(Fighter *fighter, NameKey input) {
    if (is_guard(&fighter->buffered.choice) && fighter->buffered.choice.input == input) {
        settle_buffer(fighter, PRESS_RELEASED);
    }
    if (is_guard(&fighter->run.choice) && fighter->run.choice.input == input) {
        fighter_stop(fighter);
    }
}

static void retry_buffer(Fighter *fighter) {
    const Choice choice = fighter->buffered.choice;
    const Refusal refusal = judge(fighter, choice.action);
    if (fighter->press.outcome == PRESS_BUFFERED) {
        fighter->press.waited++;
        fighter->press.refusal = refusal == REFUSAL_NONE ? fighter->press.refusal : refusal;
    }
    if (refusal == REFUSAL_NONE) {
        settle_buffer(fighter, PRESS_STARTED);
        start(fighter, choice);
    } else if (--fighter->buffered.left == 0) {
        settle_buffer(fighter, PRESS_EXPIRED);
    }
}

static void advance_run(Fighter *fighter) {
    Run *run = &fighter->run;
    const ActionRow *action = run->choice.action;
    run->elapsed++;
    if (action->cost_type == COST_PER_SECOND && action->cost > 0) {
        fighter_pay(fighter, action->cost);
        if (fighter->stamina == 0 && action->type == ACTION_GUARD) {
            fighter_break_guard(fighter);
            return;
        }
    }
    if (fighter_time_us(fighter) >= run->edge_us) {
        fighter_review_windows(fighter);
    }
    end_if_over(fighter);
}

static void advance_reaction(Fighter *fighter) {
    if (++fighter->reaction_elapsed >= fighter->reaction_length && !fighter_is_dead(fighter)) {
        fighter->reaction = REACTION_NONE;
    }
}

void fighter_step(Fighter *fighter, int32_t stamina_regen) {
    fighter->clock++;
    if (fighter->reaction != REACTION_NONE) {
        advance_reaction(fighter);
    }
    if (fighter_is_acting(fighter)) {
        advance_run(fighter);
    } else if (fighter->pace != GAIT_SPRINT) {
        const int64_t stamina = fighter->stamina + stamina_regen + fighter->bonuses.stamina_regen;
        fighter->stamina = stamina < fighter->max_stamina ? stamina : fighter->max_stamina;
    }
    if (fighter->buffered.choice.action) {
        retry_buffer(fighter);
    }
}

// Whether the action and its animation are both still there.
static bool find_again(Choice *choice, const ActionTables *tables) {
    choice->row = choice->row ? action_tables_moveset(tables, choice->row->head.id) : NULL;
    choice->action = choice->action ? action_tables_action(tables, choice->action->head.id) : NULL;
    choice->animation =
        choice->animation ? action_tables_animation(tables, choice->animation->head.id) : NULL;
    return choice->action && choice->animation;
}

void fighter_change_tables(Fighter *fighter, const ActionTables *tables) {
    find_again(&fighter->press.choice, tables);
    if (!find_again(&fighter->buffered.choice, tables)) {
        settle_buffer(fighter, PRESS_EXPIRED);
    }
    if (find_again(&fighter->run.choice, tables)) {
        fighter_review_windows(fighter);
        end_if_over(fighter);
    } else {
        fighter_stop(fighter);
    }
}

// What can be read off a fighter's running animation.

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
