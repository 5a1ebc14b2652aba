#include "screens/title/view.h"

#include "view/language.h"
#include "view/widgets.h"

#include <math.h>
#include <string.h>

enum { EASING_US = 220000 };

static bool lanes_agree(const Lane *a, const Lane *b) {
    return a->start.x == b->start.x && a->start.y == b->start.y && a->onward.x == b->onward.x &&
           a->onward.y == b->onward.y && a->distance == b->distance && a->height == b->height &&
           a->degrees == b->degrees;
}

static bool carousels_agree(const CarouselPose *a, const CarouselPose *b) {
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

static CarouselPose carousel_now(const View *view, const LaneAnimation *animation) {
    CarouselPose carousel = animation->to;
    if (gr_tween_is_active(view->motion, animation->easing)) {
        const double share = (double)gr_tween_sample(view->motion, animation->easing, 0);
        carousel.opacity = between(animation->from.opacity, animation->to.opacity, share);
        for (LaneId id = 0; id < LANE_COUNT; id++) {
            carousel.lanes[id] =
                lane_between(&animation->from.lanes[id], &animation->to.lanes[id], share);
        }
    }
    return carousel;
}

static CarouselPose animate_lanes(View *view) {
    LaneAnimation *animation = &title_view(view)->animation;
    CarouselPose wanted = {.opacity = (double)view_setting(view, SETTING_OPACITY) / MILLI};
    for (LaneId id = 0; id < LANE_COUNT; id++) {
        wanted.lanes[id] = title_lane(view->input, id, (double)view->ahead_us / TICK_US);
    }
    const bool eases = !view->context.still && !view_setting(view, SETTING_REDUCED_MOTION);
    if (animation->begun && eases && !carousels_agree(&wanted, &animation->to)) {
        animation->from = carousel_now(view, animation);
        gr_tween_def def = gr_tween_default();
        def.duration_us = EASING_US;
        def.easing = GR_EASE_OUT_CUBIC;
        gr_tween_replace(view->motion, &animation->easing, &def);
    }
    animation->begun = true;
    animation->to = wanted;
    return carousel_now(view, animation);
}

static bool is_of(const CardLift *lift, LaneId lane, int64_t card) {
    return lift->pick.found && lift->pick.lane == lane && lift->pick.card == card;
}

static CardLift *lift_for(View *view, CardPick pick) {
    CardLift *items = title_view(view)->lifts;
    CardLift *lowest = items;
    for (CardLift *lift = items; lift < items + LIFT_CAPACITY; lift++) {
        if (is_of(lift, pick.lane, pick.card)) {
            return lift;
        }
        lowest = lift->height.value < lowest->height.value ? lift : lowest;
    }
    gr_tween_cancel(view->motion, lowest->height.tween);
    *lowest = (CardLift){0};
    return lowest;
}

static void card_lifts_update(View *view) {
    const CardPick pick = title_pointed_card(view->input);
    CardLift *pointed = pick.opens ? lift_for(view, pick) : NULL;
    if (pointed) {
        if (pointed->height.value == 0 &&
            !gr_tween_is_active(view->motion, pointed->height.tween)) {
            audio_play(view->audio, SOUND_HOVER);
        }
        pointed->pick = pick;
    }
    for (int32_t i = 0; i < LIFT_CAPACITY; i++) {
        CardLift *lift = &title_view(view)->lifts[i];
        eased_to(view->motion, &lift->height, lift == pointed ? 1 : 0,
                 view->context.still ? 0 : BRISK_US, GR_EASE_OUT_CUBIC);
    }
}

static void card_lifts_stop(View *view) {
    for (int32_t i = 0; i < LIFT_CAPACITY; i++) {
        eased_set(view->motion, &title_view(view)->lifts[i].height, 0);
    }
}

static float card_lift_of(const View *view, LaneId lane, int64_t card) {
    for (int32_t i = 0; i < LIFT_CAPACITY; i++) {
        if (is_of(&title_view(view)->lifts[i], lane, card)) {
            return title_view(view)->lifts[i].height.value;
        }
    }
    return 0;
}

enum { CAPTION_WIDTH = 330, CAPTION_HEIGHT = 104, HEADING_HEIGHT = 34, HEADING_SIZE = 30 };

// In the shipped cards' own units, from their centre.
enum { CARD_HEIGHT = 700, NAME_SIZE = 56, NAME_SIZE_MIN = 6 };
static const Rect PLATE = {-150, 234, 300, 76};

// The shipped cards that open no mode.
static const struct {
    const char *file_name;
    const char *name;
} cast[] = {{"1-hero.svg", N_("Knight")},
            {"2-goblin.svg", N_("Goblin")},
            {"3-golem.svg", N_("Golem")},
            {"4-wraith.svg", N_("Wraith")}};

static const char *name_of(const char *file_name) {
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        if (strcmp(label_of("%s.svg", mode_words.names[mode]).text, file_name) == 0) {
            return mode_of(mode)->title;
        }
    }
    for (int32_t i = 0; i < COUNT_OF(cast); i++) {
        if (strcmp(cast[i].file_name, file_name) == 0) {
            return cast[i].name;
        }
    }
    return NULL;
}

// `pose` is that of the whole card, when it is `height` pixels high.
static void card_draw_name(const View *view, const char *file_name, int32_t height, Pose pose) {
    const Rect plate = {PLATE.x * height / CARD_HEIGHT, PLATE.y * height / CARD_HEIGHT,
                        PLATE.w * height / CARD_HEIGHT, PLATE.h * height / CARD_HEIGHT};
    const TextStyle style = {FACE_DISPLAY, NAME_SIZE * height / CARD_HEIGHT, .colour = CREAM};
    const char *name = name_of(file_name);
    if (name && style.size >= NAME_SIZE_MIN) {
        canvas_posed_text(view->canvas, plate, style, _(name), pose);
    }
}

static Rect clear_of_menu(const View *view, Rect box) {
    const Rect menu = rect_inset(title_layout(view->input).menu, -px(view, SPACE_MEDIUM));
    if (!view_setting(view, SETTING_OVERLAY) || area_is_empty(area_overlap(box, menu))) {
        return box;
    }
    return view->layout.portrait ? (Rect){box.x, menu.y - box.h, box.w, box.h}
                                 : (Rect){menu.x + menu.w, box.y, box.w, box.h};
}

// `foot` is the middle of the card's lower edge.
static void card_draw_caption(const View *view, ModeId mode, Vec foot, float fade) {
    const Rect room = rect_inset(view->layout.window, px(view, SPACE_MEDIUM));
    const Point centre = {(int32_t)foot.x,
                          (int32_t)foot.y + px(view, CAPTION_HEIGHT / 2 - SPACE_SMALL)};
    Rect box = rect_around(centre, px(view, CAPTION_WIDTH), px(view, CAPTION_HEIGHT));
    box.x = clamp_i32(box.x, room.x, room.x + room.w - box.w);
    box.y = clamp_i32(box.y, room.y, room.y + room.h - box.h);
    box = clear_of_menu(view, box);

    canvas_push(view->canvas, (Group){.fade = fade});
    Panel panel = panel_dialog(view);
    panel.edge = GOLD;
    canvas_panel(view->canvas, box, panel);
    Rect rest = rect_inset(box, px(view, SPACE_SMALL + SPACE_TINY));
    canvas_text(view->canvas, rect_cut_top(&rest, px(view, HEADING_HEIGHT), 0),
                display_style(view, HEADING_SIZE, GOLD, ALIGN_CENTRE), _(mode_of(mode)->title));
    TextStyle style = text_style(view, TEXT_SMALL, CREAM, ALIGN_CENTRE);
    style.wrap = true;
    canvas_text(view->canvas, rest, style, _(mode_of(mode)->caption));
    canvas_pop(view->canvas);
}

enum { ARRIVAL_US = 120000, GLOW_SIDE = 128 };

static const double LIFT_GROWTH = 0.09;
static const double LIFT_STRAIGHTENING = 0.45;

// In pixels.
typedef struct Card {
    Pose pose;
    double height;
    bool shipped;
} Card;

static Card card_of(const View *view, const CarouselPose *carousel, LaneId id, int64_t index,
                    float lift) {
    const Lane *lane = &carousel->lanes[id];
    const WorldPoint centre = world_to_pixels(view->layout.window, lane_centre(lane, index));
    const double rise = view_setting(view, SETTING_REDUCED_MOTION) ? 0 : (double)lift;
    const double lean = remainder(lane->degrees, 90);
    return (Card){
        .pose = {.at = {(float)centre.x, (float)centre.y},
                 .degrees = (float)(lean * LIFT_STRAIGHTENING * rise - lane->degrees),
                 .fade = (1 - (float)carousel->opacity) * (1 - lift),
                 .subpixel = true},
        .height =
            lane->height * world_pixels_per_unit(view->layout.window) * (1 + LIFT_GROWTH * rise),
        .shipped = title_view(view)->pictures.folders[id].shipped,
    };
}

// Under a pixel's difference is not worth scaling for.
static float growth(double shown, int32_t kept) {
    return fabs(shown - kept) < 1 ? 0 : (float)(shown / kept - 1);
}

// A picture that its card has had to wait for fades in.
static void update_arrivals(View *view, LaneId id, const Lane *lane) {
    const CardRange range = lane_pictures_range(view, id, lane, 0);
    for (int64_t index = range.first; index <= range.last; index++) {
        Picture *picture = lane_pictures_near(view, id, lane, index, 0);
        if (!picture || picture->file.cause[0]) {
            continue;
        }
        if (picture->key != 0 && picture->missed) {
            gr_tween_def def = gr_tween_default();
            def.duration_us = ARRIVAL_US;
            def.easing = GR_EASE_OUT_QUAD;
            gr_tween_replace(view->motion, &picture->arrival, &def);
        }
        picture->missed = picture->key == 0;
    }
}

static float arrival_of(const View *view, const Picture *picture) {
    return !view_is_frozen(view) && gr_tween_is_active(view->motion, picture->arrival)
               ? gr_tween_sample(view->motion, picture->arrival, 0)
               : 1;
}

static void draw_card(const View *view, Card card, const Picture *picture) {
    const int32_t height = lane_pictures_height(view);
    card.pose.grow.x = card.pose.grow.y = growth(card.height, height);
    if (picture->file.cause[0]) {
        canvas_art(view->canvas, "title/blank_card", height, height, card.pose);
        return;
    }
    if (picture->key == 0) {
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

static void draw_halo(const View *view, Card card, float lift) {
    const float across = (float)card.height * 1.7f / GLOW_SIDE;
    card.pose.grow = (Vec){across * 0.8f - 1, across - 1};
    card.pose.fade = 1 - lift;
    card.pose.tint = GOLD;
    draw_glow(view, GLOW_SIDE, card.pose);
}

// All but those that are lifted.
static void cards_draw(const View *view, const CarouselPose *carousel) {
    for (LaneId id = 0; id < LANE_COUNT; id++) {
        const Lane *lane = &carousel->lanes[id];
        const CardRange range = lane_pictures_range(view, id, lane, 0);
        for (int64_t index = range.first; index <= range.last; index++) {
            const Picture *picture = lane_pictures_near(view, id, lane, index, 0);
            if (picture && card_lift_of(view, id, index) <= 0) {
                draw_card(view, card_of(view, carousel, id, index, 0), picture);
            }
        }
    }
}

static void cards_draw_lifted(const View *view, const CarouselPose *carousel) {
    for (int32_t i = 0; i < LIFT_CAPACITY; i++) {
        const CardLift *lift = &title_view(view)->lifts[i];
        const LaneId id = lift->pick.lane;
        const Picture *picture =
            lane_pictures_near(view, id, &carousel->lanes[id], lift->pick.card, 1);
        if (picture && lift->height.value > 0) {
            const Card card = card_of(view, carousel, id, lift->pick.card, lift->height.value);
            draw_halo(view, card, lift->height.value);
            draw_card(view, card, picture);
        }
    }
}

static void cards_draw_captions(const View *view, const CarouselPose *carousel) {
    for (int32_t i = 0; i < LIFT_CAPACITY; i++) {
        const CardLift *lift = &title_view(view)->lifts[i];
        if (lift->height.value > 0) {
            const Card card = card_of(view, carousel, lift->pick.lane, lift->pick.card, 1);
            card_draw_caption(view, lift->pick.mode,
                              (Vec){card.pose.at.x, card.pose.at.y + (float)card.height / 2},
                              1 - lift->height.value);
        }
    }
}

enum { SHADE_REACH = 200 };

static void leave(View *view) {
    lane_pictures_release(view);
    card_lifts_stop(view);
    title_view(view)->animation.begun = false;
}

// The cards sink into the night behind the logo and the menu.
static void draw_shading(const View *view, TitleLayout places) {
    const Rect window = view->layout.window;
    const int32_t reach = px(view, SHADE_REACH);
    if (!view->layout.portrait && view_setting(view, SETTING_HIGH_CONTRAST)) {
        canvas_fill(view->canvas, (Rect){0, 0, places.logo.x + places.logo.w, window.h}, BLACK);
        return;
    }
    if (!view->layout.portrait) {
        canvas_gradient(view->canvas, "title/shade",
                        (Rect){0, 0, places.menu.x + places.menu.w + reach, window.h});
        return;
    }
    const Colour dark = colour_with_opacity(NIGHT, 0.88f);
    const Colour clear = colour_with_opacity(NIGHT, 0);
    const int32_t top = places.logo.y + places.logo.h * 2 / 3;
    const int32_t bottom = places.menu.y + reach / 4;
    canvas_fill(view->canvas, (Rect){0, 0, window.w, top}, dark);
    canvas_panel(view->canvas, (Rect){0, top, window.w, reach * 2 / 3},
                 (Panel){.top = dark, .bottom = clear});
    canvas_panel(view->canvas, (Rect){0, bottom - reach * 2 / 3, window.w, reach * 2 / 3},
                 (Panel){.top = clear, .bottom = dark});
    canvas_fill(view->canvas, (Rect){0, bottom, window.w, window.h - bottom}, dark);
}

static void update(View *view) {
    CarouselPose *carousel = &title_view(view)->carousel;
    *carousel = animate_lanes(view);
    lane_pictures_update(view, carousel);
    card_lifts_update(view);
    for (LaneId id = 0; id < LANE_COUNT; id++) {
        update_arrivals(view, id, &carousel->lanes[id]);
    }
}

static void draw(const View *view) {
    const CarouselPose *carousel = &title_view(view)->carousel;
    cards_draw(view, carousel);
    cards_draw_lifted(view, carousel);
    if (view_setting(view, SETTING_OVERLAY) && view->top == SCREEN_NONE) {
        const TitleLayout places = title_layout(view->input);
        draw_shading(view, places);
        canvas_art(view->canvas, "logo", places.logo.w, places.logo.h,
                   (Pose){.at = rect_middle(places.logo)});
    }
    if (view->top == SCREEN_NONE) {
        draw_controls(view);
    }
    cards_draw_captions(view, carousel);
}

static bool is_moving(const View *view) {
    return title_lanes_are_moving(view->input) || title_view(view)->pictures.loading;
}

const ScreenView title_screen_view = {
    .state_size = sizeof(TitleView),
    .update = update,
    .report = title_report_cards,
    .leave = leave,
    .draw = draw,
    .is_moving = is_moving,
    .draws_controls = true,
};
