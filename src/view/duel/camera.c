#include "view/duel/camera.h"

#include "view/duel/build.h"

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

float camera_nearest(const Camera *camera) {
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

float camera_half_width(const Camera *camera, float y) {
    return (float)camera->frame.w / 2 / camera_scale(camera, y);
}
