#include "input/tuner/tuner_page.h"

#include "input/input.h"

const PageRules tuner_page = {0};
