#include "title_stage.h"

#include "screens/screens.h"
#include "support/folders.h"
#include "support/support.h"

#include <stdlib.h>

TitleStage *title_stage_create(int32_t w, int32_t h) {
    static const Tables no_tables;
    TitleStage *stage = calloc(1, sizeof *stage);
    assert_non_null(stage);
    fresh_folder("game");
    fresh_folder("member");
    SimDef def;
    sim_def_reset(&def);
    def.tables = &no_tables;
    settings_put(&def.settings, SETTING_GAME_CARDS, 0, "game");
    settings_put(&def.settings, SETTING_MEMBER_CARDS, 0, "member");
    def.settings.values[SETTING_OVERLAY] = false;
    def.settings.values[SETTING_HIGH_CONTRAST] = true;
    stage->sim = sim_create(&def);
    input_start(&stage->input, stage->sim, screen_table);
    stage->view = view_create(NULL, &stage->input, screen_view_table,
                              (ViewContext){{GEMREEL_ASSETS, NULL}, .still = true});
    title_stage_resize(stage, w, h);
    view_observe(stage->view);
    return stage;
}

void title_stage_destroy(TitleStage *stage) {
    Canvas *canvas = stage->view->canvas;
    view_destroy(stage->view);
    canvas_close(canvas);
    sim_destroy(stage->sim);
    SDL_FreeSurface(stage->frame);
    free(stage);
}

void title_stage_resize(TitleStage *stage, int32_t w, int32_t h) {
    canvas_close(stage->view->canvas);
    stage->view->canvas = offscreen_canvas(w, h);
    input_handle(&stage->input, &(RawInput){RAW_WINDOW, .x = w, .y = h});
}

void title_stage_show(TitleStage *stage, int64_t ahead_us) {
    Canvas *canvas = stage->view->canvas;
    view_update(stage->view, canvas_begin(canvas), ahead_us);
    view_draw(stage->view);
    canvas_end(canvas);
    SDL_FreeSurface(stage->frame);
    stage->frame = canvas_snapshot(canvas);
}

void title_stage_isolate_card(TitleStage *stage) {
    int32_t *values = stage->sim->settings.values;
    values[SETTING_GAME_START_X] = values[SETTING_GAME_START_Y] = 0;
    values[SETTING_MEMBER_START_X] = 500 * MILLI;
    values[SETTING_UP_X] = values[SETTING_SPEED] = values[SETTING_CARD_ROTATION] = 0;
    values[SETTING_UP_Y] = values[SETTING_OPACITY] = MILLI;
    values[SETTING_CARD_DISTANCE] = 50 * MILLI;
    values[SETTING_CARD_HEIGHT] = 5 * MILLI;
    settings_put(&stage->sim->settings, SETTING_MEMBER_CARDS, 0, "");
}
