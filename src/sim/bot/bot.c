#include "sim/bot/bot.h"

#include "sim/sim.h"

enum {
    READING_TICKS = 3 * TICKS_PER_SECOND, // on the title or a result
    VISIT_TICKS = 30 * TICKS_PER_SECOND,  // on a tour, in a mode that has no end
};

static const Screen tour[] = {SCREEN_BLITZ, SCREEN_ZEN, SCREEN_DUEL, SCREEN_RUNES, SCREEN_YARD};

Bot bot_create(uint64_t seed, Screen mode) {
    return (Bot){.random = random_seeded(seed, RANDOM_BOT), .touring = mode == SCREEN_TITLE};
}

static Command open_command(Screen mode) {
    return (Command){.kind = COMMAND_OPEN, .numbers = {(int32_t)mode}};
}

static bool moves_on(Bot *bot, const Sim *sim, CommandList *commands) {
    const Tick stay = sim->tick - bot->arrived;
    const bool ends_by_itself = sim->screen == SCREEN_BLITZ || sim->screen == SCREEN_DUEL;
    if (sim->screen == SCREEN_TITLE && stay >= READING_TICKS) {
        command_list_add(commands, open_command(tour[bot->visits++ % COUNT_OF(tour)]));
    } else if (sim->screen == SCREEN_RESULT && stay >= READING_TICKS) {
        command_list_add(commands, bot->touring ? open_command(SCREEN_TITLE)
                                                : (Command){.kind = COMMAND_AGAIN});
    } else if (bot->touring && !ends_by_itself && stay >= VISIT_TICKS) {
        command_list_add(commands, open_command(SCREEN_TITLE));
    } else {
        return false;
    }
    return true;
}

void bot_play(Bot *bot, const Sim *sim, CommandList *commands) {
    if (bot->openings != sim->openings || bot->screen != sim->screen) {
        bot->openings = sim->openings;
        bot->screen = sim->screen;
        bot->arrived = sim->tick;
        bot->board = (BoardBot){0};
        bot->hero = (HeroBot){0};
    }
    if (sim->paused || moves_on(bot, sim, commands)) {
        return;
    }
    if (sim->screen == SCREEN_BLITZ || sim->screen == SCREEN_ZEN || sim->screen == SCREEN_DUEL) {
        board_bot_play(&bot->board, &bot->random, sim, commands);
    }
    if (sim->screen == SCREEN_DUEL || sim->screen == SCREEN_YARD) {
        hero_bot_play(&bot->hero, &bot->random, sim, commands);
    }
    if (sim->screen == SCREEN_RUNES) {
        rune_bot_play(&bot->random, sim, commands);
    }
}
