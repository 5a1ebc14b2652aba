#include "formats/scores.h"

#include "formats/saves_file.h"
#include "formats/text.h"

#include <inttypes.h>
#include <string.h>

static const char scores_file[] = "scores.save";
static const char *const board_names[] = {"random", "daily"};

typedef struct ScoreReader {
    SaveReader reader;
    Scores scores;
} ScoreReader;

// A name from the file is opened as a replay, so it must not lead out of the recordings' folder.
static bool is_bare_name(const char *name) {
    return strlen(name) < SCORE_RECORDING_CAPACITY && !strpbrk(name, "/\\:\r\n") &&
           strcmp(name, "..") != 0;
}

static int32_t insert(Scores *scores, const Score *score) {
    int32_t at = scores->count;
    for (; at > 0 && scores->items[at - 1].score < score->score; at--) {
        if (at < SCORE_LIMIT) {
            scores->items[at] = scores->items[at - 1];
        }
    }
    if (at == SCORE_LIMIT) {
        return 0;
    }
    scores->items[at] = *score;
    scores->count = min_i32(scores->count + 1, SCORE_LIMIT);
    return at + 1;
}

static void clear(SaveReader *reader) {
    ((ScoreReader *)reader)->scores = (Scores){0};
}

static bool read_line(SaveReader *reader, char *line, Place place, Faults *faults) {
    Score score = {0};
    int64_t date = 0;
    int32_t board = 0;
    if (!text_equal(text_next_word(&line), "blitz")) {
        return fault(faults, place, "a score's line starts with 'blitz'");
    }
    if (!read_number(text_next_word(&line), (NumberRule){"the score", false, 1, INT64_MAX},
                     &score.score, place, faults) ||
        !read_number(text_next_word(&line), (NumberRule){"the date", false, 0, 99991231}, &date,
                     place, faults) ||
        !read_word(text_next_word(&line), "the board", &(Words){board_names, COUNT_OF(board_names)},
                   &board, place, faults) ||
        !read_number(text_next_word(&line), (NumberRule){"the tick", false, 0, INT64_MAX},
                     &score.tick, place, faults)) {
        return false;
    }
    if (!is_bare_name(line)) {
        return fault(faults, place, "the recording must be a file's name alone, not '%.60s'", line);
    }
    score.date = (int32_t)date;
    score.daily = board == 1;
    snprintf(score.recording, sizeof score.recording, "%s", line);
    insert(&((ScoreReader *)reader)->scores, &score);
    return true;
}

static bool write_scores(const char *path, const Scores *scores, Faults *faults) {
    Draft draft;
    if (!save_begin(&draft, path, faults)) {
        return false;
    }
    for (const Score *score = scores->items; score < scores->items + scores->count; score++) {
        const char *name = is_bare_name(score->recording) ? score->recording : "";
        fprintf(draft.file, "blitz %" PRId64 " %08" PRId32 " %s %" PRId64 "%s%s\n", score->score,
                score->date, board_names[score->daily], score->tick, name[0] ? " " : "", name);
    }
    return save_commit(&draft, faults);
}

void scores_load(const char *folder, Scores *scores, Faults *faults) {
    ScoreReader disk = {.reader = {clear, read_line}};
    save_load(path_join(folder, scores_file).text, &disk.reader, faults);
    *scores = disk.scores;
}

int32_t scores_add(const char *folder, const Score *score, Scores *scores, Faults *faults) {
    FILE *lock = save_lock(folder, faults);
    if (!lock) {
        return 0;
    }
    const Path path = path_join(folder, scores_file);
    ScoreReader disk = {.reader = {clear, read_line}};
    const bool open = save_read(path.text, &disk.reader, faults) != SAVE_BLOCKED;
    Scores added = disk.scores;
    const int32_t rank = open && score->score > 0 ? insert(&added, score) : 0;
    const bool saved = rank > 0 && write_scores(path.text, &added, faults);
    fclose(lock);
    *scores = saved ? added : disk.scores;
    return saved ? rank : 0;
}

typedef struct Mentions {
    FolderVisitor visitor;
    const char *folder;
    const char *recording;
    bool found;
} Mentions;

static void look_for_mention(FolderVisitor *visitor, const char *name) {
    Mentions *mentions = (Mentions *)visitor;
    if (text_after(name, scores_file)) {
        TextFile file;
        mentions->found |= !text_file_read(path_join(mentions->folder, name).text, SAVE_BYTE_LIMIT,
                                           &file, &(Faults){0}) ||
                           strstr(file.text, mentions->recording) != NULL;
        text_file_free(&file);
    }
}

bool scores_mention(const char *folder, const char *recording) {
    Mentions mentions = {{look_for_mention}, folder, recording, false};
    return !system_list_folder(folder, &mentions.visitor) || mentions.found;
}
