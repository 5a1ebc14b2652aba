#define _XOPEN_SOURCE 700

#include "platform/child.h"

#include "platform/files.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

// Gives an errno, or 0.
static int spawn(pid_t *id, const char *program, int channel) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, channel, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, channel, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, "/dev/null", O_WRONLY, 0);

    // SDL's threads block the signal of the time limit. A group of its own spares it Ctrl+C.
    sigset_t none;
    sigset_t all;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF |
                                              POSIX_SPAWN_SETPGROUP);

    Path name = path_join("", program);
    const int cause =
        posix_spawn(id, program, &files, &attributes, (char *[]){name.text, NULL}, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return cause;
}

// A socket rather than pipes, since it can be written to without the risk of SIGPIPE.
bool child_start(Child *child, const char *program) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0) {
        return false;
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    pid_t id = 0;
    const int cause = spawn(&id, program, ends[1]);
    close(ends[1]);
    if (cause != 0) {
        close(ends[0]);
        errno = cause;
        return false;
    }
    *child = (Child){id, ends[0]};
    return true;
}

bool child_send(const Child *child, const void *bytes, size_t size) {
    return send(child->channel, bytes, size, MSG_NOSIGNAL) == (ssize_t)size;
}

int64_t child_receive(const Child *child, void *bytes, size_t size, int32_t ms) {
    if (poll(&(struct pollfd){.fd = child->channel, .events = POLLIN}, 1, ms) <= 0) {
        return 0;
    }
    const ssize_t count = read(child->channel, bytes, size);
    return count > 0 ? count : -1;
}

bool child_stop(Child *child) {
    int status = 0;
    if (child->id != 0) {
        kill(child->id, SIGKILL);
        while (waitpid(child->id, &status, 0) < 0 && errno == EINTR) {
        }
        close(child->channel);
    }
    *child = (Child){0};
    return WIFSIGNALED(status) && (WTERMSIG(status) == SIGPROF || WTERMSIG(status) == SIGALRM);
}

void child_limit_own_time(int32_t processor_seconds, int32_t clock_seconds) {
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = processor_seconds}, NULL);
    alarm((unsigned)clock_seconds);
}

void child_limit_own_memory(int32_t mib) {
    const rlim_t bytes = (rlim_t)mib << 20;
    setrlimit(RLIMIT_DATA, &(struct rlimit){bytes, bytes});
}
