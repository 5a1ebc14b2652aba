#include "view/view.h"

#include "view/widgets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void eased_set(gr_motion *motion, Eased *eased, float value) {
    gr_tween_cancel(motion, eased->tween);
    eased->value = value;
}

void eased_to(gr_motion *motion, Eased *eased, float to, int64_t duration_us, gr_easing easing) {
    gr_tween_to(motion, &eased->tween, &eased->value, to, duration_us, easing);
}

void eased_fade(gr_motion *motion, Eased *eased, float from, int64_t delay_us, int64_t duration_us,
                gr_easing easing) {
    gr_tween_def def = gr_tween_default();
    def.target = &eased->value;
    def.from = eased->value = from;
    def.to = 0;
    def.delay_us = delay_us;
    def.duration_us = duration_us;
    def.easing = easing;
    if (!gr_tween_replace(motion, &eased->tween, &def)) {
        eased->value = 0;
    }
}

enum { LINES_MAX = 4, NOTICE_US = 2500000, WARNING_US = 12000000, WIDTH = 1000 };

static void keep_first_lines(char *text) {
    char *end = text;
    for (int32_t line = 0; line < LINES_MAX && end && *end; line++) {
        end = strchr(end + 1, '\n');
        if (end && (line == LINES_MAX - 1 || !end[1])) {
            *end = '\0';
        }
    }
}

void banner_show(View *view, BannerTopic topic, const char *text) {
    Banner *banner = &view->banner;
    banner->up[topic] = text[0] != '\0';
    if (!banner->up[topic]) {
        return;
    }
    snprintf(banner->texts[topic], BANNER_TEXT_CAPACITY, "%s", text);
    keep_first_lines(banner->texts[topic]);
    if (topic >= BANNER_WARNING) {
        gr_tween_def timer = gr_tween_default();
        timer.delay_us = topic == BANNER_NOTICE ? NOTICE_US : WARNING_US;
        timer.duration_us = 1;
        gr_tween_replace(view->motion, &banner->timers[topic], &timer);
    }
}

// False if none has anything to say; the last message then stays while it slides away.
static bool choose_topic(View *view) {
    Banner *banner = &view->banner;
    for (BannerTopic topic = 0; topic < BANNER_TOPIC_COUNT; topic++) {
        if (banner->up[topic] &&
            (topic < BANNER_WARNING || gr_tween_is_active(view->motion, banner->timers[topic]))) {
            banner->showing = topic;
            return true;
        }
    }
    return false;
}

static void banner_update(View *view) {
    Banner *banner = &view->banner;
    const bool wanted = choose_topic(view);
    eased_to(view->motion, &banner->drop, wanted ? 1 : 0, view_is_frozen(view) ? 0 : QUICK_US,
             GR_EASE_OUT_QUAD);
}

static void banner_draw(const View *view) {
    const Banner *banner = &view->banner;
    if (banner->drop.value <= 0) {
        return;
    }
    const char *text = banner->texts[banner->showing];
    const bool is_error = banner->showing != BANNER_NOTICE;
    TextStyle style = text_style(view, TEXT_SMALL, CREAM, ALIGN_LEFT);
    style.wrap = true;

    int32_t lines = is_error ? 2 : 1;
    for (const char *at = strchr(text, '\n'); at; at = strchr(at + 1, '\n')) {
        lines++;
    }
    const int32_t margin = px(view, SPACE_MEDIUM);
    const int32_t icon = px(view, 26);
    const int32_t wanted_width =
        is_error ? px(view, WIDTH)
                 : canvas_text_width(view->canvas, style, text) + icon + 4 * margin;
    const int32_t width = min_i32(wanted_width, view->layout.window.w - 2 * margin);
    Rect box = {(view->layout.window.w - width) / 2, margin / 2, width, px(view, 22 + 24 * lines)};
    box.y -= (int32_t)((1 - banner->drop.value) * (float)(box.h + margin));

    Panel panel = panel_raised(view);
    panel.edge = is_error ? DANGER : GOLD;
    panel.top = panel.bottom = is_error ? colour_mix(NIGHT, DANGER, 0.22f) : RAISED;
    canvas_panel(view->canvas, box, panel);
    box = rect_inset_sides(box, margin);
    draw_icon(view, is_error ? "warning" : "check", rect_cut_left(&box, icon, margin), panel.edge);
    canvas_text(view->canvas, box, style, text);
}

enum { TWEEN_CAPACITY = 1024 + EFFECT_CAPACITY };

View *view_create(Canvas *canvas, const Input *input, const ScreenView *const *screens,
                  ViewContext context) {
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
    view->screens = screens;
    view->toast.told = achievements_earned(view_records(view)->values);
    for (ScreenId id = 0; id < SCREEN_COUNT; id++) {
        if (screens[id]->state_size > 0) {
            view->states[id] = calloc(1, screens[id]->state_size);
            if (!view->states[id]) {
                view_destroy(view);
                return NULL;
            }
        }
    }
    return view;
}

static void change_screen(View *view, ScreenId *slot, ScreenId screen) {
    if (view->screens[*slot]->leave) {
        view->screens[*slot]->leave(view);
    }
    *slot = screen;
    controls_forget(view);
    if (view->screens[screen]->enter) {
        view->screens[screen]->enter(view);
    }
}

void view_reload(View *view) {
    view->reloads++;
    view->backdrop.looked = false;
    canvas_forget_art(view->canvas);
    change_screen(view, &view->base, view->base);
}

void view_destroy(View *view) {
    if (view) {
        change_screen(view, &view->top, SCREEN_NONE);
        change_screen(view, &view->base, SCREEN_NONE);
        transition_close(view);
        slow_art_free(view, &view->backdrop.landscape);
        loader_destroy(view->loader);
        gr_motion_destroy(view->motion);
        for (ScreenId id = 0; id < SCREEN_COUNT; id++) {
            free(view->states[id]);
        }
        free(view);
    }
}

static bool covers(const View *view, ScreenId top) {
    return top != SCREEN_NONE && !view->screens[top]->see_through;
}

static void follow_screen(View *view) {
    const ScreenId base = view->input->base;
    const ScreenId top = view->input->screen == base ? SCREEN_NONE : view->input->screen;
    const bool opened = view->openings != view->sim->openings;
    if (opened || (top != view->top && (covers(view, top) || covers(view, view->top)))) {
        transition_start(view);
    }
    if (opened || top != view->top) {
        if (!view->screens[top]->see_through) {
            effects_clear(view);
        }
        change_screen(view, &view->top, top);
    }
    if (opened) {
        view->openings = view->sim->openings;
        effects_clear(view);
        change_screen(view, &view->base, base);
    }
}

void view_observe(View *view) {
    controls_observe(view);
    follow_screen(view);
    if (view->screens[view->base]->observe) {
        view->screens[view->base]->observe(view);
    }
    if (view->screens[view->top]->observe) {
        view->screens[view->top]->observe(view);
    }
}

void view_advance(View *view, int64_t elapsed_us) {
    gr_motion_step(view->motion, elapsed_us * view_setting(view, SETTING_ANIMATION_SPEED) / 100);
}

static bool base_shows(const View *view) {
    return !covers(view, view->top);
}

static void update_screen(View *view, ScreenId id) {
    if (view->screens[id]->update) {
        view->screens[id]->update(view);
    }
}

void view_update(View *view, Rect window, int64_t ahead_us) {
    view->layout = layout_for(window.w, window.h);
    view->ahead_us = view->sim->paused ? 0 : ahead_us;
    view->loading = false;
    if (base_shows(view)) {
        update_screen(view, view->base);
    }
    update_screen(view, view->top);
    backdrop_update(view);
    transition_update(view);
    controls_update(view);
    effects_update(view);
    toast_update(view);
    banner_update(view);
}

const Records *view_records(const View *view) {
    static const Records none;
    return view->input->records ? view->input->records : &none;
}

bool view_report(View *view, RawInput *raw) {
    const ScreenView *screen = view->screens[view->base];
    return screen->report && screen->report(view, raw);
}

void view_draw(const View *view) {
    backdrop_draw(view);
    effects_draw(view, LAYER_SCENERY, LAYER_SCENERY);
    transition_push(view);
    if (base_shows(view)) {
        view->screens[view->base]->draw(view);
    }
    if (view->top != SCREEN_NONE) {
        view->screens[view->top]->draw(view);
    }
    if (!view->screens[view->input->screen]->draws_controls) {
        draw_controls(view);
    }
    transition_pop(view);
    effects_draw(view, LAYER_LIGHT, LAYER_WORDS);
    toast_draw(view);
    banner_draw(view);
}

static bool is_moving(const View *view, ScreenId screen) {
    return view->screens[screen]->is_moving && view->screens[screen]->is_moving(view);
}

int64_t view_idle_us(const View *view) {
    if (view->loading || (base_shows(view) && is_moving(view, view->base)) ||
        is_moving(view, view->top)) {
        return 0;
    }
    const int64_t idle_us = gr_motion_idle_us(view->motion);
    return idle_us == INT64_MAX ? idle_us
                                : idle_us * 100 / view_setting(view, SETTING_ANIMATION_SPEED);
}
