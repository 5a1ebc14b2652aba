// Moves a second of the random player on one core: as `gemreel-sim rate` plays, dealing included,
// and on the plain level that the tests compare the rules with.
#include "formats/level_file.h"
#include "match/players.h"
#include "sim/plain_level.h"

#include <time.h>

enum { GAMES = 5000, PLAIN_GAMES = 50, PASSES = 7, LETTERS = 4096 };

// Plays a game, and gives the moves that it took.
typedef int32_t Player(const Level *level, uint64_t seed);

static uint8_t letters[LETTERS];

static int32_t play_on_planes(const Level *level, uint64_t seed) {
    Trial trial = trial_begin(level, SKILL_RANDOM, seed);
    while (trial.outcome == OUTCOME_PLAYING) {
        trial_move(&trial);
    }
    return trial.moves;
}

// It cannot shuffle, so a dead board ends its game.
static int32_t play_plainly(const Level *level, uint64_t seed) {
    Trial trial = trial_begin(level, SKILL_RANDOM, seed);
    PlainLevel plain = plain_level_from(&trial.match, (Script){letters, LETTERS});
    plain.letters_used = random_below(&trial.random, LETTERS);
    for (SwapList legal; plain_level_outcome(&plain) == OUTCOME_PLAYING; trial.moves++) {
        plain_level_legal_swaps(&plain, &legal);
        if (legal.count == 0) {
            break;
        }
        plain_level_move(&plain, legal.items[random_below(&trial.random, legal.count)]);
    }
    return trial.moves;
}

// Keeps the most moves to a second of processor time.
static void time_player(Player *player, const Level *level, int32_t games, double *best) {
    const clock_t before = clock();
    int64_t moves = 0;
    for (int32_t game = 0; game < games; game++) {
        moves += player(level, (uint64_t)game);
    }
    const double speed = (double)moves * CLOCKS_PER_SEC / (double)(clock() - before);
    *best = speed > *best ? speed : *best;
}

static void compare_on(const Level *level) {
    Random random = {1};
    for (int32_t i = 0; i < LETTERS; i++) {
        letters[i] = (uint8_t)random_below(&random, level->start.dealer.colours);
    }
    double planes = 0;
    double plain = 0;
    for (int32_t pass = 0; pass < PASSES; pass++) {
        time_player(play_on_planes, level, GAMES, &planes);
        time_player(play_plainly, level, PLAIN_GAMES, &plain);
    }
    printf("%-10s  bit planes %7.0f moves a second  plain %5.0f  %3.0fx\n", level->name, planes,
           plain, planes / plain);
}

int main(void) {
    static const char *const paths[] = {BENCH_SOURCE "/open.level", BENCH_SOURCE "/blockers.level"};
    for (int32_t i = 0; i < COUNT_OF(paths); i++) {
        Errors errors = {0};
        LevelReader reader;
        if (!level_file_read(paths[i], &reader, &errors)) {
            errors_report(&errors);
            return 2;
        }
        compare_on(&reader.level);
    }
    return 0;
}
