// Where the game's own files are. A mod is a folder laid out in the same way, and comes first.
#pragma once

#include "platform/files.h"

typedef struct Assets {
    const char *shipped;
    const char *mod; // or NULL
} Assets;

// `name` is as "clips/idle.clip". The mod's file if it has one, and otherwise the shipped one.
Path asset_path(Assets assets, const char *name);
// The path of each file with that ending under `folder`, in both, in natural order of their names
// there. A shipped file that the mod replaces is left out. Give the list to paths_free.
PathList assets_list(Assets assets, const char *folder, const char *ending, Errors *errors);
