// Shapes against their geometry, text against text that must look the same, and the cache against
// a canvas that has none yet.
#include "frames.h"

#include "base/random.h"
#include "gfx/outline.h"
#include "support/support.h"
#include "view/widgets.h"

enum { SIDE = 120 };

static SDL_Surface *finish(Canvas *canvas) {
    canvas_end(canvas);
    return canvas_snapshot(canvas);
}

static void assert_pixel(const SDL_Surface *frame, Point at, Colour wanted, int32_t gap) {
    const Colour found = frame_pixel(frame, at.x, at.y);
    if (colour_gap(found, wanted) > gap) {
        fail_msg("%d,%d is %d %d %d, not %d %d %d", at.x, at.y, found.r, found.g, found.b, wanted.r,
                 wanted.g, wanted.b);
    }
}

static void a_panel_has_its_fill_edge_corners_and_halo(void **state) {
    (void)state;
    Canvas *canvas = offscreen_canvas(SIDE, SIDE);
    canvas_begin(canvas);
    canvas_panel(canvas, (Rect){20, 10, 80, 100},
                 (Panel){{200, 0, 0, 255},
                         {0, 100, 0, 255},
                         {0, 0, 250, 255},
                         {200, 200, 200, 128},
                         .radius = 20,
                         .edge_width = 3,
                         .halo_width = 10});
    SDL_Surface *frame = finish(canvas);
    for (int32_t y = 13; y < 107; y++) {
        const Colour fill = {(uint8_t)(219 - 2 * y), (uint8_t)(y - 10), 0, 255};
        assert_pixel(frame, (Point){60, y}, fill, 1);
    }
    const struct {
        Point at; // in the top left quarter, and mirrored into the others
        Colour colour;
    } probes[] = {
        {{20, 50}, COLOUR(0x0000fa)}, {{22, 50}, COLOUR(0x0000fa)}, {{55, 10}, COLOUR(0x0000fa)},
        {{55, 12}, COLOUR(0x0000fa)}, {{26, 16}, COLOUR(0x0000fa)}, {{19, 50}, COLOUR(0x5b5b5b)},
        {{15, 50}, COLOUR(0x1e1e1e)}, {{55, 5}, COLOUR(0x1e1e1e)},  {{9, 50}, COLOUR(0x000000)},
        {{20, 10}, COLOUR(0x060606)},
    };
    for (int32_t i = 0; i < 4 * COUNT_OF(probes); i++) {
        const Point at = probes[i / 4].at;
        assert_pixel(frame, (Point){i & 1 ? SIDE - 1 - at.x : at.x, i & 2 ? SIDE - 1 - at.y : at.y},
                     probes[i / 4].colour, 1);
    }
    assert_pixel(frame, (Point){23, 50}, frame_pixel(frame, 60, 50), 0);
    SDL_FreeSurface(frame);
    canvas_close(canvas);
}

// A pixel whose centre is that far outside a white shape.
static void assert_covered(const SDL_Surface *frame, Vec at, float outside, int32_t gap) {
    assert_pixel(frame, point_from_vec(at), colour_mix(WHITE, BLACK, outside + 0.5f), gap);
}

static Vec centre_of_pixel(int32_t index) {
    return rect_middle((Rect){index % SIDE, index / SIDE, 1, 1});
}

static void an_arc_runs_clockwise_from_the_top_with_round_ends(void **state) {
    (void)state;
    const Vec centre = {60, 56};
    Canvas *canvas = offscreen_canvas(SIDE, SIDE);
    for (int32_t length = 7; length < 260; length += 35) { // along a radius of 40
        const float degrees = (float)length / 40 / RADIANS_PER_DEGREE;
        canvas_begin(canvas);
        canvas_arc(canvas, centre, 40, 7, degrees / 360 - 0.001f, WHITE);
        SDL_Surface *frame = finish(canvas);
        for (int32_t i = 0; i < SIDE * SIDE; i++) {
            const Vec at = centre_of_pixel(i);
            const float turn = fminf(fmodf(vec_bearing(centre, at) + 450, 360), degrees);
            const float distance = fminf(vec_distance(at, vec_step(centre, turn - 90, 40)),
                                         vec_distance(at, vec_step(centre, -90, 40)));
            assert_covered(frame, at, distance - 3.5f, 2);
        }
        SDL_FreeSurface(frame);
    }
    canvas_close(canvas);
}

static void a_line_has_its_width_about_its_middle(void **state) {
    (void)state;
    const Vec from = {60, 56};
    Canvas *canvas = offscreen_canvas(SIDE, SIDE);
    for (int32_t degrees = 0; degrees < 360; degrees += 45) {
        const float width = degrees % 2 ? 5.8f : 3;
        canvas_begin(canvas);
        canvas_line(canvas, from, vec_step(from, (float)degrees, 50), width, WHITE);
        SDL_Surface *frame = finish(canvas);
        for (int32_t i = 0; i < SIDE * SIDE; i++) {
            const Vec at = centre_of_pixel(i);
            const Vec along = vec_turn((Vec){at.x - from.x, at.y - from.y}, (float)-degrees);
            const float beyond = fabsf(along.x - 25) - 25;
            if (beyond < -1 || beyond > width) { // its ends are not smoothed
                assert_covered(frame, at, fmaxf(beyond, fabsf(along.y) - width / 2), 12);
            }
        }
        SDL_FreeSurface(frame);
    }
    canvas_close(canvas);
}

// Each way to lay an image down has a loop of its own.
static void tint_fade_and_light_mix_alike_in_every_pose(void **state) {
    (void)state;
    const Pose poses[] = {{.mirror = false},  {.mirror = true},    {.flip = true},
                          {.subpixel = true}, {.grow = {0.6f, 1}}, {.grow = {-0.4f, -0.4f}},
                          {.degrees = 30}};
    const struct {
        uint8_t alpha;
        Colour tint;
        bool additive;
        Colour wanted; // of 200 100 40 over 100 60 220
        float fade;
    } mixes[] = {
        {255, .wanted = {200, 100, 40, 255}},
        {128, .wanted = {150, 80, 130, 255}},
        {255, .fade = 0.5f, .wanted = {119, 68, 186, 255}},
        {255, {128, 255, 0, 255}, .wanted = {100, 100, 0, 255}},
        {128, {0, 128, 255, 128}, .wanted = {75, 57, 175, 255}},
        {255, .additive = true, .wanted = {255, 160, 255, 255}},
        {128, {255, 128, 0, 255}, .additive = true, .wanted = {200, 85, 220, 255}},
    };
    Canvas *canvas = offscreen_canvas(SIDE, SIDE);
    for (int32_t i = 0; i < COUNT_OF(mixes) * COUNT_OF(poses); i++) {
        const int32_t mix = i / COUNT_OF(poses);
        SDL_Surface *surface =
            SDL_CreateRGBSurfaceWithFormat(0, 41, 41, 32, SDL_PIXELFORMAT_RGBA32);
        SDL_FillRect(surface, NULL, SDL_MapRGBA(surface->format, 200, 100, 40, mixes[mix].alpha));
        TrimmedImage image = image_trim_surface(surface);
        image.core = image_opaque_core(&image.image);
        Pose pose = poses[i % COUNT_OF(poses)];
        pose.at = (Vec){60.3f, 60.3f};
        pose.tint = mixes[mix].tint;
        pose.fade = mixes[mix].fade;
        pose.additive = mixes[mix].additive;
        canvas_fill(canvas, canvas_begin(canvas), (Colour){100, 60, 220, 255});
        canvas_push(canvas, (Group){.fade = pose.fade});
        canvas_push(canvas, (Group){.fade = pose.fade / 2});
        canvas_image(canvas, &image, (uint64_t)i, pose);
        SDL_Surface *frame = finish(canvas);
        for (int32_t x = 52; x < 69; x++) {
            assert_pixel(frame, (Point){x, 60}, mixes[mix].wanted, 2);
        }
        SDL_FreeSurface(frame);
        SDL_FreeSurface(surface);
        image_free(&image.image);
    }
    canvas_close(canvas);
}

// The first of each kind, and then that with one thing changed.
enum {
    PANELS = 11,
    ARCS = 4,
    WORDS = 6,
    PICTURES = 4,
    VARIANTS = PANELS + ARCS + WORDS + 2 * PICTURES
};

static SDL_Surface *show_variant(Canvas *canvas, int32_t n) {
    canvas_begin(canvas);
    if (n < PANELS) {
        canvas_panel(canvas,
                     (Rect){20, 20, n == 1 ? 20 : 80,
                            n == 2   ? 40
                            : n == 3 ? 56
                                     : 60},
                     (Panel){n == 4 ? GOOD : PLUM, n == 5 ? GOOD : MIST, n == 6 ? GOOD : GOLD,
                             n == 7 ? GOOD : CREAM,
                             n == 8   ? 8
                             : n == 3 ? 7
                                      : 9,
                             n == 9 ? 4 : 2,
                             n == 3    ? 8
                             : n == 10 ? 0
                                       : 6});
    } else if ((n -= PANELS) < ARCS) {
        canvas_arc(canvas, (Vec){60, 60}, n == 1 ? 40 : 20, n == 2 ? 6 : 5,
                   n == 1   ? 0.25f
                   : n == 3 ? 0.6f
                            : 0.5f,
                   GOLD);
    } else if ((n -= ARCS) < WORDS) {
        canvas_text(
            canvas, (Rect){0, 0, SIDE, SIDE},
            (TextStyle){n == 1, n == 2 ? 21 : 20, n == 3 ? GOLD : WHITE, .outlined = n == 4},
            n == 5 ? "gem" : "Gem");
    } else if ((n -= WORDS) < PICTURES) {
        canvas_art(canvas, n == 1 ? "gems/b" : "gems/a", n == 2 ? 30 : 40, n == 3 ? 20 : 40,
                   (Pose){.at = {60, 60}});
    } else {
        n -= PICTURES;
        canvas_gradient(canvas, n == 1 ? "gems/b" : "gems/a",
                        (Rect){40, 40, n == 2 ? 30 : 40, n == 3 ? 20 : 40});
    }
    return finish(canvas);
}

static void nothing_is_mistaken_for_what_was_drawn_before(void **state) {
    (void)state;
    SDL_Surface *fresh[VARIANTS];
    for (int32_t i = 0; i < VARIANTS; i++) {
        Canvas *canvas = offscreen_canvas(SIDE, SIDE);
        fresh[i] = show_variant(canvas, i);
        canvas_close(canvas);
        for (int32_t other = 0; other < i; other++) {
            assert_int_not_equal(frame_gap(fresh[i], fresh[other]), 0);
        }
    }
    Canvas *canvas = offscreen_canvas(SIDE, SIDE);
    for (int32_t i = 0; i < VARIANTS * VARIANTS; i++) {
        SDL_FreeSurface(show_variant(canvas, i / VARIANTS));
        SDL_Surface *frame = show_variant(canvas, i % VARIANTS);
        assert_memory_equal(frame->pixels, fresh[i % VARIANTS]->pixels, (size_t)3 * SIDE * SIDE);
        SDL_FreeSurface(frame);
    }
    for (int32_t i = 0; i < VARIANTS; i++) {
        SDL_FreeSurface(fresh[i]);
    }
    canvas_close(canvas);
}

typedef struct Writing {
    const char *text;
    Rect box;
    TextStyle style;
} Writing;

static SDL_Surface *show_text(Canvas *canvas, Writing writing) {
    writing.style.colour = WHITE;
    canvas_begin(canvas);
    canvas_text(canvas, writing.box, writing.style, writing.text);
    return finish(canvas);
}

static void text_is_broken_placed_shrunk_and_cut_as_if_by_hand(void **state) {
    (void)state;
    Canvas *canvas = offscreen_canvas(SIDE, SIDE);
    const TextStyle left = {.size = 20, .align = ALIGN_LEFT};
    const TextStyle wrap = {.size = 20, .align = ALIGN_LEFT, .wrap = true};
    const TextStyle half = {.size = 10, .align = ALIGN_LEFT};
    const Rect all = {0, 0, SIDE, SIDE};
    const int32_t two = canvas_text_width(canvas, left, "one two\nand a longer line");
    const Rect narrow = {0, 0, two, SIDE};
    const TextStyle least = {.size = 7, .align = ALIGN_LEFT};
    const Rect digits = {0, 0, canvas_text_width(canvas, half, "12…"), SIDE};
    const Rect number = {0, 0, canvas_text_width(canvas, least, "1,234,567"), SIDE};
    const Rect letters = {0, 0, canvas_text_width(canvas, least, "보석…") + 2, 10};
    const Writing pairs[][2] = {
        {{"one two   six", narrow, wrap}, {"one two\nsix", all, left}},
        {{"one two", {0, 0, two - 1, SIDE}, wrap}, {"one\ntwo", all, left}},
        {{"one/three", narrow, wrap}, {"one/\nthree", all, left}},
        {{"one two", narrow, left}, {"one two", all, left}},
        {{"one two", {5, 0, two + 30, SIDE}, {.size = 20}}, {"one two", {20, 0, two, SIDE}, left}},
        {{"one two", {5, 0, two + 30, SIDE}, {.size = 20, .align = ALIGN_RIGHT}},
         {"one two", {35, 0, two, SIDE}, left}},
        {{"\none", all, left}, {"one", {0, 13, SIDE, SIDE}, left}},
        {{"one", {0, 49, SIDE, 22}, {.size = 60, .align = ALIGN_LEFT}}, {"one", all, left}},
        {{"\none", {0, 36, SIDE, 48}, left}, {"\none", all, left}},
        {{"1234567890 words", digits, left}, {"12…", all, half}},
        {{"1,234,567", number, left}, {"1,234,567", number, least}},
        {{"보석보석보석", letters, least}, {"보석\n보석", {0, 0, SIDE, 10}, least}},
        {{"a 보석", all, {FACE_DISPLAY, .size = 24}}, {"a 보석", all, {.size = 21}}},
        {{"a 보석", all, {FACE_DISPLAY, .size = 15}}, {"a 보석", all, {.size = 15}}},
    };
    for (int32_t i = 0; i < COUNT_OF(pairs); i++) {
        SDL_Surface *found = show_text(canvas, pairs[i][0]);
        SDL_Surface *wanted = show_text(canvas, pairs[i][1]);
        if (frame_gap(found, wanted) > 0) {
            fail_msg("pair %d differs", (int)i);
        }
        SDL_FreeSurface(found);
        SDL_FreeSurface(wanted);
    }
    canvas_close(canvas);
}

static Rect box_of(const SDL_Surface *frame, Colour colour) {
    Rect box = {0};
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const Rect dot = {i % SIDE, i / SIDE, 1, 1};
        if (colour_gap(frame_pixel(frame, dot.x, dot.y), colour) < 40) {
            box = area_is_empty(box) ? dot : area_union(box, dot);
        }
    }
    return box;
}

static void an_outline_is_even_and_fades_with_its_text(void **state) {
    (void)state;
    Canvas *canvas = offscreen_canvas(SIDE, SIDE);
    SDL_Surface *frames[3];
    for (int32_t i = 0; i < COUNT_OF(frames); i++) {
        const Rect all = canvas_begin(canvas);
        canvas_fill(canvas, all, WHITE);
        const Colour colour = i == 0 ? NIGHT : colour_with_opacity(GOLD, 1.0f / (float)i);
        canvas_text(canvas, all, (TextStyle){FACE_TEXT, 56, colour, .outlined = i > 0}, "H");
        frames[i] = finish(canvas);
    }
    const Rect letter = box_of(frames[0], NIGHT);
    const Rect outline = box_of(frames[1], NIGHT);
    assert_memory_equal(&outline, (Rect[]){rect_inset(letter, -5)}, sizeof outline);
    assert_pixel(frames[2], (Point){outline.x + 2, 60}, colour_mix(WHITE, NIGHT, 0.5f), 2);
    for (int32_t i = 0; i < COUNT_OF(frames); i++) {
        SDL_FreeSurface(frames[i]);
    }
    canvas_close(canvas);
}

static uint32_t most_opaque_near(const Image *image, Point at, int32_t width) {
    uint32_t most = 0;
    for (int32_t y = 0; y < image->h; y++) {
        for (int32_t x = 0; x < image->w; x++) {
            const float distance = hypotf((float)(x - at.x), (float)(y - at.y));
            const uint32_t weight = (uint32_t)(256 * clamp_unit((float)width + 1 - distance));
            most = SDL_max(most, (image_row(image, y)[x] >> 24) * weight >> 8);
        }
    }
    return most;
}

static void an_outline_takes_the_most_opaque_pixel_in_a_soft_disc(void **state) {
    (void)state;
    Random random = random_seeded(3, RANDOM_VIEW);
    for (int32_t width = 1; width <= 12; width++) {
        Image dots = image_create(1 + width * 7 % 23, 1 + width * 5 % 17);
        for (int32_t i = 0; i < 6; i++) {
            uint32_t *row = image_row(&dots, random_below(&random, dots.h));
            const int32_t x = i == 0 ? dots.w - 1 : random_below(&random, dots.w);
            row[x] = (uint32_t)random_between(&random, 1, UINT8_MAX) << 24;
        }
        Image outline = outline_of(&dots, width);
        assert_int_equal(outline.w, dots.w + 2 * width);
        assert_int_equal(outline.h, dots.h + 2 * width);
        for (int32_t i = 0; i < outline.w * outline.h; i++) {
            const Point at = {i % outline.w - width, i / outline.w - width};
            assert_int_equal(image_row(&outline, at.y + width)[at.x + width],
                             most_opaque_near(&dots, at, width) * 0x01010101U);
        }
        image_free(&outline);
        image_free(&dots);
    }
}

// Each pixel has the share of the colour that its distance from the middle gives.
static void a_broad_line_is_even_between_its_soft_edges(void **state) {
    (void)state;
    Canvas *canvas = offscreen_canvas(SIDE, SIDE);
    canvas_begin(canvas);
    canvas_line(canvas, (Vec){-60, -100}, (Vec){180, 220}, 40, colour_with_opacity(GOLD, 0.6f));
    SDL_Surface *frame = finish(canvas);
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        const Point at = {i % SIDE, i / SIDE};
        const float aside = fabsf(0.8f * ((float)at.x - 59.5f) - 0.6f * ((float)at.y - 59.5f));
        assert_pixel(frame, at, colour_mix(BLACK, GOLD, 0.6f * clamp_unit(20.5f - aside)), 3);
    }
    SDL_FreeSurface(frame);
    canvas_close(canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_panel_has_its_fill_edge_corners_and_halo),
        cmocka_unit_test(an_arc_runs_clockwise_from_the_top_with_round_ends),
        cmocka_unit_test(a_line_has_its_width_about_its_middle),
        cmocka_unit_test(tint_fade_and_light_mix_alike_in_every_pose),
        cmocka_unit_test(nothing_is_mistaken_for_what_was_drawn_before),
        cmocka_unit_test(text_is_broken_placed_shrunk_and_cut_as_if_by_hand),
        cmocka_unit_test(an_outline_is_even_and_fades_with_its_text),
        cmocka_unit_test(an_outline_takes_the_most_opaque_pixel_in_a_soft_disc),
        cmocka_unit_test(a_broad_line_is_even_between_its_soft_edges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
