// Carrying runes between the inventory and the grid.
#ifndef INPUT_RUNES_RUNES_PAGE_H
#define INPUT_RUNES_RUNES_PAGE_H

#include "input/layout.h"
#include "input/page.h"

typedef struct RunesInput {
    int32_t ticks;
} RunesInput;

extern const PageRules runes_page;

#endif
