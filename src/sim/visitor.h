// One visitor names the state's fields. `state`, `trace`, `expect`, the hash and checkpoints all go
// through it, so a subsystem lists its fields once, and lists the same ones on every screen.
#pragma once

#include "base/basics.h"
#include "base/hash.h"

enum { FIELD_TEXT_CAPACITY = 8192 };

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
} Visitor;

void visit_integer(Visitor *visitor, const char *name, int64_t value);
// `value` counts units of 10^-decimals.
void visit_decimal(Visitor *visitor, const char *name, int64_t value, int32_t decimals);
void visit_fixed(Visitor *visitor, const char *name, int64_t value, int32_t decimals);
// For a generator's state, or a digest of what is too long to be worth reading.
void visit_bits(Visitor *visitor, const char *name, uint64_t bits);
void visit_flag(Visitor *visitor, const char *name, bool flag);
// Empty text shows as "-".
void visit_text(Visitor *visitor, const char *name, const char *text);
// The caller gives the ids in ascending order, without repeats.
void visit_ids(Visitor *visitor, const char *name, const int32_t *ids, int32_t count);

uint64_t digest_add_field(uint64_t digest, const Field *field);
