#include "frames.h"

#include "support/support.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

Canvas *offscreen_canvas(int32_t w, int32_t h) {
    Errors errors = {0};
    Canvas *canvas =
        canvas_open(&(CanvasDef){{GEMREEL_ASSETS, NULL}, w, h, .offscreen = true}, &errors);
    assert_non_null(canvas);
    return canvas;
}

Colour frame_pixel(const SDL_Surface *frame, int32_t x, int32_t y) {
    const uint8_t *bytes =
        (const uint8_t *)frame->pixels + (ptrdiff_t)y * frame->pitch + (ptrdiff_t)x * 3;
    return (Colour){bytes[0], bytes[1], bytes[2], UINT8_MAX};
}

int32_t colour_gap(Colour a, Colour b) {
    return max_i32(abs(a.r - b.r), max_i32(abs(a.g - b.g), abs(a.b - b.b)));
}

int32_t frame_gap(const SDL_Surface *a, const SDL_Surface *b) {
    int32_t gap = 0;
    for (int32_t y = 0; y < a->h; y++) {
        for (int32_t x = 0; x < a->w; x++) {
            gap = max_i32(gap, colour_gap(frame_pixel(a, x, y), frame_pixel(b, x, y)));
        }
    }
    return gap;
}

void write_picture(const char *path, int32_t w, int32_t h, Colour colour, Colour corner) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, w, h, 32, SDL_PIXELFORMAT_RGBA32);
    SDL_FillRect(surface, NULL,
                 SDL_MapRGBA(surface->format, colour.r, colour.g, colour.b, colour.a));
    SDL_FillRect(surface, &(SDL_Rect){0, 0, w / 2, h / 2},
                 SDL_MapRGBA(surface->format, corner.r, corner.g, corner.b, corner.a));
    const bool jpeg = strcmp(path + strlen(path) - 3, "jpg") == 0;
    assert_int_equal(jpeg ? IMG_SaveJPG(surface, path, 98) : IMG_SavePNG(surface, path), 0);
    SDL_FreeSurface(surface);
}
