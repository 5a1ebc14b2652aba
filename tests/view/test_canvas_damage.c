// Painting only what changed gives the picture that painting everything would, on either renderer.
#include "base/random.h"
#include "frames.h"
#include "gfx/software.h"
#include "gfx/state.h"
#include "support/support.h"
#include "view/widgets.h"

enum { WIDTH = 380, HEIGHT = 360, THING_CAPACITY = 24, KINDS = 9, CARD_SIDE = 90 };

// Mesa leaks when it is unloaded, and by then cannot be named in a suppression. The canvas's other
// tests are checked for leaks.
int __lsan_is_turned_off(void);
int __lsan_is_turned_off(void) {
    return 1;
}

static float some(Random *random, int32_t low, int32_t high) {
    return (float)random_between(random, low, high) / 100;
}

static float now_and_then(Random *random, int32_t low, int32_t high) {
    return random_below(random, 3) == 0 ? some(random, low, high) : 0;
}

static Rect some_rect(Random *random) {
    Rect rect;
    rect.x = random_between(random, -40, WIDTH);
    rect.y = random_between(random, -40, HEIGHT);
    rect.w = random_between(random, 0, 230);
    rect.h = 20 * random_between(random, 0, 9) + 1;
    return rect;
}

static Group some_group(Random *random) {
    Group group = {.centre = {150, 120}};
    group.offset.x = now_and_then(random, -900, 900);
    group.grow.x = now_and_then(random, -130, 60);
    group.grow.y = random_below(random, 4) ? group.grow.x : 0;
    group.fade = now_and_then(random, -10, 110);
    group.clip = random_below(random, 4) ? (Rect){0} : some_rect(random);
    return group;
}

static Pose some_pose(Random *random, Rect rect) {
    Pose pose = {.at = rect_middle(rect)};
    pose.degrees = now_and_then(random, -18000, 18000);
    pose.grow.x = now_and_then(random, -100, 300);
    pose.fade = now_and_then(random, 0, 100);
    pose.mirror = random_below(random, 5) == 0;
    pose.additive = random_below(random, 5) == 0;
    pose.subpixel = random_below(random, 2) == 0;
    return pose;
}

// Opaque, but for its rim.
static void draw_card(Canvas *canvas, Pose pose) {
    static uint32_t pixels[(CARD_SIDE + 2) * (CARD_SIDE + 2)];
    TrimmedImage card = {{pixels, CARD_SIDE, CARD_SIDE}, .size = {CARD_SIDE, CARD_SIDE}};
    for (int32_t y = 0; y < CARD_SIDE; y++) {
        for (int32_t x = 0; x < CARD_SIDE; x++) {
            const bool rim = min_i32(min_i32(x, y), CARD_SIDE - 1 - max_i32(x, y)) < 3;
            image_row(&card.image, y)[x] =
                pixel_premultiplied(2 * (uint32_t)x, 2 * (uint32_t)y, 90, rim ? 60 : 255);
        }
    }
    card.core = image_opaque_core(&card.image);
    assert_int_equal(card.core.w, CARD_SIDE - 6);
    canvas_image(canvas, &card, 1, pose);
}

static void draw_thing(Canvas *canvas, uint64_t seed) {
    Random random = {seed};
    const Rect rect = some_rect(&random);
    const Colour hue = gem_colour(random_below(&random, 7));
    const Colour colour = colour_with_opacity(hue, random_below(&random, 2) ? 1 : 0.5f);
    canvas_push(canvas, some_group(&random));
    switch (random_below(&random, KINDS)) {
    case 0: canvas_fill(canvas, rect, colour); break;
    case 1:
        canvas_panel(canvas, rect, (Panel){colour, PLUM, GOLD, BLACK, rect.h % 3 * 9, 2, 6});
        break;
    case 2:
        canvas_text(canvas, rect, (TextStyle){FACE_TEXT, 20, colour, .wrap = true}, "Gem 42 reel");
        break;
    case 3: canvas_line(canvas, rect_middle(rect), (Vec){90, (float)rect.y}, 2.5f, colour); break;
    case 4: canvas_arc(canvas, rect_middle(rect), 20, 5, (float)rect.h / 160, colour); break;
    case 5: canvas_gradient(canvas, "backdrop/sky", (Rect){rect.x, rect.y, 170, 130}); break;
    case 6: canvas_art(canvas, "gems/a", 41, 41, some_pose(&random, rect)); break;
    default: draw_card(canvas, some_pose(&random, rect)); break;
    }
    canvas_pop(canvas);
}

static bool show(Canvas *canvas, const uint64_t *things, int32_t count) {
    canvas_begin(canvas);
    for (int32_t i = 0; i < count; i++) {
        draw_thing(canvas, things[i]);
    }
    return canvas_end(canvas);
}

// The most by which a channel differs from every command painted in turn over the whole window,
// with nothing skipped, and with the vectors that every processor has.
static int32_t gap_from_all_painted(const Canvas *canvas) {
    static uint32_t pixels[HEIGHT][WIDTH];
    for (int32_t i = 0; i < canvas->draw_list.count; i++) {
        software_paint_plain((Target){pixels[0], WIDTH},
                             &(DrawList){canvas->draw_list.items + i, 1, 1}, canvas->size);
    }
    const uint8_t *shown = canvas->output.own->pixels;
    int32_t gap = 0;
    for (int32_t i = 0; i < 4 * WIDTH * HEIGHT; i++) {
        gap = max_i32(gap, i % 4 == 3 ? 0 : abs(shown[i] - ((const uint8_t *)pixels)[i]));
    }
    return gap;
}

static void what_a_pile_of_cards_hides_is_not_missed(void **state) {
    (void)state;
    Canvas *canvas = offscreen_canvas(WIDTH, HEIGHT);
    Random random = random_seeded(2, RANDOM_VIEW);
    for (int32_t pile = 0; pile < 60; pile++) {
        Pose pose = some_pose(&random, canvas_begin(canvas));
        pose.additive = false;
        pose.fade = some(&random, 0, 60);
        const Vec step = {some(&random, -400, 400), some(&random, -400, 400)};
        for (int32_t i = 0; i < 40; i++) {
            pose.at = vec_add(pose.at, step);
            pose.tint = gem_colour(i % 7);
            canvas_push(canvas, (Group){.clip = i % 13 == 12 ? some_rect(&random) : (Rect){0}});
            draw_card(canvas, pose);
            canvas_pop(canvas);
            pose.degrees += i % 17 == 16 ? 20.0f : 0;
        }
        canvas_end(canvas);
        assert_in_range(gap_from_all_painted(canvas), 0, 1);
    }
    canvas_close(canvas);
}

// Wider than one strip and taller than one band, turned by a hair, which takes the general path.
static void an_upright_picture_is_filtered_like_a_turned_one(void **state) {
    (void)state;
    Canvas *canvas = offscreen_canvas(2300, 200);
    SDL_Surface *frames[2];
    for (int32_t i = 0; i < 2; i++) {
        const Vec middle = rect_middle(canvas_begin(canvas));
        draw_card(canvas, (Pose){middle, .grow = {24, 1}, .degrees = 0.001f * (float)i});
        canvas_end(canvas);
        frames[i] = canvas_snapshot(canvas);
    }
    assert_in_range(frame_pixel(frames[0], 2100, 150).r, 160, 170);
    assert_in_range(frame_gap(frames[0], frames[1]), 0, 5);
    SDL_FreeSurface(frames[0]);
    SDL_FreeSurface(frames[1]);
    canvas_close(canvas);
}

static void damage_alone_gives_the_whole_picture(void **state) {
    (void)state;
    Canvas *canvas = offscreen_canvas(WIDTH, HEIGHT);
    Random random = random_seeded(1, RANDOM_VIEW);
    uint64_t things[THING_CAPACITY] = {0};
    int64_t painted = 0;
    enum { FRAMES = 400 };
    for (int32_t frame = 0; frame < FRAMES; frame++) {
        uint64_t *a = &things[random_below(&random, THING_CAPACITY)];
        uint64_t *b = &things[random_below(&random, THING_CAPACITY)];
        const uint64_t old = *a;
        switch (random_below(&random, 4)) {
        case 0:
            *a = *b;
            *b = old;
            break;
        case 1: *a = *b; break;
        default: *a = random_next(&random); break;
        }
        if (frame % 7 == 0) {
            canvas_begin(canvas);
            draw_thing(canvas, random_next(&random));
        }
        show(canvas, things, THING_CAPACITY - random_below(&random, 2));
        painted += canvas_counts(canvas).pixels_painted;
        assert_int_equal(gap_from_all_painted(canvas), 0);
    }
    assert_in_range(painted, 1, FRAMES * WIDTH * HEIGHT / 3);
    canvas_close(canvas);
}

// A cross, whose two arms are areas of damage that overlap, with work enough for several cores.
static void a_crowded_frame_is_painted_whole(void **state) {
    (void)state;
    Canvas *canvas = offscreen_canvas(WIDTH, HEIGHT);
    for (int32_t frame = 0; frame < 6; frame++) {
        canvas_begin(canvas);
        for (int32_t i = 0; i < 400; i++) {
            const Rect arm = i % 2 ? (Rect){0, 130, WIDTH, 90} : (Rect){140, frame, 90, HEIGHT};
            canvas_fill(
                canvas, arm,
                colour_with_opacity(gem_colour((i + frame) % 7), 0.02f + 0.01f * (float)frame));
        }
        canvas_end(canvas);
        assert_int_equal(gap_from_all_painted(canvas), 0);
    }
    canvas_close(canvas);
}

static void show_gem(Canvas *canvas, float x) {
    canvas_gradient(canvas, "backdrop/sky", canvas_begin(canvas));
    canvas_art(canvas, "gems/a", 40, 40, (Pose){.at = {x, 100}});
}

static void only_what_changed_is_painted(void **state) {
    (void)state;
    Canvas *canvas = offscreen_canvas(WIDTH, HEIGHT);
    show_gem(canvas, 100);
    assert_true(canvas_end(canvas));
    show_gem(canvas, 100);
    assert_false(canvas_end(canvas));
    show_gem(canvas, 103);
    assert_true(canvas_end(canvas));
    assert_in_range(canvas_counts(canvas).pixels_painted, 1, 43 * 40);

    SDL_Event exposed = {.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}};
    assert_true(canvas_handle_event(canvas, &exposed));
    show_gem(canvas, 103);
    assert_true(canvas_end(canvas));
    assert_int_equal(canvas_counts(canvas).pixels_painted, WIDTH * HEIGHT);
    canvas_close(canvas);
}

static SDL_Surface *sample_frame(Canvas *canvas) {
    uint64_t things[80];
    for (int32_t i = 0; i < COUNT_OF(things); i++) {
        things[i] = random_mix((uint64_t)i);
    }
    assert_true(show(canvas, things, COUNT_OF(things)));
    return canvas_snapshot(canvas);
}

static void assert_comes_back_after_resets(Canvas *canvas) {
    SDL_Surface *before = sample_frame(canvas);
    const uint32_t resets[] = {SDL_RENDER_DEVICE_RESET, SDL_RENDER_TARGETS_RESET};
    for (int32_t i = 0; i < COUNT_OF(resets); i++) {
        assert_true(canvas_handle_event(canvas, &(SDL_Event){.type = resets[i]}));
        assert_int_equal(canvas_counts(canvas).sprite_bytes, 0);
        SDL_Surface *after = sample_frame(canvas);
        assert_int_equal(frame_gap(before, after), 0);
        SDL_FreeSurface(after);
    }
    SDL_FreeSurface(before);
}

static Canvas *window_on(const char *driver, RendererChoice renderer) {
    Errors errors = {0};
    SDL_setenv("SDL_VIDEODRIVER", driver, 1);
    return canvas_open(&(CanvasDef){{GEMREEL_ASSETS, NULL}, WIDTH, HEIGHT, .renderer = renderer},
                       &errors);
}

static void sprites_come_back_after_a_reset(void **state) {
    (void)state;
    Canvas *canvas = offscreen_canvas(WIDTH, HEIGHT);
    assert_comes_back_after_resets(canvas);
    canvas_close(canvas);
}

static void a_window_shows_what_offscreen_does(void **state) {
    (void)state;
    Canvas *window = window_on("dummy", RENDERER_SOFTWARE);
    assert_non_null(window);
    assert_null(window->output.renderer);
    assert_false(canvas_waits_for_vsync(window) || SDL_IsTextInputActive());
    assert_true(SDL_IsScreenSaverEnabled());
    SDL_SetWindowSize(window->output.window, 400, 380);
    Canvas *offscreen = offscreen_canvas(400, 380);
    SDL_Surface *seen = sample_frame(window);
    SDL_Surface *wanted = sample_frame(offscreen);
    assert_int_equal(seen->w, 400);
    assert_int_equal(frame_gap(seen, wanted), 0);
    SDL_FreeSurface(seen);
    SDL_FreeSurface(wanted);
    canvas_close(offscreen);
    canvas_close(window);
}

static void the_gpu_paints_alike_and_gets_its_textures_back(void **state) {
    (void)state;
    Canvas *gpu = window_on("offscreen", RENDERER_GPU);
    if (!gpu) {
        skip();
    }
    Canvas *software = offscreen_canvas(WIDTH, HEIGHT);
    SDL_Surface *seen = sample_frame(gpu);
    SDL_Surface *wanted = sample_frame(software);
    int32_t unlike = 0;
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        unlike += colour_gap(frame_pixel(seen, i % WIDTH, i / WIDTH),
                             frame_pixel(wanted, i % WIDTH, i / WIDTH)) > 6;
    }
    assert_in_range(unlike, 0, WIDTH * HEIGHT / 1000);
    canvas_begin(gpu);
    canvas_end(gpu);
    assert_comes_back_after_resets(gpu);
    SDL_FreeSurface(seen);
    SDL_FreeSurface(wanted);
    canvas_close(software);
    canvas_close(gpu);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damage_alone_gives_the_whole_picture),
        cmocka_unit_test(what_a_pile_of_cards_hides_is_not_missed),
        cmocka_unit_test(an_upright_picture_is_filtered_like_a_turned_one),
        cmocka_unit_test(a_crowded_frame_is_painted_whole),
        cmocka_unit_test(only_what_changed_is_painted),
        cmocka_unit_test(sprites_come_back_after_a_reset),
        cmocka_unit_test(a_window_shows_what_offscreen_does),
        cmocka_unit_test(the_gpu_paints_alike_and_gets_its_textures_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
