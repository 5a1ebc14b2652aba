#include "view/duel/actor.h"

#include "view/view.h"

static const float SLASH_RADIUS = 100.0f; // as it is drawn
// The travel of the tip that leaves a trail; twice this leaves a solid one.
static const float SWING_MIN = 12.0f;

enum { RANGED_REACH = 4 * MILLI, BOLT_FLIGHT_MS = 110, DAZE_STARS = 3, GLOW_SIDE = 120 };

Tokens tokens_load(const char *assets, Errors *errors) {
    static const char *const names[TOKEN_COUNT] = {"shadow", "slash", "streak",
                                                   "bolt",   "daze",  "alarm"};
    Tokens tokens;
    for (Token token = 0; token < TOKEN_COUNT; token++) {
        tokens.of[token] = piece_load(assets, "marks", names[token], errors);
    }
    return tokens;
}

// A cut-out has only two sides, so it narrows as it turns from one to the other.
static void turn_to_facing(Actor *actor) {
    const Fighter *fighter = actor->moment.fighter;
    const float along = cosf((float)fighter->facing * RADIANS_PER_DEGREE);
    actor->placing.mirror = along < -0.01f;
    actor->performance.now.of[CHANNEL_NARROW] += 25 * (1 - fabsf(along));
}

Vec actor_standing(const Actor *actor, const Fighter *fighter, Vec spot) {
    return (Vec){spot.x - actor->puppet.build->setback * (float)fighter->forward, spot.y};
}

void actor_pose(Actor *actor, Repertoire *repertoire, const Camera *camera, Moment moment) {
    const Fighter *fighter = moment.fighter;
    const Build *build = actor->puppet.build;
    moment.leg = build->size * build->leg / ART_PER_UNIT;
    actor->moment = moment;
    actor->puppet.weapon = fighter->weapon;
    actor->performance = animator_perform(&actor->animator, repertoire, &moment);
    actor->spot = vec_lerp(spot_in_units(fighter->previous), spot_in_units(fighter->position),
                           clamp_unit((float)moment.ahead_us / TICK_US));
    actor->standing = actor_standing(actor, fighter, actor->spot);
    actor->placing = (Placing){
        .feet = camera_see(camera, actor->standing, 0),
        .scale = build->size * camera_scale(camera, actor->spot.y) / ART_PER_UNIT,
        .detail = build->size * camera->unit / ART_PER_UNIT,
    };
    if (actor->sting.value > 0) {
        actor->placing.tint = colour_mix(WHITE, DANGER, 0.75f * actor->sting.value);
    }
    turn_to_facing(actor);
}

static void draw_token(View *view, const Actor *actor, const Piece *token, float size, Pose pose) {
    piece_draw(view->canvas, token, actor->placing.detail, size * actor->placing.scale, pose);
}

void actor_draw_shadow(View *view, const Actor *actor, const Tokens *tokens) {
    const Build *build = actor->puppet.build;
    const Skeleton skeleton = puppet_pose(&actor->puppet, &actor->performance.now);
    const Vec middle = vec_lerp(skeleton.bones[BONE_TORSO].at, skeleton.bones[BONE_HEAD].at, 0.5f);
    const float near_floor = 1 - clamp_unit(skeleton_clearance(&skeleton, build) / 160);
    const Pose pose = {.at = placing_pose(&actor->placing, (Bone){.at.x = middle.x}).at};
    draw_token(view, actor, &tokens->of[TOKEN_SHADOW], near_floor * (0.55f + build->girth / 45),
               pose);
}

// A crescent behind a tip that is going round, or a streak behind one that is going out.
static void draw_trail(View *view, const Actor *actor, const Skeleton *now, const Tokens *tokens) {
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
        placing_pose(&actor->placing, (Bone){thrust ? tip : centre, vec_bearing(centre, tip)});
    pose.flip = !thrust && swept > 0;
    pose.fade = 1 - strength;
    pose.tint = actor->puppet.build->aura;
    draw_token(view, actor, &tokens->of[thrust ? TOKEN_STREAK : TOKEN_SLASH],
               thrust ? 1 : (radius + 12) / SLASH_RADIUS, pose);
}

static void draw_aura(View *view, const Actor *actor, Vec at, float size, Colour colour) {
    const int32_t side = (int32_t)(GLOW_SIDE * actor->placing.detail);
    const float grow = size * actor->placing.scale / actor->placing.detail - 1;
    draw_glow(view, side,
              (Pose){.at = placing_pose(&actor->placing, (Bone){.at = at}).at,
                     .grow = {grow, grow},
                     .tint = colour});
}

static void draw_daze(View *view, const Actor *actor, const Skeleton *now, const Tokens *tokens) {
    const Build *build = actor->puppet.build;
    const Vec head = skeleton_head(now, build);
    for (int32_t i = 0; i < DAZE_STARS; i++) {
        const int32_t degrees = 5 * actor->moment.fighter->reaction_elapsed + 360 * i / DAZE_STARS;
        const Vec round = vec_step((Vec){0}, (float)degrees, build->head);
        const Vec at = {head.x + round.x, head.y + 1.3f * build->head + round.y / 4};
        draw_token(view, actor, &tokens->of[TOKEN_DAZE], 1 - round.y / build->head / 4,
                   (Pose){.at = placing_pose(&actor->placing, (Bone){.at = at}).at});
    }
}

void actor_draw(View *view, const Actor *actor, const Tokens *tokens) {
    const Fighter *fighter = actor->moment.fighter;
    const Posture *posture = &actor->performance.now;
    const Skeleton skeleton = puppet_pose(&actor->puppet, posture);
    const Vec off_hand = skeleton.bones[BONE_OFF_HAND].at;
    if (fighter_has_window(fighter, WINDOW_INVINCIBLE)) {
        draw_aura(view, actor, skeleton.bones[BONE_HEAD].at, 1.9f, colour_with_opacity(ICE, 0.6f));
    }
    draw_trail(view, actor, &skeleton, tokens);
    puppet_draw(view->canvas, &actor->puppet, posture, actor->placing);
    if (posture->of[CHANNEL_SPELL] > 0) {
        draw_aura(view, actor, off_hand, posture->of[CHANNEL_SPELL], actor->puppet.build->aura);
    }
    if (fighter_guard(fighter) == GUARD_PARRY_WINDOW) {
        draw_aura(view, actor, off_hand, 0.8f, colour_with_opacity(GOLD, 0.7f));
    }
    if (fighter->reaction == REACTION_STAGGER || fighter->reaction == REACTION_GUARD_BREAK) {
        draw_daze(view, actor, &skeleton, tokens);
    }
}

void actor_draw_bolt(View *view, const Actor *actor, const Actor *target, const Tokens *tokens) {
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
    const Vec from = placing_pose(&actor->placing, (Bone){.at = {50, 105}}).at;
    const Vec to = {target->placing.feet.x, from.y};
    Pose pose = {.at = vec_lerp(from, to, 1 - left_ms / BOLT_FLIGHT_MS),
                 .mirror = to.x < from.x,
                 .tint = actor->puppet.build->aura};
    draw_token(view, actor, &tokens->of[TOKEN_BOLT], 1.4f, pose);
    pose.tint = WHITE;
    draw_token(view, actor, &tokens->of[TOKEN_BOLT], 0.7f, pose);
}
