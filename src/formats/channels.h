// What a clip may key. docs/clips.md says what each one means.
#pragma once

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

extern const Words channel_words;       // a fighter's
extern const Words popup_channel_words; // those of clips/popup.clip
