// The cards under the pointer: opening a mode from one, and dragging and flinging a lane. A drag
// only shifts what is shown; the sim's travel never knows of it.
#ifndef INPUT_TITLE_TITLE_CARDS_H
#define INPUT_TITLE_TITLE_CARDS_H

#include "formats/raw_input.h"
#include "input/page.h"
#include "input/title/lanes.h"
#include "sim/mode.h"

// What stands for a picture that opens nothing, among the first letters of the modes.
enum { DECORATION = '-' };

typedef struct LaneInput {
    char modes[PICTURE_LIMIT + 1]; // a letter for each picture
    double shift;                  // in cards, added to those that have passed
    double fling;                  // what each step adds to the shift
} LaneInput;

typedef struct CardPick {
    bool found;
    LaneId lane;
    int64_t card;
    bool opens; // the mode
    ModeId mode;
} CardPick;

typedef struct LaneGrip {
    bool held;
    bool dragged; // too far for a click
    CardPick pick;
    Point from;
    double card;   // the place on the lane that stays under the pointer
    double passed; // at the last step
    double pace;   // cards a step, smoothed
} LaneGrip;

typedef struct TitleInput {
    LaneInput lanes[LANE_COUNT];
    LaneGrip grip;
} TitleInput;

// Once, at the start: until told otherwise, the cards are the shipped ones.
void title_page_start(Input *input);
// Takes RAW_GAME_CARDS or RAW_MEMBER_CARDS.
void title_page_name_cards(Input *input, const RawInput *raw);

// The letter for a picture's file. "Zen.png" and "2-zen.jpg" both open Zen.
char title_card_letter(const char *file_name);
// The lane as it is shown, `ahead` of a tick past the last step.
Lane title_lane(const Input *input, LaneId id, double ahead);
bool title_lanes_are_moving(const Input *input);
// The front card under the pointer, unless a lane is being dragged.
CardPick title_pointed_card(const Input *input);

// For the page's rules.
void title_cards_enter(Input *input, bool fresh);
void title_cards_pointer(Input *input, const PointerEvent *event);
void title_cards_step(Input *input);

#endif
