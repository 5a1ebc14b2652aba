// From a file to pixels: margins, the opaque core, shipped scenery, and the order of loading.
#include "gfx/image_folder.h"
#include "support/rects.h"
#include "support/support.h"

static void clear_margins_are_trimmed_and_the_core_avoids_any_soft_pixel(void **state) {
    (void)state;
    static const struct {
        SDL_Rect soft;
        Rect core;
    } cases[] = {
        {{0}, {0, 0, 12, 10}},        {{4, 7, 1, 1}, {2, 2, 8, 6}},   {{13, 7, 1, 1}, {2, 2, 8, 6}},
        {{9, 4, 1, 1}, {3, 3, 6, 4}}, {{9, 11, 1, 1}, {1, 1, 10, 8}}, {{9, 7, 1, 1}, {0}},
    };
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 20, 16, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        SDL_FillRect(surface, &(SDL_Rect){3, 2, 12, 10}, 0xff102030);
        SDL_FillRect(surface, &cases[i].soft, 0xfe102030);
        TrimmedImage trimmed = image_trim_surface(surface);
        assert_true(trimmed.size.x == 20 && trimmed.size.y == 16);
        assert_rect((Rect){trimmed.corner.x, trimmed.corner.y, trimmed.image.w, trimmed.image.h},
                    (Rect){3, 2, 12, 10});
        assert_int_equal(image_row(&trimmed.image, 9)[11], 0xff102030);
        assert_rect(image_opaque_core(&trimmed.image), cases[i].core);
        image_free(&trimmed.image);
    }
    SDL_FreeSurface(surface);
}

static const char SPOT[] =
    "<svg width='160' height='90'><rect width='160' height='90' fill='#123456'/>"
    "<rect x='76' y='41' width='8' height='8' fill='#fff'/></svg>";

static void scenery_covers_any_window_about_its_middle(void **state) {
    (void)state;
    write_text("spot.svg", SPOT);
    static const Point windows[] = {{160, 90}, {60, 200}, {300, 50}};
    for (int32_t i = 0; i < COUNT_OF(windows); i++) {
        const Point size = windows[i];
        PictureFile file =
            picture_file_read_shipped(&(PictureRequest){{"spot.svg"}, PICTURE_SCENERY, size});
        const Image *image = &file.trimmed.image;
        assert_true(image->w == size.x && image->h == size.y);
        assert_int_equal(image_row(image, size.y / 2)[size.x / 2], UINT32_MAX);
        assert_int_equal(image_row(image, size.y - 1)[size.x - 1], 0xff123456);
        image_free(&file.trimmed.image);
    }
}

static void a_cancelled_request_frees_its_place_and_the_others_come_once(void **state) {
    (void)state;
    write_text("spot.svg", SPOT);
    Loader *loader = loader_create();
    for (int32_t height = 9; height < 60; height++) {
        const PictureRequest request = {{"spot.svg"}, PICTURE_SCENERY, {16, height}};
        const int64_t dropped = loader_request(loader, &request, true);
        const int64_t kept = loader_request(loader, &request, true);
        loader_cancel(loader, dropped);
        loader_wait(loader);
        PictureFile file;
        assert_false(loader_collect(loader, dropped, &file));
        assert_true(kept != 0 && loader_collect(loader, kept, &file));
        assert_int_equal(file.trimmed.image.h, height);
        assert_false(loader_collect(loader, kept, &file));
        image_free(&file.trimmed.image);
    }
    loader_destroy(loader);
}

static void a_picture_is_known_by_its_ending(void **state) {
    (void)state;
    static const char *const names[] = {"a.svg",  "a.PNG",  "a.b.jpg", "a.jpeg",
                                        "a.jfif", "a.webp", "a.gif"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        assert_true(picture_file_is_named(names[i]));
    }
    assert_false(picture_file_is_named("._a.png") || picture_file_is_named("a.png.txt") ||
                 picture_file_is_named("png"));
}

static void an_image_has_from_1_to_16384_pixels_a_side(void **state) {
    (void)state;
    static const int32_t sides[] = {1, 16384, 0, 16385};
    for (int32_t i = 0; i < 2 * COUNT_OF(sides); i++) {
        Image image = i % 2 ? image_create(1, sides[i / 2]) : image_create(sides[i / 2], 1);
        assert_int_equal(image.pixels != NULL, i < 4);
        image_free(&image);
    }
}

static void a_shipped_picture_is_measured_fitted_or_refused(void **state) {
    (void)state;
    write_text("spot.svg", "<svg width='64' height='32'>"
                           "<rect x='8' y='4' width='32' height='16' fill='#123456'/></svg>");
    PictureFile file =
        picture_file_read_shipped(&(PictureRequest){{"spot.svg"}, PICTURE_MEASURE, {8000, 0}});
    assert_true(file.aspect == 2 && !file.trimmed.image.pixels);
    file = picture_file_read_shipped(&(PictureRequest){{"spot.svg"}, PICTURE_WHOLE, {32, 100}});
    assert_true(file.trimmed.size.x == 32 && file.trimmed.size.y == 16);
    assert_rect(file.trimmed.core, (Rect){0, 0, 16, 8});
    image_free(&file.trimmed.image);
    write_text("spot.svg", "<svg");
    file = picture_file_read_shipped(&(PictureRequest){{"spot.svg"}, PICTURE_SCENERY, {16, 9}});
    assert_string_equal(file.cause, "cannot be shown: it is not a whole SVG file");
}

static void a_dozen_requests_may_wait_and_they_are_served_in_order(void **state) {
    (void)state;
    write_text("spot.svg", SPOT);
    Loader *loader = loader_create();
    const PictureRequest request = {{"spot.svg"}, PICTURE_SCENERY, {320, 180}};
    int64_t numbers[12];
    for (int32_t i = 0; i < COUNT_OF(numbers); i++) {
        numbers[i] = loader_request(loader, &request, true);
    }
    assert_int_equal(loader_request(loader, &request, true), 0);
    for (int32_t i = COUNT_OF(numbers) - 1; i >= 0; i--) {
        PictureFile file;
        while (!loader_collect(loader, numbers[i], &file)) {
            assert_int_equal(i, COUNT_OF(numbers) - 1);
            SDL_Delay(0);
        }
        image_free(&file.trimmed.image);
    }
    loader_destroy(loader);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clear_margins_are_trimmed_and_the_core_avoids_any_soft_pixel),
        cmocka_unit_test(scenery_covers_any_window_about_its_middle),
        cmocka_unit_test(a_cancelled_request_frees_its_place_and_the_others_come_once),
        cmocka_unit_test(a_picture_is_known_by_its_ending),
        cmocka_unit_test(an_image_has_from_1_to_16384_pixels_a_side),
        cmocka_unit_test(a_shipped_picture_is_measured_fitted_or_refused),
        cmocka_unit_test(a_dozen_requests_may_wait_and_they_are_served_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
