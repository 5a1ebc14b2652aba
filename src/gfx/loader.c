#include "gfx/loader.h"

#include <stdlib.h>

enum {
    JOB_CAPACITY = 12,
    READER_IDLE_MS = 1000, // and then its memory is given back
};

typedef enum JobState { JOB_FREE, JOB_WAITING, JOB_RUNNING, JOB_READY } JobState;

typedef struct Job {
    JobState state;
    int64_t request; // 0 once nobody wants it
    bool shipped;
    PictureRequest wanted;
    PictureFile picture;
} Job;

// The mutex guards all the rest, but for the reader and what the running job wants, which only the
// thread touches.
struct Loader {
    SDL_Thread *thread;
    SDL_mutex *mutex;
    SDL_cond *changed;
    PictureReader reader;
    bool closing;
    int64_t last_request;
    Job jobs[JOB_CAPACITY];
};

static Job *oldest(Loader *loader, JobState state) {
    Job *found = NULL;
    for (Job *job = loader->jobs; job < loader->jobs + JOB_CAPACITY; job++) {
        if (job->state == state && (!found || job->request < found->request)) {
            found = job;
        }
    }
    return found;
}

static Job *job_of(Loader *loader, int64_t request) {
    for (Job *job = loader->jobs; job < loader->jobs + JOB_CAPACITY; job++) {
        if (job->request == request) {
            return job;
        }
    }
    return NULL;
}

static void discard(Job *job) {
    job->request = 0;
    if (job->state != JOB_RUNNING) {
        image_free(&job->picture.trimmed.image);
        job->state = JOB_FREE;
    }
}

static void await_job(Loader *loader) {
    if (loader->reader.child.id == 0) {
        SDL_CondWait(loader->changed, loader->mutex);
    } else if (SDL_CondWaitTimeout(loader->changed, loader->mutex, READER_IDLE_MS) != 0) {
        SDL_UnlockMutex(loader->mutex);
        picture_reader_stop(&loader->reader);
        SDL_LockMutex(loader->mutex);
    }
}

static int work(void *data) {
    Loader *loader = data;
    SDL_LockMutex(loader->mutex);
    while (!loader->closing) {
        Job *job = oldest(loader, JOB_WAITING);
        if (!job) {
            await_job(loader);
            continue;
        }
        job->state = JOB_RUNNING;
        SDL_UnlockMutex(loader->mutex);
        const PictureFile picture = job->shipped ? picture_file_read_shipped(&job->wanted)
                                                 : picture_file_read(&loader->reader, &job->wanted);
        SDL_LockMutex(loader->mutex);
        job->picture = picture;
        job->state = JOB_READY;
        if (job->request == 0) {
            discard(job);
        }
        SDL_CondBroadcast(loader->changed);
    }
    SDL_UnlockMutex(loader->mutex);
    picture_reader_stop(&loader->reader);
    return 0;
}

Loader *loader_create(void) {
    Loader *loader = calloc(1, sizeof *loader);
    if (!loader) {
        return NULL;
    }
    loader->mutex = SDL_CreateMutex();
    loader->changed = SDL_CreateCond();
    if (loader->mutex && loader->changed) {
        loader->thread = SDL_CreateThread(work, "pictures", loader);
    }
    if (!loader->thread) {
        loader_destroy(loader);
        return NULL;
    }
    return loader;
}

void loader_destroy(Loader *loader) {
    if (!loader) {
        return;
    }
    if (loader->thread) {
        SDL_LockMutex(loader->mutex);
        loader->closing = true;
        SDL_AtomicSet(&loader->reader.cancelled, true);
        SDL_CondBroadcast(loader->changed);
        SDL_UnlockMutex(loader->mutex);
        SDL_WaitThread(loader->thread, NULL);
    }
    for (int32_t i = 0; i < JOB_CAPACITY; i++) {
        discard(&loader->jobs[i]);
    }
    SDL_DestroyCond(loader->changed);
    SDL_DestroyMutex(loader->mutex);
    free(loader);
}

int64_t loader_request(Loader *loader, const PictureRequest *request, bool shipped) {
    int64_t number = 0;
    SDL_LockMutex(loader->mutex);
    Job *job = oldest(loader, JOB_FREE);
    if (job) {
        number = ++loader->last_request;
        *job = (Job){JOB_WAITING, number, shipped, .wanted = *request};
        SDL_CondBroadcast(loader->changed);
    }
    SDL_UnlockMutex(loader->mutex);
    return number;
}

bool loader_collect(Loader *loader, int64_t request, PictureFile *picture) {
    SDL_LockMutex(loader->mutex);
    Job *job = job_of(loader, request);
    const bool ready = job && job->state == JOB_READY;
    if (ready) {
        *picture = job->picture;
        job->picture = (PictureFile){0};
        discard(job);
    }
    SDL_UnlockMutex(loader->mutex);
    return ready;
}

void loader_cancel(Loader *loader, int64_t request) {
    SDL_LockMutex(loader->mutex);
    Job *job = job_of(loader, request);
    if (job) {
        discard(job);
    }
    SDL_UnlockMutex(loader->mutex);
}

void loader_wait(Loader *loader) {
    SDL_LockMutex(loader->mutex);
    while (oldest(loader, JOB_WAITING) || oldest(loader, JOB_RUNNING)) {
        SDL_CondWait(loader->changed, loader->mutex);
    }
    SDL_UnlockMutex(loader->mutex);
}
