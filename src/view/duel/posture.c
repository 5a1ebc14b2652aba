#include "view/duel/posture.h"

#include "gfx/vec.h"

static const char *const channel_names[CHANNEL_COUNT] = {
    "x",       "y",       "lift",   "spin",    "lean",      "head",  "twist",  "narrow",
    "arm",     "reach",   "weapon", "off_arm", "off_reach", "grip",  "left_x", "left_y",
    "right_x", "right_y", "cloak",  "pain",    "trail",     "spell",
};

const Words channel_words = {channel_names, CHANNEL_COUNT};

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
