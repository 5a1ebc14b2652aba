#include "view/duel/puppet.h"

#include "view/theme.h"

static const char *const part_names[PART_COUNT] = {
    "head",  "face", "wince", "torso",  "cloak", "wings",  "arm",         "forearm",
    "thigh", "shin", "foot",  "weapon", "sword", "shield", "great_sword",
};

typedef struct Layer {
    Part part;
    BoneName bone;
    bool shaded; // on the far side of the body
} Layer;

// Each is back to front.
static const Layer body_layers[] = {
    {PART_WINGS, BONE_WINGS, false},     {PART_CLOAK, BONE_CLOAK, false},
    {PART_ARM, BONE_OFF_ARM, true},      {PART_FOREARM, BONE_OFF_FOREARM, true},
    {PART_THIGH, BONE_LEFT_THIGH, true}, {PART_SHIN, BONE_LEFT_SHIN, true},
    {PART_FOOT, BONE_LEFT_FOOT, true},   {PART_THIGH, BONE_RIGHT_THIGH, false},
    {PART_SHIN, BONE_RIGHT_SHIN, false}, {PART_FOOT, BONE_RIGHT_FOOT, false},
    {PART_TORSO, BONE_TORSO, false},
};
static const Layer head_layers[] = {{PART_HEAD, BONE_HEAD, false}, {PART_FACE, BONE_HEAD, false}};
static const Layer arm_layers[] = {
    {PART_SHIELD, BONE_OFF_HAND, false},
    {PART_ARM, BONE_ARM, false},
    {PART_WEAPON, BONE_HAND, false},
    {PART_FOREARM, BONE_FOREARM, false},
};

typedef struct Drawing {
    Canvas *canvas;
    const Puppet *puppet;
    const Posture *posture;
    const Placing *placing;
    Skeleton skeleton;
} Drawing;

Puppet puppet_load(const char *assets, const Build *build, Errors *errors) {
    Puppet puppet = {.build = build};
    for (Part part = 0; part < PART_COUNT; part++) {
        puppet.parts[part] = piece_load(assets, build->folder, part_names[part], errors);
    }
    return puppet;
}

Skeleton puppet_pose(const Puppet *puppet, const Posture *posture) {
    return skeleton_pose(puppet->build, posture,
                         puppet->build->two_handed || puppet->weapon == WEAPON_GREAT_SWORD);
}

static const Piece *weapon_in_hand(const Puppet *puppet) {
    if (piece_exists(&puppet->parts[PART_WEAPON]) || puppet->weapon == WEAPON_UNARMED) {
        return &puppet->parts[PART_WEAPON];
    }
    return &puppet->parts[puppet->weapon == WEAPON_GREAT_SWORD ? PART_GREAT_SWORD : PART_SWORD];
}

static float weapon_length(const Puppet *puppet) {
    const Rect box = weapon_in_hand(puppet)->box;
    return (float)(box.x + box.w);
}

// A weapon that would go through the floor is drawn shorter, as if it swung out to the side.
static float foreshortening(const Puppet *puppet, Bone hand) {
    const float drop = -weapon_length(puppet) * sinf(hand.degrees * RADIANS_PER_DEGREE);
    const float room = fmaxf(hand.at.y, 0.0f) + 14.0f;
    return drop > room ? fmaxf(room / drop, 0.4f) : 1.0f;
}

Vec puppet_tip(const Puppet *puppet, const Skeleton *skeleton) {
    const Bone hand = skeleton->bones[BONE_HAND];
    return vec_step(hand.at, hand.degrees, weapon_length(puppet) * foreshortening(puppet, hand));
}

Pose placing_pose(const Placing *placing, Bone bone) {
    const float side = placing->mirror ? -1.0f : 1.0f;
    const Vec offset = {side * bone.at.x * placing->scale, -bone.at.y * placing->scale};
    return (Pose){.at = vec_add(placing->feet, vec_turn(offset, placing->tilt)),
                  .degrees = placing->tilt - side * bone.degrees,
                  .mirror = placing->mirror,
                  .subpixel = true,
                  .fade = placing->fade,
                  .tint = placing->tint};
}

// NULL for a layer that is not shown.
static const Piece *piece_for(const Puppet *puppet, const Posture *posture, Part part) {
    switch (part) {
    case PART_FACE:
        return &puppet->parts[posture->of[CHANNEL_PAIN] > 0.4f ? PART_WINCE : PART_FACE];
    case PART_WEAPON: return weapon_in_hand(puppet);
    case PART_SHIELD: return puppet->weapon == WEAPON_SWORD_SHIELD ? &puppet->parts[part] : NULL;
    default: return &puppet->parts[part];
    }
}

static void draw_layers(const Drawing *drawing, const Layer *layers, int32_t count) {
    for (const Layer *layer = layers; layer < layers + count; layer++) {
        const Piece *piece = piece_for(drawing->puppet, drawing->posture, layer->part);
        Bone bone = drawing->skeleton.bones[layer->bone];
        bone.at.x *= 1.0f - drawing->posture->of[CHANNEL_NARROW] / 100.0f;
        Pose pose = placing_pose(drawing->placing, bone);
        if (layer->part == PART_WEAPON) {
            pose.grow.x = foreshortening(drawing->puppet, bone) - 1.0f;
        }
        if (layer->shaded && pose.tint.a == 0) {
            pose.tint = COLOUR(0xc4c0de);
        }
        if (piece) {
            piece_draw(drawing->canvas, piece, drawing->placing->detail, drawing->placing->scale,
                       pose);
        }
    }
}

static bool hand_is_raised(const Skeleton *skeleton) {
    const Bone neck = skeleton->bones[BONE_HEAD];
    const float bearing = vec_bearing(neck.at, skeleton->bones[BONE_HAND].at);
    return fabsf(short_way(bearing - skeleton->bones[BONE_TORSO].degrees - 115.0f)) < 75.0f;
}

void puppet_draw(Canvas *canvas, const Puppet *puppet, const Posture *posture, Placing placing) {
    const Drawing drawing = {canvas, puppet, posture, &placing, puppet_pose(puppet, posture)};
    // A raised arm passes behind the head, so that the face still shows.
    const bool raised = hand_is_raised(&drawing.skeleton);
    draw_layers(&drawing, body_layers, COUNT_OF(body_layers));
    if (raised) {
        draw_layers(&drawing, arm_layers, COUNT_OF(arm_layers));
    }
    draw_layers(&drawing, head_layers, COUNT_OF(head_layers));
    if (!raised) {
        draw_layers(&drawing, arm_layers, COUNT_OF(arm_layers));
    }
}
