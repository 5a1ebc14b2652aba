// The pictures of one folder, kept in step with it. Only those that are wanted are decoded, in the
// background, at the size at which they are shown.
#pragma once

#include "base/error.h"
#include "gfx/loader.h"
#include "platform/system.h"

#include <gemreel/motion.h>

typedef enum Need { NEED_NONE, NEED_SOON, NEED_NOW } Need;

typedef struct Picture {
    char *name;
    uint64_t stamp;
    double aspect;    // as measured; 0 until then
    PictureFile file; // as last read
    int32_t height;   // that it was last asked for at; 0 if it is not held, or is out of date
    uint64_t key;     // differs whenever its pixels do; 0 while it has none
    int64_t request;  // to the loader; 0 is none
    Need need;        // the caller sets this before each image_folder_fetch
    bool missed;      // the caller's own, as is the next
    gr_tween arrival;
} Picture;

// Starts zeroed.
typedef struct ImageFolder {
    Path asked; // the folder that was named
    uint64_t asked_stamp;
    char error[CAUSE_CAPACITY]; // why that is not the one in use, if it is not
    Path folder;
    Path extra;         // a mod's, whose pictures join the shipped ones; set it before opening
    bool shipped;       // it is the folder of shipped pictures
    double card_aspect; // that users' pictures are cropped to; 0 leaves them whole
    Picture *pictures;  // in natural order of their names
    int32_t count;
    double widest;      // of the aspects known
    int32_t portions;   // that the memory allowed is divided into
    int32_t next_check; // the picture to look at next for changes
    int32_t revision;   // counts changes to the names and the errors
} ImageFolder;

// Lists the folder, or `fallback`, which has the shipped pictures, if that will not do.
void image_folder_open(ImageFolder *images, Loader *loader, const char *folder,
                       const char *fallback);
// Looks for changes to the folder and to the pictures in use: cheap enough to call often.
void image_folder_check(ImageFolder *images, Loader *loader, const char *fallback);
// Makes them all cards of that shape, or with 0 whole again. Shipped pictures stay as they are.
void image_folder_crop(ImageFolder *images, Loader *loader, double card_aspect);
// Collects what has been read, requests what is needed, and unloads the rest. The pictures that are
// needed share `pixel_budget`, and are kept smaller than `height` if they must be. True while any
// work is left.
bool image_folder_fetch(ImageFolder *images, Loader *loader, int32_t height, int64_t pixel_budget);
void image_folder_report_errors(const ImageFolder *images, Errors *errors);
void image_folder_close(ImageFolder *images, Loader *loader);
