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

// Each frame has as many colours as a GIF can beside "unchanged", and runs longer than 255 pixels.
static void a_gif_of_few_colours_is_exact(void **state) {
    (void)state;
    enum { WIDTH = 300, HEIGHT = 12, FRAMES = 4 };
    static uint8_t wanted[FRAMES][HEIGHT * WIDTH][3];
    Animation animation;
    assert_true(animation_begin(&animation, "a.gif", WIDTH, HEIGHT, &(Errors){0}));
    for (int32_t n = 0; n < FRAMES; n++) {
        for (int32_t i = 0; i < HEIGHT * WIDTH; i++) {
            const int32_t shade = i < WIDTH ? 9 : (i / 2 + n * (i % WIDTH > 50 && i % 7 < 3)) % 255;
            memcpy(
                wanted[n][i],
                (uint8_t[]){(uint8_t)(shade % 5), (uint8_t)(shade / 5 * 3), (uint8_t)(shade * 37)},
                3);
        }
        SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormatFrom(wanted[n], WIDTH, HEIGHT, 24,
                                                                  3 * WIDTH, SDL_PIXELFORMAT_RGB24);
        assert_true(animation_add(&animation, picture, 10 * (n + 2), &(Errors){0}));
    }
    assert_true(animation_end(&animation, true, &(Errors){0}));

    GifFileType *gif = DGifOpenFileName("a.gif", NULL);
    assert_int_equal(DGifSlurp(gif), GIF_OK);
    assert_true(gif->SWidth == WIDTH && gif->SHeight == HEIGHT && gif->ImageCount == FRAMES);
    assert_memory_equal(gif->SavedImages[0].ExtensionBlocks[1].Bytes, "\1\0\0", 3); // for ever
    GifColorType shown[HEIGHT][WIDTH] = {0};
    for (int32_t n = 0; n < FRAMES; n++) {
        GraphicsControlBlock control;
        DGifSavedExtensionToGCB(gif, n, &control);
        assert_true(control.DelayTime == n + 2 && control.DisposalMode == DISPOSE_DO_NOT);
        const GifImageDesc *area = &gif->SavedImages[n].ImageDesc;
        for (int32_t i = 0; i < area->Width * area->Height; i++) {
            const int32_t index = gif->SavedImages[n].RasterBits[i];
            if (index != control.TransparentColor) {
                shown[area->Top + i / area->Width][area->Left + i % area->Width] =
                    area->ColorMap->Colors[index];
            }
        }
        assert_memory_equal(shown, wanted[n], sizeof shown);
    }
    DGifCloseFile(gif, NULL);
}

static void one_that_is_not_kept_leaves_the_older_file(void **state) {
    (void)state;
    Animation animation;
    write_text("a.webp", "old");
    assert_true(animation_begin(&animation, "a.webp", SIDE, SIDE, &(Errors){0}));
    add_frame(&animation, (SDL_Rect){0});
    assert_false(animation_end(&animation, false, &(Errors){0}));
    assert_file_holds("a.webp", "old");
    assert_int_equal(system_file_info(animation.draft.temporary.text).kind, FILE_KIND_MISSING);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frame_reaches_from_an_even_corner_to_the_last_changed_pixel),
        cmocka_unit_test(a_gif_of_few_colours_is_exact),
        cmocka_unit_test(one_that_is_not_kept_leaves_the_older_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
