// What goes on around the board, and never over its gems: callouts, the scenery's answer to play,
// and the flames of a fever.
#include "screens/shared/board_view.h"
#include "view/widgets.h"

enum { RIBBON_WIDTH = 330, RIBBON_HEIGHT = 112, CHEER_US = 1200000, STRENGTH_MAX = 8 };

// Beside the board, below the tip. In portrait it is above everything if there is room, and
// otherwise takes the tip's place.
static Rect round_callout_area(const View *view) {
    const Layout *layout = &view->layout;
    const RoundLayout round = round_layout(layout);
    const int32_t gap = layout_px(layout, SPACE_SMALL);
    if (layout->portrait) {
        const Rect top = round.heading.h > 0 ? round.heading : round.score;
        const Rect above = {round.board.x, 0, round.board.w, top.y - gap};
        return above.h > round.tip.h ? above : round.tip;
    }
    const int32_t right = round.board.x - gap;
    return area_between(max_i32(gap, right - layout_px(layout, RIBBON_WIDTH)),
                        round.tip.y + round.tip.h, right, round.board.y + round.board.h);
}

void mood_stir(View *view, Colour colour, int32_t strength, int64_t delay_us) {
    const Rect window = view->layout.window;
    strength = min_i32(strength, STRENGTH_MAX);
    effects_add(view,
                (EffectDef){EFFECT_GLOW, rect_middle(window),
                            .colour = colour_with_opacity(colour, 0.3f + 0.08f * (float)strength),
                            .size = max_i32(window.w, window.h) * 2 / 3, .delay_us = delay_us});
    effects_add(view, (EffectDef){EFFECT_MOTES, .colour = colour, .size = px(view, 44),
                                  .count = 10 * strength, .delay_us = delay_us});
}

// Sparks run round the board's frame, from the bottom to the top.
static void light_frame(View *view, Colour colour) {
    enum { STEPS = 7, STEP_US = 55000 };
    const Rect cells = board_place(&view->layout, view->sim).cells;
    for (int32_t i = 0; i < 2 * STEPS; i++) {
        const Point at = {cells.x + i % 2 * cells.w,
                          cells.y + cells.h - i / 2 * cells.h / (STEPS - 1)};
        effects_add(view, (EffectDef){EFFECT_SPARKS, vec_from_point(at), .colour = colour,
                                      .size = px(view, 80), .count = 9,
                                      .delay_us = (int64_t)(i / 2) * STEP_US});
    }
}

void mood_call_out(View *view, const char *text, Colour colour, Cheer cheer) {
    BoardView *board = board_view(view);
    const Rect area = (board->callout_area ? board->callout_area : round_callout_area)(view);
    // A greater one has its moment first.
    if (area_is_empty(area) || (cheer != CHEER_NONE && (float)cheer < board->cheer.value)) {
        return;
    }
    eased_fade(view->motion, &board->cheer, (float)cheer, 0, CHEER_US, GR_EASE_IN_CUBIC);
    const int32_t height = min_i32(area.h, px(view, RIBBON_HEIGHT));
    const Rect box = rect_around(rect_centre(area), min_i32(area.w, px(view, 480)), height);
    effects_add(view, (EffectDef){EFFECT_CALLOUT, .colour = colour, .size = height * 3 / 5,
                                  .count = 6 * (int32_t)cheer, .text = text, .box = box});
    const Rect window = view->layout.window;
    const Colour light = colour_mix(colour, WHITE, 0.3f);
    if (cheer == CHEER_GRAND) {
        effects_add(view, (EffectDef){EFFECT_RAYS, rect_middle(window), .colour = light,
                                      .size = max_i32(window.w, window.h) * 3 / 4});
        mood_stir(view, colour, STRENGTH_MAX, 0);
        light_frame(view, light);
    } else if (cheer != CHEER_NONE) {
        effects_add(view, (EffectDef){EFFECT_RAYS, rect_middle(box), .colour = light,
                                      .size = px(view, 170 + 50 * (int32_t)cheer)});
    }
}

bool mood_is_burning(const View *view) {
    const Sim *sim = view->sim;
    return sim_hud(sim).glow == ACCENT_FLAME && !sim->finished && !sim->paused &&
           !view_setting(view, SETTING_REDUCED_MOTION) &&
           !view_setting(view, SETTING_HIGH_CONTRAST);
}

void mood_observe(View *view) {
    enum { EMBER_TICKS = 35 };
    if (view->sim->tick >= board_view(view)->next_embers && mood_is_burning(view)) {
        board_view(view)->next_embers = view->sim->tick + EMBER_TICKS;
        effects_add(view,
                    (EffectDef){EFFECT_MOTES, .colour = FLAME, .size = px(view, 40), .count = 22});
    }
}

// From behind the frame's sides and top.
void mood_draw_flames(const View *view, BoardPlace place) {
    enum { FLAMES_A_SIDE = 18, SIDES = 3, PERIOD_TICKS = 55 };
    if (!mood_is_burning(view)) {
        return;
    }
    const Rect frame = rect_inset(place.cells, -place.frame / 2);
    const float ticks = (float)(view->sim->tick % PERIOD_TICKS) + (float)view->ahead_us / TICK_US;
    const int32_t height = frame.h / 8;
    Random random = random_seeded(0, RANDOM_VIEW);
    for (int32_t i = 0; i < SIDES * FLAMES_A_SIDE; i++) {
        const int32_t side = i % SIDES;
        const int32_t along = 2 * (i / SIDES) + 1;
        const bool top = side == 2;
        const Point foot = {frame.x +
                                (top ? frame.w * along / (2 * FLAMES_A_SIDE) : side * frame.w),
                            frame.y + (top ? 0 : frame.h * along / (2 * FLAMES_A_SIDE))};
        const float life = fmodf(ticks / PERIOD_TICKS + random_share(&random), 1);
        const float grow = (top ? 0.45f : 0.7f) * life - 0.6f;
        canvas_art(view->canvas, "fx/flame", height / 2, height,
                   (Pose){vec_from_point(foot), .pivot = {0, 0.35f}, .grow = {0, grow},
                          .degrees = top    ? 0
                                     : side ? 32.0f
                                            : -32.0f,
                          .fade = 3 * life - 2, .mirror = i % 2});
    }
}
