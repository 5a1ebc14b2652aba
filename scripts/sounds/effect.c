#include "effect.h"

#include "reverb.h"

static const double LONGEST_SECONDS = 4;
static const Room ROOMS[] = {[CLOSE] = {0.25, 0.06}, [CHAMBER] = {0.7, 0.1}, [HALL] = {1.3, 0.11}};

static Pitch transposed(Pitch pitch, int32_t steps) {
    return pitch == NO_PITCH ? NO_PITCH : (Pitch)((int32_t)pitch + steps);
}

static void play_run(Track *track, const Run *run) {
    Note note = run->first;
    note_play(track, note);
    for (int32_t i = 0; i < run->repeats; i++) {
        note.start += run->gap;
        note.pitch = transposed(note.pitch, run->steps);
        note.glide_to = transposed(note.glide_to, run->steps);
        note.pan -= 2 * run->first.pan / run->repeats;
        note_play(track, note);
    }
}

Track effect_render(const Effect *effect) {
    Track track = track_create(LONGEST_SECONDS);
    for (size_t i = 0; i < MAX_RUNS && effect->runs[i].first.pitch != NO_PITCH; i++) {
        play_run(&track, &effect->runs[i]);
    }
    reverb_apply(&track, ROOMS[effect->space]);
    track_trim(&track);
    track_set_loudness(&track, effect->loudness);
    return track;
}
