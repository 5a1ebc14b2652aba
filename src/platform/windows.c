// The programs' manifest makes UTF-8 their code page, so the narrow calls take our paths as they
// are.
#include "platform/system.h"

#include "base/hash.h"
#include "base/text.h"
#include "platform/files.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

// Sets errno from the last call's error. Always false.
static bool failed(void) {
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND: errno = ENOENT; break;
    case ERROR_DIRECTORY: errno = ENOTDIR; break;
    case ERROR_ALREADY_EXISTS: errno = EEXIST; break;
    case ERROR_DISK_FULL: errno = ENOSPC; break;
    case ERROR_INVALID_NAME: errno = EINVAL; break;
    case ERROR_LOCK_VIOLATION: errno = EWOULDBLOCK; break;
    default: errno = EACCES; break;
    }
    return false;
}

static HANDLE handle_of(FILE *file) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives the handle as a number
    return (HANDLE)_get_osfhandle(_fileno(file));
}

// A file or a folder, through any links, and in nobody's way.
static HANDLE open_to_ask(const char *path) {
    return CreateFileA(path, FILE_READ_ATTRIBUTES,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

bool system_is_separator(char letter) {
    return letter == '/' || letter == '\\';
}

bool system_is_absolute(const char *path) {
    return system_is_separator(path[0]) || (path[0] && path[1] == ':');
}

// With "/", since part of it may be written to a file that goes to another system.
Path system_real_path(const char *path) {
    // A bare "C:" is the folder of "C:/a" here, and not the drive's current one.
    const Path name = path_join(path, "");
    const char *asked = path[0] && path[1] == ':' && !path[2] ? name.text : path;
    Path found = {""};
    HANDLE file = open_to_ask(asked);
    const DWORD length = GetFinalPathNameByHandleA(file, found.text, sizeof found.text, 0);
    CloseHandle(file);
    if ((length == 0 || length >= sizeof found.text) &&
        !_fullpath(found.text, asked, sizeof found.text)) {
        return path_join("", path);
    }
    for (char *slash = strchr(found.text, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    const char *shared = text_after(found.text, "//?/UNC/");
    const char *local = text_after(found.text, "//?/");
    return shared ? path_join("//", shared) : path_join("", local ? local : found.text);
}

Path system_program_path(void) {
    Path program = {""};
    GetModuleFileNameA(NULL, program.text, sizeof program.text);
    return system_real_path(program.text);
}

const char *system_home_folder(void) {
    return getenv("USERPROFILE");
}

static int64_t joined(DWORD high, DWORD low) {
    return (int64_t)((uint64_t)high << 32 | low);
}

// The C library's stat knows only whole seconds, and no folder whose name ends in a separator.
FileInfo system_file_info(const char *path) {
    HANDLE file = open_to_ask(path);
    const DWORD type = GetFileType(file);
    BY_HANDLE_FILE_INFORMATION facts = {0};
    FILE_BASIC_INFO times = {0};
    GetFileInformationByHandle(file, &facts);
    GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times);
    CloseHandle(file);
    if (type == FILE_TYPE_UNKNOWN) {
        return (FileInfo){.kind = FILE_KIND_MISSING};
    }
    const int64_t size = joined(facts.nFileSizeHigh, facts.nFileSizeLow);
    uint64_t stamp = digest_add(0, joined(facts.nFileIndexHigh, facts.nFileIndexLow));
    stamp = digest_add(digest_add(stamp, size), times.LastWriteTime.QuadPart);
    stamp = digest_add(stamp, times.ChangeTime.QuadPart);
    const FileKind kind = type != FILE_TYPE_DISK                              ? FILE_KIND_OTHER
                          : facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_KIND_FOLDER
                                                                              : FILE_KIND_PLAIN;
    return (FileInfo){kind, size, stamp};
}

static bool identify(const char *path, BY_HANDLE_FILE_INFORMATION *facts) {
    HANDLE file = open_to_ask(path);
    const bool found = GetFileInformationByHandle(file, facts);
    CloseHandle(file);
    return found;
}

bool system_is_read_only(const char *path) {
    BY_HANDLE_FILE_INFORMATION facts;
    return identify(path, &facts) && (facts.dwFileAttributes & FILE_ATTRIBUTE_READONLY) != 0;
}

bool system_same_file(const char *a, const char *b) {
    BY_HANDLE_FILE_INFORMATION first;
    BY_HANDLE_FILE_INFORMATION second;
    return identify(a, &first) && identify(b, &second) &&
           first.dwVolumeSerialNumber == second.dwVolumeSerialNumber &&
           first.nFileIndexHigh == second.nFileIndexHigh &&
           first.nFileIndexLow == second.nFileIndexLow;
}

// By the wide calls, since the narrow ones have no room for a long name in Korean.
bool system_list_folder(const char *path, FolderVisitor *visitor) {
    wchar_t pattern[PATH_CAPACITY] = L"";
    MultiByteToWideChar(CP_UTF8, 0, path_join(path, "*").text, -1, pattern, PATH_CAPACITY);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(pattern, &entry);
    if (search == INVALID_HANDLE_VALUE) { // NOLINT(performance-no-int-to-ptr)
        return failed();
    }
    do {
        Path name = {""};
        WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, name.text, PATH_CAPACITY, NULL, NULL);
        visitor->see(visitor, name.text);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}

bool system_make_folder(const char *path) {
    return CreateDirectoryA(path, NULL) || failed() ||
           system_file_info(path).kind == FILE_KIND_FOLDER;
}

bool system_sync(FILE *file) {
    return fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

// Windows replaces no file that is open, and a virus scanner opens each new one for a moment.
bool system_replace(const char *from, const char *to) {
    enum { TRIES = 20, PAUSE_MS = 10 };
    for (int32_t tries = 1;
         !MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH); tries++) {
        failed();
        if (errno != EACCES || tries == TRIES) {
            return false;
        }
        Sleep(PAUSE_MS);
    }
    return true;
}

static bool lock_byte(FILE *file, OVERLAPPED *byte) {
    return LockFileEx(handle_of(file), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                      byte) ||
           failed();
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

// The C library's tmpfile writes to the top of the drive, where only an administrator may.
static Path temporary_name(void) {
    Path folder = {""};
    Path name = {""};
    GetTempPathA(sizeof folder.text, folder.text);
    GetTempFileNameA(folder.text, "gem", 0, name.text);
    return name;
}

FILE *system_open_temporary(void) {
    return fopen(temporary_name().text, "w+bD"); // D deletes it when it is closed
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
    GetSystemTimePreciseAsFileTime(&time);
    const int64_t count = joined(time.dwHighDateTime, time.dwLowDateTime);
    return (struct timespec){count / per_second - seconds_to_1970,
                             (long)(count % per_second * 100)};
}

int64_t system_uptime_ms(void) {
    LARGE_INTEGER count;
    LARGE_INTEGER per_second;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&per_second);
    return count.QuadPart / (per_second.QuadPart / 1000);
}

bool system_is_terminal(FILE *file) {
    return GetConsoleMode(handle_of(file), &(DWORD){0});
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

static UINT terminals_code_page;
static bool messages_are_unseen;

static void restore_code_page(void) {
    SetConsoleOutputCP(terminals_code_page);
}

static bool leads_nowhere(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) == FILE_TYPE_UNKNOWN;
}

// Not by freopen, which Wine refuses for a stream that leads nowhere.
static bool lead(FILE *stream, const char *path, int flags) {
    stream->_file = _open(path, _O_RDWR | flags);
    return stream->_file >= 0;
}

void system_prepare_streams(void) {
    // The game has no console of its own, and is given only the streams that were redirected.
    const bool no_output = leads_nowhere(STD_OUTPUT_HANDLE);
    const bool no_errors = leads_nowhere(STD_ERROR_HANDLE);
    const bool attached = (no_output || no_errors) && AttachConsole(ATTACH_PARENT_PROCESS);
    if (no_output && attached) {
        lead(stdout, "CONOUT$", _O_TEXT);
    }
    if (no_errors && attached) {
        lead(stderr, "CONOUT$", _O_TEXT);
    } else if (no_errors) {
        messages_are_unseen = lead(stderr, temporary_name().text, _O_TEMPORARY);
    }

    FILE *const streams[] = {stdin, stdout, stderr};
    for (int32_t i = 0; i < COUNT_OF(streams); i++) {
        if (_fileno(streams[i]) >= 0 && !system_is_terminal(streams[i])) {
            _setmode(_fileno(streams[i]), _O_BINARY);
        }
    }
    terminals_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_code_page);
}

void system_show_unseen_errors(void) {
    enum { SHOWN_BYTES = 2000 };
    if (messages_are_unseen) {
        char text[SHOWN_BYTES + 1] = "";
        fflush(stderr);
        const int file = _fileno(stderr);
        _lseek(file, max_i32(_tell(file) - SHOWN_BYTES, 0), SEEK_SET);
        _read(file, text, SHOWN_BYTES);
        wchar_t wide[SHOWN_BYTES + 1] = L"";
        MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, COUNT_OF(wide));
        MessageBoxW(NULL, wide, L"Gemreel", MB_ICONERROR);
    }
}

static atomic_bool quit_requested;

// It runs on a thread of its own.
static BOOL WINAPI request_quit(DWORD event) {
    quit_requested = true;
    if (event == CTRL_CLOSE_EVENT) {
        Sleep(INFINITE); // Windows ends the process when this returns, or after five seconds
    }
    return TRUE;
}

void system_catch_quit_signals(void) {
    SetConsoleCtrlHandler(request_quit, TRUE);
}

bool system_quit_requested(void) {
    return quit_requested;
}

// Those that Windows is shown in, which need not be that of its dates and numbers.
const char *system_languages(void) {
    static char languages[256];
    wchar_t list[sizeof languages] = L"";
    GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &(ULONG){0}, list, &(ULONG){COUNT_OF(list)});
    // A NUL ends each name, and another the list.
    for (size_t i = 0; i + 1 < sizeof languages && (list[i] || list[i + 1]); i++) {
        languages[i] = (char)(list[i] ? list[i] : ':');
    }
    return languages;
}

void system_prepare_for_window(void) {
}

bool system_may_have_gpu(void) {
    return true;
}
