// The title: its menu, and the cards as a menu.
#ifndef INPUT_TITLE_TITLE_PAGE_H
#define INPUT_TITLE_TITLE_PAGE_H

#include "input/layout.h"
#include "input/page.h"
#include "input/title/title_cards.h"

typedef struct TitleLayout {
    Rect logo;
    Rect menu;
} TitleLayout;

extern const PageRules title_page;

TitleLayout title_layout(const Layout *layout);

#endif
