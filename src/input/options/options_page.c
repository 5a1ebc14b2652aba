#include "input/options/options_page.h"

#include "input/input.h"

const PageRules options_page = {0};
