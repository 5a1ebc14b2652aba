#include "formats/scores.h"

#include "base/text.h"
#include "formats/replay.h"
#include "formats/saves.h"
#include "formats/settings_text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { FORMAT = 2 };

static const char scores_file[] = "scores.save";
static const char *const board_names[] = {"random", "daily"};

typedef struct ScoreReader {
    SaveReader reader;
    const char *folder;
    Scores scores;
    bool headed; // a `board` line has come
    BoardKind board;
} ScoreReader;

bool recording_name_is_bare(const char *name) {
    return strlen(name) < SCORE_RECORDING_CAPACITY && !strpbrk(name, "/\\:\r\n") &&
           strcmp(name, "..") != 0;
}

static int32_t insert(TopTen *scores, const Score *score) {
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

static int32_t index_of(const Scores *scores, BoardKind board) {
    int32_t index = 0;
    while (index < scores->count && !board_kind_equal(scores->lists[index].items[0].board, board)) {
        index++;
    }
    return index;
}

const TopTen *scores_find(const Scores *scores, BoardKind board) {
    const int32_t index = scores ? index_of(scores, board) : 0;
    return scores && index < scores->count ? &scores->lists[index] : NULL;
}

int32_t scores_page_count(const Scores *scores, BoardKind first) {
    return (scores ? scores->count : 0) + !scores_find(scores, first);
}

BoardKind scores_page_board(const Scores *scores, BoardKind first, int32_t page) {
    page %= scores_page_count(scores, first);
    return page == 0 ? first
                     : scores->lists[page - (page <= index_of(scores, first))].items[0].board;
}

static int32_t file_score(Scores *scores, const Score *score, FileLocation where, Errors *errors) {
    const int32_t index = index_of(scores, score->board);
    if (index == SCORE_LIST_LIMIT) {
        error_at(errors, where, "too many kinds of board: the limit is %d", SCORE_LIST_LIMIT);
        return SCORE_NOT_SAVED;
    }
    if (index == scores->count) {
        TopTen *lists = realloc(scores->lists, (size_t)(index + 1) * sizeof *lists);
        if (!lists) {
            error_errno(errors, where.file, "read it");
            return SCORE_NOT_SAVED;
        }
        scores->lists = lists;
        lists[scores->count++].count = 0;
    }
    return insert(&scores->lists[index], score);
}

void scores_free(Scores *scores) {
    free(scores->lists);
    *scores = (Scores){0};
}

static void clear(SaveReader *reader) {
    scores_free(&((ScoreReader *)reader)->scores);
    ((ScoreReader *)reader)->headed = false;
}

// Format 1 had one list for all boards. A row of it is filed by the settings that its recording
// had when the round was opened, and without a recording as standard.
static BoardKind recorded_board(const char *folder, const Score *score) {
    Settings defaults;
    settings_reset(&defaults);
    Errors ignored = {0};
    const Path path = path_join(path_join(folder, "recordings").text, score->recording);
    ReplayReader *replay =
        system_file_info(path.text).kind == FILE_KIND_PLAIN
            ? replay_open(path.text, &(ReplayDefaults){.settings = &defaults}, &ignored)
            : NULL;
    BoardKind board = board_kind_of(replay ? &replay->settings : &defaults);
    for (Entry entry; replay && replay_next(replay, &entry, &ignored) && !entry_is_last(&entry) &&
                      entry.tick <= score->tick;) {
        if (entry.kind == ENTRY_COMMAND && command_opens(&entry.command)) {
            board = board_kind_of(&replay->settings);
        }
    }
    replay_close(replay);
    return board;
}

// "rows=12 colours=4": the settings in which it differs from the standard board.
static bool read_board(ScoreReader *disk, char *line, FileLocation where, Errors *errors) {
    Settings settings;
    settings_reset(&settings);
    while (*line && !text_take(&line, "standard")) {
        char *key = text_next_word(&line);
        char *value = key + strcspn(key, "=");
        if (*value) {
            *value++ = '\0';
        }
        const SettingId id = setting_named("board", key);
        if (id == SETTING_COUNT) {
            return error_at(errors, where, "'%.60s' is not a key of [board]", key);
        }
        if (!setting_read(&settings, id, value, where, errors)) {
            return false;
        }
    }
    disk->headed = true;
    disk->board = board_kind_of(&settings);
    return expect_no_more(line, where, errors);
}

static void write_board(BoardKind board, FILE *out) {
    Settings settings;
    settings_reset(&settings);
    fputs(board_kind_equal(board, board_kind_standard()) ? "board standard" : "board", out);
    for (SettingId id = SETTING_ROWS; id <= SETTING_BLAST_MS; id++) {
        if (settings.values[id] != board_kind_value(board, id)) {
            settings.values[id] = board_kind_value(board, id);
            fprintf(out, " %s=%s", setting_spec(id)->key, setting_to_text(&settings, id).text);
        }
    }
    fputc('\n', out);
}

static bool read_line(SaveReader *reader, WordLine *line) {
    ScoreReader *disk = (ScoreReader *)reader;
    Score score = {0};
    int32_t board = 0;
    if (text_take(&line->rest, "board")) {
        return read_board(disk, line->rest, line->where, line->errors);
    }
    if (!text_take(&line->rest, "blitz")) {
        return error_at(line->errors, line->where, "a score's line starts with 'blitz' or 'board'");
    }
    if (!line_take_int64(line, "the score", 1, INT64_MAX, &score.score) ||
        !line_take_number(line, "the date", 0, LAST_DATE, &score.date) ||
        !line_take_word(line, "the board", &(Words){board_names, COUNT_OF(board_names)}, &board) ||
        !line_take_int64(line, "the tick", 0, INT64_MAX, &score.tick)) {
        return false;
    }
    if (!recording_name_is_bare(line->rest)) {
        return error_at(line->errors, line->where,
                        "the recording must be a file's name alone, not '%.60s'", line->rest);
    }
    score.daily = board == 1;
    snprintf(score.recording, sizeof score.recording, "%s", line->rest);
    score.board = disk->headed ? disk->board : recorded_board(disk->folder, &score);
    return file_score(&disk->scores, &score, line->where, line->errors) != SCORE_NOT_SAVED;
}

static bool write_scores(const char *path, const Scores *scores, Errors *errors) {
    Draft draft;
    if (!save_begin(&draft, path, FORMAT, errors)) {
        return false;
    }
    for (int32_t i = 0; i < scores->count; i++) {
        const TopTen *list = &scores->lists[i];
        write_board(list->items[0].board, draft.file);
        for (const Score *score = list->items; score < list->items + list->count; score++) {
            const char *name = recording_name_is_bare(score->recording) ? score->recording : "";
            fprintf(draft.file, "blitz %" PRId64 " %08" PRId32 " %s %" PRId64 "%s%s\n",
                    score->score, score->date, board_names[score->daily], score->tick,
                    name[0] ? " " : "", name);
        }
    }
    return save_commit(&draft, errors);
}

void scores_load(const char *folder, Scores *scores, Errors *errors) {
    ScoreReader disk = {.reader = {clear, read_line, FORMAT}, .folder = folder};
    save_load(path_join(folder, scores_file).text, &disk.reader, errors);
    scores_free(scores);
    *scores = disk.scores;
}

static int32_t add(const char *folder, bool exiting, const Score *score, Scores *scores,
                   Errors *errors) {
    FILE *lock = score->score > 0 ? save_lock(folder, exiting, errors) : NULL;
    if (!lock) {
        return score->score > 0 ? SCORE_NOT_SAVED : 0;
    }
    const Path path = path_join(folder, scores_file);
    ScoreReader disk = {.reader = {clear, read_line, FORMAT}, .folder = folder};
    int32_t rank = save_read(path.text, &disk.reader, errors) == SAVE_BLOCKED
                       ? SCORE_NOT_SAVED
                       : file_score(&disk.scores, score, (FileLocation){path.text, 0}, errors);
    if (rank > 0 && !write_scores(path.text, &disk.scores, errors)) {
        rank = SCORE_NOT_SAVED;
    }
    fclose(lock);
    if (rank == SCORE_NOT_SAVED) {
        scores_free(&disk.scores);
    } else {
        scores_free(scores);
        *scores = disk.scores;
    }
    return rank;
}

int32_t scores_add(const char *folder, const Score *score, Scores *scores, Errors *errors) {
    return add(folder, false, score, scores, errors);
}

int32_t scores_add_at_exit(const char *folder, const Score *score, Scores *scores, Errors *errors) {
    return add(folder, true, score, scores, errors);
}

bool scores_mention(const char *folder, const char *recording) {
    return save_mentions(folder, scores_file, recording);
}
