#include "app/game/user_data.h"

#include <SDL.h>
#include <errno.h>
#include <string.h>
#include <time.h>

// A recording is named for when it began, in UTC, so that the order of names is that of age.
static const char name_pattern[] = "0000-00-00_00-00-00.000000Z.replay";

Path user_data_folder(const Options *options) {
    const char *given = options->given[OPTION_USER_DIR];
    char *usual = given ? NULL : SDL_GetPrefPath("", "gemreel");
    const Path folder = path_join("", given ? given : usual ? usual : "");
    SDL_free(usual);
    return folder;
}

static Path recordings_folder(const UserData *user_data) {
    return path_join(user_data->folder.text, "recordings");
}

Path user_data_recording_path(const UserData *user_data, const char *name) {
    return path_join(recordings_folder(user_data).text, name);
}

void user_data_open(UserData *user_data, const char *folder, Errors *errors) {
    user_data->folder = path_join("", folder);
    make_folders(recordings_folder(user_data).text, errors);
}

void user_data_load_scores(UserData *user_data, Errors *errors) {
    scores_load(user_data->folder.text, &user_data->scores, errors);
}

void user_data_load(UserData *user_data, bool seeded, Progress *progress, Errors *errors) {
    saves_load(&user_data->saves, user_data->folder.text, progress, errors);
    standings_load(user_data->folder.text, &user_data->standings, errors);
    if (seeded && progress->zen.grid.rows > 0) {
        user_data->saves.leave_zen = true;
        progress->zen = (ZenGame){0};
    }
}

static void name_for_now(char name[SCORE_RECORDING_CAPACITY]) {
    struct timespec now = system_time();
    char second[32];
    strftime(second, sizeof second, "%Y-%m-%d_%H-%M-%S", gmtime(&now.tv_sec));
    snprintf(name, SCORE_RECORDING_CAPACITY, "%s.%06ldZ.replay", second, now.tv_nsec / 1000);
}

void user_data_record(UserData *user_data, Runner *run, const SimDef *def, Errors *errors) {
    char name[SCORE_RECORDING_CAPACITY];
    name_for_now(name);
    if (runner_record(run, user_data_recording_path(user_data, name).text, RECORDING_OF_COMMANDS,
                      def, errors)) {
        memcpy(user_data->recording, name, sizeof name);
        run->recorders[run->recorder_count - 1].unasked = true;
    }
}

// Only these are ever deleted: a recording that its user has renamed is theirs.
static bool is_ours(const char *name) {
    size_t i = 0;
    while (name_pattern[i] && (name_pattern[i] == '0' ? name[i] >= '0' && name[i] <= '9'
                                                      : name[i] == name_pattern[i])) {
        i++;
    }
    return !name_pattern[i] && !name[i];
}

typedef struct Pruner {
    FolderVisitor visitor;
    const UserData *user_data;
    char newest[RECORDINGS_KEPT][sizeof name_pattern]; // the oldest of them first
    char now[SCORE_RECORDING_CAPACITY];
} Pruner;

static void note_if_new(FolderVisitor *visitor, const char *name) {
    Pruner *pruner = (Pruner *)visitor;
    if (strcmp(name, pruner->now) > 0) {
        return; // a wrong clock named it, and it must not push real runs out
    }
    for (int32_t i = 0; i < RECORDINGS_KEPT && is_ours(name) && strcmp(name, pruner->newest[i]) > 0;
         i++) {
        if (i > 0) {
            memcpy(pruner->newest[i - 1], pruner->newest[i], sizeof name_pattern);
        }
        memcpy(pruner->newest[i], name, sizeof name_pattern);
    }
}

static bool is_being_written(const char *path) {
    FILE *file = system_open_to_read(path);
    if (!file) {
        return false;
    }
    const bool claimed_elsewhere = !system_claim(file) && errno == EWOULDBLOCK;
    fclose(file);
    return claimed_elsewhere;
}

static void delete_if_old(FolderVisitor *visitor, const char *name) {
    const Pruner *pruner = (Pruner *)visitor;
    const UserData *user_data = pruner->user_data;
    const Path path = user_data_recording_path(user_data, name);
    if (is_ours(name) && strcmp(name, pruner->newest[0]) < 0 && !is_being_written(path.text) &&
        strcmp(name, user_data->recording) != 0 &&
        !recording_is_of_a_best(user_data->folder.text, name)) {
        remove(path.text);
    }
}

void user_data_prune(const UserData *user_data) {
    const Path folder = recordings_folder(user_data);
    Pruner pruner = {{note_if_new}, .user_data = user_data};
    name_for_now(pruner.now);
    if (system_list_folder(folder.text, &pruner.visitor)) {
        pruner.visitor.see = delete_if_old;
        system_list_folder(folder.text, &pruner.visitor);
    }
}

void user_data_add_score(UserData *user_data, const RoundEnd *round) {
    user_data->unsaved_count = min_i32(user_data->unsaved_count + 1, UNSAVED_SCORE_CAPACITY);
    Score *score = &user_data->unsaved[user_data->unsaved_count - 1];
    *score = (Score){
        .score = round->score,
        .date = round->daily ? round->daily : date_today(),
        .daily = round->daily != 0,
        .tick = round->opened_at,
        .board = round->board,
    };
    memcpy(score->recording, user_data->recording, sizeof score->recording);
}

int32_t user_data_store_scores(UserData *user_data, Errors *errors) {
    int32_t rank = 0;
    while (user_data->unsaved_count > 0 &&
           (rank = (user_data->saves.exiting ? scores_add_at_exit : scores_add)(
                user_data->folder.text, user_data->unsaved, &user_data->scores, errors)) !=
               SCORE_NOT_SAVED) {
        memmove(user_data->unsaved, user_data->unsaved + 1,
                (size_t)--user_data->unsaved_count * sizeof(Score));
    }
    return rank;
}
