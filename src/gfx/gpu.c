// Painting a draw list through SDL_Renderer.
#include "gfx/state.h"

#include <SDL_opengl.h>
#include <string.h>

static SDL_BlendMode premultiplied(bool additive) {
    const SDL_BlendFactor rest =
        additive ? SDL_BLENDFACTOR_ONE : SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
    return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, rest, SDL_BLENDOPERATION_ADD,
                                      SDL_BLENDFACTOR_ONE, rest, SDL_BLENDOPERATION_ADD);
}

// SDL calls OpenGL accelerated even when it runs on the CPU, at many times the cost of software.c.
static bool is_emulated(void) {
    const GLubyte *(APIENTRY * get_string)(GLenum) = NULL;
    void *address = SDL_GL_GetCurrentContext() ? SDL_GL_GetProcAddress("glGetString") : NULL;
    memcpy(&get_string, &address, sizeof get_string);
    const char *name = get_string ? (const char *)get_string(GL_RENDERER) : NULL;
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe"));
}

SDL_Renderer *gpu_open(SDL_Window *window, bool allow_emulated) {
    SDL_Renderer *renderer =
        SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    if (renderer && ((!allow_emulated && is_emulated()) ||
                     SDL_SetRenderDrawBlendMode(renderer, premultiplied(false)) != 0)) {
        SDL_DestroyRenderer(renderer);
        return NULL;
    }
    return renderer;
}

static SDL_Color colour_of(uint32_t pixel) {
    return (SDL_Color){(uint8_t)(pixel >> 16), (uint8_t)(pixel >> 8), (uint8_t)pixel,
                       (uint8_t)(pixel >> 24)};
}

static SDL_Texture *texture_of(SDL_Renderer *renderer, Sprite *sprite) {
    const Image *image = &sprite->trimmed.image;
    if (!sprite->texture) {
        sprite->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                            SDL_TEXTUREACCESS_STATIC, image->w + 2, image->h + 2);
        SDL_UpdateTexture(sprite->texture, NULL, image->pixels,
                          (int)((size_t)image_stride(image) * sizeof(uint32_t)));
        SDL_SetTextureScaleMode(sprite->texture, SDL_ScaleModeLinear);
    }
    return sprite->texture;
}

// The quad takes in the image's clear border, so that its edges are filtered too.
static SDL_Vertex vertex_of(const DrawCommand *command, bool right, bool bottom) {
    const Image *image = &command->sprite->trimmed.image;
    const float v = bottom ? (float)image->h + 1 : -1;
    float u = right ? (float)image->w + 1 : -1;
    SDL_FPoint texel = {right ? 1 : 0, bottom ? 1 : 0};
    if (command->stretched) {
        u = texel.x;
        texel.x = 0.5f;
    }
    const Vec at = transform_point(&command->transform, u, v);
    return (SDL_Vertex){{at.x, at.y}, colour_of(command->tint), texel};
}

static void paint_sprite(SDL_Renderer *renderer, const DrawCommand *command) {
    SDL_Texture *texture = texture_of(renderer, command->sprite);
    const SDL_Vertex corners[] = {vertex_of(command, false, false), vertex_of(command, true, false),
                                  vertex_of(command, false, true), vertex_of(command, true, true)};
    static const int order[] = {0, 1, 2, 2, 1, 3};
    if (texture) {
        SDL_SetTextureBlendMode(texture, premultiplied(command->additive));
        SDL_RenderGeometry(renderer, texture, corners, COUNT_OF(corners), order, COUNT_OF(order));
    }
}

void gpu_paint(SDL_Renderer *renderer, const DrawList *list) {
    for (int32_t i = 0; i < list->count; i++) {
        const DrawCommand *command = &list->items[i];
        const SDL_Rect bounds = {command->bounds.x, command->bounds.y, command->bounds.w,
                                 command->bounds.h};
        SDL_RenderSetClipRect(renderer, &bounds);
        if (command->sprite) {
            paint_sprite(renderer, command);
        } else {
            const SDL_Color colour = colour_of(command->tint);
            SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
            SDL_RenderFillRect(renderer, &bounds);
        }
    }
    SDL_RenderSetClipRect(renderer, NULL);
}
