// One frame of a replay, as a PNG file. It needs no display.
#ifndef APP_GAME_SCREENSHOT_H
#define APP_GAME_SCREENSHOT_H

#include "app/run/options.h"

bool screenshot_write(const Options *options, Errors *errors);

#endif
