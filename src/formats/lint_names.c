// Files in a mod that the game never reads, because of a slip in their names.
#include "formats/lint.h"

#include "base/text.h"
#include "formats/table_files.h"

#include <stddef.h>
#include <string.h>

static const char cast[] = "art/cast/";

// Without any of its endings.
static Path stem_of(const char *name) {
    Path stem = path_join("", name);
    stem.text[path_name(name) - name + (ptrdiff_t)strcspn(path_name(name), ".")] = '\0';
    return stem;
}

static bool has(const char *root, const char *name) {
    return system_file_info(path_join(root, name).text).kind != FILE_KIND_MISSING;
}

// As a shipped file is, or by a name that the tables give.
static bool is_read(Assets assets, const char *name) {
    const Path stem = stem_of(name);
    const Path shipped = asset_picture((Assets){assets.shipped, NULL}, stem.text);
    if (text_after(name, "art/") && !text_after(name, cast) && has("", shipped.text)) {
        return strcmp(asset_picture(assets, stem.text).text, path_join(assets.mod, name).text) == 0;
    }
    return has(assets.shipped, name) || text_after(name, "art/cast/weapons/") ||
           (text_after(name, "art/scenery/") &&
            has(assets.mod, path_join("art/cast/arena", path_name(stem.text)).text));
}

// The cast's parts go by the same names in any folder.
static bool is_a_part(const char *name, const PathList *known) {
    const char *part = path_name(name);
    for (int32_t i = 0; text_after(name, cast) && i < known->count; i++) {
        if (text_after(known->items[i], cast) && strcmp(path_name(known->items[i]), part) == 0) {
            return true;
        }
    }
    return false;
}

// Empty if none is near. A bitmap among the cast is likely a texture, unless it has a part's name.
static Path nearest(const char *name, const PathList *known) {
    const Path stem = stem_of(name);
    Path best = {""};
    int32_t least = text_after(name, cast) && !text_ends_with(name, ".svg") ? 1 : INT32_MAX;
    for (int32_t i = 0; i < known->count; i++) {
        const char *other = known->items[i];
        const Path whole = text_after(name, cast) && text_after(other, cast)
                               ? path_join(path_folder(name).text, path_name(other))
                               : path_join("", other);
        const Path wanted = stem_of(whole.text);
        if (text_is_near(path_name(stem.text), path_name(wanted.text)) &&
            text_is_near(stem.text, wanted.text) && text_distance(stem.text, wanted.text) < least) {
            least = text_distance(stem.text, wanted.text);
            best = whole;
        }
    }
    return best;
}

// One that is near no known name, or lies beside the file that it resembles, may be what that was
// drawn from, or what an SVG links to.
static void lint_media(Assets assets, const char *folder, Errors *warnings) {
    PathList own = {0};
    PathList known = {0};
    assets_add_names(&own, assets.mod, folder, "", warnings);
    paths_sort(&own);
    for (int32_t i = 0; i < own.count; i++) {
        if (is_read(assets, own.items[i])) {
            continue;
        }
        if (known.count == 0) {
            paths_add(&known, "art/background.svg", warnings);
            assets_add_names(&known, assets.shipped, folder, "", warnings);
            paths_sort(&known);
        }
        if (is_a_part(own.items[i], &known)) {
            continue;
        }
        const Path meant = nearest(own.items[i], &known);
        const Path picture = asset_picture(assets, stem_of(meant.text).text);
        if (meant.text[0] && !has(assets.mod, meant.text) &&
            (text_after(meant.text, cast) || !asset_is_mods(assets, picture.text))) {
            error_at(warnings, (FileLocation){path_join(assets.mod, own.items[i]).text, 0},
                     "unused: nothing has this name%s", text_suggestion(meant.text).text);
        }
    }
    paths_free(&own);
    paths_free(&known);
}

// Some editors add an ending, which some systems hide.
static void lint_ending(const char *mod, const char *folder, const char *ending, Errors *warnings) {
    PathList own = {0};
    assets_add_names(&own, mod, folder, ending, warnings);
    paths_sort(&own);
    for (int32_t i = 0; i < own.count; i++) {
        error_at(warnings, (FileLocation){path_join(mod, own.items[i]).text, 0},
                 "unused: take .txt off its name");
    }
    paths_free(&own);
}

static void lint_layout(const char *mod, Errors *warnings) {
    PathList paths = paths_in(mod, warnings);
    for (int32_t i = 0; i < paths.count; i++) {
        const char *name = path_name(paths.items[i]);
        const char *meant = text_nearest(name, &asset_folders);
        if ((meant && strcmp(meant, name) != 0) || is_spreadsheet(name) ||
            text_ends_with(name, ".clip") || text_ends_with(name, ".level")) {
            error_at(warnings, (FileLocation){paths.items[i], 0},
                     "unused: a mod's files go in %s%s", text_from_words(&asset_folders).text,
                     text_suggestion(meant).text);
        }
    }
    paths_free(&paths);
}

void lint_names(Assets assets, Errors *warnings) {
    lint_layout(assets.mod, warnings);
    lint_media(assets, "art", warnings);
    lint_media(assets, "sounds", warnings);
    lint_ending(assets.mod, "clips", ".clip.txt", warnings);
    lint_ending(assets.mod, "levels", ".level.txt", warnings);
}
