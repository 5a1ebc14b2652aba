#include "canvas_peer.h"

#include "gfx/state.h"
#include "gfx/vec.h"

#include <math.h>
#include <time.h>

enum { RUNS = 5 };

static double now_ms(void) {
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static void show(Film *film, int32_t frame) {
    canvas_begin(film->canvas);
    film->draw(film, frame);
    canvas_end(film->canvas);
}

double time_canvas(Film *film) {
    double best = HUGE_VAL;
    for (int32_t run = 0; run < RUNS; run++) {
        const double start = now_ms();
        for (int32_t frame = 0; frame < film->frames; frame++) {
            show(film, frame);
        }
        best = fmin(best, now_ms() - start);
    }
    return best / film->frames;
}

// The colours are premultiplied, which SDL does not know; that changes the picture, not the work.
static SDL_Texture *texture_of(SDL_Renderer *renderer, Sprite *sprite) {
    const Image *image = &sprite->trimmed.image;
    if (!sprite->texture) {
        const uint32_t format = sprite->opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
        sprite->texture =
            SDL_CreateTexture(renderer, format, SDL_TEXTUREACCESS_STATIC, image->w, image->h);
        SDL_UpdateTexture(sprite->texture, NULL, image_row(image, 0), 4 * (image->w + 2));
        SDL_SetTextureBlendMode(sprite->texture,
                                sprite->opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(sprite->texture, SDL_ScaleModeLinear);
    }
    return sprite->texture;
}

static void paint_command(SDL_Renderer *renderer, const DrawCommand *command) {
    const SDL_Rect bounds = {command->bounds.x, command->bounds.y, command->bounds.w,
                             command->bounds.h};
    const uint8_t alpha = (uint8_t)(command->tint >> 24);
    if (!command->sprite) {
        SDL_SetRenderDrawBlendMode(renderer,
                                   alpha < 255 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
        SDL_SetRenderDrawColor(renderer, 20, 16, 43, alpha);
        SDL_RenderFillRect(renderer, &bounds);
        return;
    }
    const Image *image = &command->sprite->trimmed.image;
    const Transform *transform = &command->transform;
    SDL_Texture *texture = texture_of(renderer, command->sprite);
    SDL_SetTextureAlphaMod(texture, alpha);
    if (command->stretched) {
        SDL_RenderCopy(renderer, texture, &(SDL_Rect){image->w / 2, 0, 1, image->h}, &bounds);
        return;
    }
    const Vec centre = transform_point(transform, (float)image->w / 2, (float)image->h / 2);
    const float w = hypotf(transform->across.x, transform->across.y) * (float)image->w;
    const float h = hypotf(transform->down.x, transform->down.y) * (float)image->h;
    const SDL_Rect place = {(int)(centre.x - w / 2), (int)(centre.y - h / 2), (int)lroundf(w),
                            (int)lroundf(h)};
    if (transform->across.y == 0) {
        SDL_RenderCopy(renderer, texture, NULL, &place);
    } else {
        const double degrees =
            (double)(atan2f(transform->across.y, transform->across.x) * 57.29578f);
        SDL_RenderCopyEx(renderer, texture, NULL, &place, degrees, NULL, SDL_FLIP_NONE);
    }
}

static void paint_area(SDL_Renderer *renderer, const DrawList *list, Rect area) {
    int32_t first = list->count - 1;
    while (first > 0 && area_size(area_overlap(area, list->items[first].solid)) < area_size(area)) {
        first--;
    }
    for (int32_t i = first; i < list->count; i++) {
        const Rect clip = area_overlap(area, list->items[i].bounds);
        if (!area_is_empty(clip)) {
            SDL_RenderSetClipRect(renderer, &(SDL_Rect){clip.x, clip.y, clip.w, clip.h});
            paint_command(renderer, &list->items[i]);
        }
    }
    SDL_RenderFlush(renderer);
}

double time_sdl_software(Film *film) {
    Canvas *canvas = film->canvas;
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(canvas->output.own);
    double best = HUGE_VAL;
    for (int32_t run = 0; run < RUNS; run++) {
        double spent = 0;
        for (int32_t frame = 0; frame < film->frames; frame++) {
            show(film, frame);
            const double start = now_ms();
            Damage damage = {0};
            damage_compare(&damage, &canvas->previous_list, &canvas->draw_list);
            for (int32_t i = 0; i < damage.count; i++) {
                paint_area(renderer, &canvas->draw_list, damage.areas[i]);
            }
            spent += now_ms() - start;
        }
        best = fmin(best, spent);
    }
    sprites_clear(&canvas->sprites);
    SDL_DestroyRenderer(renderer);
    return best / film->frames;
}
