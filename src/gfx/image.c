#include "gfx/image.h"

#include "gfx/vec.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

Image image_create(int32_t w, int32_t h) {
    if (w < 1 || h < 1 || w > IMAGE_SIDE_LIMIT || h > IMAGE_SIDE_LIMIT) {
        return (Image){0};
    }
    Image image = {.w = w, .h = h};
    image.pixels = calloc(1, image_bytes(&image));
    return image.pixels ? image : (Image){0};
}

void image_free(Image *image) {
    free(image->pixels);
    *image = (Image){0};
}

Rect image_opaque_core(const Image *image) {
    int32_t rim = 0;
    for (int32_t y = 0; y < image->h; y++) {
        const int32_t depth = min_i32(y + 1, image->h - y);
        for (int32_t x = 0; x < image->w; x++) {
            if (image_row(image, y)[x] >> 24 != UINT8_MAX) {
                rim = max_i32(rim, min_i32(depth, min_i32(x + 1, image->w - x)));
            }
        }
    }
    const Rect core = rect_inset((Rect){0, 0, image->w, image->h}, rim);
    return area_is_empty(core) ? (Rect){0} : core;
}

static const SDL_Color *rgba_row(const SDL_Surface *rgba, int32_t y) {
    return (const SDL_Color *)((const uint8_t *)rgba->pixels + (ptrdiff_t)y * rgba->pitch);
}

static Rect visible_part(const SDL_Surface *rgba) {
    Rect visible = {0};
    for (int32_t y = 0; y < rgba->h; y++) {
        const SDL_Color *row = rgba_row(rgba, y);
        int32_t left = 0;
        int32_t right = rgba->w;
        while (left < right && row[left].a == 0) {
            left++;
        }
        while (left < right && row[right - 1].a == 0) {
            right--;
        }
        const Rect run = {left, y, right - left, 1};
        if (!area_is_empty(run)) {
            visible = area_is_empty(visible) ? run : area_union(visible, run);
        }
    }
    return visible;
}

TrimmedImage image_trim_surface(SDL_Surface *surface) {
    const bool as_wanted = surface->format->format == SDL_PIXELFORMAT_RGBA32;
    SDL_Surface *copy =
        as_wanted ? NULL : SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_RGBA32, 0);
    const SDL_Surface *rgba = as_wanted ? surface : copy;
    const Rect kept = rgba ? visible_part(rgba) : (Rect){0};
    const Image image = image_create(kept.w, kept.h);
    for (int32_t y = 0; rgba && y < image.h; y++) {
        const SDL_Color *from = rgba_row(rgba, kept.y + y) + kept.x;
        uint32_t *to = image_row(&image, y);
        for (int32_t x = 0; x < image.w; x++) {
            to[x] = pixel_premultiplied(from[x].r, from[x].g, from[x].b, from[x].a);
        }
    }
    SDL_FreeSurface(copy);
    return (TrimmedImage){image, {surface->w, surface->h}, .corner = {kept.x, kept.y}};
}

SDL_Surface *image_load_svg(const char *path, int32_t w, int32_t h) {
    size_t size = 0;
    char *text = SDL_LoadFile(path, &size);
    SDL_Surface *surface = NULL;
    // SDL_image would draw the first half of a file that was cut short, without a word.
    if (text && !strstr(text, "</svg")) {
        SDL_SetError("it is not a whole SVG file");
    } else if (text) {
        SDL_RWops *stream = SDL_RWFromConstMem(text, (int)size);
        surface = stream ? IMG_LoadSizedSVG_RW(stream, w, h) : NULL;
        SDL_FreeRW(stream);
    }
    SDL_free(text);
    return surface;
}
