#include "platform/assets.h"

#include "base/text.h"

#include <string.h>

static const char *const folders[] = {"art", "cards", "clips", "levels", "sounds", "tables"};
const Words asset_folders = {folders, COUNT_OF(folders)};

Path asset_path(Assets assets, const char *name) {
    if (assets.mod) {
        const Path own = path_join(assets.mod, name);
        if (system_file_info(own.text).kind != FILE_KIND_MISSING) {
            return own;
        }
    }
    return path_join(assets.shipped, name);
}

bool asset_is_mods(Assets assets, const char *path) {
    const char *own = assets.mod ? text_after(path, path_join(assets.mod, "").text) : NULL;
    const char *shipped = text_after(path, path_join(assets.shipped, "").text);
    return own && (!shipped || own >= shipped); // one folder may be inside the other
}

Path asset_picture(Assets assets, const char *name) {
    static const char *const endings[] = {"svg", "png", "webp", "jpg", "jpeg"};
    Path file;
    for (int32_t i = assets.mod ? COUNT_OF(endings) - 1 : 0; i >= 0; i--) {
        snprintf(file.text, sizeof file.text, "%s.%s", name, endings[i]);
        if (i > 0 &&
            system_file_info(path_join(assets.mod, file.text).text).kind == FILE_KIND_PLAIN) {
            break;
        }
    }
    return asset_path(assets, file.text);
}

void assets_add_names(PathList *names, const char *root, const char *folder, const char *ending,
                      Errors *errors) {
    const Path path = path_join(root, folder);
    const int32_t first = names->count;
    if (system_file_info(path.text).kind == FILE_KIND_FOLDER) {
        paths_add_under(names, path.text, ending, errors);
    }
    for (int32_t i = first; i < names->count; i++) {
        const char *name = names->items[i] + strlen(path.text) - strlen(folder);
        memmove(names->items[i], name, strlen(name) + 1);
    }
}

PathList assets_list(Assets assets, const char *folder, const char *ending, Errors *errors) {
    PathList names = {0};
    assets_add_names(&names, assets.shipped, folder, ending, errors);
    if (assets.mod) {
        assets_add_names(&names, assets.mod, folder, ending, errors);
    }
    paths_sort(&names);
    PathList paths = {0};
    for (int32_t i = 0; i < names.count; i++) {
        if (i == 0 || strcmp(names.items[i], names.items[i - 1]) != 0) {
            paths_add(&paths, asset_path(assets, names.items[i]).text, errors);
        }
    }
    paths_free(&names);
    return paths;
}
