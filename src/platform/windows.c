#include "platform/system.h"

#include "base/hash.h"
#include "platform/files.h"

#include <errno.h>
#include <io.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <windows.h>

bool system_is_separator(char letter) {
    return letter == '/' || letter == '\\';
}

bool system_is_absolute(const char *path) {
    return system_is_separator(path[0]) || (path[0] && path[1] == ':');
}

Path system_real_path(const char *path) {
    Path real;
    return _fullpath(real.text, path, sizeof real.text) ? real : path_join("", path);
}

Path system_program_path(void) {
    Path program = {""};
    GetModuleFileNameA(NULL, program.text, sizeof program.text);
    return program;
}

const char *system_home_folder(void) {
    return getenv("USERPROFILE");
}

FileInfo system_file_info(const char *path) {
    struct _stat64 status;
    if (_stat64(path, &status) != 0) {
        return (FileInfo){.kind = FILE_KIND_MISSING};
    }
    const uint64_t stamp = digest_add(digest_add(0, status.st_size), status.st_mtime);
    const FileKind kind = S_ISREG(status.st_mode)   ? FILE_KIND_PLAIN
                          : S_ISDIR(status.st_mode) ? FILE_KIND_FOLDER
                                                    : FILE_KIND_OTHER;
    return (FileInfo){kind, status.st_size, stamp, (status.st_mode & _S_IWRITE) == 0};
}

bool system_same_file(const char *a, const char *b) {
    return _stricmp(system_real_path(a).text, system_real_path(b).text) == 0;
}

bool system_list_folder(const char *path, FolderVisitor *visitor) {
    struct _finddata_t entry;
    const intptr_t search = _findfirst(path_join(path, "*").text, &entry);
    if (search == -1) {
        return false;
    }
    do {
        visitor->see(visitor, entry.name);
    } while (_findnext(search, &entry) == 0);
    _findclose(search);
    return true;
}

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
    errno = EWOULDBLOCK;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives the handle as a number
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

FILE *system_open_to_write(const char *path) {
    return fopen(path, "wb");
}

bool system_await(FILE *file, int32_t ms) {
    (void)file;
    return ms > 0;
}

struct timespec system_time(void) {
    // Windows counts tenths of a microsecond from 1601.
    const int64_t per_second = 10000000;
    const int64_t seconds_to_1970 = 11644473600;
    FILETIME time;
    GetSystemTimeAsFileTime(&time);
    const int64_t count = (int64_t)time.dwHighDateTime << 32 | time.dwLowDateTime;
    return (struct timespec){count / per_second - seconds_to_1970,
                             (long)(count % per_second * 100)};
}

int64_t system_uptime_ms(void) {
    return (int64_t)GetTickCount64();
}

bool system_is_terminal(FILE *file) {
    return _isatty(_fileno(file));
}

int32_t system_core_count(void) {
    SYSTEM_INFO info;
    GetSystemInfo(&info);
    return (int32_t)info.dwNumberOfProcessors;
}

void system_sleep(int32_t ms) {
    Sleep((DWORD)ms);
}

int32_t system_process_id(void) {
    return (int32_t)GetCurrentProcessId();
}

static volatile sig_atomic_t quit_requested;

static void request_quit(int signal_number) {
    signal(signal_number, request_quit); // the handler is reset each time that it runs
    quit_requested = 1;
}

void system_catch_quit_signals(void) {
    signal(SIGINT, request_quit);
    signal(SIGTERM, request_quit);
}

bool system_quit_requested(void) {
    return quit_requested;
}

const char *system_languages(void) {
    static char language[16] = "en";
    GetLocaleInfoA(LOCALE_USER_DEFAULT, LOCALE_SISO639LANGNAME, language, sizeof language);
    return language;
}

void system_prepare_for_window(void) {
}

bool system_may_have_gpu(void) {
    return true;
}
