// What the page calls, once main has opened the game and returned.
#pragma once

#include "app/game/game.h"
#include "platform/browser.h"

BROWSER_CALLS bool page_is_open(void);
// For each frame of the display. False once the game is over.
BROWSER_CALLS bool page_frame(double now_ms);
// In the screen's own pixels.
BROWSER_CALLS void page_resize(int32_t width, int32_t height);
// When the browser has left it, or refused it.
BROWSER_CALLS void page_leave_full_screen(void);
// Pauses a round, and writes all that is unwritten.
BROWSER_CALLS void page_pause(void);
// Nothing may be called after it.
BROWSER_CALLS void page_close(void);
BROWSER_CALLS bool page_speaks_korean(void);

// The game shows what is wrong with a file that these are given.

// A replay or a level.
BROWSER_CALLS void page_open(const char *path);
// Takes the keys that the file has, and leaves the player's others.
BROWSER_CALLS bool page_add_settings(const char *path);
// Adds the saves in the current folder to the player's, and starts the game again with them.
BROWSER_CALLS bool page_add_saves(void);

// Writes the screen, its controls and the state to a file, for whatever drives the page.
BROWSER_CALLS void page_describe(const char *path);

// For this folder.
const Game *page_game(void);
void fingers_start(void);
