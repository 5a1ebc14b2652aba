#include "view/duel/animator.h"

#include "gfx/vec.h"

#include <stdlib.h>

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

static Act act_of_action(Repertoire *repertoire, const Moment *moment) {
    const Run *run = &moment->fighter->run;
    const AnimationRow *animation = run->choice.animation;
    const Clip *clip = repertoire_find(repertoire, animation->clip);
    Act act = {
        .playing = 1 + (int64_t)run->serial,
        .clip = clip ? clip : repertoire_find(repertoire, stand_in_clips[run->choice.action->type]),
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

static Act act_of_reaction(Repertoire *repertoire, const Moment *moment) {
    const Fighter *fighter = moment->fighter;
    Act act = act_of_clip(repertoire_find(repertoire, reaction_clips[fighter->reaction]),
                          -1 - (int64_t)fighter->reaction,
                          (int64_t)fighter->reaction_elapsed * TICK_US + moment->ahead_us);
    if (!fighter_is_dead(fighter)) {
        act.timing.rate =
            (float)act.timing.length_us / ((float)max_i32(1, fighter->reaction_length) * TICK_US);
        act.timing.blend_out_us = RECOVERY_US;
    }
    return act;
}

static Act choose_act(Repertoire *repertoire, const Moment *moment) {
    if (moment->victorious) {
        Act act = act_of_clip(repertoire_find(repertoire, "victory"), -1, moment->victory_us);
        act.blend_in_us = GAIT_BLEND_US;
        return act;
    }
    if (fighter_is_acting(moment->fighter)) {
        return act_of_action(repertoire, moment);
    }
    return moment->fighter->reaction == REACTION_NONE ? (Act){0}
                                                      : act_of_reaction(repertoire, moment);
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

static Footwork choose_footwork(const Moment *moment) {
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
static void tread(Animator *animator, const Moment *moment, Footwork footwork, int64_t elapsed_us) {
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

static Posture stand(Animator *animator, Repertoire *repertoire, const Moment *moment,
                     int64_t now_us) {
    const Stance stance = moment->fighter->stance;
    const Footwork footwork = choose_footwork(moment);
    Posture posture = posture_at_rest();
    lay_over(&posture,
             repertoire_find(repertoire, stance == STANCE_COMBAT ? "combat_idle" : "idle"), now_us,
             true);
    const Clip *steps =
        footwork == FOOTWORK_NONE ? NULL : repertoire_find(repertoire, footworks[footwork].clip);
    if (steps) {
        tread(animator, moment, footwork, now_us - animator->shown_us);
        lay_over(&posture, steps, llroundf(animator->stride * (float)steps->length_us), true);
    }
    fade_on_change(&animator->lower, 1 + (int64_t)footwork * 2 + (int64_t)stance, now_us,
                   animator->has_shown ? GAIT_BLEND_US : 0);
    return animator->lower.shown = fade_into(&animator->lower, &posture, now_us);
}

Performance animator_perform(Animator *animator, Repertoire *repertoire, const Moment *moment) {
    const int64_t now_us = (int64_t)moment->fighter->clock * TICK_US + moment->ahead_us;
    if (llabs(now_us - animator->shown_us) > FORGET_US) {
        *animator = (Animator){0};
    }
    const Posture beneath = stand(animator, repertoire, moment, now_us);
    const Act act = choose_act(repertoire, moment);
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
    return (Performance){animator->upper.shown,
                         fade_into(&animator->upper, &earlier, now_us - ANIMATOR_TRAIL_US)};
}
