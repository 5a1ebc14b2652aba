#include "input/duel/yard_page.h"

#include "input/input.h"

const PageRules yard_page = {0};
