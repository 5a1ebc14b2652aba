#include "view/view.h"

#include "view/backdrop.h"

#include <stdlib.h>

enum { TWEEN_CAPACITY = 1024 };

View *view_create(Canvas *canvas, const Input *input, ViewContext context) {
    View *view = calloc(1, sizeof *view);
    gr_motion *motion = gr_motion_create(TWEEN_CAPACITY);
    if (!view || !motion) {
        free(view);
        gr_motion_destroy(motion);
        return NULL;
    }
    view->canvas = canvas;
    view->sim = input->sim;
    view->input = input;
    view->context = context;
    view->layout = input->layout;
    view->motion = motion;
    view->random = random_seeded(0, RANDOM_VIEW);
    return view;
}

static void change_scene(View *view, Page *slot, Page page) {
    if (scene_of(*slot)->leave) {
        scene_of(*slot)->leave(view);
    }
    *slot = page;
    controls_forget(view);
    if (scene_of(page)->enter) {
        scene_of(page)->enter(view);
    }
}

void view_destroy(View *view) {
    if (view) {
        change_scene(view, &view->top, PAGE_NONE);
        change_scene(view, &view->base, PAGE_NONE);
        gr_motion_destroy(view->motion);
        free(view);
    }
}

static void follow_page(View *view) {
    const Page base = input_mode_page(view->sim->mode);
    const Page top = view->input->page == base ? PAGE_NONE : view->input->page;
    if (top != view->top) {
        if (!scene_of(top)->see_through) {
            effects_clear(view);
        }
        change_scene(view, &view->top, top);
    }
    if (view->openings != view->sim->openings) {
        view->openings = view->sim->openings;
        effects_clear(view);
        change_scene(view, &view->base, base);
    }
}

void view_observe(View *view) {
    controls_observe(view);
    follow_page(view);
    if (scene_of(view->base)->observe) {
        scene_of(view->base)->observe(view);
    }
    if (scene_of(view->top)->observe) {
        scene_of(view->top)->observe(view);
    }
}

void view_advance(View *view, int64_t elapsed_us) {
    gr_motion_step(view->motion, elapsed_us * view_setting(view, SETTING_ANIMATION_SPEED) / 100);
}

static bool base_shows(const View *view) {
    return view->top == PAGE_NONE || scene_of(view->top)->see_through;
}

void view_draw(View *view, Rect window, int64_t ahead_us) {
    view->layout = layout_for(window.w, window.h);
    view->ahead_us = view->sim->paused ? 0 : ahead_us;
    backdrop_draw(view);
    if (base_shows(view)) {
        scene_of(view->base)->draw(view);
    }
    if (view->top != PAGE_NONE) {
        scene_of(view->top)->draw(view);
    }
    if (!scene_of(view->input->page)->draws_controls) {
        draw_controls(view);
    }
    effects_draw(view);
    banner_draw(view);
}

static bool is_moving(const View *view, Page page) {
    return scene_of(page)->is_moving && scene_of(page)->is_moving(view);
}

int64_t view_idle_us(const View *view) {
    if ((base_shows(view) && is_moving(view, view->base)) || is_moving(view, view->top)) {
        return 0;
    }
    const int64_t idle_us = gr_motion_idle_us(view->motion);
    return idle_us == INT64_MAX ? idle_us
                                : idle_us * 100 / view_setting(view, SETTING_ANIMATION_SPEED);
}
