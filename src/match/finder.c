#include "match/finder.h"

Sight finder_look(const Match *match, Mask unseen, Mask busy) {
    Sight sight = {*match, busy};
    bitboard_erase(&sight.match.gems, unseen);
    sight.match.rules.new_gems = false;
    sight.match.rules.bonus_tenths = 0;
    sight.match.cascade = 0;
    return sight;
}

static void list_one_way(const Sight *sight, Mask firsts, Cell way, SwapList *list) {
    const Mask specials = bitboard_specials(&sight->match.gems);
    for (Cell first; mask_take(&firsts, &first);) {
        const Swap swap = {first, {first.row + way.row, first.column + way.column}};
        const Mask cells = swap_cells(swap);
        if (mask_any(mask_and(cells, sight->busy))) {
            continue;
        }
        list->items[list->count++] = swap;
        if (!mask_any(mask_without(cells, specials))) {
            list->items[list->count++] = (Swap){swap.second, swap.first};
        }
    }
}

void finder_list(const Sight *sight, SwapList *list) {
    const LegalSwaps legal = match_legal_swaps(&sight->match);
    list->count = 0;
    list_one_way(sight, legal.across, (Cell){0, 1}, list);
    list_one_way(sight, legal.down, (Cell){1, 0}, list);
}

int32_t finder_value(const Sight *sight, Swap swap) {
    Match match = sight->match;
    return match_play(&match, swap);
}

// The first of those whose points, times `sign`, are highest.
static ValuedSwap find_extreme(const Sight *sight, int32_t sign) {
    SwapList list;
    finder_list(sight, &list);
    ValuedSwap found = {0};
    for (int32_t i = 0; i < list.count; i++) {
        const int32_t points = finder_value(sight, list.items[i]);
        if (points > 0 && (found.points == 0 || points * sign > found.points * sign)) {
            found = (ValuedSwap){list.items[i], points};
        }
    }
    return found;
}

ValuedSwap finder_best(const Sight *sight) {
    return find_extreme(sight, 1);
}

ValuedSwap finder_plainest(const Sight *sight) {
    return find_extreme(sight, -1);
}
