#include "screens/duel/view.h"

#include "screens/duel/input.h"
#include "screens/runes/view.h"
#include "screens/shared/arena/trick_view.h"
#include "sim/actions/tricks.h"
#include "sim/modes/duel.h"
#include "view/language.h"

enum { FLIGHT_GAP_US = 45000, FLIGHTS_MAX = 5 };

static bool has_lesson(const View *view) {
    return duel_state(view->sim)->lesson != LESSON_NONE &&
           duel_state(view->sim)->outcome == DUEL_UNDECIDED;
}

// Praise never covers advice.
static Rect callout_area(const View *view) {
    const bool advises = has_lesson(view) || mask_any(view->sim->arena.trick.marked);
    return advises ? (Rect){0} : duel_layout(&view->layout).tip;
}

static void enter(View *view) {
    board_view(view)->callout_area = callout_area;
    board_view_enter(view);
    arena_view_enter(view, &duel_view(view)->arena);
}

static void leave(View *view) {
    arena_view_leave(view, &duel_view(view)->arena);
}

// Shows which bar the gems fill.
static void fly_to_the_bank(View *view, const BoardEvent *event, Rect arena) {
    const Boon boon = event->kind == BOARD_EVENT_MATCH
                          ? gains_in_force(view->sim)[event->gem.colour].boon
                          : BOON_STRIKE;
    const int64_t breaks_us = plan_break_us(&board_view(view)->plan, event->cell);
    const Rect bank = bars_box(view, arena, boon);
    for (int32_t i = 0; i < min_i32(event->count, FLIGHTS_MAX); i++) {
        effects_add(view, (EffectDef){
                              .kind = EFFECT_FLIGHT,
                              .at = cell_centre(board_place(&view->layout, view->sim), event->cell),
                              .to = {(float)(bank.x + bank.h), rect_middle(bank).y},
                              .colour = gem_tint(event->gem),
                              .size = px(view, 30),
                              .delay_us = breaks_us + (int64_t)i * FLIGHT_GAP_US,
                          });
    }
}

static void observe(View *view) {
    const Rect arena = duel_layout(&view->layout).arena;
    const BoardEvents *events = &view->sim->round.events;
    board_view_observe(view);
    arena_view_observe(view, &duel_view(view)->arena, arena);
    runes_mark_new(view, duel_state(view->sim)->rune_won);
    trick_observe(view, board_place(&view->layout, view->sim),
                  arena_view_foe(&duel_view(view)->arena));
    if (duel_state(view->sim)->ready == 1) {
        audio_play(view->audio, SOUND_HEAVY_SWING);
    }
    for (const BoardEvent *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == BOARD_EVENT_MATCH || event->kind == BOARD_EVENT_BLAST) {
            fly_to_the_bank(view, event, arena);
        }
    }
}

enum { PULSE_TICKS = 60, PULSES = 3 };

static Label lesson_text(const View *view, LessonStep lesson) {
    static const char *const by_touch[] = {
        [LESSON_MATCH] = N_("Drag a gem to match three. Each match charges a strike."),
        [LESSON_DODGE] = N_("When the red warning turns green, tap Dodge. Dodging costs stamina."),
        [LESSON_GUARD] =
            N_("Tap Guard to raise or lower your shield. Raise it just before a blow to parry."),
        [LESSON_MOVE] = N_("Drag in the arena to step off the red ground, and back in to strike."),
    };
    if (input_is_touched(view->input)) {
        return label_of("%s", _(by_touch[lesson]));
    }
    switch (lesson) {
    case LESSON_DODGE:
        return label_of(
            _("When the red warning turns green, press %s to dodge. Dodging costs stamina."),
            label_binding(view, INTENT_DODGE));
    case LESSON_GUARD:
        return label_of(_("Hold %s to guard. Raise it just before the blow lands, and you parry."),
                        label_binding(view, INTENT_GUARD));
    case LESSON_MOVE:
        return label_of(_("Step off the red ground with %s, and back in to strike."),
                        label_move_keys(view).text);
    default:
        return label_of(view->input->device == DEVICE_PAD
                            ? _("Match gems with the d-pad and %s. Each match charges a strike.")
                            : _("Match gems with the mouse, or the arrows and %s. Each match "
                                "charges a strike."),
                        label_binding(view, INTENT_CONFIRM));
    }
}

// From 0 to 1 and back, a few times as a step begins.
static float lesson_pulse(const View *view) {
    const Tick ticks = duel_state(view->sim)->lesson_ticks;
    if (ticks >= PULSES * PULSE_TICKS) {
        return 0;
    }
    return view_setting(view, SETTING_REDUCED_MOTION)
               ? 1
               : (1 - cosf(FULL_TURN * (float)ticks / PULSE_TICKS)) / 2;
}

static void draw_lesson(const View *view, Rect box, LessonStep lesson) {
    static const char *const icons[] = {[LESSON_MATCH] = "swap",
                                        [LESSON_DODGE] = "warning",
                                        [LESSON_GUARD] = "shield",
                                        [LESSON_MOVE] = "boot"};
    Panel panel = panel_raised(view);
    panel.edge = GOLD;
    panel.edge_width = px(view, 2);
    canvas_panel(view->canvas, box, panel);
    canvas_push(view->canvas, (Group){.fade = 1 - lesson_pulse(view)});
    canvas_panel(view->canvas, rect_inset(box, -px(view, 3)),
                 (Panel){.top = colour_with_opacity(MIST, 0.25f),
                         .edge = CREAM,
                         .radius = panel.radius + px(view, 3),
                         .edge_width = px(view, 5)});
    canvas_pop(view->canvas);
    box = rect_inset(box, px(view, SPACE_TINY));
    rect_cut_left(&box, 0, px(view, SPACE_MEDIUM));
    draw_icon(view, icons[lesson], rect_cut_left(&box, px(view, 36), px(view, SPACE_MEDIUM)), GOLD);
    canvas_text(view->canvas, rect_cut_right(&box, px(view, 64), 0),
                text_style(view, TEXT_SMALL, MIST, ALIGN_CENTRE),
                label_of("%d/%d", (int)lesson, LESSON_MOVE).text);
    TextStyle style = text_style(view, TEXT_BODY, CREAM, ALIGN_LEFT);
    style.wrap = true;
    canvas_text(view->canvas, box, style, lesson_text(view, lesson).text);
}

static void draw_duel_keys(const View *view, Rect box) {
    const Label move = label_move_keys(view);
    const KeyHint hints[] = {
        {_("Move"), move.text},
        {_("Dodge"), label_binding(view, INTENT_DODGE)},
        {_("Guard"), label_binding(view, INTENT_GUARD)},
        {_("Attack"), label_binding(view, INTENT_ATTACK)},
        {_("Weapon"), label_binding(view, INTENT_WEAPON)},
    };
    canvas_panel(view->canvas, box, panel_raised(view));
    draw_key_hints(view, rect_inset(box, px(view, SPACE_TINY)), hints, COUNT_OF(hints));
}

static void draw_trick_tip(const View *view, Rect box) {
    TextStyle style = text_style(view, TEXT_BODY, CREAM, ALIGN_CENTRE);
    Panel panel = panel_raised(view);
    panel.edge = DANGER;
    canvas_panel(view->canvas, box, panel);
    box =
        rect_around(rect_centre(box), box.w - px(view, SPACE_LARGE), min_i32(box.h, px(view, 64)));
    canvas_text(view->canvas, rect_cut_top(&box, box.h / 2, 0), style,
                trick_description(view->sim->arena.trick.kind));
    style.colour = GOOD;
    canvas_text(view->canvas, box, style, _("Match a marked gem to foil it, or avoid the blow."));
}

// The monster's name, and then the word to begin.
static void draw_opening(const View *view, Rect frame) {
    enum { FIGHT_TICKS = 50, FADE_TICKS = 15 };
    const Tick left = duel_state(view->sim)->ready;
    const Rect band = {frame.x + px(view, 3), frame.y + frame.h * 26 / 100, frame.w - px(view, 6),
                       px(view, 100)};
    Rect rest = band;
    canvas_push(view->canvas, (Group){.fade = 1 - (float)left / FADE_TICKS});
    canvas_fill(view->canvas, band, colour_with_opacity(NIGHT, 0.72f));
    if (left > FIGHT_TICKS) {
        canvas_text(view->canvas, rect_cut_bottom(&rest, px(view, 38), 0),
                    text_style(view, TEXT_LABEL, CREAM, ALIGN_CENTRE), _("Get ready"));
    }
    canvas_text(
        view->canvas, rest,
        display_style(view, left > FIGHT_TICKS ? TEXT_HEADING : TEXT_HUGE, GOLD, ALIGN_CENTRE),
        left > FIGHT_TICKS ? names_monster(view->sim->arena.monster->name) : _("Fight!"));
    canvas_pop(view->canvas);
}

// The first fight's lesson, and after that the trick that is coming or the hero's keys.
static void draw_tip_strip(const View *view, Rect box) {
    if (has_lesson(view)) {
        draw_lesson(view, box, duel_state(view->sim)->lesson);
    } else if (mask_any(view->sim->arena.trick.marked)) {
        draw_trick_tip(view, box);
    } else {
        draw_duel_keys(view, box);
    }
}

static void update(View *view) {
    ArenaView *arena = &duel_view(view)->arena;
    arena_view_update(view, arena, duel_layout(&view->layout).arena);
    arena->warning.answered |= duel_input(view->input)->controls.dodge_waits;
    board_view_update(view);
}

static void draw(const View *view) {
    const DuelLayout duel = duel_layout(&view->layout);
    const BoardPlace board = board_place(&view->layout, view->sim);
    arena_view_draw(view, &duel_view(view)->arena);
    draw_tip_strip(view, duel.tip);
    gains_draw(view, duel.arena);
    if (duel_state(view->sim)->ready > 0) {
        draw_opening(view, duel.arena);
    }
    board_view_draw(view);
    trick_draw(view, board);
    warning_draw_edge(view, &duel_view(view)->arena.warning, rect_inset(board.cells, -board.frame));
}

static bool is_moving(const View *view) {
    return arena_view_is_moving(view) || board_view_is_moving(view);
}

const ScreenView duel_screen_view = {
    .state_size = sizeof(DuelView),
    .update = update,
    .enter = enter,
    .leave = leave,
    .observe = observe,
    .draw = draw,
    .is_moving = is_moving,
};
