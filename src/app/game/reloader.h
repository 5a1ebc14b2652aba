// The settings file, the tables and a mod while the game runs. A change is read whole and checked,
// and only then applied, as commands, so that the recording has it too.
#pragma once

#include "app/game/presenter.h"
#include "app/run/runner.h"
#include "platform/folder_watch.h"

typedef struct Reloader {
    Path settings_path;
    Settings saved; // the last good content of that file
    Watch settings_watch;
    TableSources sources;
    FolderWatch tables_watch;
    bool tables_failed;
    FolderWatch mod_watch; // all of a mod but its tables
    int32_t mod_changes;
    bool stale_courses[COURSE_COUNT]; // whose levels are to be listed again
    Interval mod_poll;
    Interval settings_poll;
    Interval tables_poll;
} Reloader;

// Leaves the defaults in `saved` if the file has an error.
void reloader_read_settings(Reloader *reloader, const char *path, Errors *errors);
// With an error in a replacement, gives the shipped tables. NULL if those have one too.
Tables *reloader_read_tables(Reloader *reloader, TableSources sources, Errors *errors);
// Shows what `gemreel-sim lint` would, if the run has a designer's own files.
void reloader_lint(const Reloader *reloader, Presenter *presenter);
void reloader_free(Reloader *reloader);
void reloader_poll(Reloader *reloader, Presenter *presenter, int64_t now_ms);
// Whether a file has changed and is about to be read, so that the loop should not sleep.
bool reloader_is_waiting(const Reloader *reloader);
// Writes what the tuner has changed, or else what the options have.
void reloader_save(Reloader *reloader, Presenter *presenter, bool from_tuner);
