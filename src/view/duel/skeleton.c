#include "view/duel/skeleton.h"

static const float PERCENT = 0.01f;
static const float HANGING = 90.0f; // limbs are drawn pointing down
static const float ELBOW = -1.0f;
static const float KNEE = 1.0f;

// Bends two equal bones from `root` to `end`. If they are too short, the root gives way.
static void reach(Bone *limb, Vec root, Vec end, float length, float side) {
    const float bearing = vec_bearing(root, end);
    const float span = fminf(vec_distance(root, end), length);
    const float bend = side * acosf(span / length) / RADIANS_PER_DEGREE;
    root = vec_step(end, bearing, -span);
    limb[0] = (Bone){root, bearing + bend + HANGING};
    limb[1] = (Bone){vec_step(root, bearing + bend, length / 2.0f), bearing - bend + HANGING};
    limb[2].at = end;
}

static Vec on_bone(Bone bone, Vec offset) {
    return vec_add(bone.at, vec_turn(offset, bone.degrees));
}

static void pose_trunk(Bone *bones, const Build *build, const float *of) {
    const float leg = build->leg * PERCENT;
    const Bone torso = {{of[CHANNEL_X] * leg, build->ankle + of[CHANNEL_Y] * leg},
                        -of[CHANNEL_LEAN]};
    const Vec nape = on_bone(torso, (Vec){-0.6f * build->girth, build->neck.y - 4.0f});
    bones[BONE_TORSO] = torso;
    bones[BONE_HEAD] = (Bone){on_bone(torso, build->neck), torso.degrees - of[CHANNEL_HEAD]};
    bones[BONE_CLOAK] = (Bone){nape, -14.0f - of[CHANNEL_CLOAK]};
    bones[BONE_WINGS] = (Bone){nape, 0.5f * torso.degrees - 0.4f * of[CHANNEL_CLOAK]};
}

static Vec above_floor(Vec hand, const Build *build) {
    return (Vec){hand.x, fmaxf(hand.y, 0.3f * build->arm)};
}

static void pose_arms(Bone *bones, const Build *build, const float *of, float grip) {
    const float twist = of[CHANNEL_TWIST] * PERCENT;
    const float arm = build->arm * PERCENT;
    const Bone torso = bones[BONE_TORSO];
    const Vec near = on_bone(torso, vec_lerp(build->shoulder, build->off_shoulder, 0.7f * twist));
    const Vec far = on_bone(torso, vec_lerp(build->off_shoulder, build->shoulder, 0.4f * twist));
    const Vec hand = above_floor(vec_step(near, of[CHANNEL_ARM], of[CHANNEL_REACH] * arm), build);
    const Vec free_hand =
        above_floor(vec_step(far, of[CHANNEL_OFF_ARM], of[CHANNEL_OFF_REACH] * arm), build);
    const Vec hilt = vec_step(hand, of[CHANNEL_WEAPON], -16.0f);
    reach(&bones[BONE_ARM], near, hand, build->arm, ELBOW);
    reach(&bones[BONE_OFF_ARM], far, vec_lerp(free_hand, hilt, grip), build->arm, ELBOW);
    bones[BONE_HAND].degrees = of[CHANNEL_WEAPON];
    bones[BONE_OFF_HAND].degrees = 0.2f * short_way(of[CHANNEL_OFF_ARM]);
}

static void pose_leg(Bone *limb, const Build *build, Vec hip, float x, float y) {
    const Vec ankle = {x * build->leg * PERCENT, build->ankle + y * build->leg * PERCENT};
    reach(limb, hip, ankle, build->leg, KNEE);
    // A planted foot lies flat, and a lifted one hangs from its shin.
    limb[2].degrees = short_way(limb[1].degrees) * clamp_float(y / 50.0f, 0.0f, 0.8f);
}

static void pose_legs(Bone *bones, const Build *build, const float *of) {
    const float spread = 0.3f * build->girth;
    const float apart = spread / (build->leg * PERCENT);
    const Vec hips = bones[BONE_TORSO].at;
    pose_leg(&bones[BONE_LEFT_THIGH], build, (Vec){hips.x + spread, hips.y},
             of[CHANNEL_LEFT_X] + apart, of[CHANNEL_LEFT_Y]);
    pose_leg(&bones[BONE_RIGHT_THIGH], build, (Vec){hips.x - spread, hips.y},
             of[CHANNEL_RIGHT_X] - apart, of[CHANNEL_RIGHT_Y]);
}

static void turn_over(Skeleton *skeleton, const Build *build, float degrees) {
    const Vec middle =
        vec_lerp(skeleton->bones[BONE_TORSO].at, skeleton_head(skeleton, build), 0.5f);
    for (Bone *bone = skeleton->bones; bone < skeleton->bones + BONE_COUNT; bone++) {
        const Vec offset = {bone->at.x - middle.x, bone->at.y - middle.y};
        *bone = (Bone){on_bone((Bone){middle, degrees}, offset), bone->degrees + degrees};
    }
}

// Nothing sinks into the floor, and a body that is turning over rests on it.
static void settle(Skeleton *skeleton, const Build *build, const float *of) {
    const float clearance = skeleton_clearance(skeleton, build);
    const float tumbling = clamp_unit(fabsf(short_way(of[CHANNEL_SPIN])) / 30.0f);
    const float rise = of[CHANNEL_LIFT] * build->leg * PERCENT + build->hover * (1.0f - tumbling) -
                       (clearance < 0.0f ? clearance : clearance * tumbling);
    for (Bone *bone = skeleton->bones; bone < skeleton->bones + BONE_COUNT; bone++) {
        bone->at.y += rise;
    }
}

Skeleton skeleton_pose(const Build *build, const Posture *posture, bool two_handed) {
    const float *of = posture->of;
    Skeleton skeleton;
    pose_trunk(skeleton.bones, build, of);
    pose_arms(skeleton.bones, build, of, two_handed ? of[CHANNEL_GRIP] : 0.0f);
    pose_legs(skeleton.bones, build, of);
    turn_over(&skeleton, build, -of[CHANNEL_SPIN]);
    settle(&skeleton, build, of);
    return skeleton;
}

Vec skeleton_head(const Skeleton *skeleton, const Build *build) {
    return on_bone(skeleton->bones[BONE_HEAD], (Vec){0.0f, build->head});
}

float skeleton_clearance(const Skeleton *skeleton, const Build *build) {
    const Bone *bones = skeleton->bones;
    const float feet = fminf(bones[BONE_LEFT_FOOT].at.y, bones[BONE_RIGHT_FOOT].at.y);
    const float trunk = fminf(bones[BONE_TORSO].at.y, bones[BONE_HEAD].at.y);
    const float head = skeleton_head(skeleton, build).y;
    return fminf(feet - build->ankle, fminf(trunk - 0.6f * build->girth, head - build->head));
}
