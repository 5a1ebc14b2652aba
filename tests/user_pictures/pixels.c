#include "pixels.h"

#include "platform/files.h"
#include "support/support.h"

#include <stdlib.h>

static PictureReader reader;
static PictureFile last;

const PictureFile *read_picture(const char *path, PictureFit fit, int32_t w, int32_t h) {
    image_free(&last.trimmed.image);
    last = picture_file_read(&reader, &(PictureRequest){path_join("", path), fit, {w, h}});
    return &last;
}

const char *cause_of(const char *path) {
    return read_picture(path, PICTURE_WHOLE, 1000, 100)->cause;
}

const Image *shown(const char *path) {
    assert_string_equal(cause_of(path), "");
    return &last.trimmed.image;
}

void assert_pixel(const Image *image, int32_t x, int32_t y, uint32_t wanted, int32_t slack) {
    assert_true(x < image->w && y < image->h);
    const uint32_t found = image_row(image, y)[x];
    for (int32_t shift = 0; shift < 32; shift += 8) {
        if (abs((int32_t)(found >> shift & 0xff) - (int32_t)(wanted >> shift & 0xff)) > slack) {
            fail_msg("at %d,%d: wanted %08x, found %08x", x, y, wanted, found);
        }
    }
}

int stop_reading(void **state) {
    (void)state;
    image_free(&last.trimmed.image);
    picture_reader_stop(&reader);
    return 0;
}
