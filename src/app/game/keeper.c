#include "app/game/keeper.h"

#include <errno.h>
#include <string.h>
#include <time.h>

// A recording is named for when it began, in UTC, so that the order of names is that of age.
static const char name_pattern[] = "0000-00-00_00-00-00.000000Z.replay";

static Path recordings_folder(const Keeper *keeper) {
    return path_join(keeper->folder.text, "recordings");
}

Path keeper_recording_path(const Keeper *keeper, const char *name) {
    return path_join(recordings_folder(keeper).text, name);
}

void keeper_open(Keeper *keeper, const char *folder, Faults *faults) {
    keeper->folder = path_join("", folder);
    make_folders(recordings_folder(keeper).text, faults);
}

void keeper_load_scores(Keeper *keeper, Faults *faults) {
    scores_load(keeper->folder.text, &keeper->scores, faults);
}

void keeper_load(Keeper *keeper, bool seeded, Progress *progress, Faults *faults) {
    saves_load(&keeper->saves, keeper->folder.text, progress, faults);
    if (seeded && progress->zen.grid.rows > 0) {
        keeper->saves.leave_zen = true;
        progress->zen = (ZenGame){0};
    }
}

static void name_for_now(char name[SCORE_RECORDING_CAPACITY]) {
    struct timespec now = system_time();
    char second[32];
    strftime(second, sizeof second, "%Y-%m-%d_%H-%M-%S", gmtime(&now.tv_sec));
    snprintf(name, SCORE_RECORDING_CAPACITY, "%s.%06ldZ.replay", second, now.tv_nsec / 1000);
}

void keeper_record(Keeper *keeper, Runner *run, const SimDef *def, Faults *faults) {
    char name[SCORE_RECORDING_CAPACITY];
    name_for_now(name);
    if (runner_record(run, keeper_recording_path(keeper, name).text, RECORDING_OF_COMMANDS, def,
                      faults)) {
        memcpy(keeper->recording, name, sizeof name);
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
    const Keeper *keeper;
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
    const Keeper *keeper = pruner->keeper;
    const Path path = keeper_recording_path(keeper, name);
    if (is_ours(name) && strcmp(name, pruner->newest[0]) < 0 && !is_being_written(path.text) &&
        strcmp(name, keeper->recording) != 0 && !scores_mention(keeper->folder.text, name)) {
        remove(path.text);
    }
}

void keeper_prune(const Keeper *keeper) {
    const Path folder = recordings_folder(keeper);
    Pruner pruner = {{note_if_new}, .keeper = keeper};
    name_for_now(pruner.now);
    if (system_list_folder(folder.text, &pruner.visitor)) {
        pruner.visitor.see = delete_if_old;
        system_list_folder(folder.text, &pruner.visitor);
    }
}

void keeper_add_score(Keeper *keeper, const RoundEnd *round) {
    keeper->unsaved_count = min_i32(keeper->unsaved_count + 1, UNSAVED_SCORE_CAPACITY);
    Score *score = &keeper->unsaved[keeper->unsaved_count - 1];
    *score = (Score){
        .score = round->score,
        .date = round->daily ? round->daily : date_today(),
        .daily = round->daily != 0,
        .tick = round->opened_at,
        .board = round->board,
    };
    memcpy(score->recording, keeper->recording, sizeof score->recording);
}

int32_t keeper_store_scores(Keeper *keeper, Faults *faults) {
    int32_t rank = 0;
    while (keeper->unsaved_count > 0 &&
           (rank = (keeper->saves.exiting ? scores_add_at_exit : scores_add)(
                keeper->folder.text, keeper->unsaved, &keeper->scores, faults)) !=
               SCORE_NOT_SAVED) {
        memmove(keeper->unsaved, keeper->unsaved + 1,
                (size_t)--keeper->unsaved_count * sizeof(Score));
    }
    return rank;
}
