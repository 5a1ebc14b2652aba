// A run that a person or the bot is playing now.
#pragma once

#include "app/game/level_preview.h"
#include "app/game/reloader.h"
#include "app/game/scorer.h"
#include "app/game/user_data.h"
#include "app/run/options.h"
#include "app/run/runner.h"

typedef struct Play {
    Presenter presenter;
    Pacer pacer;
    bool bot_plays;
    Bot bot;
    bool saves;   // never for the bot, nor when playing on from a replay
    bool reloads; // not when playing on, where the replay's settings and tables hold
    bool save_failed;
    UserData user_data;
    Scorer scorer; // only where it saves
    Reloader reloader;
    LevelPreview preview;
    bool keeps_saved_zen; // --seed plays Zen beside a game in progress
    int32_t warned;       // the sim's count of openings, when that was last reported
    int32_t listed;       // the same, when a course's levels were last looked for
    Interval kept;
    Interval dated;
    Interval scored;
} Play;

// A new run, as the options ask. NULL, with an error, if it cannot begin.
Play *play_start(const Options *options, Canvas *canvas, Errors *errors);
// Goes on from that tick of a replay. Its recording has the replay's part in it too. Only the
// program's first run is recorded to the files that the options name.
Play *play_on_from(const Options *options, const char *path, const ReplayDefaults *defaults,
                   Tick tick, bool first_run, Canvas *canvas, Errors *errors);
// Settles the round, saves, and finishes the recordings. False if one that was asked for is not
// whole.
bool play_finish(Play *play, Errors *errors);

// Plays a level file, or shows what is wrong with it.
void play_open_level(Play *play, const char *path);
void play_handle(Play *play, const RawInput *raw);
void play_advance(Play *play, int64_t elapsed_us);
// Once a frame, after its input: reloads, saves, and tells input what it needs of the machine.
void play_update(Play *play, Rect window, int64_t now_ms);
// Before a time without frames.
void play_flush(Play *play);
int64_t play_idle_us(const Play *play);
