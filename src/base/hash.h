// Checksums that are the same on every machine. Recordings hold them, so they never change.
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include "base/random.h"

// Each folds one more value into a digest that starts at 0.
static inline uint64_t digest_add(uint64_t digest, int64_t value) {
    return random_mix(digest + UINT64_C(0x9e3779b97f4a7c15)) ^ (uint64_t)value;
}

static inline uint64_t digest_add_all(uint64_t digest, const int64_t *values, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        digest = digest_add(digest, values[i]);
    }
    return digest;
}

static inline uint64_t digest_add_text(uint64_t digest, const char *text) {
    uint64_t folded = UINT64_C(0xcbf29ce484222325); // FNV-1a
    for (; *text; text++) {
        folded = (folded ^ (uint8_t)*text) * UINT64_C(0x100000001b3);
    }
    return digest_add(digest ^ folded, 0);
}

#endif
