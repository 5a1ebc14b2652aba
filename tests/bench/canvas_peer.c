#include "canvas_peer.h"

#include "gfx/state.h"
#include "gfx/vec.h"
#include "measure.h"

#include <math.h>
#include <pixman.h>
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
    double best = film->wall_ms = HUGE_VAL;
    for (int32_t run = 0; run < RUNS; run++) {
        const double start = now_ms();
        const double wall_start = wall_ms();
        for (int32_t frame = 0; frame < film->frames; frame++) {
            show(film, frame);
        }
        film->wall_ms = fmin(film->wall_ms, (wall_ms() - wall_start) / film->frames);
        best = fmin(best, now_ms() - start);
    }
    return best / film->frames;
}

typedef struct Target {
    SDL_Renderer *renderer;
    pixman_image_t *image;
} Target;

typedef void Painter(const Target *target, const DrawCommand *command, Rect clip);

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

static void paint_by_sdl(const Target *target, const DrawCommand *command, Rect clip) {
    SDL_Renderer *renderer = target->renderer;
    SDL_RenderSetClipRect(renderer, &(SDL_Rect){clip.x, clip.y, clip.w, clip.h});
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

static pixman_image_t *solid(uint32_t pixel) {
    return pixman_image_create_solid_fill(&(pixman_color_t){
        (uint16_t)(257 * (pixel >> 16 & 0xff)), (uint16_t)(257 * (pixel >> 8 & 0xff)),
        (uint16_t)(257 * (pixel & 0xff)), (uint16_t)(257 * (pixel >> 24))});
}

// Whole-pixel copies are left without a transform, so that pixman takes its fastest paths.
static pixman_image_t *source_of(const DrawCommand *command, Point *from) {
    const Image *image = &command->sprite->trimmed.image;
    const Transform *t = &command->transform;
    pixman_image_t *source = pixman_image_create_bits(
        command->sprite->opaque ? PIXMAN_x8r8g8b8 : PIXMAN_a8r8g8b8,
        command->stretched ? 1 : image->w, image->h,
        image_row(image, 0) + (command->stretched ? image->w / 2 : 0), 4 * (image->w + 2));
    const Point corner = point_from_vec(t->corner);
    *from = (Point){from->x - corner.x, from->y - corner.y};
    if (command->stretched) {
        pixman_image_set_repeat(source, PIXMAN_REPEAT_NORMAL);
    } else if (!transform_is_translation(t) || (float)corner.x != t->corner.x ||
               (float)corner.y != t->corner.y) {
        pixman_f_transform_t exact = {
            {{(double)t->across.x, (double)t->down.x, (double)t->corner.x - corner.x},
             {(double)t->across.y, (double)t->down.y, (double)t->corner.y - corner.y},
             {0, 0, 1}}};
        pixman_transform_t fixed;
        pixman_f_transform_invert(&exact, &exact);
        pixman_transform_from_pixman_f_transform(&fixed, &exact);
        pixman_image_set_transform(source, &fixed);
        pixman_image_set_filter(source, PIXMAN_FILTER_BILINEAR, NULL, 0);
    }
    return source;
}

// Only the tint's alpha is applied, which is quicker for pixman than all four channels.
static void paint_by_pixman(const Target *target, const DrawCommand *command, Rect clip) {
    Point from = {clip.x, clip.y};
    pixman_image_t *source = command->sprite ? source_of(command, &from) : solid(command->tint);
    pixman_image_t *mask =
        command->sprite && command->tint != UINT32_MAX ? solid(command->tint) : NULL;
    pixman_image_composite32(command->additive ? PIXMAN_OP_ADD : PIXMAN_OP_OVER, source, mask,
                             target->image, from.x, from.y, 0, 0, clip.x, clip.y, clip.w, clip.h);
    pixman_image_unref(source);
    if (mask) {
        pixman_image_unref(mask);
    }
}

static void paint_area(const Target *target, Painter *paint, const DrawList *list, Rect area) {
    int32_t first = list->count - 1;
    while (first > 0 && area_size(area_overlap(area, list->items[first].solid)) < area_size(area)) {
        first--;
    }
    for (int32_t i = first; i < list->count; i++) {
        const Rect clip = area_overlap(area, list->items[i].bounds);
        if (!area_is_empty(clip)) {
            paint(target, &list->items[i], clip);
        }
    }
    SDL_RenderFlush(target->renderer);
}

double time_peer(Film *film, Peer peer) {
    Canvas *canvas = film->canvas;
    SDL_Surface *surface = canvas->output.own;
    const Target target = {SDL_CreateSoftwareRenderer(surface),
                           pixman_image_create_bits(PIXMAN_x8r8g8b8, surface->w, surface->h,
                                                    surface->pixels, surface->pitch)};
    double best = HUGE_VAL;
    for (int32_t run = 0; run < RUNS; run++) {
        double spent = 0;
        for (int32_t frame = 0; frame < film->frames; frame++) {
            show(film, frame);
            const double start = now_ms();
            Damage damage = {0};
            damage_compare(&damage, &canvas->previous_list, &canvas->draw_list);
            for (int32_t i = 0; i < damage.count; i++) {
                paint_area(&target, peer == PEER_SDL ? paint_by_sdl : paint_by_pixman,
                           &canvas->draw_list, damage.areas[i]);
            }
            spent += now_ms() - start;
        }
        best = fmin(best, spent);
    }
    sprites_clear(&canvas->sprites);
    SDL_DestroyRenderer(target.renderer);
    pixman_image_unref(target.image);
    return best / film->frames;
}
