#include "platform/assets.h"

#include "base/text.h"

#include <string.h>

Path asset_path(Assets assets, const char *name) {
    if (assets.mod) {
        const Path own = path_join(assets.mod, name);
        if (system_file_info(own.text).kind != FILE_KIND_MISSING) {
            return own;
        }
    }
    return path_join(assets.shipped, name);
}

// The names come out as asset_path takes them.
static void add_names(PathList *names, const char *root, const char *folder, const char *ending,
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
    add_names(&names, assets.shipped, folder, ending, errors);
    if (assets.mod) {
        add_names(&names, assets.mod, folder, ending, errors);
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
