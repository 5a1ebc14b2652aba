#include "sim/actions/arena.h"

#include "sim/actions/fighter.h"
#include "sim/sim.h"

#include <stdlib.h>
#include <string.h>

enum {
    HERO_HEALTH = 100 * MILLI,
    FULL_STAMINA = 100 * STAMINA_UNIT,
    HERO_SPEED = 3200,
    CHARGE_MAX = 1000000 * MILLI,
};

void arena_tell(Arena *arena, ArenaEventKind kind, Side side, int32_t amount) {
    if (arena->event_count < ARENA_EVENT_CAPACITY) {
        arena->events[arena->event_count++] = (ArenaEvent){kind, side, amount};
    }
}

void arena_forget_events(Arena *arena) {
    arena->event_count = 0;
}

static int32_t raise_within(int32_t *value, int64_t amount, int32_t max) {
    const int32_t raised = (int32_t)(amount < max - *value ? amount : max - *value);
    *value += raised;
    return raised;
}

static void bank(Arena *arena, int64_t charge) {
    arena_tell(arena, ARENA_CHARGED, SIDE_HERO, raise_within(&arena->charge, charge, CHARGE_MAX));
}

void arena_give(Arena *arena, Side side, Boon boon, int64_t amount) {
    Fighter *fighter = &arena->fighters[side];
    if (amount == 0 || fighter_is_dead(fighter)) {
        return;
    }
    if (boon == BOON_STRIKE) {
        bank(arena, amount);
    } else if (boon == BOON_HEAL) {
        arena_tell(arena, ARENA_HEALED, side,
                   raise_within(&fighter->health, amount, fighter->max_health));
    } else if (boon == BOON_SHIELD) {
        arena_tell(arena, ARENA_SHIELDED, side,
                   raise_within(&fighter->shield, amount, ARENA_SHIELD_MAX));
    } else {
        const int64_t room =
            (fighter->max_stamina - fighter->stamina) / stamina_from_thousandths(1);
        const int32_t rested = (int32_t)(amount < room ? amount : room);
        fighter->stamina += stamina_from_thousandths(rested);
        arena_tell(arena, ARENA_RESTED, side, rested);
    }
}

int32_t monster_phases(const MonsterRow *monster) {
    int32_t count = 1;
    while (count < PHASES_MAX && monster->inputs[count][0]) {
        count++;
    }
    return count;
}

void arena_arm_hero(Sim *sim, Weapon weapon) {
    const ActionTables *tables = &sim->tables->actions;
    Fighter *hero = &sim->arena.fighters[SIDE_HERO];
    hero->weapon = weapon;
    hero->own_weapon = (int32_t)weapon < WEAPON_COUNT ? NULL : tables->weapons[weapon];
    hero->moveset = tables->weapon_movesets[weapon];
}

// More health comes filled, and less takes only what no longer fits.
void arena_equip_runes(Sim *sim) {
    Fighter *hero = &sim->arena.fighters[SIDE_HERO];
    const HeroBonuses bonuses = runes_bonuses(sim);
    if (memcmp(&bonuses, &hero->bonuses, sizeof bonuses) == 0) {
        return;
    }
    const int32_t gained =
        fighter_is_dead(hero) ? 0 : max_i32(0, bonuses.health - hero->bonuses.health);
    hero->bonuses = bonuses;
    hero->max_health = HERO_HEALTH + bonuses.health;
    hero->health = min_i32(hero->health + gained, hero->max_health);
    hero->max_stamina = FULL_STAMINA + stamina_from_thousandths(bonuses.stamina);
    hero->stamina = hero->stamina < hero->max_stamina ? hero->stamina : hero->max_stamina;
    fighter_review_windows(hero);
}

static void cast_foe(Arena *arena, const MonsterRow *monster) {
    arena->monster = monster;
    arena->phase = min_i32(arena->phase, monster_phases(monster) - 1);
    arena->fighters[SIDE_FOE].moveset = monster->moveset.key;
    arena->fighters[SIDE_FOE].speed = monster->speed;
}

static void stand(Fighter *fighter, int32_t x, int32_t forward) {
    fighter->position = fighter->previous = (Spot){x, 0};
    fighter->forward = forward;
    fighter->facing = forward > 0 ? 0 : 180;
    fighter->gait = GAIT_RUN;
    fighter->health = fighter->max_health;
    fighter->stamina = fighter->max_stamina;
}

void arena_open(Sim *sim, const ArenaDef *def) {
    Arena *arena = &sim->arena;
    *arena = (Arena){.power = {100, 100}, .bounds = def->bounds, .sparring = def->sparring};
    Fighter *hero = &arena->fighters[SIDE_HERO];
    hero->speed = HERO_SPEED;
    hero->max_health = HERO_HEALTH;
    hero->max_stamina = FULL_STAMINA;
    arena_arm_hero(sim, WEAPON_UNARMED);
    arena_equip_runes(sim);
    stand(hero, def->hero_x, 1);

    Fighter *foe = &arena->fighters[SIDE_FOE];
    cast_foe(arena, def->monster);
    foe->stance = STANCE_COMBAT;
    foe->max_health = def->monster->health;
    foe->max_stamina = FULL_STAMINA;
    stand(foe, def->foe_x, -1);
}

NameKey arena_pick_foe_input(const Arena *arena, Random *random) {
    static const char gaps[] = " ,;";
    char picked[COMMAND_NAME_CAPACITY] = "";
    int32_t seen = 0;
    for (const char *at = arena->monster->inputs[arena->phase]; *(at += strspn(at, gaps));) {
        const size_t length = strcspn(at, gaps);
        if (random_below(random, ++seen) == 0 && length < sizeof picked) {
            memcpy(picked, at, length);
            picked[length] = '\0';
        }
        at += length;
    }
    return name_key(picked);
}

static void tell_start(Arena *arena, Side side, int32_t serial_before) {
    const Run *run = &arena->fighters[side].run;
    if (run->serial != serial_before && run->choice.action) {
        arena_tell(arena, ARENA_STARTED, side, run->choice.action->head.id);
    }
}

void arena_press(Sim *sim, Side side, NameKey input) {
    Arena *arena = &sim->arena;
    Fighter *fighter = &arena->fighters[side];
    const int32_t serial = fighter->run.serial;
    fighter_press(fighter, &sim->tables->actions, input);
    tell_start(arena, side, serial);
    if (fighter->press.outcome == PRESS_REFUSED) {
        arena_tell(arena, ARENA_REFUSED, side, (int32_t)fighter->press.refusal);
    }
    blow_swing(arena, side);
}

static void chase(Fighter *fighter, Spot other) {
    const WindowRow *hit = fighter_coming_hit(fighter);
    if (hit && hit->payload.chase > 0) {
        const int32_t stride = hit->payload.chase / TICKS_PER_SECOND;
        const int32_t gap = (other.x - fighter->position.x) * fighter->forward;
        fighter->position.x +=
            clamp_i32(gap - hit->payload.reach * 3 / 4, 0, stride) * fighter->forward;
        fighter->position.y += clamp_i32(other.y - fighter->position.y, -stride, stride);
    }
}

// Outside the yard nobody gets past the other, so the foe is always on the right.
static void move(Arena *arena, Side side) {
    Fighter *fighter = &arena->fighters[side];
    const Spot other = arena->fighters[side_opposite(side)].position;
    footing_move(fighter);
    chase(fighter, other);
    Spot *at = &fighter->position;
    at->x = clamp_i32(at->x, -arena->bounds.x, arena->bounds.x);
    at->y = clamp_i32(at->y, -arena->bounds.y, arena->bounds.y);
    if (!arena->sparring && (other.x - at->x) * fighter->forward < ARENA_CLOSEST) {
        at->x = other.x - ARENA_CLOSEST * fighter->forward;
    }
    footing_turn(fighter, other);
}

static void act(Arena *arena, Side side, int32_t stamina_regen) {
    Fighter *fighter = &arena->fighters[side];
    const int32_t serial = fighter->run.serial;
    const bool waiting = fighter->press.outcome == PRESS_BUFFERED;
    fighter_step(fighter, stamina_regen);
    if (fighter->reaction == REACTION_GUARD_BREAK && fighter->reaction_elapsed == 0) {
        arena_tell(arena, ARENA_GUARD_BROKE, side, 0);
    }
    tell_start(arena, side, serial);
    if (waiting && fighter->press.outcome == PRESS_EXPIRED) {
        arena_tell(arena, ARENA_REFUSED, side, (int32_t)fighter->press.refusal);
    }
}

// Blows come last, so that they meet the windows of the tick that the step reaches.
void arena_step(Sim *sim) {
    Arena *arena = &sim->arena;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        move(arena, side);
        const int32_t chill = side == SIDE_HERO ? arena->chill : 0;
        act(arena, side, sim->settings.values[SETTING_STAMINA_REGEN] * (100 - chill) / 100);
    }
    for (Side side = 0; side < SIDE_COUNT; side++) {
        blow_swing(arena, side);
    }
}

void arena_change_tables(Sim *sim) {
    Arena *arena = &sim->arena;
    const ActionTables *tables = &sim->tables->actions;
    if (!arena->monster) {
        return;
    }
    const MonsterRow *monster = action_tables_monster(tables, arena->monster->head.id);
    if (!monster) {
        monster = arena->sparring ? action_tables_dummy(tables) : action_tables_ladder(tables, 0);
    }
    cast_foe(arena, monster);
    int32_t weapon = tables->weapon_count - 1; // it may have a new number, or be gone
    while (weapon > 0 && tables->weapon_movesets[weapon] != arena->fighters[SIDE_HERO].moveset) {
        weapon--;
    }
    arena_arm_hero(sim, (Weapon)weapon);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        fighter_change_tables(&arena->fighters[side], tables);
    }
    arena_equip_runes(sim);
}

enum {
    FLINCH_TICKS = 300 / TICK_MS,
    DEATH_TICKS = 1200 / TICK_MS,
    STAGGERED_PERCENT = 150, // of its damage, from a blow on a fighter who reels
    UNCHARGED_PERCENT = 10,  // the least of it, from the hero with an empty bank
    SURGE_MAX = 2,           // times its own charge, that a blow may spend on top
    HARDEST = 1000000 * MILLI,
};

static int32_t scaled(int32_t damage, int64_t part, int64_t whole) {
    const int64_t result = damage * part / whole;
    return result < HARDEST ? (int32_t)result : HARDEST;
}

void arena_stagger(Arena *arena, Side side, int32_t time) {
    Fighter *fighter = &arena->fighters[side];
    if (time > 0 && !fighter_is_dead(fighter)) {
        fighter_react(fighter, REACTION_STAGGER, ticks_from_ms_rounded_up(time));
    }
}

static void parry(Arena *arena, Side side) {
    const Payload *payload = &fighter_open_window(&arena->fighters[side], WINDOW_PARRY)->payload;
    arena_tell(arena, ARENA_PARRIED, side, 0);
    arena_stagger(arena, side_opposite(side), payload->stagger);
    if (side == SIDE_HERO && !arena->sparring) {
        bank(arena, payload->charge);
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

// Its phases share its health equally, and it never goes back to one.
static void update_phase(Arena *arena) {
    const Fighter *foe = &arena->fighters[SIDE_FOE];
    const int32_t phase =
        scaled(monster_phases(arena->monster), foe->max_health - foe->health, foe->max_health);
    if (foe->health > 0 && phase > arena->phase) {
        arena->phase = phase;
        arena_tell(arena, ARENA_PHASE, SIDE_FOE, phase);
    }
}

// Gives what is left of the damage.
static int32_t absorb(Arena *arena, Side side, int32_t damage) {
    const int32_t absorbed = min_i32(damage, arena->fighters[side].shield);
    arena->fighters[side].shield -= absorbed;
    if (absorbed > 0) {
        arena_tell(arena, ARENA_ABSORBED, side, absorbed);
    }
    return damage - absorbed;
}

static void wound(Arena *arena, Side side, int32_t damage, int32_t stagger_time) {
    Fighter *fighter = &arena->fighters[side];
    const int32_t before = fighter->health;
    fighter->health =
        max_i32(side == SIDE_FOE ? min_i32(arena->spared, before) : 0, before - damage);
    arena_tell(arena, ARENA_HURT, side, damage);
    if (side == SIDE_FOE) {
        const int32_t leech = arena->fighters[SIDE_HERO].bonuses.leech_percent;
        arena_give(arena, SIDE_HERO, BOON_HEAL, scaled(before - fighter->health, leech, 100));
        update_phase(arena);
    }
    if (fighter->health == 0 && side == SIDE_FOE && arena->sparring) {
        fighter->health = fighter->max_health;
        arena->phase = 0;
    }
    if (fighter->health == 0 && fighter->bonuses.revival > 0 && !arena->revived) {
        fighter->health = min_i32(fighter->bonuses.revival, fighter->max_health);
        arena->revived = true;
        arena_tell(arena, ARENA_REVIVED, side, fighter->health);
    }
    if (fighter->health == 0) {
        fighter_react(fighter, REACTION_DEATH, DEATH_TICKS);
        arena_tell(arena, ARENA_DIED, side, 0);
    } else if (stagger_time > 0) {
        arena_stagger(arena, side, stagger_time);
    } else if (flinches(fighter)) {
        fighter_react(fighter, REACTION_FLINCH, FLINCH_TICKS);
    }
}

Defence blow_defence(const Payload *payload) {
    if (payload->past_dodge == 0) {
        return payload->past_guard > 0 ? DEFENCE_DODGE : DEFENCE_ANY;
    }
    return payload->past_guard > 0 && !payload->no_parry ? DEFENCE_PARRY : DEFENCE_GUARD;
}

// Gives the damage that gets past the guard.
static int32_t meet_with_guard(Arena *arena, Side side, const Payload *blow) {
    if (blow->past_guard == 100 * MILLI) {
        return blow->damage;
    }
    const int32_t past = scaled(blow->damage, blow->past_guard, (int64_t)100 * MILLI);
    const int32_t through = past + block(arena, side, blow->damage - past);
    const int32_t thorns = scaled(blow->damage, arena->fighters[side].bonuses.thorns_percent, 100);
    if (thorns > 0) {
        wound(arena, side_opposite(side), thorns, 0);
    }
    return through;
}

static void land(Arena *arena, Side victim, Payload blow) {
    const Fighter *fighter = &arena->fighters[victim];
    if (fighter_is_dead(fighter)) {
        return;
    }
    if (fighter_has_window(fighter, WINDOW_INVINCIBLE)) {
        blow.damage = scaled(blow.damage, blow.past_dodge, (int64_t)100 * MILLI);
        if (blow.past_dodge == 0) {
            arena_tell(arena, ARENA_DODGED, victim, 0);
        }
    } else if (fighter_guard(fighter) == GUARD_PARRY_WINDOW && !blow.no_parry) {
        parry(arena, victim);
        return;
    } else if (fighter_state(fighter) == FIGHTER_GUARDING) {
        blow.damage = meet_with_guard(arena, victim, &blow);
        blow.stagger = 0;
    }
    arena->trick.due |= victim == SIDE_HERO && blow.damage > 0 && blow.trick_cells > 0 &&
                        mask_any(arena->trick.marked);
    const int32_t through = absorb(arena, victim, blow.damage);
    if (through > 0) {
        wound(arena, victim, through, blow.stagger);
    }
}

void blow_land(Arena *arena, Side victim, int32_t damage, int32_t stagger_time) {
    land(arena, victim, (Payload){.damage = damage, .stagger = stagger_time});
}

// The hero's blow in a duel is as strong as the bank can pay for.
static Payload spend_charge(Arena *arena, Payload payload) {
    const int32_t surplus = max_i32(0, arena->charge - ARENA_BIG_BANK);
    const int32_t surge = min_i32(surplus / 2, scaled(payload.charge, SURGE_MAX, 1));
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
    payload.damage = damage;
    land(arena, side_opposite(side), payload);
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

// The `hero` and `foe` paths of the state.

// The open window type that comes next in the alphabet after `last`, or NULL.
static const char *next_open_type(const Fighter *fighter, const char *last) {
    const AnimationRow *animation = fighter->run.choice.animation;
    const char *next = NULL;
    for (int32_t i = 0; animation && i < animation->window_count; i++) {
        const WindowRow *window = animation->windows[i];
        if (fighter_window_is_open(fighter, window) && name_compare(window->type.text, last) > 0 &&
            (!next || name_compare(window->type.text, next) < 0)) {
            next = window->type.text;
        }
    }
    return next;
}

static void visit_windows(const Fighter *fighter, Visitor *visitor) {
    if (visit_skips(visitor)) {
        return;
    }
    char list[FIELD_TEXT_CAPACITY];
    size_t used = 0;
    for (const char *type = next_open_type(fighter, "");
         type && used + strlen(type) + 2 <= sizeof list; type = next_open_type(fighter, type)) {
        if (used > 0) {
            list[used++] = ',';
        }
        memcpy(list + used, type, strlen(type) + 1);
        used += strlen(type);
    }
    visit_text(visitor, "windows", used ? list : "");
}

static int32_t action_tid(const Choice *choice) {
    return choice->action ? choice->action->head.id : 0;
}

static int32_t animation_tid(const Choice *choice) {
    return choice->animation ? choice->animation->head.id : 0;
}

// What the next ticks depend on, and nobody would want to read.
static uint64_t digest_the_rest(const Fighter *fighter) {
    const Run *run = &fighter->run;
    const Buffered *buffered = &fighter->buffered;
    const int64_t values[] = {
        run->choice.direction,
        run->yields,
        run->struck,
        buffered->left,
        buffered->choice.direction,
        animation_tid(&buffered->choice),
        fighter->course.x,
        fighter->course.y,
        fighter->held,
        fighter->winded,
        fighter->reaction,
        fighter->reaction_length - fighter->reaction_elapsed,
    };
    uint64_t digest = digest_add_all(0, values, COUNT_OF(values));
    for (int32_t i = 0; i < fighter->cooldown_count; i++) {
        digest = digest_add(digest, fighter->cooldowns[i].action);
        digest = digest_add(digest, fighter->cooldowns[i].ready);
    }
    return digest;
}

static void visit_fighter(const Fighter *fighter, const char *group, Visitor *visitor) {
    visitor->group = group;
    visit_integer(visitor, "action", action_tid(&fighter->run.choice));
    visit_integer(visitor, "animation", animation_tid(&fighter->run.choice));
    visit_integer(visitor, "elapsed", fighter->run.elapsed);
    visit_windows(fighter, visitor);
    visit_integer(visitor, "buffered", action_tid(&fighter->buffered.choice));
    visit_text(visitor, "state", fighter_state_words.names[fighter_state(fighter)]);
    visit_text(visitor, "guard", guard_words.names[fighter_guard(fighter)]);
    visit_text(visitor, "stance", stance_words.names[fighter->stance]);
    visit_text(visitor, "weapon",
               fighter->own_weapon ? fighter->own_weapon : weapon_words.names[fighter->weapon]);
    visit_text(visitor, "gait", gait_words.names[fighter->gait]);
    visit_decimal(visitor, "stamina", fighter->stamina, STAMINA_DECIMALS);
    visit_decimal(visitor, "health", fighter->health, MILLI_DECIMALS);
    visit_decimal(visitor, "x", fighter->position.x, MILLI_DECIMALS);
    visit_decimal(visitor, "y", fighter->position.y, MILLI_DECIMALS);
    visit_integer(visitor, "facing", fighter->facing);
    visit_bits(visitor, "digest", digest_the_rest(fighter));
}

void arena_visit(const Sim *sim, Visitor *visitor) {
    const Arena *arena = &sim->arena;
    visit_fighter(&arena->fighters[SIDE_HERO], "hero", visitor);
    visit_decimal(visitor, "charge", arena->charge, MILLI_DECIMALS);
    visit_extra(visitor, "shield", arena->fighters[SIDE_HERO].shield, MILLI_DECIMALS);
    visit_extra(visitor, "revived", arena->revived, 0);
    visit_fighter(&arena->fighters[SIDE_FOE], "foe", visitor);
    visit_integer(visitor, "monster", arena->monster ? arena->monster->head.id : 0);
    visit_extra(visitor, "phase", arena->phase, 0);
    visit_extra(visitor, "marked", mask_count(arena->trick.marked), 0);
    visit_extra(visitor, "fires", mask_count(arena->trick.fire), 0);
}
