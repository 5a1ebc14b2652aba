#include "gfx/pictures/picture_file.h"

#include "base/text.h"
#include "gfx/pictures/resample.h"
#include "platform/system.h"

#include <SDL_image.h>
#include <math.h>
#include <string.h>

enum { SVG_MEASURING_HEIGHT = 16 };

static bool ends_in(const char *name, const char *ending) {
    const char *dot = strrchr(name, '.');
    return dot && text_equal(dot, ending);
}

bool picture_file_is_named(const char *name) {
    return name[0] != '.' && (ends_in(name, ".png") || ends_in(name, ".jpg") ||
                              ends_in(name, ".jpeg") || ends_in(name, ".svg"));
}

// Each of these leaves the cause of a failure in SDL's error, which is the thread's own.
static bool read_svg(const char *path, int32_t height, PictureFile *picture) {
    if (system_file_info(path).size > SVG_MIB_LIMIT << 20) {
        SDL_SetError("an SVG file may have up to %d MiB", SVG_MIB_LIMIT);
        return false;
    }
    SDL_Surface *surface =
        image_load_svg(path, KEPT_WIDTH_LIMIT, height > 0 ? height : SVG_MEASURING_HEIGHT);
    if (!surface) {
        return false;
    }
    picture->aspect = (double)max_i32(surface->w, 1) / max_i32(surface->h, 1);
    if (height > 0) {
        picture->trimmed = image_trim_surface(surface);
    }
    SDL_FreeSurface(surface);
    return true;
}

static bool decode(SDL_RWops *file, const PictureHeader *header, int32_t height,
                   PictureFile *picture) {
    if (header->jpeg && !picture_header_jpeg_is_whole(file)) {
        SDL_SetError("it is cut short");
        return false;
    }
    SDL_RWseek(file, 0, RW_SEEK_SET);
    SDL_Surface *surface = header->jpeg ? IMG_LoadJPG_RW(file) : IMG_LoadPNG_RW(file);
    if (!surface) {
        SDL_SetError("it is damaged");
        return false;
    }
    const int32_t width = (int32_t)fmin(fmax(round(height * picture->aspect), 1), KEPT_WIDTH_LIMIT);
    picture->trimmed =
        (TrimmedImage){.image = resample(surface, header, width, height), .size = {width, height}};
    SDL_FreeSurface(surface);
    return true;
}

static bool read_raster(SDL_RWops *file, int32_t height, PictureFile *picture) {
    PictureHeader header;
    if (!picture_header_read(file, &header)) {
        SDL_SetError("it is damaged, or neither PNG nor JPEG");
        return false;
    }
    if (header.w > PICTURE_SIDE_LIMIT || header.h > PICTURE_SIDE_LIMIT ||
        header.w * header.h > PICTURE_MEGAPIXEL_LIMIT * INT64_C(1000000)) {
        SDL_SetError("it is %.0fx%.0f, and the limit is %d megapixels and %d pixels a side",
                     (double)header.w, (double)header.h, PICTURE_MEGAPIXEL_LIMIT,
                     PICTURE_SIDE_LIMIT);
        return false;
    }
    picture->aspect = header.orientation.transpose ? (double)header.h / (double)header.w
                                                   : (double)header.w / (double)header.h;
    return height == 0 || decode(file, &header, height, picture);
}

PictureFile picture_file_read(const char *path, int32_t height) {
    PictureFile picture = {0};
    bool read = false;
    if (ends_in(path, ".svg")) {
        read = read_svg(path, height, &picture);
    } else {
        SDL_RWops *file = SDL_RWFromFile(path, "rb");
        if (file) {
            read = read_raster(file, height, &picture);
            SDL_RWclose(file);
        }
    }
    picture.trimmed.core = image_opaque_core(&picture.trimmed.image);
    if (!read) {
        snprintf(picture.cause, sizeof picture.cause, "cannot be shown: %s", SDL_GetError());
    }
    return picture;
}
