// For a system on which the game starts no other program.
#include "platform/child.h"

#include <errno.h>

bool child_start(Child *child, const char *program) {
    (void)child;
    (void)program;
    errno = ENOSYS;
    return false;
}

bool child_send(const Child *child, const void *bytes, size_t size) {
    (void)child;
    (void)bytes;
    (void)size;
    return false;
}

int64_t child_receive(const Child *child, void *bytes, size_t size, int32_t ms) {
    (void)child;
    (void)bytes;
    (void)size;
    (void)ms;
    return -1;
}

bool child_stop(Child *child) {
    (void)child;
    return false;
}
