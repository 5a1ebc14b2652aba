// Which pictures an album has. Their pixels are album_fetch.c's affair.
#include "gfx/pictures/album.h"

#include "platform/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { CHECKS_AT_A_TIME = 24 };

typedef struct Listing {
    FolderVisitor visitor;
    const char *folder;
    Picture *pictures;
    int32_t count;
    bool too_many;
} Listing;

static void see(FolderVisitor *visitor, const char *name) {
    Listing *listing = (Listing *)visitor;
    if (listing->too_many || !picture_file_is_named(name)) {
        return;
    }
    const FileInfo info = system_file_info(path_join(listing->folder, name).text);
    if (info.kind != FILE_KIND_PLAIN) {
        return;
    }
    listing->too_many = listing->count == PICTURE_LIMIT;
    char *copy = listing->too_many ? NULL : SDL_strdup(name);
    if (copy) {
        listing->pictures[listing->count++] = (Picture){.name = copy, .stamp = info.stamp};
    }
}

static int compare_names(const void *a, const void *b) {
    const char *first = ((const Picture *)a)->name;
    const char *second = ((const Picture *)b)->name;
    const int order = SDL_strcasecmp(first, second);
    return order != 0 ? order : strcmp(first, second);
}

static void cancel(Picture *picture, Loader *loader) {
    if (picture->ticket != 0) {
        loader_cancel(loader, picture->ticket);
        picture->ticket = 0;
    }
}

static void free_pictures(Picture *pictures, int32_t count, Loader *loader) {
    for (int32_t i = 0; i < count; i++) {
        cancel(&pictures[i], loader);
        image_free(&pictures[i].file.cutout.image);
        SDL_free(pictures[i].name);
    }
    free(pictures);
}

// Without pictures if the folder will not do, and then `refusal` says why.
static Listing list(const char *folder, char refusal[CAUSE_CAPACITY]) {
    Listing listing = {{see}, folder, malloc(PICTURE_LIMIT * sizeof(Picture)), 0, false};
    if (!listing.pictures || !system_list_folder(folder, &listing.visitor)) {
        snprintf(refusal, CAUSE_CAPACITY, "cannot be listed: %s", strerror(errno));
    } else if (listing.too_many) {
        snprintf(refusal, CAUSE_CAPACITY, "has more than %d pictures", PICTURE_LIMIT);
    } else if (listing.count == 0) {
        snprintf(refusal, CAUSE_CAPACITY, "has no PNG, JPEG or SVG pictures");
    } else {
        qsort(listing.pictures, (size_t)listing.count, sizeof(Picture), compare_names);
        return listing;
    }
    free_pictures(listing.pictures, listing.count, NULL);
    return (Listing){.folder = folder};
}

// Its old pixels stay on show until the new ones come.
static void note_stamp(Picture *picture, Loader *loader, uint64_t stamp) {
    if (stamp != picture->stamp) {
        cancel(picture, loader);
        picture->stamp = stamp;
        picture->aspect = 0;
        picture->height = 0;
    }
}

static void carry_over(Album *album, Loader *loader, const Listing *listing) {
    for (int32_t i = 0; i < listing->count; i++) {
        Picture *fresh = &listing->pictures[i];
        Picture *old =
            bsearch(fresh, album->pictures, (size_t)album->count, sizeof *old, compare_names);
        if (old) {
            const Picture blank = *fresh;
            *fresh = *old;
            *old = blank;
            note_stamp(fresh, loader, blank.stamp);
        }
    }
}

static void relist(Album *album, Loader *loader, const char *fallback) {
    album->asked_stamp = system_file_info(album->asked.text).stamp;
    album->refusal[0] = '\0';
    Listing listing = list(album->asked.text, album->refusal);
    if (listing.count == 0) {
        listing = list(fallback, (char[CAUSE_CAPACITY]){0});
    }
    if (album->count > 0 && strcmp(listing.folder, album->folder.text) == 0) {
        carry_over(album, loader, &listing);
    }
    free_pictures(album->pictures, album->count, loader);
    album->folder = path_join("", listing.folder);
    album->pictures = listing.pictures;
    album->count = listing.count;
    album->revision++;
}

void album_open(Album *album, Loader *loader, const char *folder, const char *fallback) {
    album->asked = path_join("", folder);
    relist(album, loader, fallback);
}

// Writing over a file leaves its folder as it was, so the pictures are looked at as well, a few at
// a time. One that is not held is read afresh anyway when it is next needed.
void album_check(Album *album, Loader *loader, const char *fallback) {
    if (system_file_info(album->asked.text).stamp != album->asked_stamp) {
        relist(album, loader, fallback);
        return;
    }
    int32_t checks = 0;
    for (int32_t seen = 0; seen < album->count && checks < CHECKS_AT_A_TIME; seen++) {
        album->next_check = (album->next_check + 1) % album->count;
        Picture *picture = &album->pictures[album->next_check];
        if (picture->need != NEED_NONE || picture->key != 0 || picture->file.cause[0]) {
            const Path path = path_join(album->folder.text, picture->name);
            note_stamp(picture, loader, system_file_info(path.text).stamp);
            checks++;
        }
    }
}

void album_name_errors(const Album *album, Errors *errors) {
    if (album->refusal[0]) {
        error_at(errors, (FileLocation){album->asked.text, 0}, "%s", album->refusal);
    }
    for (int32_t i = 0; i < album->count; i++) {
        const Picture *picture = &album->pictures[i];
        if (picture->file.cause[0]) {
            error_at(errors, (FileLocation){path_join(album->folder.text, picture->name).text, 0},
                     "%s", picture->file.cause);
        }
    }
}

void album_close(Album *album, Loader *loader) {
    free_pictures(album->pictures, album->count, loader);
    *album = (Album){0};
}
