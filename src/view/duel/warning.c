#include "view/duel/warning.h"

#include "sim/actions/footing.h"
#include "view/duel/bars.h"
#include "view/duel/plane.h"
#include "view/duel/prompts.h"
#include "view/view.h"

// Whether the dodge that a press would start has an Invincible window open `ticks` later.
static bool dodge_covers(const Sim *sim, Tick ticks) {
    const Fighter *hero = &sim->arena.fighters[SIDE_HERO];
    const AnimationRow *dodge =
        fighter_consider(hero, &sim->tables->actions, hero_input_key(HERO_INPUT_DODGE))
            .choice.animation;
    for (int32_t i = 0; dodge && i < dodge->window_count; i++) {
        const WindowRow *window = dodge->windows[i];
        const int64_t time_us = (int64_t)ticks * TICK_MS * dodge->play_rate;
        if (window->kind == WINDOW_INVINCIBLE && time_us >= (int64_t)window->start * MILLI &&
            time_us < (int64_t)fighter_window_end(hero, window) * MILLI) {
            return true;
        }
    }
    return false;
}

Warning warning_of(const Sim *sim) {
    const Fighter *hero = &sim->arena.fighters[SIDE_HERO];
    const Fighter *foe = &sim->arena.fighters[SIDE_FOE];
    const WindowRow *hit = fighter_coming_hit(foe);
    if (!hit || fighter_is_dead(hero)) {
        return (Warning){0};
    }
    const Tick left = fighter_ticks_until(foe, hit->start);
    const int32_t leap = footing_root_distance(&foe->run.choice, (int64_t)hit->start * MILLI) -
                         footing_root_distance(&foe->run.choice, fighter_time_us(foe));
    const int32_t reach = hit->payload.reach + max_i32(leap, 0);
    return (Warning){
        .hit = hit,
        .reach = in_units(hero->position.x <= foe->position.x ? -reach : reach),
        .wound = 1 - (float)left / (float)max_i32(1, left + foe->run.elapsed),
        .dodge_now = dodge_covers(sim, left),
    };
}

Colour warning_colour(const Warning *warning) {
    return warning->dodge_now ? COLOUR(0xffe04a) : DANGER;
}

// The floor between two values of x and two of y, a row of pixels or so at a time.
static void fill_ground(View *view, const Camera *camera, Vec from, Vec to, Colour colour) {
    const float height = camera_see(camera, from, 0).y - camera_see(camera, to, 0).y;
    const int32_t strips = clamp_i32((int32_t)height / 3, 1, 64);
    for (int32_t i = 0; i < strips; i++) {
        const float near = lerp(from.y, to.y, (float)i / (float)strips);
        const float far = lerp(from.y, to.y, (float)(i + 1) / (float)strips);
        const Vec top = camera_see(camera, (Vec){fminf(from.x, to.x), far}, 0);
        const Vec bottom = {camera_see(camera, (Vec){fmaxf(from.x, to.x), far}, 0).x,
                            camera_see(camera, (Vec){0, near}, 0).y};
        canvas_fill(view->canvas, rect_spanning(top, bottom), colour);
    }
}

void warning_draw_ground(View *view, const Warning *warning, const Camera *camera,
                         const Actor *foe) {
    if (!warning->hit) {
        return;
    }
    const Colour colour = warning_colour(warning);

    const float width = in_units(warning->hit->payload.width);
    const Vec bounds = spot_in_units(view->sim->arena.bounds);
    const Vec near = {foe->spot.x, fmaxf(foe->spot.y - width, -bounds.y)};
    const Vec far = {within(foe->spot.x + warning->reach, -bounds.x, bounds.x),
                     fminf(foe->spot.y + width, bounds.y)};
    fill_ground(view, camera, near, far, colour_with_opacity(DANGER, 0.2f));
    fill_ground(view, camera, near, (Vec){lerp(near.x, far.x, warning->wound), far.y},
                colour_with_opacity(DANGER, 0.4f));
    const Vec corners[] = {near, {far.x, near.y}, far, {near.x, far.y}, near};
    for (int32_t i = 1; i < COUNT_OF(corners); i++) {
        canvas_line(view->canvas, camera_see(camera, corners[i - 1], 0),
                    camera_see(camera, corners[i], 0), (float)px(view, 3), colour);
    }
}

// In a low frame it comes down over the fighter, rather than go under the bars.
static Vec overhead(const View *view, const Camera *camera, const Actor *actor) {
    const Rect lowest_bar = bars_charge_box(view, camera->frame);
    const Vec at = camera_see(camera, actor->standing, build_height(actor->puppet.build) + 0.55f);
    return (Vec){at.x, fmaxf(at.y, (float)(lowest_bar.y + lowest_bar.h + px(view, SPACE_LARGE)))};
}

void warning_draw_cues(View *view, const Warning *warning, const Camera *camera,
                       const Actor *actors, const Tokens *tokens) {
    if (!warning->hit) {
        return;
    }
    const Colour colour = warning_colour(warning);
    const Vec badge = overhead(view, camera, &actors[SIDE_FOE]);
    const float size = camera->unit / ART_PER_UNIT;
    canvas_arc(view->canvas, badge, (int32_t)(size * lerp(62, 24, warning->wound)),
               (int32_t)ceilf(4 * size), 1, colour_with_opacity(colour, 0.3f + warning->wound));
    piece_draw(view->canvas, &tokens->of[TOKEN_ALARM], size, size,
               (Pose){.at = badge, .tint = colour});
    if (warning->dodge_now && fighter_state(actors[SIDE_HERO].moment.fighter) != FIGHTER_DODGING) {
        const Vec at = overhead(view, camera, &actors[SIDE_HERO]);
        prompts_draw_key(
            view, rect_around((Point){(int32_t)at.x, (int32_t)at.y}, camera->frame.w, px(view, 36)),
            label_binding(view, INTENT_DODGE), true);
    }
}

void warning_draw_edge(View *view, const Warning *warning, Rect box) {
    if (!warning->hit) {
        return;
    }
    const Colour colour = warning_colour(warning);
    const int32_t thickness = px(view, 5);
    canvas_panel(
        view->canvas, box,
        (Panel){.edge = colour, .radius = px(view, RADIUS_LARGE), .edge_width = thickness});
    const Rect fuse =
        rect_around((Point){rect_centre(box).x, box.y + thickness / 2},
                    (int32_t)((1 - warning->wound) * 0.9f * (float)box.w), px(view, 14));
    canvas_panel(view->canvas, fuse,
                 (Panel){.top = CREAM,
                         .bottom = colour,
                         .edge = NIGHT,
                         .radius = fuse.h / 2,
                         .edge_width = px(view, 2)});
}
