#include "input/page.h"

#include "input/input.h"
#include "input/menus/scores_page.h"

static const PageRules no_page = {0};

static const PageRules *const pages[PAGE_COUNT] = {
    [PAGE_NONE] = &no_page,         [PAGE_TITLE] = &title_page,   [PAGE_BOARD] = &board_page,
    [PAGE_DUEL] = &duel_page,       [PAGE_YARD] = &yard_page,     [PAGE_RUNES] = &runes_page,
    [PAGE_RESULT] = &result_page,   [PAGE_PAUSE] = &pause_page,   [PAGE_TUNER] = &tuner_page,
    [PAGE_OPTIONS] = &options_page, [PAGE_SCORES] = &scores_page, [PAGE_REVIEW] = &review_page,
    [PAGE_VIEWER] = &viewer_page,
};

const PageRules *page_rules(Page page) {
    return pages[page];
}

bool key_confirms(const KeyEvent *event) {
    const bool usual =
        event->key == KEY_SPACE || event->key == KEY_RETURN || event->key == KEY_KEYPAD_ENTER;
    return event->down && (usual || key_means(event, INTENT_CONFIRM));
}

static int32_t pushes(const KeyEvent *event, Intent intent, Key stick) {
    return event->down && (key_means(event, intent) || event->key == stick);
}

Point key_way(const KeyEvent *event) {
    const int32_t x =
        pushes(event, INTENT_RIGHT, KEY_STICK_RIGHT) - pushes(event, INTENT_LEFT, KEY_STICK_LEFT);
    const int32_t y =
        pushes(event, INTENT_DOWN, KEY_STICK_DOWN) - pushes(event, INTENT_UP, KEY_STICK_UP);
    return (Point){x, x ? 0 : y};
}
