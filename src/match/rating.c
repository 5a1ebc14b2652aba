#include "match/rating.h"

void tally_add(Tally *tally, const Trial *trial) {
    tally->games++;
    tally->wins += trial->outcome == OUTCOME_WON;
    tally->moves += trial->moves;
}

void rating_add(Rating *rating, Trial *trial) {
    tally_add(&rating->tally, trial);
    if (trial->outcome == OUTCOME_WON) {
        const int64_t bucket = (trial->score + level_finale(&trial->match)) / SCORE_BUCKET;
        rating->scores[bucket < SCORE_BUCKET_COUNT ? bucket : SCORE_BUCKET_COUNT - 1]++;
    } else if (trial->match.moves_left == 0) {
        trial->match.moves_left = 2 * trial->moves;
        trial->outcome = level_rest(&trial->match);
        while (trial->outcome == OUTCOME_PLAYING) {
            trial_move(trial);
        }
    }
    rating->won_at[trial->moves] += trial->outcome == OUTCOME_WON;
}

void rating_merge(Rating *rating, const Rating *other) {
    rating->tally.games += other->tally.games;
    rating->tally.wins += other->tally.wins;
    rating->tally.moves += other->tally.moves;
    for (int32_t i = 0; i <= RATING_MOVES_MAX; i++) {
        rating->won_at[i] += other->won_at[i];
    }
    for (int32_t i = 0; i < SCORE_BUCKET_COUNT; i++) {
        rating->scores[i] += other->scores[i];
    }
}

// The first index up to which the counts make that share of the total, or 0.
static int32_t percentile(const int32_t *counts, int32_t size, int64_t total, int32_t percent) {
    int64_t sum = 0;
    for (int32_t i = 0; i < size; i++) {
        sum += counts[i];
        if (sum > 0 && sum * 100 >= total * percent) {
            return i;
        }
    }
    return 0;
}

int32_t rating_moves_for(const Rating *rating, int32_t percent) {
    return percentile(rating->won_at, LEVEL_MOVES_MAX + 1, rating->tally.games, percent);
}

int32_t rating_score_at(const Rating *rating, int32_t percent) {
    return percentile(rating->scores, SCORE_BUCKET_COUNT, rating->tally.wins, percent) *
           SCORE_BUCKET;
}

int32_t rating_moves_to_spare(const Rating *rating, int32_t limit) {
    int64_t spare = 0;
    for (int32_t moves = 0; moves <= limit; moves++) {
        spare += (int64_t)rating->won_at[moves] * (limit - moves);
    }
    return rating->tally.wins ? (int32_t)(spare * 10 / rating->tally.wins) : 0;
}
