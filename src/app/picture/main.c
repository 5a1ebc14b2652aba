// gemreel-picture: decodes users' pictures for the game, which starts it. It answers each
// PictureRequest on standard input with a PictureReply and the pixels.
#include "app/picture/decoder.h"
#include "base/text.h"
#include "platform/child.h"

#include <errno.h>
#include <float.h>
#include <math.h>
#include <string.h>

enum { CLOCK_SECONDS_LIMIT = 30 }; // for a picture that waits on something, using no processor

static const double CORNER_RADIUS = 0.05; // of a card's height, as the shipped ones have

static const Decoder *decoder_for(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && text_equal(dot, ".svg") ? &svg_decoder : &bitmap_decoder;
}

static bool is_readable(const char *path, PictureReply *reply) {
    FILE *file = system_open_to_read(path);
    if (!file) {
        return refuse(reply, "%s", strerror(errno));
    }
    fclose(file);
    return decoder_for(path) != &svg_decoder ||
           system_file_info(path).size <= SVG_MIB_LIMIT << 20 ||
           refuse(reply, "an SVG file may have up to %d MiB", SVG_MIB_LIMIT);
}

static uint32_t faded(uint32_t pixel, double kept) {
    uint32_t result = 0;
    for (uint32_t shift = 0; shift < 32; shift += 8) {
        result |= (uint32_t)lround((pixel >> shift & UINT8_MAX) * kept) << shift;
    }
    return result;
}

static void round_corners(Bitmap card) {
    const Point size = card.size;
    const double radius = fmin(CORNER_RADIUS * size.y, size.x / 2.0);
    for (int32_t y = 0; y < size.y; y++) {
        // From the middle of a pixel to that of the nearest corner's circle.
        const double down = radius - min_i32(y, size.y - 1 - y) - 0.5;
        for (int32_t x = 0; down > 0 && x < size.x; x++) {
            const double across = radius - min_i32(x, size.x - 1 - x) - 0.5;
            uint32_t *pixel = &card.pixels[(ptrdiff_t)y * size.x + x];
            if (across > 0) {
                *pixel = faded(*pixel, fmin(fmax(radius + 0.5 - hypot(across, down), 0), 1));
            }
        }
    }
}

static int32_t whole_pixels(double length) {
    enum { LENGTH_MAX = 10000000 }; // the most that libvips takes
    return (int32_t)fmin(fmax(round(length), 1), LENGTH_MAX);
}

// The pixels, for the caller to free. NULL if it is only measured, or there is an error.
static uint32_t *decode(const PictureRequest *request, PictureReply *reply) {
    const char *path = request->path.text;
    Extent extent = {0};
    if (!is_readable(path, reply) || !decoder_for(path)->measure(path, &extent, reply)) {
        return NULL;
    }
    const double aspect = extent.w / extent.h;
    if (!(extent.w > 0 && aspect >= DBL_MIN && aspect <= DBL_MAX)) {
        refuse(reply, "it has no width or no height");
        return NULL;
    }
    const Point box = request->box;
    const bool card = request->fit == PICTURE_CARD;
    const bool fills = card || request->fit == PICTURE_SCENERY;
    reply->aspect = fills ? (double)box.x / box.y : aspect;
    if (request->fit == PICTURE_MEASURE) {
        return NULL;
    }
    const double scale = (fills ? fmax : fmin)(box.x / extent.w, box.y / extent.h);
    const Point scaled = {whole_pixels(extent.w * scale), whole_pixels(extent.h * scale)};
    const Point size = fills ? box : scaled;
    const Bitmap bitmap = {calloc((size_t)size.x * (size_t)size.y, sizeof(uint32_t)), size};
    if (!bitmap.pixels) {
        refuse(reply, "there is not enough memory");
    } else if (decoder_for(path)->draw(path, scaled, bitmap, reply)) {
        if (card) {
            round_corners(bitmap);
        }
        reply->size = size;
        return bitmap.pixels;
    }
    free(bitmap.pixels);
    return NULL;
}

static bool answer(const PictureRequest *request) {
    PictureReply reply = {0};
    child_limit_own_time(PICTURE_SECONDS_LIMIT, CLOCK_SECONDS_LIMIT);
    uint32_t *pixels = decode(request, &reply);
    child_limit_own_time(0, 0);
    fwrite(&reply, sizeof reply, 1, stdout);
    if (pixels) {
        fwrite(pixels, (size_t)reply.size.x * sizeof *pixels, (size_t)reply.size.y, stdout);
        free(pixels);
    }
    return fflush(stdout) == 0;
}

int main(int argc, char **argv) {
    (void)argv;
    system_prepare_streams();
    if (argc > 1) {
        fputs("gemreel-picture decodes pictures for gemreel, which starts it.\n", stderr);
        return 2;
    }
#ifndef GEMREEL_SANITIZED // which reserves terabytes
    child_limit_own_memory(PICTURE_MEMORY_MIB_LIMIT);
#endif
    if (!decoders_start()) {
        return 1;
    }
    for (PictureRequest request; fread(&request, sizeof request, 1, stdin) == 1;) {
        if (!answer(&request)) {
            return 1;
        }
    }
    return 0;
}
