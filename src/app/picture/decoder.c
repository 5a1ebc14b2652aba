#include "app/picture/decoder.h"

#include <stdarg.h>
#include <string.h>

bool refuse(PictureReply *reply, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reply->cause, sizeof reply->cause, format, arguments);
    va_end(arguments);
    reply->cause[strcspn(reply->cause, "\n")] = '\0';
    return false;
}

bool refuse_as_unknown(PictureReply *reply) {
    return refuse(reply, "it is not a PNG, JPEG, WebP or GIF picture");
}

bool check_bitmap_size(Point size, PictureReply *reply) {
    return (max_i32(size.x, size.y) <= PICTURE_SIDE_LIMIT &&
            size.x * size.y <= PICTURE_MEGAPIXEL_LIMIT * 1000000) ||
           refuse(reply, "it is %dx%d, and the limit is %d megapixels and %d pixels a side", size.x,
                  size.y, PICTURE_MEGAPIXEL_LIMIT, PICTURE_SIDE_LIMIT);
}
