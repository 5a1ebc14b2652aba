// How one screen, and one large picture, gives way to the next.
#include "rig.h"

#include "gfx/state.h"
#include "gfx/window.h"
#include "screens/duel/view.h"
#include "sim/modes/duel.h"
#include "support/support.h"

static View *view_of(const Rig *rig) {
    return game_presenter(&rig->game)->view;
}

// In the last frame; NULL if it was not drawn.
static const DrawCommand *command_of(const Rig *rig, const TrimmedImage *picture) {
    const DrawList *list = &rig->canvas->draw_list;
    for (const DrawCommand *command = list->items; command < list->items + list->count; command++) {
        if (command->sprite && command->sprite->trimmed.image.pixels == picture->image.pixels) {
            return command;
        }
    }
    return NULL;
}

// The last thing that the screen itself drew, which is one of its buttons.
static DrawCommand last_of_screen(const Rig *rig) {
    assert_true(rig->canvas->layer_count > 0);
    return rig->canvas->draw_list.items[rig->canvas->layer_start + rig->canvas->layer_count - 1];
}

static void open_mode(Rig *rig, ModeId mode) {
    input_send_open(&rig->game.own->presenter.run->input, mode);
    runner_step(rig->game.own->presenter.run);
    rig_frame(rig, 0);
}

static void the_old_screen_leaves_as_the_new_one_comes(void **state) {
    (void)state;
    for (int32_t reduced = 0; reduced <= 1; reduced++) {
        Rig *rig = rig_start("--window 1280x720");
        rig->game.own->presenter.run->sim->settings.values[SETTING_REDUCED_MOTION] = reduced;
        const TrimmedImage *old = &view_of(rig)->transition.leaving;
        open_mode(rig, MODE_ZEN);
        assert_int_equal(command_of(rig, old)->tint, UINT32_MAX);
        assert_int_equal(command_of(rig, old)->transform.corner.y, 0);
        assert_int_equal(rig->canvas->layer_count, 0);

        rig_frame(rig, 60000); // a quarter of its time, and so 7/16 of its way
        assert_in_range(command_of(rig, old)->tint >> 24, 75, 78);
        assert_in_range(-command_of(rig, old)->transform.corner.y, reduced ? 0 : 24,
                        reduced ? 0 : 25);
        const DrawCommand coming = last_of_screen(rig);

        rig_wait(rig, 200);
        const DrawCommand come = last_of_screen(rig);
        assert_null(old->image.pixels);
        assert_in_range(coming.bounds.y - come.bounds.y, reduced ? 0 : 31, reduced ? 0 : 32);
        assert_in_range(100 * (coming.tint >> 24) / (come.tint >> 24), 42, 45);
        rig_stop(rig);
    }
}

static int32_t art_count(const Rig *rig) {
    int32_t count = 0;
    for (int32_t i = 0; i < SPRITE_BUCKETS; i++) {
        for (const Sprite *art = rig->canvas->sprites.buckets[i]; art; art = art->next) {
            count += art->kind == SPRITE_ART && art->rasterised;
        }
    }
    return count;
}

static void a_screen_takes_its_art_a_little_at_a_time_while_it_is_faint(void **state) {
    (void)state;
    Rig *rig = rig_start("--window 1280x720");
    const int32_t before = art_count(rig);
    open_mode(rig, MODE_DUEL);
    assert_int_equal(art_count(rig), before);
    rig_frame(rig, 50000);
    assert_int_equal(art_count(rig) - before, 11);
    rig_frame(rig, 10000);
    const int32_t all = art_count(rig);
    assert_true(all - before > 20);
    rig_frame(rig, 0);
    assert_int_equal(art_count(rig), all);
    rig_stop(rig);
}

static void an_arena_is_rasterised_off_the_frame_and_fades_in(void **state) {
    (void)state;
    Rig *rig = rig_start("--window 1280x720");
    open_mode(rig, MODE_DUEL);
    const SlowArt *far = &duel_view(view_of(rig))->arena.scenery.far_art;
    rig_await_scenery(rig);
    assert_non_null(far->shown.picture.image.pixels);
    assert_float_equal(far->veil, 1, 0);
    rig_wait(rig, 1000);
    assert_int_equal(command_of(rig, &far->shown.picture)->tint, UINT32_MAX);
    assert_int_equal(command_of(rig, &far->shown.picture)->sprite->kind, SPRITE_BORROWED);
    rig_stop(rig);
}

static void one_landscape_fades_in_over_the_last(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode zen");
    const SlowArt *landscape = &view_of(rig)->backdrop.landscape;
    rig_await_scenery(rig);
    rig_wait(rig, 1000);
    const uint32_t *zen = landscape->shown.picture.image.pixels;
    open_mode(rig, MODE_BLITZ);
    rig_await_scenery(rig);
    rig_frame(rig, CALM_US / 4);
    assert_ptr_equal(landscape->leaving.picture.image.pixels, zen);
    const DrawCommand *under = command_of(rig, &landscape->leaving.picture);
    const DrawCommand *over = command_of(rig, &landscape->shown.picture);
    assert_true(under < over && under->tint == UINT32_MAX);
    assert_in_range(over->tint >> 24, 36, 39);
    rig_wait(rig, 1000);
    assert_null(landscape->leaving.picture.image.pixels);
    rig_stop(rig);
}

static bool calls_out(const View *view) {
    for (int32_t i = 0; i < view->effects.used; i++) {
        const Effect *effect = &view->effects.items[i];
        if (effect->def.kind == EFFECT_CALLOUT && gr_tween_is_active(view->motion, effect->tween)) {
            return true;
        }
    }
    return false;
}

static void praise_waits_until_a_duel_has_no_lesson_to_show(void **state) {
    (void)state;
    Rig *rig = rig_start("--mode duel");
    Duel *duel = rig->game.own->presenter.run->sim->states[MODE_DUEL];
    for (int32_t taught = 0; taught <= 1; taught++) {
        duel->lesson = taught ? LESSON_NONE : LESSON_DODGE;
        mood_call_out(view_of(rig), "Good!", GOLD, CHEER_GRAND);
        assert_int_equal(calls_out(view_of(rig)), taught);
    }
    rig_stop(rig);
}

// A minimised window draws no frame between a reload and the next screen.
static void a_frame_whose_art_is_gone_is_not_painted_again(void **state) {
    (void)state;
    for (int32_t reloaded = 0; reloaded <= 1; reloaded++) {
        Rig *rig = rig_start("--mode zen");
        if (reloaded) {
            view_reload(view_of(rig));
        } else {
            canvas_handle_event(rig->canvas, &(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
        }
        open_mode(rig, MODE_BLITZ);
        assert_null(view_of(rig)->transition.leaving.image.pixels);
        rig_stop(rig);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(the_old_screen_leaves_as_the_new_one_comes, rig_set_up),
        cmocka_unit_test_setup(a_screen_takes_its_art_a_little_at_a_time_while_it_is_faint,
                               rig_set_up),
        cmocka_unit_test_setup(an_arena_is_rasterised_off_the_frame_and_fades_in, rig_set_up),
        cmocka_unit_test_setup(one_landscape_fades_in_over_the_last, rig_set_up),
        cmocka_unit_test_setup(praise_waits_until_a_duel_has_no_lesson_to_show, rig_set_up),
        cmocka_unit_test_setup(a_frame_whose_art_is_gone_is_not_painted_again, rig_set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
