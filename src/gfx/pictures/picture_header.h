// What a PNG or JPEG file says of itself, read without decoding it.
#ifndef GFX_PICTURES_PICTURE_HEADER_H
#define GFX_PICTURES_PICTURE_HEADER_H

#include "base/basics.h"

#include <SDL.h>

// How the stored rows and columns are to be laid out, in this order.
typedef struct Orientation {
    bool mirror;
    bool flip;
    bool transpose;
} Orientation;

typedef struct PictureHeader {
    int64_t w; // as stored
    int64_t h;
    Orientation orientation;
    bool jpeg;
    bool cmyk;
} PictureHeader;

// Goes by the content, whatever the file is called. False if it is neither, or is damaged.
bool picture_header_read(SDL_RWops *file, PictureHeader *header);
// Reads on from the header. SDL_image would fill the rest of a cut JPEG with grey, without a word.
bool picture_header_jpeg_is_whole(SDL_RWops *file);

#endif
