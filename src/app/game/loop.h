// The loop against the real clock: frames at the display's rate while anything moves, and sleep
// while nothing does.
#ifndef APP_GAME_LOOP_H
#define APP_GAME_LOOP_H

#include "app/game/game.h"

// From here on, SIGINT and SIGTERM end the loop as closing the window does.
void loop_catch_signals(void);
void loop_run(Game *game);

#endif
