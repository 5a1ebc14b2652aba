// SDL_ShowWindow waits for X11's window manager, which is time enough to draw a frame in.
#pragma once

#include <SDL.h>
#include <stdbool.h>

// Asks for a hidden window to be shown, and does not wait. SDL_ShowWindow must still follow, before
// any event is read. On other displays it does nothing, and gives false.
bool map_request_make(SDL_Window *window);
