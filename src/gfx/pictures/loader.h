// A thread that reads pictures, one at a time and in the order asked.
#ifndef GFX_PICTURES_LOADER_H
#define GFX_PICTURES_LOADER_H

#include "gfx/pictures/picture_file.h"

typedef struct Loader Loader;

// Names one request; 0 is none.
typedef int64_t Ticket;

// NULL if the thread cannot be started.
Loader *loader_create(void);
// Waits for the picture in hand, if there is one.
void loader_destroy(Loader *loader);

// As picture_file_read. Gives 0 if too many are waiting: ask again later.
Ticket loader_ask(Loader *loader, const char *path, int32_t height);
// True once, when the picture is ready.
bool loader_collect(Loader *loader, Ticket ticket, PictureFile *picture);
void loader_cancel(Loader *loader, Ticket ticket);
// Returns when all that has been asked for is ready.
void loader_wait(Loader *loader);

#endif
