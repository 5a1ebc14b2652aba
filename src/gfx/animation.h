// Writes an animation that loops, a frame at a time, in memory that does not grow with its length.
#pragma once

#include "platform/files.h"

#include <SDL.h>

typedef enum AnimationFormat { ANIMATION_NONE, ANIMATION_GIF, ANIMATION_WEBP } AnimationFormat;

// What has changed since the frame before. Both are RGB24, and of one size.
typedef struct AnimationFrame {
    const SDL_Surface *picture;
    const SDL_Surface *before; // NULL for the first
    SDL_Rect changed;          // never empty, and with an even corner
    int32_t ms;
} AnimationFrame;

typedef struct Animation {
    AnimationFormat format;
    Draft draft;
    struct GifFileType *gif;
    SDL_Surface *last;
} Animation;

// By the ending of its name.
AnimationFormat animation_format(const char *path);
bool animation_begin(Animation *animation, const char *path, int32_t w, int32_t h, Errors *errors);
// Takes over the picture, which is RGB24, or NULL if memory ran out.
bool animation_add(Animation *animation, SDL_Surface *picture, int32_t ms, Errors *errors);
// Any older file of that name is replaced only if this one is to be kept, and is whole.
bool animation_end(Animation *animation, bool keep, Errors *errors);

// For animation.c: each format's own part.
struct GifFileType *gif_begin(FILE *out, int32_t w, int32_t h);
bool gif_add(struct GifFileType *gif, const AnimationFrame *frame);
bool gif_end(struct GifFileType *gif);
void webp_begin(FILE *out, int32_t w, int32_t h);
bool webp_add(FILE *out, const AnimationFrame *frame);
bool webp_end(FILE *out);

static inline const uint8_t *rgb_at(const SDL_Surface *picture, int32_t x, int32_t y) {
    return (const uint8_t *)picture->pixels + (ptrdiff_t)y * picture->pitch + (ptrdiff_t)x * 3;
}
