// The bar beneath a replay. It has an Input of its own, whose commands go nowhere: it only says
// what the watcher wishes.
#pragma once

#include "sim/command.h"
#include "sim/ticks.h"
#include "ui/input.h"

enum { NO_SEEK = -1 };

typedef struct ViewerInput {
    Tick first; // the part of the replay that the bar spans
    Tick last;
    bool paused;
    int32_t doublings; // of the speed, from -2 to 4
    Tick seek_to;
    bool play_on;
    bool leave;
    Tick held_step; // how far the key that is down seeks, each time that it repeats
    int64_t repeat_in_us;
} ViewerInput;

#define viewer_input(input) INPUT_STATE(ViewerInput, input, SCREEN_VIEWER)

typedef struct ViewerLayout {
    Rect picture;
    Rect bar;
    Rect seek;
    Rect transport;
    Rect speed;
    Rect clock;
    Rect play_on;
    Rect leave;
} ViewerLayout;

void viewer_input_start(Input *input, const Sim *sim, Tick first, Tick last);
// Keys repeat by the real clock, since the sim's may be standing still.
void viewer_input_advance(Input *input, int64_t elapsed_us);
ViewerLayout viewer_layout(const Layout *layout);
int32_t viewer_speed_in_quarters(const ViewerInput *viewer);
