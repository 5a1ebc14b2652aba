// A level file that is being designed. It starts anew when it is saved, and the three players rate
// it a little in each frame.
#pragma once

#include "app/game/presenter.h"
#include "match/rating.h"
#include "platform/files.h"

// Starts zeroed, without a file.
typedef struct LevelPreview {
    Path path;
    Watch watch;
    Level level;    // the last good one
    int32_t serial; // the sim's count of levels, while it has this one
    Trial trial;
    int32_t trials; // begun
    Tally tallies[SKILL_COUNT];
} LevelPreview;

// Leaves the preview as it was if the file has an error.
bool level_preview_read(LevelPreview *preview, const char *path, Errors *errors);
// Opens the level that was read, unless the run began on it.
void level_preview_start(LevelPreview *preview, Presenter *presenter, bool open);
void level_preview_update(LevelPreview *preview, Presenter *presenter, int64_t now_ms);
bool level_preview_is_busy(const LevelPreview *preview, const Sim *sim);
