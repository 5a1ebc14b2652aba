// What is drawn over the arena: key hints, the fighters' bars, and the warning of a wind-up.
#include "screens/shared/arena/arena_view.h"
#include "sim/actions/fighter.h"
#include "sim/actions/hero.h"
#include "sim/modes/duel.h"
#include "view/language.h"

#include <math.h>

// A key's name on its cap, no wider than `box`, in the middle of it.
static void draw_keycap(const View *view, Rect box, const char *name, bool lit) {
    const TextStyle style =
        text_style(view, lit ? TEXT_BODY : TEXT_SMALL, lit ? NIGHT : CREAM, ALIGN_CENTRE);
    const int32_t width = canvas_text_width(view->canvas, style, name) + px(view, SPACE_LARGE);
    const Rect cap = rect_around(rect_centre(box), min_i32(box.w, width), box.h);
    canvas_panel(view->canvas, cap,
                 (Panel){.top = lit ? CREAM : INDIGO,
                         .bottom = lit ? GOOD : NIGHT,
                         .edge = lit ? NIGHT : colour_mix(RAISED, MIST, 0.5f),
                         .radius = px(view, SPACE_SMALL),
                         .edge_width = px(view, lit ? 2 : 1)});
    canvas_text(view->canvas, rect_inset(cap, px(view, 2)), style, name);
}

Label label_move_keys(const View *view) {
    if (view->input->device == DEVICE_PAD) {
        return label_of("%s", _("Left stick"));
    }
    return label_of("%s %s %s %s", label_binding(view, INTENT_HERO_UP),
                    label_binding(view, INTENT_HERO_LEFT), label_binding(view, INTENT_HERO_DOWN),
                    label_binding(view, INTENT_HERO_RIGHT));
}

void draw_key_hints(const View *view, Rect box, const KeyHint *hints, int32_t count) {
    box = rect_around(rect_centre(box), box.w, min_i32(box.h, px(view, 62)));
    for (int32_t i = 0; i < count; i++) {
        Rect column = rect_column(box, i, count, px(view, SPACE_TINY));
        draw_keycap(view, rect_cut_top(&column, box.h * 5 / 9, 0), hints[i].key, false);
        canvas_text(view->canvas, column, text_style(view, TEXT_SMALL, MIST, ALIGN_CENTRE),
                    hints[i].action);
    }
}

enum { NAME_HEIGHT = 28, HEALTH_HEIGHT = 20, SMALL_HEIGHT = 20, WIDTH_MAX = 340 };
enum { LABEL_WIDTH = 72, COUNT_WIDTH = 34, THIN_HEIGHT = 13 };

typedef struct BarBoxes {
    Rect name;
    Rect health;
    Rect stamina; // the foe has the ladder in place of these two
    Rect charge;
} BarBoxes;

static BarBoxes boxes_for(const View *view, Rect frame, Side side) {
    Rect room = rect_column(rect_inset(frame, px(view, SPACE_MEDIUM)), (int32_t)side, SIDE_COUNT,
                            px(view, SPACE_HUGE));
    room = (side == SIDE_HERO ? rect_cut_left
                              : rect_cut_right)(&room, min_i32(room.w, px(view, WIDTH_MAX)), 0);
    BarBoxes boxes;
    boxes.name = rect_cut_top(&room, px(view, NAME_HEIGHT), 0);
    boxes.health = rect_cut_top(&room, px(view, HEALTH_HEIGHT), px(view, SPACE_TINY));
    boxes.stamina = rect_cut_top(&room, px(view, SMALL_HEIGHT), 0);
    boxes.charge = rect_cut_top(&room, px(view, SMALL_HEIGHT), 0);
    return boxes;
}

Rect bars_charge_box(const View *view, Rect frame) {
    return boxes_for(view, frame, SIDE_HERO).charge;
}

static const char *name_of(const View *view, Side side) {
    if (side == SIDE_HERO) {
        return _("Knight");
    }
    return view->sim->arena.monster ? names_monster(view->sim->arena.monster->name) : "";
}

static void draw_health(const View *view, const BarBoxes *boxes, Side side, float wound) {
    const Fighter *fighter = &view->sim->arena.fighters[side];
    const float max = (float)max_i32(1, fighter->max_health);
    const float share = (float)fighter->health / max;
    const bool hero = side == SIDE_HERO;
    draw_meter(view, boxes->health, share, hero && share > 0.3f ? GOOD : DANGER);

    Rect draining = rect_inset(boxes->health, boxes->health.h / 5);
    rect_cut_left(&draining, (int32_t)(share * (float)draining.w), 0);
    draining.w = min_i32(draining.w, (int32_t)(wound / max * (float)boxes->health.w));
    canvas_fill(view->canvas, draining, CREAM);

    TextStyle name = display_style(view, TEXT_LABEL, CREAM, hero ? ALIGN_LEFT : ALIGN_RIGHT);
    TextStyle points = text_style(view, TEXT_SMALL, MIST, hero ? ALIGN_RIGHT : ALIGN_LEFT);
    name.outlined = points.outlined = true;
    Rect rest = boxes->name;
    canvas_text(view->canvas, (hero ? rect_cut_right : rect_cut_left)(&rest, px(view, 56), 0),
                points, label_number(divide_up(fighter->health, MILLI)).text);
    canvas_text(view->canvas, rest, name, name_of(view, side));
}

typedef struct SmallBar {
    const char *icon;
    const char *label;
    Colour colour;
    float share;
    int64_t count;
} SmallBar;

static void draw_small_bar(const View *view, Rect box, SmallBar bar) {
    const int32_t gap = px(view, SPACE_TINY);
    TextStyle style =
        text_style(view, TEXT_SMALL - 1, colour_mix(bar.colour, CREAM, 0.5f), ALIGN_LEFT);
    style.outlined = true;
    draw_icon(view, bar.icon, rect_inset(rect_cut_left(&box, box.h, gap), px(view, 1)), bar.colour);
    canvas_text(view->canvas, rect_cut_left(&box, px(view, LABEL_WIDTH), gap), style, bar.label);
    style.align = ALIGN_RIGHT;
    canvas_text(view->canvas, rect_cut_right(&box, px(view, COUNT_WIDTH), gap), style,
                label_number(bar.count).text);
    draw_meter(view, rect_around(rect_centre(box), box.w, px(view, THIN_HEIGHT)), bar.share,
               bar.colour);
}

static void draw_stamina(const View *view, Rect box, float gasp) {
    const Fighter *hero = &view->sim->arena.fighters[SIDE_HERO];
    const bool winded = gasp > 0 || hero->winded || fighter_guard(hero) == GUARD_BROKEN ||
                        duel_is_winded(view->sim);
    canvas_push(view->canvas, (Group){.fade = 1 - 0.7f * gasp});
    canvas_panel(view->canvas, box, (Panel){.top = DANGER, .radius = box.h / 2});
    canvas_pop(view->canvas);
    draw_small_bar(view, box,
                   (SmallBar){"stamina", winded ? _("Winded") : _("Stamina"),
                              winded ? FLAME : COLOUR(0x3d9bff),
                              (float)hero->stamina / (float)hero->max_stamina,
                              hero->stamina / STAMINA_UNIT});
}

// The bank has no top, so its bar only ever nears the end.
static void draw_charge(const View *view, Rect box) {
    const int32_t charge = view->sim->arena.charge;
    const float gems = in_units(charge);
    draw_small_bar(view, box,
                   (SmallBar){"swords", _("Charge"), GOLD, gems / (gems + 8), charge / MILLI});
}

// A pip for each monster: beaten, being fought, or still to come.
static void draw_ladder(const View *view, const BarBoxes *boxes) {
    enum { PIPS_MAX = 8 };
    const Duel *duel = duel_state(view->sim);
    const int32_t rung = duel->rung % max_i32(1, duel->ladder_length);
    Rect row = {boxes->stamina.x, boxes->stamina.y, boxes->stamina.w, px(view, 22)};
    for (int32_t i = duel->ladder_length - 1; duel->ladder_length <= PIPS_MAX && i >= 0; i--) {
        draw_icon(view,
                  i == rung  ? "swords"
                  : i < rung ? "star"
                             : "lock",
                  rect_cut_right(&row, px(view, 18), px(view, SPACE_TINY)),
                  i == rung  ? CREAM
                  : i < rung ? GOLD
                             : colour_with_opacity(MIST, 0.5f));
    }
    TextStyle style = text_style(view, TEXT_SMALL, MIST, ALIGN_RIGHT);
    style.outlined = true;
    const Label place = duel->lap > 0
                            ? label_of(_("%d of %d, lap %d"), (int)rung + 1,
                                       (int)duel->ladder_length, (int)duel->lap + 1)
                            : label_of(_("%d of %d"), (int)rung + 1, (int)duel->ladder_length);
    row.w -= px(view, SPACE_TINY);
    canvas_text(view->canvas, row, style, place.text);
}

void bars_draw(const View *view, const ArenaView *arena, Rect frame) {
    const BarBoxes left = boxes_for(view, frame, SIDE_HERO);
    const BarBoxes right = boxes_for(view, frame, SIDE_FOE);
    draw_health(view, &left, SIDE_HERO, arena->wounds[SIDE_HERO].value);
    draw_health(view, &right, SIDE_FOE, arena->wounds[SIDE_FOE].value);
    draw_stamina(view, left.stamina, arena->gasp.value);
    if (!view->sim->arena.sparring) {
        draw_charge(view, left.charge);
        draw_ladder(view, &right);
    }
}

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
        .answered = fighter_state(hero) == FIGHTER_DODGING,
    };
}

static Colour warning_colour(const Warning *warning) {
    return warning->dodge_now ? COLOUR(0x4dffa6) : DANGER;
}

// The floor between two values of x and two of y, a row of pixels or so at a time.
static void fill_ground(const View *view, const Camera *camera, Vec from, Vec to, Colour colour) {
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

void warning_draw_ground(const View *view, const Warning *warning, const Camera *camera,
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

void warning_draw_cues(const View *view, const Warning *warning, const Camera *camera,
                       const Actor *actors, const Markers *markers) {
    if (!warning->hit) {
        return;
    }
    const Colour colour = warning_colour(warning);
    const Vec badge = overhead(view, camera, &actors[SIDE_FOE]);
    const float size = camera->unit / ART_PER_UNIT;
    canvas_arc(view->canvas, badge, (int32_t)(size * lerp(62, 24, warning->wound)),
               (int32_t)ceilf(4 * size), 1, colour_with_opacity(colour, 0.3f + warning->wound));
    sprite_draw(view->canvas, &markers->of[MARKER_ALARM], size, size,
                (Pose){.at = badge, .tint = colour});
    if (warning->dodge_now && !warning->answered) {
        const Vec at = overhead(view, camera, &actors[SIDE_HERO]);
        draw_keycap(view, rect_around(point_from_vec(at), camera->frame.w, px(view, 36)),
                    label_binding(view, INTENT_DODGE), true);
    }
}

static void draw_call(const View *view, const Warning *warning, Point centre) {
    const Colour colour = warning_colour(warning);
    const Label call = label_of(_("Dodge! %s"), label_binding(view, INTENT_DODGE));
    const TextStyle style = display_style(view, TEXT_LABEL, NIGHT, ALIGN_CENTRE);
    const int32_t height = px(view, 36);
    const Rect tag =
        rect_around(centre, canvas_text_width(view->canvas, style, call.text) + height, height);
    canvas_panel(
        view->canvas, tag,
        (Panel){.top = colour, .edge = NIGHT, .radius = height / 2, .edge_width = px(view, 2)});
    if (warning->answered) {
        draw_icon(view, "check", rect_inset(tag, px(view, SPACE_TINY)), NIGHT);
    } else {
        canvas_text(view->canvas, tag, style, call.text);
    }
}

void warning_draw_edge(const View *view, const Warning *warning, Rect box) {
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
        draw_call(view, warning, (Point){rect_centre(box).x, box.y + box.h - swell});
    }
}
