// PNG, JPEG, WebP and GIF, through libvips, which shrinks a photograph as it reads it.
#include "app/picture/decoder.h"
#include "gfx/pixel.h"

#include <vips/vips.h>

bool decoders_start(void) {
    // A home that is no folder has no plug-ins for other formats, which are slow to load.
    g_setenv("VIPSHOME", system_program_path().text, TRUE);
    g_setenv("GIO_USE_VFS", "local", TRUE); // or it would ask the desktop's bus
    if (VIPS_INIT("gemreel-picture") != 0) {
        return false;
    }
    vips_concurrency_set(1); // the game has a frame to draw
    vips_cache_set_max(0);
    return true;
}

static bool damaged(PictureReply *reply) {
    vips_error_clear();
    return refuse(reply, "it is damaged or cut short");
}

// By its content, whatever the file is called. libvips knows many more, such as PDF.
static bool is_known(VipsSource *source) {
    static const char *const loaders[] = {"pngload_source", "jpegload_source", "webpload_source",
                                          "gifload_source"};
    for (int32_t i = 0; i < COUNT_OF(loaders); i++) {
        if (vips_foreign_is_a_source(loaders[i], source)) {
            return true;
        }
    }
    return false;
}

// A source, since libvips reads options out of a file name that has brackets. It goes with `scope`.
static VipsSource *open_source(GObject *scope, const char *path) {
    VipsSource *source = vips_source_new_from_file(path);
    if (source) {
        vips_object_local(scope, source);
    }
    return source;
}

static bool measure(const char *path, Extent *extent, PictureReply *reply) {
    g_autoptr(GObject) scope = G_OBJECT(vips_image_new());
    VipsSource *source = open_source(scope, path);
    if (!source || !is_known(source)) {
        return refuse_as_unknown(reply);
    }
    VipsImage *header = vips_image_new_from_source(source, "", NULL);
    if (!header) {
        return damaged(reply);
    }
    vips_object_local(scope, header);
    const int32_t w = vips_image_get_width(header);
    const int32_t h = vips_image_get_height(header);
    *extent = vips_image_get_orientation_swap(header) ? (Extent){h, w} : (Extent){w, h};
    return check_bitmap_size((Point){w, h}, reply);
}

// Eight bits of red, green and blue, and alpha if it has that. As in a browser, a profile that is
// of no use is ignored.
static int to_srgb(VipsImage *image, VipsImage **srgb) {
    const bool profiled =
        vips_image_get_typeof(image, VIPS_META_ICC_NAME) &&
        vips_icc_transform(image, srgb, "srgb", "embedded", TRUE, "depth", 8, NULL) == 0;
    return profiled ? 0 : vips_colourspace(image, srgb, VIPS_INTERPRETATION_sRGB, NULL);
}

static bool copy_pixels(VipsImage *srgb, Bitmap target) {
    g_autofree uint8_t *bytes = vips_image_write_to_memory(srgb, &(size_t){0});
    const int32_t bands = vips_image_get_bands(srgb);
    const size_t count = (size_t)vips_image_get_width(srgb) * (size_t)vips_image_get_height(srgb);
    for (size_t i = 0; bytes && i < count; i++) {
        const uint8_t *from = bytes + i * (size_t)bands;
        target.pixels[i] =
            pixel_premultiplied(from[0], from[1], from[2], bands > 3 ? from[3] : UINT8_MAX);
    }
    return bytes != NULL;
}

static bool draw(const char *path, Point size, Bitmap target, PictureReply *reply) {
    const Point cut = middle_of(size, target);
    g_autoptr(GObject) scope = G_OBJECT(vips_image_new());
    VipsSource *source = open_source(scope, path);
    enum { SCALED, MIDDLE, SRGB, STEP_COUNT };
    VipsImage **steps = (VipsImage **)vips_object_local_array(VIPS_OBJECT(scope), STEP_COUNT);
    const bool drawn =
        source &&
        vips_thumbnail_source(source, &steps[SCALED], size.x, "height", size.y, "size",
                              VIPS_SIZE_FORCE, "option_string", "fail_on=truncated", NULL) == 0 &&
        vips_crop(steps[SCALED], &steps[MIDDLE], cut.x, cut.y, target.size.x, target.size.y,
                  NULL) == 0 &&
        to_srgb(steps[MIDDLE], &steps[SRGB]) == 0 && copy_pixels(steps[SRGB], target);
    return drawn || damaged(reply);
}

const Decoder bitmap_decoder = {measure, draw};
