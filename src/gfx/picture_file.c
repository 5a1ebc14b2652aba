#include "gfx/picture_file.h"

#include "base/text.h"
#include "platform/files.h"

#include <errno.h>
#include <string.h>

#define PROGRAM "gemreel-picture"

enum { CANCEL_MS = 20, SVG_MEASURING_HEIGHT = 16 };

bool picture_file_is_named(const char *name) {
    static const char *const endings[] = {".svg",  ".png",  ".jpg", ".jpeg",
                                          ".jfif", ".webp", ".gif"};
    const char *dot = strrchr(name, '.');
    return name[0] != '.' && dot &&
           text_to_word(dot, &(Words){endings, COUNT_OF(endings)}, &(int32_t){0});
}

// The cause is SDL's error, which is the thread's own.
static PictureFile failure(void) {
    PictureFile picture = {0};
    SDL_snprintf(picture.cause, sizeof picture.cause, "cannot be shown: %s", SDL_GetError());
    return picture;
}

static bool start(PictureReader *reader) {
    const Path program = path_join(path_folder(system_program_path().text).text, PROGRAM);
    if (reader->child.id != 0 || child_start(&reader->child, program.text)) {
        return true;
    }
    if (errno == ENOENT || errno == ENOSYS) {
        SDL_SetError("this build lacks " PROGRAM ", which needs libvips and librsvg");
    } else {
        SDL_SetError(PROGRAM " does not start: %s", strerror(errno));
    }
    return false;
}

static bool receive(PictureReader *reader, void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        const int64_t count =
            child_receive(&reader->child, (char *)bytes + done, size - done, CANCEL_MS);
        if (count < 0 || SDL_AtomicGet(&reader->cancelled)) {
            return false;
        }
        done += (size_t)count;
    }
    return true;
}

static bool exchange(PictureReader *reader, const PictureRequest *request, PictureReply *reply,
                     Image *image) {
    if (!child_send(&reader->child, request, sizeof *request) ||
        !receive(reader, reply, sizeof *reply)) {
        return false;
    }
    *image = image_create(reply->size.x, reply->size.y);
    for (int32_t y = 0; y < image->h; y++) {
        if (!receive(reader, image_row(image, y), (size_t)image->w * sizeof *image->pixels)) {
            return false;
        }
    }
    return image->h == reply->size.y;
}

PictureFile picture_file_read(PictureReader *reader, const PictureRequest *request) {
    PictureReply reply;
    Image image = {0};
    if (!start(reader)) {
        return failure();
    }
    if (!exchange(reader, request, &reply, &image)) {
        if (child_stop(&reader->child)) {
            SDL_SetError("it takes more than %d seconds to draw", PICTURE_SECONDS_LIMIT);
        } else {
            SDL_SetError(PROGRAM " stopped; it may need more than %d MiB",
                         PICTURE_MEMORY_MIB_LIMIT);
        }
    } else if (reply.cause[0]) {
        SDL_SetError("%.*s", CAUSE_CAPACITY, reply.cause);
    } else {
        return (PictureFile){reply.aspect,
                             .trimmed = {image, reply.size, .core = image_opaque_core(&image)}};
    }
    image_free(&image);
    return failure();
}

void picture_reader_stop(PictureReader *reader) {
    child_stop(&reader->child);
}

static PictureFile read_scenery(const char *path, Point box) {
    // A little over, so that its soft last row and column are cut off.
    const int32_t height = max_i32(box.y, box.x * 9 / 16) + 3;
    SDL_Surface *surface = image_load_svg(path, 0, height);
    if (!surface) {
        return failure();
    }
    const Image image = image_create(min_i32(box.x, surface->w), box.y);
    for (int32_t y = 0; y < image.h; y++) {
        const uint8_t *row = (const uint8_t *)surface->pixels +
                             (ptrdiff_t)(y + (height - image.h) / 2) * surface->pitch;
        const SDL_Color *from = (const SDL_Color *)row + (surface->w - image.w) / 2;
        for (int32_t x = 0; x < image.w; x++) {
            image_row(&image, y)[x] =
                pixel_premultiplied(from[x].r, from[x].g, from[x].b, UINT8_MAX);
        }
    }
    SDL_FreeSurface(surface);
    return (PictureFile){.trimmed = {image, {image.w, image.h}, .core = {0, 0, image.w, image.h}}};
}

PictureFile picture_file_read_shipped(const PictureRequest *request) {
    if (request->fit == PICTURE_SCENERY) {
        return read_scenery(request->path.text, request->box);
    }
    const bool measure = request->fit == PICTURE_MEASURE;
    SDL_Surface *surface = image_load_svg(request->path.text, request->box.x,
                                          measure ? SVG_MEASURING_HEIGHT : request->box.y);
    if (!surface) {
        return failure();
    }
    PictureFile picture = {.aspect = (double)max_i32(surface->w, 1) / max_i32(surface->h, 1)};
    if (!measure) {
        picture.trimmed = image_trim_surface(surface);
        // SDL_image rounds a float up, which at some widths adds an empty column.
        picture.trimmed.size.x = min_i32(picture.trimmed.size.x, request->box.x);
        picture.trimmed.core = image_opaque_core(&picture.trimmed.image);
    }
    SDL_FreeSurface(surface);
    return picture;
}
