#include "view/banner.h"

#include "view/view.h"

#include <stdio.h>
#include <string.h>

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
        timer.delay_us = topic == BANNER_WARNING ? WARNING_US : NOTICE_US;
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

void banner_draw(View *view) {
    Banner *banner = &view->banner;
    const bool wanted = choose_topic(view);
    eased_to(view->motion, &banner->drop, wanted ? 1 : 0, view->context.still ? 0 : QUICK_US,
             GR_EASE_OUT_QUAD);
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
