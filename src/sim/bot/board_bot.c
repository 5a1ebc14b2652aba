#include "sim/bot/board_bot.h"

#include "sim/sim.h"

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

static ValuedSwap best_of_a_few(const Sight *sight, int32_t glances, Random *random) {
    SwapList list;
    finder_list(sight, &list);
    ValuedSwap best = {0};
    for (int32_t i = 0; i < glances && list.count > 0; i++) {
        const Swap swap = list.items[random_below(random, list.count)];
        const int32_t points = finder_value(sight, swap);
        if (points > best.points) {
            best = (ValuedSwap){swap, points};
        }
    }
    return best;
}

void board_bot_play(BoardBot *bot, Random *random, const Sim *sim, CommandList *commands) {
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
    const Sight sight = board_look(board);
    const ValuedSwap choice =
        habits->glances ? best_of_a_few(&sight, habits->glances, random) : finder_best(&sight);
    if (choice.points > 0) {
        command_list_add(commands, (Command){.kind = COMMAND_SWAP,
                                             .cells = {choice.swap.first, choice.swap.second}});
        bot->thinking = 0;
    }
}
