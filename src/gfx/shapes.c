// Panels, arcs and lines. Their smooth edges come from each pixel's distance to the outline.
#include "base/hash.h"
#include "gfx/state.h"

#include <math.h>

// Premultiplied, from 0 to 1.
typedef struct Paint {
    float r, g, b, a;
} Paint;

// Of a pixel whose centre is `distance` outside an edge.
static float coverage(float distance) {
    return clamp_unit(0.5f - distance);
}

static Paint paint_of(Colour colour) {
    const float a = (float)colour.a / UINT8_MAX;
    const float scale = a / UINT8_MAX;
    return (Paint){(float)colour.r * scale, (float)colour.g * scale, (float)colour.b * scale, a};
}

static Paint paint_sum(Paint p, float p_share, Paint q, float q_share) {
    return (Paint){p.r * p_share + q.r * q_share, p.g * p_share + q.g * q_share,
                   p.b * p_share + q.b * q_share, p.a * p_share + q.a * q_share};
}

static uint32_t level_of(float channel) {
    return (uint32_t)(int32_t)(channel * UINT8_MAX + 0.49f);
}

static uint32_t pixel_of(Paint paint) {
    return level_of(paint.a) << 24 | level_of(paint.r) << 16 | level_of(paint.g) << 8 |
           level_of(paint.b);
}

static uint32_t bits_of(Colour colour) {
    return (uint32_t)colour.a << 24 | (uint32_t)colour.r << 16 | (uint32_t)colour.g << 8 | colour.b;
}

typedef struct PanelPaints {
    Paint fill; // of the row in hand
    Paint edge;
    Paint halo;
} PanelPaints;

static uint32_t panel_pixel(const Panel *panel, const PanelPaints *paints, float distance) {
    const float inside = coverage(distance);
    const float edge = inside - coverage(distance + (float)panel->edge_width);
    const float near = clamp_unit(1 - distance / (float)max_i32(panel->halo_width, 1));
    const float halo = panel->halo_width > 0 ? near * near * (1 - inside) : 0;
    const Paint body = paint_sum(paints->fill, inside - edge * paints->edge.a, paints->edge, edge);
    return pixel_of(paint_sum(body, 1, paints->halo, halo));
}

static void rasterise_panel(const Image *image, const Panel *panel) {
    const float inset = (float)(panel->halo_width + panel->radius);
    const Paint top = paint_of(panel->top);
    const Paint bottom = paint_of(panel->bottom);
    PanelPaints paints = {.edge = paint_of(panel->edge), .halo = paint_of(panel->halo)};
    for (int32_t y = 0; y < image->h; y++) {
        const float down = clamp_unit(((float)(y - panel->halo_width) + 0.5f) /
                                      (float)(image->h - 2 * panel->halo_width));
        paints.fill = paint_sum(top, 1 - down, bottom, down);
        const float dy = inset - (float)min_i32(y, image->h - 1 - y) - 0.5f;
        uint32_t *row = image_row(image, y);
        for (int32_t x = 0; 2 * x < image->w; x++) {
            const float dx = inset - (float)x - 0.5f;
            const float beyond = dx > 0 && dy > 0 ? sqrtf(dx * dx + dy * dy) : dx > dy ? dx : dy;
            row[x] = panel_pixel(panel, &paints, beyond - (float)panel->radius);
            row[image->w - 1 - x] = row[x];
        }
    }
}

// Only its two ends are rasterised, so one sprite serves every width.
void canvas_panel(Canvas *canvas, Rect rect, Panel panel) {
    if (rect.w < 1 || rect.h < 1) {
        return;
    }
    panel.radius = clamp_i32(panel.radius, 0, min_i32(rect.w, rect.h) / 2);
    panel.halo_width = panel.halo.a > 0 ? max_i32(panel.halo_width, 0) : 0;
    panel.bottom = bits_of(panel.bottom) != 0 ? panel.bottom : panel.top;
    const Rect whole = rect_inset(rect, -panel.halo_width);
    const int32_t end = panel.halo_width + max_i32(panel.radius, panel.edge_width) + 2;
    const int32_t w = min_i32(whole.w, 2 * end + 3);
    const int64_t look[] = {bits_of(panel.top),
                            bits_of(panel.bottom),
                            bits_of(panel.edge),
                            bits_of(panel.halo),
                            w,
                            whole.h,
                            panel.radius,
                            panel.edge_width,
                            panel.halo_width};
    Sprite *sprite =
        sprites_get(&canvas->sprites, SPRITE_PANEL, digest_add_all(0, look, COUNT_OF(look)));
    if (!sprite->rasterised) {
        sprite->trimmed.image = image_create(w, whole.h);
        sprite->rasterised = true;
        rasterise_panel(&sprite->trimmed.image, &panel);
    }
    const bool opaque = panel.top.a == UINT8_MAX && panel.bottom.a == UINT8_MAX;
    draw_three_slice(canvas, sprite, whole, opaque ? rect : (Rect){0});
}

// Whether a point lies clockwise from the top and short of `end`.
static bool within_sweep(Vec at, Vec end, float angle) {
    const bool before_end = at.x * end.y - at.y * end.x >= 0;
    return angle > FULL_TURN / 2 ? at.x >= 0 || before_end : at.x >= 0 && before_end;
}

// Its ends are round.
static void rasterise_arc(const Image *image, float radius, float width, float angle) {
    const float centre = (float)image->w / 2;
    const Vec end = {radius * sinf(angle), -radius * cosf(angle)};
    for (int32_t y = 0; y < image->h; y++) {
        for (int32_t x = 0; x < image->w; x++) {
            const Vec at = {(float)x + 0.5f - centre, (float)y + 0.5f - centre};
            float distance = fabsf(sqrtf(at.x * at.x + at.y * at.y) - radius);
            const int32_t clear = (int32_t)(distance - width / 2) - 1;
            if (clear >= 0) {
                x += clear;
                continue;
            }
            if (!within_sweep(at, end, angle)) {
                distance = fminf(hypotf(at.x, at.y + radius), hypotf(at.x - end.x, at.y - end.y));
            }
            image_row(image, y)[x] = level_of(coverage(distance - width / 2)) * 0x01010101U;
        }
    }
}

void canvas_arc(Canvas *canvas, Vec centre, int32_t radius, int32_t width, float share,
                Colour colour) {
    if (!(share > 0) || radius < 1 || width < 1 || colour.a == 0) {
        return;
    }
    const int32_t length = (int32_t)ceilf(clamp_unit(share) * FULL_TURN * (float)radius);
    const uint64_t key = digest_add(digest_add(digest_add(0, radius), width), length);
    Sprite *sprite = sprites_get(&canvas->sprites, SPRITE_ARC, key);
    if (!sprite->rasterised) {
        const int32_t side = 2 * (radius + (width + 1) / 2);
        sprite->trimmed.image = image_create(side, side);
        sprite->trimmed.size = (Point){side, side};
        sprite->rasterised = true;
        rasterise_arc(&sprite->trimmed.image, (float)radius, (float)width,
                      fminf((float)length / (float)radius, FULL_TURN));
    }
    draw_sprite(canvas, sprite, (Pose){.at = centre, .tint = colour}, (Point){0});
}

void canvas_line(Canvas *canvas, Vec from, Vec to, float width, Colour colour) {
    const Vec along = {to.x - from.x, to.y - from.y};
    const float length = hypotf(along.x, along.y);
    if (!(length > 0 && width > 0 && width < IMAGE_SIDE_LIMIT)) {
        return;
    }
    const int32_t rows = (int32_t)ceilf(width);
    Sprite *sprite = sprites_get(&canvas->sprites, SPRITE_LINE, (uint64_t)rows);
    if (!sprite->rasterised) {
        sprite->trimmed.image = image_create(1, rows);
        sprite->rasterised = true;
        for (int32_t y = 0; y < sprite->trimmed.image.h; y++) {
            *image_row(&sprite->trimmed.image, y) = UINT32_MAX;
        }
    }
    const Vec side = {-along.y / length * width, along.x / length * width};
    const Transform transform = {{from.x - side.x / 2, from.y - side.y / 2},
                                 along,
                                 {side.x / (float)rows, side.y / (float)rows}};
    draw_column(canvas, sprite, transform, colour);
}
