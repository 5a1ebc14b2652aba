// One visitor names the state's fields. `state`, `trace`, `expect`, the hash and checkpoints all go
// through it, so a subsystem lists its fields once, and lists the same ones on every screen.
#pragma once

#include "base/basics.h"
#include "base/hash.h"

enum { FIELD_TEXT_CAPACITY = 8192, VISIT_MEMO_CAPACITY = 2048 };

typedef enum FieldKind {
    FIELD_DECIMAL, // printed without trailing zeros
    FIELD_FIXED,   // printed with all its decimals
    FIELD_BITS,    // printed in hexadecimal
    FIELD_TEXT,
} FieldKind;

typedef struct Field {
    const char *group; // the path is "group.name", or "name" when the group is NULL
    const char *name;
    FieldKind kind;
    int32_t decimals;
    int64_t number;
    uint64_t bits;
    const char *text; // one line; lasts only as long as the call
} Field;

// Embed this as the first member of a struct that holds what the visit gathers.
typedef struct Visitor {
    void (*see)(struct Visitor *visitor, const Field *field);
    const char *group; // of the fields that follow
    bool unused;       // they belong to a mode that is not open, and are not hashed or recorded

    // To follow one field through many ticks without working out the rest:
    bool picks;
    int32_t picked;
    int32_t index; // of the next field in this part of the state
    uint8_t *memo; // NULL, or VISIT_MEMO_CAPACITY bytes that last from one visit to the next
} Visitor;

// True, and goes past it, if the next field is not wanted.
static inline bool visit_skips(Visitor *visitor) {
    const bool skips = visitor->picks && visitor->index != visitor->picked;
    visitor->index += skips;
    return skips;
}

// The same, and also if the bytes that the field is made from are as they were at the last visit.
bool visit_skips_unchanged(Visitor *visitor, const void *source, size_t size);
void visit_field(Visitor *visitor, Field *field);

// These are macros so that a value is worked out only if it is wanted.
#define VISIT(visitor, ...) \
    (visit_skips(visitor) ? (void)0 : visit_field(visitor, &(Field){__VA_ARGS__}))
#define visit_integer(visitor, key, value) visit_decimal(visitor, key, value, 0)
// `value` counts units of 10^-places.
#define visit_decimal(visitor, key, value, places) \
    VISIT(visitor, .name = (key), .kind = FIELD_DECIMAL, .number = (value), .decimals = (places))
#define visit_fixed(visitor, key, value, places) \
    VISIT(visitor, .name = (key), .kind = FIELD_FIXED, .number = (value), .decimals = (places))
// For a generator's state, or a digest of what is too long to be worth reading.
#define visit_bits(visitor, key, value) \
    VISIT(visitor, .name = (key), .kind = FIELD_BITS, .bits = (value))
// Empty text shows as "-".
#define visit_text(visitor, key, value) \
    VISIT(visitor, .name = (key), .kind = FIELD_TEXT, .text = (value))
#define visit_flag(visitor, key, flag) visit_text(visitor, key, (flag) ? "true" : "false")
// A decimal that counts in the hash only while it is not 0.
void visit_extra(Visitor *visitor, const char *name, int64_t value, int32_t decimals);
// The caller gives the ids in ascending order, without repeats.
void visit_ids(Visitor *visitor, const char *name, const int32_t *ids, int32_t count);

uint64_t digest_add_field(uint64_t digest, const Field *field);
