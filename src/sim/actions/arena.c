#include "sim/actions/arena.h"

#include "sim/actions/blows.h"
#include "sim/actions/footing.h"
#include "sim/sim.h"

#include <string.h>

enum {
    HERO_HEALTH = 100 * MILLI,
    FULL_STAMINA = 100 * STAMINA_UNIT,
    HERO_SPEED = 3200,
    CHARGE_MOST = 1000000 * MILLI,
};

void arena_tell(Arena *arena, ArenaEventKind kind, Side side, int32_t amount) {
    if (arena->event_count < ARENA_EVENT_CAPACITY) {
        arena->events[arena->event_count++] = (ArenaEvent){kind, side, amount};
    }
}

void arena_forget_events(Arena *arena) {
    arena->event_count = 0;
}

void arena_bank(Arena *arena, int64_t charge) {
    const int32_t room = CHARGE_MOST - arena->charge;
    const int32_t banked = charge < room ? (int32_t)charge : room;
    arena->charge += banked;
    arena_tell(arena, ARENA_CHARGED, SIDE_HERO, banked);
}

void arena_arm_hero(Arena *arena, Weapon weapon) {
    Fighter *hero = &arena->fighters[SIDE_HERO];
    hero->weapon = weapon;
    hero->moveset = name_key(hero_moveset_words.names[weapon]);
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
    hero->most_health = HERO_HEALTH + bonuses.health;
    hero->health = min_i32(hero->health + gained, hero->most_health);
    hero->most_stamina = FULL_STAMINA + stamina_from_thousandths(bonuses.stamina);
    hero->stamina = hero->stamina < hero->most_stamina ? hero->stamina : hero->most_stamina;
    fighter_review_windows(hero);
}

static void cast_foe(Arena *arena, const MonsterRow *monster) {
    arena->monster = monster;
    arena->fighters[SIDE_FOE].moveset = monster->moveset.key;
    arena->fighters[SIDE_FOE].speed = monster->speed;
}

static void stand(Fighter *fighter, int32_t x, int32_t forward) {
    fighter->position = fighter->previous = (Spot){x, 0};
    fighter->forward = forward;
    fighter->facing = forward > 0 ? 0 : 180;
    fighter->gait = GAIT_RUN;
    fighter->health = fighter->most_health;
    fighter->stamina = fighter->most_stamina;
}

void arena_open(Sim *sim, const ArenaDef *def) {
    Arena *arena = &sim->arena;
    *arena = (Arena){.power = {100, 100}, .bounds = def->bounds, .sparring = def->sparring};
    Fighter *hero = &arena->fighters[SIDE_HERO];
    hero->speed = HERO_SPEED;
    hero->most_health = HERO_HEALTH;
    hero->most_stamina = FULL_STAMINA;
    arena_arm_hero(arena, WEAPON_UNARMED);
    arena_equip_runes(sim);
    stand(hero, def->hero_x, 1);

    Fighter *foe = &arena->fighters[SIDE_FOE];
    cast_foe(arena, def->monster);
    foe->stance = STANCE_COMBAT;
    foe->most_health = def->monster->health;
    foe->most_stamina = FULL_STAMINA;
    stand(foe, def->foe_x, -1);
}

NameKey arena_pick_foe_input(const Arena *arena, Random *random) {
    static const char gaps[] = " ,;";
    char picked[COMMAND_NAME_CAPACITY] = "";
    int32_t seen = 0;
    for (const char *at = arena->monster->inputs; *(at += strspn(at, gaps));) {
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

// Outside the yard nobody gets past the other, so the foe is always on the right.
static void move(Arena *arena, Side side) {
    Fighter *fighter = &arena->fighters[side];
    const Spot other = arena->fighters[side_opposite(side)].position;
    footing_move(fighter);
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
        act(arena, side, sim->settings.values[SETTING_STAMINA_REGEN]);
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
    for (Side side = 0; side < SIDE_COUNT; side++) {
        fighter_change_tables(&arena->fighters[side], tables);
    }
    arena_equip_runes(sim);
}
