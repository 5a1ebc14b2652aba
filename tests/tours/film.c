#include "film.h"

#include "support/support.h"

#include <SDL_image.h>
#include <stdlib.h>

enum { SHRINK = 4, WIDTH = 640 / SHRINK, HEIGHT = 360 / SHRINK, ACROSS = 6, DOWN = 8, RGB = 3 };

// Colours are rounded down to a step, which halves the files. A frame differs if one pixel is far
// off, as with a gem out of place, or if many are a little off, as with a wrong fade.
enum { STEP = 4, FAR_OFF = 28, A_LITTLE_OFF = 8, MANY = 40 };

static Uint8 film[DOWN * HEIGHT][ACROSS * WIDTH][RGB];
static int32_t frame_count;

static SDL_Surface *load(const char *path) {
    SDL_Surface *file = IMG_Load(path);
    assert_non_null(file);
    SDL_Surface *picture = SDL_ConvertSurfaceFormat(file, SDL_PIXELFORMAT_RGB24, 0);
    SDL_FreeSurface(file);
    return picture;
}

static const Uint8 *pixel_at(const SDL_Surface *picture, int x, int y) {
    return (const Uint8 *)picture->pixels + (ptrdiff_t)y * picture->pitch + (ptrdiff_t)x * RGB;
}

static Point place_of(int32_t frame, int32_t pixel) {
    return (Point){frame % ACROSS * WIDTH + pixel % WIDTH, frame / ACROSS * HEIGHT + pixel / WIDTH};
}

static int film_height(void) {
    return divide_up(frame_count, ACROSS) * HEIGHT;
}

int32_t film_shoot(Canvas *canvas) {
    assert_true(frame_count < ACROSS * DOWN);
    assert_true(canvas_save_png(canvas, "frame.png", &(Errors){0}));
    SDL_Surface *frame = load("frame.png");
    const bool upright = frame->h > frame->w;
    assert_int_equal(upright ? frame->h : frame->w, WIDTH * SHRINK);
    assert_int_equal(upright ? frame->w : frame->h, HEIGHT * SHRINK);
    for (int32_t pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
        const Point at = place_of(frame_count, pixel);
        for (int channel = 0; channel < RGB; channel++) {
            int sum = 0;
            for (int i = 0; i < SHRINK * SHRINK; i++) {
                const int x = pixel % WIDTH * SHRINK + i % SHRINK;
                const int y = pixel / WIDTH * SHRINK + i / SHRINK;
                sum += (upright ? pixel_at(frame, frame->w - 1 - y, x)
                                : pixel_at(frame, x, y))[channel];
            }
            film[at.y][at.x][channel] = (Uint8)(sum / (SHRINK * SHRINK) / STEP * STEP);
        }
    }
    SDL_FreeSurface(frame);
    return ++frame_count;
}

void film_save(const char *path) {
    if (frame_count > 0) {
        SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormatFrom(
            film, ACROSS * WIDTH, film_height(), 24, sizeof film[0], SDL_PIXELFORMAT_RGB24);
        assert_int_equal(IMG_SavePNG(picture, path), 0);
        SDL_FreeSurface(picture);
    }
}

static bool frame_matches(const SDL_Surface *wanted, int32_t frame) {
    int32_t a_little_off = 0;
    for (int32_t pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
        const Point at = place_of(frame, pixel);
        int32_t gap = 0;
        for (int channel = 0; channel < RGB; channel++) {
            gap = max_i32(gap,
                          abs(film[at.y][at.x][channel] - pixel_at(wanted, at.x, at.y)[channel]));
        }
        a_little_off += gap >= A_LITTLE_OFF;
        if (gap >= FAR_OFF || a_little_off >= MANY) {
            return false;
        }
    }
    return true;
}

bool film_matches(const char *path) {
    if (frame_count == 0) {
        return true;
    }
    SDL_Surface *wanted = load(path);
    assert_true(wanted->w == ACROSS * WIDTH && wanted->h == film_height());
    bool same = true;
    for (int32_t frame = 0; frame < frame_count; frame++) {
        if (!frame_matches(wanted, frame)) {
            fprintf(stderr, "%s: frame %d differs; see found.png\n", path, (int)frame + 1);
            same = false;
        }
    }
    SDL_FreeSurface(wanted);
    return same;
}
