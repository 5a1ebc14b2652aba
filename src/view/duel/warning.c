#include "view/duel/warning.h"

#include "sim/actions/fighter.h"
#include "sim/actions/hero.h"
#include "view/duel/bars.h"
#include "view/duel/prompts.h"
#include "view/view.h"

Warning warning_of(const Sim *sim) {
    const Fighter *hero = &sim->arena.fighters[SIDE_HERO];
    const Fighter *foe = &sim->arena.fighters[SIDE_FOE];
    const WindowRow *hit = fighter_coming_hit(foe);
    if (!hit || fighter_is_dead(hero)) {
        return (Warning){0};
    }
    const Tick left = fighter_ticks_until(foe, hit->start);
    const int32_t leap = footing_root_distance(&foe->run.choice, (int64_t)hit->start * US_PER_MS) -
                         footing_root_distance(&foe->run.choice, fighter_time_us(foe));
    const int32_t reach = hit->payload.reach + max_i32(leap, 0);
    return (Warning){
        .hit = hit,
        .reach = in_units(hero->position.x <= foe->position.x ? -reach : reach),
        .wound = 1 - (float)left / (float)max_i32(1, left + foe->run.elapsed),
        .dodge_now = dodge_is_cued(dodge_timing(sim)),
    };
}

static Colour warning_colour(const Warning *warning) {
    return warning->dodge_now ? COLOUR(0x4dffa6) : DANGER;
}

// A dodge is running, or has been pressed and is being held back.
static bool is_answered(const View *view) {
    return fighter_state(&view->sim->arena.fighters[SIDE_HERO]) == FIGHTER_DODGING ||
           (!view->sim->arena.sparring && view->input->duel.hand.dodge_waits);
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
    const Vec far = {clamp_float(foe->spot.x + warning->reach, -bounds.x, bounds.x),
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
    if (warning->dodge_now && !is_answered(view)) {
        const Vec at = overhead(view, camera, &actors[SIDE_HERO]);
        prompts_draw_key(view, rect_around(point_from_vec(at), camera->frame.w, px(view, 36)),
                         label_binding(view, INTENT_DODGE), true);
    }
}

static void draw_call(View *view, Point centre, Colour colour) {
    const Label call = label_of(_("Dodge! %s"), label_binding(view, INTENT_DODGE));
    const TextStyle style = display_style(view, TEXT_LABEL, NIGHT, ALIGN_CENTRE);
    const int32_t height = px(view, 36);
    const Rect tag =
        rect_around(centre, canvas_text_width(view->canvas, style, call.text) + height, height);
    canvas_panel(
        view->canvas, tag,
        (Panel){.top = colour, .edge = NIGHT, .radius = height / 2, .edge_width = px(view, 2)});
    if (is_answered(view)) {
        draw_icon(view, "check", rect_inset(tag, px(view, SPACE_TINY)), NIGHT);
    } else {
        canvas_text(view->canvas, tag, style, call.text);
    }
}

void warning_draw_edge(View *view, const Warning *warning, Rect box) {
    if (!warning->hit) {
        return;
    }
    const Colour colour = warning_colour(warning);
    const int32_t thickness = px(view, 5);
    const int32_t swell = warning->dodge_now ? px(view, 7) : 0;
    canvas_panel(view->canvas, rect_inset(box, -swell),
                 (Panel){.edge = colour,
                         .radius = px(view, RADIUS_LARGE) + swell,
                         .edge_width = thickness + 2 * swell});
    const Rect fuse =
        rect_around((Point){rect_centre(box).x, box.y + thickness / 2},
                    (int32_t)((1 - warning->wound) * 0.9f * (float)box.w), px(view, 14));
    canvas_panel(view->canvas, fuse,
                 (Panel){.top = CREAM,
                         .bottom = colour,
                         .edge = NIGHT,
                         .radius = fuse.h / 2,
                         .edge_width = px(view, 2)});
    if (warning->dodge_now) {
        draw_call(view, (Point){rect_centre(box).x, box.y + box.h - swell}, colour);
    }
}
