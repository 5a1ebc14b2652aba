#include "view/title/cards.h"

#include "view/title/card_words.h"
#include "view/view.h"

#include <math.h>

enum { ARRIVAL_US = 120000, GLOW_SIDE = 128 };

static const double LIFT_GROWTH = 0.09;
static const double LIFT_STRAIGHTENING = 0.45;

// In pixels.
typedef struct Card {
    Pose pose;
    double height;
    bool shipped;
} Card;

static Card card_of(const View *view, const Reel *reel, LaneId id, int64_t index, float lift) {
    const Lane *lane = &reel->lanes[id];
    const WorldPoint centre = world_to_pixels(view->layout.window, lane_centre(lane, index));
    const double rise = view_setting(view, SETTING_REDUCED_MOTION) ? 0 : (double)lift;
    const double lean = remainder(lane->degrees, 90);
    return (Card){
        .pose = {.at = {(float)centre.x, (float)centre.y},
                 .degrees = (float)(lean * LIFT_STRAIGHTENING * rise - lane->degrees),
                 .fade = (1 - (float)reel->opacity) * (1 - lift),
                 .subpixel = true},
        .height =
            lane->height * world_pixels_per_unit(view->layout.window) * (1 + LIFT_GROWTH * rise),
        .shipped = view->title.pictures.shipped[id],
    };
}

// Under a pixel's difference is not worth scaling for.
static float growth(double shown, int32_t kept) {
    return fabs(shown - kept) < 1 ? 0 : (float)(shown / kept - 1);
}

// A picture that its card has had to wait for fades in.
static float arrival_of(View *view, Picture *picture) {
    if (picture->missed) {
        gr_tween_def def = gr_tween_default();
        def.duration_us = view->context.still ? 0 : ARRIVAL_US;
        def.easing = GR_EASE_OUT_QUAD;
        gr_tween_replace(view->motion, &picture->arrival, &def);
        picture->missed = false;
    }
    return gr_tween_is_active(view->motion, picture->arrival)
               ? gr_tween_sample(view->motion, picture->arrival, 0)
               : 1;
}

static void draw_card(View *view, Card card, Picture *picture) {
    const int32_t height = lane_pictures_height(view);
    card.pose.grow.x = card.pose.grow.y = growth(card.height, height);
    if (picture->file.cause[0]) {
        canvas_art(view->canvas, "title/blank_card", height, height, card.pose);
        return;
    }
    if (picture->key == 0) {
        picture->missed = true;
        return;
    }
    const TrimmedImage *trimmed = &picture->file.trimmed;
    card.pose.fade = 1 - (1 - card.pose.fade) * arrival_of(view, picture);
    Pose pose = card.pose;
    pose.grow = (Vec){growth(card.height * picture->file.aspect, trimmed->size.x),
                      growth(card.height, trimmed->size.y)};
    canvas_image(view->canvas, trimmed, picture->key, pose);
    if (card.shipped) {
        card_draw_name(view, picture->name, height, card.pose);
    }
}

static void draw_halo(View *view, Card card, float lift) {
    const float across = (float)card.height * 1.7f / GLOW_SIDE;
    card.pose.grow = (Vec){across * 0.8f - 1, across - 1};
    card.pose.fade = 1 - lift;
    card.pose.tint = GOLD;
    draw_glow(view, GLOW_SIDE, card.pose);
}

void cards_draw(View *view, const Reel *reel) {
    for (LaneId id = 0; id < LANE_COUNT; id++) {
        const Lane *lane = &reel->lanes[id];
        const CardRange range = lane_pictures_range(view, id, lane, 0);
        for (int64_t index = range.first; index <= range.last; index++) {
            Picture *picture = lane_pictures_near(view, id, lane, index, 0);
            if (picture && card_lift_of(view, id, index) <= 0) {
                draw_card(view, card_of(view, reel, id, index, 0), picture);
            }
        }
    }
}

void cards_draw_lifted(View *view, const Reel *reel) {
    for (int32_t i = 0; i < LIFT_CAPACITY; i++) {
        const CardLift *lift = &view->title.lifts.items[i];
        const LaneId id = lift->pick.lane;
        Picture *picture = lane_pictures_near(view, id, &reel->lanes[id], lift->pick.card, 1);
        if (picture && lift->height.value > 0) {
            const Card card = card_of(view, reel, id, lift->pick.card, lift->height.value);
            draw_halo(view, card, lift->height.value);
            draw_card(view, card, picture);
        }
    }
}

void cards_draw_captions(View *view, const Reel *reel) {
    for (int32_t i = 0; i < LIFT_CAPACITY; i++) {
        const CardLift *lift = &view->title.lifts.items[i];
        if (lift->height.value > 0) {
            const Card card = card_of(view, reel, lift->pick.lane, lift->pick.card, 1);
            card_draw_caption(view, lift->pick.mode,
                              (Vec){card.pose.at.x, card.pose.at.y + (float)card.height / 2},
                              1 - lift->height.value);
        }
    }
}
