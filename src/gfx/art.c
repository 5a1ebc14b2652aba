// The SVG files under assets/art, and the caller's own pictures, as sprites.
#include "gfx/state.h"
#include "gfx/wash.h"

#include "platform/system.h"

#include <string.h>

enum { WASH_SIDE = 80 };

static Sprite *find(Canvas *canvas, SpriteKind kind, const char *name, int32_t w, int32_t h) {
    const uint64_t key = key_add_pair(key_add_bytes(0, name, strlen(name)), w, h);
    return sprites_get(&canvas->sprites, kind, key);
}

static void rasterise(Canvas *canvas, Sprite *sprite, const char *name, int32_t w, int32_t h) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/art/%s.svg", canvas->assets, name);
    SDL_Surface *surface = image_load_svg(path.text, w, h);
    sprite->made = true;
    if (!surface) {
        canvas_blame(canvas, path.text);
        return;
    }
    sprite->trimmed = image_trim_surface(surface);
    SDL_FreeSurface(surface);
}

void canvas_art(Canvas *canvas, const char *name, int32_t w, int32_t h, Pose pose) {
    if (w < 1 || h < 1 || pose.fade >= 1) {
        return;
    }
    Sprite *sprite = find(canvas, SPRITE_ART, name, w, h);
    if (!sprite->made) {
        rasterise(canvas, sprite, name, min_i32(w, IMAGE_SIDE_LIMIT), min_i32(h, IMAGE_SIDE_LIMIT));
    }
    place_sprite(canvas, sprite, pose, (Point){0});
}

void canvas_gradient(Canvas *canvas, const char *name, Rect rect) {
    Sprite *sprite = find(canvas, SPRITE_GRADIENT, name, rect.w, rect.h);
    if (!sprite->made) {
        Sprite small = {0};
        rasterise(canvas, &small, name, WASH_SIDE, WASH_SIDE);
        sprite->trimmed.image = gradient_stretch(&small.trimmed, rect.w, rect.h);
        sprite->opaque = gradient_is_opaque(&small.trimmed);
        image_free(&small.trimmed.image);
        sprite->made = true;
    }
    place_sprite(canvas, sprite, (Pose){0}, (Point){rect.x, rect.y});
}

void canvas_image(Canvas *canvas, const TrimmedImage *trimmed, uint64_t key, Pose pose) {
    Sprite *sprite = sprites_get(&canvas->sprites, SPRITE_LENT, key);
    sprite->trimmed = *trimmed;
    place_sprite(canvas, sprite, pose, (Point){0});
}
