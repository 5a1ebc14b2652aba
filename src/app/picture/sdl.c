// Both kinds of picture through SDL_image, for Windows, where libvips and librsvg cannot be had.
// It knows no colour profiles, and only the plainer parts of SVG.
#include "app/picture/decoder.h"
#include "gfx/image.h"

#include <SDL_image.h>
#include <math.h>
#include <string.h>
#include <webp/encode.h>

// EXIF's eight orientations, as the steps that turn a picture upright.
typedef struct Turn {
    bool flips_x;
    bool flips_y;
    bool transposes; // last
} Turn;

// What was last measured. SDL_image can measure only by decoding, so it is kept to be drawn.
static SDL_Surface *decoded;
static Turn turn;

bool decoders_start(void) {
    return true;
}

static uint32_t read_16(SDL_RWops *file, bool big_endian) {
    return big_endian ? SDL_ReadBE16(file) : SDL_ReadLE16(file);
}

// From the start of a JPEG's EXIF data: 1 to 8, or else 0.
static uint32_t read_orientation(SDL_RWops *file) {
    enum { BIG_ENDIAN_MARK = 0x4D4D, ORIENTATION_TAG = 0x112, ENTRY_BYTES = 12, VALUE_PLACE = 8 };
    const int64_t start = SDL_RWtell(file);
    const bool big = SDL_ReadBE32(file) >> 16 == BIG_ENDIAN_MARK;
    const int64_t list = start + (big ? SDL_ReadBE32(file) : SDL_ReadLE32(file));
    SDL_RWseek(file, list, RW_SEEK_SET);
    const int64_t count = read_16(file, big);
    for (int64_t entry = list + 2; entry < list + count * ENTRY_BYTES; entry += ENTRY_BYTES) {
        SDL_RWseek(file, entry, RW_SEEK_SET);
        if (read_16(file, big) == ORIENTATION_TAG) {
            SDL_RWseek(file, entry + VALUE_PLACE, RW_SEEK_SET);
            return read_16(file, big);
        }
    }
    return 0;
}

static Turn read_turn(SDL_RWops *file) {
    enum { JPEG_START = 0xFFD8, EXIF_SEGMENT = 0xFFE1, FIRST_SEGMENT = 0xFFE0 };
    static const Turn turns[] = {
        [2] = {true, false, false}, [3] = {true, true, false}, [4] = {false, true, false},
        [5] = {false, false, true}, [6] = {false, true, true}, [7] = {true, true, true},
        [8] = {true, false, true},
    };
    SDL_RWseek(file, 0, RW_SEEK_SET);
    uint32_t segment = SDL_ReadBE16(file) == JPEG_START ? SDL_ReadBE16(file) : 0;
    for (; segment >= FIRST_SEGMENT; segment = SDL_ReadBE16(file)) {
        const int64_t start = SDL_RWtell(file);
        const int64_t end = start + SDL_ReadBE16(file);
        char name[6] = "";
        SDL_RWread(file, name, sizeof name, 1);
        if (segment == EXIF_SEGMENT && memcmp(name, "Exif\0", sizeof name) == 0) {
            const uint32_t orientation = read_orientation(file);
            return turns[orientation < COUNT_OF(turns) ? orientation : 0];
        }
        SDL_RWseek(file, end, RW_SEEK_SET);
    }
    return turns[0];
}

static Point turned(Point size) {
    return turn.transposes ? (Point){size.y, size.x} : size;
}

static bool decode_bitmap(SDL_RWops *file, Extent *extent, PictureReply *reply) {
    if (!IMG_isPNG(file) && !IMG_isJPG(file) && !IMG_isWEBP(file) && !IMG_isGIF(file)) {
        return refuse_as_unknown(reply);
    }
    decoded = IMG_Load_RW(file, false);
    if (!decoded) {
        return refuse(reply, "it is damaged, too large or an animated WebP (%s)", SDL_GetError());
    }
    turn = read_turn(file);
    const Point size = turned((Point){decoded->w, decoded->h});
    *extent = (Extent){size.x, size.y};
    return check_bitmap_size(size, reply);
}

static bool measure_bitmap(const char *path, Extent *extent, PictureReply *reply) {
    SDL_FreeSurface(decoded);
    decoded = NULL;
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (!file) {
        return refuse(reply, "%s", SDL_GetError());
    }
    const bool measured = decode_bitmap(file, extent, reply);
    SDL_RWclose(file);
    return measured;
}

static uint32_t premultiplied(uint32_t argb) {
    return pixel_premultiplied(argb >> 16 & UINT8_MAX, argb >> 8 & UINT8_MAX, argb & UINT8_MAX,
                               argb >> 24);
}

static void copy_upright(const WebPPicture *from, Bitmap target) {
    for (int32_t y = 0; y < from->height; y++) {
        for (int32_t x = 0; x < from->width; x++) {
            const Point to = turned((Point){turn.flips_x ? from->width - 1 - x : x,
                                            turn.flips_y ? from->height - 1 - y : y});
            target.pixels[to.y * target.size.x + to.x] =
                premultiplied(from->argb[y * from->argb_stride + x]);
        }
    }
}

static int32_t share(int32_t length, int32_t part, int32_t whole) {
    return max_i32((int32_t)lround((double)length * part / whole), 1);
}

// libwebp scales it, since SDL's own scaling skips pixels.
static bool draw_bitmap(const char *path, Point size, Bitmap target, PictureReply *reply) {
    (void)path;
    SDL_Surface *argb = SDL_ConvertSurfaceFormat(decoded, SDL_PIXELFORMAT_ARGB8888, 0);
    if (!argb) {
        return refuse(reply, "there is not enough memory");
    }
    const Point whole = turned(size);
    const Point part = turned(target.size);
    const Point kept = {share(argb->w, part.x, whole.x), share(argb->h, part.y, whole.y)};
    WebPPicture picture = {
        .use_argb = true, .width = kept.x, .height = kept.y, .argb_stride = argb->w};
    picture.argb = (uint32_t *)argb->pixels + (ptrdiff_t)((argb->h - kept.y) / 2) * argb->w +
                   (argb->w - kept.x) / 2;
    const bool scaled = WebPPictureRescale(&picture, part.x, part.y);
    if (scaled) {
        copy_upright(&picture, target);
    }
    WebPPictureFree(&picture);
    SDL_FreeSurface(argb);
    return scaled || refuse(reply, "there is not enough memory");
}

// SDL_image would leave these out without a word.
static bool check_elements(const char *path, PictureReply *reply) {
    static const char *const elements[] = {"<text", "<use",    "<image",  "<clipPath",
                                           "<mask", "<filter", "<pattern"};
    char *text = SDL_LoadFile(path, NULL);
    for (int32_t i = 0; text && i < COUNT_OF(elements); i++) {
        if (strstr(text, elements[i])) {
            refuse(reply, "it has %s>, which is not drawn on Windows; save it as PNG", elements[i]);
        }
    }
    SDL_free(text);
    return !reply->cause[0];
}

static bool measure_svg(const char *path, Extent *extent, PictureReply *reply) {
    enum { SIDE = 512 };
    if (!check_elements(path, reply)) {
        return false;
    }
    SDL_Surface *surface = image_load_svg(path, SIDE, SIDE);
    if (!surface) {
        return refuse(reply, "%s", SDL_GetError());
    }
    *extent = (Extent){min_i32(surface->w, SIDE), min_i32(surface->h, SIDE)};
    SDL_FreeSurface(surface);
    return true;
}

static bool draw_svg(const char *path, Point size, Bitmap target, PictureReply *reply) {
    SDL_Surface *surface = image_load_svg(path, size.x, size.y);
    if (!surface) {
        return refuse(reply, "%s", SDL_GetError());
    }
    // It was measured in whole pixels, so it can come out a little short of `size`.
    const Point cut = middle_of((Point){surface->w, surface->h}, target);
    for (int32_t y = 0; y < target.size.y; y++) {
        const SDL_Color *row = (const SDL_Color *)surface->pixels +
                               (ptrdiff_t)clamp_i32(y + cut.y, 0, surface->h - 1) * surface->w;
        for (int32_t x = 0; x < target.size.x; x++) {
            const SDL_Color from = row[clamp_i32(x + cut.x, 0, surface->w - 1)];
            target.pixels[y * target.size.x + x] =
                pixel_premultiplied(from.r, from.g, from.b, from.a);
        }
    }
    SDL_FreeSurface(surface);
    return true;
}

const Decoder bitmap_decoder = {measure_bitmap, draw_bitmap};
const Decoder svg_decoder = {measure_svg, draw_svg};
