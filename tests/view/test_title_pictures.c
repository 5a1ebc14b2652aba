// Folders of pictures as people really have them.
#include "screens/title/view.h"
#include "support/folders.h"
#include "support/support.h"
#include "title_stage.h"
#include "view/widgets.h"

#include <string.h>

static const Colour RED = {255, 0, 0, 255};
static const Colour GREEN = {0, 255, 0, 255};

typedef struct Bytes {
    char bytes[16384];
    size_t size;
} Bytes;

static Bytes read_bytes(const char *path) {
    Bytes file = {{0}, 0};
    SDL_RWops *stream = SDL_RWFromFile(path, "rb");
    assert_non_null(stream);
    file.size = SDL_RWread(stream, file.bytes, 1, sizeof file.bytes);
    SDL_RWclose(stream);
    return file;
}

static int set_up(void **state) {
    TitleStage *stage = title_stage_create(400, 400);
    title_stage_isolate_card(stage);
    *state = stage;
    return 0;
}

static int tear_down(void **state) {
    title_stage_destroy(*state);
    return 0;
}

static ImageFolder *folder_of(const TitleStage *stage) {
    return &title_view(stage->view)->pictures.folders[LANE_GAME];
}

static const char *banner_of(TitleStage *stage) {
    title_stage_show(stage, 0);
    const Banner *banner = &stage->view->banner;
    return banner->up[BANNER_PICTURES] ? banner->texts[BANNER_PICTURES] : "";
}

static void assert_shows(TitleStage *stage, int32_t x, int32_t y, Colour colour) {
    title_stage_show(stage, 0);
    assert_in_range(colour_gap(frame_pixel(stage->frame, x, y), colour), 0, 4);
}

static void pictures_are_taken_in_name_order_and_the_rest_skipped(void **state) {
    TitleStage *stage = *state;
    write_picture("game/b 사진 100%s.JPEG", 9, 9, RED, RED); // a PNG inside
    write_picture("game/C.jpg", 9, 9, RED, RED);
    write_text("game/a.svg", "\xef\xbb\xbf<svg viewBox='0 0 4 2'>\r\n<rect width='4' height='2' "
                             "fill='#0f0'/></svg>");
    write_picture("game/card10.jfif", 9, 9, RED, RED);
    write_picture("game/card2.webp", 9, 9, RED, RED);
    write_text("game/notes.txt", "");
    write_text("game/._C.jpg", "");
    fresh_folder("game/folder.png");
    assert_string_equal(banner_of(stage), "");
    assert_int_equal(folder_of(stage)->count, 5);
    assert_string_equal(folder_of(stage)->pictures[2].name, "C.jpg");
    assert_string_equal(folder_of(stage)->pictures[3].name, "card2.webp");
    assert_shows(stage, 5, 105, GREEN);
    assert_shows(stage, 5, 95, BLACK);
}

static void changes_to_the_folder_show(void **state) {
    TitleStage *stage = *state;
    write_picture("game/b.png", 9, 9, RED, RED);
    assert_shows(stage, 200, 200, RED);
    write_picture("game/b.png", 90, 30, GREEN, GREEN);
    assert_shows(stage, 5, 200, GREEN);
    write_picture("game/a.png", 9, 9, GOLD, GOLD);
    assert_shows(stage, 200, 200, GOLD);
    remove("game/a.png");
    assert_shows(stage, 200, 200, GREEN);
}

static void a_damaged_picture_is_named_until_it_is_mended(void **state) {
    TitleStage *stage = *state;
    stage->sim->settings.values[SETTING_CARD_DISTANCE] = 5 * MILLI;
    write_picture("game/b.png", 9, 9, GREEN, GREEN);
    const char *const names[] = {"game/a.png", "game/a.jpg"};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        write_picture(names[i], 200, 200, RED, GOLD);
        const Bytes whole = read_bytes(names[i]);
        const size_t cuts[] = {0, 3, 30, whole.size - 60};
        for (int32_t cut = 0; cut < COUNT_OF(cuts); cut++) {
            write_bytes(names[i], whole.bytes, cuts[cut]);
            assert_contains(banner_of(stage), label_of("%s: cannot be shown", names[i]).text);
            assert_shows(stage, 200, 350, GREEN);
            assert_shows(stage, 200, 280, PANEL);
        }
        write_bytes(names[i], whole.bytes, whole.size);
        assert_string_equal(banner_of(stage), "");
        assert_shows(stage, 200, 280, RED);
        remove(names[i]);
    }
}

static void a_picture_past_the_limit_is_refused_by_its_header(void **state) {
    TitleStage *stage = *state;
    const char header[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x27\x10\0\0\x13\x89"
                          "\x08\0\0\0\0\xf9\x60\xfb\x31\0\0\0\x09IDAT";
    write_bytes("game/huge.png", header, sizeof header);
    settings_put(&stage->sim->settings, SETTING_MEMBER_CARDS, 0, "game");
    assert_string_equal(banner_of(stage), "game/huge.png: cannot be shown: it is 10000x5001, and "
                                          "the limit is 50 megapixels and 16384 pixels a side");
}

static void a_folder_that_will_not_do_gives_way_to_the_shipped_cards(void **state) {
    TitleStage *stage = *state;
    assert_contains(banner_of(stage), "game: has no PNG, JPEG, WebP, GIF or SVG pictures");
    assert_string_equal(folder_of(stage)->pictures[0].name, "blitz.svg");
    for (int32_t i = 0; i <= PICTURE_LIMIT; i++) {
        write_text(label_of("game/%d.png", i).text, "");
    }
    assert_contains(banner_of(stage), "game: has more than 1000 pictures");
    fresh_folder("game");
    remove("game");
    assert_contains(banner_of(stage), "game: cannot be listed");
    fresh_folder("game");
    write_picture("game/back.png", 9, 9, RED, RED);
    assert_string_equal(banner_of(stage), "");
}

static void photographs_stand_the_way_that_they_were_held(void **state) {
    TitleStage *stage = *state;
    // Where the stored top left corner belongs, for orientations 1 to 8.
    const Point corners[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1},
                             {-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    write_picture("plain.jpg", 96, 64, GREEN, RED);
    const Bytes plain = read_bytes("plain.jpg");
    for (int32_t i = 0; i < COUNT_OF(corners); i++) {
        Bytes photo = {"\xff\xd8\xff\xe1\0\x22"
                       "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01",
                       38};
        photo.bytes[31] = (char)(i + 1);
        memcpy(photo.bytes + photo.size, plain.bytes + 2, plain.size - 2);
        fresh_folder("game");
        write_bytes(label_of("game/%d.jpg", i).text, photo.bytes, photo.size + plain.size - 2);
        assert_shows(stage, 200 + 40 * corners[i].x, 200 + 40 * corners[i].y, RED);
        assert_shows(stage, 200 + 120, 200 - 40 * corners[i].y, i < 4 ? GREEN : BLACK);
    }
}

static void clear_pixels_lend_no_colour_to_their_neighbours(void **state) {
    TitleStage *stage = *state;
    write_picture("game/a.png", 602, 602, GREEN, (Colour){255, 0, 0, 0});
    assert_shows(stage, 150, 150, BLACK);
    for (int32_t x = 190; x < 210; x++) {
        assert_int_equal(frame_pixel(stage->frame, x, 150).r, 0);
    }
}

static void cropping_makes_cards_of_users_pictures_alone(void **state) {
    TitleStage *stage = *state;
    int32_t *crop = &stage->sim->settings.values[SETTING_CARD_CROP];
    title_stage_show(stage, 0);
    const uint64_t shipped = folder_of(stage)->pictures[0].key;
    *crop = true;
    title_stage_show(stage, 0);
    assert_true(shipped != 0 && folder_of(stage)->pictures[0].key == shipped);

    // The card is 143 x 200, from (128, 100).
    write_picture("game/wide.png", 90, 30, GREEN, GREEN);
    assert_shows(stage, 131, 200, GREEN);
    assert_shows(stage, 126, 200, BLACK);
    assert_shows(stage, 129, 101, BLACK);
    *crop = false;
    assert_shows(stage, 5, 101, GREEN);
    *crop = true;
    assert_shows(stage, 5, 101, BLACK);
}

static size_t bytes_held(const ImageFolder *images) {
    size_t bytes = 0;
    for (int32_t i = 0; i < images->count; i++) {
        bytes += image_bytes(&images->pictures[i].file.trimmed.image);
    }
    return bytes;
}

static void memory_stays_bounded_with_a_thousand_pictures(void **state) {
    TitleStage *stage = *state;
    write_picture("one.png", 28, 14, RED, GREEN);
    const Bytes one = read_bytes("one.png");
    for (int32_t i = 0; i < PICTURE_LIMIT; i++) {
        write_bytes(label_of("game/%d.png", i).text, one.bytes, one.size);
    }
    int32_t *values = stage->sim->settings.values;
    values[SETTING_CARD_DISTANCE] = 5 * MILLI;
    for (int32_t step = 0; step < 12; step++) {
        stage->sim->carousel.travel += INT64_C(15) * TRAVEL_PER_UNIT;
        assert_string_equal(banner_of(stage), "");
        assert_in_range(bytes_held(folder_of(stage)), 1 << 19, 7 << 20);
    }
    values[SETTING_CARD_DISTANCE] = 100;
    values[SETTING_CARD_HEIGHT] = 10 * MILLI;
    assert_shows(stage, 300, 300, RED);
    assert_in_range(bytes_held(folder_of(stage)), 1 << 19, 30 << 20);

    sim_apply(stage->sim, &(Command){.kind = COMMAND_OPEN, .numbers = {MODE_ZEN}});
    input_follow(&stage->input);
    view_observe(stage->view);
    assert_int_equal(folder_of(stage)->count, 0);
    assert_null(title_view(stage->view)->pictures.loader);
}

static void a_live_frame_does_not_wait_for_its_pictures(void **state) {
    TitleStage *stage = *state;
    write_picture("game/a.png", 9, 9, RED, RED);
    stage->view->context.still = false;
    assert_shows(stage, 200, 200, BLACK);
    for (int32_t frame = 0; frame < 20 && view_idle_us(stage->view) == 0; frame++) {
        loader_wait(title_view(stage->view)->pictures.loader);
        view_advance(stage->view, 100000);
        title_stage_show(stage, 0);
    }
    assert_true(view_idle_us(stage->view) > 0);
    assert_shows(stage, 200, 200, RED);
}

#define STAGED(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

static void a_loop_lasts_until_both_lanes_are_back_where_they_began(void **state) {
    TitleStage *stage = *state;
    title_stage_show(stage, 0);
    ImageFolder *folders = title_view(stage->view)->pictures.folders;
    assert_true(folders[LANE_GAME].count == 6 && folders[LANE_MEMBER].count == 4); // as shipped
    static const struct {
        int32_t repeat, speed, ticks;
    } cases[] = {{0, 1000, 12 * 200}, {5, -1000, 5 * 200}, {1, 3000, 67}, {0, 0, 0}};
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        stage->sim->settings.values[SETTING_CARD_DISTANCE] = 2 * MILLI;
        stage->sim->settings.values[SETTING_REPEAT_COUNT] = cases[i].repeat;
        stage->sim->settings.values[SETTING_SPEED] = cases[i].speed;
        assert_int_equal(title_loop_ticks(stage->view), cases[i].ticks);
    }
}

static void write_art(const char *path, const char *colour) {
    assert_true(make_folders(path_folder(path).text, &(Errors){0}));
    write_text(path, label_of("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>"
                              "<rect width='9' height='9' fill='%s'/></svg>",
                              colour)
                         .text);
}

static void a_mods_background_stands_in_for_each_landscape_that_it_lacks(void **state) {
    TitleStage *stage = *state;
    View *view = stage->view;
    assert_true(make_folders("mod/art/scenery", &(Errors){0}));
    fresh_folder("mod/art/scenery");
    write_art("mod/art/background.svg", "#f00");
    view->context.assets.mod = "mod";
    stage->sim->settings.values[SETTING_HIGH_CONTRAST] = false;
    assert_shows(stage, 2, 2, RED);

    sim_open(stage->sim, MODE_ZEN);
    input_follow(&stage->input);
    view_observe(view);
    assert_shows(stage, 2, 2, RED);
    const Label own = label_of("mod/art/scenery/%s.svg", sim_hud(stage->sim).scenery);
    write_art(own.text, "#0f0");
    view_reload(view);
    assert_shows(stage, 2, 2, GREEN);

    write_text(own.text, "not a picture");
    view_reload(view);
    title_stage_show(stage, 0);
    assert_contains(canvas_errors(view->canvas)->text, own.text);
}

static void a_mods_cards_join_the_shipped_ones(void **state) {
    TitleStage *stage = *state;
    write_art("cards-mod/cards/game/more.svg", "#f00");
    write_art("cards-mod/cards/member/more.svg", "#f00");
    write_art("cards-mod/cards/member/yet-more.svg", "#f00");
    stage->view->context.assets.mod = "cards-mod";
    settings_put(&stage->sim->settings, SETTING_GAME_CARDS, 0, "");
    title_stage_show(stage, 0);
    assert_int_equal(folder_of(stage)->count, 6 + 1);
    assert_int_equal(title_view(stage->view)->pictures.folders[LANE_MEMBER].count, 4 + 2);
}

static void a_fault_that_both_lanes_meet_is_named_once(void **state) {
    TitleStage *stage = *state;
    settings_put(&stage->sim->settings, SETTING_GAME_CARDS, 0, "nowhere");
    settings_put(&stage->sim->settings, SETTING_MEMBER_CARDS, 0, "nowhere");
    assert_contains(banner_of(stage), "nowhere");
    assert_null(strchr(banner_of(stage), '\n'));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGED(pictures_are_taken_in_name_order_and_the_rest_skipped),
        STAGED(changes_to_the_folder_show),
        STAGED(a_damaged_picture_is_named_until_it_is_mended),
        STAGED(a_picture_past_the_limit_is_refused_by_its_header),
        STAGED(a_folder_that_will_not_do_gives_way_to_the_shipped_cards),
        STAGED(photographs_stand_the_way_that_they_were_held),
        STAGED(clear_pixels_lend_no_colour_to_their_neighbours),
        STAGED(cropping_makes_cards_of_users_pictures_alone),
        STAGED(memory_stays_bounded_with_a_thousand_pictures),
        STAGED(a_live_frame_does_not_wait_for_its_pictures),
        cmocka_unit_test_setup_teardown(a_loop_lasts_until_both_lanes_are_back_where_they_began,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            a_mods_background_stands_in_for_each_landscape_that_it_lacks, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_mods_cards_join_the_shipped_ones, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_fault_that_both_lanes_meet_is_named_once, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
