// A jointed cut-out: one look's parts, hung on the shared skeleton.
#ifndef VIEW_DUEL_PUPPET_H
#define VIEW_DUEL_PUPPET_H

#include "view/duel/piece.h"
#include "view/duel/skeleton.h"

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
    Piece parts[PART_COUNT];
} Puppet;

// How a figure is put on the screen.
typedef struct Placing {
    Vec feet;
    float scale;  // pixels to a unit of art
    float detail; // see piece_draw
    float tilt;   // degrees clockwise, about the feet
    bool mirror;
    float fade;
    Colour tint; // all zeros for none
} Placing;

Puppet puppet_load(const char *assets, const Build *build, Errors *errors);
Skeleton puppet_pose(const Puppet *puppet, const Posture *posture);
// The end of its weapon, or else its fist.
Vec puppet_tip(const Puppet *puppet, const Skeleton *skeleton);
void puppet_draw(Canvas *canvas, const Puppet *puppet, const Posture *posture, Placing placing);

// For a sprite that sits on a bone.
Pose placing_pose(const Placing *placing, Bone bone);

#endif
