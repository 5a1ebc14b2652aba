// How a board and its pieces look: the still ones of the review, and the one in play.
#pragma once

#include "gfx/canvas.h"
#include "match/events.h"
#include "screens/shared/board_input.h"
#include "screens/shared/clearing_plan.h"
#include "sim/board.h"
#include "view/view.h"

Vec cell_centre(BoardPlace place, Cell cell);
Rect swap_rect(BoardPlace place, Swap swap);
// White for a prism.
Colour gem_tint(Gem gem);

// The frame and the empty cells of a board of any shape, with a mark where keys leave it. `glow`
// lights the frame, unless it is all zeros.
void draw_terrain_frame(const View *view, BoardPlace place, const Match *match, Colour glow);
// `name` is under assets/art/terrain, and has a twin for high contrast.
void draw_terrain_art(const View *view, const char *name, int32_t side, Pose pose);
// What lies beneath the pieces, and what stands over them.
void draw_ice(const View *view, BoardPlace place, const Terrain *terrain);
void draw_crates_and_chains(const View *view, BoardPlace place, const Terrain *terrain);
// `side` is a cell's.
void draw_gem(const View *view, Gem gem, int32_t side, Pose pose);
// A lit outline around some cells, to go beneath their gems.
void draw_cell_outline(const View *view, BoardPlace place, Rect cells, Colour colour);
// The same without its fill, to go over ice and crates.
void draw_cell_edge(const View *view, BoardPlace place, Rect cells, Colour colour);
// A badge where the swap's cells meet, with `art` turned to lie along them.
void draw_swap_badge(const View *view, BoardPlace place, Swap swap, const char *art, Colour colour);

// The board in play, in Blitz, Zen and Duel. The sim's tweens carry the gems; all that is here is
// for show: pops, bounces, the pull of a drag and the hint.
typedef struct CellAnimation {
    Eased bounce; // 1 on landing, dying away
    Eased shrink; // 1 as a gem appears, and 0 when it is whole
    Eased jolt;   // of a crate that has been hit, dying away
    Cell origin;  // before the last shuffle
} CellAnimation;

// How much is made of a callout.
typedef enum Cheer { CHEER_NONE, CHEER_SMALL, CHEER_LARGE, CHEER_GRAND } Cheer;

typedef struct BoardView {
    ClearingPlan plan; // of the last refresh that cleared anything
    Eased plan_ms;     // how far it has been shown
    Tick fall_start;   // by the board's clock, while the plan holds the gems back; or 0
    int32_t refreshes;
    Rect (*callout_area)(const View *view); // a screen may set this, if it has no RoundLayout
    Eased cheer;                            // the last callout's Cheer, dying away
    Tick next_embers;
    CellAnimation cells[BOARD_SIDE_MAX][BOARD_SIDE_MAX];
    Eased scatter; // from 1 to 0 as a shuffle settles
    Eased pull_x, pull_y;
    Cell pulled;
    Swap dragged_swap;
    float head_start; // how far that swap's gems had been pulled
    Eased cursor_row, cursor_column;
    Eased lift;  // of the selected gem
    Eased nudge; // of the hint's gems
    bool hinting;
    int32_t hints_asked;
    bool selected;
} BoardView;

// Of the open mode's screen.
#define board_view(view) VIEW_STATE(BoardView, view, (view)->base)

// A screen that shows the board starts its view state with a BoardView, and calls these.
void board_view_enter(View *view);
void board_view_observe(View *view);
void board_view_update(View *view);
void board_view_draw(const View *view);
bool board_view_is_moving(const View *view);

// For board_view.c and its parts.

void board_play_effects(View *view, const BoardEvent *event);

// clearing_view.c shows a refresh by its plan.
void clearing_observe(View *view);
// The gems that have been removed and have yet to break.
void clearing_draw(const View *view, BoardPlace place);
// With the layers that nothing has reached yet.
Terrain clearing_terrain(const View *view);
// How far the gem that stood here is pushed aside, in cells.
Vec clearing_push(const View *view, Cell cell);

// board_mood.c has what goes on around the board.
void mood_call_out(View *view, const char *text, Colour colour, Cheer cheer);
// The scenery glows and motes rise, the more for a `strength` of up to 8.
void mood_stir(View *view, Colour colour, int32_t strength, int64_t delay_us);
void mood_observe(View *view);
bool mood_is_burning(const View *view);
void mood_draw_flames(const View *view, BoardPlace place);
