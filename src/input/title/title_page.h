// The title: its menu, and the cards as a menu.
#ifndef INPUT_TITLE_TITLE_PAGE_H
#define INPUT_TITLE_TITLE_PAGE_H

#include "formats/raw_input.h"
#include "input/layout.h"
#include "input/page.h"

typedef struct TitleInput {
    int32_t ticks;
} TitleInput;

extern const PageRules title_page;

// Once, at the start: until told otherwise, the cards are the shipped ones.
void title_page_start(Input *input);

// Takes RAW_GAME_CARDS or RAW_MEMBER_CARDS.
void title_page_name_cards(Input *input, const RawInput *raw);

#endif
