#include "app/game/keeper.h"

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

void keeper_record(Keeper *keeper, Runner *run, const SimDef *def, Faults *faults) {
    struct timespec now = system_time();
    char second[32];
    strftime(second, sizeof second, "%Y-%m-%d_%H-%M-%S", gmtime(&now.tv_sec));
    char name[SCORE_RECORDING_CAPACITY];
    snprintf(name, sizeof name, "%s.%06ldZ.replay", second, now.tv_nsec / 1000);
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
} Pruner;

static void note_if_new(FolderVisitor *visitor, const char *name) {
    Pruner *pruner = (Pruner *)visitor;
    for (int32_t i = 0; i < RECORDINGS_KEPT && is_ours(name) && strcmp(name, pruner->newest[i]) > 0;
         i++) {
        if (i > 0) {
            memcpy(pruner->newest[i - 1], pruner->newest[i], sizeof name_pattern);
        }
        memcpy(pruner->newest[i], name, sizeof name_pattern);
    }
}

static void delete_if_old(FolderVisitor *visitor, const char *name) {
    const Pruner *pruner = (Pruner *)visitor;
    const Keeper *keeper = pruner->keeper;
    if (is_ours(name) && strcmp(name, pruner->newest[0]) < 0 &&
        strcmp(name, keeper->recording) != 0 && !scores_mention(keeper->folder.text, name)) {
        remove(keeper_recording_path(keeper, name).text);
    }
}

void keeper_prune(const Keeper *keeper) {
    const Path folder = recordings_folder(keeper);
    Pruner pruner = {{note_if_new}, keeper, {""}};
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
           (rank = scores_add(keeper->folder.text, keeper->unsaved, &keeper->scores, faults)) !=
               SCORE_NOT_SAVED) {
        memmove(keeper->unsaved, keeper->unsaved + 1,
                (size_t)--keeper->unsaved_count * sizeof(Score));
    }
    return rank;
}
