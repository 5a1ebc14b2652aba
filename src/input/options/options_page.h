// The options.
#ifndef INPUT_OPTIONS_OPTIONS_PAGE_H
#define INPUT_OPTIONS_OPTIONS_PAGE_H

#include "input/layout.h"
#include "input/page.h"

typedef struct OptionsInput {
    int32_t ticks;
} OptionsInput;

extern const PageRules options_page;

#endif
