#include "gfx/pictures/loader.h"

#include "platform/system.h"

#include <stdlib.h>

enum { JOB_CAPACITY = 12 };

typedef enum JobState { JOB_FREE, JOB_WAITING, JOB_IN_HAND, JOB_READY } JobState;

typedef struct Job {
    JobState state;
    Ticket ticket; // 0 once nobody wants it
    int32_t height;
    PictureFile picture;
    Path path;
} Job;

// The mutex guards all the rest, but for the path and height of the job in hand, which only the
// thread touches.
struct Loader {
    SDL_Thread *thread;
    SDL_mutex *mutex;
    SDL_cond *changed;
    bool closing;
    Ticket last_ticket;
    Job jobs[JOB_CAPACITY];
};

static Job *oldest(Loader *loader, JobState state) {
    Job *found = NULL;
    for (Job *job = loader->jobs; job < loader->jobs + JOB_CAPACITY; job++) {
        if (job->state == state && (!found || job->ticket < found->ticket)) {
            found = job;
        }
    }
    return found;
}

static Job *job_of(Loader *loader, Ticket ticket) {
    for (Job *job = loader->jobs; job < loader->jobs + JOB_CAPACITY; job++) {
        if (job->ticket == ticket) {
            return job;
        }
    }
    return NULL;
}

static void discard(Job *job) {
    job->ticket = 0;
    if (job->state != JOB_IN_HAND) {
        image_free(&job->picture.trimmed.image);
        job->state = JOB_FREE;
    }
}

static int work(void *data) {
    Loader *loader = data;
    SDL_LockMutex(loader->mutex);
    while (!loader->closing) {
        Job *job = oldest(loader, JOB_WAITING);
        if (!job) {
            SDL_CondWait(loader->changed, loader->mutex);
            continue;
        }
        job->state = JOB_IN_HAND;
        SDL_UnlockMutex(loader->mutex);
        const PictureFile picture = picture_file_read(job->path.text, job->height);
        SDL_LockMutex(loader->mutex);
        job->picture = picture;
        job->state = JOB_READY;
        if (job->ticket == 0) {
            discard(job);
        }
        SDL_CondBroadcast(loader->changed);
    }
    SDL_UnlockMutex(loader->mutex);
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

Ticket loader_ask(Loader *loader, const char *path, int32_t height) {
    Ticket ticket = 0;
    SDL_LockMutex(loader->mutex);
    Job *job = oldest(loader, JOB_FREE);
    if (job) {
        ticket = ++loader->last_ticket;
        *job = (Job){.state = JOB_WAITING, .ticket = ticket, .height = height};
        snprintf(job->path.text, sizeof job->path.text, "%s", path);
        SDL_CondBroadcast(loader->changed);
    }
    SDL_UnlockMutex(loader->mutex);
    return ticket;
}

bool loader_collect(Loader *loader, Ticket ticket, PictureFile *picture) {
    SDL_LockMutex(loader->mutex);
    Job *job = job_of(loader, ticket);
    const bool ready = job && job->state == JOB_READY;
    if (ready) {
        *picture = job->picture;
        job->picture = (PictureFile){0};
        discard(job);
    }
    SDL_UnlockMutex(loader->mutex);
    return ready;
}

void loader_cancel(Loader *loader, Ticket ticket) {
    SDL_LockMutex(loader->mutex);
    Job *job = job_of(loader, ticket);
    if (job) {
        discard(job);
    }
    SDL_UnlockMutex(loader->mutex);
}

void loader_wait(Loader *loader) {
    SDL_LockMutex(loader->mutex);
    while (oldest(loader, JOB_WAITING) || oldest(loader, JOB_IN_HAND)) {
        SDL_CondWait(loader->changed, loader->mutex);
    }
    SDL_UnlockMutex(loader->mutex);
}
