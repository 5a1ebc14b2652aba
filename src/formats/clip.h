// Keyframe clips (.clip): text to curves that the motion library plays. See docs/clips.md.
#pragma once

#include "base/error.h"

#include <gemreel/motion.h>

enum {
    CLIP_BYTE_LIMIT = 256 * 1024,
    CLIP_CHANNEL_LIMIT = 32,
    CLIP_KEY_LIMIT = 256, // in one channel
    CLIP_SECTION_LIMIT = 8,
    CLIP_SECOND_LIMIT = 60,
    CLIP_VALUE_LIMIT = 10000, // either side of zero
    CLIP_NAME_CAPACITY = 32,
};

typedef struct ClipSection {
    char name[CLIP_NAME_CAPACITY];
    int64_t time_us;
} ClipSection;

typedef struct Clip {
    // In the order of the caller's channel names. One that the file leaves out has no keys.
    gr_curve curves[CLIP_CHANNEL_LIMIT];
    ClipSection sections[CLIP_SECTION_LIMIT];
    int32_t section_count;
    int64_t length_us; // the time of the last key
    gr_keyframe *keys; // what the curves point into
} Clip;

// `channels` are the names that the file may use, CLIP_CHANNEL_LIMIT at most. Every error is
// reported, and then `clip` is left empty. Give a clip that was read to clip_free.
bool clip_read(const char *path, const Words *channels, Clip *clip, Errors *errors);
void clip_free(Clip *clip);

// NULL if it has none by that name, in any letter case.
const ClipSection *clip_section(const Clip *clip, const char *name);
