// Renders sounds as NAME.f64 in the current folder, for scripts/make-sounds to encode.
// Usage: synth               every effect
//        synth NAME SCORE    a piece of music
#include "effect.h"
#include "music.h"

#include <stdio.h>
#include <stdlib.h>

static void save(const char *name, Track track) {
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s.f64", name);
    if (!track_write(&track, path)) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    track_destroy(&track);
}

static void save_effects(const Effect *effects) {
    for (const Effect *effect = effects; effect->name; effect++) {
        save(effect->name, effect_render(effect));
    }
}

static void save_music(const char *name, const char *path) {
    static Score score;
    score_read(&score, path);
    Music music = music_render(&score);
    save(name, music.calm);
    if (music.fever.frames) {
        char fever[NAME_SIZE];
        snprintf(fever, sizeof fever, "%s-fever", name);
        save(fever, music.fever);
    }
}

int main(int count, char **arguments) {
    if (count == 3) {
        save_music(arguments[1], arguments[2]);
        return EXIT_SUCCESS;
    }
    save_effects(MENU_EFFECTS);
    save_effects(BOARD_EFFECTS);
    save_effects(DUEL_EFFECTS);
    save_effects(LEVEL_EFFECTS);
    return EXIT_SUCCESS;
}
