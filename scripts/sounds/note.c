// Turns a note into samples: a few decaying sines, and a band of noise.
#include "note.h"

#include "instruments.h"

#include <math.h>
#include <stdint.h>

static const double SIXTY_DECIBELS = 6.9; // as a power of e
static const double RELEASE_SHARE = 0.1;
static const double HELD_SAG = 0.25; // a held note weakens by this much, as breath does
static const double VIBRATO_HERTZ = 5.2;
static const double VIBRATO_ONSET_SECONDS = 0.5;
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

double hertz_of_key(int32_t key) {
    return 440 * exp2((key - 69) / 12.0);
}

static double hertz_of(Pitch pitch) {
    static const int32_t SEMITONES[] = {0, 2, 4, 7, 9};
    const int32_t step = (int32_t)pitch - C1;
    return hertz_of_key(24 + 12 * (step / 5) + SEMITONES[step % 5]);
}

static double hertz_at(const Tone *tone, double progress) {
    const Timbre *timbre = &TIMBRES[tone->instrument];
    if (tone->last_hertz != tone->hertz) {
        const double glided = 1 - pow(1 - progress, 1 + timbre->glide_rush);
        return tone->hertz * pow(tone->last_hertz / tone->hertz, glided);
    }
    const double time = progress * tone->seconds;
    const double depth = timbre->vibrato * fmin(time / VIBRATO_ONSET_SECONDS, 1);
    return tone->hertz * (1 + depth * sin(2 * PI * VIBRATO_HERTZ * time));
}

static double envelope_at(const Tone *tone, double progress) {
    const Timbre *timbre = &TIMBRES[tone->instrument];
    if (timbre->swell > 0) {
        return track_fade(progress / timbre->swell) *
               track_fade((1 - progress) / (1 - timbre->swell));
    }
    const double attack = track_fade(progress * tone->seconds / timbre->attack);
    if (timbre->held) {
        return attack * (1 - HELD_SAG * progress) *
               track_fade((1 - progress) * tone->seconds / tone->release);
    }
    return attack * exp(-SIXTY_DECIBELS * progress) * track_fade((1 - progress) / RELEASE_SHARE);
}

static double partials_at(const Tone *tone, double phase, double hertz, double progress) {
    const Timbre *timbre = &TIMBRES[tone->instrument];
    const double bloomed =
        timbre->bloom > 0 ? track_fade(progress * tone->seconds / timbre->bloom) : 1;
    double opened = 1;
    double sum = 0;
    for (size_t i = 0; i < MAX_PARTIALS && timbre->partials[i].gain > 0; i++) {
        const Partial partial = timbre->partials[i];
        if (hertz * partial.ratio < HIGHEST_HERTZ) {
            sum += opened * partial.gain * exp(-partial.damping * progress) *
                   sin(phase * partial.ratio);
        }
        opened *= bloomed;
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

void tone_play(Track *track, Tone tone) {
    const double noisy = TIMBRES[tone.instrument].noise;
    const size_t start = track_frames_in(tone.start);
    const size_t length = track_frames_in(tone.seconds);
    const Frame sides = frame_panned(1, tone.pan);
    Noise noise = {.random = (uint32_t)start + tone.seed};
    double phase = 0;
    for (size_t i = 0; i < length && start + i < track->length; i++) {
        const double progress = (double)i / (double)length;
        const double hertz = hertz_at(&tone, progress);
        const double wave = partials_at(&tone, phase, hertz, progress) +
                            (noisy > 0 ? noisy * noise_next(&noise, hertz) : 0);
        const double sample = tone.gain * envelope_at(&tone, progress) * wave;
        track->frames[start + i].side[LEFT] += sample * sides.side[LEFT];
        track->frames[start + i].side[RIGHT] += sample * sides.side[RIGHT];
        phase += 2 * PI * hertz / SAMPLE_RATE;
    }
}

void note_play(Track *track, Note note) {
    const Pitch last = note.glide_to == NO_PITCH ? note.pitch : note.glide_to;
    tone_play(track, (Tone){.instrument = note.instrument,
                            .hertz = hertz_of(note.pitch),
                            .last_hertz = hertz_of(last),
                            .start = note.start,
                            .seconds = note.seconds,
                            .gain = note.gain,
                            .pan = note.pan,
                            .seed = (uint32_t)note.pitch});
}
