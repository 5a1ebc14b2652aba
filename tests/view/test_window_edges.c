// Scenery reaches the window's edges, and floating words stay inside them.
#include "support/support.h"
#include "title_stage.h"
#include "view/widgets.h"

enum { WIDTH = 320, HEIGHT = 200 };

// Ends the frame.
static int32_t count_white(Canvas *canvas) {
    canvas_end(canvas);
    SDL_Surface *frame = canvas_snapshot(canvas);
    int32_t count = 0;
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        count += colour_gap(frame_pixel(frame, i % WIDTH, i / WIDTH), WHITE) < 200;
    }
    SDL_FreeSurface(frame);
    return count;
}

static void scenery_made_for_another_window_covers_this_one(void **state) {
    (void)state;
    static const Point sizes[] = {{200, 200}, {320, 100}, {400, 640}};
    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        TitleStage *stage = title_stage_create(WIDTH, HEIGHT);
        View *view = stage->view;
        title_stage_show(stage, 0);
        SDL_Surface *white =
            SDL_CreateRGBSurfaceWithFormat(0, sizes[i].x, sizes[i].y, 32, SDL_PIXELFORMAT_ARGB8888);
        SDL_FillRect(white, NULL, UINT32_MAX);
        view->backdrop.landscape.shown = (LoadedArt){1, sizes[i], image_trim_surface(white)};
        SDL_FreeSurface(white);
        stage->sim->settings.values[SETTING_HIGH_CONTRAST] = false;
        canvas_begin(view->canvas);
        backdrop_draw(view);
        assert_int_equal(count_white(view->canvas), WIDTH * HEIGHT);
        title_stage_destroy(stage);
    }
}

static int32_t ink_of_number_at(float x) {
    TitleStage *stage = title_stage_create(WIDTH, HEIGHT);
    View *view = stage->view;
    title_stage_show(stage, 0);
    effects_add(view, (EffectDef){EFFECT_NUMBER, .at = {x, 120}, .colour = WHITE, .size = 30,
                                  .text = "12,500", .duration_us = 1000000});
    gr_motion_step(view->motion, 500000);
    canvas_begin(view->canvas);
    effects_draw(view, LAYER_WORDS, LAYER_WORDS);
    const int32_t ink = count_white(view->canvas);
    title_stage_destroy(stage);
    return ink;
}

static void a_number_at_either_side_is_shown_whole(void **state) {
    (void)state;
    const int32_t whole = ink_of_number_at(WIDTH / 2.0f);
    assert_true(whole > 0);
    assert_int_equal(ink_of_number_at(0), whole);
    assert_int_equal(ink_of_number_at(WIDTH), whole);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scenery_made_for_another_window_covers_this_one),
        cmocka_unit_test(a_number_at_either_side_is_shown_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
