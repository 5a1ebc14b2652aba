/* A stable sort that allocates nothing. */
#pragma once

#include <stdint.h>

/* Orders `words` by their bits from SLOT_BITS up, and spoils the `count` words before them. */
void gr_sort(uint64_t *words, uint32_t count);
