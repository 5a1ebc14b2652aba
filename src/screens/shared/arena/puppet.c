#include "screens/shared/arena/puppet.h"

#include "base/text.h"
#include "gfx/vec.h"
#include "platform/files.h"
#include "view/widgets.h"

#include <math.h>
#include <string.h>

// clang-format off
static const Build builds[BUILD_COUNT] = {
    //                       folder            size   back   leg ankle arm neck      shoulder   off shoulder girth head hover two hands aura
    [BUILD_HERO]         = {"hero",           0.94f, 0.10f, 50,  9,  48, {2, 50},  {-14, 40}, {15, 40},    22,   38,   0,  false, {190, 240, 255, 255}},
    [LOOK_GOBLIN]        = {"goblin",         1.00f, 0.20f, 36,  7,  40, {5, 31},  {-10, 25}, {12, 25},    18,   34,   0,  false, {230, 255, 150, 255}},
    [LOOK_SKELETON]      = {"skeleton",       0.96f, 0.40f, 58,  8,  52, {2, 55},  {-15, 44}, {16, 44},    17,   36,   0,  false, {255, 225, 215, 255}},
    [LOOK_GOLEM]         = {"golem",          1.12f, 0.70f, 56, 12,  84, {20, 76}, {-40, 70}, {42, 70},    40,   32,   0,  false, {130, 240, 255, 255}},
    [LOOK_WRAITH]        = {"wraith",         0.98f, 0.50f, 50,  6,  54, {3, 52},  {-15, 40}, {16, 40},    22,   38,  22,  false, {110, 255, 170, 255}},
    [LOOK_DRAGON_KNIGHT] = {"dragon_knight",  1.02f, 0.70f, 62, 10,  58, {3, 62},  {-22, 52}, {22, 52},    28,   38,   0,  true,  {255, 150,  60, 255}},
    [LOOK_DUMMY]         = {"dummy",          0.96f, 0.15f, 52,  8,  48, {1, 53},  {-18, 42}, {18, 42},    22,   33,   0,  false, {255, 230, 160, 255}},
};
// clang-format on

const Build *build_of(int32_t look) {
    return &builds[look >= 0 && look < BUILD_COUNT ? look : LOOK_DUMMY];
}

float build_height(const Build *build) {
    const float top = build->hover + build->ankle + build->leg + build->neck.y + 2.0f * build->head;
    return build->size * top / ART_PER_UNIT;
}

static bool goes_round(Channel channel) {
    return channel == CHANNEL_SPIN || channel == CHANNEL_ARM || channel == CHANNEL_WEAPON ||
           channel == CHANNEL_OFF_ARM;
}

Posture posture_at_rest(void) {
    return (Posture){{
        [CHANNEL_Y] = 96.0f,
        [CHANNEL_ARM] = -95.0f,
        [CHANNEL_REACH] = 90.0f,
        [CHANNEL_OFF_ARM] = -70.0f,
        [CHANNEL_OFF_REACH] = 90.0f,
        [CHANNEL_GRIP] = 1.0f,
        [CHANNEL_LEFT_X] = 12.0f,
        [CHANNEL_RIGHT_X] = -14.0f,
    }};
}

Posture posture_mix(const Posture *from, const Posture *to, float share) {
    Posture mixed;
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        const float change = to->of[channel] - from->of[channel];
        mixed.of[channel] =
            from->of[channel] + share * (goes_round(channel) ? short_way(change) : change);
    }
    return mixed;
}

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

enum { BYTES_MAX = 4 * 1024 * 1024, UNITS_MAX = 4000 };

static bool read_view_box(char *svg, Rect *box) {
    char *rest = strstr(svg, "viewBox=");
    if (!rest) {
        return false;
    }
    rest += strcspn(rest, "\"'");
    rest += *rest != '\0';
    rest[strcspn(rest, "\"'")] = '\0';
    for (char *comma = rest; (comma = strchr(comma, ',')) != NULL;) {
        *comma = ' ';
    }
    int32_t numbers[4];
    for (int32_t i = 0; i < COUNT_OF(numbers); i++) {
        int64_t number = 0;
        if (!text_to_decimal(text_next_word(&rest), 0, &number) || number < -UNITS_MAX ||
            number > UNITS_MAX) {
            return false;
        }
        numbers[i] = (int32_t)number;
    }
    *box = (Rect){numbers[0], numbers[1], numbers[2], numbers[3]};
    return box->w > 0 && box->h > 0;
}

static Cutout sprite_read(Assets assets, const char *folder, const char *name, Errors *errors) {
    Cutout cutout = {0};
    char file_name[SPRITE_NAME_CAPACITY + sizeof "art/.svg"];
    snprintf(cutout.art, sizeof cutout.art, "cast/%s/%s", folder, name);
    snprintf(file_name, sizeof file_name, "art/%s.svg", cutout.art);
    const Path path = asset_path(assets, file_name);
    TextFile file;
    if (system_file_info(path.text).kind == FILE_KIND_MISSING ||
        !text_file_read(path.text, BYTES_MAX, &file, errors)) {
        return cutout;
    }
    if (!read_view_box(file.text, &cutout.box)) {
        cutout.box = (Rect){0};
        error_at(errors, (FileLocation){path.text, 0},
                 "it needs a viewBox of four numbers up to %d", UNITS_MAX);
    }
    text_file_free(&file);
    return cutout;
}

static Cutout fitted(Cutout cutout, Assets assets, const char *folder, const char *name) {
    if (!assets.mod || !cutout_exists(&cutout) || cutout.box.x != 0 || cutout.box.y != 0) {
        return cutout;
    }
    const Rect model = sprite_read((Assets){assets.shipped, NULL}, folder, name, &(Errors){0}).box;
    if (model.w > 0) {
        // As large as fits the model, and in its middle.
        const int32_t w = clamp_i32(cutout.box.w * model.h / cutout.box.h, 1, model.w);
        const int32_t h = clamp_i32(cutout.box.h * model.w / cutout.box.w, 1, model.h);
        cutout.box = (Rect){model.x + (model.w - w) / 2, model.y + (model.h - h) / 2, w, h};
    }
    return cutout;
}

Cutout cutout_load(Assets assets, const char *folder, const char *name, Errors *errors) {
    return fitted(sprite_read(assets, folder, name, errors), assets, folder, name);
}

void cutout_draw(Canvas *canvas, const Cutout *cutout, float detail, float scale, Pose pose) {
    if (!cutout_exists(cutout)) {
        return;
    }
    const Vec size = {(float)cutout->box.w, (float)cutout->box.h};
    const float ratio = scale / detail;
    pose.pivot =
        (Vec){-(float)cutout->box.x / size.x - 0.5f, -(float)cutout->box.y / size.y - 0.5f};
    pose.grow = (Vec){(1.0f + pose.grow.x) * ratio - 1.0f, (1.0f + pose.grow.y) * ratio - 1.0f};
    canvas_art(canvas, cutout->art, (int32_t)ceilf(size.x * detail),
               (int32_t)ceilf(size.y * detail), pose);
}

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
    const Placement *placement;
    Skeleton skeleton;
} Drawing;

Puppet puppet_load(Assets assets, const Build *build, Errors *errors) {
    Puppet puppet = {.build = build};
    for (Part part = 0; part < PART_COUNT; part++) {
        puppet.parts[part] = cutout_load(assets, build->folder, part_names[part], errors);
    }
    return puppet;
}

void puppet_dress(Puppet *puppet, Assets assets, const Build *build, const char *folder,
                  Errors *errors) {
    if (puppet->build == build && puppet->art == name_key(folder)) {
        return;
    }
    *puppet = puppet_load(assets, build, errors);
    puppet->art = name_key(folder);
    for (Part part = 0; folder[0] && part < PART_COUNT; part++) {
        const Cutout own = sprite_read(assets, folder, part_names[part], errors);
        if (cutout_exists(&own)) {
            puppet->parts[part] = fitted(own, assets, build->folder, part_names[part]);
        }
    }
}

void puppet_arm(Puppet *puppet, Assets assets, const char *own_weapon, Errors *errors) {
    const NameKey key = own_weapon ? name_key(own_weapon) : ANY_NAME;
    if (key != puppet->own_weapon) {
        const Cutout own =
            own_weapon ? sprite_read(assets, "weapons", own_weapon, errors) : (Cutout){0};
        puppet->parts[PART_WEAPON] =
            fitted(own, assets, puppet->build->folder, part_names[PART_SWORD]);
        puppet->own_weapon = key;
    }
}

Skeleton puppet_pose(const Puppet *puppet, const Posture *posture) {
    return skeleton_pose(puppet->build, posture,
                         puppet->build->two_handed || puppet->weapon == WEAPON_GREAT_SWORD);
}

static const Cutout *weapon_in_hand(const Puppet *puppet) {
    if (cutout_exists(&puppet->parts[PART_WEAPON]) || puppet->weapon == WEAPON_UNARMED) {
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

Pose placement_pose(const Placement *placement, Bone bone) {
    const float side = placement->mirror ? -1.0f : 1.0f;
    const Vec offset = {side * bone.at.x * placement->scale, -bone.at.y * placement->scale};
    return (Pose){.at = vec_add(placement->feet, vec_turn(offset, placement->tilt)),
                  .degrees = placement->tilt - side * bone.degrees,
                  .mirror = placement->mirror,
                  .subpixel = true,

                  .tint = placement->tint};
}

// NULL for a layer that is not shown.
static const Cutout *sprite_for(const Puppet *puppet, const Posture *posture, Part part) {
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
        const Cutout *cutout = sprite_for(drawing->puppet, drawing->posture, layer->part);
        Bone bone = drawing->skeleton.bones[layer->bone];
        bone.at.x *= 1.0f - drawing->posture->of[CHANNEL_NARROW] / 100.0f;
        Pose pose = placement_pose(drawing->placement, bone);
        if (layer->part == PART_WEAPON) {
            pose.grow.x = foreshortening(drawing->puppet, bone) - 1.0f;
        }
        if (layer->shaded && pose.tint.a == 0) {
            pose.tint = COLOUR(0xc4c0de);
        }
        if (cutout) {
            cutout_draw(drawing->canvas, cutout, drawing->placement->detail,
                        drawing->placement->scale, pose);
        }
    }
}

static bool hand_is_raised(const Skeleton *skeleton) {
    const Bone neck = skeleton->bones[BONE_HEAD];
    const float bearing = vec_bearing(neck.at, skeleton->bones[BONE_HAND].at);
    return fabsf(short_way(bearing - skeleton->bones[BONE_TORSO].degrees - 115.0f)) < 75.0f;
}

void puppet_draw(Canvas *canvas, const Puppet *puppet, const Posture *posture,
                 Placement placement) {
    const Drawing drawing = {canvas, puppet, posture, &placement, puppet_pose(puppet, posture)};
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
