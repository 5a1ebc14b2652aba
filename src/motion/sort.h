/* A stable sort that allocates nothing. */
#pragma once

#include <stdint.h>

enum { KEY_SHIFT = 24 };

/* Orders `words` by their bits from KEY_SHIFT up, and spoils the `count` words before them. */
void gr_sort(uint64_t *words, uint32_t count);
