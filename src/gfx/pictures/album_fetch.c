// Which of an album's pictures are held in memory, and at what size.
#include "gfx/pictures/album.h"

#include "base/hash.h"
#include "platform/files.h"

#include <math.h>
#include <string.h>

// Pictures that are not needed are kept up to this, so that a short loop is decoded only once.
enum { SPARE_PIXELS = 1 << 20 };

// The aspect of a picture that cannot be read, so that it is not measured again.
static const double UNREADABLE = -1;

static void let_go(Picture *picture) {
    image_free(&picture->file.cutout.image);
    picture->key = 0;
    picture->height = 0;
}

static void take_in(Album *album, Picture *picture, const PictureFile *file) {
    const bool failed = file->cause[0] != '\0';
    picture->ticket = 0;
    album->revision += strcmp(file->cause, picture->file.cause) != 0;
    if (!failed && picture->height == 0) {
        picture->aspect = file->aspect;
        picture->file.cause[0] = '\0';
        return;
    }
    image_free(&picture->file.cutout.image);
    picture->file = *file;
    picture->key = digest_add(digest_add_text(picture->stamp, picture->name), picture->height);
    if (failed) {
        let_go(picture);
        picture->aspect = UNREADABLE;
    }
}

// The height to ask for next: 0 to measure it, and -1 if there is nothing to ask.
static int32_t height_due(const Picture *picture, int32_t height, int64_t portion) {
    if (picture->aspect == 0) {
        return 0;
    }
    if (picture->aspect < 0 || picture->need == NEED_NONE) {
        return -1;
    }
    const double max =
        fmin(sqrt((double)portion / picture->aspect), KEPT_WIDTH_LIMIT / picture->aspect);
    const int32_t fitted = max_i32((int32_t)fmin(height, max), 1);
    return fitted == picture->height ? -1 : fitted;
}

// It moves in large steps, so that a card coming or going does not resize all the others.
static void divide_memory(Album *album, int32_t needed) {
    album->portions = max_i32(album->portions, 1);
    while (album->portions < needed) {
        album->portions *= 2;
    }
    while (album->portions > 4 * max_i32(needed, 1)) {
        album->portions /= 2;
    }
}

static bool review(Album *album, Loader *loader) {
    bool waiting = false;
    int32_t needed = 0;
    int64_t spare = 0;
    album->widest = 0;
    for (int32_t i = 0; i < album->count; i++) {
        Picture *picture = &album->pictures[i];
        PictureFile file;
        if (picture->ticket != 0 && loader_collect(loader, picture->ticket, &file)) {
            take_in(album, picture, &file);
        }
        if (picture->need != NEED_NONE) {
            needed++;
        } else if (picture->key != 0 && picture->ticket == 0) {
            spare += (int64_t)picture->file.cutout.image.w * picture->file.cutout.image.h;
            if (spare > SPARE_PIXELS) {
                let_go(picture);
            }
        }
        waiting |= picture->ticket != 0;
        album->widest = picture->aspect > album->widest ? picture->aspect : album->widest;
    }
    divide_memory(album, needed);
    return waiting;
}

bool album_fetch(Album *album, Loader *loader, int32_t height, int64_t pixel_budget) {
    bool busy = review(album, loader);
    for (int32_t need = NEED_NOW; need >= NEED_NONE; need--) {
        for (int32_t i = 0; i < album->count; i++) {
            Picture *picture = &album->pictures[i];
            const int32_t due = picture->need == (Need)need && picture->ticket == 0
                                    ? height_due(picture, height, pixel_budget / album->portions)
                                    : -1;
            if (due >= 0) {
                picture->ticket =
                    loader_ask(loader, path_join(album->folder.text, picture->name).text, due);
                if (picture->ticket == 0) {
                    return true;
                }
                picture->height = due;
                busy = true;
            }
        }
    }
    return busy;
}
