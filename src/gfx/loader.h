// Reads pictures in the background, one at a time and in the order asked: on a thread, or in a
// browser on a worker.
#pragma once

#include "gfx/picture_file.h"

typedef struct Loader Loader;

// NULL if the thread cannot be started.
Loader *loader_create(void);
// Gives up the picture being read, if there is one.
void loader_destroy(Loader *loader);

// For picture_file_read, or picture_file_read_shipped. Gives 0 if too many are waiting: ask again
// later.
int64_t loader_request(Loader *loader, const PictureRequest *request, bool shipped);
// True once, when the picture is ready.
bool loader_collect(Loader *loader, int64_t request, PictureFile *picture);
void loader_cancel(Loader *loader, int64_t request);
// Returns when all that has been asked for is ready.
void loader_wait(Loader *loader);
