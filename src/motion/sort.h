/* A stable sort that allocates nothing. */
#pragma once

#include <stdint.h>

/* Orders `entries` by their `keys`, which it spoils along with `count` more words after them. */
void gr_sort(uint32_t *entries, uint32_t *keys, uint32_t count);
