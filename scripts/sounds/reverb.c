// A feedback delay network: delay lines that all feed one another, a little duller at each pass.
#include "reverb.h"

#include <math.h>

enum { LINES = 8, DIFFUSERS = 3, LONGEST_DELAY = 1471 };

// In frames. They are primes, so that the echoes never line up into a pitch.
static const size_t LINE_DELAYS[LINES] = {503, 613, 743, 859, 1009, 1151, 1303, LONGEST_DELAY};
static const size_t DIFFUSER_DELAYS[DIFFUSERS] = {67, 149, 241};
static const double DIFFUSION = 0.6;
static const double BRIGHTNESS = 0.7;

typedef struct Reverb {
    double diffusers[DIFFUSERS][LONGEST_DELAY];
    double lines[LINES][LONGEST_DELAY];
    double dulled[LINES];
    double kept[LINES]; // the gain of one pass
} Reverb;

// All-pass filters smear a knock, which would otherwise come back as separate taps.
static double diffuse(Reverb *reverb, size_t time, double sample) {
    for (size_t i = 0; i < DIFFUSERS; i++) {
        double *slot = &reverb->diffusers[i][time % DIFFUSER_DELAYS[i]];
        const double delayed = *slot;
        *slot = sample + DIFFUSION * delayed;
        sample = delayed - DIFFUSION * *slot;
    }
    return sample;
}

static Frame echo(Reverb *reverb, size_t time, double input) {
    Frame output = {{0}};
    double sum = 0;
    for (size_t i = 0; i < LINES; i++) {
        const double delayed = reverb->lines[i][time % LINE_DELAYS[i]] * reverb->kept[i];
        reverb->dulled[i] += BRIGHTNESS * (delayed - reverb->dulled[i]);
        output.side[i % SIDES] += reverb->dulled[i];
        sum += reverb->dulled[i];
    }
    for (size_t i = 0; i < LINES; i++) {
        // A Householder reflection mixes the lines and neither adds energy nor loses it.
        const double mixed = reverb->dulled[(i + 1) % LINES] - 2 * sum / LINES;
        reverb->lines[i][time % LINE_DELAYS[i]] = mixed + (i % 4 < 2 ? input : -input);
    }
    return output;
}

void reverb_apply(Track *track, Room room) {
    Reverb reverb = {0};
    for (size_t i = 0; i < LINES; i++) {
        reverb.kept[i] = pow(0.001, (double)LINE_DELAYS[i] / SAMPLE_RATE / room.seconds);
    }
    for (size_t time = 0; time < track->length; time++) {
        Frame *frame = &track->frames[time];
        const double middle = (frame->side[LEFT] + frame->side[RIGHT]) / SIDES;
        const Frame echoes = echo(&reverb, time, diffuse(&reverb, time, middle));
        frame->side[LEFT] += room.wet * echoes.side[LEFT];
        frame->side[RIGHT] += room.wet * echoes.side[RIGHT];
    }
}
