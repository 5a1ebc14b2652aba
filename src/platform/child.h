// Another program that does work for this one, and can be killed in the middle of it. Its standard
// input and output lead here, and its standard error nowhere.
#pragma once

#include "base/basics.h"

typedef struct Child {
    int32_t id; // 0 while there is none
    int32_t channel;
} Child;

// Sets errno when it fails: ENOSYS on a system that starts no programs.
bool child_start(Child *child, const char *program);
bool child_send(const Child *child, const void *bytes, size_t size);
// How many bytes came within that time, up to `size`; -1 once the child has ended.
int64_t child_receive(const Child *child, void *bytes, size_t size, int32_t ms);
// Kills it, if there is one. True if its time limit had ended it already.
bool child_stop(Child *child);

// For the child itself, so that it ends even if its parent is gone: from now it may have that much
// of a processor, and that much time by the clock. 0 is no limit.
void child_limit_own_time(int32_t processor_seconds, int32_t clock_seconds);
// Past that, its allocations fail.
void child_limit_own_memory(int32_t mib);
