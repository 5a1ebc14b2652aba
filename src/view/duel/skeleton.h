// Where a posture puts the joints of a build. Clips place hands and feet, and the elbows and knees
// follow, so one clip fits every build and planted feet stay planted. The fighter faces +x, y is
// up, and the floor under it is the origin.
#ifndef VIEW_DUEL_SKELETON_H
#define VIEW_DUEL_SKELETON_H

#include "view/duel/build.h"
#include "view/duel/posture.h"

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

#endif
