#include "gfx/image_folder.h"

#include "base/hash.h"
#include "base/text.h"
#include "platform/assets.h"
#include "platform/system.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CHECKS_AT_A_TIME = 24 };

static Assets sources(const ImageFolder *images) {
    return (Assets){images->folder.text,
                    images->shipped && images->extra.text[0] ? images->extra.text : NULL};
}

static Path picture_path(const ImageFolder *images, const char *name) {
    return asset_path(sources(images), name);
}

typedef struct Listing {
    FolderVisitor visitor;
    Assets folders;
    const char *folder; // the one of the two that is being listed
    Picture *pictures;
    int32_t count;
    bool too_many;
} Listing;

static void see(FolderVisitor *visitor, const char *name) {
    Listing *listing = (Listing *)visitor;
    if (listing->too_many || !picture_file_is_named(name)) {
        return;
    }
    const Path path = asset_path(listing->folders, name);
    const FileInfo info = system_file_info(path.text);
    const bool replaced =
        asset_is_mods(listing->folders, path.text) && listing->folder != listing->folders.mod;
    if (info.kind != FILE_KIND_PLAIN || replaced) {
        return;
    }
    listing->too_many = listing->count == PICTURE_LIMIT;
    char *copy = listing->too_many ? NULL : SDL_strdup(name);
    if (copy) {
        listing->pictures[listing->count++] = (Picture){.name = copy, .stamp = info.stamp};
    }
}

static int compare_names(const void *a, const void *b) {
    return text_compare_naturally(((const Picture *)a)->name, ((const Picture *)b)->name);
}

static void cancel(Picture *picture, Loader *loader) {
    if (picture->request != 0) {
        loader_cancel(loader, picture->request);
        picture->request = 0;
    }
}

static void free_pictures(Picture *pictures, int32_t count, Loader *loader) {
    for (int32_t i = 0; i < count; i++) {
        cancel(&pictures[i], loader);
        image_free(&pictures[i].file.trimmed.image);
        SDL_free(pictures[i].name);
    }
    free(pictures);
}

// Without pictures if the folder will not do, and then `error` says why.
static Listing list(const char *folder, const char *extra, char error[CAUSE_CAPACITY]) {
    Listing listing = {{see}, {folder, extra}, extra, malloc(PICTURE_LIMIT * sizeof(Picture)), 0,
                       false};
    if (extra && listing.pictures) {
        system_list_folder(extra, &listing.visitor);
    }
    listing.folder = folder;
    if (!listing.pictures || !system_list_folder(folder, &listing.visitor)) {
        snprintf(error, CAUSE_CAPACITY, "cannot be listed: %s", strerror(errno));
    } else if (listing.too_many) {
        snprintf(error, CAUSE_CAPACITY, "has more than %d pictures", PICTURE_LIMIT);
    } else if (listing.count == 0) {
        snprintf(error, CAUSE_CAPACITY, "has no PNG, JPEG, WebP, GIF or SVG pictures");
    } else {
        qsort(listing.pictures, (size_t)listing.count, sizeof(Picture), compare_names);
        return listing;
    }
    for (int32_t i = 0; listing.pictures && i < listing.count; i++) {
        SDL_free(listing.pictures[i].name);
    }
    free(listing.pictures);
    return (Listing){.folder = folder};
}

// Its old pixels stay on show until the new ones come.
static void outdate(Picture *picture, Loader *loader) {
    cancel(picture, loader);
    picture->aspect = 0;
    picture->height = 0;
}

static void note_stamp(Picture *picture, Loader *loader, uint64_t stamp) {
    if (stamp != picture->stamp) {
        picture->stamp = stamp;
        outdate(picture, loader);
    }
}

static void carry_over(ImageFolder *images, Loader *loader, const Listing *listing) {
    for (int32_t i = 0; i < listing->count; i++) {
        Picture *fresh = &listing->pictures[i];
        Picture *old =
            bsearch(fresh, images->pictures, (size_t)images->count, sizeof *old, compare_names);
        if (old) {
            const Picture blank = *fresh;
            *fresh = *old;
            *old = blank;
            note_stamp(fresh, loader, blank.stamp);
        }
    }
}

static void rescan(ImageFolder *images, Loader *loader, const char *fallback) {
    images->asked_stamp = system_file_info(images->asked.text).stamp;
    images->error[0] = '\0';
    const char *extra = images->extra.text[0] ? images->extra.text : NULL;
    Listing listing = list(images->asked.text,
                           strcmp(images->asked.text, fallback) == 0 ? extra : NULL, images->error);
    if (listing.count == 0) {
        listing = list(fallback, extra, (char[CAUSE_CAPACITY]){0});
    }
    if (images->count > 0 && strcmp(listing.folder, images->folder.text) == 0) {
        carry_over(images, loader, &listing);
    }
    free_pictures(images->pictures, images->count, loader);
    images->folder = path_join("", listing.folder);
    images->shipped = strcmp(listing.folder, fallback) == 0;
    images->pictures = listing.pictures;
    images->count = listing.count;
    images->revision++;
}

void image_folder_open(ImageFolder *images, Loader *loader, const char *folder,
                       const char *fallback) {
    images->asked = path_join("", folder);
    rescan(images, loader, fallback);
}

// Writing over a file leaves its folder as it was, so the pictures are looked at as well, a few at
// a time. One that is not held is read afresh anyway when it is next needed.
void image_folder_check(ImageFolder *images, Loader *loader, const char *fallback) {
    if (system_file_info(images->asked.text).stamp != images->asked_stamp) {
        rescan(images, loader, fallback);
        return;
    }
    int32_t checks = 0;
    for (int32_t seen = 0; seen < images->count && checks < CHECKS_AT_A_TIME; seen++) {
        images->next_check = (images->next_check + 1) % images->count;
        Picture *picture = &images->pictures[images->next_check];
        if (picture->need != NEED_NONE || picture->key != 0 || picture->file.cause[0]) {
            const Path path = picture_path(images, picture->name);
            note_stamp(picture, loader, system_file_info(path.text).stamp);
            checks++;
        }
    }
}

// A user's picture may have been put among them.
static bool is_shipped(const ImageFolder *images, const Picture *picture) {
    return images->shipped && strcmp(strrchr(picture->name, '.'), ".svg") == 0 &&
           !asset_is_mods(sources(images), picture_path(images, picture->name).text);
}

void image_folder_crop(ImageFolder *images, Loader *loader, double card_aspect) {
    if (card_aspect == images->card_aspect) {
        return;
    }
    images->card_aspect = card_aspect;
    for (int32_t i = 0; i < images->count; i++) {
        if (!is_shipped(images, &images->pictures[i])) {
            outdate(&images->pictures[i], loader);
        }
    }
}

void image_folder_report_errors(const ImageFolder *images, Errors *errors) {
    if (images->error[0]) {
        error_at(errors, (FileLocation){images->asked.text, 0}, "%s", images->error);
    }
    for (int32_t i = 0; i < images->count; i++) {
        const Picture *picture = &images->pictures[i];
        if (picture->file.cause[0]) {
            error_at(errors, (FileLocation){picture_path(images, picture->name).text, 0}, "%s",
                     picture->file.cause);
        }
    }
}

void image_folder_close(ImageFolder *images, Loader *loader) {
    free_pictures(images->pictures, images->count, loader);
    *images = (ImageFolder){0};
}

// Which of a folder's pictures are held in memory, and at what size.

// Pictures that are not needed are kept up to this, so that a short loop is decoded only once.
enum { SPARE_PIXELS = 1 << 20 };
enum { KEPT_WIDTH_LIMIT = 8000 }; // fits a texture on any GPU

// The aspect of a picture that cannot be read, so that it is not measured again.
static const double UNREADABLE = -1;

static bool is_cropped(const ImageFolder *images, const Picture *picture) {
    return images->card_aspect > 0 && !is_shipped(images, picture);
}

static void unload(Picture *picture) {
    image_free(&picture->file.trimmed.image);
    picture->key = 0;
    picture->height = 0;
}

static void accept_file(ImageFolder *images, Picture *picture, const PictureFile *file) {
    const bool failed = file->cause[0] != '\0';
    picture->request = 0;
    images->revision += strcmp(file->cause, picture->file.cause) != 0;
    if (!failed && picture->height == 0) {
        picture->aspect = is_cropped(images, picture) ? images->card_aspect : file->aspect;
        picture->file.cause[0] = '\0';
        return;
    }
    image_free(&picture->file.trimmed.image);
    picture->file = *file;
    picture->key = digest_add(digest_add_text(picture->stamp, picture->name), picture->height);
    picture->key = digest_add(picture->key, is_cropped(images, picture));
    if (failed) {
        unload(picture);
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
static void divide_memory(ImageFolder *images, int32_t needed) {
    images->portions = max_i32(images->portions, 1);
    while (images->portions < needed) {
        images->portions *= 2;
    }
    while (images->portions > 4 * max_i32(needed, 1)) {
        images->portions /= 2;
    }
}

// True while a request is open.
static bool collect_and_evict(ImageFolder *images, Loader *loader) {
    bool waiting = false;
    int32_t needed = 0;
    int64_t spare = 0;
    images->widest = 0;
    for (int32_t i = 0; i < images->count; i++) {
        Picture *picture = &images->pictures[i];
        PictureFile file;
        if (picture->request != 0 && loader_collect(loader, picture->request, &file)) {
            accept_file(images, picture, &file);
        }
        if (picture->need != NEED_NONE) {
            needed++;
        } else if (picture->key != 0 && picture->request == 0) {
            spare += (int64_t)picture->file.trimmed.image.w * picture->file.trimmed.image.h;
            if (spare > SPARE_PIXELS) {
                unload(picture);
            }
        }
        waiting |= picture->request != 0;
        images->widest = picture->aspect > images->widest ? picture->aspect : images->widest;
    }
    divide_memory(images, needed);
    return waiting;
}

static int64_t request_picture(const ImageFolder *images, Loader *loader, const Picture *picture,
                               int32_t height) {
    PictureRequest request = {
        picture_path(images, picture->name), PICTURE_WHOLE, {KEPT_WIDTH_LIMIT, height}};
    if (height == 0) {
        request.fit = PICTURE_MEASURE;
    } else if (is_cropped(images, picture)) {
        request.fit = PICTURE_CARD;
        request.box.x = max_i32((int32_t)lround(height * images->card_aspect), 1);
    }
    return loader_request(loader, &request, is_shipped(images, picture));
}

bool image_folder_fetch(ImageFolder *images, Loader *loader, int32_t height, int64_t pixel_budget) {
    bool busy = collect_and_evict(images, loader);
    for (int32_t need = NEED_NOW; need >= NEED_NONE; need--) {
        for (int32_t i = 0; i < images->count; i++) {
            Picture *picture = &images->pictures[i];
            const int32_t due = picture->need == (Need)need && picture->request == 0
                                    ? height_due(picture, height, pixel_budget / images->portions)
                                    : -1;
            if (due >= 0) {
                picture->request = request_picture(images, loader, picture, due);
                if (picture->request == 0) {
                    return true;
                }
                picture->height = due;
                busy = true;
            }
        }
    }
    return busy;
}
