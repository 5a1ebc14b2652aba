#include "music.h"

#include "instruments.h"

#include <math.h>

static const double RINGING_SECONDS = 12;
static const double AVERAGE_DECIBELS = -30.5; // of every piece, which leaves the effects on top
static const double OVERLAP_SECONDS = 1;      // as in src/audio/music.c
static const double STRUM_SECONDS = 0.011;
static const double CHORD_SPREAD = 0.2; // of the pan, from one note of a chord to the next
static const double OFF_BEAT_GAIN = 0.78;
static const double UNEVENNESS = 0.12;

// Swing moves the middle of each beat later, and leaves its ends where they are.
static double seconds_at(const Score *score, double bar) {
    const double beat = bar * score->beats;
    const double from_nearest = fabs(beat - round(beat));
    return (beat + 2 * from_nearest * score->swing) * 60 / score->tempo;
}

// A player leans on the beat, and never strikes twice alike.
static double touch(const Score *score, const ScoreNote *note) {
    const double beat = note->start * score->beats;
    const double accent = fabs(beat - round(beat)) < 0.01 ? 1 : OFF_BEAT_GAIN;
    return note->gain * accent * (1 + UNEVENNESS * sin(beat * beat + note->key));
}

static double seconds_of(const Score *score, const ScoreNote *note) {
    return seconds_at(score, note->end) - seconds_at(score, note->start) + note->voice->ring;
}

static bool sound_alike(const Score *score, const ScoreNote *one, const ScoreNote *other) {
    return one->voice == other->voice && one->key == other->key &&
           fabs(seconds_of(score, one) - seconds_of(score, other)) < 0.001;
}

// On the left side alone.
static Track sample_note(const Score *score, const ScoreNote *note) {
    const Instrument instrument = note->voice->instrument;
    const double hertz = hertz_of_key(note->key);
    Track sample = track_create(seconds_of(score, note));
    tone_play(&sample, (Tone){.instrument = instrument,
                              .hertz = hertz,
                              .last_hertz = hertz * exp2(TIMBRES[instrument].bend),
                              .seconds = seconds_of(score, note),
                              .release = note->voice->ring,
                              .gain = 1,
                              .pan = -1,
                              .seed = (uint32_t)note->key});
    return sample;
}

static void place_note(Track *track, const Score *score, const ScoreNote *note,
                       const Track *sample) {
    const double pan = note->voice->pan - note->order * copysign(CHORD_SPREAD, note->voice->pan);
    const Frame gains = frame_panned(touch(score, note), pan);
    const size_t start =
        track_frames_in(seconds_at(score, note->start) + note->order * STRUM_SECONDS);
    for (size_t i = 0; i < sample->length && start + i < track->length; i++) {
        track->frames[start + i].side[LEFT] += sample->frames[i].side[LEFT] * gains.side[LEFT];
        track->frames[start + i].side[RIGHT] += sample->frames[i].side[LEFT] * gains.side[RIGHT];
    }
}

// Notes that sound alike are synthesised once, which saves most of the work.
static void play_voice(Track *track, const Score *score, const Voice *voice) {
    bool placed[MAX_NOTES] = {0};
    for (int32_t first = 0; first < score->note_count; first++) {
        if (score->notes[first].voice != voice || placed[first]) {
            continue;
        }
        Track sample = sample_note(score, &score->notes[first]);
        for (int32_t i = first; i < score->note_count; i++) {
            if (sound_alike(score, &score->notes[first], &score->notes[i])) {
                place_note(track, score, &score->notes[i], &sample);
                placed[i] = true;
            }
        }
        track_destroy(&sample);
    }
}

// Each voice is measured and set to the loudness that the score names, whatever its instrument.
static void add_voice(Track *loop, const Score *score, const Voice *voice) {
    Track track = track_create(seconds_at(score, score->bars) + RINGING_SECONDS);
    play_voice(&track, score, voice);
    reverb_apply(&track, (Room){score->room.seconds, score->room.wet * voice->wet});
    track_set_loudness(&track, voice->decibels);
    track_add(loop, &track);
    track_destroy(&track);
}

// The game fades from this repeat into the start. A plain join would click, since lossy encoding
// leaves the two ends of a file a little apart.
static void repeat_start(Track *loop) {
    Track longer = track_create((double)loop->length / SAMPLE_RATE + OVERLAP_SECONDS);
    for (size_t i = 0; i < longer.length; i++) {
        longer.frames[i] = loop->frames[i % loop->length];
    }
    track_destroy(loop);
    *loop = longer;
}

Music music_render(const Score *score) {
    const double seconds = seconds_at(score, score->bars);
    Music music = {.calm = track_create(seconds)};
    for (int32_t i = 0; i < score->voice_count; i++) {
        const Voice *voice = &score->voices[i];
        if (voice->in_fever && !music.fever.frames) {
            music.fever = track_create(seconds);
        }
        add_voice(voice->in_fever ? &music.fever : &music.calm, score, voice);
    }
    const double gain = track_gain_to_average(&music.calm, AVERAGE_DECIBELS);
    track_scale(&music.calm, gain);
    if (music.fever.frames) {
        track_scale(&music.fever, gain);
        track_add(&music.fever, &music.calm);
        repeat_start(&music.fever);
    }
    repeat_start(&music.calm);
    return music;
}
