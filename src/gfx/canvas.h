// Drawing. Each frame says everything that is on screen, back to front; the canvas compares that
// with the frame before and repaints only what differs. Art, text and panels are rasterised at the
// size shown when first drawn, and kept while they are in use.
#pragma once

#include "base/error.h"
#include "gfx/vec.h"
#include "platform/assets.h"

typedef struct Canvas Canvas;
typedef struct TrimmedImage TrimmedImage;

typedef struct Colour {
    uint8_t r, g, b, a;
} Colour;

typedef enum RendererChoice { RENDERER_AUTO, RENDERER_GPU, RENDERER_SOFTWARE } RendererChoice;

typedef struct CanvasDef {
    Assets assets; // must outlast the canvas
    int32_t width;
    int32_t height;
    RendererChoice renderer;
    bool offscreen;     // no window, and no display needed
    bool suits_display; // the size is cut down to fit the display, and 0 leaves it to the display
    bool maximised;
    bool may_appear_later; // see canvas_is_appearing
} CanvasDef;

// Starts SDL's video and opens the window. NULL, with an error, if it cannot.
Canvas *canvas_open(const CanvasDef *def, Errors *errors);
void canvas_close(Canvas *canvas);
// Whether the window has been asked for, and not waited for. Until canvas_show, read no events.
bool canvas_is_appearing(const Canvas *canvas);

// Gives the frame's size in pixels. A frame that was begun and not ended is forgotten.
Rect canvas_begin(Canvas *canvas);
// Shows the frame. False if nothing in it changed, in which case nothing was painted.
bool canvas_end(Canvas *canvas);
// Whether any frame has been ended.
bool canvas_has_shown(const Canvas *canvas);
bool canvas_save_png(Canvas *canvas, const char *path, Errors *errors);
// Art that would not load, each file named once. It is left out of the picture.
Errors *canvas_errors(Canvas *canvas);

// What a frame draws between these two can be taken afterwards, once, as a picture of the window's
// size. The caller frees it. Images that were lent to the layer must last until it is taken or
// forgotten.
void canvas_begin_layer(Canvas *canvas);
void canvas_end_layer(Canvas *canvas);
TrimmedImage canvas_take_layer(Canvas *canvas);
void canvas_forget_layer(Canvas *canvas);

// How a sprite is put down. All zeros but `at` draws it as it is, centred there.
typedef struct Pose {
    Vec at;
    Vec pivot;     // the point that lands on `at`, from the centre, in widths and heights
    Vec grow;      // added to a scale of 1 on each axis
    float degrees; // clockwise
    float fade;    // 0 is solid and 1 is gone; clamped
    bool mirror;   // left to right, about the pivot
    bool flip;     // top to bottom
    bool additive;
    bool subpixel; // it may lie between pixels, for slow motion; otherwise it snaps, to stay sharp
    Colour tint;   // multiplies it, unless all zeros
} Pose;

// Between frames, when files have changed or textures are lost. The layer is forgotten too.
void canvas_forget_art(Canvas *canvas);
// `name` is a file under assets/art, without ".svg". It is rasterised to fit w x h, in proportion.
void canvas_art(Canvas *canvas, const char *name, int32_t w, int32_t h, Pose pose);
// For soft gradients: rasterised small, and stretched to cover `rect`. One whose rows are alike is
// drawn in strips, which would show seams in a group that grows.
void canvas_gradient(Canvas *canvas, const char *name, Rect rect);
// The caller's own pixels, which must last until the frame ends. `key` changes whenever they do.
void canvas_image(Canvas *canvas, const TrimmedImage *trimmed, uint64_t key, Pose pose);

void canvas_fill(Canvas *canvas, Rect rect, Colour colour);
void canvas_line(Canvas *canvas, Vec from, Vec to, float width, Colour colour);
// A clockwise arc from the top, covering `share` of the circle. `radius` is to the stroke's middle.
void canvas_arc(Canvas *canvas, Vec centre, int32_t radius, int32_t width, float share,
                Colour colour);

// A rounded rectangle with smooth edges. Any part may be left zero.
typedef struct Panel {
    Colour top; // the fill, shading down to `bottom` if that is given
    Colour bottom;
    Colour edge;
    Colour halo; // a soft shadow or glow outside it
    int32_t radius;
    int32_t edge_width;
    int32_t halo_width;
} Panel;

void canvas_panel(Canvas *canvas, Rect rect, Panel panel);

typedef enum Face { FACE_TEXT, FACE_DISPLAY } Face;
typedef enum Align { ALIGN_CENTRE, ALIGN_LEFT, ALIGN_RIGHT } Align;

typedef struct TextStyle {
    Face face; // text that the display face cannot write takes the text face
    int32_t size;
    Colour colour;
    Align align;
    bool wrap;     // break it into lines, and not only at newlines
    bool outlined; // a dark edge, for text over a busy picture
} TextStyle;

// UTF-8, centred from top to bottom in `box`. Text that would not fit is made smaller, and as a
// last resort ends in an ellipsis, so it never leaves the box.
void canvas_text(Canvas *canvas, Rect box, TextStyle style, const char *text);
// The same, turned and scaled about `pose.at`, from which `box` is then measured.
void canvas_posed_text(Canvas *canvas, Rect box, TextStyle style, const char *text, Pose pose);
// Of one line at its full size.
int32_t canvas_text_width(Canvas *canvas, TextStyle style, const char *text);

// What is drawn until the matching pop is scaled about `centre`, moved, and faded. Groups nest.
typedef struct Group {
    Vec centre;
    Vec offset;
    Vec grow;
    float fade;
    Rect clip;     // in the enclosing group's space; none if it has no width
    bool can_wait; // too faint to be missed, so its new art is rasterised over several frames
} Group;

void canvas_push(Canvas *canvas, Group group);
void canvas_pop(Canvas *canvas);
