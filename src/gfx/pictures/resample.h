// Bringing a decoded picture to the size at which it is shown, a row at a time.
#ifndef GFX_PICTURES_RESAMPLE_H
#define GFX_PICTURES_RESAMPLE_H

#include "gfx/image.h"
#include "gfx/pictures/picture_header.h"

// Averages when it shrinks and interpolates when it grows. `w` and `h` are of the upright result.
Image resample(SDL_Surface *source, const PictureHeader *header, int32_t w, int32_t h);

#endif
