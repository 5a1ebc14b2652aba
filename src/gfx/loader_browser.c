// A browser has threads only with headers that a static server does not send. So a second copy of
// the program draws the pictures in a worker, and the page carries the bytes between the two.
#include "gfx/loader.h"

#include "platform/browser.h"

#include <stdlib.h>

// The page keeps the jobs.
struct Loader {
    char unused;
};

Loader *loader_create(void) {
    return calloc(1, sizeof(Loader));
}

void loader_destroy(Loader *loader) {
    browser_jobs_cancel(loader);
    free(loader);
}

int64_t loader_request(Loader *loader, const PictureRequest *request, bool shipped) {
    (void)shipped; // there are no others
    return browser_job_start(loader, request->path.text, request, sizeof *request);
}

BROWSER_CALLS void loader_work(const PictureRequest *request);
void loader_work(const PictureRequest *request) {
    PictureFile picture = picture_file_read_shipped(request);
    Image *image = &picture.trimmed.image;
    browser_job_answer(&picture, sizeof picture);
    browser_job_answer(image->pixels, image->pixels ? image_bytes(image) : 0);
    image_free(image);
}

bool loader_collect(Loader *loader, int64_t request, PictureFile *picture) {
    if (!browser_job_read((int32_t)request, picture)) {
        return false;
    }
    Image *image = &picture->trimmed.image;
    *image = image_create(image->w, image->h);
    if (image->pixels) {
        browser_job_read((int32_t)request, image->pixels);
    }
    loader_cancel(loader, request);
    return true;
}

void loader_cancel(Loader *loader, int64_t request) {
    (void)loader;
    browser_job_cancel((int32_t)request);
}

void loader_wait(Loader *loader) {
    (void)loader;
    abort(); // a page cannot wait, and takes no screenshots
}
