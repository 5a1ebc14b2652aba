// SVG, through librsvg. Given a local file, it follows links only to files in or under that file's
// folder, and never to an address.
#include "app/picture/decoder.h"

#include <librsvg/rsvg.h>

enum { CSS_DPI = 96 };

static RsvgHandle *open_svg(const char *path, PictureReply *reply) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
    RsvgHandle *svg = rsvg_handle_new_from_gfile_sync(file, RSVG_HANDLE_FLAGS_NONE, NULL, &error);
    if (svg) {
        rsvg_handle_set_dpi(svg, CSS_DPI);
    } else {
        refuse(reply, "%s", error->message);
    }
    return svg;
}

// Its width and height, or else its viewBox, or else as far as its drawing reaches.
static Extent extent_of(RsvgHandle *svg) {
    Extent extent;
    if (rsvg_handle_get_intrinsic_size_in_pixels(svg, &extent.w, &extent.h)) {
        return extent;
    }
    gboolean has_view_box;
    RsvgRectangle box = {0};
    rsvg_handle_get_intrinsic_dimensions(svg, NULL, NULL, NULL, NULL, &has_view_box, &box);
    if (has_view_box) {
        return (Extent){box.width, box.height};
    }
    const RsvgRectangle browsers_default = {0, 0, 300, 150};
    rsvg_handle_get_geometry_for_layer(svg, NULL, &browsers_default, &box, NULL, NULL);
    return (Extent){box.x + box.width, box.y + box.height};
}

static bool measure(const char *path, Extent *extent, PictureReply *reply) {
    RsvgHandle *svg = open_svg(path, reply);
    if (!svg) {
        return false;
    }
    *extent = extent_of(svg);
    g_object_unref(svg);
    return true;
}

static bool draw(const char *path, Point size, Bitmap target, PictureReply *reply) {
    RsvgHandle *svg = open_svg(path, reply);
    if (!svg) {
        return false;
    }
    const Extent extent = extent_of(svg);
    const Point cut = middle_of(size, target);
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (uint8_t *)target.pixels, CAIRO_FORMAT_ARGB32, target.size.x, target.size.y,
        target.size.x * (int)sizeof *target.pixels);
    cairo_t *cairo = cairo_create(surface);
    cairo_translate(cairo, -cut.x, -cut.y);
    cairo_scale(cairo, size.x / extent.w, size.y / extent.h);
    g_autoptr(GError) error = NULL;
    const bool drawn =
        rsvg_handle_render_document(svg, cairo, &(RsvgRectangle){0, 0, extent.w, extent.h}, &error);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    g_object_unref(svg);
    return drawn || refuse(reply, "%s", error->message);
}

const Decoder svg_decoder = {measure, draw};
