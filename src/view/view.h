// What the player sees and hears. It reads the sim and the input's state, and changes neither.
#ifndef VIEW_VIEW_H
#define VIEW_VIEW_H

#include "audio/audio.h"
#include "formats/scores.h"
#include "input/input.h"
#include "view/banner.h"
#include "view/board/board_scene.h"
#include "view/board/board_view.h"
#include "view/duel/duel_scene.h"
#include "view/duel/yard_scene.h"
#include "view/effects.h"
#include "view/language.h"
#include "view/menus/popup.h"
#include "view/menus/result_scene.h"
#include "view/options/options_scene.h"
#include "view/runes/runes_scene.h"
#include "view/scene.h"
#include "view/theme.h"
#include "view/title/title_scene.h"
#include "view/tuner/tuner_scene.h"
#include "view/widgets.h"

// What the program tells the view. It may change these between frames.
typedef struct ViewContext {
    const char *assets;
    const char *settings_path;      // NULL where settings are not saved, as in a replay
    const Settings *saved_settings; // as that file has them; NULL likewise
    const Scores *scores;           // NULL where there are none to show
    int32_t rank;                   // in the top ten, of the round that has just ended; or 0
    bool exact; // time stands still in a replay, so no number may be caught rolling
    bool still; // one frame for a screenshot: wait for whatever loads in the background
} ViewContext;

struct View {
    Canvas *canvas;
    Audio *audio; // NULL is silence
    const Sim *sim;
    const Input *input;
    ViewContext context;

    Layout layout;     // of this frame
    int64_t ahead_us;  // how far this frame is past the sim's last step
    gr_motion *motion; // all that moves only for show
    Random random;

    Page base; // the mode's page
    Page top;  // the one over it, or PAGE_NONE
    int32_t openings;

    Effects effects;
    Banner banner;
    ControlLooks looks;
    Popup popup;

    BoardView board;
    BoardSceneView board_scene;
    TitleView title;
    DuelView duel;
    YardView yard;
    RunesView runes;
    ResultView result;
    TunerView tuner;
    OptionsView options;
};

// NULL when memory runs out.
View *view_create(Canvas *canvas, const Input *input, ViewContext context);
void view_destroy(View *view);

// Once before the first frame, and after each command, step and input event.
void view_observe(View *view);
// Moves the view's own tweens on.
void view_advance(View *view, int64_t elapsed_us);
// Draws between canvas_begin and canvas_end. `window` is what the first of those gave.
void view_draw(View *view, Rect window, int64_t ahead_us);
// How long until it needs another frame: 0 while anything moves.
int64_t view_idle_us(const View *view);

// For scenes.
static inline int32_t px(const View *view, int32_t size) {
    return layout_px(&view->layout, size);
}

static inline int32_t view_setting(const View *view, SettingId id) {
    return view->sim->settings.values[id];
}

// From 0 to 1, for show: the rules draw only whole numbers.
static inline float random_share(Random *random) {
    return (float)random_below(random, MILLI) / MILLI;
}

#endif
