#include "match/solver.h"

#include "match/finder.h"
#include "match/players.h"

#include <stdlib.h>

// Puzzles: a depth-first search, deeper each time, which remembers the positions that lead nowhere.

enum { NO_WIN_AT_ALL = INT16_MAX, FIRST_TABLE_SIZE = 1024 };

// A position's 112-bit hash, with the moves within which it has no win.
typedef struct DeadEnd {
    uint64_t hash;
    uint64_t check : 48;
    uint64_t depth : 16; // 0 in an unused entry
} DeadEnd;

typedef struct Search {
    DeadEnd *table;
    size_t size; // a power of two
    size_t used;
    int64_t *positions;
    Solution *solution;
    Verdict verdict;
} Search;

static DeadEnd hash_position(const Match *match) {
    const Terrain *terrain = &match->terrain;
    const Mask *planes = match->gems.planes;
    const Mask masks[] = {planes[0],          planes[1],          planes[2],
                          planes[3],          planes[4],          terrain->chains,
                          terrain->crates[0], terrain->crates[1], terrain->crates[2],
                          terrain->ice[0],    terrain->ice[1]};
    uint64_t hash = 0;
    uint64_t check = 0;
    for (int32_t i = 0; i < COUNT_OF(masks); i++) {
        for (int32_t word = 0; word * COLUMNS_PER_WORD < match->columns; word++) {
            hash = digest_add(hash, (int64_t)masks[i].words[word]);
            check = digest_add(check + 1, (int64_t)masks[i].words[word]);
        }
    }
    for (int32_t i = 0; i < match->goal_count; i++) {
        hash = digest_add(hash, match->goals[i].left);
    }
    return (DeadEnd){random_mix(hash), random_mix(check) >> 16 & UINT64_C(0xffffffffffff), 0};
}

// Its entry, or the unused one where it belongs.
static DeadEnd *find_entry(DeadEnd *table, size_t size, DeadEnd position) {
    size_t at = (size_t)position.hash & (size - 1);
    while (table[at].depth &&
           (table[at].hash != position.hash || table[at].check != position.check)) {
        at = (at + 1) & (size - 1);
    }
    return &table[at];
}

static bool grow_table(Search *search) {
    const size_t size = search->size ? 2 * search->size : FIRST_TABLE_SIZE;
    DeadEnd *table = calloc(size, sizeof *table);
    if (!table) {
        return false;
    }
    for (size_t i = 0; i < search->size; i++) {
        if (search->table[i].depth) {
            *find_entry(table, size, search->table[i]) = search->table[i];
        }
    }
    free(search->table);
    search->table = table;
    search->size = size;
    return true;
}

static void remember(Search *search, DeadEnd position, int32_t depth) {
    if (search->used >= search->size / 4 * 3 && !grow_table(search)) {
        search->verdict = VERDICT_GAVE_UP;
        return;
    }
    DeadEnd *entry = find_entry(search->table, search->size, position);
    search->used += entry->depth == 0;
    *entry = position;
    entry->depth = (uint16_t)depth;
}

// Gives the moves within which there is no win: `depth` or more, unless it leaves a verdict.
static int32_t search_from(Search *search, const Match *match, int32_t made, int32_t depth) {
    const DeadEnd position = hash_position(match);
    const int32_t known = (int32_t)find_entry(search->table, search->size, position)->depth;
    if (known >= depth) {
        return known;
    }
    SwapList list;
    finder_list(match, (Mask){0}, &list);
    int32_t hopeless = NO_WIN_AT_ALL;
    for (int32_t i = 0; i < list.count && search->verdict == VERDICT_NONE; i++) {
        Match after = *match;
        match_play(&after, list.items[i]);
        search->solution->swaps[made] = list.items[i];
        if (match_goals_are_met(&after)) {
            search->solution->count = made + 1;
            search->verdict = VERDICT_SOLVED;
        } else if (--*search->positions < 0) {
            search->verdict = VERDICT_GAVE_UP;
        } else if (!match_is_dead(&after)) {
            const int32_t rest = depth > 1 ? search_from(search, &after, made + 1, depth - 1) : 0;
            hopeless = min_i32(hopeless, rest + 1);
        }
    }
    if (search->verdict == VERDICT_NONE) {
        remember(search, position, hopeless);
    }
    return hopeless;
}

static Verdict solve_puzzle(const Match *match, int64_t *positions, Solution *solution) {
    Search search = {.solution = solution};
    search.positions = positions;
    search.verdict = grow_table(&search) ? VERDICT_NONE : VERDICT_GAVE_UP;
    for (int32_t depth = 1; search.verdict == VERDICT_NONE && depth <= match->moves_left;) {
        depth = search_from(&search, match, 0, depth) + 1;
    }
    free(search.table);
    return search.verdict;
}

// Other levels: a beam search, which follows the most promising positions at each move.

typedef struct Candidate {
    int32_t distance;
    int32_t parent; // among those of the move before
    Swap swap;
} Candidate;

// `best` is in order, nearest first, and has room for `width`.
static void consider(Candidate *best, int32_t *count, int32_t width, Candidate candidate) {
    int32_t at = *count;
    for (; at > 0 && best[at - 1].distance > candidate.distance; at--) {
        if (at < width) {
            best[at] = best[at - 1];
        }
    }
    if (at < width) {
        best[at] = candidate;
        *count = min_i32(*count + 1, width);
    }
}

// `beams` has room for two of them, and `history` for one at each move.
static bool follow_beam(Match *beams, Candidate *history, int32_t width, Solution *solution) {
    int32_t count = 1;
    for (int32_t made = 0; count > 0 && beams[(size_t)(made % 2 * width)].moves_left > 0; made++) {
        const Match *beam = &beams[(size_t)(made % 2 * width)];
        Candidate *best = &history[(size_t)made * (size_t)width];
        int32_t found = 0;
        for (int32_t parent = 0; parent < count; parent++) {
            SwapList list;
            finder_list(&beam[parent], (Mask){0}, &list);
            for (int32_t i = 0; i < list.count; i++) {
                Match after = beam[parent];
                if (level_move(&after, list.items[i], &(int64_t){0}) != OUTCOME_LOST) {
                    consider(best, &found, width,
                             (Candidate){player_distance(&after), parent, list.items[i]});
                }
            }
        }
        for (count = 0; count < found; count++) {
            Match *next = &beams[(made + 1) % 2 * width + count];
            *next = beam[best[count].parent];
            if (level_move(next, best[count].swap, &(int64_t){0}) == OUTCOME_WON) {
                solution->count = made + 1;
                for (int32_t at = count; made >= 0; at = history[made-- * width + at].parent) {
                    solution->swaps[made] = history[made * width + at].swap;
                }
                return true;
            }
        }
    }
    return false;
}

static Verdict solve_by_beam(const Match *match, Solution *solution) {
    enum { NARROWEST = 4, WIDEST = 256 };
    Match *beams = calloc((size_t)2 * WIDEST, sizeof *beams);
    Candidate *history = calloc((size_t)WIDEST * LEVEL_MOVES_MAX, sizeof *history);
    Verdict verdict = beams && history ? VERDICT_NONE : VERDICT_GAVE_UP;
    for (int32_t width = NARROWEST; verdict == VERDICT_NONE && width <= WIDEST; width *= 8) {
        beams[0] = *match;
        verdict = follow_beam(beams, history, width, solution) ? VERDICT_SOLVED : VERDICT_NONE;
    }
    free(beams);
    free(history);
    return verdict;
}

Verdict solver_solve(const Match *match, int64_t *positions, Solution *solution) {
    solution->count = 0;
    return match->rules.new_gems ? solve_by_beam(match, solution)
                                 : solve_puzzle(match, positions, solution);
}
