/* A stable sort that allocates nothing. */
#pragma once

#include <stdint.h>

/* Orders `words` by their bits from SLOT_BITS up. It spoils those from `room` up to `words`, of
 * which there must be at least half as many. */
void gr_sort(uint64_t *words, uint32_t count, uint64_t *room);
