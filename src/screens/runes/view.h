// The rune board and the inventory. Each stone heads for wherever the state says that it belongs:
// lifting, turning, dropping, flying back and springing back are all this one movement.
#pragma once

#include "gfx/canvas.h"
#include "screens/runes/input.h"
#include "screens/shared/rune_art.h"

typedef enum StoneHome { HOME_TILE, HOME_TABLET, HOME_CARRIED } StoneHome;

typedef struct StoneGoal {
    StoneHome home;
    Cell corner;
    StonePose pose;
} StoneGoal;

typedef struct Flight {
    int32_t id; // 0 until it has been seen
    StonePose from;
    StoneGoal goal;
    Eased left; // of the way, from 1 to 0
} Flight;

// Whether the stone at this index of the shelf is at rest there, and so for that place to draw.
bool flight_rests(const View *view, int32_t index, StoneHome home);

typedef struct RunesView {
    Flight flights[RUNE_LIMIT]; // one for each rune on the sim's shelf
    Eased scroll;
    SlowArt circle;            // behind the tablet
    int32_t fresh[RUNE_LIMIT]; // the ids won since the last visit
    int32_t fresh_count;

    // As they were when last looked at, to sound a change once.
    int32_t held;
    int32_t turns;
    int32_t pointed;
    uint64_t kit_digest;
} RunesView;

#define runes_view(view) VIEW_STATE(RunesView, view, SCREEN_RUNES)

// The next visit shows this rune as new. 0 is none.
void runes_mark_new(View *view, int32_t id);

// The parts of the rune screen, in the order in which they are drawn.

// What all the parts of one frame go by.
typedef struct RunesFrame {
    RunesLayout layout;
    const ShelfRune *held;    // or NULL
    const ShelfRune *pointed; // NULL while one is held
    const RuneCheck *check;   // NULL unless the held rune would go to the tablet if let go
    bool by_keys;
} RunesFrame;

bool runes_is_new(const View *view, int32_t id);

void tablet_draw(const View *view, const RunesFrame *frame);
void totals_draw(const View *view, const RunesFrame *frame);
void inventory_draw(const View *view, const RunesFrame *frame);
void hints_draw(const View *view, const RunesFrame *frame);
// The marks and the tags of the preview, which go over the held rune.
void tablet_draw_marks(const View *view, const RunesFrame *frame);
