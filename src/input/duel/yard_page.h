// The yard's controls.
#ifndef INPUT_DUEL_YARD_PAGE_H
#define INPUT_DUEL_YARD_PAGE_H

#include "input/layout.h"
#include "input/page.h"

typedef struct YardInput {
    int32_t ticks;
} YardInput;

extern const PageRules yard_page;

#endif
