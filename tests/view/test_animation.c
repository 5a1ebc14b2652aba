// A frame of an animation holds all that changed since the one before, and little else.
#include "gfx/animation.h"
#include "support/support.h"

#include <gif_lib.h>

enum { SIDE = 16 };

static void add_frame(Animation *animation, SDL_Rect lit) {
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, SIDE, SIDE, 24, SDL_PIXELFORMAT_RGB24);
    SDL_FillRect(picture, &lit, UINT32_MAX);
    assert_true(animation_add(animation, picture, 40, &(Errors){0}));
}

static void a_frame_reaches_from_an_even_corner_to_the_last_changed_pixel(void **state) {
    (void)state;
    const struct {
        SDL_Rect changed;
        SDL_Rect written;
    } cases[] = {
        {{4, 6, 3, 2}, {4, 6, 3, 2}},
        {{5, 7, 1, 1}, {4, 6, 2, 2}},
        {{0, 0, SIDE, SIDE}, {0, 0, SIDE, SIDE}},
        {{0}, {0, 0, 1, 1}},
    };
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        Animation animation;
        assert_true(animation_begin(&animation, "a.gif", SIDE, SIDE, &(Errors){0}));
        add_frame(&animation, (SDL_Rect){0});
        add_frame(&animation, cases[i].changed);
        assert_true(animation_end(&animation, true, &(Errors){0}));

        GifFileType *gif = DGifOpenFileName("a.gif", NULL);
        assert_int_equal(DGifSlurp(gif), GIF_OK);
        assert_int_equal(gif->ImageCount, 2);
        const GifImageDesc *frame = &gif->SavedImages[1].ImageDesc;
        const SDL_Rect written = {frame->Left, frame->Top, frame->Width, frame->Height};
        assert_memory_equal(&written, &cases[i].written, sizeof written);
        DGifCloseFile(gif, NULL);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frame_reaches_from_an_even_corner_to_the_last_changed_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
