// Sprites from the SVG files under assets/art, from gradients, and from the caller's own images.
#include "base/hash.h"
#include "gfx/gradient.h"
#include "gfx/state.h"
#include "platform/system.h"

enum {
    GRADIENT_SIDE = 80,
    NEW_ART_SHARE = 25, // of the window: rasterising that takes as long as painting all of it
};

static Sprite *find(Canvas *canvas, SpriteKind kind, const char *name, int32_t w, int32_t h) {
    const uint64_t key = digest_add(digest_add(digest_add_text(0, name), w), h);
    return sprites_get(&canvas->sprites, kind, key);
}

static void rasterise(Canvas *canvas, Sprite *sprite, const char *name, int32_t w, int32_t h) {
    const Path path = asset_picture(canvas->assets, path_join("art", name).text);
    sprite->rasterised = true;
    if (asset_is_mods(canvas->assets, path.text)) {
        const PictureFile file =
            picture_file_read(&canvas->reader, &(PictureRequest){path, PICTURE_WHOLE, {w, h}});
        sprite->trimmed = file.trimmed;
        if (file.cause[0]) {
            SDL_SetError("%s", file.cause);
            canvas_report_file(canvas, path.text);
        }
        return;
    }
    SDL_Surface *surface = image_load_svg(path.text, w, h);
    if (!surface) {
        canvas_report_file(canvas, path.text);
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
    if (!sprite->rasterised) {
        if (canvas->new_art >= area_size(canvas->size) / NEW_ART_SHARE &&
            current_group(canvas)->can_wait) {
            return;
        }
        canvas->new_art += (int64_t)w * h;
        rasterise(canvas, sprite, name, min_i32(w, IMAGE_SIDE_LIMIT), min_i32(h, IMAGE_SIDE_LIMIT));
    }
    draw_sprite(canvas, sprite, pose, (Point){0});
}

void canvas_forget_art(Canvas *canvas) {
    sprites_clear(&canvas->sprites);
    canvas->draw_list.count = canvas->layer_count = 0; // they point at the sprites
    canvas->reported_count = 0;
    canvas->stale = true;
}

void canvas_gradient(Canvas *canvas, const char *name, Rect rect) {
    Sprite *sprite = find(canvas, SPRITE_GRADIENT, name, rect.w, rect.h);
    if (!sprite->rasterised) {
        Sprite small = {0};
        rasterise(canvas, &small, name, GRADIENT_SIDE, GRADIENT_SIDE);
        sprite->trimmed.image = gradient_stretch(&small.trimmed, rect.w, rect.h);
        sprite->opaque = gradient_is_opaque(&small.trimmed);
        image_free(&small.trimmed.image);
        sprite->rasterised = true;
    }
    canvas_push(canvas, (Group){.clip = rect});
    for (int32_t y = 0; y < rect.h && sprite->trimmed.image.pixels; y += sprite->trimmed.image.h) {
        draw_sprite(canvas, sprite, (Pose){0}, (Point){rect.x, rect.y + y});
    }
    canvas_pop(canvas);
}

void canvas_image(Canvas *canvas, const TrimmedImage *trimmed, uint64_t key, Pose pose) {
    Sprite *sprite = sprites_get(&canvas->sprites, SPRITE_BORROWED, key);
    sprite->trimmed = *trimmed;
    sprite->opaque = trimmed->core.w == trimmed->image.w && trimmed->core.h == trimmed->image.h;
    draw_sprite(canvas, sprite, pose, (Point){0});
}
