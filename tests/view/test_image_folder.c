// Which pictures a folder lists, and what it asks the loader for.
#include "frames.h"
#include "gfx/image_folder.h"
#include "support/folders.h"
#include "support/support.h"
#include "view/widgets.h"

#include <string.h>

enum { PLENTY = 1 << 24 };

static Loader *loader;
static ImageFolder images;

static void write_card(const char *path, int w, const char *colour) {
    write_text(path, label_of("<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='16'>"
                              "<rect width='%d' height='16' fill='%s'/></svg>\n",
                              w, w, colour)
                         .text);
}

static int set_up(void **state) {
    (void)state;
    fresh_folder("shipped");
    fresh_folder("mod");
    fresh_folder("mine");
    write_card("shipped/a.svg", 32, "#00f");
    write_card("shipped/c.svg", 16, "#00f");
    loader = loader_create();
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    image_folder_close(&images, loader);
    loader_destroy(loader);
    return 0;
}

static void skip_without_decoder(void) {
    if (system_file_info("../gemreel-picture").kind == FILE_KIND_MISSING) {
        skip();
    }
}

// Gives each picture as NAME WxH, with the first `needed` of them in view.
static Label fetch(int32_t needed, int32_t height, int64_t budget) {
    for (int32_t i = 0; i < images.count; i++) {
        images.pictures[i].need = i < needed ? NEED_NOW : NEED_NONE;
    }
    for (int32_t rounds = 0; image_folder_fetch(&images, loader, height, budget); rounds++) {
        assert_true(rounds < 50);
        loader_wait(loader);
    }
    Label held = {""};
    for (const Picture *at = images.pictures; at < images.pictures + images.count; at++) {
        held = label_of("%s%s %dx%d; ", held.text, at->name, (int)at->file.trimmed.size.x,
                        (int)at->file.trimmed.size.y);
    }
    return held;
}

static void a_mods_cards_join_and_replace_the_shipped_ones_but_not_a_users(void **state) {
    (void)state;
    skip_without_decoder();
    write_card("mod/b.svg", 48, "#f00");
    write_card("mod/c.svg", 64, "#f00");
    write_picture("shipped/d.png", 50, 10, GOLD, GOLD);
    images.extra = path_join("", "mod");
    static const char *const asked[] = {"shipped", "mine"}; // which is empty
    for (int32_t i = 0; i < COUNT_OF(asked); i++) {
        image_folder_open(&images, loader, asked[i], "shipped");
        assert_string_equal(fetch(4, 20, PLENTY).text,
                            "a.svg 40x20; b.svg 60x20; c.svg 80x20; d.png 100x20; ");
        assert_float_equal(images.widest, 5, 0.001);
    }
    image_folder_crop(&images, loader, 0.5);
    assert_string_equal(fetch(4, 20, PLENTY).text,
                        "a.svg 40x20; b.svg 10x20; c.svg 10x20; d.png 10x20; ");
    assert_float_equal(images.widest, 2, 0.001);

    image_folder_crop(&images, loader, 0);
    write_card("mine/c.svg", 24, "#0f0");
    image_folder_open(&images, loader, "mine", "shipped");
    assert_string_equal(fetch(1, 20, PLENTY).text, "c.svg 30x20; ");
}

static void pictures_in_view_share_the_memory_and_fit_a_texture(void **state) {
    (void)state;
    image_folder_open(&images, loader, "shipped", "shipped");
    assert_string_equal(fetch(1, 100, 3200).text, "a.svg 80x40; c.svg 0x0; ");
    const uint64_t key = images.pictures[0].key;
    assert_string_equal(fetch(2, 100, 3600).text, "a.svg 60x30; c.svg 42x42; ");
    assert_int_not_equal(images.pictures[0].key, key);
    assert_string_equal(fetch(1, 100, 3600).text, "a.svg 60x30; c.svg 42x42; ");

    write_card("shipped/a.svg", 16000, "#00f");
    image_folder_open(&images, loader, "shipped", "shipped");
    assert_string_equal(fetch(1, 100, PLENTY).text, "a.svg 8000x8; c.svg 42x42; ");
}

static void a_faulty_picture_is_watched_even_out_of_view(void **state) {
    (void)state;
    write_text("shipped/c.svg", "<svg");
    image_folder_open(&images, loader, "shipped", "shipped");
    fetch(1, 20, PLENTY);
    Errors errors = {0};
    image_folder_report_errors(&images, &errors);
    assert_string_equal(errors.text,
                        "shipped/c.svg: cannot be shown: it is not a whole SVG file\n");
    const int32_t revision = images.revision;
    write_card("shipped/c.svg", 16, "#00f");
    image_folder_check(&images, loader, "shipped");
    fetch(1, 20, PLENTY);
    image_folder_report_errors(&images, &errors);
    assert_true(errors.count == 1 && images.revision > revision);
}

static void a_new_file_keeps_the_others_loaded(void **state) {
    (void)state;
    image_folder_open(&images, loader, "shipped", "shipped");
    fetch(2, 20, PLENTY);
    const uint64_t key = images.pictures[1].key;
    write_card("shipped/b.svg", 16, "#00f");
    image_folder_open(&images, loader, "shipped", "shipped");
    assert_string_equal(fetch(0, 20, PLENTY).text, "a.svg 40x20; b.svg 0x0; c.svg 20x20; ");
    assert_int_equal(images.pictures[2].key, key);
}

static void what_is_in_view_is_asked_for_first(void **state) {
    (void)state;
    write_card("shipped/b.svg", 16, "#00f");
    image_folder_open(&images, loader, "shipped", "shipped");
    images.pictures[1].need = NEED_SOON;
    images.pictures[2].need = NEED_NOW;
    assert_true(image_folder_fetch(&images, loader, 20, PLENTY));
    for (int32_t i = 0; i < 3; i++) {
        assert_int_equal(images.pictures[i].request, 3 - i);
    }
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FOLDER(a_mods_cards_join_and_replace_the_shipped_ones_but_not_a_users),
        IN_FOLDER(pictures_in_view_share_the_memory_and_fit_a_texture),
        IN_FOLDER(a_faulty_picture_is_watched_even_out_of_view),
        IN_FOLDER(a_new_file_keeps_the_others_loaded),
        IN_FOLDER(what_is_in_view_is_asked_for_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
