// Plays the same game twice: with the game's own rules on bit planes, and by scanning an array.
// A move finds all legal swaps, makes one of them at random and resolves its cascade with refills.
// Exits 1 if the two games differ.
#include "board_scan.h"
#include "match/deal.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

enum { MOVES = 50000, PASSES = 7, SEED = 1 };

typedef struct Game {
    GemGrid end;
    int64_t legal_swaps;
} Game;

typedef Game Player(const GemGrid *start);

static Swap nth_swap(const LegalSwaps *legal, int32_t index, int32_t across) {
    const bool down = index >= across;
    const Cell first = mask_nth(down ? legal->down : legal->across, index - down * across);
    return (Swap){first, {first.row + down, first.column + !down}};
}

static Game play_on_planes(const GemGrid *start) {
    Game game = {0};
    Match match =
        match_create(start->rows, start->columns,
                     (Dealer){.random = random_seeded(SEED, RANDOM_BOT), .colours = COLOUR_COUNT});
    match.rules = (MatchRules){.new_gems = true, .calm_step = INT32_MAX}; // as the scan plays
    match.gems = bitboard_from_grid(start);
    for (int32_t move = 0; move < MOVES; move++) {
        const LegalSwaps legal = match_legal_swaps(&match);
        const int32_t across = mask_count(legal.across);
        const int32_t count = across + mask_count(legal.down);
        game.legal_swaps += count;
        if (count == 0) {
            match.gems = bitboard_from_grid(start);
            continue;
        }
        match_play(&match, nth_swap(&legal, random_below(&match.dealer.random, count), across));
    }
    game.end = match_grid(&match);
    return game;
}

static Game play_by_scanning(const GemGrid *start) {
    Game game = {.end = *start};
    Random random = random_seeded(SEED, RANDOM_BOT);
    ScanBoard first = {.side = start->rows};
    for (int32_t i = 0; i < BOARD_CELLS_MAX; i++) {
        const Cell cell = {i / BOARD_SIDE_MAX, i % BOARD_SIDE_MAX};
        first.colours[cell.row][cell.column] = start->gems[cell.row][cell.column].colour;
    }
    ScanBoard board = first;
    for (int32_t move = 0; move < MOVES; move++) {
        Swap swaps[2 * BOARD_CELLS_MAX];
        const int32_t count = scan_legal_swaps(&board, swaps);
        game.legal_swaps += count;
        if (count == 0) {
            board = first;
            continue;
        }
        scan_swap(&board, swaps[random_below(&random, count)]);
        while (scan_clear(&board, &random, COLOUR_COUNT)) {
        }
    }
    for (int32_t i = 0; i < BOARD_CELLS_MAX; i++) {
        const Cell cell = {i / BOARD_SIDE_MAX, i % BOARD_SIDE_MAX};
        game.end.gems[cell.row][cell.column].colour = board.colours[cell.row][cell.column];
    }
    return game;
}

// Keeps the least processor time, in nanoseconds a move.
static Game time_player(Player *player, const GemGrid *start, double *best) {
    const clock_t before = clock();
    const Game game = player(start);
    const double taken = (double)(clock() - before) * 1e9 / CLOCKS_PER_SEC / MOVES;
    *best = *best == 0 || taken < *best ? taken : *best;
    return game;
}

static bool compare_on(int32_t side) {
    Match match = match_create(
        side, side, (Dealer){.random = random_seeded(SEED, RANDOM_BOARD), .colours = COLOUR_COUNT});
    deal_anew(&match, match.terrain.cells);
    const GemGrid start = match_grid(&match);
    double planes = 0;
    double scan = 0;
    bool agree = true;
    for (int32_t pass = 0; pass < PASSES; pass++) {
        const Game ours = time_player(play_on_planes, &start, &planes);
        const Game theirs = time_player(play_by_scanning, &start, &scan);
        agree = agree && ours.legal_swaps == theirs.legal_swaps &&

                memcmp(ours.end.gems, theirs.end.gems, sizeof ours.end.gems) == 0;
    }
    printf("%2dx%-2d  bit planes %4.0f ns a move  array scan %5.0f ns  %4.1fx  %s\n", side, side,
           planes, scan, scan / planes, agree ? "same game" : "THE GAMES DIFFER");
    return agree;
}

int main(void) {
    const bool small = compare_on(8);
    const bool large = compare_on(BOARD_SIDE_MAX);
    return small && large ? 0 : 1;
}
