// How a fighter stands at one moment: a value for each channel that a clip may key.
// docs/clips.md says what each one means.
#ifndef VIEW_DUEL_POSTURE_H
#define VIEW_DUEL_POSTURE_H

#include "base/basics.h"

typedef enum Channel {
    CHANNEL_X,
    CHANNEL_Y,
    CHANNEL_LIFT,
    CHANNEL_SPIN,
    CHANNEL_LEAN,
    CHANNEL_HEAD,
    CHANNEL_TWIST,
    CHANNEL_NARROW,
    CHANNEL_ARM,
    CHANNEL_REACH,
    CHANNEL_WEAPON,
    CHANNEL_OFF_ARM,
    CHANNEL_OFF_REACH,
    CHANNEL_GRIP,
    CHANNEL_LEFT_X,
    CHANNEL_LEFT_Y,
    CHANNEL_RIGHT_X,
    CHANNEL_RIGHT_Y,
    CHANNEL_CLOAK,
    CHANNEL_PAIN,
    CHANNEL_TRAIL,
    CHANNEL_SPELL,
    CHANNEL_COUNT
} Channel;

extern const Words channel_words;

typedef struct Posture {
    float of[CHANNEL_COUNT];
} Posture;

// Standing still: what is left when no clip keys a channel.
Posture posture_at_rest(void);
// Angles go the short way round, so a roll that ends at 360 degrees does not unwind.
Posture posture_mix(const Posture *from, const Posture *to, float share);

#endif
