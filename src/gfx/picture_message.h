// What the game and gemreel-picture say to each other. They are built together, so the structs go
// as they are.
#pragma once

#include "base/geometry.h"
#include "platform/system.h"

enum {
    PICTURE_MEGAPIXEL_LIMIT = 50,
    PICTURE_SIDE_LIMIT = 16384,
    SVG_MIB_LIMIT = 4,
    // Of the processor, so that a busy machine is not held against the picture.
    PICTURE_SECONDS_LIMIT = 5,
    PICTURE_MEMORY_MIB_LIMIT = 640, // the largest interlaced PNG needs 400
    CAUSE_CAPACITY = 160,
};

typedef enum PictureFit {
    PICTURE_MEASURE, // no pixels: only its aspect
    PICTURE_WHOLE,   // in proportion, as large as fits the box
    PICTURE_CARD,    // its middle, filling the box, with rounded corners
    PICTURE_SCENERY, // the same without the corners; a shipped one must be 16:9 and opaque
} PictureFit;

typedef struct PictureRequest {
    Path path;
    PictureFit fit;
    Point box; // in pixels
} PictureRequest;

// Its rows of pixels follow, as an Image has them.
typedef struct PictureReply {
    double aspect;
    Point size;                 // zero if there are no pixels
    char cause[CAUSE_CAPACITY]; // empty unless it could not be read
} PictureReply;
