#include "screens/shared/arena/scenery.h"

#include "view/widgets.h"

#include <stdio.h>
#include <string.h>

static const float DISTANCE = 13.0f;
static const float HEIGHT = 4.2f;
static const float NEUTRAL_FOV = 50.0f; // has a zoom of 1
static const float UNITS_ACROSS = 6.2f; // the least that a frame shows at that zoom
static const float UNITS_DOWN = 4.8f;
static const float FLOOR_SHARE = 0.81f; // how far down the frame the focus is
static const float MARGIN = 1.9f;       // kept beyond each fighter
static const float HERO_SPARE = 0.4f;   // of that, which the hero can do without
static const float WIND_UP = 0.65f;     // more than that, for a monster to draw its weapon back
static const float FULL_TURN_RATE = 6.0f;

enum { PAN_US = 700000, FOV_US = 600000, LEAN_US = 220000 };

static float zoom_of(float fov) {
    return tanf(NEUTRAL_FOV / 2 * RADIANS_PER_DEGREE) / tanf(fov / 2 * RADIANS_PER_DEGREE);
}

static float wanted_fov(const Sim *sim) {
    static const SettingId by_gait[] = {SETTING_FOV_WALK, SETTING_FOV_RUN, SETTING_FOV_SPRINT};
    const Fighter *hero = &sim->arena.fighters[SIDE_HERO];

    return in_units(sim->settings.values[by_gait[hero->pace]]);
}

// The inside of the turn is to one side of the facing, and only its share along x can be seen.
static float wanted_lean(const Sim *sim) {
    const Fighter *hero = &sim->arena.fighters[SIDE_HERO];
    const float sharpness = clamp_float((float)hero->turn_rate / FULL_TURN_RATE, -1, 1);
    const float across = clamp_float(-2 * sinf((float)hero->facing * RADIANS_PER_DEGREE), -1, 1);
    return in_units(sim->settings.values[SETTING_LEAN]) * sharpness * across;
}

static void ease(const CameraRig *rig, gr_motion *motion, Eased *eased, float to, int64_t time_us) {
    if (!rig->placed) {
        eased->value = to;
    }
    eased_to(motion, eased, to, time_us, GR_EASE_OUT_CUBIC);
}

Camera camera_follow(CameraRig *rig, gr_motion *motion, const Sim *sim, Rect frame) {
    const MonsterRow *monster = sim->arena.monster;
    const float bulk = monster ? build_of((int32_t)monster->look)->setback + WIND_UP : 0;
    const Vec hero =
        vec_add(spot_in_units(sim->arena.fighters[SIDE_HERO].position), (Vec){HERO_SPARE, 0});
    const Vec foe = vec_add(spot_in_units(sim->arena.fighters[SIDE_FOE].position), (Vec){bulk, 0});
    const float unit = fminf((float)frame.w / UNITS_ACROSS, (float)frame.h / UNITS_DOWN);
    // Measured at a walk, so that pulling back never undoes the widening of a run.
    const float room =
        (float)frame.w / unit / zoom_of(in_units(sim->settings.values[SETTING_FOV_WALK]));
    // The yard's dummy may be left behind; a monster may not.
    const float fit = clamp_float(room / (fabsf(foe.x - hero.x) + 2 * MARGIN),
                                  sim->arena.sparring ? 0.8f : 0.1f, 1);
    const float slack = fmaxf(room / fit / 2 - MARGIN, 0);

    ease(rig, motion, &rig->x, hero.x + clamp_float((foe.x - hero.x) / 2, -slack, slack), PAN_US);
    ease(rig, motion, &rig->y, 0.7f * hero.y, PAN_US);
    ease(rig, motion, &rig->fit, fit, PAN_US);
    ease(rig, motion, &rig->fov, wanted_fov(sim), FOV_US);
    ease(rig, motion, &rig->lean, wanted_lean(sim), LEAN_US);
    rig->placed = true;

    // It swings a little to the inside of a turn, as the hero leans there.
    const float swing = sim->settings.values[SETTING_REDUCED_MOTION] ? 0 : rig->lean.value / 60;
    return (Camera){frame,
                    unit,
                    zoom_of(rig->fov.value) * rig->fit.value,
                    {rig->x.value + swing, rig->y.value}};
}

void camera_stop(CameraRig *rig, gr_motion *motion) {
    const gr_tween tweens[] = {rig->x.tween, rig->y.tween, rig->fov.tween, rig->fit.tween,
                               rig->lean.tween};
    for (int32_t i = 0; i < COUNT_OF(tweens); i++) {
        gr_tween_cancel(motion, tweens[i]);
    }
    rig->placed = false;
}

// The nearest depth that can be projected.
static float camera_nearest(const Camera *camera) {
    return camera->focus.y - 0.85f * DISTANCE;
}

float camera_scale(const Camera *camera, float y) {
    const float depth = DISTANCE + fmaxf(y, camera_nearest(camera)) - camera->focus.y;
    return camera->unit * camera->zoom * DISTANCE / depth;
}

Vec camera_see(const Camera *camera, Vec spot, float height) {
    const Rect frame = camera->frame;
    const float scale = camera_scale(camera, spot.y);
    const float horizon =
        (float)frame.y + FLOOR_SHARE * (float)frame.h - HEIGHT * camera->unit * camera->zoom;
    return (Vec){rect_middle(frame).x + (spot.x - camera->focus.x) * scale,
                 horizon + (HEIGHT - height) * scale};
}

// How far to either side of the focus can be seen at that depth.
static float camera_half_width(const Camera *camera, float y) {
    return (float)camera->frame.w / 2 / camera_scale(camera, y);
}

static const float WALL_GAP = 1.1f; // between the wall and the farthest that a fighter can go
static const float WALL_HEIGHT = 0.56f;
static const float BAY = 6.6f;         // from one pillar to the next
static const float BRAZIER_GAP = 0.9f; // a brazier stands this far to each side of a pillar
static const float STONE_WIDTH = 1.15f;
static const float STONE_DEPTH = 0.72f;
#define MORTAR COLOUR(0x1a1440)

enum { STAR_COUNT = 46, STRIPS_IN_A_STONE = 4 };

// Each monster is met in a light of its own.
typedef struct Palette {
    Colour zenith;
    Colour horizon;
    Colour moon; // this and the next multiply the art
    Colour hills;
    Colour wall;
    Colour floor; // in full moonlight
} Palette;

static Palette palette_of(const MonsterRow *monster) {
    switch (monster ? monster->look : LOOK_DUMMY) {
    case LOOK_SKELETON:
        return (Palette){COLOUR(0x080f2e), COLOUR(0x3a68b0), COLOUR(0xd8e8ff),
                         COLOUR(0x80d8ff), COLOUR(0x30447e), COLOUR(0x6484c0)};
    case LOOK_GOLEM:
        return (Palette){COLOUR(0x2a1238), COLOUR(0xe8884a), COLOUR(0xffd8a0),
                         COLOUR(0xffc078), COLOUR(0x63425c), COLOUR(0xa88478)};
    case LOOK_WRAITH:
        return (Palette){COLOUR(0x06161e), COLOUR(0x2f8c78), COLOUR(0xc4ffdc),
                         COLOUR(0x58e890), COLOUR(0x28505a), COLOUR(0x548c90)};
    case LOOK_DRAGON_KNIGHT:
        return (Palette){COLOUR(0x1a0612), COLOUR(0xc0342c), COLOUR(0xff9070),
                         COLOUR(0xff6858), COLOUR(0x582a42), COLOUR(0x8c5a68)};
    default:
        return (Palette){COLOUR(0x120e30), COLOUR(0x7c3f88), COLOUR(0xffffff),
                         COLOUR(0xffffff), COLOUR(0x3d347a), COLOUR(0x7068b4)};
    }
}

typedef struct Set {
    Canvas *canvas;
    const Scenery *scenery;
    const Camera *camera;
    Vec bounds;
    float wall_y;
    float detail;
    Palette palette;
} Set;

// The whole multiples of some spacing that can be seen.
typedef struct Range {
    int32_t first;
    int32_t last;
} Range;

Scenery scenery_load(Assets assets, Errors *errors) {
    static const char *const names[PROP_COUNT] = {"moon", "hills", "pillar", "brazier", "flame"};
    Scenery scenery = {.place = ""};
    for (Prop prop = 0; prop < PROP_COUNT; prop++) {
        scenery.props[prop] = cutout_load(assets, "arena", names[prop], errors);
    }
    return scenery;
}

static void load_place(Scenery *scenery, const View *view) {
    const MonsterRow *monster = view->sim->arena.monster;
    if (!monster || strcmp(monster->arena, scenery->place) == 0) {
        return;
    }
    snprintf(scenery->place, sizeof scenery->place, "%s", monster->arena);
    const Label folder = label_of("arena/%s", scenery->place);
    Errors *errors = canvas_errors(view->canvas);
    scenery->ground = cutout_load(view->context.assets, folder.text, "ground", errors);
    scenery->landmark = cutout_load(view->context.assets, folder.text, "landmark", errors);
    scenery->litter = cutout_load(view->context.assets, folder.text, "litter", errors);
}

// The far picture reaches down to where the ground surely covers it.
static Point far_box(Rect frame) {
    return (Point){frame.w, max_i32(frame.h * 9 / 10, frame.w * 9 / 16 + 1)};
}

static Point ground_box(Rect frame) {
    return (Point){max_i32(frame.w, frame.h), max_i32(frame.w, frame.h)};
}

void scenery_follow(Scenery *scenery, View *view, Rect frame) {
    load_place(scenery, view);
    const bool shows = cutout_exists(&scenery->ground);
    const Label far = label_of("scenery/%s", scenery->place);
    slow_art_update(view, &scenery->far_art,
                    (SlowArtDef){shows ? far.text : NULL, PICTURE_SCENERY, far_box(frame),
                                 .fade_us = BRISK_US});
    slow_art_update(view, &scenery->ground_art,
                    (SlowArtDef){shows ? scenery->ground.art : NULL, PICTURE_WHOLE,
                                 ground_box(frame), .fade_us = BRISK_US});
}

void scenery_free(Scenery *scenery, View *view) {
    slow_art_free(view, &scenery->far_art);
    slow_art_free(view, &scenery->ground_art);
}

static Range range_seen(const Set *set, float y, float spacing) {
    const float half = camera_half_width(set->camera, y);
    return (Range){(int32_t)floorf((set->camera->focus.x - half) / spacing) - 1,
                   (int32_t)ceilf((set->camera->focus.x + half) / spacing)};
}

// From 0 to 1, and always the same for the same stone.
static float grain(int32_t row, int32_t column) {
    Random random = {(uint64_t)(uint32_t)row << 32 | (uint32_t)column};
    return random_share(&random);
}

static void draw_sky(const Set *set, int32_t skyline) {
    const Rect frame = set->camera->frame;
    const Rect sky = {frame.x, frame.y, frame.w, frame.h * 4 / 5};
    canvas_fill(set->canvas, frame, MORTAR);
    canvas_panel(set->canvas, sky,
                 (Panel){.top = set->palette.zenith, .bottom = set->palette.horizon});
    for (int32_t i = 0; i < STAR_COUNT; i++) {
        const int32_t side = max_i32(1, (int32_t)(set->detail * (i % 5 == 0 ? 13.0f : 7.0f)));
        const Vec star = {(float)sky.x + grain(i, 0) * (float)sky.w,
                          (float)sky.y + lerp(0.26f, 0.62f, grain(i, 1)) * (float)sky.h};
        canvas_art(set->canvas, "backdrop/star", side, side,
                   (Pose){.at = star, .fade = 0.7f * grain(i, 2)});
    }
    const Vec moon = {rect_middle(sky).x, (float)sky.y + 0.39f * (float)sky.h};
    cutout_draw(set->canvas, &set->scenery->props[PROP_MOON], set->detail, set->detail,
                (Pose){.at = moon, .tint = set->palette.moon});

    const Cutout *hills = &set->scenery->props[PROP_HILLS];
    const float detail = 0.62f * set->detail;
    const float width = floorf((float)hills->box.w * detail) - 2;
    const float slide = (0.12f * set->camera->focus.x + 0.6f) * set->camera->unit;
    for (int32_t i = -1; width > 0 && (float)(i - 1) * width < (float)frame.w; i++) {
        const Vec corner = {(float)frame.x + (float)i * width - roundf(fmodf(slide, width)),
                            (float)skyline};
        cutout_draw(set->canvas, hills, detail, detail,
                    (Pose){.at = corner, .tint = set->palette.hills});
    }
}

// Part of the wall's face, from `low` to `high` above the floor.
static Rect wall_block(const Set *set, float left, float right, float low, float high) {
    return rect_spanning(camera_see(set->camera, (Vec){left, set->wall_y}, high),
                         camera_see(set->camera, (Vec){right, set->wall_y}, low));
}

// How much of the nearest brazier's light reaches a spot.
static float firelight(const Set *set, Vec spot) {
    const float from_pillar = fabsf(remainderf(spot.x - BAY / 2, BAY));
    const float distance = hypotf(from_pillar - BRAZIER_GAP, 0.8f * (set->wall_y - spot.y));
    return clamp_unit(1 - distance / 2.1f);
}

static void draw_wall(const Set *set) {
    enum { COURSES = 3 }; // the top one is the battlements
    const float width = 0.58f;
    const float height = WALL_HEIGHT / 2;
    const Range range = range_seen(set, set->wall_y, width);
    for (int32_t course = 0; course < COURSES; course++) {
        for (int32_t i = range.first; i <= range.last; i++) {
            if (course == COURSES - 1 && i % 2 == 0) {
                continue;
            }
            const float x = ((float)i + (course == 1 ? 0 : 0.5f)) * width;
            Rect block =
                wall_block(set, x, x + width, (float)course * height, (float)(course + 1) * height);
            const Colour cold = colour_mix(set->palette.wall, MORTAR, 0.5f * grain(course, i));
            const Colour stone =
                colour_mix(cold, FLAME, 0.24f * firelight(set, (Vec){x + width / 2, set->wall_y}));
            canvas_fill(set->canvas, block, MORTAR);
            block = rect_inset(block, max_i32(1, block.h / 24));
            canvas_fill(set->canvas, block, stone);
            block.h = max_i32(1, block.h / 9);
            canvas_fill(set->canvas, block, colour_mix(stone, MIST, 0.12f * (float)(course + 1)));
        }
    }
}

static Colour flagstone_colour(const Set *set, Vec middle, float tone) {
    const bool inside = fabsf(middle.x) < set->bounds.x + 0.6f && middle.y > -set->bounds.y - 0.6f;
    const float moonlight = clamp_unit(1 - hypotf((middle.x - set->camera->focus.x) / 5.5f,
                                                  (middle.y - set->camera->focus.y) / 3.6f));
    const Colour lit = colour_mix(colour_mix(set->palette.wall, MORTAR, 0.5f), set->palette.floor,
                                  (inside ? 0.8f : 0.35f) * moonlight + 0.17f * tone);
    return colour_mix(lit, FLAME, 0.3f * firelight(set, middle));
}

// Its sides slope, so it is filled in a few strips, and the joint covers their steps.
static void draw_flagstone(const Set *set, Vec far_left, float tone) {
    const Camera *camera = set->camera;
    const float strip_depth = STONE_DEPTH / STRIPS_IN_A_STONE;
    const Colour colour =
        flagstone_colour(set, vec_add(far_left, (Vec){STONE_WIDTH / 2, -STONE_DEPTH / 2}), tone);
    for (int32_t i = 0; i < STRIPS_IN_A_STONE; i++) {
        const float y = far_left.y - (float)i * strip_depth;
        const float middle = y - strip_depth / 2;
        const Vec top = {camera_see(camera, (Vec){far_left.x, middle}, 0).x,
                         camera_see(camera, (Vec){0, y}, 0).y};
        const Vec bottom = {camera_see(camera, (Vec){far_left.x + STONE_WIDTH, middle}, 0).x,
                            camera_see(camera, (Vec){0, y - strip_depth}, 0).y};
        canvas_fill(set->canvas, rect_spanning(top, bottom),
                    colour_mix(colour, i == 0 ? MIST : MORTAR, i == 0 ? 0.07f : 0.03f * (float)i));
    }
    canvas_line(set->canvas, camera_see(camera, far_left, 0),
                camera_see(camera, (Vec){far_left.x, far_left.y - STONE_DEPTH}, 0),
                0.03f * camera_scale(camera, far_left.y), colour_mix(colour, MORTAR, 0.7f));
}

static void draw_floor(const Set *set) {
    const Camera *camera = set->camera;
    const Rect frame = camera->frame;
    for (int32_t row = 0;; row++) {
        const float y = set->wall_y - (float)row * STONE_DEPTH;
        const int32_t top = (int32_t)lroundf(camera_see(camera, (Vec){0, y}, 0).y);
        if (top >= frame.y + frame.h || y < camera_nearest(camera)) {
            return;
        }
        const Range range = range_seen(set, y, STONE_WIDTH);
        for (int32_t i = range.first; i <= range.last; i++) {
            const float x = ((float)i + 0.5f * (float)(row % 2)) * STONE_WIDTH;
            draw_flagstone(set, (Vec){x, y}, grain(row, i));
        }
        const int32_t joint = max_i32(1, (int32_t)(0.022f * camera_scale(camera, y)));
        canvas_fill(set->canvas, (Rect){frame.x, top, frame.w, row == 0 ? 4 * joint : joint},
                    colour_with_opacity(MORTAR, 0.65f));
    }
}

static void draw_prop(const Set *set, Prop prop, float x, float height, Pose pose) {
    const Vec spot = {x, set->wall_y - 0.25f};
    pose.at = camera_see(set->camera, spot, height);
    pose.subpixel = true;
    cutout_draw(set->canvas, &set->scenery->props[prop], 0.85f * set->detail,
                camera_scale(set->camera, spot.y) / ART_PER_UNIT, pose);
}

static void draw_brazier(const Set *set, float x, float seconds) {
    const float flicker = sinf(9 * seconds + x) * sinf(5.3f * seconds + 2 * x);
    draw_prop(set, PROP_FLAME, x, 0.72f,
              (Pose){.grow = {-0.08f * flicker, 0.14f * flicker},
                     .degrees = 6 * sinf(3.7f * seconds + x)});
    draw_prop(set, PROP_BRAZIER, x, 0, (Pose){0});
}

static void draw_bays(const Set *set, float seconds) {
    const Range range = range_seen(set, set->wall_y, BAY);
    for (int32_t i = range.first; i <= range.last; i++) {
        const float x = ((float)i + 0.5f) * BAY;
        draw_prop(set, PROP_PILLAR, x, 0, (Pose){.mirror = i % 2 != 0});
        draw_brazier(set, x - BRAZIER_GAP, seconds);
        draw_brazier(set, x + BRAZIER_GAP, seconds);
    }
}

// Along one depth, each a little out of its place and of a size of its own.
static void scatter(const Set *set, const Cutout *cutout, int32_t row, float y, float spacing) {
    const Range range = range_seen(set, y, spacing);
    for (int32_t i = range.first; i <= range.last; i++) {
        const Vec spot = {((float)i + 0.3f + 0.5f * grain(row, i)) * spacing,
                          y + 0.4f * grain(i, row)};
        const float size = lerp(0.7f, 1.05f, grain(row + 1, i));
        cutout_draw(set->canvas, cutout, set->detail,
                    size * camera_scale(set->camera, spot.y) / ART_PER_UNIT,
                    (Pose){.at = camera_see(set->camera, spot, 0),
                           .mirror = (i + row) % 2 != 0,
                           .subpixel = true});
    }
}

// The region's picture is far away, and the ground's keeps its size. What stands on it gives depth.
static void draw_place(const Set *set) {
    enum { LITTER_ROWS = 5 };
    const Scenery *scenery = set->scenery;
    const Rect frame = set->camera->frame;
    const Vec skyline = {rect_middle(frame).x,
                         camera_see(set->camera, (Vec){0, set->wall_y}, 0.3f).y};
    const int32_t middle = frame.y + frame.h * 9 / 10 - far_box(frame).y / 2;
    if (!scenery->ground_art.shown.key || scenery->ground_art.veil > 0) {
        canvas_fill(set->canvas, frame, MORTAR);
    }
    slow_art_draw(set->canvas, &scenery->far_art, far_box(frame),
                  (Pose){.at = {skyline.x, (float)middle}});
    slow_art_draw(set->canvas, &scenery->ground_art, ground_box(frame),
                  (Pose){.at = skyline, .pivot = {0, -0.47f}});
    scatter(set, &scenery->landmark, LITTER_ROWS, set->wall_y - 0.5f, 3.9f);
    for (int32_t row = 0; row < LITTER_ROWS; row++) {
        scatter(set, &scenery->litter, row,
                lerp(set->bounds.y, -set->bounds.y - 1, (float)row / (LITTER_ROWS - 1)), 2.3f);
    }
}

void scenery_draw(const View *view, const Scenery *scenery, const Camera *camera, float seconds) {
    const Vec bounds = spot_in_units(view->sim->arena.bounds);
    const Set set = {view->canvas,
                     scenery,
                     camera,
                     bounds,
                     bounds.y + WALL_GAP,
                     camera->unit / ART_PER_UNIT,
                     palette_of(view->sim->arena.monster)};
    if (view_setting(view, SETTING_HIGH_CONTRAST)) {
        canvas_fill(view->canvas, camera->frame, NIGHT);
        draw_floor(&set);
        return;
    }
    if (cutout_exists(&scenery->ground)) {
        draw_place(&set);
        return;
    }
    draw_sky(&set, (int32_t)camera_see(camera, (Vec){0, set.wall_y}, WALL_HEIGHT / 2).y);
    draw_wall(&set);
    draw_floor(&set);
    draw_bays(&set, view_setting(view, SETTING_REDUCED_MOTION) ? 0 : seconds);
}
