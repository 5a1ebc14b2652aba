#include "gfx/picture_file.h"

#include "base/text.h"
#include "platform/system.h"

#include <SDL_image.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

// How the stored rows and columns are to be laid out, in this order.
typedef struct Orientation {
    bool mirror;
    bool flip;
    bool transpose;
} Orientation;

typedef struct PictureHeader {
    int64_t w; // as stored
    int64_t h;
    Orientation orientation;
    bool jpeg;
    bool cmyk;
} PictureHeader;

enum {
    MARKER = 0xff,
    MARKER_START = 0xd8,
    MARKER_END = 0xd9,
    MARKER_SCAN = 0xda,
    MARKER_EXIF = 0xe1,
    EXIF_ORIENTATION = 0x0112,
    EXIF_ENTRY_BYTES = 12,
    SEGMENT_LIMIT = 4096,
};

static bool next_bytes_are(SDL_RWops *file, const char *wanted, size_t size) {
    char bytes[16];
    return SDL_RWread(file, bytes, size, 1) == 1 && memcmp(bytes, wanted, size) == 0;
}

static uint16_t read_16(SDL_RWops *file, bool little) {
    return little ? SDL_ReadLE16(file) : SDL_ReadBE16(file);
}

// Cameras store the sensor's rows, and note here which way up they were held.
static void read_exif(SDL_RWops *file, Orientation *orientation) {
    static const Orientation by_number[] = {
        [2] = {.mirror = true},
        [3] = {.mirror = true, .flip = true},
        [4] = {.flip = true},
        [5] = {.transpose = true},
        [6] = {.flip = true, .transpose = true},
        [7] = {.mirror = true, .flip = true, .transpose = true},
        [8] = {.mirror = true, .transpose = true},
    };
    if (!next_bytes_are(file, "Exif\0", 6)) {
        return;
    }
    const int64_t start = SDL_RWtell(file);
    const bool little = next_bytes_are(file, "II*", 4);
    const int64_t directory = start + (little ? SDL_ReadLE32(file) : SDL_ReadBE32(file));
    SDL_RWseek(file, directory, RW_SEEK_SET);
    const int64_t entries = read_16(file, little);
    for (int64_t i = 0; i < entries; i++) {
        SDL_RWseek(file, directory + 2 + i * EXIF_ENTRY_BYTES, RW_SEEK_SET);
        if (read_16(file, little) == EXIF_ORIENTATION) {
            SDL_RWseek(file, 6, RW_SEEK_CUR);
            const uint16_t number = read_16(file, little);
            *orientation = by_number[number < COUNT_OF(by_number) ? number : 0];
            return;
        }
    }
}

static bool starts_frame(uint8_t marker) {
    return marker >> 4 == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
}

static bool read_jpeg(SDL_RWops *file, PictureHeader *header) {
    for (int32_t segment = 0; segment < SEGMENT_LIMIT && SDL_ReadU8(file) == MARKER; segment++) {
        const uint8_t marker = SDL_ReadU8(file);
        if (marker == MARKER) {
            SDL_RWseek(file, -1, RW_SEEK_CUR);
            continue;
        }
        if (marker == MARKER_SCAN) {
            return true;
        }
        const int64_t start = SDL_RWtell(file);
        const uint16_t length = SDL_ReadBE16(file);
        if (marker == MARKER_EXIF) {
            read_exif(file, &header->orientation);
        } else if (starts_frame(marker) && header->w == 0) {
            SDL_ReadU8(file);
            header->h = SDL_ReadBE16(file);
            header->w = SDL_ReadBE16(file);
            header->cmyk = SDL_ReadU8(file) == 4;
        }
        SDL_RWseek(file, start + length, RW_SEEK_SET);
    }
    return false;
}

static bool read_png(SDL_RWops *file, PictureHeader *header) {
    const bool known = next_bytes_are(file, "NG\r\n\x1a\n\0\0\0\rIHDR", 14);
    header->w = SDL_ReadBE32(file);
    header->h = SDL_ReadBE32(file);
    return known;
}

// Goes by the content, whatever the file is called. False if it is neither, or is damaged.
static bool picture_header_read(SDL_RWops *file, PictureHeader *header) {
    *header = (PictureHeader){.jpeg = SDL_ReadBE16(file) == (MARKER << 8 | MARKER_START)};
    const bool known = header->jpeg ? read_jpeg(file, header) : read_png(file, header);
    return known && header->w > 0 && header->h > 0;
}

// Reads on from the header. SDL_image would fill the rest of a cut JPEG with grey, without a word.
static bool picture_header_jpeg_is_whole(SDL_RWops *file) {
    uint8_t bytes[4096];
    uint8_t before = 0;
    for (size_t size; (size = SDL_RWread(file, bytes, 1, sizeof bytes)) > 0;) {
        for (size_t i = 0; i < size; before = bytes[i++]) {
            if (bytes[i] == MARKER_END && before == MARKER) {
                return true;
            }
        }
    }
    return false;
}

// Red, green and blue times alpha, and alpha.
typedef struct Light {
    float channels[4];
} Light;

// The stretch of the source that one pixel of the result stands for. It is never under a pixel.
typedef struct Window {
    float from;
    float to;
} Window;

static Window window_of(int32_t index, int32_t count, int32_t source_count) {
    const float ratio = (float)source_count / (float)count;
    const float centre = ((float)index + 0.5f) * ratio;
    const float half = fmaxf(ratio, 1) / 2;
    return (Window){fmaxf(centre - half, 0), fminf(centre + half, (float)source_count)};
}

static float share_of(Window window, int32_t index) {
    const float from = window.from > (float)index ? window.from : (float)index;
    const float to = window.to < (float)index + 1 ? window.to : (float)index + 1;
    return (to - from) / (window.to - window.from);
}

// SDL turns each of the many formats into RGBA; `row` is one such row.
static void add_row(Light *sums, SDL_Surface *source, SDL_Surface *row, int32_t y, float share) {
    SDL_FillRect(row, NULL, 0);
    SDL_BlitSurface(source, &(SDL_Rect){0, y, source->w, 1}, row, NULL);
    const SDL_Color *colours = row->pixels;
    for (int32_t x = 0; x < source->w; x++) {
        const float weight = share * (float)colours[x].a / UINT8_MAX;
        const Light light = {{colours[x].r, colours[x].g, colours[x].b, UINT8_MAX}};
        for (int32_t c = 0; c < 4; c++) {
            sums[x].channels[c] += light.channels[c] * weight;
        }
    }
}

static uint32_t average(const Light *sums, Window window, bool cmyk) {
    Light total = {{0.5f, 0.5f, 0.5f, 0.5f}};
    for (int32_t x = (int32_t)window.from; (float)x < window.to; x++) {
        const float share = share_of(window, x);
        for (int32_t c = 0; c < 4; c++) {
            total.channels[c] += sums[x].channels[c] * share;
        }
    }
    const uint32_t r = (uint8_t)total.channels[0];
    const uint32_t g = (uint8_t)total.channels[1];
    const uint32_t b = (uint8_t)total.channels[2];
    const uint32_t a = (uint8_t)total.channels[3];
    // SDL_image hands inks over as if they were BGRA. Multiplying by black has made them colours.
    return cmyk ? 0xff000000U | b << 16 | g << 8 | r : a << 24 | r << 16 | g << 8 | b;
}

// Averages when it shrinks and interpolates when it grows. `w` and `h` are of the upright result.
static Image resample(SDL_Surface *source, const PictureHeader *header, int32_t w, int32_t h) {
    const Orientation turn = header->orientation;
    const Point size = turn.transpose ? (Point){h, w} : (Point){w, h};
    SDL_Surface *row = SDL_CreateRGBSurfaceWithFormat(0, source->w, 1, 32, SDL_PIXELFORMAT_RGBA32);
    Light *sums = calloc((size_t)source->w, sizeof *sums);
    const Image image = row && sums ? image_create(w, h) : (Image){0};
    SDL_SetSurfaceBlendMode(source, SDL_BLENDMODE_NONE);
    for (int32_t y = 0; image.pixels && y < size.y; y++) {
        const Window rows = window_of(turn.flip ? size.y - 1 - y : y, size.y, source->h);
        memset(sums, 0, (size_t)source->w * sizeof *sums);
        for (int32_t from = (int32_t)rows.from; (float)from < rows.to; from++) {
            add_row(sums, source, row, from, share_of(rows, from));
        }
        for (int32_t x = 0; x < size.x; x++) {
            const Window columns = window_of(turn.mirror ? size.x - 1 - x : x, size.x, source->w);
            uint32_t *to = turn.transpose ? image_row(&image, x) + y : image_row(&image, y) + x;
            *to = average(sums, columns, header->cmyk);
        }
    }
    free(sums);
    SDL_FreeSurface(row);
    return image;
}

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
