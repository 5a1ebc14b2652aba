#include "input/runes/runes_page.h"

#include "input/input.h"

const PageRules runes_page = {0};
