#include "app/game/course_files.h"

#include "formats/level_file.h"

#include <string.h>

// In the order of play.
static PathList find_levels(Assets assets, CourseId course, Errors *errors) {
    const Path folder = path_join("levels", course_names[course]);
    const PathList files = assets_list(assets, folder.text, ".level", errors);
    if (files.count == 0) {
        error_at(errors, (FileLocation){asset_path(assets, folder.text).text, 0},
                 "there is no .level file in this folder");
    }
    return files;
}

// "2-07-urn.level" is in the second. Any other stays in the region of the level before it.
static int32_t region_of(const char *path, int32_t before) {
    const char *name = path_name(path);
    const bool numbered = name[0] >= '1' && name[0] < '1' + REGION_COUNT && name[1] == '-';
    return numbered ? max_i32(name[0] - '1', before) : before;
}

// `level` is NULL for a duel.
static void add(Runner *run, const Standings *standings, int32_t region, const Level *level) {
    const Stage stage = {level ? *level : (Level){.name = ""}, .is_duel = !level, .region = region};
    const Standing *standing =
        &standings_find(standings, key_of_stage(course_shown(run->sim)->id, &stage))->standing;
    runner_apply(run, &(Command){level ? COMMAND_LIST : COMMAND_LAIR,
                                 {region + 1, standing->stars, standing->best, standing->losses,
                                  standing->skipped},
                                 .level = level});
}

static bool is_new(const PathList *files, const uint64_t *keys, int32_t index, Errors *errors) {
    for (int32_t i = 0; i < index; i++) {
        if (keys[i] == keys[index]) {
            return error_at(errors, (FileLocation){files->items[index], 0},
                            "left out: stars go by a level's name, and %s has the same",
                            files->items[i]);
        }
    }
    return true;
}

void course_files_list(Runner *run, Assets assets, const Standings *standings, Errors *errors) {
    enum { LEVELS_MAX = COURSE_CAPACITY - REGION_COUNT };
    const Course *course = course_shown(run->sim);
    const bool has_regions = course->id == COURSE_JOURNEY;
    PathList files = find_levels(assets, course->id, errors);
    uint64_t keys[LEVELS_MAX] = {0};
    int32_t region = 0;
    for (int32_t i = 0; i < min_i32(files.count, LEVELS_MAX); i++) {
        LevelReader reader;
        if (!level_file_read(files.items[i], &reader, errors)) {
            continue;
        }
        keys[i] = hash_text(key_of_level(course->id, &reader.level).text, false);
        if (is_new(&files, keys, i, errors)) {
            const int32_t next = has_regions ? region_of(files.items[i], region) : 0;
            if (next > region && course->count > 0) {
                add(run, standings, region, NULL);
            }
            region = next;
            add(run, standings, region, &reader.level);
        }
    }
    if (has_regions && course->count > 0) {
        add(run, standings, region, NULL);
    }
    if (files.count > LEVELS_MAX) {
        error_at(errors, (FileLocation){files.items[LEVELS_MAX], 0},
                 "left out with all after it: the limit is %d levels", LEVELS_MAX);
    }
    paths_free(&files);
    runner_apply(run, &(Command){COMMAND_OPEN, .numbers = {(int32_t)run->sim->mode}});
}

bool course_files_store(UserData *user_data, const Sim *sim, Errors *errors) {
    for (CourseId id = 0; id < COURSE_COUNT; id++) {
        const Course *course = course_of(sim, id);
        for (const Stage *stage = course->stages; stage < course->stages + course->count; stage++) {
            if (!stage->played) {
                continue;
            }
            SavedStanding news = {key_of_stage(id, stage), stage->standing, .tick = stage->best_at};
            memcpy(news.recording, user_data->recording, sizeof news.recording);
            if (!standings_merge(&user_data->standings, &news)) {
                return error_errno(errors, user_data->folder.text, "save the stars");
            }
        }
    }
    return standings_store(&user_data->saves, &user_data->standings, errors);
}
