// Renders every sound as NAME.f64 in the current folder, for scripts/make-sounds to encode.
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

int main(void) {
    save_effects(MENU_EFFECTS);
    save_effects(BOARD_EFFECTS);
    save_effects(DUEL_EFFECTS);
    save_effects(LEVEL_EFFECTS);
    save("music", music_render());
    return EXIT_SUCCESS;
}
