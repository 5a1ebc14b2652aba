// How a player fares at a level, over many games.
#pragma once

#include "match/players.h"

enum { RATING_MOVES_MAX = 3 * LEVEL_MOVES_MAX, SCORE_BUCKET = 500, SCORE_BUCKET_COUNT = 2000 };

// Starts zeroed.
typedef struct Tally {
    int64_t games;
    int64_t wins;
    int64_t moves;
} Tally;

// What a designer needs beyond the tally. Starts zeroed.
typedef struct Rating {
    Tally tally;
    int32_t won_at[RATING_MOVES_MAX + 1]; // games won with this many moves, past the limit too
    int32_t scores[SCORE_BUCKET_COUNT];   // of the wins, with their finales
} Rating;

// For a trial that is over.
void tally_add(Tally *tally, const Trial *trial);
// The same, and plays on: a win to the end of its finale, and a loss for up to twice its moves
// more.
void rating_add(Rating *rating, Trial *trial);
void rating_merge(Rating *rating, const Rating *other);

// The fewest moves within which this share of the games were won, or 0 if none would do.
int32_t rating_moves_for(const Rating *rating, int32_t percent);
// The score that this share of the wins stayed under, rounded down to a bucket.
int32_t rating_score_at(const Rating *rating, int32_t percent);
// In tenths, on average over the wins.
int32_t rating_moves_to_spare(const Rating *rating, int32_t limit);
