// Starts a game, and times its first full frame.
#pragma once

#include "desk.h"

#include <sys/types.h>

typedef struct Launch {
    pid_t process;
    WindowId window; // 0 if it showed none
    Rect area;
    // To the first picture that fills the window and has at least half as many colours as the one
    // that it settles on: neither a blank window nor a half-drawn one counts.
    double first_frame_ms;
} Launch;

// The desk must be empty and black.
Launch launch_game(const Desk *desk, char *const *command);
void launch_end(const Launch *launch);
