// A fighter as a jointed cut-out: its build, its posture, the skeleton that these two give, and the
// cutouts that hang on that. Lengths are in the units of its art: hundredths of the arena's unit.
#pragma once

#include "base/basics.h"
#include "formats/channels.h"
#include "gfx/canvas.h"
#include "sim/row.h"

enum { ART_PER_UNIT = 100 };

typedef struct Build {
    const char *folder; // under assets/art/cast
    float size;         // the whole figure is drawn this many times as large
    float setback; // in arena units behind its place, so that a big body leaves room for the other
    float leg;     // from hip to ankle, straight
    float ankle;   // above the sole
    float arm;     // from shoulder to the middle of the fist
    Vec neck;      // these three are from the hips: x is forward and y is up
    Vec shoulder;
    Vec off_shoulder;
    float girth; // half of the body's width
    float head;  // its radius
    float hover; // above the floor
    bool two_handed;
    Colour aura; // of its trails and spells
} Build;

enum { BUILD_HERO = LOOK_COUNT, BUILD_COUNT };

// `look` is a Look or BUILD_HERO. Any other is built as the dummy.
const Build *build_of(int32_t look);
// Standing, to the top of the head, in units of the arena.
float build_height(const Build *build);

// How a fighter stands at one moment: a value for each channel that a clip may key.
// docs/clips.md says what each one means.

typedef struct Posture {
    float of[CHANNEL_COUNT];
} Posture;

// Standing still: what is left when no clip keys a channel.
Posture posture_at_rest(void);
// Angles go the short way round, so a roll that ends at 360 degrees does not unwind.
Posture posture_mix(const Posture *from, const Posture *to, float share);

// Where a posture puts the joints of a build. Clips place hands and feet, and the elbows and knees
// follow, so one clip fits every build and planted feet stay planted. The fighter faces +x, y is
// up, and the floor under it is the origin.

// The place of a part's pivot, and how far it is turned from the way it is drawn.
typedef struct Bone {
    Vec at;
    float degrees;
} Bone;

// The three bones of a limb follow one another. The right side is the one nearer the camera.
typedef enum BoneName {
    BONE_TORSO,
    BONE_HEAD,
    BONE_CLOAK,
    BONE_WINGS,
    BONE_ARM,
    BONE_FOREARM,
    BONE_HAND,
    BONE_OFF_ARM,
    BONE_OFF_FOREARM,
    BONE_OFF_HAND,
    BONE_LEFT_THIGH,
    BONE_LEFT_SHIN,
    BONE_LEFT_FOOT,
    BONE_RIGHT_THIGH,
    BONE_RIGHT_SHIN,
    BONE_RIGHT_FOOT,
    BONE_COUNT
} BoneName;

typedef struct Skeleton {
    Bone bones[BONE_COUNT];
} Skeleton;

Skeleton skeleton_pose(const Build *build, const Posture *posture, bool two_handed);
// The middle of the head.
Vec skeleton_head(const Skeleton *skeleton, const Build *build);
// How far its lowest part is above the floor.
float skeleton_clearance(const Skeleton *skeleton, const Build *build);

// A picture under assets/art/cast whose origin is its pivot. Its viewBox gives its size and where
// that origin lies, so redrawing a part needs no change here. A mod's whose viewBox starts at 0 0,
// as an editor saves it, takes the size and the pivot of the shipped part that it stands for.

enum { SPRITE_NAME_CAPACITY = 96 };

typedef struct Cutout {
    char art[SPRITE_NAME_CAPACITY];
    Rect box; // of no width if there is no such picture
} Cutout;

// A file that is not there is no error: not every look has every part.
Cutout cutout_load(Assets assets, const char *folder, const char *name, Errors *errors);

// It is rasterised at `detail` pixels to its unit, and drawn at `scale`. Holding `detail` steady
// while the camera moves saves rasterising it again. The pose's pivot is replaced.
void cutout_draw(Canvas *canvas, const Cutout *cutout, float detail, float scale, Pose pose);

static inline bool cutout_exists(const Cutout *cutout) {
    return cutout->box.w > 0;
}

// A jointed cut-out: one look's parts, hung on the shared skeleton.

typedef enum Part {
    PART_HEAD,
    PART_FACE,
    PART_WINCE,
    PART_TORSO,
    PART_CLOAK,
    PART_WINGS,
    PART_ARM,
    PART_FOREARM,
    PART_THIGH,
    PART_SHIN,
    PART_FOOT,
    PART_WEAPON, // a monster's own, held whatever its Weapon is
    PART_SWORD,
    PART_SHIELD,
    PART_GREAT_SWORD,
    PART_COUNT
} Part;

typedef struct Puppet {
    const Build *build;
    Weapon weapon;
    Cutout parts[PART_COUNT];
    NameKey art; // of what was last given to these two
    NameKey own_weapon;
} Puppet;

// How a figure is put on the screen.
typedef struct Placement {
    Vec feet;
    float scale;  // pixels to a unit of art
    float detail; // see cutout_draw
    float tilt;   // degrees clockwise, about the feet
    bool mirror;
    Colour tint; // all zeros for none
} Placement;

Puppet puppet_load(Assets assets, const Build *build, Errors *errors);
// These load only when the name is new. An empty `folder` is the build's own.
void puppet_dress(Puppet *puppet, Assets assets, const Build *build, const char *folder,
                  Errors *errors);
// For a weapon that the tables add, or NULL. Without a picture it is drawn as the sword.
void puppet_arm(Puppet *puppet, Assets assets, const char *own_weapon, Errors *errors);
Skeleton puppet_pose(const Puppet *puppet, const Posture *posture);
// The end of its weapon, or else its fist.
Vec puppet_tip(const Puppet *puppet, const Skeleton *skeleton);
void puppet_draw(Canvas *canvas, const Puppet *puppet, const Posture *posture, Placement placement);

// For a cutout that sits on a bone.
Pose placement_pose(const Placement *placement, Bone bone);
