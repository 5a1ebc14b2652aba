// libwebp encodes each frame, and the container is written here, since WebPAnimEncoder and WebPMux
// both keep every frame in memory until the end.
#include "gfx/animation.h"

#include <errno.h>
#include <webp/encode.h>

enum { RIFF_HEADER_BYTES = 12, FRAME_HEADER_BYTES = 16, FLAG_ANIMATED = 2, FLAG_NO_BLEND = 2 };
enum { QUALITY = 88, EFFORT = 1 };

static void put_number(int64_t value, int32_t bytes, FILE *out) {
    for (int32_t i = 0; i < bytes; i++) {
        fputc((uint8_t)(value >> 8 * i), out);
    }
}

static void put_chunk_header(const char *name, int64_t size, FILE *out) {
    fputs(name, out);
    put_number(size, 4, out);
}

void webp_begin(FILE *out, int32_t w, int32_t h) {
    put_chunk_header("RIFF", 0, out);
    fputs("WEBP", out);
    put_chunk_header("VP8X", 10, out);
    put_number(FLAG_ANIMATED, 4, out);
    put_number(w - 1, 3, out);
    put_number(h - 1, 3, out);
    put_chunk_header("ANIM", 6, out);
    put_number(0xFF000000, 4, out); // the background
    put_number(0, 2, out);          // loop for ever
}

bool webp_add(FILE *out, const AnimationFrame *frame) {
    const SDL_Rect area = frame->changed;
    WebPConfig config;
    WebPPicture picture;
    WebPMemoryWriter still;
    if (!WebPConfigPreset(&config, WEBP_PRESET_DEFAULT, QUALITY) || !WebPPictureInit(&picture)) {
        return false;
    }
    WebPMemoryWriterInit(&still);
    config.method = EFFORT;
    picture.width = area.w;
    picture.height = area.h;
    picture.writer = WebPMemoryWrite;
    picture.custom_ptr = &still;
    const bool encoded = WebPPictureImportRGB(&picture, rgb_at(frame->picture, area.x, area.y),
                                              frame->picture->pitch) &&
                         WebPEncode(&config, &picture);
    if (encoded) { // a frame holds the one chunk of a still picture
        const size_t size = still.size - RIFF_HEADER_BYTES;
        put_chunk_header("ANMF", FRAME_HEADER_BYTES + (int64_t)size, out);
        const int32_t fields[] = {area.x / 2, area.y / 2, area.w - 1, area.h - 1, frame->ms};
        for (int32_t i = 0; i < COUNT_OF(fields); i++) {
            put_number(fields[i], 3, out);
        }
        fputc(FLAG_NO_BLEND, out);
        fwrite(still.mem + RIFF_HEADER_BYTES, 1, size, out);
    }
    WebPPictureFree(&picture);
    WebPMemoryWriterClear(&still);
    const int64_t written = ftell(out);
    if (written > UINT32_MAX) {
        errno = EFBIG;
        return false;
    }
    return encoded;
}

bool webp_end(FILE *out) {
    const int64_t size = ftell(out);
    if (size < 0 || fseek(out, 0, SEEK_SET) != 0) {
        return false;
    }
    put_chunk_header("RIFF", size - 8, out);
    return true;
}
