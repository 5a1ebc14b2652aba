// "How to play": topics in four chapters, each shown on a small board that plays by itself.
#pragma once

#include "ui/input.h"

typedef enum Chapter {
    CHAPTER_GEMS,
    CHAPTER_PAIRS,
    CHAPTER_BLOCKERS,
    CHAPTER_BLITZ,
    CHAPTER_COUNT
} Chapter;

enum { TOPIC_CAPACITY = 6, TOPIC_ROWS = 5 };

typedef struct Topic {
    const char *name; // NULL past a chapter's last
    const char *text;
    // As in a level, from the third row of a board of 7x7. The other gems are dealt.
    const char *rows[TOPIC_ROWS];
    int32_t more_moves; // after the first
    const char *meter;  // the icon of the one in the Hud that it explains
    int32_t gauge;      // the head start of Blitz's
} Topic;

extern const Topic help_topics[CHAPTER_COUNT][TOPIC_CAPACITY];

Match topic_deal(const Topic *topic);
// The first move brings a gem down into the middle, and the rest are the best that there are.
Swap topic_move(const Sim *sim);

typedef struct HelpInput {
    Chapter chapter;
    int32_t topic;
} HelpInput;

#define help_input(input) INPUT_STATE(HelpInput, input, SCREEN_HELP)

typedef struct HelpLayout {
    Rect board;
    Rect heading;
    Rect chapters;
    Rect topics;
    Rect text;
    Rect back;
} HelpLayout;

HelpLayout help_layout(const Layout *layout);
