// The game in its window: a run being played, or a replay being watched, a frame at a time.
#pragma once

#include "app/game/devices.h"
#include "app/game/play.h"
#include "app/game/viewer.h"

// The first of `viewer`, `guest` and `own` that there is, is on screen; the others wait.
typedef struct Game {
    const Options *options;
    Canvas *canvas;
    Audio *audio;
    int32_t mod_changes; // that the audio has followed
    Devices devices;
    Settings config; // what --config gave, for replays
    Viewer *viewer;
    Play *guest; // playing on from a replay
    Play *own;   // NULL when the program was started on a replay

    int64_t frames;
    int64_t frame_us;  // when the last was drawn
    int64_t active_us; // of the last input, or change in the picture
    Language language;
    bool full_screen;
    bool in_page; // of a browser, which makes itself full screen
    bool over;
    bool failed;
    Errors errors;
} Game;

// The game does not own the canvas. Close it even if this fails.
bool game_open(Game *game, const Options *options, Canvas *canvas);
// Saves and finishes the recordings. False if anything went wrong, in which case it has been
// reported.
bool game_close(Game *game);

// Takes the steps that are due by `now_us` and then the events that have come, and draws. True if
// the picture changed.
bool game_frame(Game *game, int64_t now_us);
// How long it can sleep if no event comes: 0 while anything moves.
int64_t game_idle_us(const Game *game);
// The presenter that is on screen.
Presenter *game_presenter(const Game *game);

// Runs frames against the real clock until the game is over or told to quit: at the display's rate
// while anything moves, and asleep while nothing does.
void game_run(Game *game);
