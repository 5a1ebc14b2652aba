// describe_picture FILE [card]: prints the picture's size in a box of 100x100, then the colour of
// its top left pixel and of each quarter; or why it cannot be shown.
#include "gfx/picture_file.h"
#include "platform/files.h"

// The letter of the nearest pure colour, or "-" where it is clear.
static char colour_at(const Image *image, int32_t x, int32_t y) {
    const uint32_t pixel = image_row(image, y)[x];
    const uint32_t colour = (pixel >> 21 & 4) | (pixel >> 14 & 2) | (pixel >> 7 & 1);
    return "-kbgcrmyw"[pixel >> 31 ? colour + 1 : 0];
}

int main(int argc, char **argv) {
    system_prepare_streams();
    PictureReader reader = {0};
    const PictureRequest request = {
        path_join("", argv[1]), argc > 2 ? PICTURE_CARD : PICTURE_WHOLE, {100, 100}};
    PictureFile picture = picture_file_read(&reader, &request);
    Image *image = &picture.trimmed.image;
    if (image->pixels) {
        printf("%dx%d %c ", image->w, image->h, colour_at(image, 0, 0));
        for (int32_t i = 0; i < 4; i++) {
            putchar(
                colour_at(image, image->w * (1 + i % 2 * 2) / 4, image->h * (1 + i / 2 * 2) / 4));
        }
    }
    puts(picture.cause);
    image_free(image);
    picture_reader_stop(&reader);
    return 0;
}
