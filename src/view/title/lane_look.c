#include "view/title/lane_look.h"

#include "view/view.h"

#include <math.h>

enum { EASING_US = 220000 };

static bool lanes_agree(const Lane *a, const Lane *b) {
    return a->start.x == b->start.x && a->start.y == b->start.y && a->onward.x == b->onward.x &&
           a->onward.y == b->onward.y && a->distance == b->distance && a->height == b->height &&
           a->degrees == b->degrees;
}

static bool reels_agree(const Reel *a, const Reel *b) {
    return a->opacity == b->opacity && lanes_agree(&a->lanes[LANE_GAME], &b->lanes[LANE_GAME]) &&
           lanes_agree(&a->lanes[LANE_MEMBER], &b->lanes[LANE_MEMBER]);
}

static double between(double from, double to, double share) {
    return from + (to - from) * share;
}

static double shorter_way_round(double from, double to, double share, double turn) {
    return from + remainder(to - from, turn) * share;
}

// What has passed is never eased: no setting makes that jump.
static Lane lane_between(const Lane *from, const Lane *to, double share) {
    const double heading =
        shorter_way_round(atan2(from->onward.y, from->onward.x), atan2(to->onward.y, to->onward.x),
                          share, (double)FULL_TURN);
    return (Lane){
        .start = {between(from->start.x, to->start.x, share),
                  between(from->start.y, to->start.y, share)},
        .onward = {cos(heading), sin(heading)},
        .distance = between(from->distance, to->distance, share),
        .passed = to->passed,
        .height = between(from->height, to->height, share),
        .degrees = shorter_way_round(from->degrees, to->degrees, share, 360),
    };
}

static Reel reel_now(const View *view, const LaneLook *look) {
    Reel reel = look->to;
    if (gr_tween_is_active(view->motion, look->easing)) {
        const double share = (double)gr_tween_sample(view->motion, look->easing, 0);
        reel.opacity = between(look->from.opacity, look->to.opacity, share);
        for (LaneId id = 0; id < LANE_COUNT; id++) {
            reel.lanes[id] = lane_between(&look->from.lanes[id], &look->to.lanes[id], share);
        }
    }
    return reel;
}

Reel lane_look(View *view) {
    LaneLook *look = &view->title.look;
    Reel wanted = {.opacity = (double)view_setting(view, SETTING_OPACITY) / MILLI};
    for (LaneId id = 0; id < LANE_COUNT; id++) {
        wanted.lanes[id] = title_lane(view->input, id, (double)view->ahead_us / TICK_US);
    }
    const bool eases = !view->context.still && !view_setting(view, SETTING_REDUCED_MOTION);
    if (look->begun && eases && !reels_agree(&wanted, &look->to)) {
        look->from = reel_now(view, look);
        gr_tween_def def = gr_tween_default();
        def.duration_us = EASING_US;
        def.easing = GR_EASE_OUT_CUBIC;
        gr_tween_replace(view->motion, &look->easing, &def);
    }
    look->begun = true;
    look->to = wanted;
    return reel_now(view, look);
}
