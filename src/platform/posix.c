#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#define _DEFAULT_SOURCE

#include "platform/system.h"

#include "base/hash.h"
#include "platform/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#ifdef __APPLE__
#include <mach-o/dyld.h>
#define st_ctim st_ctimespec
#endif

bool system_is_separator(char letter) {
    return letter == '/';
}

bool system_is_absolute(const char *path) {
    return path[0] == '/';
}

Path system_real_path(const char *path) {
    enum { LINKS_MAX = 40 };
    Path real;
    if (realpath(path, real.text)) {
        return real;
    }
    real = path_join("", path);
    for (int32_t i = 0; i < LINKS_MAX; i++) {
        Path target = {""};
        if (readlink(real.text, target.text, sizeof target.text - 1) < 0) {
            return real;
        }
        real = path_join(path_folder(real.text).text, target.text);
    }
    return (Path){""}; // a cycle of links names no file
}

Path system_program_path(void) {
    Path program = {"/proc/self/exe"};
#ifdef __APPLE__
    _NSGetExecutablePath(program.text, &(uint32_t){sizeof program.text});
#elif defined(__EMSCRIPTEN__)
    program = path_join("", getenv("_"));
#endif
    return system_real_path(program.text);
}

const char *system_home_folder(void) {
    return getenv("HOME");
}

FileInfo system_file_info(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return (FileInfo){.kind = FILE_KIND_MISSING};
    }
    uint64_t stamp = digest_add(digest_add(0, status.st_size), (int64_t)status.st_ino);
    stamp = digest_add(digest_add(stamp, status.st_mtime), status.st_ctime);
    stamp = digest_add(stamp, status.st_ctim.tv_nsec);
    const FileKind kind = S_ISREG(status.st_mode)   ? FILE_KIND_PLAIN
                          : S_ISDIR(status.st_mode) ? FILE_KIND_FOLDER
                                                    : FILE_KIND_OTHER;
    return (FileInfo){kind, status.st_size, stamp};
}

bool system_is_read_only(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && ((status.st_mode & 0222) == 0 || access(path, W_OK) != 0);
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

bool system_same_file(const char *a, const char *b) {
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_ino == second.st_ino &&
           first.st_dev == second.st_dev;
}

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

static FILE *open_without_waiting(const char *path, int flags, const char *mode) {
    const int descriptor = open(path, flags | O_NONBLOCK, 0666);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, mode);
    if (descriptor >= 0 && !file) {
        close(descriptor);
    }
    return file;
}

FILE *system_open_to_read(const char *path) {
    return open_without_waiting(path, O_RDONLY, "rb");
}

FILE *system_open_to_write(const char *path) {
    FILE *file = open_without_waiting(path, O_WRONLY | O_CREAT | O_TRUNC, "wb");
    if (file) {
        fcntl(fileno(file), F_SETFL, 0); // a slow reader must lose nothing
    }
    return file;
}

FILE *system_open_temporary(void) {
    return tmpfile();
}

bool system_await(FILE *file, int32_t ms) {
    return ms > 0 && poll(&(struct pollfd){.fd = fileno(file), .events = POLLIN}, 1, ms) > 0;
}

int32_t system_process_id(void) {
    return getpid();
}

struct timespec system_time(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return now;
}

int64_t system_uptime_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

bool system_is_terminal(FILE *file) {
    return isatty(fileno(file));
}

int32_t system_core_count(void) {
    return max_i32((int32_t)sysconf(_SC_NPROCESSORS_ONLN), 1);
}

void system_sleep(int32_t ms) {
    nanosleep(&(struct timespec){ms / 1000, ms % 1000 * 1000000L}, NULL);
}

void system_prepare_streams(void) {
}

void system_show_unseen_errors(void) {
}

static volatile sig_atomic_t quit_requested;

static void request_quit(int signal_number) {
    enum { EXIT_SECONDS = 10 };
    (void)signal_number;
    if (!quit_requested) {
        alarm(EXIT_SECONDS); // ends the process even if a stalled disk or pipe blocks the loop
    }
    quit_requested = 1;
}

void system_catch_quit_signals(void) {
    const struct sigaction action = {.sa_handler = request_quit};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL); // its terminal has been closed
}

bool system_quit_requested(void) {
    return quit_requested;
}

// Choosing a language overwrites LANGUAGE, so the first call keeps its answer in the environment.
const char *system_languages(void) {
    static const char *const variables[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};
    for (int32_t i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value && value[0]) {
            return value;
        }
    }
    return "en";
}

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && value[0];
}

void system_prepare_for_window(void) {
#ifdef __GLIBC__
    // Left to itself glibc raises this, and then keeps the room of every large picture for good.
    mallopt(M_MMAP_THRESHOLD, 256 * 1024);
#endif
    // Nothing is typed into the game, and reading Xlib's table of accents takes a third of the
    // start. Wayland's library would complain of an empty table.
    if (is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY")) {
        setenv("XCOMPOSEFILE", "/dev/null", false);
    }
    if (!is_set("XDG_DATA_HOME")) {
        unsetenv("XDG_DATA_HOME"); // empty means unset, but SDL takes it for the root
    }
}

bool system_may_have_gpu(void) {
#ifdef __linux__
    // What Mesa, NVIDIA's driver and WSL render through. A plain display adapter has none of them.
    return access("/dev/dri/renderD128", F_OK) == 0 || access("/dev/dri/renderD129", F_OK) == 0 ||
           access("/dev/nvidia0", F_OK) == 0 || access("/dev/dxg", F_OK) == 0;
#else
    return true;
#endif
}
