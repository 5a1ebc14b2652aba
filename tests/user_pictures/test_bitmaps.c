// Bitmaps as cameras, editors and web sites save them.
#include "pixels.h"
#include "support/support.h"

#include <string.h>
#include <unistd.h>
#include <vips/vips.h>

typedef struct Sample {
    VipsInterpretation space;
    int32_t bands;
    uint8_t left[4]; // the left quarter of 400 x 200
    uint8_t rest[4];
    const char *profile; // one of libvips' own, which only labels the numbers
    int32_t orientation;
    bool deep; // 16 bits
} Sample;

static const Sample RED_AND_BLUE = {
    VIPS_INTERPRETATION_sRGB, 3, {200, 30, 10}, .rest = {10, 30, 200}};

// `format` is an ending, with libvips' options.
static void write_sample(const char *path, const char *format, Sample sample) {
    enum { W = 400, H = 200 };
    static uint8_t bytes[W * H * 4 * 2];
    size_t size = 0;
    for (int32_t i = 0; i < W * H * sample.bands; i++) {
        const uint8_t *colour = i / sample.bands % W < W / 4 ? sample.left : sample.rest;
        for (int32_t byte = 0; byte <= sample.deep; byte++) {
            bytes[size++] = colour[i % sample.bands];
        }
    }
    VipsImage *image = vips_image_new_from_memory_copy(
        bytes, size, W, H, sample.bands, sample.deep ? VIPS_FORMAT_USHORT : VIPS_FORMAT_UCHAR);
    image->Type = sample.space;
    if (sample.orientation) {
        vips_image_set_int(image, VIPS_META_ORIENTATION, sample.orientation);
    }
    if (sample.profile) {
        VipsBlob *profile = NULL;
        assert_int_equal(vips_profile_load(sample.profile, &profile, NULL), 0);
        vips_image_set_blob_copy(image, VIPS_META_ICC_NAME, VIPS_AREA(profile)->data,
                                 VIPS_AREA(profile)->length);
        vips_area_unref(VIPS_AREA(profile));
    }
    void *file = NULL;
    assert_int_equal(vips_image_write_to_buffer(image, format, &file, &size, NULL), 0);
    write_bytes(path, file, size);
    g_free(file);
    g_object_unref(image);
}

static const char *const formats[] = {".png", ".jpg[Q=98]",      ".webp[lossless]",
                                      ".gif", ".png[interlace]", ".jpg[Q=98,interlace]"};
enum { FORMATS_WITH_METADATA = 3 };

static void each_format_shows_whatever_it_is_called(void **state) {
    (void)state;
    for (int32_t i = 0; i < COUNT_OF(formats); i++) {
        write_sample("사진 100%s [1].png[shrink=2]", formats[i], RED_AND_BLUE);
        const Image *image = shown("사진 100%s [1].png[shrink=2]");
        assert_int_equal(image->w, 200);
        assert_int_equal(image->h, 100);
        assert_pixel(image, 0, 0, OPAQUE(0xc81e0a), 3);
        assert_pixel(image, 199, 99, OPAQUE(0x0a1ec8), 3);
    }
    assert_true(picture_file_is_named("a.WebP") && picture_file_is_named("a.jfif") &&
                picture_file_is_named("a.gif"));
    assert_false(picture_file_is_named("a.gift") || picture_file_is_named("gif"));
}

// By the two spaces' published matrices, Display P3's (200, 100, 50) is sRGB's (215, 93, 31).
static void a_colour_profile_is_honoured(void **state) {
    (void)state;
    const Sample wide = {VIPS_INTERPRETATION_sRGB, 3, .rest = {200, 100, 50}, .profile = "p3"};
    for (int32_t i = 0; i < FORMATS_WITH_METADATA; i++) {
        write_sample("wide", formats[i], wide);
        assert_pixel(shown("wide"), 150, 50, OPAQUE(0xd75d1f), 3);
    }
    write_sample("deep", ".png[bitdepth=16]",
                 (Sample){VIPS_INTERPRETATION_RGB16, 4, .rest = {200, 100, 50, 128},
                          .profile = "p3", .deep = true});
    assert_pixel(shown("deep"), 150, 50, 0x806c2f10, 2);
}

static void photographs_stand_upright(void **state) {
    (void)state;
    Sample held = RED_AND_BLUE;
    held.orientation = 8;                                 // the stored left is the bottom
    for (int32_t i = 1; i < FORMATS_WITH_METADATA; i++) { // libvips 8.14 writes none into a PNG
        write_sample("held", formats[i], held);
        const Image *image = shown("held");
        assert_int_equal(image->w, 50);
        assert_pixel(image, 25, 95, OPAQUE(0xc81e0a), 3);
        assert_pixel(image, 5, 5, OPAQUE(0x0a1ec8), 3);
    }
}

// Printers' cyan is about (0, 174, 239), and their yellow (255, 242, 0).
static void inks_become_their_colours(void **state) {
    (void)state;
    Sample inks = {VIPS_INTERPRETATION_CMYK, 4, {255, 0, 0, 0}, .rest = {0, 0, 255, 0}};
    for (int32_t i = 0; i < 2; i++) {
        inks.profile = i == 0 ? NULL : "cmyk";
        write_sample("print.jpg", ".jpg[Q=98]", inks);
        const Image *image = shown("print.jpg");
        assert_pixel(image, 20, 50, OPAQUE(0x00aeef), 24);
        assert_pixel(image, 150, 50, OPAQUE(0xfff200), 24);
    }
}

static void greys_stay_grey(void **state) {
    (void)state;
    // 2 x 1, of greys 0x40 and 0x80, with a tRNS chunk that makes 0x40 clear.
    static const char keyed[] =
        "\x89PNG\r\n\x1a\n"
        "\x00\x00\x00\x0d"
        "IHDR"
        "\x00\x00\x00\x02\x00\x00\x00\x01\x08\x00\x00\x00\x00\xd1\x49\x20\x56"
        "\x00\x00\x00\x02"
        "tRNS"
        "\x00\x40\x00\x4f\x8c\xa8"
        "\x00\x00\x00\x0b"
        "IDAT"
        "\x78\x9c\x63\x70\x68\x00\x00\x01\x03\x00\xc1\xd4\x21\xe0\xfa"
        "\x00\x00\x00\x00"
        "IEND"
        "\xae\x42\x60\x82";
    write_bytes("keyed.png", keyed, sizeof keyed - 1);
    const Image *image = &read_picture("keyed.png", PICTURE_WHOLE, 2, 1)->trimmed.image;
    assert_pixel(image, 0, 0, 0, 0);
    assert_pixel(image, 1, 0, OPAQUE(0x808080), 0);

    write_sample("grey.jpg", ".jpg", (Sample){VIPS_INTERPRETATION_B_W, 1, .rest = {0x60}});
    assert_pixel(shown("grey.jpg"), 150, 50, OPAQUE(0x606060), 1);
    write_sample("deep.png", ".png[bitdepth=16]",
                 (Sample){VIPS_INTERPRETATION_GREY16, 2, .rest = {0x60, 0x80}, .deep = true});
    assert_pixel(shown("deep.png"), 150, 50, 0x80303030, 1);
}

static void each_format_shows_inside_an_svg(void **state) {
    (void)state;
    write_text("frame.svg", "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 2'>"
                            "<image width='4' height='2' href='inside'/></svg>");
    for (int32_t i = 0; i < COUNT_OF(formats); i++) {
        write_sample("inside", formats[i], RED_AND_BLUE);
        assert_pixel(shown("frame.svg"), 150, 50, OPAQUE(0x0a1ec8), 3);
    }
}

static void stray_bytes_in_a_jpeg_are_no_damage(void **state) {
    (void)state;
    write_sample("clean.jpg", ".jpg[Q=98]", RED_AND_BLUE);
    size_t size = 0;
    g_autofree char *clean = NULL;
    assert_true(g_file_get_contents("clean.jpg", &clean, &size, NULL));
    g_autoptr(GString) stray = g_string_new_len(clean, (gssize)size);
    g_string_insert(stray, 4 + ((uint8_t)clean[4] << 8 | (uint8_t)clean[5]), "stray");
    g_string_append(stray, "a phone's trailer");
    write_bytes("stray.jpg", stray->str, stray->len);
    assert_pixel(shown("stray.jpg"), 150, 50, OPAQUE(0x0a1ec8), 3);

    // Only an SVG's bytes are limited.
    assert_int_equal(truncate("stray.jpg", 5 << 20), 0);
    assert_pixel(shown("stray.jpg"), 150, 50, OPAQUE(0x0a1ec8), 3);
}

static void what_cannot_be_shown_has_a_cause(void **state) {
    (void)state;
    for (int32_t i = 0; i < COUNT_OF(formats); i++) {
        write_sample("whole", formats[i], RED_AND_BLUE);
        size_t size = 0;
        g_autofree char *whole = NULL;
        assert_true(g_file_get_contents("whole", &whole, &size, NULL));
        write_bytes("cut", whole, size * 9 / 10);
        assert_string_equal(cause_of("cut"), "cannot be shown: it is damaged or cut short");
    }
    write_sample("scan.png", ".tif", RED_AND_BLUE);
    assert_contains(cause_of("scan.png"), "it is not a PNG, JPEG, WebP or GIF picture");
    assert_contains(cause_of("missing.png"), "No such file");
}

static void a_card_is_the_middle_with_round_corners(void **state) {
    (void)state;
    write_sample("wide.png", ".png", RED_AND_BLUE);
    const PictureFile *card = read_picture("wide.png", PICTURE_CARD, 240, 200);
    assert_true(card->aspect == 1.2);
    const Image *image = &card->trimmed.image;
    assert_int_equal(image->w, 240);
    assert_pixel(image, 19, 0, OPAQUE(0xc81e0a), 0);
    assert_pixel(image, 20, 199, OPAQUE(0x0a1ec8), 0);
    for (int32_t corner = 0; corner < 4; corner++) {
        assert_pixel(image, corner % 2 ? 238 : 1, corner / 2 ? 198 : 1, 0, 0);
    }
    assert_pixel(image, 4, 4, OPAQUE(0xc81e0a), 0);
}

// Only the header is read to measure one, so it may claim any size.
static const PictureFile *measured_as(int32_t w, int32_t h) {
    write_sample("claim.jpg", ".jpg[strip]", RED_AND_BLUE);
    size_t size = 0;
    g_autofree char *bytes = NULL;
    assert_true(g_file_get_contents("claim.jpg", &bytes, &size, NULL));
    size_t frame = 0;
    while (memcmp(bytes + frame, "\xFF\xC0", 2) != 0) {
        assert_true(++frame < size - 9);
    }
    memcpy(bytes + frame + 5,
           (uint8_t[]){(uint8_t)(h >> 8), (uint8_t)h, (uint8_t)(w >> 8), (uint8_t)w}, 4);
    write_bytes("claim.jpg", bytes, size);
    return read_picture("claim.jpg", PICTURE_MEASURE, 1, 1);
}

static void each_limit_of_size_is_taken_and_one_more_is_not(void **state) {
    (void)state;
    assert_true(measured_as(16384, 2)->aspect == 8192);
    assert_true(measured_as(2, 16384)->aspect == 1.0 / 8192);
    assert_true(measured_as(10000, 5000)->aspect == 2);
    assert_contains(measured_as(16385, 2)->cause, "it is 16385x2,");
    assert_contains(measured_as(2, 16385)->cause, "it is 2x16385,");
    assert_string_equal(measured_as(10000, 5001)->cause,
                        "cannot be shown: it is 10000x5001, and the limit is 50 megapixels and "
                        "16384 pixels a side");
}

static void each_fit_gives_its_size(void **state) {
    (void)state;
    static const struct {
        PictureFit fit;
        Point box, size;
        double aspect;
    } cases[] = {
        {PICTURE_WHOLE, {100, 300}, {100, 50}, 2},
        {PICTURE_WHOLE, {900, 300}, {600, 300}, 2},
        {PICTURE_WHOLE, {1, 1}, {1, 1}, 2},
        {PICTURE_SCENERY, {100, 200}, {100, 200}, 0.5},
        {PICTURE_SCENERY, {400, 100}, {400, 100}, 4},
    };
    write_sample("fit.png", ".png", RED_AND_BLUE);
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        const Point size = cases[i].size;
        const PictureFile *file =
            read_picture("fit.png", cases[i].fit, cases[i].box.x, cases[i].box.y);
        assert_true(file->aspect == cases[i].aspect);
        assert_int_equal(file->trimmed.image.w, size.x);
        assert_int_equal(file->trimmed.image.h, size.y);
        assert_int_equal(image_row(&file->trimmed.image, size.y - 1)[size.x - 1] >> 24, 0xff);
    }
}

// The radius is a twentieth of the height, and a pixel keeps as much as lies within it.
static void a_cards_corners_are_smooth(void **state) {
    (void)state;
    write_sample("white.png", ".png",
                 (Sample){VIPS_INTERPRETATION_sRGB, 3, {255, 255, 255}, .rest = {255, 255, 255}});
    const Image *image = &read_picture("white.png", PICTURE_CARD, 300, 200)->trimmed.image;
    static const uint8_t edge[] = {0, 0, 0, 0, 0, 0, 95, 172, 225, 252, 255};
    for (int32_t i = 0; i < COUNT_OF(edge); i++) {
        assert_pixel(image, i, 0, edge[i] * 0x01010101U, 3);
        assert_pixel(image, 299, 199 - i, edge[i] * 0x01010101U, 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_shows_whatever_it_is_called),
        cmocka_unit_test(a_colour_profile_is_honoured),
        cmocka_unit_test(photographs_stand_upright),
        cmocka_unit_test(inks_become_their_colours),
        cmocka_unit_test(greys_stay_grey),
        cmocka_unit_test(each_format_shows_inside_an_svg),
        cmocka_unit_test(stray_bytes_in_a_jpeg_are_no_damage),
        cmocka_unit_test(what_cannot_be_shown_has_a_cause),
        cmocka_unit_test(a_card_is_the_middle_with_round_corners),
        cmocka_unit_test(each_limit_of_size_is_taken_and_one_more_is_not),
        cmocka_unit_test(each_fit_gives_its_size),
        cmocka_unit_test(a_cards_corners_are_smooth),
    };
    return VIPS_INIT("test") != 0 || cmocka_run_group_tests(tests, NULL, stop_reading);
}
