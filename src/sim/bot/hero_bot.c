#include "sim/bot/hero_bot.h"

#include "sim/modes/duel_dodge.h"
#include "sim/sim.h"

#include <stdlib.h>

// A player's eyes are mostly on the board.
enum {
    NOTICES_PERCENT = 80,
    MISTIMING = 20, // ticks, either way
    QUICKEST_REACTION = 350 / TICK_MS,
    SLOWEST_REACTION = 750 / TICK_MS,
    GUARD_LEAD = 21,
    RETREAT_LEAD = 65,
};

_Static_assert((int)QUICKEST_REACTION >= DODGE_HOLD_TICKS, "its dodges never need holding back");

enum {
    TILT = 100 * MILLI,
    GUARDING_STAMINA = 30 * STAMINA_UNIT,
    NEAR = 1600,
    OUT_OF_REACH = 300,
    LONGEST_RETREAT = 3 * MILLI, // the reach of a blow that can be walked away from
};

static void send_input(CommandList *commands, CommandKind kind, HeroInput input) {
    command_list_add(commands, command_named(kind, hero_input_words.names[input]));
}

static void send_number(CommandList *commands, CommandKind kind, int32_t number) {
    command_list_add(commands, (Command){.kind = kind, .numbers = {number}});
}

static void hold_guard(HeroBot *bot, bool guarding, CommandList *commands) {
    if (guarding != bot->guarding) {
        bot->guarding = guarding;
        send_input(commands, guarding ? COMMAND_PRESS : COMMAND_RELEASE, HERO_INPUT_GUARD);
    }
}

static void hold_stick(HeroBot *bot, Spot stick, CommandList *commands) {
    if (stick.x != bot->stick.x || stick.y != bot->stick.y) {
        bot->stick = stick;
        command_list_add(
            commands, (Command){.kind = COMMAND_MOVE, .numbers = {stick.x * TILT, stick.y * TILT}});
    }
}

static Answer best_answer(const Arena *arena, const WindowRow *hit) {
    const Fighter *hero = &arena->fighters[SIDE_HERO];
    const bool has_room = hero->position.x - hit->payload.reach > -arena->bounds.x;
    const bool leaps = arena->fighters[SIDE_FOE].run.choice.action->uses_root_motion;
    if (hero->stamina >= GUARDING_STAMINA + stamina_from_thousandths(hit->payload.damage)) {
        return ANSWER_GUARD;
    }
    return has_room && !leaps && hit->payload.reach <= LONGEST_RETREAT ? ANSWER_RETREAT
                                                                       : ANSWER_DODGE;
}

static void notice(HeroBot *bot, Random *random, const Arena *arena, const WindowRow *hit) {
    bot->noticed = arena->fighters[SIDE_FOE].run.serial;
    bot->answer = bot->style == HERO_STYLE_DODGER ? ANSWER_DODGE : best_answer(arena, hit);
    bot->lead = (bot->answer == ANSWER_GUARD ? GUARD_LEAD : RETREAT_LEAD) +
                random_between(random, -MISTIMING, MISTIMING);
    bot->reaction = random_between(random, QUICKEST_REACTION, SLOWEST_REACTION);
    if (random_below(random, 100) >= NOTICES_PERCENT) {
        bot->answer = ANSWER_NONE;
    }
}

// Once it has moved the hero, the footwork is its own to do.
static Spot way_back_in(const Sim *sim) {
    const Spot hero = sim->arena.fighters[SIDE_HERO].position;
    const Spot foe = sim->arena.fighters[SIDE_FOE].position;
    const bool wanted = sim->duel.steered && sim->arena.charge >= MILLI && foe.x - hero.x > NEAR;
    return (Spot){wanted, 0};
}

static void fight(HeroBot *bot, Random *random, const Sim *sim, CommandList *commands) {
    const Fighter *hero = &sim->arena.fighters[SIDE_HERO];
    const Fighter *foe = &sim->arena.fighters[SIDE_FOE];
    const WindowRow *hit = fighter_is_acting(foe) ? fighter_coming_hit(foe) : NULL;
    if (!hit) {
        hold_guard(bot, false, commands);
        hold_stick(bot, way_back_in(sim), commands);
        return;
    }
    if (bot->noticed != foe->run.serial) {
        notice(bot, random, &sim->arena, hit);
    }
    const Answer due =
        fighter_ticks_until(foe, hit->start) <= bot->lead ? bot->answer : ANSWER_NONE;
    const bool in_reach = foe->position.x - hero->position.x < hit->payload.reach + OUT_OF_REACH;
    hold_guard(bot, due == ANSWER_GUARD, commands);
    hold_stick(bot, (Spot){due == ANSWER_RETREAT && in_reach ? -1 : 0, 0}, commands);
    if (bot->answer == ANSWER_DODGE && dodge_timing(sim) != DODGE_EARLY && bot->reaction-- == 0) {
        hold_stick(bot, (Spot){0, dodge_sidestep(sim)}, commands);
        send_input(commands, COMMAND_PRESS, HERO_INPUT_DODGE);
        hold_stick(bot, (Spot){0, 0}, commands);
        bot->answer = ANSWER_NONE;
    }
}

static void wander(HeroBot *bot, Random *random, const Fighter *hero, CommandList *commands) {
    const int32_t x = random_between(random, -1, 1);
    const int32_t y = random_between(random, -1, 1);
    const bool strayed = abs(hero->position.x) > 4 * MILLI || abs(hero->position.y) > 2 * MILLI;
    const Spot home = {hero->position.x > 0 ? -1 : 1, hero->position.y > 0 ? -1 : 1};
    hold_stick(bot, strayed ? home : (Spot){x, y}, commands);
}

// In the yard it tries a little of everything.
static void practise(HeroBot *bot, Random *random, const Sim *sim, CommandList *commands) {
    const Fighter *hero = &sim->arena.fighters[SIDE_HERO];
    if (bot->pause-- > 0) {
        return;
    }
    bot->pause = random_between(random, 25, 70);
    if (fighter_is_dead(hero)) {
        send_number(commands, COMMAND_AGAIN, 0);
        return;
    }
    const int32_t whim = random_below(random, 12);
    hold_guard(bot, whim == 0, commands);
    wander(bot, random, hero, commands);
    switch (whim) {
    case 0: break;
    case 1: send_number(commands, COMMAND_WEAPON, random_below(random, WEAPON_COUNT)); break;
    case 2: send_number(commands, COMMAND_STANCE, random_below(random, stance_words.count)); break;
    case 3: send_number(commands, COMMAND_GAIT, random_below(random, gait_words.count)); break;
    case 4: send_number(commands, COMMAND_STRIKE, 0); break;
    default: send_input(commands, COMMAND_PRESS, whim < 8 ? HERO_INPUT_DODGE : HERO_INPUT_ATTACK);
    }
}

void hero_bot_play(HeroBot *bot, Random *random, const Sim *sim, CommandList *commands) {
    if (sim->screen == SCREEN_YARD) {
        practise(bot, random, sim, commands);
    } else if (bot->style != HERO_STYLE_HANDS_OFF) {
        fight(bot, random, sim, commands);
    }
}
