// The canvas's insides, for the files of this folder only.
#pragma once

#include "gfx/draw_list.h"
#include "gfx/frame_request.h"
#include "gfx/picture_file.h"

#include <SDL_ttf.h>

enum { FACE_COUNT = FACE_DISPLAY + 1, GROUP_CAPACITY = 16, REPORTED_CAPACITY = 128 };

// What the open groups add up to: a point p lands on p * scale + offset.
typedef struct GroupState {
    Vec scale;
    Vec offset;
    float opacity;
    Rect clip;
    bool can_wait;
} GroupState;

typedef struct Font {
    TTF_Font *handle;
    bool tried;
    int32_t size;
    bool lacking; // a letter that was wanted
    bool whole;   // known to be, and not the part of it that a browser starts with
} Font;

typedef struct Output {
    SDL_Window *window;     // NULL offscreen
    SDL_Renderer *renderer; // NULL without a GPU
    SDL_Surface *own;       // painted into when the window has no surface of our format
    Point first_size;       // of the window
    FrameRequest request;
    bool appearing;
    bool has_icon;
    uint64_t last_shown;
    int32_t early_frames; // in a row, shown sooner than the display could have
} Output;

struct Canvas {
    Assets assets;
    PictureReader reader; // of a mod's art
    Output output;
    Rect size;
    bool stale;   // the window does not show the last frame
    bool drawing; // a frame has been begun, and not ended
    bool has_shown;
    DrawList draw_list;
    DrawList previous_list;
    int32_t layer_start; // in `draw_list`
    int32_t layer_count;
    int64_t pixels_painted;
    int64_t new_art; // pixels that this frame has rasterised
    GroupState groups[GROUP_CAPACITY];
    int32_t depth;
    Sprites sprites;
    Font fonts[FACE_COUNT];
    Errors errors;
    uint64_t reported[REPORTED_CAPACITY];
    int32_t reported_count;
};

static inline const GroupState *current_group(const Canvas *canvas) {
    return &canvas->groups[min_i32(canvas->depth, GROUP_CAPACITY - 1)];
}

// Paints and shows the canvas's commands: at least the parts in `damage`.
void window_show(Canvas *canvas, const Damage *damage);
// In place of that, while the picture is still.
void window_ask_if_seen(Canvas *canvas);

// NULL if there is no GPU that can blend premultiplied colours.
SDL_Renderer *gpu_open(SDL_Window *window, bool allow_emulated);
// Paints the whole frame. A sprite becomes a texture when it is first shown.
void gpu_paint(SDL_Renderer *renderer, const DrawList *list);

void fonts_close(Canvas *canvas);

// Names a file that would not load, with SDL's error, unless it has been named before.
void canvas_report_file(Canvas *canvas, const char *path);

// These add commands that are given in the space of the open groups.

// `offset` moves the sprite before it is posed, as a word is within its line.
void draw_sprite(Canvas *canvas, Sprite *sprite, Pose pose, Point offset);
void draw_column(Canvas *canvas, Sprite *sprite, Transform transform, Colour colour);
// The sprite's left and right halves go to the ends of `rect`, and its middle column is drawn out
// between them. `solid` is the part of `rect` that the sprite makes opaque.
void draw_three_slice(Canvas *canvas, Sprite *sprite, Rect rect, Rect solid);
