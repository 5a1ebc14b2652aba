#include "platform/files.h"

#include "base/text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// A path too long to hold comes out empty, so that it cannot name some other file.
static Path path_from_parts(const char *first, const char *second, const char *third) {
    Path path;
    if (snprintf(path.text, sizeof path.text, "%s%s%s", first, second, third) >= PATH_CAPACITY) {
        path.text[0] = '\0';
    }
    return path;
}

Path path_join(const char *folder, const char *name) {
    if (system_is_absolute(name) || !folder[0]) {
        return path_from_parts("", "", name);
    }
    return path_from_parts(folder, system_is_separator(folder[strlen(folder) - 1]) ? "" : "/",
                           name);
}

const char *path_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !system_is_separator(name[-1])) {
        name--;
    }
    return name;
}

Path path_folder(const char *path) {
    const int length = (int)(path_name(path) - path);
    Path folder = {"."};
    if (length > 0) {
        snprintf(folder.text, sizeof folder.text, "%.*s", max_i32(1, length - 1), path);
    }
    return folder;
}

static Path full_path(const char *path) {
    const Path real = system_real_path(path);
    return path_join(system_real_path(path_folder(real.text).text).text, path_name(real.text));
}

bool paths_name_one_file(const char *a, const char *b) {
    return system_same_file(a, b) || strcmp(full_path(a).text, full_path(b).text) == 0;
}

bool path_is_inside(const char *path, const char *folder) {
    const Path start = system_real_path(folder);
    const Path full = full_path(path);
    const size_t length = strlen(start.text);
    return strncmp(full.text, start.text, length) == 0 && system_is_separator(full.text[length]);
}

Path path_relative(const char *from, const char *to) {
    const Path target = system_real_path(to);
    Path shared = system_real_path(from);
    Path way = {"."};
    for (size_t last = 0; strcmp(shared.text, target.text) != 0 &&
                          !path_is_inside(target.text, shared.text) &&
                          strlen(shared.text) != last;) {
        last = strlen(shared.text);
        shared = path_folder(shared.text);
        way = path_join(way.text, "..");
    }
    const char *rest =
        target.text + min_i32((int32_t)strlen(shared.text), (int32_t)strlen(target.text));
    way = path_join(way.text, rest + system_is_separator(rest[0]));
    return path_join("", way.text[2] ? way.text + 2 : ".");
}

bool make_folders(const char *path, Errors *errors) {
    const Path above = path_folder(path);
    const bool reachable = system_file_info(above.text).kind != FILE_KIND_MISSING ||
                           strlen(above.text) >= strlen(path) || make_folders(above.text, errors);
    return reachable && (system_make_folder(path) || error_errno(errors, path, "make the folder"));
}

static FileLocation location_of(const char *byte, const char *text, const char *path) {
    FileLocation where = {path, 1};
    for (; text < byte; text++) {
        where.line += text[0] == '\n' || (text[0] == '\r' && text[1] != '\n');
    }
    return where;
}

bool error_not_utf8(Errors *errors, FileLocation where) {
    return error_at(
        errors, where,
        "this line is not UTF-8; save the file as UTF-8 (in a spreadsheet, as CSV UTF-8 or .xlsx)");
}

int32_t text_start(const char *bytes, size_t size, const char *path, Errors *errors) {
    const char *nul = memchr(bytes, '\0', size);
    const bool marked_utf16 =
        size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0);
    if (marked_utf16 || nul) {
        error_at(errors, location_of(marked_utf16 ? bytes : nul, bytes, path),
                 "this is %s; save it as UTF-8", marked_utf16 ? "UTF-16" : "UTF-16 or not text");
        return -1;
    }
    return size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
}

// Until it ends, or has given `room` bytes in all.
static bool read_up_to(FILE *stream, const char *path, size_t room, int64_t deadline_ms,
                       TextFile *file, Errors *errors) {
    while (file->size < room && !feof(stream)) {
        if (deadline_ms && !system_await(stream, (int32_t)(deadline_ms - system_uptime_ms()))) {
            return error_at(errors, (FileLocation){path, 0},
                            "cannot read it: it is a pipe or a device, and did not end within %d s",
                            PIPE_TIMEOUT_MS / 1000);
        }
        clearerr(stream);
        file->size += fread(file->bytes + file->size, 1, room - file->size, stream);
        if (ferror(stream) && errno != EAGAIN) {
            return error_errno(errors, path, "read it");
        }
    }
    file->bytes[file->size] = '\0';
    return true;
}

static bool read_all(FILE *stream, const char *path, size_t limit, TextFile *file, Errors *errors) {
    const FileInfo info = system_file_info(path);
    const int64_t deadline_ms =
        info.kind == FILE_KIND_OTHER ? system_uptime_ms() + PIPE_TIMEOUT_MS : 0;
    // The size on disk is only a first guess: the file may be a pipe, or still growing.
    for (size_t room = (size_t)info.size + 1; !feof(stream); room *= 2) {
        room = room > limit ? limit + 1 : room;
        char *grown = realloc(file->bytes, room + 1);
        if (!grown) {
            return error_errno(errors, path, "read it");
        }
        file->bytes = grown;
        if (!read_up_to(stream, path, room, deadline_ms, file, errors)) {
            return false;
        }
        if (file->size > limit) {
            return error_at(errors, (FileLocation){path, 0}, "too large: the limit is %g MiB",
                            (double)limit / (1024.0 * 1024.0));
        }
    }
    return file->bytes != NULL;
}

bool text_stream_read(const char *path, size_t limit, TextFile *file, Errors *errors) {
    *file = (TextFile){0};
    FILE *stream = system_open_to_read(path);
    if (!stream) {
        return error_errno(errors, path, "open it");
    }
    const bool read = read_all(stream, path, limit, file, errors);
    fclose(stream);
    const int32_t start = read ? text_start(file->bytes, file->size, path, errors) : -1;
    const char *invalid = start < 0 ? NULL : utf8_find_invalid(file->bytes);
    if (invalid) {
        error_not_utf8(errors, location_of(invalid, file->bytes, path));
    }
    if (start < 0 || invalid) {
        text_file_free(file);
        return false;
    }
    file->text = file->bytes + start;
    return true;
}

bool text_file_read(const char *path, size_t limit, TextFile *file, Errors *errors) {
    if (system_file_info(path).kind == FILE_KIND_OTHER) {
        *file = (TextFile){0};
        error_at(errors, (FileLocation){path, 0}, "cannot read it: it is not a plain file");
        return false;
    }
    return text_stream_read(path, limit, file, errors);
}

void text_file_free(TextFile *file) {
    free(file->bytes);
    *file = (TextFile){0};
}

FILE *stream_create(const char *path, Errors *errors) {
    const int64_t deadline_ms = system_uptime_ms() + PIPE_TIMEOUT_MS;
    do {
        FILE *file = system_open_to_write(path);
        if (file) {
            return file;
        }
        if (errno != ENXIO) {
            error_errno(errors, path, "write it");
            return NULL;
        }
        system_sleep(10);
    } while (system_uptime_ms() < deadline_ms);
    error_at(errors, (FileLocation){path, 0},
             "cannot write it: it is a pipe or a device, and nothing opened it to read within %d s",
             PIPE_TIMEOUT_MS / 1000);
    return NULL;
}

bool draft_begin(Draft *draft, const char *path, Errors *errors) {
    const FileInfo old = system_file_info(path);
    if (old.kind == FILE_KIND_OTHER || system_is_read_only(path)) {
        error_at(errors, (FileLocation){path, 0}, "cannot write it: it is %s",
                 old.kind == FILE_KIND_OTHER ? "not a plain file" : "read-only");
        return false;
    }
    // Through any link, and under a name that another copy of the game cannot be using.
    draft->target = system_real_path(path);
    char ending[32];
    snprintf(ending, sizeof ending, ".%" PRId32 ".tmp", system_process_id());
    draft->temporary = path_from_parts(draft->target.text, ending, "");
    draft->file = fopen(draft->temporary.text, "wb");
    return draft->file || error_errno(errors, path, "write it");
}

bool draft_commit(Draft *draft, Errors *errors) {
    bool done = system_sync(draft->file) && !ferror(draft->file);
    done = fclose(draft->file) == 0 && done;
    done = done && system_replace(draft->temporary.text, draft->target.text);
    if (!done) {
        error_errno(errors, draft->target.text, "write it");
        remove(draft->temporary.text);
    }
    return done;
}

void draft_discard(Draft *draft) {
    fclose(draft->file);
    remove(draft->temporary.text);
}

static bool ends_line(const char *path, FileInfo info) {
    FILE *file = info.kind == FILE_KIND_PLAIN ? fopen(path, "rb") : NULL;
    if (!file) {
        return false;
    }
    const int last = fseek(file, -1, SEEK_END) == 0 ? fgetc(file) : EOF;
    fclose(file);
    return last == '\n' || last == '\r';
}

// An editor keeps a file's last line break, or its lack of one. So a file that has shrunk and lost
// it, or never had it and has shrunk by much, is probably still being written.
static bool looks_unfinished(const Watch *watch, const char *path, FileInfo info) {
    if (info.kind != FILE_KIND_PLAIN) {
        return info.kind == FILE_KIND_MISSING;
    }
    const int64_t whole = watch->read_ends_line ? watch->read.size : watch->read.size * 3 / 4;
    return info.size == 0 || (info.size < whole && !ends_line(path, info));
}

Watch watch_start(const char *path) {
    const FileInfo info = system_file_info(path);
    return (Watch){.read = info, .read_ends_line = ends_line(path, info), .seen = info.stamp};
}

bool watch_poll(Watch *watch, const char *path, int64_t now_ms) {
    const FileInfo info = system_file_info(path);
    // Opening a pipe a second time would wait for ever.
    if (info.kind == FILE_KIND_OTHER) {
        return false;
    }
    if (info.stamp != watch->seen) {
        watch->seen = info.stamp;
        watch->due_ms =
            now_ms + (looks_unfinished(watch, path, info) ? WATCH_TIMEOUT_MS : WATCH_SETTLE_MS);
    }
    if (info.stamp == watch->read.stamp || now_ms < watch->due_ms) {
        return false;
    }
    watch->read = info;
    watch->read_ends_line = ends_line(path, info);
    return true;
}

bool watch_is_pending(const Watch *watch) {
    return watch->seen != watch->read.stamp;
}

typedef struct Finder {
    FolderVisitor visitor;
    const char *folder;
    const char *ending;
    bool deep;
    PathList *list;
    Errors *errors;
} Finder;

void paths_add(PathList *list, const char *path, Errors *errors) {
    const bool full = (list->count & (list->count - 1)) == 0; // at each power of two
    char **items =
        full ? realloc(list->items, (size_t)(2 * list->count + 1) * sizeof *items) : list->items;
    char *copy = items ? malloc(strlen(path) + 1) : NULL;
    list->items = items ? items : list->items;
    if (copy) {
        items[list->count++] = memcpy(copy, path, strlen(path) + 1);
    } else {
        error_errno(errors, path, "list it");
    }
}

static void find_in(Finder finder) {
    if (!system_list_folder(finder.folder, &finder.visitor)) {
        error_errno(finder.errors, finder.folder, "list it");
    }
}

static void see_entry(FolderVisitor *visitor, const char *name) {
    Finder finder = *(Finder *)visitor;
    const Path path = path_join(finder.folder, name);
    if (name[0] == '.' || text_after(name, "~$")) { // the second is Excel's lock
        return;
    }
    if (finder.deep && system_file_info(path.text).kind == FILE_KIND_FOLDER) {
        // A link back up the tree would never end.
        const bool loops = text_after(path_join(system_real_path(finder.folder).text, "").text,
                                      path_join(system_real_path(path.text).text, "").text);
        finder.folder = path.text;
        if (!loops) {
            find_in(finder);
        }
    } else if (text_ends_with(name, finder.ending)) {
        paths_add(finder.list, path.text, finder.errors);
    }
}

static int compare_paths(const void *a, const void *b) {
    return text_compare_naturally(*(char *const *)a, *(char *const *)b);
}

void paths_sort(PathList *list) {
    if (list->count > 0) {
        qsort(list->items, (size_t)list->count, sizeof *list->items, compare_paths);
    }
}

void paths_add_under(PathList *list, const char *folder, const char *ending, Errors *errors) {
    find_in((Finder){{see_entry}, folder, ending, true, list, errors});
}

PathList paths_in(const char *folder, Errors *errors) {
    PathList list = {0};
    find_in((Finder){{see_entry}, folder, "", false, &list, errors});
    paths_sort(&list);
    return list;
}

bool paths_find(const char *path, const char *ending, PathList *list, Errors *errors) {
    const int32_t errors_before = errors->count;
    *list = (PathList){0};
    if (system_file_info(path).kind == FILE_KIND_FOLDER) {
        paths_add_under(list, path, ending, errors);
    } else {
        paths_add(list, path, errors);
    }
    paths_sort(list);
    if (list->count == 0 && errors->count == errors_before) {
        error_at(errors, (FileLocation){path, 0}, "there is no %s file in this folder", ending);
    }
    return errors->count == errors_before;
}

void paths_free(PathList *list) {
    for (int32_t i = 0; i < list->count; i++) {
        free(list->items[i]);
    }
    free(list->items);
    *list = (PathList){0};
}
