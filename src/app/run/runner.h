// One run of the game, without a window: the sim, the input in front of it, and the recorders
// beside it. A player, a replay and the bot all come through here, so they cannot differ.
#pragma once

#include "formats/replay.h"
#include "sim/bot.h"
#include "ui/input.h"

// A longer gap between frames is a stall or a suspend, and the time past this is dropped.
enum { CATCH_UP_US = 200000 };

// Turns elapsed time into whole steps, and keeps the remainder for the next frame. Starts zeroed.
typedef struct Pacer {
    int64_t ahead_us; // past the last step
} Pacer;

// What counts of the gap between two frames.
int64_t pacer_gap_us(int64_t then_us, int64_t now_us);
int32_t pacer_take_steps(Pacer *pacer, int64_t elapsed_us);

// For work that is done now and then rather than in each frame. Zeroed, it is due at once.
typedef struct Interval {
    int64_t next_ms;
} Interval;

bool interval_is_due(Interval *interval, int64_t now_ms, int64_t every_ms);

enum { RECORDER_CAPACITY = 3 };

// Told after each change, while the sim still holds its events. Embed it as a first member.
typedef struct Observer {
    void (*changed)(struct Observer *observer, bool stepped);
} Observer;

typedef struct Runner {
    Sim *sim;
    Tables *tables;
    Observer *observer;    // may be NULL
    Observer *scorer;      // likewise, and told first
    bool has_input;        // until a device has spoken, input sends no commands of its own
    bool progress_changed; // since the program last cleared this
    bool round_ended;      // likewise
    Command last_swap;
    Tick swapped_at;
    int32_t recorder_count;
    Input input;
    Recorder recorders[RECORDER_CAPACITY];
} Runner;

// Takes over `tables`, and puts them in `def`. NULL, with an error, when memory runs out.
Runner *runner_create(SimDef *def, Tables *tables, Errors *errors);
// Finishes its recordings. False if one that was asked for could not be written whole.
bool runner_destroy(Runner *run, Errors *errors);

// Before anything else is done with the run. `def` is the one that it was created from.
bool runner_record(Runner *run, const char *path, RecordingKind kind, const SimDef *def,
                   Errors *errors);
bool runner_flush(Runner *run, Errors *errors);

// Undoes what replayed input has done to the settings that belong to the machine.
void runner_take_machine_settings(Runner *run, const Settings *own);
void runner_apply(Runner *run, const Command *command);
void runner_handle(Runner *run, const RawInput *raw);
void runner_change_tables(Runner *run, Tables *tables);
void runner_let_bot_play(Runner *run, Bot *bot);
void runner_step(Runner *run);
