// Checksums that are the same on every machine. Recordings hold them, so they never change.
#pragma once

#include "base/basics.h"
#include "base/random.h"

// Each folds one more value into a digest that starts at 0.
static inline uint64_t digest_add(uint64_t digest, int64_t value) {
    return random_mix(digest + RANDOM_STRIDE) ^ (uint64_t)value;
}

static inline uint64_t digest_add_all(uint64_t digest, const int64_t *values, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        digest = digest_add(digest, values[i]);
    }
    return digest;
}

// FNV-1a.
static inline uint64_t hash_text(const char *text, bool ignoring_case) {
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (; *text; text++) {
        hash =
            (hash ^ (ignoring_case ? lower_case(*text) : (uint8_t)*text)) * UINT64_C(0x100000001b3);
    }
    return hash;
}

static inline uint64_t digest_add_text(uint64_t digest, const char *text) {
    return digest_add(digest ^ hash_text(text, false), 0);
}
