// A stretch of stereo sound in memory, and the finishing that every file gets.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// The rate at which the game opens its device (src/audio/audio.c), so that it never resamples.
enum { SAMPLE_RATE = 22050 };
enum { LEFT, RIGHT, SIDES };

#define PI 3.14159265358979323846

typedef struct Frame {
    double side[SIDES];
} Frame;

typedef struct Track {
    Frame *frames;
    size_t length;
} Track;

Frame frame_panned(double sample, double pan); // from -1, left, to 1, right

size_t track_frames_in(double seconds);

// From 0 to 1 with no corner at either end, which is what keeps a fade from clicking.
double track_fade(double progress);

// Silence. Ends the program when there is no memory for it.
Track track_create(double seconds);
void track_destroy(Track *track);

// Drops the end that is too quiet to hear, and fades what is left to nothing.
void track_trim(Track *track);

// What rings on past the track's end rings over its start instead, so that it loops.
void track_add(Track *track, const Track *other);

void track_scale(Track *track, double gain);

// The gain that would bring the RMS of the whole track to `decibels`.
double track_gain_to_average(const Track *track, double decibels);

// Scales the loudest fifth of a second to `decibels` (RMS, against full scale), or as near as it
// gets while leaving the peaks room for other sounds.
void track_set_loudness(Track *track, double decibels);

// Writes the frames as they are in memory, which sox reads as type f64.
bool track_write(const Track *track, const char *path);
