#include "view/duel/bars.h"

#include "sim/modes/duel.h"
#include "view/duel/camera.h"
#include "view/names.h"
#include "view/view.h"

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

static void draw_health(View *view, const BarBoxes *boxes, Side side, float wound) {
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

static void draw_small_bar(View *view, Rect box, SmallBar bar) {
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

static void draw_stamina(View *view, Rect box, float gasp) {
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
static void draw_charge(View *view, Rect box) {
    const int32_t charge = view->sim->arena.charge;
    const float gems = in_units(charge);
    draw_small_bar(view, box,
                   (SmallBar){"swords", _("Charge"), GOLD, gems / (gems + 8), charge / MILLI});
}

// A pip for each monster: beaten, being fought, or still to come.
static void draw_ladder(View *view, const BarBoxes *boxes) {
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

void bars_draw(View *view, const ArenaView *arena, Rect frame) {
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
