// Bringing a decoded picture to the size at which it is shown, a row at a time.
#ifndef VIEW_PICTURES_RESAMPLE_H
#define VIEW_PICTURES_RESAMPLE_H

#include "view/canvas/image.h"
#include "view/pictures/picture_header.h"

// Averages when it shrinks and interpolates when it grows. `w` and `h` are of the upright result.
Image resample(SDL_Surface *source, const PictureHeader *header, int32_t w, int32_t h);

#endif
