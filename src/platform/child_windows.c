// A Child's two numbers are handles, of which Windows uses only 32 bits.
#include "platform/child.h"

#include "platform/files.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <windows.h>

// NOLINTBEGIN(performance-no-int-to-ptr)

enum { PIPE_BYTES = 1 << 20, EXIT_OUT_OF_TIME = 124, WATCH_MS = 100 };

// It inherits only these two. With a save's lock or draft, it would keep the game from saving.
static bool spawn(const char *program, HANDLE streams[2], PROCESS_INFORMATION *process) {
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    STARTUPINFOEXA startup = {{.cb = sizeof startup,
                               .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                               .hStdInput = streams[0],
                               .hStdOutput = streams[0],
                               .hStdError = streams[1]},
                              malloc(size)};
    char file[PATH_CAPACITY + sizeof ".exe"];
    snprintf(file, sizeof file, "%s.exe", program);
    const bool started =
        startup.lpAttributeList &&
        InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size) &&
        UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                  streams, 2 * sizeof(HANDLE), NULL, NULL) &&
        CreateProcessA(file, NULL, NULL, NULL, TRUE,
                       DETACHED_PROCESS | EXTENDED_STARTUPINFO_PRESENT, NULL, NULL,
                       &startup.StartupInfo, process);
    const int cause = GetLastError() == ERROR_FILE_NOT_FOUND ? ENOENT : EACCES;
    free(startup.lpAttributeList);
    errno = cause;
    return started;
}

// A pipe goes both ways only if it has a name.
bool child_start(Child *child, const char *program) {
    static atomic_int count;
    char name[64];
    snprintf(name, sizeof name, "\\\\.\\pipe\\gemreel-%lu-%d", GetCurrentProcessId(), ++count);
    HANDLE channel =
        CreateNamedPipeA(name, PIPE_ACCESS_DUPLEX | FILE_FLAG_FIRST_PIPE_INSTANCE,
                         PIPE_REJECT_REMOTE_CLIENTS, 1, PIPE_BYTES, PIPE_BYTES, 0, NULL);
    if (channel == INVALID_HANDLE_VALUE) {
        errno = EACCES;
        return false;
    }
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    HANDLE streams[2] = {
        CreateFileA(name, GENERIC_READ | GENERIC_WRITE, 0, &inherited, OPEN_EXISTING, 0, NULL),
        CreateFileA("NUL", GENERIC_WRITE, FILE_SHARE_WRITE, &inherited, OPEN_EXISTING, 0, NULL),
    };
    PROCESS_INFORMATION process;
    const bool started = spawn(program, streams, &process);
    CloseHandle(streams[0]);
    CloseHandle(streams[1]);
    CloseHandle(started ? process.hThread : channel);
    if (started) {
        *child = (Child){HandleToLong(process.hProcess), HandleToLong(channel)};
    }
    return started;
}

bool child_send(const Child *child, const void *bytes, size_t size) {
    return WriteFile(LongToHandle(child->channel), bytes, (DWORD)size, &(DWORD){0}, NULL);
}

int64_t child_receive(const Child *child, void *bytes, size_t size, int32_t ms) {
    HANDLE channel = LongToHandle(child->channel);
    const int64_t deadline_ms = system_uptime_ms() + ms;
    for (DWORD count = 0; PeekNamedPipe(channel, NULL, 0, NULL, &count, NULL); Sleep(1)) {
        if (count > 0) {
            return ReadFile(channel, bytes, (DWORD)size, &count, NULL) ? (int64_t)count : -1;
        }
        if (system_uptime_ms() >= deadline_ms) {
            return 0;
        }
    }
    return -1;
}

bool child_stop(Child *child) {
    DWORD status = 0;
    if (child->id != 0) {
        HANDLE process = LongToHandle(child->id);
        TerminateProcess(process, 1);
        WaitForSingleObject(process, INFINITE);
        GetExitCodeProcess(process, &status);
        CloseHandle(process);
        CloseHandle(LongToHandle(child->channel));
    }
    *child = (Child){0};
    return status == EXIT_OUT_OF_TIME;
}

// NOLINTEND(performance-no-int-to-ptr)

static int64_t processor_ms(void) {
    FILETIME unused;
    FILETIME kernel;
    FILETIME user;
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
    const int64_t high = (int64_t)kernel.dwHighDateTime + user.dwHighDateTime;
    return ((high << 32) + kernel.dwLowDateTime + user.dwLowDateTime) / 10000;
}

static _Atomic int64_t processor_deadline_ms;
static _Atomic int64_t clock_deadline_ms;

static void CALLBACK watch_time(void *context, BOOLEAN fired) {
    (void)context;
    (void)fired;
    if (processor_ms() > processor_deadline_ms || system_uptime_ms() > clock_deadline_ms) {
        TerminateProcess(GetCurrentProcess(), EXIT_OUT_OF_TIME);
    }
}

void child_limit_own_time(int32_t processor_seconds, int32_t clock_seconds) {
    static HANDLE timer;
    processor_deadline_ms =
        processor_seconds ? processor_ms() + processor_seconds * 1000LL : INT64_MAX;
    clock_deadline_ms = clock_seconds ? system_uptime_ms() + clock_seconds * 1000LL : INT64_MAX;
    if (!timer) {
        CreateTimerQueueTimer(&timer, NULL, watch_time, NULL, WATCH_MS, WATCH_MS, 0);
    }
}

// The job also spares the player a dialog if this program crashes.
void child_limit_own_memory(int32_t mib) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
        .BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_PROCESS_MEMORY | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
        .ProcessMemoryLimit = (SIZE_T)mib << 20,
    };
    HANDLE job = CreateJobObjectA(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, GetCurrentProcess());
}
