#include "view/scene.h"

#include "view/menus/pause_scene.h"
#include "view/menus/review_scene.h"
#include "view/menus/scores_scene.h"
#include "view/view.h"

static const Scene no_scene = {0};

static const Scene *const scenes[PAGE_COUNT] = {
    [PAGE_NONE] = &no_scene,         [PAGE_TITLE] = &title_scene,   [PAGE_BOARD] = &board_scene,
    [PAGE_DUEL] = &duel_scene,       [PAGE_YARD] = &yard_scene,     [PAGE_RUNES] = &runes_scene,
    [PAGE_RESULT] = &result_scene,   [PAGE_PAUSE] = &pause_scene,   [PAGE_TUNER] = &tuner_scene,
    [PAGE_OPTIONS] = &options_scene, [PAGE_SCORES] = &scores_scene, [PAGE_REVIEW] = &review_scene,
    [PAGE_VIEWER] = &no_scene,
};

const Scene *scene_of(Page page) {
    return scenes[page];
}
