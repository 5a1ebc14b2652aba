// gemreel-picture: decodes users' pictures for the game, which starts it. It answers each
// PictureRequest on standard input with a PictureReply and the pixels.
#include "app/picture/decoder.h"
#include "base/text.h"
#include "gfx/picture_message.h"
#include "platform/child.h"

#include <errno.h>
#include <math.h>
#include <vips/vips.h>

enum { CLOCK_SECONDS_LIMIT = 30 }; // for a picture that waits on something, using no processor

static const double CORNER_RADIUS = 0.05; // of a card's height, as the shipped ones have

static const Decoder *decoder_for(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && text_equal(dot, ".svg") ? &svg_decoder : &bitmap_decoder;
}

static bool is_readable(const char *path, GError **error) {
    FILE *file = system_open_to_read(path);
    if (!file) {
        g_set_error_literal(error, DECODER_ERROR, 0, strerror(errno));
        return false;
    }
    fclose(file);
    return true;
}

static void round_corners(cairo_surface_t *card, Point size) {
    const double radius = fmin(CORNER_RADIUS * size.y, size.x / 2.0);
    cairo_t *cairo = cairo_create(card);
    cairo_arc(cairo, size.x - radius, size.y - radius, radius, 0, G_PI_2);
    cairo_arc(cairo, radius, size.y - radius, radius, G_PI_2, G_PI);
    cairo_arc(cairo, radius, radius, radius, G_PI, 3 * G_PI_2);
    cairo_arc(cairo, size.x - radius, radius, radius, 3 * G_PI_2, 2 * G_PI);
    cairo_set_operator(cairo, CAIRO_OPERATOR_DEST_IN);
    cairo_fill(cairo);
    cairo_destroy(cairo);
}

static int32_t whole_pixels(double length) {
    return (int32_t)fmin(fmax(round(length), 1), VIPS_MAX_COORD);
}

// NULL if it is only measured, or there is an error.
static cairo_surface_t *decode(const PictureRequest *request, PictureReply *reply, GError **error) {
    const char *path = request->path.text;
    Extent extent;
    if (!is_readable(path, error) || !decoder_for(path)->measure(path, &extent, error)) {
        return NULL;
    }
    if (!isnormal(extent.w / extent.h) || extent.w < 0 || extent.h < 0) {
        g_set_error_literal(error, DECODER_ERROR, 0, "it has no width or no height");
        return NULL;
    }
    const Point box = request->box;
    const bool card = request->fit == PICTURE_CARD;
    const bool fills = card || request->fit == PICTURE_SCENERY;
    reply->aspect = fills ? (double)box.x / box.y : extent.w / extent.h;
    if (request->fit == PICTURE_MEASURE) {
        return NULL;
    }
    const double scale = (fills ? fmax : fmin)(box.x / extent.w, box.y / extent.h);
    const Point scaled = {whole_pixels(extent.w * scale), whole_pixels(extent.h * scale)};
    const Point size = fills ? box : scaled;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size.x, size.y);
    if (cairo_surface_status(surface) != CAIRO_STATUS_SUCCESS) {
        g_set_error_literal(error, DECODER_ERROR, 0, "there is not enough memory");
    } else if (decoder_for(path)->draw(path, scaled, surface, error)) {
        if (card) {
            round_corners(surface, size);
        }
        cairo_surface_flush(surface);
        reply->size = size;
        return surface;
    }
    cairo_surface_destroy(surface);
    return NULL;
}

static bool answer(const PictureRequest *request) {
    PictureReply reply = {0};
    g_autoptr(GError) error = NULL;
    child_limit_own_time(PICTURE_SECONDS_LIMIT, CLOCK_SECONDS_LIMIT);
    cairo_surface_t *surface = decode(request, &reply, &error);
    child_limit_own_time(0, 0);
    if (error) {
        snprintf(reply.cause, sizeof reply.cause, "%.*s", (int)strcspn(error->message, "\n"),
                 error->message);
    }
    fwrite(&reply, sizeof reply, 1, stdout);
    if (surface) {
        fwrite(cairo_image_surface_get_data(surface), (size_t)reply.size.x * sizeof(uint32_t),
               (size_t)reply.size.y, stdout);
        cairo_surface_destroy(surface);
    }
    return fflush(stdout) == 0;
}

int main(int argc, char **argv) {
    if (argc > 1) {
        fputs("gemreel-picture decodes pictures for gemreel, which starts it.\n", stderr);
        return 2;
    }
#ifndef GEMREEL_SANITIZED // which reserves terabytes
    child_limit_own_memory(PICTURE_MEMORY_MIB_LIMIT);
#endif
    // A home that is no folder has no plug-ins for other formats, which are slow to load.
    g_setenv("VIPSHOME", system_program_path().text, TRUE);
    g_setenv("GIO_USE_VFS", "local", TRUE); // or it would ask the desktop's bus
    if (VIPS_INIT(argv[0]) != 0) {
        return 1;
    }
    vips_concurrency_set(1); // the game has a frame to draw
    vips_cache_set_max(0);
    for (PictureRequest request; fread(&request, sizeof request, 1, stdin) == 1;) {
        if (!answer(&request)) {
            return 1;
        }
    }
    return 0;
}
