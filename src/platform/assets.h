// Where the game's own files are. A mod is a folder laid out in the same way, and comes first.
#pragma once

#include "platform/files.h"

typedef struct Assets {
    const char *shipped;
    const char *mod; // or NULL
} Assets;

extern const Words asset_folders; // that a mod may have

// `name` is as "clips/idle.clip". The mod's file if it has one, and otherwise the shipped one.
Path asset_path(Assets assets, const char *name);
// Whether `path`, as these give it, is the mod's.
bool asset_is_mods(Assets assets, const char *path);
// The same as asset_path for a picture, named without its ending. A mod's may be a bitmap.
Path asset_picture(Assets assets, const char *name);
// Those of the files with that ending under `folder` in `root`, as asset_path takes them.
void assets_add_names(PathList *names, const char *root, const char *folder, const char *ending,
                      Errors *errors);
// The path of each file with that ending under `folder`, in both, in natural order of their names
// there. A shipped file that the mod replaces is left out. Give the list to paths_free.
PathList assets_list(Assets assets, const char *folder, const char *ending, Errors *errors);
