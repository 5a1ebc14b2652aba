#include "formats/channels.h"

static const char *const channel_names[CHANNEL_COUNT] = {
    "x",       "y",       "lift",   "spin",    "lean",      "head",  "twist",  "narrow",
    "arm",     "reach",   "weapon", "off_arm", "off_reach", "grip",  "left_x", "left_y",
    "right_x", "right_y", "cloak",  "pain",    "trail",     "spell",
};

const Words channel_words = {channel_names, CHANNEL_COUNT};

static const char *const popup_names[] = {"opacity", "scale", "x", "y"};
const Words popup_channel_words = {popup_names, COUNT_OF(popup_names)};
