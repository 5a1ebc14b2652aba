// The hand on the hero, which Duel and the yard share: keys, the stick, and a drag in the arena.
#ifndef INPUT_DUEL_HERO_HAND_H
#define INPUT_DUEL_HERO_HAND_H

#include "input/page.h"
#include "sim/row.h"

typedef struct HeroHand {
    Gait gait; // while no key asks for another
    bool dragging;
    Point grabbed_at;
    Point way;        // of the drag; y is up
    bool dodge_waits; // pressed a little early in a duel, and held back until it will work
} HeroHand;

// A page's own controls have ids from HERO_BUTTON_END.
enum { HERO_BUTTON_DODGE = 1, HERO_BUTTON_ATTACK, HERO_BUTTON_GUARD, HERO_BUTTON_END };

// Each of these says whether it took the event.
bool hero_hand_key(Input *input, HeroHand *hand, const KeyEvent *event);
bool hero_hand_pointer(Input *input, HeroHand *hand, Rect arena, const PointerEvent *event);
// After hero_hand_pointer: a short drag walks, and a long one sprints.
void hero_hand_pace_drag(Input *input, HeroHand *hand, Point at);
void hero_hand_time_dodge(Input *input, HeroHand *hand);
// Presses Guard again while its key is held, so that a guard comes back after a dodge or a break.
void hero_hand_keep_guard(Input *input);

void hero_hand_add_buttons(Input *input, Rect row, bool pointer_only);
// Presses an input by name. A pointer cannot hold, so a second tap lowers a guard.
void hero_hand_tap(Input *input, HeroHand *hand, const char *name);
void hero_hand_use_button(Input *input, HeroHand *hand, int32_t control);

// For players; the tables have names of their own. Marked with N_.
const char *weapon_title(Weapon weapon);

#endif
