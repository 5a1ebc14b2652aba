// Turns a note into samples: a few decaying sines, and a band of noise.
#include "note.h"

#include "instruments.h"

#include <math.h>
#include <stdint.h>

static const double SIXTY_DECIBELS = 6.9; // as a power of e
static const double RELEASE_SHARE = 0.1;
static const double HIGHEST_HERTZ = 0.45 * SAMPLE_RATE; // a partial above it would alias
static const double BAND_WIDTH = 0.8;                   // 1/Q

// A state-variable filter, which stays stable while its frequency moves.
typedef struct BandPass {
    double band;
    double low;
} BandPass;

typedef struct Noise {
    uint32_t random;
    BandPass filters[2]; // one alone lets hiss through
} Noise;

static double hertz_of(Pitch pitch) {
    static const int32_t SEMITONES[] = {0, 2, 4, 7, 9};
    const int32_t step = (int32_t)pitch - C1;
    const int32_t below_a4 = 45 - 12 * (step / 5) - SEMITONES[step % 5];
    return 440 * exp2(-below_a4 / 12.0);
}

static double hertz_at(Note note, double progress) {
    const double from = hertz_of(note.pitch);
    if (note.glide_to == NO_PITCH) {
        return from;
    }
    const double glided = 1 - pow(1 - progress, 1 + TIMBRES[note.instrument].glide_rush);
    return from * pow(hertz_of(note.glide_to) / from, glided);
}

static double envelope_at(Note note, double progress) {
    const Timbre *timbre = &TIMBRES[note.instrument];
    if (timbre->swell > 0) {
        return track_fade(progress / timbre->swell) *
               track_fade((1 - progress) / (1 - timbre->swell));
    }
    return track_fade(progress * note.seconds / timbre->attack) * exp(-SIXTY_DECIBELS * progress) *
           track_fade((1 - progress) / RELEASE_SHARE);
}

static double tone_at(const Timbre *timbre, double phase, double hertz, double progress) {
    double sum = 0;
    for (size_t i = 0; i < MAX_PARTIALS; i++) {
        const Partial partial = timbre->partials[i];
        if (hertz * partial.ratio < HIGHEST_HERTZ) {
            sum += partial.gain * exp(-partial.damping * progress) * sin(phase * partial.ratio);
        }
    }
    return sum;
}

static double band_pass(BandPass *filter, double input, double hertz) {
    const double gain = tan(PI * hertz / SAMPLE_RATE);
    const double band =
        (filter->band + gain * (input - filter->low)) / (1 + gain * (gain + BAND_WIDTH));
    filter->band = 2 * band - filter->band;
    filter->low += 2 * gain * band;
    return band * BAND_WIDTH;
}

static double noise_next(Noise *noise, double hertz) {
    noise->random = noise->random * 1664525U + 1013904223U;
    const double white = 2.0 * noise->random / UINT32_MAX - 1;
    const double band =
        band_pass(&noise->filters[1], band_pass(&noise->filters[0], white, hertz), hertz);
    // A low band is narrow and holds less of the noise; this evens that out.
    return band * sqrt(0.5 * SAMPLE_RATE / hertz);
}

void note_play(Track *track, Note note) {
    const Timbre *timbre = &TIMBRES[note.instrument];
    const size_t start = track_frames_in(note.start);
    const size_t length = track_frames_in(note.seconds);
    const double angle = (note.pan + 1) * PI / 4;
    Noise noise = {.random = (uint32_t)start + (uint32_t)note.pitch};
    double phase = 0;
    for (size_t i = 0; i < length && start + i < track->length; i++) {
        const double progress = (double)i / (double)length;
        const double hertz = hertz_at(note, progress);
        const double wave =
            tone_at(timbre, phase, hertz, progress) + timbre->noise * noise_next(&noise, hertz);
        const double sample = note.gain * envelope_at(note, progress) * wave;
        track->frames[start + i].side[LEFT] += sample * cos(angle);
        track->frames[start + i].side[RIGHT] += sample * sin(angle);
        phase += 2 * PI * hertz / SAMPLE_RATE;
    }
}
