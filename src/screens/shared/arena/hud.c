// What is drawn over the arena: key hints, the fighters' bars, and the warning of a wind-up.
#include "screens/shared/arena/arena_view.h"
#include "screens/shared/board_view.h"
#include "sim/actions/fighter.h"
#include "sim/actions/hero.h"
#include "sim/actions/tricks.h"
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
    if (input_is_touched(view->input)) {
        canvas_text(view->canvas, box, text_style(view, TEXT_BODY, MIST, ALIGN_CENTRE),
                    _("Drag in the arena to move."));
        return;
    }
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

Rect bars_box(const View *view, Rect frame, Boon boon) {
    const BarBoxes boxes = boxes_for(view, frame, SIDE_HERO);
    return boon == BOON_STRIKE ? boxes.charge : boon == BOON_STAMINA ? boxes.stamina : boxes.health;
}

Colour boon_colour(Boon boon) {
    const Colour colours[BOON_COUNT] = {GOLD, GOOD, COLOUR(0x3d9bff), ICE};
    return colours[boon];
}

// Gives the width that it takes.
static int32_t draw_gain(const View *view, Rect rest, const Gain *gains, Boon boon) {
    static const char *const names[BOON_COUNT] = {N_("Strike"), N_("Heal"), N_("Stamina"),
                                                  N_("Shield")};
    const int32_t left = rest.x;
    for (int32_t colour = 0; colour < view->sim->round.board.match.dealer.colours; colour++) {
        if (gains[colour].boon == boon) {
            draw_gem(view, (Gem){.colour = (uint8_t)colour}, rest.h,
                     (Pose){.at = rect_middle(rect_cut_left(&rest, rest.h * 7 / 8, 0))});
        }
    }
    if (rest.x == left) {
        return 0;
    }
    const TextStyle style = text_style(view, TEXT_SMALL, CREAM, ALIGN_LEFT);
    rect_cut_left(&rest, 0, px(view, SPACE_TINY));
    canvas_text(view->canvas, rest, style, _(names[boon]));
    return rest.x - left + canvas_text_width(view->canvas, style, _(names[boon])) +
           px(view, SPACE_MEDIUM);
}

void gains_draw(const View *view, Rect frame) {
    const Gain *gains = gains_in_force(view->sim);
    bool differ = false;
    for (int32_t colour = 0; colour < COLOUR_COUNT; colour++) {
        differ |= gains[colour].boon != BOON_STRIKE;
    }
    if (!differ) {
        return;
    }
    frame = rect_inset(frame, px(view, 3));
    Rect strip = rect_cut_bottom(&frame, px(view, 34), 0);
    canvas_panel(view->canvas, strip,
                 (Panel){.top = colour_with_opacity(NIGHT, 0.72f), .radius = px(view, 6)});
    strip = rect_inset_sides(rect_inset(strip, px(view, 3)), px(view, SPACE_SMALL));
    for (Boon boon = 0; boon < BOON_COUNT; boon++) {
        rect_cut_left(&strip, draw_gain(view, strip, gains, boon), 0);
    }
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

    const int32_t phases =
        hero || !view->sim->arena.monster ? 1 : monster_phases(view->sim->arena.monster);
    for (int32_t i = 1; i < phases; i++) {
        const Rect bar = boxes->health;
        canvas_fill(view->canvas, (Rect){bar.x + bar.w * i / phases, bar.y, px(view, 3), bar.h},
                    NIGHT);
    }

    TextStyle name = display_style(view, TEXT_LABEL, CREAM, hero ? ALIGN_LEFT : ALIGN_RIGHT);
    TextStyle points = text_style(view, TEXT_SMALL, MIST, hero ? ALIGN_RIGHT : ALIGN_LEFT);
    name.outlined = points.outlined = true;
    Rect rest = boxes->name;
    canvas_text(view->canvas, (hero ? rect_cut_right : rect_cut_left)(&rest, px(view, 56), 0),
                points, label_number(divide_up(fighter->health, MILLI)).text);
    canvas_text(view->canvas, rest, name, name_of(view, side));
}

// It lies over the health that it protects.
static void draw_shield(const View *view, Rect bar) {
    const Fighter *hero = &view->sim->arena.fighters[SIDE_HERO];
    if (hero->shield == 0) {
        return;
    }
    const int32_t width = (int32_t)((int64_t)bar.w * hero->shield / hero->max_health);
    bar.w = max_i32(width, 5 * bar.h / 2);
    canvas_panel(view->canvas, bar,
                 (Panel){.top = CREAM,
                         .bottom = ICE,
                         .edge = NIGHT,
                         .radius = bar.h / 2,
                         .edge_width = px(view, 2)});
    rect_cut_left(&bar, 0, bar.h / 4);
    draw_icon(view, "shield", rect_inset(rect_cut_left(&bar, bar.h, 0), bar.h / 6), NIGHT);
    canvas_text(view->canvas, bar, text_style(view, TEXT_SMALL - 2, NIGHT, ALIGN_LEFT),
                label_number(divide_up(hero->shield, MILLI)).text);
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
    const bool chilled = view->sim->arena.chill > 0;
    canvas_push(view->canvas, (Group){.fade = 1 - 0.7f * gasp});
    canvas_panel(view->canvas, box, (Panel){.top = DANGER, .radius = box.h / 2});
    canvas_pop(view->canvas);
    draw_small_bar(view, box,
                   (SmallBar){"stamina",
                              winded    ? _("Winded")
                              : chilled ? _("Chilled")
                                        : _("Stamina"),
                              winded    ? FLAME
                              : chilled ? CREAM
                                        : boon_colour(BOON_STAMINA),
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
    draw_shield(view, left.health);
    draw_stamina(view, left.stamina, arena->gasp.value);
    if (!view->sim->arena.sparring) {
        draw_charge(view, left.charge);
        draw_ladder(view, &right);
    }
}

static bool is_by_guard(Defence defence) {
    return defence == DEFENCE_GUARD || defence == DEFENCE_PARRY;
}

// Where any would do, the warning must not call for a dodge while the lesson calls for a guard.
static Defence defence_asked(const Sim *sim, const WindowRow *hit) {
    const Defence defence = blow_defence(&hit->payload);
    const bool taught = !sim->arena.sparring && duel_state(sim)->lesson == LESSON_GUARD;
    return defence == DEFENCE_ANY && taught ? DEFENCE_GUARD : defence;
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
    const Defence defence = defence_asked(sim, hit);
    return (Warning){
        .hit = hit,
        .reach = in_units(hero->position.x <= foe->position.x ? -reach : reach),
        .wound = 1 - (float)left / (float)max_i32(1, left + foe->run.elapsed),
        .defence = defence,
        .cued = defence == DEFENCE_GUARD   ? left < TICKS_PER_SECOND * 3 / 4
                : defence == DEFENCE_PARRY ? parry_is_timely(sim)
                                           : dodge_is_cued(dodge_timing(sim)),
        .answered =
            fighter_state(hero) == (is_by_guard(defence) ? FIGHTER_GUARDING : FIGHTER_DODGING),
    };
}

static Colour defence_colour(Defence defence) {
    return defence == DEFENCE_GUARD ? COLOUR(0x5cb4ff) : defence == DEFENCE_PARRY ? GOLD : DANGER;
}

static Colour warning_colour(const Warning *warning) {
    return warning->cued ? COLOUR(0x4dffa6) : defence_colour(warning->defence);
}

static const char *warning_key(const View *view, const Warning *warning) {
    return label_binding(view, is_by_guard(warning->defence) ? INTENT_GUARD : INTENT_DODGE);
}

static Label warning_call(const View *view, const Warning *warning) {
    if (!warning->cued) {
        return label_of("%s", warning->defence == DEFENCE_GUARD   ? _("Get ready to guard")
                              : warning->defence == DEFENCE_PARRY ? _("Get ready to parry")
                                                                  : _("Get ready to dodge"));
    }
    const char *call = warning->defence == DEFENCE_GUARD   ? _("Guard!")
                       : warning->defence == DEFENCE_PARRY ? _("Parry!")
                                                           : _("Dodge!");
    // A finger's button has the same word on it, but for a parry.
    if (input_is_touched(view->input) && warning->defence != DEFENCE_PARRY) {
        return label_of("%s", call);
    }
    return label_of("%s %s", call, warning_key(view, warning));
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
    fill_ground(view, camera, near, far,
                colour_with_opacity(defence_colour(warning->defence), 0.2f));
    fill_ground(view, camera, near, (Vec){lerp(near.x, far.x, warning->wound), far.y},
                colour_with_opacity(defence_colour(warning->defence), 0.4f));
    const Vec corners[] = {near, {far.x, near.y}, far, {near.x, far.y}, near};
    for (int32_t i = 1; i < COUNT_OF(corners); i++) {
        canvas_line(view->canvas, camera_see(camera, corners[i - 1], 0),
                    camera_see(camera, corners[i], 0), (float)px(view, 3), colour);
    }
}

// In a low frame it comes down over the fighter, rather than go under the bars.
static Vec overhead(const View *view, const Camera *camera, const Actor *actor) {
    const Rect lowest_bar = bars_box(view, camera->frame, BOON_STRIKE);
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
    cutout_draw(view->canvas, &markers->of[MARKER_ALARM], size, size,
                (Pose){.at = badge, .tint = colour});
    if (warning->cued && !warning->answered) {
        const Vec at = overhead(view, camera, &actors[SIDE_HERO]);
        draw_keycap(view, rect_around(point_from_vec(at), camera->frame.w, px(view, 36)),
                    warning_key(view, warning), true);
    }
    if (warning->defence != DEFENCE_ANY) {
        static const char *const words[] = {[DEFENCE_DODGE] = N_("Dodge"),
                                            [DEFENCE_GUARD] = N_("Guard"),
                                            [DEFENCE_PARRY] = N_("Parry")};
        TextStyle style = display_style(view, 30, colour, ALIGN_CENTRE);
        style.outlined = true;
        const Point above = {(int32_t)badge.x, (int32_t)(badge.y - 44 * size)};
        canvas_text(view->canvas, rect_around(above, px(view, 160), px(view, 40)), style,
                    _(words[warning->defence]));
    }
}

static void draw_call(const View *view, const Warning *warning, Point centre) {
    const Colour colour = warning_colour(warning);
    const Label call = warning_call(view, warning);
    const TextStyle style = display_style(view, TEXT_LABEL, NIGHT, ALIGN_CENTRE);
    const int32_t height = px(view, 36);
    const Rect tag =
        rect_around(centre, canvas_text_width(view->canvas, style, call.text) + height, height);
    canvas_panel(
        view->canvas, tag,
        (Panel){.top = colour, .edge = NIGHT, .radius = height / 2, .edge_width = px(view, 2)});
    if (warning->answered && warning->defence != DEFENCE_PARRY) {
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
    const int32_t swell = warning->cued ? px(view, 7) : 0;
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
    if (warning->cued || warning->defence != DEFENCE_ANY) {
        draw_call(view, warning, (Point){rect_centre(box).x, box.y + box.h - swell});
    }
}
