#include "track.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const double INAUDIBLE_DECIBELS = -48; // against the track's own peak
static const double FADED_SHARE = 0.25;
static const double HIGHEST_PEAK_DECIBELS = -8;
static const double LOUDNESS_SECONDS = 0.2;
static const double WEAK_BASS_HERTZ = 120;

static double gain_of(double decibels) {
    return pow(10, decibels / 20);
}

static double frame_peak(Frame frame) {
    return fmax(fabs(frame.side[LEFT]), fabs(frame.side[RIGHT]));
}

static void frame_scale(Frame *frame, double gain) {
    frame->side[LEFT] *= gain;
    frame->side[RIGHT] *= gain;
}

static double peak(const Track *track) {
    double highest = 0;
    for (size_t i = 0; i < track->length; i++) {
        highest = fmax(highest, frame_peak(track->frames[i]));
    }
    return highest;
}

// Ears and small speakers make little of deep bass, so it counts for less.
static double window_loudness(const Track *track, size_t start, size_t window) {
    const double follow = 1 - exp(-2 * PI * WEAK_BASS_HERTZ / SAMPLE_RATE);
    double energy = 0;
    for (size_t side = 0; side < SIDES; side++) {
        double bass = 0;
        for (size_t i = start; i < start + window && i < track->length; i++) {
            const double sample = track->frames[i].side[side];
            bass += follow * (sample - bass);
            energy += (sample - bass) * (sample - bass);
        }
    }
    return sqrt(energy / (double)(window * SIDES));
}

static double loudness(const Track *track) {
    const size_t window = track_frames_in(LOUDNESS_SECONDS);
    double loudest = 0;
    for (size_t start = 0; start < track->length; start += window / 8) {
        loudest = fmax(loudest, window_loudness(track, start, window));
    }
    return loudest;
}

Frame frame_panned(double sample, double pan) {
    const double angle = (pan + 1) * PI / 4;
    return (Frame){{sample * cos(angle), sample * sin(angle)}};
}

size_t track_frames_in(double seconds) {
    return (size_t)lround(seconds * SAMPLE_RATE);
}

double track_fade(double progress) {
    return 0.5 - 0.5 * cos(PI * fmin(progress, 1));
}

Track track_create(double seconds) {
    const size_t length = track_frames_in(seconds);
    Frame *frames = calloc(length, sizeof *frames);
    if (!frames) {
        perror("synth");
        exit(EXIT_FAILURE);
    }
    return (Track){frames, length};
}

void track_destroy(Track *track) {
    free(track->frames);
    *track = (Track){0};
}

void track_trim(Track *track) {
    const double inaudible = peak(track) * gain_of(INAUDIBLE_DECIBELS);
    while (track->length > 0 && frame_peak(track->frames[track->length - 1]) < inaudible) {
        track->length--;
    }
    const size_t faded = (size_t)((double)track->length * FADED_SHARE);
    for (size_t i = 0; i < faded; i++) {
        frame_scale(&track->frames[track->length - 1 - i], track_fade((double)i / (double)faded));
    }
}

void track_set_loudness(Track *track, double decibels) {
    track_scale(track, fmin(gain_of(decibels) / loudness(track),
                            gain_of(HIGHEST_PEAK_DECIBELS) / peak(track)));
}

double track_gain_to_average(const Track *track, double decibels) {
    return gain_of(decibels) / window_loudness(track, 0, track->length);
}

void track_add(Track *track, const Track *other) {
    for (size_t i = 0; i < other->length; i++) {
        track->frames[i % track->length].side[LEFT] += other->frames[i].side[LEFT];
        track->frames[i % track->length].side[RIGHT] += other->frames[i].side[RIGHT];
    }
}

void track_scale(Track *track, double gain) {
    for (size_t i = 0; i < track->length; i++) {
        frame_scale(&track->frames[i], gain);
    }
}

bool track_write(const Track *track, const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    const size_t written = fwrite(track->frames, sizeof(Frame), track->length, file);
    return fclose(file) == 0 && written == track->length;
}
