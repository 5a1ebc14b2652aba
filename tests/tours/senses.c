#include "senses.h"
#include "trace.h"

#include "app/game/game.h"
#include "audio/audio.h"
#include "audio/music.h"
#include "audio/voices.h"
#include "base/hash.h"
#include "gfx/image_folder.h"
#include "platform/files.h"
#include "support/support.h"
#include "view/slow_art.h"

#include <stdio.h>
#include <string.h>

#define PAINT(call) (senses.skimming ? (void)0 : (call))

// The measures of each type, for the trace.
#define SHARE(share) (16 * (float)(share))
#define RECT(r) (float)(r).x, (float)(r).y, (float)(r).w, (float)(r).h
#define TINT(c) (float)(c).r / 8, (float)(c).g / 8, (float)(c).b / 8, (float)(c).a / 8
#define STYLE(s) (float)(s).face, (float)(s).size, (float)(s).align, (s).wrap, (s).outlined
#define POSE(p)                                                                              \
    (p).at.x, (p).at.y, SHARE((p).pivot.x), SHARE((p).pivot.y), SHARE((p).grow.x),           \
        SHARE((p).grow.y), (p).degrees, SHARE((p).fade), (p).mirror, (p).flip, (p).additive, \
        (p).subpixel, TINT((p).tint)

Senses senses;

static void see(const char *text, Point at) {
    if (text[0] && senses.sight_count < SIGHT_CAPACITY) {
        Glimpse *snapshot = &senses.sights[senses.sight_count++];
        snprintf(snapshot->text, sizeof snapshot->text, "%s", text + strspn(text, "~"));
        for (char *end = snapshot->text; (end = strchr(end, '\n')) != NULL;) {
            *end = ' ';
        }
        snapshot->at = at;
    }
}

static void hear(const Audio *audio, const char *file) {
    const size_t length = strlen(senses.heard);
    if (audio) {
        trace_add("sound", file, (Measures){{0}});
        snprintf(senses.heard + length, sizeof senses.heard - length, " %.*s",
                 (int)strcspn(file, "."), file);
    }
}

WRAP(bool, game_frame, (Game * game, int64_t now_us)) {
    const bool changed = real_game_frame(game, now_us);
    if (game_idle_us(game) > 0) {
        trace_add("sleep", "", (Measures){{0}});
    }
    return changed;
}

WRAP(Rect, canvas_begin, (Canvas * canvas)) {
    senses.sight_count = 0;
    trace_begin_frame();
    return real_canvas_begin(canvas);
}

WRAP(void, canvas_text, (Canvas * canvas, Rect box, TextStyle style, const char *text)) {
    see(text, rect_centre(box));
    trace_add("text", text, (Measures){{RECT(box), STYLE(style), TINT(style.colour)}});
    PAINT(real_canvas_text(canvas, box, style, text));
}

WRAP(void, canvas_posed_text,
     (Canvas * canvas, Rect box, TextStyle style, const char *text, Pose pose)) {
    see(text, (Point){(int32_t)pose.at.x, (int32_t)pose.at.y});
    trace_push((Measures){{POSE(pose)}});
    trace_add("text", text, (Measures){{RECT(box), STYLE(style), TINT(style.colour)}});
    trace_pop();
    PAINT(real_canvas_posed_text(canvas, box, style, text, pose));
}

WRAP(void, canvas_art, (Canvas * canvas, const char *name, int32_t w, int32_t h, Pose pose)) {
    if (strstr(name, "icons/") == name) {
        see(name, (Point){(int32_t)pose.at.x, (int32_t)pose.at.y});
    }
    trace_add(name, "", (Measures){{(float)w, (float)h, POSE(pose)}});
    PAINT(real_canvas_art(canvas, name, w, h, pose));
}

WRAP(void, canvas_gradient, (Canvas * canvas, const char *name, Rect rect)) {
    trace_add(name, "", (Measures){{RECT(rect)}});
    PAINT(real_canvas_gradient(canvas, name, rect));
}

// The canvas is given only its pixels and a key, so its name is kept here.
enum { SLOW_ART_CAPACITY = 64 };
static struct {
    uint64_t key;
    char name[64];
} slow_art[SLOW_ART_CAPACITY];

WRAP(void, slow_art_update, (View * view, SlowArt *art, SlowArtDef def)) {
    static int32_t count;
    const uint64_t before = art->wanted;
    real_slow_art_update(view, art, def);
    if (def.name && art->wanted != before) {
        const int32_t i = count++ % SLOW_ART_CAPACITY;
        slow_art[i].key = art->wanted;
        snprintf(slow_art[i].name, sizeof slow_art[i].name, "%s", def.name);
    }
}

// Art that will not be painted is read small, which is much quicker.
WRAP(int64_t, loader_request, (Loader * loader, const PictureRequest *request, bool shipped)) {
    PictureRequest asked = *request;
    if (strstr(asked.path.text, "/art/")) {
        const char *file = path_name(asked.path.text);
        trace_add("read", file,
                  (Measures){{(float)asked.fit, (float)asked.box.x, (float)asked.box.y}});
        asked.box = senses.skimming ? (Point){16, 16} : asked.box;
    }
    return real_loader_request(loader, &asked, shipped);
}

WRAP(void, canvas_image, (Canvas * canvas, const TrimmedImage *image, uint64_t key, Pose pose)) {
    const char *name = "image";
    for (int32_t i = 0; i < SLOW_ART_CAPACITY; i++) {
        name = slow_art[i].key == key && key != 0 ? slow_art[i].name : name;
    }
    trace_add(name, "", (Measures){{(float)image->size.x, (float)image->size.y, POSE(pose)}});
    PAINT(real_canvas_image(canvas, image, key, pose));
}

WRAP(void, canvas_fill, (Canvas * canvas, Rect rect, Colour colour)) {
    trace_add("fill", "", (Measures){{RECT(rect), TINT(colour)}});
    real_canvas_fill(canvas, rect, colour);
}

WRAP(void, canvas_line, (Canvas * canvas, Vec from, Vec to, float width, Colour colour)) {
    trace_add("line", "", (Measures){{from.x, from.y, to.x, to.y, width, TINT(colour)}});
    PAINT(real_canvas_line(canvas, from, to, width, colour));
}

WRAP(void, canvas_arc,
     (Canvas * canvas, Vec at, int32_t radius, int32_t width, float share, Colour colour)) {
    trace_add("arc", "",
              (Measures){{at.x, at.y, (float)radius, (float)width, SHARE(share), TINT(colour)}});
    PAINT(real_canvas_arc(canvas, at, radius, width, share, colour));
}

WRAP(void, canvas_panel, (Canvas * canvas, Rect rect, Panel panel)) {
    trace_add("panel", "",
              (Measures){{RECT(rect), TINT(panel.top), TINT(panel.bottom), TINT(panel.edge),
                          TINT(panel.halo), (float)panel.radius, (float)panel.edge_width,
                          (float)panel.halo_width}});
    PAINT(real_canvas_panel(canvas, rect, panel));
}

WRAP(void, canvas_push, (Canvas * canvas, Group group)) {
    trace_push((Measures){{group.centre.x, group.centre.y, group.offset.x, group.offset.y,
                           SHARE(group.grow.x), SHARE(group.grow.y), SHARE(group.fade),
                           RECT(group.clip)}});
    real_canvas_push(canvas, group);
}

WRAP(void, canvas_pop, (Canvas * canvas)) {
    trace_pop();
    real_canvas_pop(canvas);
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

WRAP(void, voices_set_volume, (Voices * voices, int32_t volume)) {
    senses.effects_volume = volume;
    real_voices_set_volume(voices, volume);
}

WRAP(void, music_set_volume, (Music * music, int32_t volume)) {
    senses.music_volume = volume;
    real_music_set_volume(music, volume);
}

WRAP(void, audio_set_music, (Audio * audio, const char *piece, bool intense)) {
    senses.piece = audio ? piece : NULL;
    senses.intense = intense;
    trace_add("music", senses.piece ? piece : "", (Measures){{intense}});
    real_audio_set_music(audio, piece, intense);
}

WRAP(const char *, catalogue_translate, (const char *message)) {
    enum { CAPACITY = 2048, LENGTH_MAX = 320 };
    static char marked[CAPACITY][LENGTH_MAX];
    if (!senses.foreign || !message[0]) {
        return real_catalogue_translate(message);
    }
    const char *context_end = strchr(message, '\004');
    const char *english = context_end ? context_end + 1 : message;
    uint64_t i = digest_add_text(0, english) % CAPACITY;
    while (marked[i][0] && strcmp(marked[i] + 1, english) != 0) {
        i = (i + 1) % CAPACITY;
    }
    if (!marked[i][0]) {
        assert_in_range(snprintf(marked[i], LENGTH_MAX, "~%s", english), 0, LENGTH_MAX - 1);
    }
    return marked[i];
}

// So that no frame depends on how fast the thread is.
WRAP(bool, loader_collect, (Loader * loader, int64_t request, PictureFile *picture)) {
    loader_wait(loader);
    return real_loader_collect(loader, request, picture);
}

WRAP(bool, image_folder_fetch,
     (ImageFolder * images, Loader *loader, int32_t height, int64_t budget)) {
    loader_wait(loader);
    return real_image_folder_fetch(images, loader, height, budget);
}

// So that a run without a seed of its own is the same each time.
WRAP(struct timespec, system_time, (void)) {
    static long calls;
    return (struct timespec){real_system_time().tv_sec / 86400 * 86400, 1000 * ++calls};
}

// So that work which takes a few milliseconds in each frame gets equally far.
WRAP(int64_t, system_uptime_ms, (void)) {
    static int64_t calls;
    return ++calls / 8;
}

WRAP(int32_t, system_process_id, (void)) {
    return 1;
}
