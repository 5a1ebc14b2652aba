#include "gfx/pictures/resample.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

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

Image resample(SDL_Surface *source, const PictureHeader *header, int32_t w, int32_t h) {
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
