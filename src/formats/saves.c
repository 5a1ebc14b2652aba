#include "formats/saves.h"

#include "base/text.h"
#include "formats/level_file.h"
#include "sim/runes/kit.h"
#include "sim/runes/shape.h"

#include <inttypes.h>
#include <string.h>

enum { LOCK_TIMEOUT_MS = 30, EXIT_TIMEOUT_MS = 1000 };
static const char lock_file[] = "saves.lock";
static const char signature[] = "gemreel-save";

typedef enum Finding {
    FINDING_SOUND,
    FINDING_MISSING,
    FINDING_UNREADABLE,
    FINDING_DAMAGED,
    FINDING_NEWER,
} Finding;

// The next line that is neither blank nor a comment; empty at the end.
static char *next_line(char **rest, FileLocation *where) {
    while (**rest) {
        char *line = text_trim(text_next_line(rest));
        where->line++;
        if (line[0] && line[0] != '#') {
            return line;
        }
    }
    return *rest;
}

static Finding parse(char *text, FileLocation where, SaveReader *reader, Errors *errors) {
    char *line = next_line(&text, &where);
    int64_t version = 0;
    if (!text_equal(text_next_word(&line), signature) || !text_to_integer(line, &version) ||
        version < 1) {
        error_at(errors, where, "a save starts with '%s %d'", signature, (int)reader->format);
        return FINDING_DAMAGED;
    }
    if (version > reader->format) {
        error_at(errors, where, "a newer Gemreel wrote this save, in format %" PRId64, version);
        return FINDING_NEWER;
    }
    for (line = next_line(&text, &where); text[0] && !text_equal(line, "end");
         line = next_line(&text, &where)) {
        if (!reader->read_line(reader, &(WordLine){line, where, errors})) {
            return FINDING_DAMAGED;
        }
    }
    if (!text_equal(line, "end") || next_line(&text, &where)[0]) {
        error_at(errors, where, "the save is cut short or run on: its last line must be 'end'");
        return FINDING_DAMAGED;
    }
    return FINDING_SOUND;
}

static Finding examine(const char *path, SaveReader *reader, Errors *errors) {
    reader->clear(reader);
    const FileKind kind = system_file_info(path).kind;
    if (kind == FILE_KIND_MISSING) {
        return FINDING_MISSING;
    }
    if (kind != FILE_KIND_PLAIN) {
        error_at(errors, (FileLocation){path, 0}, "cannot read it: it is not a file");
        return FINDING_UNREADABLE;
    }
    FILE *probe = fopen(path, "rb");
    if (!probe) {
        error_errno(errors, path, "open it");
        return FINDING_UNREADABLE;
    }
    fclose(probe);
    TextFile file;
    const Finding finding = text_file_read(path, SAVE_BYTE_LIMIT, &file, errors)
                                ? parse(file.text, (FileLocation){path, 0}, reader, errors)
                                : FINDING_DAMAGED;
    text_file_free(&file);
    if (finding != FINDING_SOUND) {
        reader->clear(reader);
    }
    return finding;
}

static bool set_aside(const char *path, const char *why, Errors *errors) {
    char aside[PATH_CAPACITY + 32];
    int32_t number = 0;
    do {
        snprintf(aside, sizeof aside, "%s.%s-%" PRId32, path, why, ++number);
    } while (system_file_info(aside).kind != FILE_KIND_MISSING);
    if (rename(path, aside) != 0) {
        return error_errno(errors, path, "set it aside");
    }
    error_at(errors, (FileLocation){path, 0}, "set aside as %s", path_name(aside));
    return true;
}

static FILE *open_lock(const char *folder, Errors *errors) {
    const Path path = path_join(folder, lock_file);
    if (system_file_info(path.text).kind == FILE_KIND_OTHER) {
        error_at(errors, (FileLocation){path.text, 0},
                 "cannot lock the saves: it is not a plain file");
        return NULL;
    }
    if (!make_folders(folder, errors)) {
        return NULL;
    }
    FILE *lock = fopen(path.text, "ab");
    if (!lock) {
        error_errno(errors, path.text, "lock the saves");
    }
    return lock;
}

static bool lock_within(FILE *lock, int32_t ms) {
    const int64_t deadline_ms = system_uptime_ms() + ms;
    while (!system_lock(lock)) {
        if (system_uptime_ms() >= deadline_ms) {
            return false;
        }
        system_sleep(1);
    }
    return true;
}

FILE *save_lock(const char *folder, bool exiting, Errors *errors) {
    FILE *lock = open_lock(folder, errors);
    if (!lock || lock_within(lock, LOCK_TIMEOUT_MS) || exiting) {
        return lock;
    }
    fclose(lock);
    error_at(errors, (FileLocation){path_join(folder, lock_file).text, 0},
             "another program holds it; the game will save when it is released");
    return NULL;
}

// Waits up to a second for the lock to be released.
static void save_await_lock(const char *folder) {
    const bool there = system_file_info(path_join(folder, lock_file).text).kind == FILE_KIND_PLAIN;
    FILE *lock = there ? open_lock(folder, &(Errors){0}) : NULL;
    if (lock) {
        lock_within(lock, EXIT_TIMEOUT_MS);
        fclose(lock);
    }
}

SaveState save_read(const char *path, SaveReader *reader, Errors *errors) {
    const Finding finding = examine(path, reader, errors);
    if (finding == FINDING_DAMAGED || finding == FINDING_NEWER) {
        const char *why = finding == FINDING_NEWER ? "newer" : "damaged";
        return set_aside(path, why, errors) ? SAVE_ABSENT : SAVE_BLOCKED;
    }
    return finding == FINDING_SOUND     ? SAVE_READ
           : finding == FINDING_MISSING ? SAVE_ABSENT
                                        : SAVE_BLOCKED;
}

SaveState save_load(const char *path, SaveReader *reader, Errors *errors) {
    const Finding finding = examine(path, reader, &(Errors){0});
    if (finding == FINDING_SOUND || finding == FINDING_MISSING) {
        return finding == FINDING_SOUND ? SAVE_READ : SAVE_ABSENT;
    }
    // Read again under the lock, since another copy may have put a valid file there by now.
    FILE *lock = save_lock(path_folder(path).text, false, errors);
    if (!lock) {
        return examine(path, reader, errors) == FINDING_SOUND ? SAVE_READ : SAVE_BLOCKED;
    }
    const SaveState state = save_read(path, reader, errors);
    fclose(lock);
    return state;
}

bool save_begin(Draft *draft, const char *path, int32_t format, Errors *errors) {
    if (!draft_begin(draft, path, errors)) {
        return false;
    }
    fprintf(draft->file, "%s %d\n", signature, (int)format);
    return true;
}

bool save_commit(Draft *draft, Errors *errors) {
    fputs("end\n", draft->file);
    return draft_commit(draft, errors);
}

typedef struct Mentions {
    FolderVisitor visitor;
    const char *folder;
    const char *save;
    const char *recording;
    bool found;
} Mentions;

static void look_for_mention(FolderVisitor *visitor, const char *name) {
    Mentions *mentions = (Mentions *)visitor;
    if (text_after(name, mentions->save)) {
        TextFile file;
        mentions->found |= !text_file_read(path_join(mentions->folder, name).text, SAVE_BYTE_LIMIT,
                                           &file, &(Errors){0}) ||
                           strstr(file.text, mentions->recording) != NULL;
        text_file_free(&file);
    }
}

bool save_mentions(const char *folder, const char *save, const char *recording) {
    Mentions mentions = {{look_for_mention}, folder, save, recording, false};
    return !system_list_folder(folder, &mentions.visitor) || mentions.found;
}

enum { COLOURS_MIN = 4, RUNE_CELL_MAX = SHAPE_SIDE_MAX - 1, MOVES_MAX = 1000000000 };
// Far enough below the top of an int64_t that no game can carry it over.
static const int64_t SCORE_MAX = INT64_C(1000000000000000);

typedef enum Entry { ENTRY_ZEN, ENTRY_RUNE, ENTRY_RUNG, ENTRY_DUE, ENTRY_BOOKMARK } Entry;
static const char *const entry_names[] = {"zen", "rune", "rung", "due", "bookmark"};
const char *const course_names[COURSE_COUNT] = {"journey", "puzzles"};
static const char *const due_names[] = {"board_lesson", "duel_lesson", "rune_gift"};

static bool take_bits(WordLine *line, const char *name, uint64_t *bits) {
    return text_to_hex(text_next_word(&line->rest), bits) ||
           error_at(line->errors, line->where, "%s must be up to 16 hexadecimal digits", name);
}

static bool read_zen(Progress *progress, WordLine *line) {
    ZenGame zen = {0};
    const char *flaw = gem_grid_from_text(text_next_word(&line->rest), &zen.grid);
    if (flaw || progress->zen.grid.rows) {
        return error_at(line->errors, line->where, "the Zen game: %s", flaw ? flaw : "given twice");
    }
    const bool read = line_take_number(line, "colours", COLOURS_MIN, COLOUR_COUNT, &zen.colours) &&
                      line_take_int64(line, "the score", 0, SCORE_MAX, &zen.score) &&
                      line_take_number(line, "moves", 0, MOVES_MAX, &zen.moves) &&
                      take_bits(line, "the generator", &zen.random.state) && line_is_over(line);
    if (read) {
        progress->zen = zen;
    }
    return read;
}

static bool read_bookmark(Progress *progress, WordLine *line) {
    Bookmark mark = {0};
    Match *match = &mark.match;
    int32_t course = 0;
    bool read = line_take_word(line, "the course", &(Words){course_names, COURSE_COUNT}, &course) &&
                take_bits(line, "the level", &mark.level) &&
                level_read_cells(text_next_word(&line->rest), match, line->where, line->errors) &&
                take_bits(line, "the generator", &match->dealer.random.state) &&
                line_take_int64(line, "the score", 0, SCORE_MAX, &mark.score) &&
                line_take_number(line, "moves", 1, LEVEL_MOVES_MAX, &match->moves_left);
    for (int32_t i = 0; i < GOAL_CAPACITY; i++) {
        read = read && line_take_number(line, "a goal", 0, MOVES_MAX, &match->goals[i].left);
    }
    read = read && line_is_over(line);
    if (read) {
        progress->bookmarks[course] = mark;
    }
    return read;
}

static bool read_rune(Progress *progress, WordLine *line) {
    OwnedRune rune = {0};
    if (!line_take_number(line, "a rune's id", 1, INT32_MAX, &rune.id)) {
        return false;
    }
    rune.placed = *line->rest != '\0';
    if (rune.placed &&
        !(line_take_number(line, "the row", 0, RUNE_CELL_MAX, &rune.cell.row) &&
          line_take_number(line, "the column", 0, RUNE_CELL_MAX, &rune.cell.column) &&
          line_take_number(line, "turns", 0, QUARTER_TURNS - 1, &rune.turns) &&
          line_is_over(line))) {
        return false;
    }
    if (rune_kit_find(&progress->runes, rune.id)) {
        return error_at(line->errors, line->where, "rune %" PRId32 " is given twice", rune.id);
    }
    return rune_kit_add(&progress->runes, rune) ||
           error_at(line->errors, line->where, "too many runes: the limit is %d", RUNE_LIMIT);
}

static bool read_rung(Progress *progress, WordLine *line) {
    int32_t rung = 0;
    const bool read = line_take_number(line, "rung", 0, RUNG_LIMIT, &rung) && line_is_over(line);
    progress->rung = read ? rung : progress->rung;
    return read;
}

static bool read_due(Progress *progress, WordLine *line) {
    bool *const flags[] = {&progress->board_lesson_due, &progress->duel_lesson_due,
                           &progress->rune_gift_due};
    int32_t index = 0;
    const bool read =
        line_take_word(line, "due", &(Words){due_names, COUNT_OF(due_names)}, &index) &&
        line_is_over(line);
    *flags[index] |= read;
    return read;
}

bool progress_read_line(Progress *progress, char *line, FileLocation where, Errors *errors) {
    static bool (*const readers[])(Progress *, WordLine *) = {[ENTRY_ZEN] = read_zen,
                                                              [ENTRY_RUNE] = read_rune,
                                                              [ENTRY_RUNG] = read_rung,
                                                              [ENTRY_DUE] = read_due,
                                                              [ENTRY_BOOKMARK] = read_bookmark};
    int32_t entry = 0;
    return read_word(text_next_word(&line), "progress",
                     &(Words){entry_names, COUNT_OF(entry_names)}, &entry, where, errors) &&
           readers[entry](progress, &(WordLine){line, where, errors});
}

static void write_zen(const ZenGame *zen, const char *prefix, FILE *out) {
    char cells[GRID_TEXT_CAPACITY];
    gem_grid_to_text(&zen->grid, cells);
    fprintf(out, "%szen %s %" PRId32 " %" PRId64 " %" PRId32 " %016" PRIx64 "\n", prefix, cells,
            zen->colours, zen->score, zen->moves, zen->random.state);
}

static void write_bookmark(const Bookmark *mark, CourseId course, const char *prefix, FILE *out) {
    const Match *match = &mark->match;
    char cells[CELLS_TEXT_CAPACITY];
    level_write_cells(match, cells);
    fprintf(out, "%sbookmark %s %016" PRIx64 " %s %016" PRIx64 " %" PRId64 " %" PRId32, prefix,
            course_names[course], mark->level, cells, match->dealer.random.state, mark->score,
            match->moves_left);
    for (int32_t i = 0; i < GOAL_CAPACITY; i++) {
        fprintf(out, " %" PRId32, match->goals[i].left);
    }
    fputc('\n', out);
}

static void write_rune(const OwnedRune *rune, const char *prefix, FILE *out) {
    fprintf(out, "%srune %" PRId32, prefix, rune->id);
    if (rune->placed) {
        fprintf(out, " %" PRId32 " %" PRId32 " %" PRId32, rune->cell.row, rune->cell.column,
                rune->turns);
    }
    fputc('\n', out);
}

void progress_write(const Progress *progress, const char *prefix, FILE *out) {
    if (progress->zen.grid.rows) {
        write_zen(&progress->zen, prefix, out);
    }
    for (CourseId course = 0; course < COURSE_COUNT; course++) {
        if (progress->bookmarks[course].match.rows) {
            write_bookmark(&progress->bookmarks[course], course, prefix, out);
        }
    }
    if (progress->rung) {
        fprintf(out, "%srung %" PRId32 "\n", prefix, progress->rung);
    }
    for (int32_t i = 0; i < progress->runes.count; i++) {
        write_rune(&progress->runes.owned[i], prefix, out);
    }
    const bool flags[] = {progress->board_lesson_due, progress->duel_lesson_due,
                          progress->rune_gift_due};
    for (int32_t i = 0; i < COUNT_OF(flags); i++) {
        if (flags[i]) {
            fprintf(out, "%sdue %s\n", prefix, due_names[i]);
        }
    }
}

enum { FORMAT = 1 };

static const char progress_file[] = "progress.save";
static const char zen_file[] = "zen.save";
static const char *const bookmark_files[COURSE_COUNT] = {"journey.save", "puzzles.save"};

typedef struct ProgressReader {
    SaveReader reader;
    Progress progress;
} ProgressReader;

static void clear(SaveReader *reader) {
    ((ProgressReader *)reader)->progress = (Progress){0};
}

static bool read_line(SaveReader *reader, WordLine *line) {
    return progress_read_line(&((ProgressReader *)reader)->progress, line->rest, line->where,
                              line->errors);
}

void saves_load(Saves *saves, const char *folder, Progress *progress, Errors *errors) {
    ProgressReader disk = {.reader = {clear, read_line, FORMAT}};
    const SaveState state = save_load(path_join(folder, progress_file).text, &disk.reader, errors);
    *progress = disk.progress;
    if (state != SAVE_READ) {
        progress->board_lesson_due = progress->duel_lesson_due = progress->rune_gift_due = true;
    }
    // A game that could not be read must not be replaced by the new one that starts in its stead.
    saves->leave_zen =
        save_load(path_join(folder, zen_file).text, &disk.reader, errors) == SAVE_BLOCKED;
    progress->zen = disk.progress.zen;
    for (CourseId course = 0; course < COURSE_COUNT; course++) {
        save_load(path_join(folder, bookmark_files[course]).text, &disk.reader, errors);
        progress->bookmarks[course] = disk.progress.bookmarks[course];
    }
    saves->folder = path_join("", folder);
    saves->known = *progress;
    saves->exiting = false;
}

static bool zen_agrees(const ZenGame *a, const ZenGame *b) {
    bool same = a->grid.rows == b->grid.rows && a->grid.columns == b->grid.columns &&
                a->random.state == b->random.state && a->score == b->score &&
                a->colours == b->colours && a->moves == b->moves;
    for (int32_t row = 0; same && row < a->grid.rows; row++) {
        same = memcmp(a->grid.gems[row], b->grid.gems[row],
                      (size_t)a->grid.columns * sizeof(Gem)) == 0;
    }
    return same;
}

static bool bookmarks_agree(const Bookmark *a, const Bookmark *b) {
    return a->level == b->level && a->score == b->score &&
           a->match.moves_left == b->match.moves_left &&
           memcmp(&a->match.gems, &b->match.gems, sizeof a->match.gems) == 0;
}

// Whether each rune that is placed in `a` lies the same way in `b`.
static bool placed_alike(const RuneKit *a, const RuneKit *b) {
    for (const OwnedRune *rune = a->owned; rune < a->owned + a->count; rune++) {
        const OwnedRune *other = rune->placed ? rune_kit_find(b, rune->id) : rune;
        if (!other || !owned_rune_equal(rune, other)) {
            return false;
        }
    }
    return true;
}

static bool layouts_agree(const RuneKit *a, const RuneKit *b) {
    return placed_alike(a, b) && placed_alike(b, a);
}

// In all that progress.save holds.
static bool progress_agrees(const Progress *a, const Progress *b) {
    bool same = a->rung == b->rung && a->board_lesson_due == b->board_lesson_due &&
                a->duel_lesson_due == b->duel_lesson_due && a->rune_gift_due == b->rune_gift_due &&
                a->runes.count == b->runes.count;
    for (int32_t i = 0; same && i < a->runes.count; i++) {
        same = a->runes.owned[i].id == b->runes.owned[i].id;
    }
    return same && layouts_agree(&a->runes, &b->runes);
}

// A prize that was exchanged for another must not come back from the file.
static RuneKit without_dropped(RuneKit kit, const RuneKit *known, const RuneKit *mine) {
    for (int32_t i = 0; i < known->count; i++) {
        if (!rune_kit_find(mine, known->owned[i].id)) {
            rune_kit_drop(&kit, known->owned[i].id);
        }
    }
    return kit;
}

static Progress merge(const Progress *known, const Progress *mine, const Progress *disk) {
    const RuneKit stored = without_dropped(disk->runes, &known->runes, &mine->runes);
    return (Progress){
        .runes = layouts_agree(&known->runes, &mine->runes) ? rune_kit_merge(&stored, &mine->runes)
                                                            : rune_kit_merge(&mine->runes, &stored),
        .rung = clamp_i32(disk->rung + mine->rung - known->rung, 0, RUNG_LIMIT),
        .board_lesson_due = disk->board_lesson_due && mine->board_lesson_due,
        .duel_lesson_due = disk->duel_lesson_due && mine->duel_lesson_due,
        .rune_gift_due = disk->rune_gift_due && mine->rune_gift_due,
    };
}

static bool write_save(const char *path, const Progress *progress, Errors *errors) {
    Draft draft;
    if (!save_begin(&draft, path, FORMAT, errors)) {
        return false;
    }
    progress_write(progress, "", draft.file);
    return save_commit(&draft, errors);
}

static bool store_progress(Saves *saves, const Progress *mine, Errors *errors) {
    const Path path = path_join(saves->folder.text, progress_file);
    ProgressReader disk = {.reader = {clear, read_line, FORMAT}};
    const SaveState state = save_read(path.text, &disk.reader, errors);
    const Progress merged =
        merge(&saves->known, mine, state == SAVE_READ ? &disk.progress : &saves->known);
    const bool there = state == SAVE_READ && progress_agrees(&merged, &disk.progress);
    if (state == SAVE_BLOCKED || !(there || write_save(path.text, &merged, errors))) {
        return false;
    }
    const Progress before = saves->known;
    saves->known = *mine;
    saves->known.zen = before.zen;
    memcpy(saves->known.bookmarks, before.bookmarks, sizeof before.bookmarks);
    return true;
}

// Two games cannot be merged: the one last moved in is kept.
static bool store_zen(Saves *saves, const ZenGame *mine, Errors *errors) {
    const Path path = path_join(saves->folder.text, zen_file);
    ProgressReader disk = {.reader = {clear, read_line, FORMAT}};
    if (save_read(path.text, &disk.reader, errors) == SAVE_BLOCKED ||
        !(zen_agrees(mine, &disk.progress.zen) ||
          write_save(path.text, &(Progress){.zen = *mine}, errors))) {
        return false;
    }
    saves->known.zen = *mine;
    return true;
}

// Likewise. Finishing a level leaves another copy's half-played one alone.
static bool store_bookmark(Saves *saves, CourseId course, const Bookmark *mine, Errors *errors) {
    const Path path = path_join(saves->folder.text, bookmark_files[course]);
    Bookmark *known = &saves->known.bookmarks[course];
    ProgressReader disk = {.reader = {clear, read_line, FORMAT}};
    Progress wanted = {0};
    wanted.bookmarks[course] = *mine;
    if (save_read(path.text, &disk.reader, errors) == SAVE_BLOCKED) {
        return false;
    }
    const bool theirs = !mine->match.rows && disk.progress.bookmarks[course].level != known->level;
    if (!theirs && !write_save(path.text, &wanted, errors)) {
        return false;
    }
    *known = *mine;
    return true;
}

bool saves_store(Saves *saves, const Progress *progress, Errors *errors) {
    bool zen_stored = saves->leave_zen || zen_agrees(&saves->known.zen, &progress->zen);
    bool rest_stored = progress_agrees(&saves->known, progress);
    const Bookmark *marks = progress->bookmarks;
    bool marks_stored = true;
    for (CourseId id = 0; id < COURSE_COUNT; id++) {
        marks_stored &= bookmarks_agree(&saves->known.bookmarks[id], &marks[id]);
    }
    if (zen_stored && rest_stored && marks_stored) {
        return true;
    }
    FILE *lock = save_lock(saves->folder.text, saves->exiting, errors);
    if (lock) {
        zen_stored = zen_stored || store_zen(saves, &progress->zen, errors);
        rest_stored = rest_stored || store_progress(saves, progress, errors);
        marks_stored = true;
        for (CourseId id = 0; id < COURSE_COUNT; id++) {
            marks_stored &= bookmarks_agree(&saves->known.bookmarks[id], &marks[id]) ||
                            store_bookmark(saves, id, &marks[id], errors);
        }
        fclose(lock);
    }
    return zen_stored && rest_stored && marks_stored;
}

void saves_prepare_exit(Saves *saves) {
    save_await_lock(saves->folder.text);
    saves->exiting = true;
}
