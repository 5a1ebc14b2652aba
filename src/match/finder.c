#include "match/finder.h"

BoardSnapshot finder_look(const Match *match, Mask unseen, Mask busy) {
    BoardSnapshot snapshot = {*match, busy};
    bitboard_erase(&snapshot.match.gems, unseen);
    snapshot.match.rules.new_gems = false;
    snapshot.match.rules.bonus_tenths = 0;
    snapshot.match.cascade = 0;
    return snapshot;
}

static void list_one_way(const BoardSnapshot *snapshot, Mask firsts, Cell way, SwapList *list) {
    const Mask specials = bitboard_specials(&snapshot->match.gems);
    for (Cell first; mask_take(&firsts, &first);) {
        const Swap swap = {first, {first.row + way.row, first.column + way.column}};
        const Mask cells = swap_cells(swap);
        if (mask_any(mask_and(cells, snapshot->busy))) {
            continue;
        }
        list->items[list->count++] = swap;
        if (!mask_any(mask_without(cells, specials))) {
            list->items[list->count++] = (Swap){swap.second, swap.first};
        }
    }
}

void finder_list(const BoardSnapshot *snapshot, SwapList *list) {
    const LegalSwaps legal = match_legal_swaps(&snapshot->match);
    list->count = 0;
    list_one_way(snapshot, legal.across, (Cell){0, 1}, list);
    list_one_way(snapshot, legal.down, (Cell){1, 0}, list);
}

int32_t finder_value(const BoardSnapshot *snapshot, Swap swap) {
    Match match = snapshot->match;
    return match_play(&match, swap);
}

// The first of those whose points, times `sign`, are highest.
static ValuedSwap find_extreme(const BoardSnapshot *snapshot, int32_t sign) {
    SwapList list;
    finder_list(snapshot, &list);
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
