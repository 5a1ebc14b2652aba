// Frames: from the list of marks to the parts that are repainted.
#include "gfx/area.h"
#include "gfx/state.h"
#include "gfx/window.h"

#include <string.h>

enum { SPARE_BYTES_MIN = 1 << 20, SPARE_BYTES_PER_PIXEL = 3 };

static void age_sprites(Canvas *canvas) {
    sprites_end_frame(&canvas->sprites,
                      SPARE_BYTES_MIN + SPARE_BYTES_PER_PIXEL * (size_t)area_size(canvas->size));
}

Rect canvas_begin(Canvas *canvas) {
    const Rect size = canvas_size(canvas);
    if (size.w != canvas->size.w || size.h != canvas->size.h) {
        // Nothing will be wanted at its old size again.
        sprites_clear(&canvas->sprites);
        canvas->size = size;
        canvas->stale = true;
    }
    if (canvas->drawing) {
        age_sprites(canvas);
    } else {
        const Marks spare = canvas->before;
        canvas->before = canvas->marks;
        canvas->marks = spare;
    }
    canvas->drawing = true;
    canvas->marks.count = 0;
    canvas->depth = 0;
    canvas->spaces[0] = (Space){.scale = {1, 1}, .opacity = 1, .clip = size};
    canvas_fill(canvas, size, (Colour){0, 0, 0, UINT8_MAX});
    return size;
}

bool canvas_end(Canvas *canvas) {
    Damage damage;
    damage.count = 0;
    if (canvas->stale) {
        damage_add(&damage, canvas->size);
    } else {
        damage_compare(&damage, &canvas->before, &canvas->marks);
    }
    canvas->stale = false;
    canvas->pixels_painted = 0;
    for (int32_t i = 0; i < damage.count; i++) {
        canvas->pixels_painted += area_size(damage.areas[i]);
    }
    if (damage.count > 0) {
        window_show(canvas, &damage);
    }
    age_sprites(canvas);
    canvas->drawing = false;
    return damage.count > 0;
}

Errors *canvas_errors(Canvas *canvas) {
    return &canvas->errors;
}

void canvas_blame(Canvas *canvas, const char *path) {
    const uint64_t key = key_add_bytes(0, path, strlen(path));
    for (int32_t i = 0; i < canvas->blamed_count; i++) {
        if (canvas->blamed[i] == key) {
            return;
        }
    }
    if (canvas->blamed_count < BLAMED_CAPACITY) {
        canvas->blamed[canvas->blamed_count++] = key;
        error_at(&canvas->errors, (FileLocation){path, 0}, "cannot be loaded: %s", SDL_GetError());
    }
}

CanvasCounts canvas_counts(const Canvas *canvas) {
    return (CanvasCounts){canvas->pixels_painted, canvas->sprites.created,
                          sprites_bytes(&canvas->sprites)};
}
