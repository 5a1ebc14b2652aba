#include "senses.h"

#include "audio/audio.h"
#include "audio/music.h"
#include "gfx/image_folder.h"

#include <stdio.h>
#include <string.h>

// Declares seen_NAME, which the game's calls reach, and real_NAME, which they were meant for.
#define WRAP(type, name, parameters)                      \
    type real_##name parameters __asm__("__real_" #name); \
    type seen_##name parameters __asm__("__wrap_" #name); \
    type seen_##name parameters

Senses senses;

static void see(const char *text, Point at) {
    if (text[0] && senses.sight_count < SIGHT_CAPACITY) {
        Glimpse *snapshot = &senses.sights[senses.sight_count++];
        snprintf(snapshot->text, sizeof snapshot->text, "%s", text);
        for (char *end = snapshot->text; (end = strchr(end, '\n')) != NULL;) {
            *end = ' ';
        }
        snapshot->at = at;
    }
}

static void hear(const Audio *audio, const char *file) {
    const size_t length = strlen(senses.heard);
    if (audio) {
        snprintf(senses.heard + length, sizeof senses.heard - length, " %.*s",
                 (int)strcspn(file, "."), file);
    }
}

WRAP(Rect, canvas_begin, (Canvas * canvas)) {
    senses.sight_count = 0;
    return real_canvas_begin(canvas);
}

WRAP(void, canvas_text, (Canvas * canvas, Rect box, TextStyle style, const char *text)) {
    see(text, rect_centre(box));
    real_canvas_text(canvas, box, style, text);
}

WRAP(void, canvas_posed_text,
     (Canvas * canvas, Rect box, TextStyle style, const char *text, Pose pose)) {
    see(text, (Point){(int32_t)pose.at.x, (int32_t)pose.at.y});
    real_canvas_posed_text(canvas, box, style, text, pose);
}

WRAP(void, canvas_art, (Canvas * canvas, const char *name, int32_t w, int32_t h, Pose pose)) {
    if (strstr(name, "icons/") == name) {
        see(name, (Point){(int32_t)pose.at.x, (int32_t)pose.at.y});
    }
    real_canvas_art(canvas, name, w, h, pose);
}

WRAP(void, canvas_set_fullscreen, (Canvas * canvas, bool full_screen)) {
    (void)canvas;
    senses.full_screen = full_screen;
}

WRAP(void, audio_play, (Audio * audio, Sound sound)) {
    hear(audio, sound_files[sound]);
}

WRAP(void, audio_play_match, (Audio * audio, int32_t cascade_step)) {
    char name[32];
    snprintf(name, sizeof name, "match-%d", (int)cascade_step + 1);
    hear(audio, name);
}

WRAP(int, Mix_Volume, (int channel, int volume)) {
    senses.effects_volume = volume;
    return real_Mix_Volume(channel, volume);
}

WRAP(void, music_set_volume, (Music * music, int32_t volume)) {
    senses.music_volume = volume;
    real_music_set_volume(music, volume);
}

WRAP(void, audio_set_music, (Audio * audio, const char *piece, bool intense)) {
    senses.piece = audio ? piece : NULL;
    senses.intense = intense;
    real_audio_set_music(audio, piece, intense);
}

// So that no frame depends on how fast the thread is.
WRAP(bool, loader_collect, (Loader * loader, int64_t request, PictureFile *picture)) {
    loader_wait(loader);
    return real_loader_collect(loader, request, picture);
}
