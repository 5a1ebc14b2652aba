// POSIX threads, which MinGW has too.
#include "platform/system.h"

#include <pthread.h>

typedef struct Worker {
    pthread_t thread;
    Task *task;
    int32_t index;
} Worker;

static void *work(void *argument) {
    const Worker *worker = argument;
    worker->task->run(worker->task, worker->index);
    return NULL;
}

void system_run_in_parallel(Task *task, int32_t threads) {
    Worker workers[THREADS_MAX];
    int32_t started = 1;
    for (; started < threads; started++) {
        workers[started] = (Worker){.task = task, .index = started};
        if (pthread_create(&workers[started].thread, NULL, work, &workers[started]) != 0) {
            break;
        }
    }
    task->run(task, 0);
    while (--started > 0) {
        pthread_join(workers[started].thread, NULL);
    }
}
