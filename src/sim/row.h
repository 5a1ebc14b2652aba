// What the rows of every table have in common.
#ifndef SIM_ROW_H
#define SIM_ROW_H

#include "sim/actions/kinds.h"

// In a column of words that also takes `Any`.
enum { ANY_WORD = -1 };

// The first member of each kind of row.
typedef struct RowHead {
    int32_t id;
    int32_t line; // in its file
} RowHead;

// A name of the designer's own. `Any` has the key ANY_NAME.
typedef struct RowName {
    const char *text;
    NameKey key;
} RowName;

// Among rows of `size` bytes in ascending order of id; NULL if none has this one.
const void *row_find(const void *rows, int32_t count, size_t size, int32_t id);

#endif
