#include "sim/bot.h"

#include "sim/actions/hero.h"
#include "sim/sim.h"

#include <stdlib.h>

// The board

typedef struct Habits {
    Tick quickest; // to choose a move and make it
    Tick slowest;
    bool waits_for_rest; // before it begins to look
    int32_t glances;     // moves that it compares; 0 for all
} Habits;

static const Habits habits_of[] = {
    [BOARD_STYLE_CASUAL] = {90, 170, false, 6},
    [BOARD_STYLE_THOUGHTFUL] = {80, 140, true, 0},
    [BOARD_STYLE_HASTY] = {70, 130, false, 1},
};

static ValuedSwap best_of_a_few(const BoardSnapshot *snapshot, int32_t glances, Random *random) {
    SwapList list;
    finder_list(&snapshot->match, snapshot->busy, &list);
    ValuedSwap best = {0};
    for (int32_t i = 0; i < glances && list.count > 0; i++) {
        const Swap swap = list.items[random_below(random, list.count)];
        const int32_t points = finder_value(snapshot, swap);
        if (points > best.points) {
            best = (ValuedSwap){swap, points};
        }
    }
    return best;
}

void bot_swap(Bot *player, const Sim *sim, CommandList *commands) {
    BoardBot *bot = &player->board;
    Random *random = &player->random;
    const Habits *habits = &habits_of[bot->style];
    const Board *board = &sim->round.board;
    if (!sim->round.open || (habits->waits_for_rest && !board_is_at_rest(board))) {
        return;
    }
    if (bot->thinking == 0) {
        bot->thinking = random_between(random, habits->quickest, habits->slowest);
    }
    if (bot->thinking > 1) {
        bot->thinking--;
        return;
    }
    const BoardSnapshot snapshot = board_look(board);
    const ValuedSwap choice = habits->glances ? best_of_a_few(&snapshot, habits->glances, random)
                                              : finder_best(&snapshot);
    if (choice.points > 0) {
        command_list_add(commands, (Command){.kind = COMMAND_SWAP,
                                             .cells = {choice.swap.first, choice.swap.second}});
        bot->thinking = 0;
    }
}

// The hero

// A player's eyes are mostly on the board.
enum {
    NOTICES_PERCENT = 80,
    MISTIMING = 20, // ticks, either way
    QUICKEST_REACTION = 350 / TICK_MS,
    SLOWEST_REACTION = 750 / TICK_MS,
    WATCHFUL_NOTICES_PERCENT = 95,
    WATCHFUL_MISTIMING = 11,
    GUARD_LEAD = 21,
    PARRY_LEAD = 14,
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
    const bool leaps =
        arena->fighters[SIDE_FOE].run.choice.action->uses_root_motion || hit->payload.chase > 0;
    const Defence defence = blow_defence(&hit->payload);
    if (defence != DEFENCE_ANY) {
        return defence == DEFENCE_DODGE ? ANSWER_DODGE : ANSWER_GUARD;
    }
    if (hero->stamina >= GUARDING_STAMINA + stamina_from_thousandths(hit->payload.damage)) {
        return ANSWER_GUARD;
    }
    return has_room && !leaps && hit->payload.reach <= LONGEST_RETREAT ? ANSWER_RETREAT
                                                                       : ANSWER_DODGE;
}

static void notice(HeroBot *bot, Random *random, const Arena *arena, const WindowRow *hit) {
    bot->noticed = arena->fighters[SIDE_FOE].run.serial;
    bot->answer = bot->style == HERO_STYLE_DODGER ? ANSWER_DODGE : best_answer(arena, hit);
    const bool watchful = bot->style == HERO_STYLE_WATCHFUL;
    const Tick mistiming = watchful ? WATCHFUL_MISTIMING : MISTIMING;
    const Tick guard_lead = blow_defence(&hit->payload) == DEFENCE_PARRY ? PARRY_LEAD : GUARD_LEAD;
    bot->lead = (bot->answer == ANSWER_GUARD ? guard_lead : RETREAT_LEAD) +
                random_between(random, -mistiming, mistiming);
    bot->reaction = random_between(random, QUICKEST_REACTION, SLOWEST_REACTION);
    if (random_below(random, 100) >= (watchful ? WATCHFUL_NOTICES_PERCENT : NOTICES_PERCENT)) {
        bot->answer = ANSWER_NONE;
    }
}

// Once it has moved the hero, the footwork is its own to do.
static Spot way_back_in(const Sim *sim, bool steered) {
    const Spot hero = sim->arena.fighters[SIDE_HERO].position;
    const Spot foe = sim->arena.fighters[SIDE_FOE].position;
    const bool wanted = steered && sim->arena.charge >= MILLI && foe.x - hero.x > NEAR;
    return (Spot){wanted, 0};
}

void bot_fight(Bot *player, const Sim *sim, bool steered, CommandList *commands) {
    HeroBot *bot = &player->hero;
    if (bot->style == HERO_STYLE_HANDS_OFF) {
        return;
    }
    const Fighter *hero = &sim->arena.fighters[SIDE_HERO];
    const Fighter *foe = &sim->arena.fighters[SIDE_FOE];
    const WindowRow *hit = fighter_coming_hit(foe);
    if (!hit) {
        hold_guard(bot, false, commands);
        hold_stick(bot, way_back_in(sim, steered), commands);
        return;
    }
    if (bot->noticed != foe->run.serial) {
        notice(bot, &player->random, &sim->arena, hit);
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

void bot_practise(Bot *player, const Sim *sim, CommandList *commands) {
    HeroBot *bot = &player->hero;
    Random *random = &player->random;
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
    case 1:
        command_list_add(
            commands, command_weapon(sim, random_below(random, sim->tables->actions.weapon_count)));
        break;
    case 2: send_number(commands, COMMAND_STANCE, random_below(random, stance_words.count)); break;
    case 3: send_number(commands, COMMAND_GAIT, random_below(random, gait_words.count)); break;
    case 4: send_number(commands, COMMAND_STRIKE, 0); break;
    default: send_input(commands, COMMAND_PRESS, whim < 8 ? HERO_INPUT_DODGE : HERO_INPUT_ATTACK);
    }
}

// The rune board

enum { MOVE_TICKS = 45, TRIES = 12, ODDS = 12 };

// Tries a few places, and stops at the first that is free.
static Command choose_hover(Random *random, const RuneBoard *runes, const ShelfRune *rune) {
    Cell corner = {0, 0};
    int32_t turns = 0;
    for (int32_t i = 0; i < TRIES; i++) {
        corner.row = random_below(random, runes->grid.outline.rows);
        corner.column = random_below(random, runes->grid.outline.columns);
        turns = random_below(random, QUARTER_TURNS);
        if (rune_grid_check(&runes->grid, rune->row, corner, turns).answer == RUNE_VALID) {
            break;
        }
    }
    return runes_command(COMMAND_RUNE_HOVER, rune->place.id, corner, turns);
}

static Command choose(Random *random, const RuneBoard *runes) {
    const RuneHover *hover = &runes->hover;
    const int32_t whim = random_below(random, ODDS);
    if (runes->hovering && (hover->check.answer != RUNE_OUTSIDE || whim < ODDS / 3)) {
        return runes_command(COMMAND_RUNE_PLACE, hover->id, hover->corner, hover->turns);
    }
    if (runes->hovering) {
        return choose_hover(random, runes, runes_find(runes, hover->id));
    }
    const ShelfRune *rune = &runes->shelf[random_below(random, runes->shelf_count)];
    if (whim == 0) {
        return (Command){.kind = COMMAND_RUNE_UNDO};
    }
    if (rune->place.placed && whim < ODDS / 2) {
        return (Command){.kind = COMMAND_RUNE_REMOVE, .numbers = {rune->place.id}};
    }
    return choose_hover(random, runes, rune);
}

void bot_place_runes(Bot *bot, const Sim *sim, CommandList *commands) {
    if (sim->runes.shelf_count > 0 && sim->tick % MOVE_TICKS == MOVE_TICKS - 1) {
        command_list_add(commands, choose(&bot->random, &sim->runes));
    }
}

// From mode to mode

enum {
    READING_TICKS = 3 * TICKS_PER_SECOND, // on the title or a result
    VISIT_TICKS = 30 * TICKS_PER_SECOND,  // on a tour, in a mode that has no end
};

Bot bot_create(uint64_t seed, ModeId mode) {
    return (Bot){.random = random_seeded(seed, RANDOM_BOT), .touring = mode_of(mode)->is_home};
}

static ModeId next_on_tour(Bot *bot) {
    ModeId mode;
    do {
        mode = bot->next;
        bot->next = (bot->next + 1) % MODE_COUNT;
    } while (!mode_of(mode)->bot || mode_of(mode)->needs_level);
    return mode;
}

void bot_play(Bot *bot, const Sim *sim, CommandList *commands) {
    if (bot->openings != sim->openings || bot->finished != sim->finished) {
        bot->openings = sim->openings;
        bot->finished = sim->finished;
        bot->arrived = sim->tick;
        bot->board = (BoardBot){0};
        bot->hero = (HeroBot){0};
    }
    const Mode *mode = sim_mode(sim);
    const Tick stay = sim->tick - bot->arrived;
    if (sim->paused || ((mode->is_home || sim->finished) && stay < READING_TICKS)) {
        return;
    }
    if (mode->is_home) {
        command_list_add(commands, command_open((int32_t)next_on_tour(bot)));
    } else if (sim->finished || (bot->touring && mode->is_endless && stay >= VISIT_TICKS)) {
        command_list_add(commands, bot->touring ? command_open(MODE_TITLE)
                                                : (Command){.kind = COMMAND_AGAIN});
    } else if (mode->bot) {
        mode->bot(bot, sim, commands);
    }
}
