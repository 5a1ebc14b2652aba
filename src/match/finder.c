#include "match/finder.h"

BoardSnapshot finder_look(const Match *match, Mask unseen, Mask busy) {
    BoardSnapshot snapshot = {*match, busy};
    bitboard_erase(&snapshot.match.gems, unseen);
    snapshot.match.rules.new_gems = false;
    snapshot.match.rules.bonus_tenths = 0;
    snapshot.match.cascade = 0;
    return snapshot;
}

static void list_one_way(Mask firsts, Mask specials, Cell way, SwapList *list) {
    for (Cell first; mask_take(&firsts, &first);) {
        const Swap swap = {first, {first.row + way.row, first.column + way.column}};
        list->items[list->count++] = swap;
        if (mask_has(specials, swap.first) && mask_has(specials, swap.second)) {
            list->items[list->count++] = (Swap){swap.second, swap.first};
        }
    }
}

void finder_list(const Match *match, Mask busy, SwapList *list) {
    const LegalSwaps legal =
        bitboard_legal_swaps(&match->gems, mask_without(match_loose(match), busy));
    list->count = 0;
    list_one_way(legal.across, bitboard_specials(&match->gems), (Cell){0, 1}, list);
    list_one_way(legal.down, bitboard_specials(&match->gems), (Cell){1, 0}, list);
}

int32_t finder_value(const BoardSnapshot *snapshot, Swap swap) {
    Match match = snapshot->match;
    return match_play(&match, swap);
}

// The first of those whose points, times `sign`, are highest.
static ValuedSwap find_extreme(const BoardSnapshot *snapshot, int32_t sign) {
    SwapList list;
    finder_list(&snapshot->match, snapshot->busy, &list);
    ValuedSwap found = {0};
    for (int32_t i = 0; i < list.count; i++) {
        const int32_t points = finder_value(snapshot, list.items[i]);
        if (points > 0 && (found.points == 0 || points * sign > found.points * sign)) {
            found = (ValuedSwap){list.items[i], points};
        }
    }
    return found;
}

ValuedSwap finder_best(const BoardSnapshot *snapshot) {
    return find_extreme(snapshot, 1);
}

ValuedSwap finder_plainest(const BoardSnapshot *snapshot) {
    return find_extreme(snapshot, -1);
}
