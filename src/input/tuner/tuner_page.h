// The carousel's tuner.
#ifndef INPUT_TUNER_TUNER_PAGE_H
#define INPUT_TUNER_TUNER_PAGE_H

#include "input/layout.h"
#include "input/page.h"

typedef struct TunerInput {
    int32_t ticks;
} TunerInput;

extern const PageRules tuner_page;

#endif
