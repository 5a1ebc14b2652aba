// What the player sees and hears. It reads the sim and the input's state, and changes neither.
// This is what every screen has: effects over it, the banner, and its controls.
#pragma once

#include "audio/audio.h"
#include "formats/scores.h"
#include "gfx/canvas.h"
#include "match/rating.h"
#include "ui/input.h"
#include "view/backdrop.h"
#include "view/dialog.h"

#include <gemreel/motion.h>

typedef struct View View;

// Short enough for a saved settings file to be seen, settle and show within 250 ms.
enum { LONGEST_REST_US = 160000 };

// The drawing half of a Screen. That of the sim's mode is entered when the mode opens and left when
// the next does; another, such as pause or the tuner, may be on top of it. All but `draw` may be
// left out.
typedef struct ScreenView {
    size_t state_size; // of what VIEW_STATE gives; zeroed once
    void (*enter)(View *view);
    // Also before the view is destroyed.
    void (*leave)(View *view);
    // After each command, step and input event: reads the sim's events, and starts what they set
    // off. It is never needed for the picture to be right, since a seek skips it.
    void (*observe)(View *view);
    // Before each frame in which it shows: starts tweens, loads files, and works out what to draw.
    void (*update)(View *view);
    // True, with a line for input and the recording, if `update` has found something on this
    // machine that input must know. The text lasts until the next call.
    bool (*report)(View *view, RawInput *raw);
    // The view draws the screen's controls after this, and then the effects.
    void (*draw)(const View *view);
    // Whether it changes from frame to frame other than by the view's tweens. If nothing does, the
    // loop sleeps, for up to LONGEST_REST_US.
    bool (*is_moving)(const View *view);
    bool see_through;    // the mode's screen is drawn beneath it
    bool draws_controls; // it calls draw_controls itself, inside a group of its own
} ScreenView;

// A number that moves for show, with the tween that moves it. It starts zeroed, and must stay where
// it is in memory while it moves.
typedef struct Eased {
    float value;
    gr_tween tween;
} Eased;

// Stops it there.
void eased_set(gr_motion *motion, Eased *eased, float value);
// Heads for `to`, unless it is on its way already, so this may be called in every frame.
void eased_to(gr_motion *motion, Eased *eased, float to, int64_t duration_us, gr_easing easing);
// Sets it to `from` now, and takes it to 0 after the delay.
void eased_fade(gr_motion *motion, Eased *eased, float from, int64_t delay_us, int64_t duration_us,
                gr_easing easing);

// Sparks, rings, beams and floating words: things that play out over a screen and are gone. Each
// is one tween from 0 to 1, and its picture is worked out from that.

enum { EFFECT_CAPACITY = 768, EFFECT_TEXT_CAPACITY = 64 };

typedef enum EffectKind {
    EFFECT_GLOW,     // on the scenery: a slow light with a radius of `size`
    EFFECT_RAYS,     // on the scenery: a sunburst of that radius
    EFFECT_MOTES,    // on the scenery: `count` lights, `size` across, drift up all over the window
    EFFECT_RING,     // grows to a radius of `size`
    EFFECT_WAVE,     // the same at a steady pace, and on past it
    EFFECT_GATHER,   // a ring and `count` sparks are drawn in from that radius
    EFFECT_FLASH,    // a glow of that radius
    EFFECT_FIREBALL, // of that radius
    EFFECT_BEAM,     // `size` thick, from `at` to `to`
    EFFECT_ARC,      // the same, as lightning
    EFFECT_SHARDS,   // `count` pieces thrown about `size` far, which fall
    EFFECT_SPARKS,   // `count` twinkles that fly straight out
    EFFECT_SHATTER,  // a gem `size` across breaks into `count` pieces, thrown towards `to`
    EFFECT_FLIGHT,   // a spark that arcs from `at` to `to`
    EFFECT_NUMBER,   // `text`, `size` high, floats up
    EFFECT_CALLOUT,  // `text` on a ribbon with `count` stars; a new one takes the last one's place
    EFFECT_CUE,      // see effects_cue
} EffectKind;

// Back to front. The screens are drawn after the scenery's.
typedef enum EffectLayer {
    LAYER_NONE,
    LAYER_SCENERY,
    LAYER_LIGHT,
    LAYER_PIECES,
    LAYER_WORDS
} EffectLayer;

// Places and sizes are in pixels.
typedef struct EffectDef {
    EffectKind kind;
    Vec at;
    Vec to;
    Colour colour;
    int32_t size;
    int32_t count;
    int64_t delay_us;
    const char *text;    // copied
    const char *art;     // for shards, in place of a gem's; it keeps its own colours
    int64_t duration_us; // 0 for the usual
    int64_t travel_us;   // until a beam, an arc or a wave has gone its whole way
    Rect box;            // of a callout, in place of one that fits its text at `at`
    Sound sound;         // of a cue
} EffectDef;

typedef struct Effect {
    EffectDef def;
    char text[EFFECT_TEXT_CAPACITY];
    uint64_t seed;
    float age; // below 0 while it waits
    gr_tween tween;
} Effect;

typedef struct Effects {
    Effect items[EFFECT_CAPACITY];
    int32_t used; // none past this is playing
    Eased shake;  // in pixels, dying away
} Effects;

// Dropped if too many are playing. Reduced motion leaves out those that flash.
void effects_add(View *view, EffectDef def);
// `strength` is in pixels. Under reduced motion nothing shakes.
void effects_shake(View *view, int32_t strength);
// A sound and a shake, for the moment at which something is seen to happen.
void effects_cue(View *view, Sound sound, int32_t shake, int64_t delay_us);
// How far a screen should move what shakes.
Vec effects_shake_offset(const View *view);

void effects_clear(View *view);
void effects_update(View *view);
void effects_draw(const View *view, EffectLayer first, EffectLayer last);

// From one screen to the next. Input never waits for it.
typedef struct Transition {
    TrimmedImage leaving; // the last frame of the old screen
    uint64_t key;
    Eased left;     // from 1 to 0
    bool has_frame; // the screen has been drawn since it opened
} Transition;

// Before the old screen is left, while its pictures last.
void transition_start(View *view);
void transition_update(View *view);
// Around the drawing of the screens.
void transition_push(const View *view);
void transition_pop(const View *view);
void transition_close(View *view);

// A strip across the top of the window for errors and short notices.

enum { BANNER_TEXT_CAPACITY = 1024 };

// Each has its own message. Where several have one, the first in this order shows.
typedef enum BannerTopic {
    BANNER_SETTINGS, // these four are errors, and stay until they are taken down
    BANNER_TABLES,
    BANNER_LEVEL,
    BANNER_PICTURES,
    BANNER_WARNING, // these three go by themselves
    BANNER_LINT,
    BANNER_NOTICE,
    BANNER_TOPIC_COUNT
} BannerTopic;

typedef struct Banner {
    char texts[BANNER_TOPIC_COUNT][BANNER_TEXT_CAPACITY];
    gr_tween timers[BANNER_TOPIC_COUNT];
    bool up[BANNER_TOPIC_COUNT];
    BannerTopic showing;
    Eased drop; // 0 to 1, as it slides in
} Banner;

// Shows the first few lines of `text`; empty text takes the topic's banner down.
void banner_show(View *view, BannerTopic topic, const char *text);

// Drawing the screen's controls: hover lifts, a press squashes, and each answers with a sound.
typedef struct ControlAnimation {
    Eased lit;     // 0 to 1, hovered or focused
    Eased pressed; // 0 to 1
    Eased on;      // 0 to 1, a switch's knob
    int32_t id;
} ControlAnimation;

typedef struct ControlAnimations {
    ControlAnimation items[CONTROL_CAPACITY];
    int32_t lit;
    int32_t uses;
} ControlAnimations;

// All of them but those of kind CONTROL_AREA.
void draw_controls(const View *view);
void draw_control(const View *view, const Control *control);

// For the view itself, and the replay viewer's bar.
void controls_update(View *view);
void controls_observe(View *view);
void controls_forget(View *view);

// A card that names an achievement as it is earned, in a corner that has no gem or button.
typedef struct Toast {
    uint32_t told; // a bit for each achievement
    const Achievement *shown;
    Eased rise; // 0 to 1
    Eased life; // 1 while it stays
} Toast;

void toast_update(View *view);
void toast_draw(const View *view);

// What the program tells the view. It may change these between frames.
typedef struct ViewContext {
    Assets assets;
    const char *settings_path;      // NULL where settings are not saved, as in a replay
    const Settings *saved_settings; // as that file has them; NULL likewise
    int32_t rank;                   // in the top ten, of the round that has just ended; or 0
    bool practice;                  // the open round is a Daily whose first try is spent
    bool exact;           // time stands still in a replay, so no number may be caught rolling
    bool still;           // one frame for a screenshot: wait for whatever loads in the background
    const Tally *tallies; // by Skill, for a level that is being designed; or NULL
} ViewContext;

struct View {
    const ScreenView *const *screens; // by ScreenId
    Canvas *canvas;
    Audio *audio; // NULL is silence
    const Sim *sim;
    const Input *input;
    ViewContext context;
    int32_t reloads; // of its assets

    Layout layout;     // of this frame
    int64_t ahead_us;  // how far this frame is past the sim's last step
    gr_motion *motion; // all that moves only for show
    Random random;

    ScreenId base; // the mode's screen
    ScreenId top;  // the one over it, or SCREEN_NONE
    int32_t openings;

    Loader *loader; // of every SlowArt; NULL until one needs it
    bool loading;   // one that this frame shows is on its way

    Backdrop backdrop;
    Transition transition;
    Effects effects;
    Banner banner;
    Toast toast;
    ControlAnimations control_animations;
    Popup popup;

    void *states[SCREEN_COUNT]; // read them through VIEW_STATE
};

// A screen's own state, const if `view` is.
#define VIEW_STATE(Type, view, id) \
    _Generic((view), View *: (Type *)(view)->states[id], const View *: (const Type *)(view)->states[id])

// NULL when memory runs out.
View *view_create(Canvas *canvas, const Input *input, const ScreenView *const *screens,
                  ViewContext context);
// Reads the art and the clips anew.
void view_reload(View *view);
void view_destroy(View *view);

// Once before the first frame, and after each command, step and input event.
void view_observe(View *view);
// Moves the view's own tweens on.
void view_advance(View *view, int64_t elapsed_us);
// Before each frame. `window` is what canvas_begin gave.
void view_update(View *view, Rect window, int64_t ahead_us);
// Between canvas_begin and canvas_end. It changes nothing but the canvas.
void view_draw(const View *view);
// What the mode's screen has to report, if anything. The program asks in each frame of live play.
bool view_report(View *view, RawInput *raw);
// How long until it needs another frame: 0 while anything moves.
int64_t view_idle_us(const View *view);

// For screens.
static inline int32_t px(const View *view, int32_t size) {
    return layout_px(&view->layout, size);
}

static inline int32_t view_setting(const View *view, SettingId id) {
    return view->sim->settings.values[id];
}

// Its tweens are not moving, so what comes from the machine must show without one.
static inline bool view_is_frozen(const View *view) {
    return view->context.still || view->context.exact;
}

// Empty where there are none, as in a replay.
const Records *view_records(const View *view);

// From 0 to 1, for show: the rules draw only whole numbers.
static inline float random_share(Random *random) {
    return (float)random_below(random, MILLI) / MILLI;
}
