// Random raw input that finds its way to every page.
#pragma once

#include "app/run/runner.h"

// Does one thing: a key, a click on a control, a drag, a resize or a loss of focus.
void monkey_act(Runner *run, Random *random);
