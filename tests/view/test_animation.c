// A frame of an animation holds all that changed since the one before, and little else.
#include "gfx/animation.h"
#include "support/support.h"

#include <gif_lib.h>
#include <webp/decode.h>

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
    const ExtensionBlock *application = gif->SavedImages[0].ExtensionBlocks;
    assert_true(application->Function == APPLICATION_EXT_FUNC_CODE && application->ByteCount == 11);
    assert_memory_equal(application->Bytes, "NETSCAPE2.0", 11);
    assert_memory_equal(gif->SavedImages[0].ExtensionBlocks[1].Bytes, "\1\0\0", 3); // for ever
    GifColorType shown[HEIGHT][WIDTH] = {0};
    for (int32_t n = 0; n < FRAMES; n++) {
        GraphicsControlBlock control;
        DGifSavedExtensionToGCB(gif, n, &control);
        assert_true(control.DelayTime == n + 2 && control.DisposalMode == DISPOSE_DO_NOT);
        const GifImageDesc *area = &gif->SavedImages[n].ImageDesc;
        for (int32_t i = 0; i < area->Width * area->Height; i++) {
            const int32_t index = gif->SavedImages[n].RasterBits[i];
            const int32_t at = (area->Top + i / area->Width) * WIDTH + area->Left + i % area->Width;
            assert_int_equal(index == control.TransparentColor,
                             n > 0 && memcmp(wanted[n][at], wanted[n - 1][at], 3) == 0);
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

static int32_t number_at(const uint8_t *bytes) {
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16;
}

static void a_webp_has_its_size_and_each_frame_its_place_and_time(void **state) {
    (void)state;
    Animation animation;
    assert_true(animation_begin(&animation, "a.webp", SIDE, SIDE - 2, &(Errors){0}));
    static const SDL_Rect places[] = {{0, 0, SIDE, SIDE - 2}, {4, 6, 7, 5}};
    for (int32_t i = 0; i < COUNT_OF(places); i++) {
        SDL_Surface *picture =
            SDL_CreateRGBSurfaceWithFormat(0, SIDE, SIDE - 2, 24, SDL_PIXELFORMAT_RGB24);
        SDL_FillRect(picture, &places[1], SDL_MapRGB(picture->format, i ? 200 : 0, i ? 100 : 0, 0));
        assert_true(animation_add(&animation, picture, 40 + 10 * i, &(Errors){0}));
    }
    assert_true(animation_end(&animation, true, &(Errors){0}));

    size_t size = 0;
    uint8_t *file = SDL_LoadFile("a.webp", &size);
    static const char header[] = "WEBPVP8X\12\0\0\0\2\0\0\0\17\0\0\15\0\0ANIM\6\0\0\0\0\0\0\377\0";
    assert_int_equal(number_at(file + 4), size - 8);
    assert_memory_equal(file + 8, header, sizeof header);
    const uint8_t *frame = file + 8 + sizeof header;
    for (int32_t i = 0; i < COUNT_OF(places); i++) {
        const SDL_Rect place = {2 * number_at(frame + 8), 2 * number_at(frame + 11),
                                number_at(frame + 14) + 1, number_at(frame + 17) + 1};
        assert_memory_equal(&place, &places[i], sizeof place);
        assert_int_equal(number_at(frame + 20), 40 + 10 * i);
        assert_int_equal(frame[23], 2); // it is not blended, and stays under the next
        uint8_t *rgb = WebPDecodeRGB(frame + 24, (size_t)number_at(frame + 4) - 16, NULL, NULL);
        assert_true(rgb && abs(rgb[0] - 200 * i) < 6 && abs(rgb[1] - 100 * i) < 6 && rgb[2] < 6);
        WebPFree(rgb);
        frame += 8 + number_at(frame + 4);
    }
    assert_ptr_equal(frame, file + size);
    SDL_free(file);
}

static void a_write_that_fails_is_said_and_leaves_the_older_file(void **state) {
    (void)state;
    static const char *const names[] = {"a.gif", "a.webp"};
    for (int32_t i = 0; i < 2 * COUNT_OF(names); i++) {
        const char *name = names[i / 2];
        Animation animation;
        Errors errors = {0};
        write_text(name, "old");
        assert_true(animation_begin(&animation, name, SIDE, SIDE, &errors));
        assert_non_null(freopen(animation.draft.temporary.text, "rb", animation.draft.file));
        const bool adds = i % 2 == 1;
        if (adds) {
            assert_false(animation_add(
                &animation,
                SDL_CreateRGBSurfaceWithFormat(0, SIDE, SIDE, 24, SDL_PIXELFORMAT_RGB24), 40,
                &errors));
        }
        assert_false(animation_end(&animation, !adds, &errors));
        assert_int_equal(errors.count, 1);
        assert_contains(errors.text, name);
        assert_contains(errors.text, ": cannot write it");
        assert_file_holds(name, "old");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frame_reaches_from_an_even_corner_to_the_last_changed_pixel),
        cmocka_unit_test(a_gif_of_few_colours_is_exact),
        cmocka_unit_test(one_that_is_not_kept_leaves_the_older_file),
        cmocka_unit_test(a_webp_has_its_size_and_each_frame_its_place_and_time),
        cmocka_unit_test(a_write_that_fails_is_said_and_leaves_the_older_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
