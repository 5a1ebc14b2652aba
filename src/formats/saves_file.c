#include "formats/saves_file.h"

#include "base/text.h"

#include <inttypes.h>

enum { LOCK_PATIENCE_MS = 30, EXIT_PATIENCE_MS = 1000 };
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
        if (!reader->read_line(reader, line, where, errors)) {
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

FILE *save_lock(const char *folder, Errors *errors) {
    FILE *lock = open_lock(folder, errors);
    if (!lock || lock_within(lock, LOCK_PATIENCE_MS)) {
        return lock;
    }
    fclose(lock);
    error_at(errors, (FileLocation){path_join(folder, lock_file).text, 0},
             "another program holds it; the game will save when it lets go");
    return NULL;
}

FILE *save_lock_at_exit(const char *folder, Errors *errors) {
    FILE *lock = open_lock(folder, errors);
    if (lock) {
        lock_within(lock, LOCK_PATIENCE_MS);
    }
    return lock;
}

void save_await_lock(const char *folder) {
    const bool there = system_file_info(path_join(folder, lock_file).text).kind == FILE_KIND_PLAIN;
    FILE *lock = there ? open_lock(folder, &(Errors){0}) : NULL;
    if (lock) {
        lock_within(lock, EXIT_PATIENCE_MS);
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
    // Read again under the lock, since another copy may have put a sound file there by now.
    FILE *lock = save_lock(path_folder(path).text, errors);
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
