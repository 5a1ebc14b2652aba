// A seeded generator (SplitMix64). Each subsystem has its own, so that one's draws never shift
// another's.
#pragma once

#include <stdint.h>

typedef struct Random {
    uint64_t state;
} Random;

typedef enum RandomStream {
    RANDOM_ROUNDS,
    RANDOM_BOARD,
    RANDOM_ARENA,
    RANDOM_RUNES,
    RANDOM_BOT,
    RANDOM_VIEW,
} RandomStream;

#define RANDOM_STRIDE UINT64_C(0x9e3779b97f4a7c15)

static inline uint64_t random_mix(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

static inline Random random_seeded(uint64_t seed, RandomStream stream) {
    return (Random){random_mix(random_mix(seed) + (uint64_t)stream + 1)};
}

// Draw once in a statement: C leaves the order of two draws in one expression to the compiler.
static inline uint64_t random_next(Random *random) {
    random->state += RANDOM_STRIDE;
    return random_mix(random->state);
}

// What a run with this seed gives its first round.
static inline uint64_t random_first_round_seed(uint64_t seed) {
    Random rounds = random_seeded(seed, RANDOM_ROUNDS);
    return random_next(&rounds);
}

// Each factor is the inverse of one in random_mix.
static inline uint64_t random_unmix(uint64_t bits) {
    bits = (bits ^ (bits >> 31) ^ (bits >> 62)) * UINT64_C(0x319642b2d24d8ec3);
    bits = (bits ^ (bits >> 27) ^ (bits >> 54)) * UINT64_C(0x96de1b173f119089);
    return bits ^ (bits >> 30) ^ (bits >> 60);
}

// The seed of the run whose first round gets this one.
static inline uint64_t random_run_seed(uint64_t round_seed) {
    return random_unmix(random_unmix(random_unmix(round_seed) - RANDOM_STRIDE) - RANDOM_ROUNDS - 1);
}

// From 0 to limit - 1.
static inline int32_t random_below(Random *random, int32_t limit) {
    return (int32_t)(((random_next(random) >> 32) * (uint64_t)limit) >> 32);
}

// From low to high, both included.
static inline int32_t random_between(Random *random, int32_t low, int32_t high) {
    return low + random_below(random, high - low + 1);
}
