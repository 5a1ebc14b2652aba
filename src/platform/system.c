#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#define _DEFAULT_SOURCE

#include "platform/system.h"

#include "base/hash.h"
#include "platform/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#if defined(_WIN32)
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#endif
#if defined(__APPLE__)
#include <mach-o/dyld.h>
#define st_ctim st_ctimespec
#endif

FileInfo system_file_info(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return (FileInfo){.kind = FILE_KIND_MISSING};
    }
    uint64_t stamp = digest_add(digest_add(0, status.st_size), (int64_t)status.st_ino);
    stamp = digest_add(digest_add(stamp, status.st_mtime), status.st_ctime);
#ifndef _WIN32
    stamp = digest_add(stamp, status.st_ctim.tv_nsec);
#endif
    const FileKind kind = S_ISREG(status.st_mode)   ? FILE_KIND_PLAIN
                          : S_ISDIR(status.st_mode) ? FILE_KIND_FOLDER
                                                    : FILE_KIND_OTHER;
    const bool read_only = (status.st_mode & 0222) == 0 || access(path, W_OK) != 0;
    return (FileInfo){kind, status.st_size, stamp, read_only};
}

bool system_list_folder(const char *path, FolderVisitor *visitor) {
    DIR *folder = opendir(path);
    if (!folder) {
        return false;
    }
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        visitor->see(visitor, entry->d_name);
    }
    closedir(folder);
    return true;
}

int32_t system_process_id(void) {
    return getpid();
}

struct timespec system_time(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return now;
}

int32_t date_today(void) {
    const time_t now = system_time().tv_sec;
    const struct tm *local = localtime(&now);
    return (local->tm_year + 1900) * 10000 + (local->tm_mon + 1) * 100 + local->tm_mday;
}

int64_t system_uptime_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void system_sleep(int32_t ms) {
    nanosleep(&(struct timespec){ms / 1000, ms % 1000 * 1000000L}, NULL);
}

bool system_same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_ino != 0 && // 0 on Windows
           first.st_ino == second.st_ino && first.st_dev == second.st_dev;
}

#ifdef _WIN32

bool system_make_folder(const char *path) {
    return mkdir(path) == 0 || system_file_info(path).kind == FILE_KIND_FOLDER;
}

bool system_sync(FILE *file) {
    return fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

bool system_replace(const char *from, const char *to) {
    errno = EACCES;
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
}

static bool lock_byte(FILE *file, OVERLAPPED *byte) {
    errno = EACCES;
    return LockFileEx((HANDLE)_get_osfhandle(_fileno(file)),
                      LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, byte);
}

bool system_lock(FILE *file) {
    return lock_byte(file, &(OVERLAPPED){0});
}

// Far past the end, since a locked byte cannot be read.
bool system_claim(FILE *file) {
    return lock_byte(file, &(OVERLAPPED){.OffsetHigh = 1});
}

FILE *system_open_to_read(const char *path) {
    return fopen(path, "rb");
}

bool system_await(FILE *file, int32_t ms) {
    (void)file;
    return ms > 0;
}

static bool resolve(const char *path, Path *real) {
    return _fullpath(real->text, path, sizeof real->text) != NULL;
}

#else

bool system_make_folder(const char *path) {
    if (mkdir(path, 0777) == 0) {
        return true;
    }
    const int cause = errno;
    const bool there = system_file_info(path).kind == FILE_KIND_FOLDER;
    errno = cause;
    return there;
}

bool system_sync(FILE *file) {
    return fflush(file) == 0 && fsync(fileno(file)) == 0;
}

bool system_replace(const char *from, const char *to) {
    struct stat status;
    if (stat(to, &status) == 0) {
        chmod(from, status.st_mode);
    }
    return rename(from, to) == 0;
}

bool system_lock(FILE *file) {
    return lockf(fileno(file), F_TLOCK, 0) == 0;
}

bool system_claim(FILE *file) {
    return flock(fileno(file), LOCK_EX | LOCK_NB) == 0;
}

FILE *system_open_to_read(const char *path) {
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "rb");
    if (descriptor >= 0 && !file) {
        close(descriptor);
    }
    return file;
}

bool system_await(FILE *file, int32_t ms) {
    return ms > 0 && poll(&(struct pollfd){.fd = fileno(file), .events = POLLIN}, 1, ms) > 0;
}

static bool resolve(const char *path, Path *real) {
    if (realpath(path, real->text)) {
        return true;
    }
    enum { LINKS_MAX = 40 };
    *real = path_join("", path);
    for (int32_t i = 0; i < LINKS_MAX; i++) {
        Path target = {""};
        if (readlink(real->text, target.text, sizeof target.text - 1) < 0) {
            return true;
        }
        *real = path_join(path_folder(real->text).text, target.text);
    }
    *real = (Path){""}; // links in a ring name no file
    return true;
}

#endif

Path system_real_path(const char *path) {
    Path real;
    if (!resolve(path, &real)) {
        snprintf(real.text, sizeof real.text, "%s", path);
    }
    return real;
}

Path system_program_path(void) {
    Path program = {"/proc/self/exe"};
#if defined(_WIN32)
    GetModuleFileNameA(NULL, program.text, sizeof program.text);
#elif defined(__APPLE__)
    _NSGetExecutablePath(program.text, &(uint32_t){sizeof program.text});
#endif
    return system_real_path(program.text);
}

bool system_may_have_gpu(void) {
#ifdef __linux__
    // What Mesa, NVIDIA's driver and WSL render through. A mere display adapter has none of them.
    return access("/dev/dri/renderD128", F_OK) == 0 || access("/dev/dri/renderD129", F_OK) == 0 ||
           access("/dev/nvidia0", F_OK) == 0 || access("/dev/dxg", F_OK) == 0;
#else
    return true;
#endif
}
