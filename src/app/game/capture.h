// A replay's frames as files: --screenshot, --compare and --export. It needs no display.
#pragma once

#include "app/run/options.h"

Status capture_replay(const Options *options, Errors *errors);
