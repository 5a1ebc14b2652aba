// What the app and the tests need of the canvas, beyond drawing.
#pragma once

#include "gfx/canvas.h"

#include <SDL.h>

// In pixels, as the next frame will have it.
Rect canvas_size(const Canvas *canvas);
// From the coordinates of SDL's mouse events.
Point canvas_to_pixels(const Canvas *canvas, Point in_window);
// Give it every event. True if a frame must be drawn: after a resize, an expose or a lost device.
bool canvas_handle_event(Canvas *canvas, const SDL_Event *event);
void canvas_resize(Canvas *canvas, int32_t width, int32_t height);
void canvas_show(Canvas *canvas);
void canvas_hide(Canvas *canvas);
// Does nothing if the window is so already.
void canvas_set_fullscreen(Canvas *canvas, bool fullscreen);

typedef struct WindowShape {
    Point size; // in the desktop's points, while not maximised; 0 if its user never chose one
    bool maximised;
} WindowShape;

// `before`, with what the user has changed since the window opened. Full screen changes nothing.
WindowShape canvas_shape(const Canvas *canvas, WindowShape before);
// Neither hidden nor minimised.
bool canvas_is_visible(const Canvas *canvas);
// Frames a second; 60 if the display does not say.
int32_t canvas_refresh_rate(const Canvas *canvas);
// Whether showing a frame has been seen to wait for the display. If not, the loop must pace itself.
bool canvas_waits_for_vsync(const Canvas *canvas);

// The last frame, in RGB24. The caller frees it.
SDL_Surface *canvas_snapshot(Canvas *canvas);

typedef struct CanvasCounts {
    int64_t pixels_painted; // in the last frame
    int64_t sprites_created;
    size_t sprite_bytes;
} CanvasCounts;

CanvasCounts canvas_counts(const Canvas *canvas);
