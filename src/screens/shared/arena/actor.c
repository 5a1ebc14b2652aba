#include "screens/shared/arena/actor.h"

#include "gfx/vec.h"
#include "platform/files.h"

#include <stdlib.h>
#include <string.h>

static Path path_of(const ClipCache *clips, const CachedClip *known) {
    char name[sizeof known->name + sizeof "clips/.clip"];
    snprintf(name, sizeof name, "clips/%s.clip", known->name);
    return asset_path(clips->assets, name);
}

static void read_clip(ClipCache *clips, CachedClip *known) {
    const Path path = path_of(clips, known);
    known->stamp = system_file_info(path.text).stamp;
    Clip clip;
    if (clip_read(path.text, &channel_words, &clip, &clips->errors)) {
        clip_free(&known->clip);
        known->clip = clip;
    }
}

static CachedClip *make_room(ClipCache *clips) {
    if (clips->count < CLIP_CACHE_CAPACITY) {
        return &clips->known[clips->count++];
    }
    CachedClip *known = &clips->known[clips->oldest];
    clips->oldest = (clips->oldest + 1) % CLIP_CACHE_CAPACITY;
    clip_free(&known->clip);
    return known;
}

static CachedClip *look_up(ClipCache *clips, const char *name) {
    for (int32_t i = 0; i < clips->count; i++) {
        if (strcmp(clips->known[i].name, name) == 0) {
            return &clips->known[i];
        }
    }
    CachedClip *known = make_room(clips);
    memcpy(known->name, name, strlen(name) + 1);
    read_clip(clips, known);
    return known;
}

const Clip *clip_cache_find(ClipCache *clips, const char *name) {
    if (!name[0] || strlen(name) >= CLIP_CACHE_NAME_CAPACITY) {
        return NULL;
    }
    const Clip *clip = &look_up(clips, name)->clip;
    return clip->keys ? clip : NULL;
}

void clip_cache_refresh(ClipCache *clips) {
    if (clips->count == 0) {
        return;
    }
    clips->checked = (clips->checked + 1) % clips->count;
    CachedClip *known = &clips->known[clips->checked];
    if (system_file_info(path_of(clips, known).text).stamp != known->stamp) {
        read_clip(clips, known);
    }
}

void clip_cache_free(ClipCache *clips) {
    for (; clips->count > 0; clips->count--) {
        clip_free(&clips->known[clips->count - 1].clip);
    }
}

enum {
    GAIT_BLEND_US = 160000,
    REACTION_BLEND_US = 30000,
    RECOVERY_US = 100000,
    FORGET_US = 250000, // a posture shown longer ago than this is not worth blending from
    STANDING_SPEED = 50,
};

typedef enum Footwork {
    FOOTWORK_WALK,
    FOOTWORK_RUN,
    FOOTWORK_SPRINT,
    FOOTWORK_STRAFE,
    FOOTWORK_STRAFE_FAST,
    FOOTWORK_NONE
} Footwork;

// `legs` is the ground that one loop covers, in lengths of the leg.
static const struct {
    const char *clip;
    float legs;
} footworks[FOOTWORK_NONE] = {
    {"walk", 1.7f}, {"run", 3.2f}, {"sprint", 4.7f}, {"strafe", 0.92f}, {"strafe_fast", 3.2f}};

// Short legs at a monster's speed would be a blur, so past this the feet slide instead.
static const float LOOPS_A_SECOND_MAX = 3.5f;

static const char *const reaction_clips[] = {
    [REACTION_FLINCH] = "hit_react",
    [REACTION_STAGGER] = "stagger",
    [REACTION_GUARD_BREAK] = "guard_break",
    [REACTION_DEATH] = "death",
};

static const char *const stand_in_clips[] = {
    [ACTION_DODGE] = "roll_forward",
    [ACTION_ATTACK] = "sword_1",
    [ACTION_GUARD] = "guard",
    [ACTION_OTHER] = "",
};

// What the upper layer plays. With no clip the lower layer shows through.
typedef struct Act {
    int64_t playing; // 0 for nothing
    const Clip *clip;
    const AnimationRow *animation; // NULL plays the clip evenly
    int64_t played_us;
    gr_clip timing; // its length, rate and blend out; it has no curves
    int64_t blend_in_us;
    int64_t release_us;
} Act;

static gr_clip player_of(const Clip *clip) {
    gr_clip player = gr_clip_default();
    player.curves = clip->curves;
    player.count = CHANNEL_COUNT;
    player.length_us = clip->length_us;
    return player;
}

static void lay_over(Posture *posture, const Clip *clip, int64_t time_us, bool loop) {
    if (clip) {
        gr_clip player = player_of(clip);
        player.loop = loop;
        gr_clip_sample(&player, time_us, posture->of);
    }
}

// Where in `clip` an animation is at its own time `time_us`. The clip is stretched from the start
// section so that `strike` falls on the first Hit window, and its end on the animation's Length.
static int64_t stretched_time_us(const AnimationRow *animation, const Clip *clip, int64_t time_us) {
    const ClipSection *start = clip_section(clip, animation->section);
    const ClipSection *strike = clip_section(clip, "strike");
    gr_keyframe keys[3] = {{.value = start ? (float)start->time_us : 0.0f}};
    size_t count = 1;
    if (strike && (float)strike->time_us >= keys[0].value && animation->first_hit &&
        animation->first_hit->start < animation->length) {
        keys[count++] = (gr_keyframe){.time_us = (int64_t)animation->first_hit->start * US_PER_MS,
                                      .value = (float)strike->time_us};
    }
    keys[count++] = (gr_keyframe){.time_us = (int64_t)animation->length * US_PER_MS,
                                  .value = (float)clip->length_us};
    return llroundf(gr_curve_sample(&(gr_curve){keys, count}, time_us));
}

static Act act_of_action(ClipCache *clips, const AnimatorInput *moment) {
    const Run *run = &moment->fighter->run;
    const AnimationRow *animation = run->choice.animation;
    const Clip *clip = clip_cache_find(clips, animation->clip);
    Act act = {
        .playing = 1 + (int64_t)run->serial,
        .clip = clip ? clip : clip_cache_find(clips, stand_in_clips[run->choice.action->type]),
        .animation = animation,
        .played_us = (int64_t)run->elapsed * TICK_US + moment->ahead_us,
        .timing = gr_clip_default(),
        .blend_in_us = (int64_t)animation->blend_in * US_PER_MS,
        .release_us = (int64_t)animation->blend_out * US_PER_MS,
    };
    act.timing.length_us = (int64_t)animation->length * US_PER_MS;
    act.timing.rate = (float)animation->play_rate / MILLI;
    act.timing.blend_out_us = run->choice.action->type == ACTION_GUARD ? 0 : act.release_us;
    return act;
}

static Act act_of_clip(const Clip *clip, int64_t playing, int64_t played_us) {
    return (Act){.playing = playing,
                 .clip = clip,
                 .played_us = played_us,
                 .timing = clip ? player_of(clip) : gr_clip_default(),
                 .blend_in_us = REACTION_BLEND_US,
                 .release_us = RECOVERY_US};
}

static Act act_of_reaction(ClipCache *clips, const AnimatorInput *moment) {
    const Fighter *fighter = moment->fighter;
    Act act = act_of_clip(clip_cache_find(clips, reaction_clips[fighter->reaction]),
                          -1 - (int64_t)fighter->reaction,
                          (int64_t)fighter->reaction_elapsed * TICK_US + moment->ahead_us);
    if (!fighter_is_dead(fighter)) {
        act.timing.rate =
            (float)act.timing.length_us / ((float)max_i32(1, fighter->reaction_length) * TICK_US);
        act.timing.blend_out_us = RECOVERY_US;
    }
    return act;
}

static Act choose_act(ClipCache *clips, const AnimatorInput *moment) {
    if (moment->victorious) {
        Act act = act_of_clip(clip_cache_find(clips, "victory"), -1, moment->victory_us);
        act.blend_in_us = GAIT_BLEND_US;
        return act;
    }
    if (fighter_is_acting(moment->fighter)) {
        return act_of_action(clips, moment);
    }
    return moment->fighter->reaction == REACTION_NONE ? (Act){0} : act_of_reaction(clips, moment);
}

static Posture act_over(const Act *act, const Posture *beneath, int64_t played_us) {
    if (!act->clip) {
        return *beneath;
    }
    const int64_t time_us = gr_clip_time_us(&act->timing, played_us);
    Posture posture = *beneath;
    lay_over(&posture, act->clip,
             act->animation ? stretched_time_us(act->animation, act->clip, time_us) : time_us,
             false);
    return posture_mix(beneath, &posture, gr_clip_weight(&act->timing, played_us));
}

static Posture fade_into(const Crossfade *fade, const Posture *posture, int64_t now_us) {
    const int64_t faded_us = now_us - fade->since_us;
    if (fade->length_us == 0 || faded_us >= fade->length_us) {
        return *posture;
    }
    return posture_mix(&fade->from, posture,
                       gr_ease(GR_EASE_OUT_SINE, (float)faded_us / (float)fade->length_us));
}

static void fade_on_change(Crossfade *fade, int64_t playing, int64_t since_us, int64_t length_us) {
    if (playing != fade->playing) {
        *fade = (Crossfade){playing, since_us, length_us, fade->shown, fade->shown};
    }
}

static Footwork choose_footwork(const AnimatorInput *moment) {
    const Fighter *fighter = moment->fighter;
    const float speed = hypotf((float)fighter->velocity.x, (float)fighter->velocity.y);
    if (speed < STANDING_SPEED) {
        return FOOTWORK_NONE;
    }
    if (fighter->stance == STANCE_COMBAT && fighter->pace != GAIT_SPRINT) {
        const float loops = speed / MILLI / (footworks[FOOTWORK_STRAFE].legs * moment->leg);
        return loops > LOOPS_A_SECOND_MAX ? FOOTWORK_STRAFE_FAST : FOOTWORK_STRAFE;
    }
    return (Footwork)fighter->pace;
}

// The ground covered turns the legs, backward for a fighter who is backing away.
static void tread(Animator *animator, const AnimatorInput *moment, Footwork footwork,
                  int64_t elapsed_us) {
    const Fighter *fighter = moment->fighter;
    const Vec velocity = {(float)fighter->velocity.x / MILLI, (float)fighter->velocity.y / MILLI};
    const float ahead = vec_turn(velocity, (float)-fighter->facing).x;
    const float loops =
        fminf(hypotf(velocity.x, velocity.y) / (footworks[footwork].legs * moment->leg),
              LOOPS_A_SECOND_MAX) *
        (float)elapsed_us / 1e6f;
    animator->stride += ahead < -0.1f ? -loops : loops;
    animator->stride -= floorf(animator->stride);
}

static Posture stand(Animator *animator, ClipCache *clips, const AnimatorInput *moment,
                     int64_t now_us) {
    const Stance stance = moment->fighter->stance;
    const Footwork footwork = choose_footwork(moment);
    Posture posture = posture_at_rest();
    lay_over(&posture, clip_cache_find(clips, stance == STANCE_COMBAT ? "combat_idle" : "idle"),
             now_us, true);
    const Clip *steps =
        footwork == FOOTWORK_NONE ? NULL : clip_cache_find(clips, footworks[footwork].clip);
    if (steps) {
        tread(animator, moment, footwork, now_us - animator->shown_us);
        lay_over(&posture, steps, llroundf(animator->stride * (float)steps->length_us), true);
    }
    fade_on_change(&animator->lower, 1 + (int64_t)footwork * 2 + (int64_t)stance, now_us,
                   animator->has_shown ? GAIT_BLEND_US : 0);
    return animator->lower.shown = fade_into(&animator->lower, &posture, now_us);
}

AnimatorOutput animator_update(Animator *animator, ClipCache *clips, const AnimatorInput *moment) {
    const int64_t now_us = (int64_t)moment->fighter->clock * TICK_US + moment->ahead_us;
    if (llabs(now_us - animator->shown_us) > FORGET_US) {
        *animator = (Animator){0};
    }
    const Posture beneath = stand(animator, clips, moment, now_us);
    const Act act = choose_act(clips, moment);
    if (!animator->has_shown) {
        animator->upper.shown = beneath;
    }
    fade_on_change(&animator->upper, act.playing, now_us - act.played_us,
                   act.playing ? act.blend_in_us : animator->release_us);
    const Posture now = act_over(&act, &beneath, act.played_us);
    const Posture earlier = act_over(&act, &beneath, act.played_us - ANIMATOR_TRAIL_US);
    animator->upper.shown = fade_into(&animator->upper, &now, now_us);
    animator->release_us = act.release_us;
    animator->shown_us = now_us;
    animator->has_shown = true;
    return (AnimatorOutput){animator->upper.shown,
                            fade_into(&animator->upper, &earlier, now_us - ANIMATOR_TRAIL_US)};
}

static const float SLASH_RADIUS = 100.0f; // as it is drawn
// The travel of the tip that leaves a trail; twice this leaves a solid one.
static const float SWING_MIN = 12.0f;

enum { RANGED_REACH = 4 * MILLI, BOLT_FLIGHT_MS = 110, DAZE_STARS = 3, GLOW_SIDE = 120 };

Markers markers_load(Assets assets, Errors *errors) {
    static const char *const names[MARKER_COUNT] = {"shadow", "slash", "streak",
                                                    "bolt",   "daze",  "alarm"};
    Markers markers;
    for (Marker marker = 0; marker < MARKER_COUNT; marker++) {
        markers.of[marker] = cutout_load(assets, "marks", names[marker], errors);
    }
    return markers;
}

// A cut-out has only two sides, so it narrows as it turns from one to the other.
static void turn_to_facing(Actor *actor) {
    const Fighter *fighter = actor->moment.fighter;
    const float along = cosf((float)fighter->facing * RADIANS_PER_DEGREE);
    actor->placement.mirror = along < -0.01f;
    actor->performance.now.of[CHANNEL_NARROW] += 25 * (1 - fabsf(along));
}

Vec actor_standing(const Actor *actor, const Fighter *fighter, Vec spot) {
    return (Vec){spot.x - actor->puppet.build->setback * (float)fighter->forward, spot.y};
}

void actor_pose(Actor *actor, ClipCache *clips, const Camera *camera, AnimatorInput moment) {
    const Fighter *fighter = moment.fighter;
    const Build *build = actor->puppet.build;
    moment.leg = build->size * build->leg / ART_PER_UNIT;
    actor->moment = moment;
    actor->puppet.weapon = fighter->weapon;
    actor->performance = animator_update(&actor->animator, clips, &moment);
    actor->spot = vec_lerp(spot_in_units(fighter->previous), spot_in_units(fighter->position),
                           clamp_unit((float)moment.ahead_us / TICK_US));
    actor->standing = actor_standing(actor, fighter, actor->spot);
    actor->placement = (Placement){
        .feet = camera_see(camera, actor->standing, 0),
        .scale = build->size * camera_scale(camera, actor->spot.y) / ART_PER_UNIT,
        .detail = build->size * camera->unit / ART_PER_UNIT,
    };
    if (actor->sting.value > 0) {
        actor->placement.tint = colour_mix(WHITE, DANGER, 0.75f * actor->sting.value);
    }
    turn_to_facing(actor);
}

static void draw_marker(const View *view, const Actor *actor, const Cutout *marker, float size,
                        Pose pose) {
    cutout_draw(view->canvas, marker, actor->placement.detail, size * actor->placement.scale, pose);
}

void actor_draw_shadow(const View *view, const Actor *actor, const Markers *markers) {
    const Build *build = actor->puppet.build;
    const Skeleton skeleton = puppet_pose(&actor->puppet, &actor->performance.now);
    const Vec middle = vec_lerp(skeleton.bones[BONE_TORSO].at, skeleton.bones[BONE_HEAD].at, 0.5f);
    const float near_floor = 1 - clamp_unit(skeleton_clearance(&skeleton, build) / 160);
    const Pose pose = {.at = placement_pose(&actor->placement, (Bone){.at.x = middle.x}).at};
    draw_marker(view, actor, &markers->of[MARKER_SHADOW], near_floor * (0.55f + build->girth / 45),
                pose);
}

// A crescent behind a tip that is going round, or a streak behind one that is going out.
static void draw_trail(const View *view, const Actor *actor, const Skeleton *now,
                       const Markers *markers) {
    const Skeleton earlier = puppet_pose(&actor->puppet, &actor->performance.earlier);
    const Vec centre = now->bones[BONE_ARM].at;
    const Vec tip = puppet_tip(&actor->puppet, now);
    const Vec was = puppet_tip(&actor->puppet, &earlier);
    const float radius = vec_distance(centre, tip);
    const float swept = short_way(vec_bearing(centre, tip) - vec_bearing(centre, was));
    const bool thrust =
        radius - vec_distance(centre, was) > fabsf(swept) * RADIANS_PER_DEGREE * radius;
    const float strength = clamp_unit(vec_distance(was, tip) / SWING_MIN - 1) *
                           actor->performance.now.of[CHANNEL_TRAIL];
    if (strength < 0.05f) {
        return;
    }
    Pose pose =
        placement_pose(&actor->placement, (Bone){thrust ? tip : centre, vec_bearing(centre, tip)});
    pose.flip = !thrust && swept > 0;
    pose.fade = 1 - strength;
    pose.tint = actor->puppet.build->aura;
    draw_marker(view, actor, &markers->of[thrust ? MARKER_STREAK : MARKER_SLASH],
                thrust ? 1 : (radius + 12) / SLASH_RADIUS, pose);
}

static void draw_aura(const View *view, const Actor *actor, Vec at, float size, Colour colour) {
    const int32_t side = (int32_t)(GLOW_SIDE * actor->placement.detail);
    const float grow = size * actor->placement.scale / actor->placement.detail - 1;
    draw_glow(view, side,
              (Pose){.at = placement_pose(&actor->placement, (Bone){.at = at}).at,
                     .grow = {grow, grow},
                     .tint = colour});
}

static void draw_daze(const View *view, const Actor *actor, const Skeleton *now,
                      const Markers *markers) {
    const Build *build = actor->puppet.build;
    const Vec head = skeleton_head(now, build);
    for (int32_t i = 0; i < DAZE_STARS; i++) {
        const int32_t degrees = 5 * actor->moment.fighter->reaction_elapsed + 360 * i / DAZE_STARS;
        const Vec round = vec_step((Vec){0}, (float)degrees, build->head);
        const Vec at = {head.x + round.x, head.y + 1.3f * build->head + round.y / 4};
        draw_marker(view, actor, &markers->of[MARKER_DAZE], 1 - round.y / build->head / 4,
                    (Pose){.at = placement_pose(&actor->placement, (Bone){.at = at}).at});
    }
}

void actor_draw(const View *view, const Actor *actor, const Markers *markers) {
    const Fighter *fighter = actor->moment.fighter;
    const Posture *posture = &actor->performance.now;
    const Skeleton skeleton = puppet_pose(&actor->puppet, posture);
    const Vec off_hand = skeleton.bones[BONE_OFF_HAND].at;
    if (fighter_has_window(fighter, WINDOW_INVINCIBLE)) {
        draw_aura(view, actor, skeleton.bones[BONE_HEAD].at, 1.9f, colour_with_opacity(ICE, 0.6f));
    }
    draw_trail(view, actor, &skeleton, markers);
    puppet_draw(view->canvas, &actor->puppet, posture, actor->placement);
    if (posture->of[CHANNEL_SPELL] > 0) {
        draw_aura(view, actor, off_hand, posture->of[CHANNEL_SPELL], actor->puppet.build->aura);
    }
    if (fighter_guard(fighter) == GUARD_PARRY_WINDOW) {
        draw_aura(view, actor, off_hand, 0.8f, colour_with_opacity(GOLD, 0.7f));
    }
    if (fighter->reaction == REACTION_STAGGER || fighter->reaction == REACTION_GUARD_BREAK) {
        draw_daze(view, actor, &skeleton, markers);
    }
}

void actor_draw_bolt(const View *view, const Actor *actor, const Actor *target,
                     const Markers *markers) {
    const Fighter *fighter = actor->moment.fighter;
    const WindowRow *hit = fighter_coming_hit(fighter);
    if (!hit || hit->payload.reach < RANGED_REACH) {
        return;
    }
    const float left_ms = (float)(fighter_ticks_until(fighter, hit->start) * TICK_MS) -
                          (float)actor->moment.ahead_us / US_PER_MS;
    if (left_ms > BOLT_FLIGHT_MS) {
        return;
    }
    const Vec from = placement_pose(&actor->placement, (Bone){.at = {50, 105}}).at;
    const Vec to = {target->placement.feet.x, from.y};
    Pose pose = {.at = vec_lerp(from, to, 1 - left_ms / BOLT_FLIGHT_MS),
                 .mirror = to.x < from.x,
                 .tint = actor->puppet.build->aura};
    draw_marker(view, actor, &markers->of[MARKER_BOLT], 1.4f, pose);
    pose.tint = WHITE;
    draw_marker(view, actor, &markers->of[MARKER_BOLT], 0.7f, pose);
}
