// What each kind of drawing looks like, and what it costs in the cache.
#include "frames.h"
#include "gfx/image.h"
#include "gfx/vec.h"
#include "support/folders.h"
#include "support/support.h"
#include "view/widgets.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 320, HEIGHT = 200 };

static const Rect WINDOW = {0, 0, WIDTH, HEIGHT};

// It has art of its own, in this folder.
static Canvas *canvas_with_art(const char *svg) {
    Errors errors = {0};
    fresh_folder("art");
    write_text("art/thing.svg", svg);
    Canvas *canvas =
        canvas_open(&(CanvasDef){{".", NULL}, WIDTH, HEIGHT, .offscreen = true}, &errors);
    assert_non_null(canvas);
    return canvas;
}

static const char WHITE_CORNER[] = "<svg viewBox='0 0 40 20' width='40' height='20'>"
                                   "<rect width='20' height='10' fill='#fff'/></svg>";

// Ends the frame, and gives the box around all that is not black.
static Rect inked(Canvas *canvas) {
    canvas_end(canvas);
    SDL_Surface *frame = canvas_snapshot(canvas);
    Rect box = {0};
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        const Rect dot = {i % WIDTH, i / WIDTH, 1, 1};
        if (colour_gap(frame_pixel(frame, dot.x, dot.y), BLACK) > 100) {
            box = area_is_empty(box) ? dot : area_union(box, dot);
        }
    }
    SDL_FreeSurface(frame);
    return box;
}

static void poses_put_art_where_they_say(void **state) {
    (void)state;
    const struct {
        Pose pose;
        Rect lands;
    } cases[] = {
        {{.at = {100, 100}}, {80, 90, 20, 10}},
        {{.at = {100.4f, 99.6f}}, {80, 90, 20, 10}},
        {{.at = {100, 100}, .pivot = {-0.5f, -0.5f}}, {100, 100, 20, 10}},
        {{.at = {100, 100}, .mirror = true}, {100, 90, 20, 10}},
        {{.at = {100, 100}, .flip = true}, {80, 100, 20, 10}},
        {{.at = {100, 100}, .degrees = 90}, {100, 80, 10, 20}},
        {{.at = {100, 100}, .grow = {1, -0.4f}}, {60, 94, 40, 6}},
        {{.at = {100, 100}, .grow = {1, -0.4f}, .mirror = true}, {100, 94, 40, 6}},
        {{.at = {100, 100}, .grow = {1, -0.4f}, .flip = true}, {60, 100, 40, 6}},
        {{.at = {100, 100}, .grow = {1, -0.4f}, .degrees = 90}, {100, 60, 6, 40}},
        {{.at = {100, 100}, .grow = {-1, 0}}, {0}},
        {{.at = {100, 100}, .fade = 1.2f}, {0}},
        {{.at = {NAN, 1e30f}}, {0}},
    };
    Canvas *canvas = canvas_with_art(WHITE_CORNER);
    for (int32_t i = 0; i < COUNT_OF(cases); i++) {
        canvas_begin(canvas);
        canvas_art(canvas, "thing", 40, 40, cases[i].pose);
        const Rect box = inked(canvas);
        assert_memory_equal(&box, &cases[i].lands, sizeof box);
    }
    canvas_close(canvas);
}

static void groups_nest_and_clip(void **state) {
    (void)state;
    Canvas *canvas = offscreen_canvas(WIDTH, HEIGHT);
    canvas_begin(canvas);
    canvas_push(canvas, (Group){.centre = {100, 100}, .grow = {1, 1}});
    canvas_push(canvas, (Group){.offset = {10, 0}, .clip = {0, 0, 125, 200}});
    canvas_panel(canvas, (Rect){90, 90, 60, 20}, (Panel){.top = WHITE});
    canvas_pop(canvas);
    canvas_pop(canvas);
    const Rect box = inked(canvas);
    assert_memory_equal(&box, (&(Rect){100, 80, 50, 40}), sizeof box);
    canvas_close(canvas);
}

static void turned_art_has_no_dark_fringe(void **state) {
    (void)state;
    Canvas *canvas = canvas_with_art(WHITE_CORNER);
    canvas_fill(canvas, canvas_begin(canvas), WHITE);
    canvas_end(canvas);
    SDL_Surface *plain = canvas_snapshot(canvas);
    canvas_fill(canvas, canvas_begin(canvas), WHITE);
    canvas_art(canvas, "thing", 47, 47, (Pose){{160, 100}, .grow = {2, 2}, .degrees = 31});
    assert_true(canvas_end(canvas));
    SDL_Surface *with_art = canvas_snapshot(canvas);
    assert_in_range(frame_gap(plain, with_art), 0, 1);
    SDL_FreeSurface(plain);
    SDL_FreeSurface(with_art);
    canvas_close(canvas);
}

// Averaged over the dither's tile, a slow gradient never jumps by a whole level.
static void a_gradient_has_no_bands(void **state) {
    (void)state;
    Canvas *canvas = canvas_with_art(
        "<svg viewBox='0 0 160 90' width='160' height='90'><linearGradient id='g' x2='100%'>"
        "<stop offset='0' stop-color='#202020'/><stop offset='1' stop-color='#505050'/>"
        "</linearGradient><rect width='160' height='90' fill='url(#g)'/></svg>");
    canvas_begin(canvas);
    canvas_gradient(canvas, "thing", (Rect){-800, 0, 1920, HEIGHT});
    canvas_end(canvas);
    SDL_Surface *frame = canvas_snapshot(canvas);
    int32_t sums[WIDTH / 4] = {0};
    for (int32_t i = 0; i < 4 * WIDTH; i++) {
        sums[i % WIDTH / 4] += frame_pixel(frame, i % WIDTH, 100 + i / WIDTH).g;
    }
    for (int32_t i = 1; i < COUNT_OF(sums); i++) {
        assert_in_range(abs(sums[i] - sums[i - 1]), 0, 4);
    }
    assert_in_range(sums[COUNT_OF(sums) - 1] - sums[0], 6 * 16, 10 * 16);
    SDL_FreeSurface(frame);
    canvas_close(canvas);
}

static void an_ellipsis_stands_for_lines_left_out(void **state) {
    (void)state;
    const char *const texts[] = {"12…", "12\n34"};
    SDL_Surface *frames[COUNT_OF(texts)];
    Canvas *canvas = offscreen_canvas(WIDTH, HEIGHT);
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        canvas_begin(canvas);
        // One line high, and too small to be made smaller.
        canvas_text(canvas, (Rect){20, 20, 200, 12},
                    (TextStyle){FACE_TEXT, 7, WHITE, .align = ALIGN_LEFT}, texts[i]);
        assert_false(area_is_empty(inked(canvas)));
        frames[i] = canvas_snapshot(canvas);
    }
    assert_int_equal(frame_gap(frames[0], frames[1]), 0);
    SDL_FreeSurface(frames[0]);
    SDL_FreeSurface(frames[1]);
    canvas_close(canvas);
}

static void text_stays_in_its_box(void **state) {
    (void)state;
    char long_word[300] = "";
    memset(long_word, 'W', sizeof long_word - 1);
    const char *const texts[] = {
        "HH",
        "Égy 1,234",
        "보석 세 개를 한 줄로 맞추세요",
        "two\nlines, and a good many words that cannot all fit on the second of them at any size",
        "/a/path/with/no/space/in/it/that/goes/on/and/on/and/on/and/on/gemreel.ini",
        long_word,
        "bad \xff\x80\x80\x80\x80 bytes \xe2",
    };
    const Rect boxes[] = {{20, 20, 280, 160}, {20, 20, 90, 24}, {20, 20, 60, 120}};
    Canvas *canvas = offscreen_canvas(WIDTH, HEIGHT);
    for (int32_t i = 0; i < COUNT_OF(texts) * COUNT_OF(boxes) * 4; i++) {
        const Rect box = boxes[i / 4 % COUNT_OF(boxes)];
        const TextStyle style = {(Face)(i % 2), 30, WHITE, (Align)(i % 3), .wrap = i / 2 % 2 == 1};
        canvas_begin(canvas);
        canvas_text(canvas, box, style, texts[i / 4 / COUNT_OF(boxes)]);
        const Rect ink = inked(canvas);
        assert_false(area_is_empty(ink));
        // An accent on a capital may stand a little proud.
        const Rect allowed = {box.x, box.y - 2, box.w, box.h + 3};
        assert_int_equal(area_size(area_overlap(ink, allowed)), area_size(ink));
    }
    canvas_close(canvas);
}

static void capitals_are_centred_in_both_faces(void **state) {
    (void)state;
    Canvas *canvas = offscreen_canvas(WIDTH, HEIGHT);
    for (Face face = FACE_TEXT; face <= FACE_DISPLAY; face++) {
        canvas_text(canvas, canvas_begin(canvas), (TextStyle){face, 80, .colour = WHITE}, "HEH");
        const Point centre = rect_centre(inked(canvas));
        assert_in_range(centre.y, HEIGHT / 2 - 1, HEIGHT / 2 + 1);
        assert_in_range(centre.x, WIDTH / 2 - 2, WIDTH / 2 + 2);
    }
    canvas_close(canvas);
}

static void show_score(Canvas *canvas, int32_t score) {
    char text[32];
    snprintf(text, sizeof text, "Score %d", score);
    canvas_begin(canvas);
    canvas_panel(canvas, (Rect){0, 0, 100 + score % 200, 60}, (Panel){PLUM, .radius = 12});
    canvas_text(canvas, WINDOW, (TextStyle){FACE_DISPLAY, 24, GOLD, .outlined = true}, text);
    canvas_art(canvas, "gems/a", 40, 40, (Pose){{50, 50}, .degrees = (float)(score % 360)});
    canvas_end(canvas);
}

static void changing_numbers_and_widths_rasterise_nothing(void **state) {
    (void)state;
    Canvas *canvas = offscreen_canvas(WIDTH, HEIGHT);
    show_score(canvas, 1234567890);
    const int64_t created = canvas_counts(canvas).sprites_created;
    for (int32_t score = 0; score < 20000; score += 97) {
        show_score(canvas, score);
    }
    assert_int_equal(canvas_counts(canvas).sprites_created, created);
    canvas_close(canvas);
}

static void the_cache_is_bounded_and_empties(void **state) {
    (void)state;
    Canvas *canvas = canvas_with_art(WHITE_CORNER);
    for (int32_t side = 200; side < 500; side++) {
        canvas_begin(canvas);
        canvas_art(canvas, "thing", side, side, (Pose){.at = {160, 100}});
        canvas_end(canvas);
        assert_in_range(canvas_counts(canvas).sprite_bytes, 1, 3 << 19);
    }
    for (int32_t frame = 0; frame < 4000; frame++) {
        canvas_begin(canvas);
        canvas_end(canvas);
    }
    assert_int_equal(canvas_counts(canvas).sprite_bytes, 0);
    canvas_close(canvas);
}

static void missing_and_cut_files_are_named_once(void **state) {
    (void)state;
    Canvas *canvas = canvas_with_art("<svg width='9' height='9'><rect width='9' height='9'/>");
    for (int32_t side = 10; side < 14; side++) {
        canvas_begin(canvas);
        canvas_art(canvas, "thing", side, side, (Pose){0});
        canvas_gradient(canvas, "absent", WINDOW);
        canvas_text(canvas, WINDOW, (TextStyle){FACE_TEXT, side, .colour = WHITE}, "No font");
        assert_true(area_is_empty(inked(canvas)));
    }
    assert_int_equal(canvas_errors(canvas)->count, 3);
    assert_contains(canvas_errors(canvas)->text, "thing.svg: cannot be loaded: it is not a whole");
    assert_contains(canvas_errors(canvas)->text, "absent.svg: cannot be loaded");
    assert_contains(canvas_errors(canvas)->text, "text.font: cannot be loaded");
    canvas_close(canvas);
}

static void a_mods_faulty_art_is_named_again_after_each_reload(void **state) {
    (void)state;
    assert_true(make_folders("mod/art/gems", &(Errors){0}));
    write_text("mod/art/gems/a.svg", "<svg\n");
    Canvas *canvas = canvas_open(
        &(CanvasDef){{GEMREEL_ASSETS, "mod"}, WIDTH, HEIGHT, .offscreen = true}, &(Errors){0});
    for (int32_t reloads = 0; reloads < 2; reloads++) {
        canvas_begin(canvas);
        canvas_art(canvas, "gems/a", 40, 40, (Pose){.at = {100, 100}});
        assert_true(area_is_empty(inked(canvas)));
        assert_int_equal(canvas_errors(canvas)->count, reloads + 1);
        canvas_forget_art(canvas);
    }
    assert_contains(canvas_errors(canvas)->text,
                    "mod/art/gems/a.svg: cannot be loaded: cannot be shown: ");
    canvas_close(canvas);
}

static void what_has_no_size_or_no_colour_draws_nothing(void **state) {
    (void)state;
    Canvas *canvas = canvas_with_art(WHITE_CORNER);
    const Vec at = {100, 100};
    canvas_begin(canvas);
    canvas_art(canvas, "thing", 0, 40, (Pose){.at = at});
    canvas_art(canvas, "thing", 40, 0, (Pose){.at = at});
    canvas_arc(canvas, at, 20, 4, 1, (Colour){0});
    canvas_arc(canvas, at, 20, 0, 1, WHITE);
    canvas_arc(canvas, at, 0, 4, 1, WHITE);
    canvas_line(canvas, at, at, 4, WHITE);
    canvas_line(canvas, at, (Vec){0}, 0, WHITE);
    canvas_text(canvas, WINDOW, (TextStyle){.size = 0, .colour = WHITE}, "H");
    canvas_text(canvas, WINDOW, (TextStyle){.size = 20}, "H");
    assert_true(area_is_empty(inked(canvas)));
    assert_int_equal(canvas_counts(canvas).sprites_created, 0);
    canvas_close(canvas);
}

static void what_is_partly_clear_shows_what_is_beneath(void **state) {
    (void)state;
    Canvas *canvas = offscreen_canvas(WIDTH, HEIGHT);
    for (int32_t i = 0; i < 3; i++) {
        TrimmedImage picture = {image_create(WIDTH, HEIGHT),
                                {WIDTH, HEIGHT},
                                .core = {0, 0, i ? WIDTH : 1, i ? 1 : HEIGHT}};
        for (int32_t along = 0; along < (i ? WIDTH : HEIGHT); along++) {
            image_row(&picture.image, i ? 0 : along)[i ? along : 0] = UINT32_MAX;
        }
        const Colour beneath = {(uint8_t)(60 + 60 * i), 0, 0, UINT8_MAX};
        canvas_fill(canvas, canvas_begin(canvas), beneath);
        if (i < 2) {
            canvas_image(canvas, &picture, (uint64_t)i, (Pose){.pivot = {-0.5f, -0.5f}});
        } else {
            canvas_panel(canvas, WINDOW, (Panel){.top = WHITE, .bottom = {0, 0, 1, 0}});
        }
        canvas_end(canvas);
        SDL_Surface *frame = canvas_snapshot(canvas);
        assert_in_range(colour_gap(frame_pixel(frame, WIDTH / 2, HEIGHT - 1), beneath), 0, 2);
        SDL_FreeSurface(frame);
        image_free(&picture.image);
    }
    canvas_close(canvas);
}

static void groups_past_the_deepest_are_ignored_and_still_pair_up(void **state) {
    (void)state;
    Canvas *canvas = offscreen_canvas(WIDTH, HEIGHT);
    canvas_begin(canvas);
    for (int32_t depth = 0; depth < 20; depth++) {
        canvas_push(canvas, (Group){.offset = {2, 1}});
    }
    canvas_fill(canvas, (Rect){0, 0, 1, 1}, WHITE);
    for (int32_t depth = 20; depth > 1; depth--) {
        canvas_pop(canvas);
    }
    canvas_fill(canvas, (Rect){0, 0, 1, 1}, WHITE);
    const Rect box = inked(canvas);
    assert_memory_equal(&box, (&(Rect){2, 1, 29, 15}), sizeof box);
    canvas_close(canvas);
}

static void a_gradient_runs_from_one_edge_of_its_rectangle_to_the_other(void **state) {
    (void)state;
    const Rect rect = {7, 5, 301, 183};
    for (int32_t down = 0; down <= 1; down++) {
        Canvas *canvas = canvas_with_art(
            label_of("<svg width='80' height='80'><linearGradient id='g' x2='%d%%' y2='%d%%'><stop "
                     "stop-color='#008'/><stop offset='1' stop-color='#f08'/></linearGradient>"
                     "<path d='M0 0H80V80H0' fill='url(#g)'/></svg>",
                     100 * !down, 100 * down)
                .text);
        canvas_begin(canvas);
        canvas_gradient(canvas, "thing", rect);
        const Rect box = inked(canvas);
        assert_memory_equal(&box, &rect, sizeof box);
        assert_int_equal(canvas_counts(canvas).sprite_bytes < 2 * (size_t)area_size(rect), !down);
        SDL_Surface *frame = canvas_snapshot(canvas);
        for (int32_t y = 0; y < rect.h; y++) {
            for (int32_t x = 0; x < rect.w; x++) {
                const int32_t red = down ? 252 * y / (rect.h - 1) : 252 * x / (rect.w - 1);
                const Colour wanted = {(uint8_t)red, 0, 0x88, UINT8_MAX};
                assert_in_range(colour_gap(frame_pixel(frame, rect.x + x, rect.y + y), wanted), 0,
                                4);
            }
        }
        SDL_FreeSurface(frame);
        canvas_close(canvas);
    }
}

static void a_gradient_keeps_its_clear_margins_and_softens_evenly(void **state) {
    (void)state;
    Canvas *canvas = canvas_with_art("<svg width='80' height='80'><rect x='20' y='10' width='40' "
                                     "height='60' fill='#fff'/></svg>");
    canvas_fill(canvas, canvas_begin(canvas), (Colour){0, 0, 80, UINT8_MAX});
    canvas_gradient(canvas, "thing", WINDOW);
    canvas_end(canvas);
    SDL_Surface *frame = canvas_snapshot(canvas);
    assert_in_range(colour_gap(frame_pixel(frame, 70, 100), (Colour){0, 0, 80, UINT8_MAX}), 0, 1);
    assert_in_range(frame_pixel(frame, 79, 100).r, 110, 145);
    assert_in_range(frame_pixel(frame, 90, 32).r, 254, 255);
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        const Colour opposite = frame_pixel(frame, WIDTH - 1 - i % WIDTH, HEIGHT - 1 - i / WIDTH);
        assert_in_range(colour_gap(frame_pixel(frame, i % WIDTH, i / WIDTH), opposite), 0, 4);
    }
    SDL_FreeSurface(frame);
    canvas_close(canvas);
}

static void a_layer_holds_only_its_own_part_of_the_frame_and_is_taken_once(void **state) {
    (void)state;
    Canvas *canvas = offscreen_canvas(WIDTH, HEIGHT);
    enum { KEPT, FORGOTTEN, RELOADED, OVERTAKEN };
    for (int32_t fate = KEPT; fate <= OVERTAKEN; fate++) {
        canvas_begin(canvas);
        canvas_fill(canvas, (Rect){0, 0, 1, 1}, WHITE);
        canvas_begin_layer(canvas);
        canvas_fill(canvas, (Rect){1, 0, 1, 1}, WHITE);
        canvas_end_layer(canvas);
        canvas_fill(canvas, (Rect){2, 0, 1, 1}, WHITE);
        canvas_end(canvas);
        if (fate == FORGOTTEN) {
            canvas_forget_layer(canvas);
        } else if (fate == RELOADED) {
            canvas_forget_art(canvas);
        } else if (fate == OVERTAKEN) {
            canvas_begin(canvas);
        } else {
            TrimmedImage layer = canvas_take_layer(canvas);
            assert_true(layer.size.x == WIDTH && layer.size.y == HEIGHT);
            assert_memory_equal(image_row(&layer.image, 0), ((uint32_t[]){0, UINT32_MAX, 0}), 12);
            image_free(&layer.image);
        }
        assert_null(canvas_take_layer(canvas).image.pixels);
    }
    canvas_close(canvas);
}

static void only_slow_motion_lies_between_pixels(void **state) {
    (void)state;
    Canvas *canvas = canvas_with_art(WHITE_CORNER);
    for (int32_t subpixel = 0; subpixel <= 1; subpixel++) {
        canvas_begin(canvas);
        canvas_push(canvas, (Group){.offset = {0.4f, 0}}); // which always snaps
        canvas_art(canvas, "thing", 40, 40, (Pose){.at = {100.25f, 100}, .subpixel = subpixel});
        canvas_pop(canvas);
        canvas_end(canvas);
        SDL_Surface *frame = canvas_snapshot(canvas);
        assert_in_range(frame_pixel(frame, 100, 95).r, subpixel ? 60 : 0, subpixel ? 68 : 0);
        SDL_FreeSurface(frame);
    }
    canvas_close(canvas);
}

static void art_that_can_wait_comes_a_share_of_the_window_a_frame(void **state) {
    (void)state;
    enum { PICTURES = 25 };
    for (int32_t can_wait = 0; can_wait <= 1; can_wait++) {
        Canvas *canvas = canvas_with_art(WHITE_CORNER);
        for (int32_t frame = 1; frame <= 3; frame++) {
            canvas_begin(canvas);
            canvas_push(canvas, (Group){.can_wait = can_wait});
            canvas_push(canvas, (Group){0});
            for (int32_t i = 0; i < PICTURES; i++) {
                canvas_art(canvas, "thing", 8, 80 + i, (Pose){.at = {4 + 4 * (float)i, 100}});
            }
            canvas_pop(canvas);
            canvas_pop(canvas);
            assert_int_equal(inked(canvas).w / 4, can_wait ? 4 * frame : PICTURES);
        }
        canvas_close(canvas);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(poses_put_art_where_they_say),
        cmocka_unit_test(groups_nest_and_clip),
        cmocka_unit_test(turned_art_has_no_dark_fringe),
        cmocka_unit_test(a_gradient_has_no_bands),
        cmocka_unit_test(an_ellipsis_stands_for_lines_left_out),
        cmocka_unit_test(text_stays_in_its_box),
        cmocka_unit_test(capitals_are_centred_in_both_faces),
        cmocka_unit_test(changing_numbers_and_widths_rasterise_nothing),
        cmocka_unit_test(the_cache_is_bounded_and_empties),
        cmocka_unit_test(missing_and_cut_files_are_named_once),
        cmocka_unit_test(a_mods_faulty_art_is_named_again_after_each_reload),
        cmocka_unit_test(what_has_no_size_or_no_colour_draws_nothing),
        cmocka_unit_test(what_is_partly_clear_shows_what_is_beneath),
        cmocka_unit_test(groups_past_the_deepest_are_ignored_and_still_pair_up),
        cmocka_unit_test(a_gradient_runs_from_one_edge_of_its_rectangle_to_the_other),
        cmocka_unit_test(a_gradient_keeps_its_clear_margins_and_softens_evenly),
        cmocka_unit_test(a_layer_holds_only_its_own_part_of_the_frame_and_is_taken_once),
        cmocka_unit_test(only_slow_motion_lies_between_pixels),
        cmocka_unit_test(art_that_can_wait_comes_a_share_of_the_window_a_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
