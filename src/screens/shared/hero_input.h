// The player's control of the hero, for any screen with an arena: keys, the stick, and a drag.
#pragma once

#include "sim/row.h"
#include "ui/input.h"

typedef struct HeroControls {
    Gait gait; // while no key asks for another
    bool dragging;
    Point grabbed_at;
    Point way;        // of the drag; y is up
    bool dodge_waits; // pressed a little early in a duel, and held back until it will work
} HeroControls;

// A screen's own controls have ids from HERO_BUTTON_END.
enum { HERO_BUTTON_DODGE = 1, HERO_BUTTON_ATTACK, HERO_BUTTON_GUARD, HERO_BUTTON_END };

// Each of these says whether it took the event.
bool hero_controls_key(Input *input, HeroControls *controls, const KeyEvent *event);
bool hero_controls_pointer(Input *input, HeroControls *controls, Rect arena,
                           const PointerEvent *event);
// After hero_controls_pointer: a short drag walks, and a long one sprints.
void hero_controls_pace_drag(Input *input, HeroControls *controls, Point at);
void hero_controls_time_dodge(Input *input, HeroControls *controls);
// Presses Guard again while its key is held, so that a guard comes back after a dodge or a break.
void hero_controls_keep_guard(Input *input);

void hero_controls_add_buttons(Input *input, Rect row, bool pointer_only);
// Presses an input by name. A pointer cannot hold, so a second tap lowers a guard.
void hero_controls_tap(Input *input, HeroControls *controls, const char *name);
void hero_controls_use_button(Input *input, HeroControls *controls, int32_t control);

// For players; the tables have names of their own. Marked with N_.
const char *weapon_title(const Fighter *hero);

enum { ARENA_ROW_HEIGHT = 44 }; // of the buttons
// The part of the window that a screen with an arena uses. The rest is left to the backdrop.
Rect arena_screen_area(const Layout *layout);
